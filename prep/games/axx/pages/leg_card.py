"""One leg on the page: its opening, Pass, Fail and the days that follow. The d20 is a player's, and is left blank."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from prep.core.english import listing, number, spoken
from prep.games.axx import tables
from prep.games.axx.cards import MOST_FAILED_SAVES, Branches, LegCard, StageCards
from prep.games.axx.carriers import Wear
from prep.games.axx.mishaps import Falter, Mishap
from prep.games.axx.pages import effects, labels
from prep.games.axx.route import Route
from prep.games.axx.standing import Standing
from prep.games.axx.words import LegWords
from prep.layout import parts, scenes
from prep.layout.parts import Below, Block, Card, Cell, Column, Die, Line, Para, Picture, Rich, Span, aside, bold, grid
from prep.words.situation import Scene

MOST_SAVE_BOXES = 12

_PACE_WORDS = {"forced_march": "Forced", "steady": "Steady", "cautious": "Cautious"}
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
    standing: Standing
    first_leg: int
    """The one that `standing` is about."""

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
                aloud += [" ", Span(branch.label.replace(" ", "\xa0"), "branch"), " ", parts.prose(branch.aloud)]
            if branch.notes:
                notes += [Span(branch.label, "key"), " ", *branch.notes, " "]
        facts = [f"Leg {card.place.name}", *_weather(card)]
        if card.branches and len(card.whereabouts.possible) == 1:
            reach = "" if self.stage.crossing.is_mixed else f"{self._reach(card, self._pace(card))}, "
            facts.append(f"{reach}{_needs(card)}")
        elif card.turn and (check := card.turn.report.happenings.check):
            facts.append(f"plan: {spoken(card.turn.report.setting.ground.name)}, {labels.face(check.must_show)}")
        if self.stage.crossing.is_mixed:
            wear, travelers = self._wear(card), self.standing.travelers
            points = (
                f"{_PACE_WORDS[pace]}\xa0{labels.points(card.ground, pace, wear, travelers)}"
                for pace in self._paces(card)
            )
            notes += [Span("Points", "key"), f" {', '.join(points)}. "]
            if card.branches and len(card.whereabouts.possible) > 1:
                notes += [Span("Check", "key"), f" {self._needs_by_terrain(card)}. "]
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

    def _wear(self, card: LegCard) -> Wear:
        """All that is known, as the card is printed, to ail the carriers on its leg."""
        wear = self.standing.wear_after(int(card.place.name) - self.first_leg)
        return wear._replace(gone=wear.gone | card.morning.wear.gone)

    def _paces(self, card: LegCard) -> list[str]:
        return labels.paces(card.ground, card.morning.wind, self._wear(card))

    def _pace(self, card: LegCard) -> str:
        return card.morning.setting.pace if card.morning.setting.pace in self._paces(card) else "steady"

    def _reach(self, card: LegCard, pace: str) -> str:
        title, wear, travelers = tables.PACES[pace].title, self._wear(card), self.standing.travelers
        if self.stage.crossing.is_mixed:
            return f"{title} {labels.points(card.ground, pace, wear, travelers)}\xa0points"
        return f"{title} {labels.miles(card.ground, pace, card.morning.wind, wear, travelers)}\xa0mi"

    def _needs_by_terrain(self, card: LegCard) -> str:
        setting = card.morning.setting
        alike: dict[str, list[str]] = {}
        for ground in sorted(card.whereabouts.possible, key=lambda ground: ground.points_a_mile):
            needs = labels.needs(ground, setting.guide, setting.pace, setting.aid)
            alike.setdefault(needs, []).append(spoken(ground.name))
        targets = ", ".join(f"{'/'.join(names)}\xa0{needs}" for needs, names in alike.items())
        edge = tables.PACES["cautious"].check
        other = f"others {edge} more" if setting.pace == "cautious" else f"Cautious {edge} less"
        return f"{_PACE_WORDS[setting.pace]}: {targets}; {other}"

    def _mounts(self, card: LegCard) -> list[str]:
        """Those that a result can fall on (ruling 8)."""
        wear = self._wear(card)
        spared = wear.unsound if card.ground.can_ride(wear, self.standing.travelers) else wear.gone
        return [mount.name for mount in card.ground.mounts if mount.name not in spared]

    def _falls_on(self, card: LegCard, falter: Falter) -> str:
        """The die passes on from a mount that is gone or led."""
        herd, present = [mount.name for mount in card.ground.mounts], self._mounts(card)
        return next((name for name in (*herd[herd.index(falter.mount) :], *herd) if name in present), falter.mount)

    def _mishap(self, card: LegCard, branches: Branches) -> Mishap:
        mishap, falter = branches.mishap, branches.mishap.falter
        return mishap._replace(falter=falter._replace(mount=self._falls_on(card, falter))) if falter else mishap

    def _for_the_gm(self, card: LegCard) -> Iterator[Block]:
        yield from scenes.own_note(card.note)
        mishap = card.turn.report.happenings.mishap if card.turn else None
        if mishap and mishap.given_up:
            given_up = listing(carrier.name for carrier in mishap.given_up)
            yield Line("The plan", [f"They give up {given_up} to turn the Mishap aside."], "own")
        if specials := [each for each in card.specials if not self.standing.has_passed(each)]:
            stage = self.stage.crossing.stage
            cues = (f"“{each.title}” at {number(stage.total_miles - stage.mile_of(each))} to go" for each in specials)
            yield Para([f"If this leg gets there: {'; '.join(cues)}."], "cue")

    def _branches(self, card: LegCard, words: LegWords, is_compact: bool) -> Iterator[_Branch]:
        branches = card.branches
        if branches is None:
            why = "Waved through: no dice" if card.morning.reach else "No way is made: no Check"
            yield _Branch("One day", words.passed.text, [f"{why}, and no mark. ", *scenes.notes_in_brief(words.passed)])
            return
        setting, mishap = card.morning.setting, self._mishap(card, branches)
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
            f" {effects.mishap(self.route, setting, mishap, branches.not_alone)} ",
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
            notes: Rich = [*scenes.notes_in_brief(scene), f"{wild}{effects.threat(met)}"]
            yield _Branch(f"Met, lost day {day}" if day else "Met today", scene.text, notes)

    def _march(self, card: LegCard, branches: Branches, words: LegWords, is_compact: bool) -> Iterator[_Branch]:
        """A compact card leaves the save itself to the stage's heading, and has only its Beast result."""
        march, ground, wear = branches.march, card.ground, self._wear(card)
        if march is None or "forced_march" not in self._paces(card):
            return
        if not (march.falter and ground.can_ride(wear, self.standing.travelers)):
            if not is_compact:
                saves = (
                    f"If it is forced, each needs {tables.TARGET} on d20 + Body, or is Weakened through the next leg:"
                )
                yield _Branch("March", "", [f"{saves} {_boxes(card.morning.setting.travelers)}"])
            return
        mounts = self._mounts(card)
        ready = min(len(mounts), MOST_FAILED_SAVES)

        def results(label: str, lead: str, falter: Falter, further: Sequence[Falter]) -> _Branch:
            """One save that stands for all falls on a mount by the die. Of several, each falls on its own."""
            drawn = self._falls_on(card, falter)
            who = f"First to fail ({drawn}, on one save for all)" if len(mounts) > 1 else drawn
            notes = f"{lead}{effects.falter(falter, who)} {effects.further_falters(further, ready == len(mounts))}"
            return _Branch(label, words.falters[falter.result], [notes.strip()])

        are_alike = len({mount.body for mount in ground.mounts}) == 1
        save = labels.check("body", march.check.must_show) if are_alike else f"{tables.TARGET} on d20 + Body"
        saves = "" if is_compact else f"If it is forced, the mounts save, {save}: {_boxes(mounts)}. "
        yield results("March", saves, march.falter, branches.falters[1:ready])
        if (later := branches.march_after_mishap) and later.falter:
            yield results("Fail + March", "Instead: ", later.falter, branches.falters[2 : ready + 1])

    def _footer(self, card: LegCard) -> Rich:
        crossing = self.stage.crossing
        grounds = [card.ground] if card.ground is crossing.without_vessel else crossing.grounds
        night = effects.night(self.route, crossing, grounds) if card.branches else ""
        may_give_up = card.branches and card.ground is not crossing.without_vessel and not self.standing.wear.gave_up
        vessel = effects.without_vessel(self.route, crossing, card.morning.setting.guide) if may_give_up else ""
        return [" ".join(filter(None, [night, self.spare_miles, vessel])), self._plan(card)]

    def _plan(self, card: LegCard) -> Span:
        if not card.turn:
            return Span("", "soft")
        report, count = card.turn.report, self.route.count
        facts = [spoken(report.setting.ground.name)] if self.stage.crossing.is_mixed else []
        if natural := card.turn.face("check"):
            facts.append(f"die {natural}")
        where = "" if report.move.stage == card.place.part else f" on stage {self.route.part_number(report.move.stage)}"
        facts.append(f"{number(card.ground.miles(report.move.left))} to go{where}")
        if count:
            facts.append(labels.track(report.marks, count.marks))
        return Span(f" The plan: {', '.join(facts)}.", "soft")

    def _strip(self, card: LegCard) -> list[Cell]:
        """The leg at each pace. Where it may begin on several terrains, the Check is given for each of those."""
        setting = card.morning.setting
        if not card.morning.reach:
            return []
        has_one_check = card.branches and len(card.whereabouts.possible) == 1

        def needs(pace: str, aid: bool) -> str:
            return labels.needs(card.ground, setting.guide, pace, aid, setting.storm)

        def cell(pace: str) -> Cell:
            check = f", {needs(pace, setting.aid)}" if has_one_check else ""
            return Cell([f"{self._reach(card, pace)}{check}"], "now" if pace == self._pace(card) else "")

        cells = [cell(pace) for pace in self._paces(card)]
        if has_one_check:
            cells.append(Cell([f"{'Without' if setting.aid else 'With'} Aid {needs(setting.pace, not setting.aid)}"]))
        elif card.branches:
            cells.append(Cell([self._needs_by_terrain(card)], span=2))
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
