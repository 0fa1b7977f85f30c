"""AX&X's forms in the browser."""

from typing import Any

from prep.core.english import signed
from prep.core.errors import KeyPath
from prep.games.axx import tables
from prep.games.axx.bookkeeping import one_pace_or_each
from prep.games.axx.ground import Crossing, crossings_in
from prep.games.axx.pages.players import pace_hint
from prep.games.axx.route import COUNT_KINDS, Route
from prep.games.forms import NAMES_HINT, Departure, Field, Forms, Items, Keys, Option, numbers, options
from prep.route.model import Overview, Site
from prep.route.sheets import PURSE

_STORES = numbers({line.key: line.label for line in (*tables.CARRIED, PURSE)})
_PACES = [Option(name, pace.title) for name, pace in tables.PACES.items()]
_YES_OR_NO = [Option("true", "Yes"), Option("false", "No")]
_GUIDE = [
    Field("name", "Name"),
    *(Field(key, key.upper(), "number", blank="0") for key in ("str", "dex", "int", "wis", "cha", "body")),
]
_CARRIER = [
    Field("name", "Name"),
    Field("kind", "Kind", "choice", options(kind for road in tables.ROADS.values() for kind in road.kinds)),
    Field("number", "How many", "number", blank="1"),
    Field("body", "Body bonus", "number", blank="0"),
    Field("carries", "Travelers it carries", "number", blank="1"),
    Field("factor", "Speed factor", "number"),
    Field("feed", "Feed a day", "number", blank="1"),
    Field("load", "Its load"),
    Field("lame", "Lame for (legs)", "number", blank="0"),
    Field("shod", "Shod", "choice", _YES_OR_NO, blank="Yes"),
    Field("winded", "Winded", "flag"),
    Field("led", "Lame, and led", "flag"),
]
_CARRIERS = Items("carriers", "carrier", _CARRIER, {"kind": "mount"}, short="kind")
_COUNT = [
    Field("name", "What is running out"),
    Field("marks", "Marks", "number"),
    Field("filled", "Already filled", "number", blank="0"),
    Field("kind", "Kind", "choice", options(COUNT_KINDS)),
    Field("public", "The players see it", "flag"),
    Field("description", "What they are told of it", "text"),
    Field("text", "What happens when it is full", "text", hint="Always secret."),
    Field("signs", "Your own signs", "lines", hint="A line for each mark."),
]
_HOUSE_RULES = [
    Field("count", "The Count fills", "choice", options(("once", "stacked", "natural_one")), blank="Once"),
    Field("weather", "In foul weather they", "choice", options(("press_on", "shelter")), blank="Press on"),
]
_SPECIAL = [
    Field("title", "Title"),
    Field("mile", "At mile", "number"),
    Field("hex", "Or in hex", "number"),
    Field("text", "The scene", "text"),
    Field("notes", "Secret notes", "text"),
]


def _departure(overview: Overview[Route]) -> Departure:
    """The form has a row for each stage's pace, and `played` has them all under one key."""
    route = overview.route
    stages = {f"stage_{nth}": each for nth, each in enumerate(crossings_in(overview).items(), 1)}
    paces = {key: crossing.pace for key, (_, crossing) in stages.items()}

    def row(key: str, site: Site, crossing: Crossing) -> Field:
        has_riders = bool(crossing.grounds[0].mounts)
        ticks = [pace._replace(hint=pace_hint(pace.value, has_riders)) for pace in _PACES]
        return Field(key, crossing.stage.name or f"Stage {site}", "ticks", ticks)

    def as_played(path: KeyPath, value: Any) -> tuple[KeyPath, Any]:
        if path[-1] in paces:
            return ("checklist", "pace"), one_pace_or_each(list((paces | {str(path[-1]): value}).values()))
        return path, value

    aid = [Option("true", "A helper gives Aid", f"{signed(tables.AID)} to the Check."), Option("false", "Nobody helps")]
    rows = [*(row(key, *stage) for key, stage in stages.items()), Field("aid", "Aid", "ticks", aid)]
    return Departure(
        [
            Keys("checklist", "Pace and roles", rows, "tick one in each row; the slowest sets the pace"),
            Keys("supplies", "Supply Declaration", _STORES, "what they really carry"),
        ],
        {"checklist": paces | {"aid": route.party.aid}, "supplies": route.supplies.given()},
        as_played,
    )


FORMS = Forms(
    summary="Stages by land, sea and air, a guide’s d20 for each leg, and a Journey Count.",
    route=[
        Keys(
            "party",
            "The party",
            [
                Field("travelers", "Travelers", "names", hint=NAMES_HINT),
                Field("aid", "A helper gives Aid", "flag"),
                Keys("guide", "The guide", _GUIDE, short="name"),
                _CARRIERS,
            ],
        ),
        Keys(
            "",
            "Supplies and pace",
            [Keys("supplies", "", _STORES), Field("pace", "Pace", "choice", _PACES, blank="Players choose")],
        ),
        Keys("count", "The Journey Count", _COUNT, "leave it all blank for none"),
        Keys("house_rules", "House rules", _HOUSE_RULES, is_folded=True),
    ],
    part=[
        Field("road", "Road", "choice", options(tables.ROADS), blank="Overland"),
        Field("terrain", "Terrain", "choice", options(tables.TERRAIN_NAMES)),
        Field("miles", "Miles", "number"),
        _CARRIERS,
        Items("specials", "Special", _SPECIAL, {"title": "A prepared scene"}, short="title"),
    ],
    rare_in_part=[
        Field("hexes", "Hexes", "names", hint="Terrains with commas between, in place of terrain and miles."),
        Field("hex_miles", "Miles a hex", "number", blank=str(tables.HEX_MILES)),
        Field("pace", "Its own pace", "choice", _PACES, blank="As the route"),
        Field("nights", "Nights", "choice", options(tables.NIGHTS)),
        Field("wind", "Wind", "choice", [Option(*wind) for wind in tables.WINDS.items()], blank="Rolled"),
        Field("beneath", "Terrain beneath", "choice", options(tables.TERRAIN_NAMES)),
        Field("wild", "Wild country", "choice", _YES_OR_NO),
        Field("grazing", "Grazing", "choice", _YES_OR_NO),
        Field("storms", "Storms on legs", "names"),
        Field("safe", "Safe and known", "names", hint="Yes, or leg numbers."),
        Field("halt", "They halt where it ends", "flag"),
        Keys("guide", "Its own guide", _GUIDE, short="name"),
        Keys("resupply", "Resupply before it", _STORES),
    ],
    new_part={"terrain": "plain", "miles": 40},
    departure=_departure,
    main_die_sides=20,
    distance_unit="mile",
    questions={
        "check": "The guide’s d20",
        "mishap": "Mishap die",
        "encounter": "Encounter die",
        "threat": "Threat die",
        "second": "Second Check",
        "storm": "The storm’s Check",
        "mend": "The Check to mend it",
        "cross": "The Check to cross",
        "catch": "The Check to catch it",
        "cure": "The Check to cure it",
        "save": "Saves",
        "count_check": "The Count’s Check",
        "safe": "Safe and known",
        "night": "The night, if not as the ground has it",
        "shelter": "They shelter",
        "go_round": "They go round",
        "give_up": "Give up a carrier",
        "carrier": "Which carrier",
        "replaced": "It is replaced",
        "land": "They land",
        "mount": "Which mount",
        "traveler": "Who",
        "saves": "Who saves",
        "walk": "They walk",
        "shod": "It is shod",
        "unload": "They unload it",
        "healed": "It is healed",
        "rested": "It has rested",
        "fresh": "The winded mount is left behind",
    },
    answers={name: pace.title for name, pace in tables.PACES.items()} | tables.WINDS,
    on_the_road=[
        Field("progress", "Miles made", hint="In place of what the leg would make."),
        Keys("guide", "A new guide, from this leg on", _GUIDE, short="name"),
    ],
)
