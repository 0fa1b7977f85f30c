"""One leg on the page: its opening, Pass, Fail and the days that follow. The d20 is a player's, and is left blank."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from prep.core.english import listing, number, spoken
from prep.games.axx import tables
from prep.games.axx.cards import Branches, LegCard, StageCards
from prep.games.axx.ground import Ground
from prep.games.axx.mishaps import Save
from prep.games.axx.pages import effects, labels
from prep.games.axx.route import Route
from prep.games.axx.words import LegWords
from prep.layout import parts, scenes
from prep.layout.parts import Below, Block, Card, Cell, Column, Die, Line, Para, Picture, Rich, Span, aside, bold, grid
from prep.words.situation import Scene

MOST_SAVE_BOXES = 12

_COLUMNS = [Column("", 21, "event"), Column("", 0, "words")]


class _Branch(NamedTuple):
    label: str
    aloud: str
    notes: Rich = ()
    """For the GM alone."""
    under_label: str = ""
    is_planned: bool = False


class LegLayout(NamedTuple):
    """Sets out the cards of one stage."""

    route: Route
    stage: StageCards
    spare_miles: str

    def full_card(self, card: LegCard, words: LegWords) -> Card:
        rows = []
        for label, aloud, notes, under_label, is_planned in self._branches(card, words, is_compact=False):
            cells = [
                Cell([bold(label), aside(under_label)], "event"),
                Cell([parts.prose(aloud), *_below(notes)], "words"),
            ]
            rows.append(parts.Row(cells, "planned" if is_planned else ""))
        below: list[Block] = [grid(_COLUMNS, rows, "rows"), Para(self._footer(card), "reasons")]
        die = Picture(Die(20, None), "A blank d20, for the guide’s roll.", "die") if card.branches else None
        body = [*parts.paragraphs(words.opening, "aloud opening"), *self._for_the_gm(card)]
        kicker = " · ".join([f"Leg {card.place.name}", *_weather(card)])
        return Card(kicker, die, [], words.title, self._tally, body, self._strip(card), "roll leg", below, card.place)

    def compact_card(self, card: LegCard, words: LegWords) -> Card:
        """All that is read aloud in one paragraph, and all that is for the GM in another."""
        aloud: list[str | Span | parts.Prose] = [parts.prose(words.opening, "opening")]
        notes: list[str | Span | parts.Input | Below | parts.Prose] = []
        for branch in self._branches(card, words, is_compact=True):
            if branch.aloud:
                aloud += [" ", Span(branch.label.replace(" ", "\xa0"), "branch"), "\xa0", parts.prose(branch.aloud)]
            if branch.notes:
                notes += [Span(branch.label, "key"), " ", *branch.notes, " "]
        facts = [f"Leg {card.place.name}", *_weather(card)]
        if card.branches and len(card.whereabouts.possible) == 1:
            miles = labels.miles(card.ground, card.morning.setting.pace, card.morning.wind)
            facts.append(f"{miles} mi, {_needs(card)}")
        elif card.turn and (check := card.turn.report.happenings.check):
            facts.append(f"plan: {spoken(card.turn.report.setting.ground.name)}, {labels.face(check.must_show)}")
        below: list[Block] = [Para(aloud, "run-in"), Para([*notes, self.spare_miles], "reasons")]
        body = list(self._for_the_gm(card))
        return Card(
            " · ".join(facts), None, [], words.title, self._tally, body, (), "roll leg compact", below, card.place
        )

    @property
    def _tally(self) -> str:
        return "\u2002".join(
            f"{label} ___" for label in ("Day", "To go", "Rations", "Count")[: 4 if self.route.count else 3]
        )

    def _for_the_gm(self, card: LegCard) -> Iterator[Block]:
        yield from scenes.own_note(card.note)
        mishap = card.turn.report.happenings.mishap if card.turn else None
        if mishap and mishap.given_up:
            given_up = listing(carrier.name for carrier in mishap.given_up)
            yield Line("The plan", [f"They give up {given_up} to turn the Mishap aside."], "own")
        if card.specials:
            stage = self.stage.way.stage
            cues = (
                f"“{each.title}” at {number(stage.total_miles - stage.mile_of(each))} to go" for each in card.specials
            )
            yield Para([f"If this leg gets there: {'; '.join(cues)}."], "cue")

    def _branches(self, card: LegCard, words: LegWords, is_compact: bool) -> Iterator[_Branch]:
        branches = card.branches
        if branches is None:
            why = "Waved through: no dice" if card.morning.reach else "No way is made: no Check"
            yield _Branch("One day", words.passed.text, [f"{why}, and no mark. ", *scenes.notes_in_brief(words.passed)])
            return
        setting, mishap = card.morning.setting, branches.mishap
        check = card.turn.report.happenings.check if card.turn else None
        passes, fails = bool(check and check.passed), bool(check and not check.passed)
        needs = _needs(card) if len(card.whereabouts.possible) == 1 else "by terrain"
        yield _Branch("Pass", words.passed.text, scenes.notes_in_brief(words.passed), needs, passes)

        beast = words.falters[mishap.falter.result] if mishap.falter else ""
        costs: Rich = [
            f"{effects.storm_damage(setting)} "
            if is_compact
            else f"{effects.failed_check(self.route)} {effects.storm_damage(setting)} ",
            bold(f"{tables.MISHAPS[mishap.kind]}."),
            f" {effects.mishap(self.route, setting, mishap, {} if words.failed.role else branches.not_alone)} ",
            *scenes.notes_in_brief(words.failed),
        ]
        yield _Branch("Fail", f"{words.failed.text} {beast}".strip(), costs, is_planned=fails)
        if words.lost_day:
            yield _Branch("Lost day", words.lost_day)
        if words.more_days:
            yield _Branch("More days", words.more_days)
        if branches.crew:
            yield _Branch("Storm", "", [f"Pass or fail: {effects.second_check(card.ground, branches.crew)}"])
        yield from self._march(card, branches, words, is_compact)
        for day, met in sorted(branches.encounters.items()):
            scene = words.encounters.get(day, Scene())
            wild = "" if all(ground.wild for ground in card.whereabouts.possible) else "Only in the wild. "
            notes: Rich = [*scenes.notes_in_brief(scene), wild if scene.role else f"{wild}{effects.threat(met)}"]
            yield _Branch(f"Met, day {day + 1}" if day else "Met today", scene.text, notes)

    def _march(self, card: LegCard, branches: Branches, words: LegWords, is_compact: bool) -> Iterator[_Branch]:
        """A compact card leaves the save itself to the stage's heading, and has only its Beast result."""

        def result(save: Save, lead: str) -> Iterator[_Branch]:
            if save.falter:
                yield _Branch("March", words.falters[save.falter.result], [f"{lead}{effects.falter(save.falter)}"])

        march, ground = branches.march, card.ground
        if march is None:
            return
        if not march.falter:
            if not is_compact:
                saves = (
                    f"If it is forced, each needs {tables.TARGET} on d20 + Body, or is Weakened through the next leg:"
                )
                yield _Branch("March", "", [f"{saves} {_boxes(card.morning.setting.travelers)}"])
            return
        saves = f"If it is forced, the mounts save, {labels.check('body', march.check.must_show)}: "
        yield from result(
            march, "" if is_compact else f"{saves}{_boxes([m.name for m in ground.mounts])}. If one fails: "
        )
        if branches.march_after_mishap:
            yield from result(branches.march_after_mishap, "Instead, if the Breakdown came first: ")

    def _footer(self, card: LegCard) -> Rich:
        way = self.stage.way
        night = effects.night(self.route, way, card.whereabouts.possible) if card.branches else ""
        vessel = effects.without_vessel(way) if card.branches and card.ground is not way.without_vessel else ""
        return [" ".join(filter(None, [night, self.spare_miles, vessel])), self._plan(card)]

    def _plan(self, card: LegCard) -> Span:
        if not card.turn:
            return Span("", "soft")
        report, count = card.turn.report, self.route.count
        facts = [spoken(report.setting.ground.name)] if len(self.stage.way.grounds) > 1 else []
        if natural := card.turn.face("check"):
            facts.append(f"die {natural}")
        where = "" if report.move.stage == card.place.part else f" on stage {self.route.part_number(report.move.stage)}"
        facts.append(f"{number(card.ground.miles(report.move.left))} to go{where}")
        if count:
            facts.append(labels.track(report.outcome.marks, count.marks))
        return Span(f" The plan: {', '.join(facts)}.", "soft")

    def _strip(self, card: LegCard) -> list[Cell]:
        """The leg at each pace or, where it may begin on several terrains, on each of those."""
        setting, wind = card.morning.setting, card.morning.wind
        if not card.morning.reach:
            return []

        def cell(title: str, ground: Ground, pace: str, is_planned: bool) -> Cell:
            needs = (
                f", {labels.needs(ground, setting.guide, pace, setting.aid, setting.storm)}" if card.branches else ""
            )
            return Cell([f"{title} {labels.miles(ground, pace, wind)}\xa0mi{needs}"], "now" if is_planned else "")

        if len(card.whereabouts.possible) > 1:
            planned = card.turn.report.setting.ground if card.turn else None
            rows: dict[object, list[Ground]] = {}
            for ground in card.whereabouts.possible:
                rows.setdefault(ground.terrain, []).append(ground)
            return [
                cell("/".join(map(labels.ground_name, alike)), alike[0], setting.pace, planned in alike)
                for alike in sorted(rows.values(), key=lambda alike: -alike[0].usual_distance("steady"))
            ]
        paces = labels.paces(card.ground, wind)
        cells = [cell(tables.PACES[pace].title, card.ground, pace, pace == setting.pace) for pace in paces]
        if card.branches:
            other = labels.needs(card.ground, setting.guide, setting.pace, not setting.aid, setting.storm)
            cells.append(Cell([f"{'Without' if setting.aid else 'With'} Aid {other}"]))
        return cells


def _below(notes: Rich) -> list[Below]:
    return [Below(notes)] if notes else []


def _weather(card: LegCard) -> list[str]:
    facts = [labels.ground_name(card.ground)] if card.ground.name not in card.ground.stage.threat_terrains else []
    if card.morning.wind:
        facts.append(tables.WINDS[card.morning.wind])
    return [*facts, "Storm"] if card.morning.setting.storm else facts


def _needs(card: LegCard) -> str:
    setting = card.morning.setting
    face = labels.needs(card.ground, setting.guide, setting.pace, setting.aid, setting.storm)
    return f"{card.ground.road.ability.upper()} {face}"


def _boxes(names: Sequence[str]) -> str:
    return " ".join(f"☐\xa0{name}" for name in names[:MOST_SAVE_BOXES])
