"""What one row of a caravan card says: its words, how it can end, and what each way costs."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from prep.core.english import count, sentence, with_full_stop
from prep.core.run import Option
from prep.games.caravan import tables
from prep.games.caravan.cards import RollCard, Row
from prep.games.caravan.options import options_offered
from prep.games.caravan.pages import labels
from prep.games.caravan.tables import CRISIS, DISCOVERY, EVENTS, HOSTILE, KIT_EVENTS, OPTION_EVENTS, A, C
from prep.games.caravan.words import scene_for
from prep.layout import meetings, scenes
from prep.layout.cards import Choice, key, note, options_in_brief, options_with_boxes, read_aloud
from prep.layout.parts import Below, Prose, Rich, Span, bold, prose
from prep.words.situation import Scene, Situation

_Run = str | Span | Prose


class Known(NamedTuple):
    """What a settled checklist tells of the party."""

    columns: Mapping[str, int]
    may_have_a_kit: bool = True
    may_flee: bool = True


class RowWords(NamedTuple):
    """One row, for the party that is `known`, or for any."""

    card: RollCard
    row: Row
    situation: Situation
    known: Known | None = None

    @property
    def scene(self) -> Scene:
        return scene_for(self.situation, self.row.result, has_food="rations" in self.row.costs)

    @property
    def may_be_prepared(self) -> bool:
        check = EVENTS[self.row.result].check
        return self.known.columns[check] != C if self.known and check else self.row.prepared is not None

    @property
    def may_be_unprepared(self) -> bool:
        check = EVENTS[self.row.result].check
        return self.known.columns[check] == C if self.known and check else self.row.unprepared is not None

    def in_brief(self) -> Rich:
        if self.row.result not in OPTION_EVENTS:
            return [*self._text(), *self._notes(self._costs(), "" if self.known else "about")]
        return [*self._text(), *self._ways_in_brief(self._without_food()), *self._notes([]), *self._if_food_is_left()]

    def in_full(self) -> Rich:
        """For the row that applies."""
        if self.row.result not in OPTION_EVENTS:
            costs = self._costs()
            return [*self._text(), *self._reason(), *([note(*costs)] if costs else []), *self._notes([])]
        ending, choices = self._ending, self._choices()
        if not choices:
            ask = note(key("Ask"), f" how they get through; it costs nothing.{' Then read:' if ending else ''}")
            return [*self._text(), *self._reason(), ask, prose(ending), *self._notes([])]
        kit = [note("☐\xa0Spend ", key("a kit"), ": " if ending else "", read_aloud(ending))] if self._has_kit else []
        ways = [note(key("Ask"), " what they do:"), *kit, options_with_boxes(choices)]
        ways += [note(*unfed)] if (unfed := self._without_food()) else []
        return [*self._text(), *self._reason(), *ways, *self._notes([]), *self._if_food_is_left()]

    @property
    def _ending(self) -> str:
        """For a party that comes through at no cost."""
        return self.scene.endings.get("prepared") or self.scene.endings.get(tables.NO_COST, "")

    @property
    def _has_kit(self) -> bool:
        """An unprepared party may spend one too (ruling 2)."""
        return self.row.result in KIT_EVENTS and (self.known is None or self.known.may_have_a_kit)

    @property
    def _missed_words(self) -> str:
        is_missed = self.may_be_unprepared and self.row.unprepared and self.row.unprepared.cost == "missed"
        return self.scene.endings.get("missed", "") if is_missed else ""

    @property
    def _is_surely_missed(self) -> bool:
        return bool(self._missed_words) and not self.may_be_prepared

    def _text(self) -> list[_Run]:
        lead = (
            "With no food, in place of the opening: "
            if self._has_other_words_with_food
            else "In place of the opening: "
        )
        cue = [Span(lead, "lead")] if self.scene.stands_alone else []
        if self._is_surely_missed:
            return [*cue, prose(self._missed_words)]
        found = [Span("Knowledge A or B\u2002", "lead")] if self._missed_words else []
        return [*cue, *found, prose(self.scene.text)]

    def _ways_in_brief(self, without_food: Sequence[_Run] = ()) -> list[Below]:
        lines = [self._at_no_cost()]
        if choices := self._choices():
            when = "No kit" if self.row.result in KIT_EVENTS else "On Foot"
            lines.append([*([_when(when)] if lines[0] else []), *options_in_brief(choices), " ", *without_food])
        first, *rest = [line for line in lines if line] or [[]]
        if self.known:
            first = [key("Ask"), " what they do: " if choices else " how they get through; it costs nothing. ", *first]
        return [note(*line) for line in (first, *rest) if line]

    def _at_no_cost(self) -> list[_Run]:
        words: _Run = read_aloud(self._ending) if self._ending else "No other cost."
        if self.row.result in KIT_EVENTS:
            return [key("Spend a kit\u2002"), words] if self._has_kit else []
        if self.known:
            return [words] if self.may_be_prepared and self._ending else []
        return [_when("Transport A or B"), words if self._ending else "No cost."] if self.may_be_prepared else []

    @property
    def _with_food(self) -> "RowWords":
        return self._replace(row=self.row._replace(costs=self.row.costs_with_food))

    @property
    def _has_other_words_with_food(self) -> bool:
        """Only where the plan has run out of it. Another pace may leave them some."""
        return self.row.costs != self.row.costs_with_food and self._with_food.scene != self.scene

    def _if_food_is_left(self) -> list[Below]:
        if not self._has_other_words_with_food:
            return []
        fed = self._with_food
        return [note(_when("With food, after the opening"), read_aloud(fed.scene.text)), *fed._ways_in_brief()]

    def _options(self) -> tuple[Option, ...]:
        if self.row.result not in KIT_EVENTS and not self.may_be_unprepared:
            return ()
        return options_offered(self.row if self._has_other_words_with_food else self._with_food.row, self.scene)

    def _choices(self) -> list[Choice]:
        return [Choice(option.action, self._cost(option.cost)) for option in self._options()]

    @property
    def may_cost_food(self) -> bool:
        return any(option.cost in tables.FOOD_COSTS for option in self._with_food._options())

    def _without_food(self) -> list[_Run]:
        """What is paid in place of rations (ruling 1)."""
        offered = [option.cost for option in self._options()]
        if not any(cost in tables.FOOD_COSTS for cost in offered):
            return []
        unfed = options_offered(self.row._replace(costs=self.row.costs_without_food), self.scene)
        action, cost = next(option for option in unfed if option.cost not in offered)
        is_planned = self.row.costs == self.row.costs_without_food
        return [
            bold("No food, in place of the rations: "),
            f"{action}: " if is_planned else "",
            key(self._cost(cost)),
            ".",
        ]

    def _cost(self, cost: str) -> str:
        if cost in tables.FOOD_COSTS:
            return count(tables.RATIONS_LOST * self.card.mouths, "ration")
        label = tables.cost_label(cost, self.row.result)
        return f"{label} (no progress)" if cost == "time_lost" else label

    def _costs(self) -> list[_Run]:
        """Of a result that has no options."""
        result, unprepared = self.row.result, self.row.unprepared
        if result == tables.TAILWIND:
            return [key(f"{count(tables.TAILWIND_PROGRESS, 'day')} of progress.")]
        if result == CRISIS:
            return [key("No fleeing. "), "A day’s progress, unless you rule ☐\xa0a delay. "]  # Ruling 3.
        if result == HOSTILE:
            return list(self._surprise_and_flight())
        if result == DISCOVERY and unprepared and self.may_be_unprepared and not self._missed_words:
            cost = self._cost(unprepared.cost)
            return [bold("No Knowledge: "), key(f"{cost}. ")] if self.may_be_prepared else [key(f"{sentence(cost)}. ")]
        return [key("They miss it. ")] if self._is_surely_missed else []

    def _surprise_and_flight(self) -> Iterator[_Run]:
        if self.may_be_prepared and self.may_be_unprepared:
            yield key("Surprised")
            yield " only with no Watch. "
        else:
            yield key("Surprised. " if self.may_be_unprepared else "Not surprised. ")
        if self.known.may_flee and self.known.columns["transport"] != C if self.known else self.row.prepared:
            yield from ["Flee, once: " if self.known else "Flee (once, and not On Foot): ", key("a delay"), ".\u2002"]

    def _notes(self, costs: list[_Run], style: str = "") -> list[Below]:
        scene, lines = self.scene, []
        about: Rich = [] if self._is_surely_missed else scenes.notes_in_brief(scene)
        where = [key("Where"), " ", prose(with_full_stop(scene.where)), " "] if scene.where else []
        first = [*costs, *([] if scene.encounters else where), *about]
        lines.append(Below(first, style))
        if self._missed_words and self.may_be_prepared:
            lines.append(note(_when("No Knowledge"), read_aloud(self._missed_words)))
        describe: Rich = [key("Now describe the Threat:"), " "]
        lines += [Below([*describe, *meetings.encounter_in_brief(encounter)]) for encounter in scene.encounters]
        lines.append(Below(meetings.cast_in_brief(scene.cast)))
        return [*self._own_endings(), *(line for line in lines if line.content)]

    def _own_endings(self) -> list[Below]:
        """Those that a GM wrote for other ways that it can go."""
        shown = self._ending if self.row.result in OPTION_EVENTS else self.scene.endings.get("missed")
        others = {way: text for way, text in self.scene.endings.items() if text != shown}
        return labels.endings(self.scene._replace(endings=others), self.row.result)

    def _reason(self) -> list[Below]:
        """Credit for a result that is better than the die, or blame for one that is worse."""
        if not self.known or self.row.result == self.card.natural or self.scene.stands_alone:
            return []
        if self.scene.encounters:  # The phrases are about the opening, and a Threat from a table is not.
            return []
        is_better = self.row.result < self.card.natural
        phrases = self.situation.thanks_to if is_better else self.situation.for_want_of
        fitting = [check for check in phrases if self.known.columns.get(check) == (A if is_better else C)]
        if not fitting:
            return []
        check = max(fitting, key=lambda each: each == EVENTS[self.card.natural].check)
        label = f"If asked why, {'credit' if is_better else 'blame'} their {check.title()}"
        return [note(key(label), " ", read_aloud(with_full_stop(sentence(phrases[check]))))]


def _when(condition: str) -> Span:
    return bold(f"{condition}\u2002")
