"""The words of an AX&X journey. Each leg has an opening, and a scene for either way that its Check may go."""

from collections.abc import Sequence

from prep.core.journey import Framing
from prep.core.rules import Step
from prep.engine.play import Deal
from prep.framing.library import Piece, Setting, Vocabulary
from prep.framing.teller import Teller
from prep.systems.axx import story, tables
from prep.systems.axx.branches import Branches, branches, reserve
from prep.systems.axx.route import Route
from prep.systems.axx.story import told

LONGEST = 4
"""Sentences in a day's framing."""

_COUNT = ("count_early", "count_late", "count_full")
_KINDS = [kind for road in tables.ROADS.values() for kind in road.kinds]

VOCABULARY = Vocabulary(
    pools={
        "openings": ["leg"],
        "scenes": [*story.EVENTS, *tables.FALTERS, *_COUNT, "safe", "storm_weathered", "storm_failed", "lost_day"],
    },
    facts=[*_KINDS, "on_foot", "group", "forced_march", "cautious", "fair_wind", "cross_wind", "wild"],
    slots=["way", "guide"],
)


def setting_of(route: Route, step: Step) -> Setting:
    fact = told(step)
    ground, stage = fact.setting.ground, fact.setting.ground.stage
    kinds = {carrier.kind for carrier in (fact.going.carriers if ground.overland else ground.movers)}
    facts = kinds | {fact.going.pace, f"{fact.wind}_wind"}
    holds = {"on_foot": not kinds, "group": route.party.travelers.size > 1, "wild": ground.wild}
    facts |= {name for name, true in holds.items() if true}
    if "ship" in kinds:
        facts.discard("galley")
    terrain = (stage.terrain or "") if ground.overland else stage.road
    way = terrain if terrain in ("road", "trail") else "way"
    slots = (("way", way), ("guide", ground.guide.name or "your guide"))
    return Setting(
        (stage.road, "count"),
        "road" if ground.terrain and not ground.terrain.wild else terrain,
        frozenset(facts),
        slots,
    )


def narrate(route: Route, deal: Deal, steps: Sequence[Step], teller: Teller) -> dict[str, Framing]:
    script: dict[str, Framing] = {}
    for index, spare in enumerate(reserve(deal, steps)):
        cards = [branches(deal, step) for step in steps if step.slot.part == index]
        # Every card takes its first words before any is retold, so that retelling one leaves the others alone.
        for retold in (False, True):
            for card in cards:
                if not retold or card.planned.pins.get("retell"):
                    script |= _Leg(route, deal, teller, card, retold).lived()
        for card in cards:
            script |= _Leg(route, deal, teller, card, retold=True).printed()
        for card in spare:
            script |= _Leg(route, deal, teller, card, retold=True).in_reserve()
    return script


class _Leg:
    """One leg's words. The planned run and the card ask for them by the same keys, and so agree."""

    def __init__(self, route: Route, deal: Deal, teller: Teller, card: Branches, retold: bool) -> None:
        self.route, self.teller, self.card = route, teller, card
        self.slot = card.planned.slot
        self.key = f"{deal.keys[self.slot.part]}/{self.slot.name}/{card.planned.pins.get('retell', 0) * retold}"
        self.setting = setting_of(route, card.planned)
        self.heard = False

    def scene(self, name: str, nth: int = 0) -> Piece:
        return self.teller.pick(f"{self.key}/{nth}", self.setting, f"scenes/{name}", heard=self.heard)

    def join(self, opening: Piece, *pieces: Piece, notes: Piece | None = None, nth: int = 0) -> Framing:
        texts = (piece.get("text", "") for piece in pieces)
        notes = notes or (pieces[-1] if pieces else {})
        return self.teller.framing(f"{self.key}/{nth}", self.setting, opening, *texts, notes=notes, heard=self.heard)

    def opening(self) -> Piece:
        if told(self.card.planned).setting.storm:
            return self.scene("storm")
        return self.teller.pick(self.key, self.setting, "openings/leg", heard=self.heard)

    def branch(self, step: Step) -> list[Piece]:
        """The scene that follows the opening, if the leg goes as this step does."""
        fact, event = told(step), story.event(step)
        if event not in tables.MISHAPS:
            return [self.scene("storm_weathered" if event == "storm" else "safe" if fact.waved else event)]
        pieces = [self.scene("storm_failed")] if fact.setting.storm else []
        if not (fact.setting.storm and event == "weather_turns"):
            pieces.append(self.scene(event))
        if event == "breakdown" and "mount" in self.setting.facts and not story.beats(step, "gave_up"):
            pieces.append(self.scene(str(story.beats(step, "beast")[0])))
        return pieces

    def lived(self) -> dict[str, Framing]:
        """A framing for each day of the planned run."""
        self.heard = True
        step, count = self.card.planned, self.route.count
        met, marks = story.encounters(self.route, step), told(step).marks
        script = {}
        for nth in range(step.turn.days):
            opening, pieces = ({}, [self.scene("lost_day", nth)]) if nth else (self.opening(), self.branch(step))
            notes, later = pieces[-1], []
            if not nth and story.march_falters(step):
                later.append(str(story.beats(step, "beast")[-1]))
            if met and met[nth]:
                later.append("encounter")
            if count and nth + 1 == step.turn.days and marks > step.before.marks:
                later.append(_COUNT[(marks + 2 >= count.marks) + (marks == count.marks)])
            told_so_far = bool(opening) + sum(piece["text"].count(". ") + 1 for piece in pieces)
            for name in later[: max(LONGEST - told_so_far, 0)]:
                piece = self.scene(name, nth + 1)
                if piece not in pieces:
                    pieces.append(piece)
            script[f"{self.slot}/day {nth + 1}"] = self.join(opening, *pieces, notes=notes, nth=nth)
            if met and met[nth]:
                script[f"{self.slot}/met {nth + 1}"] = self.join({}, self.scene("encounter", nth + 1), nth=nth + 100)
        if own := step.pins.get("text"):
            script[f"{self.slot}/day 1"] = Framing(body=own)
        return script

    def printed(self) -> dict[str, Framing]:
        """The pieces of the card, whichever way the Check goes."""
        card, own = self.card, self.card.planned.pins.get("text")
        script = {"opening": Framing(body=own) if own else self.join(self.opening())}
        script["passed"] = self.join({}, *self.branch(card.passed))
        if card.failed:
            script["failed"] = self.join({}, *self.branch(card.failed))
        if card.marched and story.march_falters(card.marched):
            script["march"] = self.join({}, self.scene(str(story.beats(card.marched, "beast")[-1]), 1))
        first_met = next((nth for nth, threat in enumerate(card.encounters) if threat), None)
        if first_met is not None:
            script["met"] = self.join({}, self.scene("encounter", first_met + 1), nth=first_met + 100)
        return {f"{self.slot}/{name}": framing for name, framing in script.items()}

    def in_reserve(self) -> dict[str, Framing]:
        return {f"{self.slot}/failed": self.join({}, *self.branch(self.card.failed or self.card.passed))}
