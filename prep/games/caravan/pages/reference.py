"""The caravan reference page: the event table, the rules that come up, and the rulings used."""

from prep.core.english import sentence
from prep.games.caravan import tables
from prep.games.caravan.decisions import UNPREPARED
from prep.games.caravan.route import HouseRules, Route
from prep.layout.parts import Column, Content, Heading, Page, Section, aside, bold, grid
from prep.layout.reference import rulings, two_columns

_TELLING = {
    1: "It comes to nothing, and the way opens ahead. By dusk you have made two days’ ground.",
    2: "It comes to nothing. The miles go by, and the evening is yours.",
    3: "It turns you aside, to something that nobody has looked at in a long time.",
    4: "It brings you face to face with a stranger, who wants a word.",
    5: "It is the least of it: the way ahead is choked, and the load won’t pass as it is.",
    6: "It takes your eye off the ground, which starts to give.",
    7: "It is still on your mind when the sky closes in, with no shelter near.",
    8: "It means a rough hour for the baggage, and something in it gives way.",
    9: "It has held your eye long enough for something else to get close.",
    10: "It was the first sign of something far worse, which is here now.",
}
_PREPARED = {
    1: "Two days’ progress.",
    2: "A few words; no cost.",
    3: "a clue, landmark, salvage, warning, shortcut or faction sign.",
    4: "Or a Social Complication: roleplay or checks.",
    5: "crossed cleanly.",
    6: "absorbed, bypassed, or met with advantage.",
    7: "a kit takes the worst.",
    8: "a kit prevents, mends or lessens it.",
    9: "not surprised.",
    10: "A major scene. Prep can ease it, and never cancels it.",
}
_RULES = {
    "The roll.": "Add the Standing Modifier to the d10 and hold it between 1 and 10."
    " A natural 1 or 10 takes no modifier."
    " Each check is −1 in column A, 0 in B and +1 in C, and only C is unprepared.",
    "Food.": "Each mouth eats 2 rations a day at Fast pace, 1 at Medium and none at Slow, which counts as fed.",
    "Camp.": "If it is safe enough. The fed recover HP, and those who drink recover Motivation. Hunger does no damage."
    " An Active watcher may forfeit this, unless a hired driver stands the watch.",
    "Surprise.": "With no Watch they start in the Slow phase, with disadvantage on initiative. Otherwise they may hide,"
    " run, talk, scout, ambush or attack.",
    "Fleeing.": "Once a trip, Transport lets them flee a Hostile Encounter, never a Crisis."
    " There is no fight, they eat, they may Camp, and the day makes no progress.",
    "Road Kits.": "One cancels one cost of a 7 or an 8, or gives advantage on one fitting travel check.",
    "The preview.": "With Knowledge A, once a trip, read them the next rolled day’s framing ahead of time.",
}


def page(route: Route | None) -> Page:
    columns = [
        Column("Result", 14, "n figure"),
        Column("Event", 31),
        Column("What it costs", 77),
        Column("To tell it", 0, "told"),
    ]
    rows: list[list[Content]] = []
    for result, event in tables.EVENTS.items():
        effect = _PREPARED[result]
        if event.check:
            costs = ", ".join(tables.COSTS[cost] for cost in event.costs) or "surprised"
            effect = f"Prepared: {effect} Unprepared: {costs}."
        name = [bold(event.title), *[aside(sentence(event.check or ""))] * bool(event.check)]
        rows.append([result, name, effect, _TELLING[result]])
    hint = "if the modifier changes, keep a card’s opening and take the rest from here"
    return Page(
        "reference",
        [
            Heading("Caravan travel", "Reference", "Reference"),
            Section("Events", hint, [grid(columns, rows, "rules")]),
            two_columns("Rules", "the game’s", _RULES),
            rulings(_rulings(route)),
        ],
    )


def _rulings(route: Route | None) -> dict[int, str]:
    house = route.house_rules if route else HouseRules.model_construct()
    flees = "does not flee" if house.flee == "never" else "flees at the first chance"
    texts = {
        1: f"{UNPREPARED[house.unprepared]} Lost or spoiled food is one ration a mouth."
        " Only a delay (on a 3, time lost) costs a day.",
        2: "The prepared pay nothing for a 5 or 6, and spend a kit on a 7 or 8. If they keep it,"
        " they pay the first cost that is not a delay; with none left, they pay as if unprepared.",
        3: "A 1 or 10 reached by the modifier counts in full. A Crisis makes normal progress.",
        4: "A Special is played on the first morning when few enough days remain, and uses no die.",
        5: "No Special is skipped: the days to go never drop below the number unplayed.",
        6: f"Transport A or B may flee. That and the preview are each once a {house.trip}. The plan {flees}.",
        7: "Supplies carry over between legs; surplus progress does not.",
        8: "Undeclared kits are what each leg’s Outfitting calls for, all carried from the start.",
        9: "Everyone eats on every day, the last too. A day is hungry if its meal was short. Rent runs on days taken.",
        10: f"Each traveler drinks {house.alcohol_per_camp} alcohol a Camp. The last day has no Camp.",
        11: "A Low-Touch leg takes its Route Travel Days: one more on a delay, one fewer on Tailwind."
        " Specials replace its roll.",
        12: "A changed check holds from that day’s meal to the leg’s end. Pace never changes the route’s length.",
        13: "A leg may add a modifier of its own.",
    }
    if route is None:
        return texts
    specials = any(leg.specials for leg in route.legs)
    applies = {
        4: specials,
        5: specials,
        7: len(route.legs) > 1,
        8: route.supplies.road_kits is None,
        11: any(leg.low_touch for leg in route.legs),
        13: any(leg.modifier for leg in route.legs),
    }
    return {number: text for number, text in texts.items() if applies.get(number, True)}
