"""The words for the AX&X cards: one situation for each leg, with the GM's own scenes in their branches."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from prep.core.english import run_on, sentence
from prep.core.rules import TurnPlace
from prep.core.run import CastNote
from prep.games.axx import library
from prep.games.axx.cards import Branches, ByColumn, Cards, LegCard, StageCards
from prep.games.axx.carriers import Individual
from prep.games.axx.cast import Seat, seated
from prep.games.axx.encounters import LegEncounters
from prep.games.axx.own_scenes import OwnScenes, PlacedScene
from prep.games.axx.route import Route
from prep.games.axx.signs import signs
from prep.layout.packet import Packet
from prep.words.cast import Cast, cast_of
from prep.words.narrator import History, Narrator
from prep.words.own import OwnWords
from prep.words.situation import Conditions, Scene, Situation

ANY_LOST_DAY = "Another day goes by, and you are no nearer."
"""For a lost day that doesn't follow from the card's subject."""
_NURSING = "You spend a day nursing the sick mount."
_LOST_TO_THE_COUNT = "You lose a day in getting under way again."
"""It follows the GM's own text for a full Count, and gives nothing of a secret one away."""

_SPENT_ON = {"lost": "finding_the_way", "the_ground_turns": "going_round", "weather_turns": "sheltering"}
"""The list of the GM's that tells the days lost to a Mishap."""
_OTHER_DAYS = {"overland": "finding_the_way", "sea": "balking", "air": "repairs"}
_YOUR_MOUNT = re.compile(r"\b[Yy]our mount\b")
_GIVEN_UP = {"mount": "your mount", "pack": "the pack animal", "cart": "the cart"}


class LegWords(NamedTuple):
    """The opening is read, and then `passed` or `failed`. The rest is read only if it comes up."""

    title: str = ""
    opening: str = ""
    passed: Scene = Scene()
    failed: Scene = Scene()
    lost_day: str = ""
    """The day that the failed Check loses."""
    more_days: str = ""
    """Any day that its Mishap loses besides."""
    falter: str = ""
    """For the Beast result of its Breakdown."""
    encounters: Mapping[int, Scene] = {}
    """By the leg's day, from 0."""
    on_the_march: Mapping[str, str] = {}
    """The GM's own lines for the Beast results of a Forced March, by result."""

    def about(self, mount: Individual) -> "LegWords":
        """With the name of the mount that the Breakdown falls on. One that goes by its rider's is given it once."""
        if not mount.called:
            return self

        def named(text: str, *read_before: str) -> str:
            def name(found: re.Match[str]) -> str:
                is_known = any(map(_YOUR_MOUNT.search, (*read_before, text[: found.start()])))
                called = "the mount" if is_known and mount.called.endswith("’s mount") else mount.called
                return sentence(called) if found[0].startswith("Y") else called

            return _YOUR_MOUNT.sub(name, text)

        on_a_fail = (self.opening, self.failed.text, self.falter)
        return self._replace(
            opening=named(self.opening),
            passed=self.passed._replace(text=named(self.passed.text, self.opening)),
            failed=self.failed._replace(text=named(self.failed.text, self.opening)),
            falter=named(self.falter, self.opening, self.failed.text),
            lost_day=named(self.lost_day, *on_a_fail),
            more_days=named(self.more_days, *on_a_fail, self.lost_day),
        )


class StageWords(NamedTuple):
    """For what can happen on any of a stage's legs."""

    gave_up: Mapping[str, str]
    """By the kind of carrier."""
    on_foot: LegWords | None
    """A Breakdown, once the mounts or the cart that its card speaks of are gone."""
    other_day: str
    nursing: str
    """For colic on a Forced March. It is `other_day`, unless the GM's own words call for two lines."""

    @property
    def lost_to_the_count(self) -> str:
        return self.other_day.replace(ANY_LOST_DAY, _LOST_TO_THE_COUNT)


class Words(NamedTuple):
    legs: Mapping[TurnPlace, LegWords]
    stages: list[StageWords]
    signs: Mapping[str, Sequence[str]]
    """By road, and then by mark from the first."""
    own_scenes: list[PlacedScene]
    cast: list[CastNote]


AxxPacket = Packet[Route, Cards, Words]


def narrate(cards: Cards, own: OwnWords, history: History) -> tuple[Words, History]:
    narrator = Narrator(own.on(cards.route), history, cards.route.tone)
    shared_scenes = OwnScenes(narrator)
    stages: dict[int, StageWords] = {}
    legs: dict[TurnPlace, LegWords] = {}
    countries: list[Conditions] = []

    def tell(stage: StageCards, group: Sequence[LegCard], own_scenes: OwnScenes) -> None:
        writers = [_LegWriter(cards, card, own_scenes) for card in group]
        # Every card draws once before any is retold, so that to retell one leaves the others alone.
        for writer in writers:
            writer.situation(writer.subject, retell=0)
        for writer in writers:
            legs[writer.card.place] = writer.words()
            countries.append(writer.here)

    def tell_stages(parts: list[int], own_scenes: OwnScenes) -> None:
        """The legs that are sure to be heard draw first, and those that depend on the pace and the dice draw last."""
        group = [cards.stages[part] for part in parts]
        for stage in group:
            tell(stage, stage.likely, own_scenes)
        for stage in group:
            tell(stage, stage.reserve, own_scenes)
        stages.update({stage.crossing.index: _stage_words(cards.route, stage, own_scenes) for stage in group})
        for stage in group:
            tell(stage, stage.overflow, own_scenes)

    # The shared stages come first, so that their words are the same on every itinerary.
    shared, crossings = cards.route.parts_in_drawing_order()
    tell_stages(shared, shared_scenes)
    for crossing in crossings:
        tell_stages(crossing, shared_scenes.for_other_parts())
    count_signs, placed = signs(cards.route, cards.key, shared_scenes), shared_scenes.every_one(cards.key, countries)
    in_order = [stages[part] for part in sorted(stages)]
    cast = cast_of(cards.route, cards.key)
    noted = _with_the_cast(legs, cards, cast, narrator)
    return Words(noted, in_order, count_signs, placed, cast.in_the_route), narrator.history


def _with_the_cast(
    legs: Mapping[TurnPlace, LegWords], cards: Cards, cast: Cast, narrator: Narrator
) -> dict[TurnPlace, LegWords]:
    """A day has a note on one person, so a leg has one seat."""
    with_people = {}
    for place, words in legs.items():
        if words.failed.has_people:
            with_people[Seat(place, is_on_a_fail=True)] = cards.card_at(place).waiting_mishap or ""
        elif words.encounters.get(0, Scene()).has_people:
            with_people[Seat(place, is_on_a_fail=False)] = "encounter"
    noted = dict(legs)
    for (place, is_on_a_fail), note in seated(with_people, cards, cast, narrator).items():
        words = legs[place]
        if is_on_a_fail:
            noted[place] = words._replace(failed=words.failed._replace(cast=note))
        else:
            noted[place] = words._replace(encounters={**words.encounters, 0: words.encounters[0]._replace(cast=note)})
    return noted


def _stage_words(route: Route, stage: StageCards, own_scenes: OwnScenes) -> StageWords:
    narrator, key, ground = own_scenes.narrator, stage.key, stage.crossing.grounds[0]
    guide = stage.legs[-1].morning.setting.guide
    travelers = stage.legs[0].travelers
    here = library.conditions_on(route, stage.crossing.index, ground, frozenset(), guide.name, None, travelers)

    gave_up = {}
    for kind in dict.fromkeys(carrier.kind for carrier in ground.movers):
        giving = here._replace(slots={**here.slots, "carrier": _GIVEN_UP.get(kind, f"the {kind}")})
        ours = library.lines(library.ANY_LAND if ground.overland else ground.road_name, "gave_up")
        scene = own_scenes.take(key, ["gave_up"], giving, None) or narrator.scene(key, "ours", kind, ours, giving)
        gave_up[kind] = narrator.fill_text(key, scene.text, giving)

    on_foot = None
    if here.facts & {"mount", "cart"}:
        afoot = library.conditions_on(
            route,
            stage.crossing.index,
            ground,
            frozenset(c.name for c in ground.movers),
            here.slots["guide"],
            None,
            travelers,
        )
        ours_on_foot = library.situations(library.ANY_LAND, "breakdown", afoot)
        situation = narrator.situation(key, "on foot", ours_on_foot, afoot, likely=False)
        on_foot = _words_of(narrator.fill_situation(key, situation, afoot), afoot)

    def day(name: str, ours: str) -> str:
        return (own_scenes.take(key, [name], here, None) or Scene(ours)).text

    nursing = day("nursing", "") if ground.mounts else ""
    other_day = day(_OTHER_DAYS[ground.road_name], ANY_LOST_DAY)
    return StageWords(gave_up, on_foot, other_day, nursing or (other_day if other_day == ANY_LOST_DAY else _NURSING))


def _words_of(situation: Situation, here: Conditions) -> LegWords:
    """A lone traveler is the guide, and is not told of the guide as somebody else."""
    scenes, blank = situation.scenes, Scene()
    passed = scenes.get("pass", blank)
    return LegWords(
        title=situation.title,
        opening=situation.opening,
        passed=passed if "group" in here.facts else scenes.get("alone", passed),
        failed=scenes.get("fail", blank),
        lost_day=scenes.get("lost_day", blank).text,
        more_days=scenes.get("more_days", blank).text,
    )


class _LegWriter:
    """Draws one card's words."""

    def __init__(self, cards: Cards, card: LegCard, own_scenes: OwnScenes) -> None:
        route, stage_key = cards.route, cards.stages[card.place.part].key
        self.tone, self.encounters = route.tone, LegEncounters(cards, card.place)
        self.card, self.own_scenes, self.narrator = card, own_scenes, own_scenes.narrator
        self.key = f"{stage_key}/{card.place.name}"
        setting = card.morning.setting
        self.here = library.conditions_on(
            route, card.place.part, card.ground, setting.gone, setting.guide.name, card.morning.wind, card.travelers
        )
        files = {library.file_for(ground) for ground in card.whereabouts.possible}
        self.file = files.pop() if len(files) == 1 else library.ANY_LAND
        """On a path of hexes the pace decides where a leg begins, so its words may have to hold on any terrain."""
        self.subject = "storm" if setting.storm else card.waiting_mishap

    def words(self) -> LegWords:
        card, branches = self.card, self.card.branches
        words = self._of_the_check(branches) if branches else self._without_a_check()
        if own := self._own(["leg"], section="openings"):
            words = words._replace(opening=run_on(own.text, words.opening))
        if card.text:
            words = LegWords(opening=card.text)
        if not branches:
            return words
        if card.text:
            words = words._replace(failed=Scene(encounters=self.encounters.on_the_card(branches.not_alone, None)))
        if falter := branches.mishap.falter:
            words = words._replace(falter=self._line(falter.result, library.beast_lines(falter.result)).text)
        encounters = {day: self._encounter(day, met) for day, met in branches.encounters.items()}
        results = dict.fromkeys(each.result for each in branches.falters if not falter or each.result != falter.result)
        on_the_march = {
            result: self.narrator.fill_text(self.key, own.text, self.here)
            for result in results
            if (own := self._own([result]))
        }
        return words._replace(encounters=encounters, on_the_march=on_the_march)

    def situation(self, subject: str | None, retell: int) -> LegWords:
        if subject is None:
            return LegWords()
        ours = library.situations(self.file, subject, self.here)
        situation = self.narrator.situation(self.key, subject, ours, self.here, likely=True, retell=retell)
        return _words_of(self.narrator.fill_situation(self.key, situation, self.here), self.here)

    def _own(self, lists: Sequence[str], section: str = "scenes") -> Scene | None:
        if self.card.text:
            return None
        return self.own_scenes.take(self.key, lists, self.here, self.card.place, section)

    def _line(self, name: str, ours: Sequence[Scene]) -> Scene:
        key = f"{self.key}/{self.card.retell}"
        scene = self._own([name]) or self.narrator.scene(key, "ours", name, ours, self.here)
        return self.narrator.fill(self.key, scene, self.here)

    def _without_a_check(self) -> LegWords:
        """A leg that is waved through only at the table keeps the words that it was printed with."""
        if self.subject:
            return self.situation(self.subject, self.card.retell)._replace(failed=Scene(), lost_day="", more_days="")
        name, title = ("safe", "Waved through") if self.card.morning.reach else ("calm", "Becalmed")
        return LegWords(title, passed=self._line(name, library.lines(library.file_for(self.card.ground), name)))

    def _of_the_check(self, branches: Branches) -> LegWords:
        kind = branches.mishap.kind
        words = self.situation(self.subject, self.card.retell)
        if self.subject == "storm":
            words = self._in_a_storm(words, kind)
        else:
            words = _with_own_branches(words, self._own(["clean"]), self._own([kind]))
        if branches.not_alone:
            met = self._our_encounter(branches.not_alone, None)
            failed = words.failed
            text, seen, wants = run_on(failed.text, met.text), failed.seen or met.seen, failed.wants or met.wants
            failed = failed._replace(encounters=met.encounters, has_people=met.has_people)
            words = words._replace(failed=failed._replace(text=text, seen=seen, wants=wants))

        at_sea_or_aloft = not self.card.ground.overland
        is_blown_off = self.subject == "storm" or (kind == "weather_turns" and at_sea_or_aloft)
        lists = ["blown_off" if is_blown_off else _SPENT_ON.get(kind, "delay"), "delay", "lost_day"]
        if own := self._own(lists):
            words = words._replace(lost_day=own.text)
        if not branches.mishap.days_lost:
            return words._replace(more_days="")
        if branches.mishap.falter:
            lists.insert(0, "nursing")
        elif branches.mishap.days_lost == ("second",):
            lists.insert(0, _OTHER_DAYS[self.card.ground.road_name])
        return words._replace(more_days=own.text) if (own := self._own(lists)) else words

    def _in_a_storm(self, storm: LegWords, kind: str) -> LegWords:
        """The storm is the subject. Its Mishap comes after it, unless that is the weather itself."""
        if own := self._own(["storm"]):
            storm = storm._replace(opening=run_on(own.text, storm.opening))
        storm = _with_own_branches(storm, self._own(["storm_weathered"]), self._own(["storm_failed"]))
        if kind == "weather_turns":
            return storm
        mishap = _with_own_branches(self.situation(kind, self.card.retell), None, self._own([kind]))
        text = run_on(storm.failed.text, "At last the storm blows over.", mishap.opening, mishap.failed.text)
        return storm._replace(failed=mishap.failed._replace(text=text), more_days=mishap.more_days)

    def _encounter(self, day: int, met: ByColumn) -> Scene:
        ours, own = self._our_encounter(met, day), self._own(["encounter"])
        if not own:
            return ours
        return own._replace(text=run_on(own.text, ours.text), wants=own.wants or ours.wants, encounters=ours.encounters)

    def _our_encounter(self, met: ByColumn, day: int | None) -> Scene:
        """It has no words where the GM's table says what is met."""
        scene = Scene(encounters=self.encounters.on_the_card(met, day))
        if any(meeting.row for meeting in met.values()):
            return scene
        ours = library.encounter(self.card.ground, next(iter(met.values())), self.tone)
        text = self.narrator.fill_text(self.key, ours.text, self.here)
        return scene._replace(text=text, seen=ours.name, wants=ours.wants, has_people=ours.has_people)


def _with_own_branches(words: LegWords, passed: Scene | None, failed: Scene | None) -> LegWords:
    """A scene of the GM's has its own subject, so our opening moves into the branch that is still ours."""
    if not (passed or failed):
        return words

    def with_opening(ours: Scene) -> Scene:
        return ours._replace(text=run_on(words.opening, ours.text))

    moved = words._replace(
        opening="", passed=passed or with_opening(words.passed), failed=failed or with_opening(words.failed)
    )
    return moved._replace(lost_day="", more_days="") if failed else moved


def guide_in_words(cards: Cards, place: TurnPlace) -> str:
    return library.guide_in_words(cards.card_at(place).morning.setting.guide.name)
