"""Our AX&X situations, encounters and signs, and what they may take for granted on a leg."""

from functools import cache
from typing import Any, NamedTuple

from prep.games.axx import tables
from prep.games.axx.ground import Ground
from prep.games.axx.mishaps import Meeting
from prep.games.axx.route import Route
from prep.words.library import read_file, scene_from, situation_from
from prep.words.own import Choosing, Vocabulary
from prep.words.situation import Conditions, Scene, Situation

ANY_LAND = "land"
"""The file whose words are true on every terrain."""
BRANCHES = ("pass", "alone", "fail", "lost_day", "more_days")
LOST_DAY_LISTS = ("finding_the_way", "going_round", "sheltering", "blown_off", "nursing", "balking", "repairs")

_KINDS = [kind for road in tables.ROADS.values() for kind in road.kinds]
_FAIL_NOTES = ("who", "clue", "points", "options", "gain")
_CHOICES = {
    "weather_turns": ("press_on", "shelter"),
    "the_ground_turns": ("cross", "go_round"),
    "breakdown": ("mend", "repair", "land"),
}

VOCABULARY = Vocabulary(
    lists={
        "situations": [*tables.MISHAPS, "storm"],
        "openings": ["leg"],
        "scenes": [
            *tables.EVENTS,
            *tables.FALTERS,
            *("safe", "storm_weathered", "storm_failed", "gave_up", "count_early", "count_late", "count_full"),
            *("delay", *LOST_DAY_LISTS, "lost_day"),
        ],
    },
    branches=BRANCHES,
    facts=[*_KINDS, "on_foot", "group", "forced_march", "cautious", "fair_wind", "cross_wind", "wild", "public_count"],
    slots=["way", "guide", "mount", "carrier"],
    choosing={name: Choosing(keys) for mishap, keys in _CHOICES.items() for name in (mishap, f"{mishap} fail")},
)


class OurEntry(NamedTuple):
    """One of our list of encounters. Its prompts agree with its `text`, which is read aloud."""

    name: str
    text: str
    wants: str
    number: int
    where: str
    doing: str
    mood: str
    has_people: bool


def file_for(ground: Ground) -> str:
    """A trail goes by the road's file, and "forest or hills" by the forest's."""
    name = ground.name.partition("_or_")[0]
    return "road" if name == "trail" else name


def _read(name: str) -> Any:
    return read_file(__package__, f"text/{name}.yaml")


def party_facts(route: Route, travelers: int) -> frozenset[str]:
    holds = {"group": travelers > 1, "public_count": route.count and route.count.public}
    return frozenset(fact for fact in holds if holds[fact])


def guide_in_words(name: str) -> str:
    return name or "your guide"


def conditions_on(
    route: Route, part: int, ground: Ground, gone: frozenset[str], guide: str, wind: str | None, travelers: int
) -> Conditions:
    """The pace is the stage's. Only a GM's own words can ask for it, or for the wind."""
    kinds = {carrier.kind for carrier in ground.movers if carrier.name not in gone}
    if "ship" in kinds:
        kinds.discard("galley")
    holds = {"on_foot": ground.overland and not kinds, "wild": ground.wild, f"{wind}_wind": bool(wind)}
    facts = {*kinds, ground.stage.pace or route.pace or "steady", *(fact for fact in holds if holds[fact])}
    slots = {
        "way": ground.name if ground.name in ("road", "trail") else "way",
        "guide": guide_in_words(guide),
        "mount": "your mount",
        "carrier": "what carried you",
    }
    return Conditions(
        "sea" if ground.in_boats else file_for(ground), party_facts(route, travelers) | facts, slots, part
    )


def situations(file: str, subject: str, here: Conditions) -> list[Situation]:
    """A file's, with those for any land if it is a terrain's. A Breakdown is about what it falls on (ruling 13)."""
    if file in ("sea", "air", "boats"):
        return situations_in(file, subject)
    found = [situation for name in dict.fromkeys((file, ANY_LAND)) for situation in situations_in(name, subject)]
    if subject != "breakdown":
        return found
    falls_on = tuple(kind for kind in ("mount", "cart") if kind in here.facts)[:1]
    return [situation for situation in found if situation.needs.facts == falls_on]


@cache
def situations_in(file: str, subject: str) -> list[Situation]:
    def situation(data: Any) -> Situation:
        scenes = {branch: Scene(data[branch]) for branch in BRANCHES if branch in data}
        scenes["fail"] = scene_from({"text": data["fail"], **{key: data[key] for key in _FAIL_NOTES if key in data}})
        is_of_a_terrain = file in tables.TERRAIN_NAMES
        return situation_from(data | {"terrain": [file] if is_of_a_terrain else []}, scenes)

    entries = _read(file)["storms"] if subject == "storm" else _read(file)["situations"][subject]
    return [situation(data) for data in entries]


def lines(file: str, name: str) -> list[Scene]:
    """One of a file's lists of plain lines: `safe`, `calm` or `gave_up`."""
    return [Scene(text) for text in _read(file)[name]]


def beast_lines(result: str) -> list[Scene]:
    return [Scene(text) for text in _read(ANY_LAND)["beasts"][result]]


def encounter(ground: Ground, meeting: Meeting, tone: str) -> OurEntry:
    """The entry of our list for this ground that was rolled (ruling 17)."""
    entries = _read("sea" if ground.in_boats else file_for(ground))["encounters"]
    entry = entries[meeting.total - 1]
    if tone == "serious":
        entry = entry.get("if_serious", entry)
    lines = {key: entry[key] for key in ("name", "text", "wants", "where", "doing", "mood")}
    return OurEntry(number=int(entry["number"]), has_people="people" in entry, **lines)


def runs_of_signs(kind: str | None) -> list[dict[str, Any]]:
    """Each has a `title` and, for each road, its lines in order."""
    runs: list[dict[str, Any]] = _read("counts")[kind or "any"]
    return runs
