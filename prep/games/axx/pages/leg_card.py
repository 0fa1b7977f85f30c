"""One leg on the page: its opening, Pass, Fail and the days that follow. The d20 is a player's, and is not on it."""

from collections.abc import Iterator
from typing import NamedTuple

from prep.core.english import listing, run_on, spoken, with_full_stop
from prep.games.axx import tables
from prep.games.axx.cards import MOST_FAILED_SAVES, Branches, ByColumn, LegCard
from prep.games.axx.carriers import Wear
from prep.games.axx.mishaps import Mishap, Setting
from prep.games.axx.options import options_offered
from prep.games.axx.pages import effects, labels
from prep.games.axx.route import Route
from prep.games.axx.standing import Standing
from prep.games.axx.words import LegWords
from prep.layout import meetings, scenes
from prep.layout.cards import Choice, key, note, options_in_brief, options_with_boxes, row, turn_card
from prep.layout.parts import Below, Block, Card, Line, Rich, Row, Span, prose, soft
from prep.words.situation import Scene

MOST_SAVE_BOXES = 8


class LegLayout(NamedTuple):
    """Sets out the cards of one stage."""

    route: Route
    standing: Standing
    first_leg: int
    """The one that `standing` is about."""
    is_in_ticks: bool

    def card(self, card: LegCard, words: LegWords) -> Card:
        if not card.text and (mount := card.mount_at_risk(self._spared(card))):
            words = words.about(mount)
        kicker = " · ".join([f"Leg {card.place.name}", *self._conditions(card)])
        rows, notes = list(self._rows(card, words)), list(self._for_the_gm(card))
        return turn_card(kicker, words.title, words.opening, rows, self._blanks, card.place, notes)

    def on_foot(self, card: LegCard, words: LegWords) -> Card:
        """In place of any Breakdown that is about a mount or a cart, once there is none."""
        setting = card.morning.setting._replace(guide=self.standing.guide)
        mishap = Mishap("breakdown", check=effects.check_of(setting.guide, card.ground.road.ability))
        rows = [
            row("Pass", "", [prose(words.passed.text)], is_large=True),
            *self._fail(setting, mishap, words._replace(more_days=""), {}),
        ]
        when = f"In place of a Breakdown card, once no {'mount' if card.ground.mounts else 'cart'} is left."
        spare = turn_card("On foot", words.title, words.opening, rows, [], card.place, [Line("When", [when])])
        return spare._replace(place=None)

    @property
    def _blanks(self) -> list[str]:
        return ["Day", "Tick" if self.is_in_ticks else "Mile", "Rations", *(["Count"] if self.route.count else [])]

    def _wear(self, card: LegCard) -> Wear:
        """All that is known, as the card is printed, to ail the carriers on its leg."""
        wear = self.standing.wear_after(int(card.place.name) - self.first_leg)
        return wear._replace(gone=wear.gone | card.morning.wear.gone)

    def _spared(self, card: LegCard) -> frozenset[str]:
        """The mounts that no result can fall on (ruling 8)."""
        wear = self._wear(card)
        return wear.unsound if card.ground.can_ride(wear, self.standing.travelers) else wear.gone

    def _conditions(self, card: LegCard) -> Iterator[str]:
        wear = self._wear(card)
        if card.ground.name not in card.ground.stage.threat_terrains:
            yield labels.ground_name(card.ground)
        if card.morning.wind:
            yield tables.WINDS[card.morning.wind]
        if card.morning.setting.storm:
            yield "Storm"
        if wear.unmended or (wear.lame and card.ground.overland):
            yield "Slowed"

    def _for_the_gm(self, card: LegCard) -> Iterator[Block]:
        yield from scenes.own_note(card.note)
        mishap = card.turn.report.happenings.mishap if card.turn else None
        if mishap and mishap.given_up:
            given_up = listing(carrier.name for carrier in mishap.given_up)
            yield Line("The plan", [f"They give up {given_up} to turn the Mishap aside."], "own")

    def _rows(self, card: LegCard, words: LegWords) -> Iterator[Row]:
        branches, setting = card.branches, card.morning.setting
        passed: Rich = [prose(words.passed.text), *_notes(words.passed, {})]
        if branches is None:
            why = "Waved through: no dice" if card.morning.reach else "No way is made: no Check"
            yield row("One day", "", [*passed, note(key(f"{why}, and no mark."))], is_large=True)
            return
        yield row("Pass", "in a storm" if setting.storm else "", passed, is_large=True)
        mishap = branches.mishap
        if mishap.falter and (mount := card.mount_at_risk(self._spared(card))):
            mishap = mishap._replace(falter=mishap.falter._replace(mount=mount.name).by_name(card.ground))
        yield from self._fail(setting, mishap, words, branches.not_alone)
        if branches.crew:
            check = effects.second_check(card.ground, branches.crew)
            when = "Read “Other lost day” for it. On a Fail, it is the second day lost."
            yield row("Either way", "", [note(f"After the storm: {check} {when}")])
        tame = [spoken(ground.name) for ground in card.whereabouts.possible if not ground.wild]
        printed = words.failed.text
        for day, met in sorted(branches.encounters.items()):
            scene = words.encounters.get(day, Scene())
            told: Rich = [prose(scene.text)]
            if scene.text and scene.text in printed:  # The dice gave the same entry of our list twice.
                told = [note(f"Read it above, from “{' '.join(scene.text.split()[:4])}…”")]
            printed += scene.text
            what = f"if the leg began off {listing(tame, 'or')}" if tame else "an encounter"
            label = f"On lost day {day}" if day else "Either way"
            yield row(label, what, [*told, *_notes(scene, met)], is_large=True)
        if march := self._march(card, branches):
            yield row("Forced March", "", [Below(march)])
            for result, text in words.on_the_march.items():
                yield row(tables.FALTERS[result], "on a Forced March", [prose(text)], is_large=True)

    def _fail(self, setting: Setting, mishap: Mishap, words: LegWords, met: ByColumn) -> Iterator[Row]:
        aloud = run_on(words.failed.text, words.falter)
        follows = " ".join(filter(None, [effects.storm_damage(setting), effects.mishap(setting, mishap)]))
        may_camp_in_the_open = self.is_in_ticks or setting.ground.open_nights
        cost = effects.failed_check(self.route, mishap, may_camp_in_the_open)
        content: Rich = [prose(aloud), note(key(cost), f" {follows}")]
        if options := options_offered(setting, mishap, words.failed):
            choices = [Choice(each.action, effects.option(self.route, each.cost, mishap)) for each in options]
            content = [*content, options_with_boxes(choices) if choices[1:] else note(*options_in_brief(choices))]
        yield row("Fail", tables.MISHAPS[mishap.kind], [*content, *_notes(words.failed, met)], is_large=True)
        if words.lost_day:
            yield row("Fail: lost day", "", [prose(words.lost_day)], is_large=True)
        if words.more_days:
            yield row("Each further day", "that the Fail loses", [prose(words.more_days)], is_large=True)

    def _march(self, card: LegCard, branches: Branches) -> Rich:
        """The save itself is the same on every card, and stands under them."""
        wear = self._wear(card)
        if branches.march is None or "forced_march" not in labels.paces(card.ground, card.morning.wind, wear):
            return []
        if not card.ground.can_ride(wear, self.standing.travelers):
            travelers = card.morning.setting.travelers
            boxes = "\u2002".join(f"☐\xa0{name}" for name in travelers)
            return [f"Weakened: {boxes if len(travelers) <= MOST_SAVE_BOXES else '_' * 40}"]
        saves = min(len(card.ground.sound_mounts(wear)), MOST_FAILED_SAVES)
        has_breakdown = branches.mishap.falter is not None
        content: list[str | Span] = ["Failed saves, in turn: " if saves > 1 else "If the mount fails: "]
        for nth, (name, effect) in enumerate(map(effects.falter_in_brief, branches.falters[: saves + has_breakdown])):
            content += [", " if nth else "", key(name), f" ({effect})"]
        return [*content, ". On a Fail, skip one." if has_breakdown else "."]


def _notes(scene: Scene, met: ByColumn) -> list[Below]:
    is_ours = any(meeting.row is None for meeting in met.values())  # Ruling 17.
    if scene.encounters:  # Its heading says who.
        scene = scene._replace(seen="")
    lines: list[Rich] = [
        [key("To gain"), " ", prose(with_full_stop(scene.gain))] if scene.gain else [],
        *map(meetings.encounter_in_brief, scene.encounters),
        [*scenes.notes_in_brief(scene), *([soft("From our list.")] if is_ours else [])],
        meetings.cast_in_brief(scene.cast),
    ]
    return [Below(line) for line in lines if line]
