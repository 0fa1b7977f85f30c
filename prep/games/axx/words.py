"""The words of an AX&X journey. Each leg has an opening, and a scene for either way that its Check may go.

The script's keys, for leg 3 of stage 2:

- `2/3/opening`, `2/3/passed`, `2/3/failed`, `2/3/march` and `2/3/met` are what its card prints.
- `2/3/day 1` and so on are its days as they were lived. The first is joined from the card's words.
- `count/1` and so on are a sentence for each mark of the Count.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from prep.core.rules import Turn
from prep.core.run import Framing, Script
from prep.engine.play import RouteDice
from prep.games.axx import story, tables
from prep.games.axx.branches import Branches, branches, reserve
from prep.games.axx.pieces import Library, Own, Piece, Setting
from prep.games.axx.route import Route
from prep.games.axx.story import told
from prep.games.axx.teller import Teller
from prep.layout.packet import Packet
from prep.words.narrator import History
from prep.words.own import OwnWords, Vocabulary

LONGEST = 4
"""Sentences in a day's framing."""
RESERVES_WITH_WORDS = 3
"""Reserve legs in each stage whose Mishap has a scene."""
LATE_MARKS = 2
"""The marks before the last at which the Count is said to be running out."""

_KINDS = [kind for road in tables.ROADS.values() for kind in road.kinds]
_SPENT_ON = {
    "lost": "finding_the_way",
    "detour": "going_round",
    "shelter": "sheltering",
    "storm": "blown_off",
    "cure": "nursing",
}
"""The pool that tells a lost day, by its cause."""
_SECOND_FAILED = {"overland": "finding_the_way", "sea": "balking", "air": "repairs"}

VOCABULARY = Vocabulary(
    branches=(),
    lists={
        "openings": ["leg"],
        "scenes": [
            *story.EVENTS,
            *tables.FALTERS,
            *("safe", "storm_weathered", "storm_failed", "gave_up", "count_early", "count_late", "count_full"),
            *dict.fromkeys(("delay", *_SPENT_ON.values(), *_SECOND_FAILED.values(), "lost_day")),
        ],
    },
    facts=[*_KINDS, "on_foot", "group", "forced_march", "cautious", "fair_wind", "cross_wind", "wild", "public_count"],
    slots=["way", "guide", "mount"],
)


class Cards(NamedTuple):
    route: Route
    dice: RouteDice
    turns: Sequence[Turn[Any, Any]]


Words = dict[str, Framing]
AxxPacket = Packet[Route, Cards, Words]


def cards(route: Route, dice: RouteDice, turns: Sequence[Turn[Any, Any]]) -> Cards:
    return Cards(route, dice, turns)


def narrate(cards: Cards, own: OwnWords, history: History) -> tuple[Words, History]:
    pools = {
        "/".join(key): [
            scene._asdict() | {"needs": scene.needs.facts, "terrain": scene.needs.terrains} for scene in scenes
        ]
        for key, scenes in own.scenes.items()
    }
    teller = Teller(Library("axx", Own(pools, frozenset("/".join(key) for key in own.replaced))))
    return _narrate(*cards, teller), history


def script(cards: Cards, words: Words, turns: Sequence[Turn[Any, Any]]) -> Words:
    return words


def _narrate(route: Route, dice: RouteDice, turns: Sequence[Turn[Any, Any]], teller: Teller) -> dict[str, Framing]:
    count = _count(route, dice, teller)
    script = dict(count)
    for index, spare in enumerate(reserve(dice, turns)):
        cards = [branches(dice, turn) for turn in turns if turn.place.part == index]
        # A stage takes all its first words before any leg is retold, so that retelling one leaves the others alone.
        # The days that are lived draw before the other branches, and so get the best of a small pool.
        for retold in (False, True):
            for card in _to_tell(cards, retold):
                script |= _Leg(route, dice, teller, card, retold, heard=True).days(count)
            for card in _to_tell(cards, retold):
                script |= _Leg(route, dice, teller, card, retold, heard=False).printed()
            for card in _to_tell(spare[:RESERVES_WITH_WORDS], retold):
                script |= _Leg(route, dice, teller, card, retold, heard=False).in_reserve()
    return script


def _to_tell(cards: Iterable[Branches], retold: bool) -> list[Branches]:
    return [card for card in cards if not retold or card.planned.overrides.get("retell")]


def setting_of(route: Route, turn: Turn[Any, Any]) -> Setting:
    fact = told(turn)
    ground, stage = fact.setting.ground, fact.setting.ground.stage
    # A vessel that is given up still carries them to the end of its stage.
    kinds = {carrier.kind for carrier in (fact.movement.carriers if ground.overland else ground.movers)}
    if "ship" in kinds:
        kinds.discard("galley")
    holds = {"on_foot": not kinds, "wild": ground.wild, f"{fact.wind}_wind": bool(fact.wind), fact.movement.pace: True}
    facts = kinds | _party_facts(route) | {name for name, true in holds.items() if true}
    terrain, way = (stage.terrain or "") if ground.overland else stage.road, "way"
    if ground.terrain and not ground.terrain.wild:
        terrain, way = "road", "trail" if terrain == "trail" else "road"
    return Setting((stage.road, "count"), terrain, frozenset(facts), _slots(ground.guide.name, way))


def _party_facts(route: Route) -> frozenset[str]:
    holds = {"group": route.party.travelers.size > 1, "public_count": route.count and route.count.public}
    return frozenset(name for name, true in holds.items() if true)


def _slots(guide: str, way: str) -> tuple[tuple[str, str], ...]:
    return ("way", way), ("guide", guide or "your guide"), ("mount", "your mount")


def _without(setting: Setting, facts: Iterable[str]) -> Setting:
    """The same place, for a piece that must not bring up these facts, nor deny them."""
    hidden = setting.facts.intersection(facts)
    return setting._replace(facts=setting.facts - hidden, doubtful=setting.doubtful | hidden)


def _count(route: Route, dice: RouteDice, teller: Teller) -> dict[str, Framing]:
    """A mark may be filled on any stage, so its sentence knows nothing of the country."""
    if not route.count:
        return {}
    setting = Setting(("count",), "", _party_facts(route), _slots(route.party.guide.name, "way"))
    script = {}
    for mark in range(1, route.count.marks + 1):
        left, key = route.count.marks - mark, f"{dice.keys[0]}/count/{mark}"
        pool = "count_early" if left > LATE_MARKS else "count_late" if left else "count_full"
        script[f"count/{mark}"] = teller.framing(key, setting, {}, teller.pick(key, setting, f"scenes/{pool}")["text"])
    return script


def _spent_on(turn: Turn[Any, Any], nth: int) -> str:
    """The pool for a leg's nth lost day, from 1. The failed Check's own day goes the way of its Mishap's."""
    setting = told(turn).setting
    road = setting.ground.stage.road
    cause, *later = map(str, story.beats(turn, "day_lost")[nth - 1 :])
    if cause == "check" and setting.storm:
        cause = "storm"
    elif cause == "check" and later and later[0] in ("lost", "detour", "shelter", "storm"):
        cause = later[0]
    if cause == "second" or (cause == "count_check" and road != "overland"):
        return _SECOND_FAILED[road]
    return _SPENT_ON.get(cause, "delay")


def _sentences(framings: Iterable[Framing]) -> int:
    return sum(framing.aloud.count(". ") + 1 for framing in framings)


class _Leg:
    """One leg's words. The card and the days ask for them by the same keys, and so agree."""

    def __init__(
        self, route: Route, dice: RouteDice, teller: Teller, card: Branches, retold: bool, heard: bool
    ) -> None:
        self.route, self.teller, self.card, self.heard = route, teller, card, heard
        self.step, self.fact = card.planned, told(card.planned)
        self.slot, self.own = self.step.place, self.step.overrides.get("text")
        self.key = f"{dice.keys[self.slot.part]}/{self.slot.name}/{self.step.overrides.get('retell', 0) * retold}"
        self.setting = setting_of(route, self.step)
        check = story.test(self.step, "check")
        self.fails = bool(check and not check.passed)

    def printed(self) -> dict[str, Framing]:
        """The pieces of the card, whichever way the Check goes."""
        card = self.card
        script = {"opening": self.opening(), "passed": self.passed()}
        if card.failed:
            script["failed"] = self.failed(card.failed, self._opening())
        if card.marched and story.march_falters(card.marched):
            script["march"] = self.march(card.marched)
        if any(card.encounters):
            script["met"] = self.met(0)
        if self.own:
            script |= {"opening": Framing(body=self.own), "failed" if self.fails else "passed": Framing()}
        return self._keyed(script)

    def in_reserve(self) -> dict[str, Framing]:
        """A reserve leg has no opening."""
        return self._keyed({"failed": self.failed(self.card.failed, {})} if self.card.failed else {})

    def days(self, count: Script) -> dict[str, Framing]:
        """A framing for each day lived. A leg fills its marks on its last day, which tells the highest of them."""
        turn, marks = self.step, self.fact.marks
        met = [nth for nth, threat in enumerate(story.encounters(turn)) if threat]
        script = {}
        for nth in range(turn.totals.days):
            mark = count[f"count/{marks}"] if nth + 1 == turn.totals.days and marks > turn.before.marks else None
            encounter = self.met(met.index(nth)) if nth in met else None
            day = self._lost_day(nth, mark, encounter) if nth else self._first_day(mark, encounter)
            script[f"day {nth + 1}"] = Framing(body=self.own) if self.own and not nth else day
        return self._keyed(script)

    def _keyed(self, script: Mapping[str, Framing]) -> dict[str, Framing]:
        return {f"{self.slot}/{name}": framing for name, framing in script.items()}

    # The days.

    def _first_day(self, mark: Framing | None, encounter: Framing | None) -> Framing:
        turn, card, event = self.step, self.card, story.event(self.step)
        opening = self.opening()
        scene = self.failed(card.failed, self._opening()) if card.failed and self.fails else self.passed()
        # After a Breakdown the march takes a second Beast die, for which the card has no words.
        has_words = story.march_falters(turn) and len(story.beats(turn, "beast")) == 1
        march = self.march(card.marched) if card.marched and has_words else None
        if event == "not_alone":
            encounter = None  # Told straight after that scene, it would sound like the same thing again.
        endings = [ending for ending in (self._gave_up(), mark, march, encounter) if ending]
        for spared in (mark, march, encounter):
            if spared in endings and _sentences([opening, scene, *endings]) > LONGEST:
                endings.remove(spared)
        # The name on a Find is recorded as someone met, so a Threat can't lend it one.
        if encounter and encounter in endings and event != "a_find":
            scene = scene._replace(name=encounter.name, wants=encounter.wants, offers=encounter.offers)
        return scene._replace(opening=opening.opening, body=" ".join(part.body for part in (scene, *endings)))

    def _lost_day(self, nth: int, mark: Framing | None, encounter: Framing | None) -> Framing:
        """What the day goes on, and then how it ends."""
        key = f"day {nth}"
        spent = self._say(key, self._scene(key, _spent_on(self.step, nth), "delay"))
        endings = [ending for ending in (mark, encounter) if ending] or [self._say(key, self._scene(key, "lost_day"))]
        return (encounter or spent)._replace(body=" ".join(part.body for part in (spent, *endings)))

    def _gave_up(self) -> Framing | None:
        titles = story.beats(self.step, "gave_up")
        kinds = {carrier.kind for carrier in self.fact.movement.carriers if carrier.title in titles}
        setting = self.setting._replace(facts=self.setting.facts.difference(_KINDS) | kinds)
        return self._say("gave up", self._scene("gave up", "gave_up", setting=setting)) if titles else None

    # The card.

    def opening(self) -> Framing:
        return self.teller.framing(f"{self.key}/opening", self.setting, self._opening(), heard=self.heard)

    def passed(self) -> Framing:
        event = story.event(self.card.passed)
        pool = "storm_weathered" if event == "storm" else "safe" if event == "clean" and self.fact.waved else event
        # It doesn't bring up the opening's subject again, nor praise a mount that the march may be about to break.
        spoken_for = [*self._opening().get("needs", ()), *["mount"] * (self.fact.movement.pace == "forced_march")]
        return self._say("passed", self._scene("passed", pool, setting=_without(self._at_its_best(), spoken_for)))

    def failed(self, turn: Turn[Any, Any], opening: Piece) -> Framing:
        event = story.event(turn)
        if event == "breakdown" and "mount" in self.setting.facts:
            return self._beast_falters(str(story.beats(turn, "beast")[0]), opening)
        if not self.fact.setting.storm:
            return self._say("failed", self._scene("failed", event))
        storm = self._scene("failed", "storm_failed")
        if event == "weather_turns":
            return self._say("failed", storm)
        return self._say("failed", storm, self._led_in("After the storm", "failed", event))

    def march(self, turn: Turn[Any, Any]) -> Framing:
        return self._say("march", self._led_in("In the last mile", "march", str(story.beats(turn, "beast")[-1])))

    def met(self, nth: int) -> Framing:
        """The leg's nth encounter, from 0. The card prints the first."""
        return self._say(f"met {nth}", self._scene(f"met {nth}", "encounter"))

    def _opening(self) -> Piece:
        if self.fact.setting.storm:
            return self._scene("opening", "storm")
        # A waved leg is on a made path, with no wading, prodding or single file.
        hardships = ("on_foot", "group", "cautious", "forced_march") if self.fact.waved else ()
        return self._pick("opening", _without(self._at_its_best(), hardships), "openings/leg")

    def _at_its_best(self) -> Setting:
        """The setting for good news, which leaves out a mount that is ailing."""
        wear = self.step.before.wear
        return _without(self.setting, ["mount"] * bool(wear.walking or wear.winded or wear.lame))

    def _beast_falters(self, result: str, opening: Piece) -> Framing:
        """The mount falters, and then the cause shows. It is "your mount" once, and "the animal" after that."""
        if story.beats(self.step, "gave_up"):
            return self._say("failed", self._scene("failed", "breakdown"))
        again = self.setting._replace(slots=(*self.setting.slots, ("mount", "the animal")))
        if "mount" in opening.get("needs", ()):
            return self._say("failed", self._led_in("Hours later", "failed", result), setting=again)
        cause = self._scene("failed", result)
        if result == "spooked":  # Its scenes begin with the fright.
            return self._say("failed", cause)
        falters = self._say("failed", self._scene("failed", "breakdown"))
        shows = self._say("failed", cause, setting=again)
        return shows._replace(body=f"{falters.body} {shows.body}")

    # Drawing and joining.

    def _pick(self, key: str, setting: Setting, *pools: str) -> Piece:
        """A lone traveler is the guide, so a piece that speaks of the guide as somebody else is drawn again."""
        piece = self.teller.pick(f"{self.key}/{key}", setting, *pools, heard=self.heard)
        if "group" not in self.setting.facts:
            for again in range(sum(len(self.teller.library.fitting(pool, setting)) for pool in pools)):
                if "{guide}" not in piece["text"]:
                    break
                piece = self.teller.pick(f"{self.key}/{key}/{again}", setting, *pools, heard=self.heard)
        return piece

    def _scene(self, key: str, *names: str, setting: Setting | None = None) -> Piece:
        return self._pick(key, setting or self.setting, *(f"scenes/{name}" for name in dict.fromkeys(names)))

    def _led_in(self, phrase: str, key: str, name: str) -> Piece:
        """A scene with a few words before it to say when. The GM's own may begin with a name, and is left as it is."""
        piece = self._scene(key, name)
        if piece in self.teller.library.own.pools.get(f"scenes/{name}", ()):
            return piece
        return {**piece, "text": f"{phrase}, {piece['text'][0].lower()}{piece['text'][1:]}"}

    def _say(self, key: str, *pieces: Piece, setting: Setting | None = None) -> Framing:
        """Join pieces and fill their slots. The notes are the last one's."""
        texts = (piece["text"] for piece in pieces)
        key, setting = f"{self.key}/{key}", setting or self.setting
        return self.teller.framing(key, setting, {}, *texts, notes=pieces[-1], heard=self.heard)
