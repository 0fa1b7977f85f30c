"""The caravan reference page: the event table, the rules that come up, and the rulings used."""

from collections.abc import Collection

from prep.core.english import count, listing, sentence, signed
from prep.games.caravan import tables
from prep.games.caravan.decisions import UNPREPARED
from prep.games.caravan.pages import labels
from prep.games.caravan.route import HouseRules, Route, legs_in
from prep.layout.parts import Column, Content, Heading, Line, Page, Section, aside, bold, grid
from prep.layout.reference import rulings, two_columns
from prep.layout.threats import threat_tables
from prep.route.model import Overview
from prep.route.threat_table import Threat

_IF_PREPARED = {
    "uneventful": "A few words; no cost.",
    "discovery": "A clue, landmark, salvage, warning, shortcut or faction sign.",
    "road_encounter": "Or a Social Complication: roleplay or checks.",
    "transport_obstacle": "Crossed cleanly.",
    "terrain_hazard": "Absorbed, bypassed, or met with advantage.",
    "weather": "A kit takes the worst.",
    "resource_strain": "A kit prevents, mends or lessens it.",
    "hostile_encounter": "Not surprised.",
    "crisis": "A major scene. Prep can ease it, and never cancels it.",
}


def page(overview: Overview[Route] | None, rolled: Collection[Threat] = ()) -> Page:
    columns = [
        Column("Result", 14, "n figure"),
        Column("Event", 34),
        Column("Prepared"),
        Column("Unprepared: one of these"),
    ]
    rows: list[list[Content]] = []
    for result, event in tables.EVENTS.items():
        name = [bold(event.title), aside(sentence(event.check or ""))]
        prepared = _IF_PREPARED.get(event.key) or f"{count(tables.TAILWIND_PROGRESS, 'day')} of progress."
        if result == tables.HOSTILE:
            unprepared = "Surprised."
        else:
            unprepared = sentence(", ".join(tables.cost_label(cost, result) for cost in event.costs))
        rows.append([result, name, prepared, unprepared])
    hint = "a card offers two costs; choose another if it suits the scene"
    return Page(
        "reference",
        [
            Heading("Caravan travel", "Reference", "Reference"),
            Section("Events", hint, [grid(columns, rows, "rules")]),
            *(threat_tables(overview, rolled) if overview else ()),
            two_columns("Rules", "the game’s", _rules()),
            rulings(_rulings(overview)),
        ],
    )


def low_touch_rules(overview: Overview[Route]) -> Section:
    """The few rules that one roll can call for, and that its card leaves out, in place of the whole page."""
    lines = {"Low-Touch": _rulings(overview)[11], "Road Kits": _rules()["Road Kits."]}
    return Section("Rules", "", [Line(label, [text], "wide") for label, text in lines.items()])


def _rules() -> dict[str, str]:
    lowest, highest = tables.TAILWIND, tables.CRISIS
    columns = listing(f"{signed(column)} in {letter.upper()}" for column, letter in tables.LETTERS.items())
    paces = listing(f"{tables.RATIONS_A_MOUTH[pace.column]} at {pace.label}" for pace in tables.CHECKS["pace"])
    cells = "; ".join(
        f"{check.title()}: {', '.join(cell.label.split(' /')[0] for cell in row)}"
        for check, row in tables.CHECKS.items()
    )
    return {
        "The roll.": f"Add the Standing Modifier to the d{len(tables.EVENTS)} and hold it between {lowest} and"
        f" {highest}. A natural {lowest} or {highest} takes no modifier. Each check is {columns}, and only C is"
        " unprepared.",
        "A, B and C.": f"{cells}.",
        "Food.": f"The rations that a mouth eats in a day are {paces}. At Slow pace they forage, and count as fed.",
        "Camp.": "If it is safe enough. The fed recover HP, and those who drink recover Motivation. Hunger does no"
        " damage. An Active watcher may forfeit this, unless a hired driver stands the watch.",
        "Surprise.": "With no Watch they start in the Slow phase, with disadvantage on initiative. Otherwise they may"
        " hide, run, talk, scout, ambush or attack.",
        "Fleeing.": "Once a trip, Transport lets them flee a Hostile Encounter, never a Crisis."
        " There is no fight, they eat, they may Camp, and the day makes no progress.",
        "Road Kits.": f"One cancels one cost of {labels.kit_events()}, or gives advantage on one fitting travel check.",
        "The preview.": "With Knowledge A, once a trip, read them the next rolled day’s framing ahead of time.",
    }


def _rulings(overview: Overview[Route] | None) -> dict[int, str]:
    house = overview.route.house_rules if overview else HouseRules.model_construct()
    flees = "does not flee" if house.flee == "never" else "flees at the first chance"
    kits = (
        "each leg’s Outfitting calls for"
        if house.trip == "leg"
        else "the Outfitting at departure calls for over the whole journey"
    )
    texts = {
        1: f"{UNPREPARED[house.unprepared]} Lost or spoiled food is {count(tables.RATIONS_LOST, 'ration')} a mouth."
        " Short of that they pay what they have, and with no food the next cost."
        " Only a delay (for a Discovery, time lost) costs a day.",
        2: "The prepared pay nothing for an Obstacle or a Terrain Hazard,"
        f" and spend a kit on {labels.kit_events()}. If they keep it,"
        " they take an option (the plan pays the first cost that is not a delay);"
        " with none left, they pay as if unprepared.",
        3: "A Tailwind or Crisis reached by the modifier counts in full. A Crisis makes normal progress.",
        4: "A Special is played on the first morning when few enough days remain, and uses no die.",
        5: "No Special is skipped: the days to go never drop below the number unplayed.",
        6: f"Transport A or B may flee. That and the preview are each once a {house.trip}. The plan {flees}.",
        7: "Supplies carry over between legs; surplus progress does not.",
        8: f"Undeclared kits are what {kits}, all carried from the start.",
        9: "Everyone eats on every day, the last too. A day is hungry if its meal was short. Rent runs on days taken.",
        10: f"Each traveler drinks {house.alcohol_per_camp} alcohol a Camp. The last day has no Camp.",
        11: "A Low-Touch leg takes its Route Travel Days: one more on a delay, and"
        f" {tables.TAILWIND_PROGRESS - tables.PROGRESS} fewer on Tailwind. Specials replace its roll.",
        12: "The checklist holds unless a leg has its own. A check changed on the road holds from that day’s meal to"
        " the leg’s end. Transport by Paca ends with the last Paca. Pace never changes the route’s length.",
        13: "A leg may add a modifier of its own.",
    }
    if overview is None:
        return texts
    legs = legs_in(overview).values()
    specials = any(leg.specials for leg in legs)
    applies = {
        4: specials,
        5: specials,
        7: len(legs) > 1,
        8: overview.route.supplies.road_kits is None,
        11: any(leg.low_touch for leg in legs),
        13: any(leg.modifier for leg in legs),
    }
    return {number: text for number, text in texts.items() if applies.get(number, True)}
