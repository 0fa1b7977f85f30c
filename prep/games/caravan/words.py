"""The words for the caravan cards: a situation for each roll, with the GM's own scenes in their rows."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from prep.core.rules import TurnPlace
from prep.core.run import CastNote, Encounter
from prep.games.caravan import library
from prep.games.caravan.cards import Cards, LegCards, RollCard
from prep.games.caravan.cast import with_the_cast
from prep.games.caravan.encounters import from_the_table
from prep.games.caravan.own_scenes import OwnScenes, PlacedScene
from prep.games.caravan.route import Party, Route
from prep.games.caravan.tables import HOSTILE, STRAIN, UNEVENTFUL
from prep.layout.packet import Packet
from prep.words.cast import cast_of
from prep.words.narrator import History, Narrator
from prep.words.own import OwnWords
from prep.words.situation import Conditions, Scene, Situation

STRAIN_WITHOUT_FOOD = f"{STRAIN} without food"
"""The branch of a card for a party that has run out on the way. Its usual Resource Strain spoils food."""

BREAKING_CAMP = "You break camp where you stopped, with the same country all around you."


class Words(NamedTuple):
    settings: list[str]
    """A few sentences to open each leg."""
    situations: Mapping[TurnPlace, Situation]
    """For each roll, and each Low-Touch day without one. Its scenes are by result."""
    own_scenes: list[PlacedScene]
    cast: list[CastNote]


CaravanPacket = Packet[Route, Cards, Words]


def narrate(cards: Cards, own: OwnWords, history: History) -> tuple[Words, History]:
    narrator = Narrator(own.on(cards.route), history, cards.route.tone)
    shared_scenes = OwnScenes(narrator)

    @cache
    def conditions_for(part: int, party: Party) -> Conditions:
        return library.conditions_on(cards.route, cards.legs[part].leg, part, party)

    conditions = [conditions_for(leg.part, leg.first_party) for leg in cards.legs]
    settings = [""] * len(cards.legs)
    situations: dict[TurnPlace, Situation] = {}

    def tell(leg: LegCards, rolls: list[RollCard], own_scenes: OwnScenes) -> None:
        # Every card draws once before any is retold, so that to retell one leaves the others alone.
        drawn = {
            card.place: _draw(narrator, leg, card, conditions_for(leg.part, card.party), retell=0) for card in rolls
        }
        for card in rolls:
            here = conditions_for(leg.part, card.party)
            situation = _draw(narrator, leg, card, here, card.retell) if card.retell else drawn[card.place]
            key = f"{leg.key}/{card.place.name}"
            if card.text:
                situations[card.place] = Situation("", card.text, {})
            else:
                if card.threat:
                    row = narrator.scene(key, "threats", "hostile", library.before_a_threat(card.natural), here)
                    situation = situation._replace(scenes={**situation.scenes, str(HOSTILE): row})
                if _spoils_food(card, situation):
                    row = narrator.scene(key, "no food", "strain", library.strains_without_food(), here, card.is_likely)
                    branch = str(STRAIN) if _never_has_food(card, here) else STRAIN_WITHOUT_FOOD
                    situation = situation._replace(scenes={**situation.scenes, branch: row})
                situation = narrator.fill_situation(key, situation, here)
                situations[card.place] = own_scenes.put_on(key, card, situation, here)
            if card.threat:
                encounter = from_the_table(card.threat, leg, card.place)
                situations[card.place] = _with_encounter(situations[card.place], encounter)

    def tell_legs(parts: list[int], own_scenes: OwnScenes) -> None:
        for leg in (cards.legs[part] for part in parts):
            settings[leg.part] = _setting(narrator, leg, conditions[leg.part], cards.route)
            tell(leg, leg.rolls, own_scenes)
            for day in leg.quiet_days:
                here = conditions_for(leg.part, day.party)
                key, ours = f"{leg.key}/{day.place.name}", library.situations(here.terrain, UNEVENTFUL)
                quiet = narrator.situation(key, "quiet", ours, here, likely=True)
                quiet = quiet._replace(scenes={str(UNEVENTFUL): quiet.scenes[str(UNEVENTFUL)]})
                situations[day.place] = narrator.fill_situation(key, quiet, here)

    # The shared legs come first, so that their words are the same on every itinerary.
    shared, ways = cards.route.parts_in_drawing_order()
    tell_legs(shared, shared_scenes)
    groups = [(way, shared_scenes.for_other_parts()) for way in ways]
    for parts, own_scenes in groups:
        tell_legs(parts, own_scenes)
    # Whether there are any of these depends on the checklist, so they draw last and move no other card's words.
    for parts, own_scenes in ((shared, shared_scenes), *groups):
        for part in parts:
            tell(cards.legs[part], cards.legs[part].overflow, own_scenes)
    placed = shared_scenes.every_one(cards.key, conditions)
    cast = cast_of(cards.route, cards.key)
    noted = with_the_cast(situations, cards, cast, narrator)
    return Words(settings, noted, placed, cast.in_the_route), narrator.history


def _with_encounter(situation: Situation, encounter: Encounter) -> Situation:
    row = situation.scenes.get(str(HOSTILE), Scene())._replace(encounters=(encounter,))
    return situation._replace(scenes={**situation.scenes, str(HOSTILE): row})


def scene_for(situation: Situation, result: int, has_food: bool) -> Scene:
    """A GM's own Resource Strain stands, with food or without."""
    scene = situation.scenes.get(str(result), Scene())
    if result != STRAIN or has_food or scene.own_scene or STRAIN_WITHOUT_FOOD not in situation.scenes:
        return scene
    instead = situation.scenes[STRAIN_WITHOUT_FOOD]
    own_endings = {way: text for way, text in scene.endings.items() if way not in ("prepared", "unprepared")}
    return instead._replace(endings={**instead.endings, **own_endings})


def _spoils_food(card: RollCard, situation: Situation) -> bool:
    """Every such card draws words for no food, since when food runs out depends on the pace, and a draw must not."""
    return any(row.result == STRAIN for row in card.rows) and not situation.scenes.get(str(STRAIN), Scene()).own_scene


def _never_has_food(card: RollCard, here: Conditions) -> bool:
    return "rations" not in here.facts and not any("rations" in row.costs_with_food for row in card.rows)


def _draw(narrator: Narrator, leg: LegCards, card: RollCard, here: Conditions, retell: int) -> Situation:
    key, ours = f"{leg.key}/{card.place.name}", library.situations(here.terrain, card.natural)
    if not card.has_food:
        here = here._replace(facts=here.facts - {"rations"})
    return narrator.situation(key, str(card.natural), ours, here, card.is_likely, retell)


def _setting(narrator: Narrator, leg: LegCards, here: Conditions, route: Route) -> str:
    scenes = [narrator.scene(leg.key, "settings", name, library.settings(name), here) for name in library.SETTINGS]
    if route.from_camp and not leg.part:  # The terrain's sentence would have them come into the country.
        scenes[library.SETTINGS.index("terrain")] = Scene(BREAKING_CAMP)
    return " ".join(narrator.fill_text(leg.key, scene.text, here) for scene in scenes if scene.text)
