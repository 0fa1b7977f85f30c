"""The caravan game's forms in the browser."""

from prep.core.english import listing, signed
from prep.games.caravan import tables
from prep.games.caravan.checklist import cell
from prep.games.caravan.pages.players import check_hint
from prep.games.caravan.route import Route, legs_in
from prep.games.caravan.terms import kits_declared
from prep.games.forms import NAMES_HINT, Departure, Field, Forms, Items, Keys, Option, numbers, options
from prep.route.model import Overview

_STORES = numbers({line.key: line.label for line in tables.CARRIED})
_PURSE = Field("purse", "Purse", "number")
_CARGO = numbers({"used": "Cargo used", "capacity": "Cargo capacity"})


def _checks(blank: str) -> list[Field]:
    return [
        Field(check, check.title(), "choice", options(name for each in cells for name in each.options), blank=blank)
        for check, cells in tables.CHECKS.items()
    ]


def _departure(overview: Overview[Route]) -> Departure:
    route = overview.route

    def option(check: str, each: tables.ChecklistCell) -> Option:
        return Option(each.whole, f"{each.label} ({signed(each.column)})", check_hint(overview, check, each.column))

    checks = [
        Field(check, check.title(), "ticks", [option(check, each) for each in cells])
        for check, cells in tables.CHECKS.items()
    ]
    own = listing(f"leg {site}" for site, leg in legs_in(overview).items() if leg.checklist.given())
    hint = "tick one in each row; lower is better" + (f"; own checks stand on {own}" if own else "")
    ticks, supplies = route.checklist.given(), route.supplies
    return Departure(
        [
            Keys("checklist", "Departure Checklist", checks, hint),
            Keys(
                "supplies",
                "Supply Declaration",
                [*_STORES, _PURSE, Keys("cargo", "", _CARGO)],
                "what they really carry",
            ),
        ],
        {
            "checklist": {check: cell(ticks, check).whole for check in tables.CHECKS},
            "supplies": supplies.given() | {"road_kits": kits_declared(route), "cargo": supplies.cargo.given()},
        },
    )


_RENTALS = Items(
    "rentals", "rental", [Field("name", "What is rented"), Field("per_day", "Shards a day", "number")], {"per_day": 1}
)
_HOUSE_RULES = [
    Field("unprepared", "The cost if unprepared", "choice", options(("first", "drawn", "never_delay")), blank="First"),
    Field("flee", "The party flees", "choice", options(("never", "first_chance")), blank="Never"),
    Field("trip", "Once a trip means once a", "choice", options(("journey", "leg")), blank="Journey"),
    Field("alcohol_per_camp", "Alcohol for each camp", "number"),
]
_FLAVOR = [
    Field("type", "Landscape", "line", options(tables.TERRAIN_TYPES)),
    Field("magik", "Magik", "choice", options(tables.LEVELS)),
    Field("population", "Population", "choice", options(tables.LEVELS)),
]
_SPECIAL = [
    Field("title", "Title"),
    Field("day", "On day", "number"),
    Field("progress", "Days of progress", "number", blank=str(tables.PROGRESS)),
    Field("text", "The scene", "text"),
    Field("notes", "Secret notes", "text"),
]

FORMS = Forms(
    summary="Legs of a few Travel Days, a Departure Checklist, and a d10 for each day.",
    route=[
        Keys(
            "party",
            "The party",
            [
                Field("travelers", "Travelers", "names", hint=NAMES_HINT),
                Field("hirelings", "Hirelings", "names"),
                Field("pacas", "Pacas", "names"),
            ],
        ),
        Keys(
            "supplies",
            "Supplies",
            [*_STORES, _PURSE, Keys("cargo", "", _CARGO), _RENTALS],
            "what you leave blank is the players’ to declare",
        ),
        Keys("checklist", "Departure Checklist", _checks("Players tick it"), "as you expect them to tick it"),
        Keys("house_rules", "House rules", _HOUSE_RULES, is_folded=True),
    ],
    part=[
        Field("distance", "Distance", "choice", options(tables.DISTANCE)),
        Field("terrain", "Terrain", "choice", options(tables.TERRAIN)),
        Field("threat", "Threat", "choice", options(tables.THREAT)),
        Keys("flavor", "", _FLAVOR, short="type"),
        Items("specials", "Special", _SPECIAL, {"title": "A prepared scene"}),
    ],
    rare_in_part=[
        Field("modifier", "Its own modifier", "number"),
        Field("low_touch", "Low-Touch: one roll in all", "flag"),
        Keys("checklist", "Its own checks", _checks("As the route")),
        Keys("resupply", "Resupply before it", _STORES),
    ],
    on_a_road=[
        Field("miles", "Or its miles", "number"),
        Field("road", "Road", "choice", options(("overland", "sea")), blank="Overland"),
    ],
    road_lengths=("distance", "miles"),
    new_part={"distance": "standard", "terrain": "trail", "threat": "standard"},
    departure=_departure,
    main_die_sides=len(tables.EVENTS),
    distance_unit="day",
    questions={
        "roll": "A real d10",
        "threat": "Threat die",
        "kit": "Spend a Road Kit",
        "cost": "The cost",
        "flee": "They flee",
        "walk": "On Foot, with no Paca left",
        "preview": "Spend the preview",
    },
    answers={tables.NO_COST: "No cost"},
    on_the_road=[
        Field("progress", "Days of progress", "number"),
        Keys("checklist", "Checks changed this morning", _checks("Unchanged")),
    ],
)
