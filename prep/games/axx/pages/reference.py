"""The AX&X reference page: every table, the rules that come up, and the rulings used."""

from collections.abc import Collection

from prep.core.english import sentence, signed, spoken
from prep.core.threat_table import Threat
from prep.games.axx import tables
from prep.games.axx.decisions import COUNT
from prep.games.axx.ground import grounds
from prep.games.axx.route import HouseRules, Route
from prep.layout.parts import Block, Column, Content, Heading, Page, Pair, Section, bold, grid
from prep.layout.reference import rulings, two_columns
from prep.layout.threats import threat_tables

_MISHAPS = {
    "lost": "one more day; overland, the INT Check too",
    "weather_turns": "Weakened, or shelter for a day; at sea or aloft, a storm",
    "breakdown": "a mount falters, or the engine fails; anything else is mended with a Check, or speed suffers",
    "not_alone": "your Threat table",
    "the_ground_turns": "a Check gets across, or a day going round",
    "spoiled_stores": "a day’s rations, or the water",
    "hard_going": "a traveler Weakened until a safe rest, or a hireling’s morale test",
    "a_find": "help, a rumor or a side delve",
}
_FALTERS = {
    "thrown_shoe": "walking speed, until a smith or an hour’s Class Check shoes it",
    "pulled_up_lame": "half distance for 1d3 days, or it becomes a pack animal",
    "spooked": "1d4 slots of gear are lost, unless a DEX Check catches it",
    "winded": "no Forced March or gallop until it is fed well and rested for a day",
    "colic_or_fever": "a WIS Check or a Remedy cures it; uncured, it costs a day and could die",
    "foundered": "it goes no farther: share out its load and walk",
}
_RULES = {
    "Travel Check.": "The guide needs 12 on d20 + STR overland, WIS at sea or DEX aloft. Aid is +2. Failure makes the"
    " miles all the same, loses a day and rolls a Mishap.",
    "Second Check.": "INT overland when Lost, CHA at sea in a storm, INT aloft for the engine,"
    " and each when the Count fills. Failing it costs a day; or at sea the crew balks, and aloft they land.",
    "The Count.": "A Mishap, a detour and a night in the open each fill a mark. When it is full, the thing happens.",
    "Pace.": "Forced March is × 1.5, with a Body save (12+) or Weakened; a mount saves for its rider, and falters if it"
    " fails. Cautious is × 0.5, and +2.",
    "Sea and air.": "Sail makes 72 miles in a fair wind, 36 in a crosswind and 0 with none; oars 36; an airship 120."
    " A storm is a Travel Check at −4. Failing it means damage at sea or lost height aloft, and Dodge saves.",
    "Each day.": "A ration a traveler; without it, Weakened and no healing until resupplied. In the wild, a 1 on a d6"
    " is an encounter. A mount that can’t graze eats a slot of feed.",
    "Arriving.": "Fatigue and wounds carry on. A safe arrival allows a rest (a Day or a Haven), and a hot one doesn’t.",
}


def page(route: Route | None, rolled: Collection[Threat] = ()) -> Page:
    def table(die: str, titles: dict[str, str], texts: dict[str, str]) -> Block:
        rows: list[list[Content]] = [
            [face, [bold(title), f": {texts[key]}."]] for face, (key, title) in enumerate(titles.items(), 1)
        ]
        return grid([Column(die, 8, "n"), Column("Effect")], rows, "rules")

    mishaps = Section("Mishaps", "", [table("d8", tables.MISHAPS, _MISHAPS)])
    beast = Section("The Beast Falters", "", [table("d6", tables.FALTERS, _FALTERS)])
    blocks: list[Block] = [Heading("AX&X travel", "Reference", "Reference"), Pair([mishaps], [beast])]
    if route:
        blocks += threat_tables(route, rolled)
    terrains = "; ".join(
        f"{spoken(name)} {terrain.miles}, {signed(terrain.check)}"
        for name, terrain in tables.TERRAINS.items()
        if "_or_" in name or name == "plain"
    )
    rules = _RULES | {"Miles on foot, and Check.": f"{sentence(terrains)}."}
    return Page(
        "reference",
        [
            *blocks,
            two_columns(
                "Rules",
                "the game’s; on a card, “needs 8+” and “die 8+” mean the bare d20, with every bonus counted",
                rules,
            ),
            rulings(_rulings(route)),
        ],
    )


def _rulings(route: Route | None) -> dict[int, str]:
    house = route.house_rules if route else HouseRules.model_construct()
    weather = "shelters" if house.weather == "shelter" else "presses on"
    texts = {
        1: "A natural 1 fails a Travel Check; a 20 is ordinary.",
        2: "A stage’s last leg is a whole leg; surplus miles are lost.",
        3: "Lost days stack. Each eats and rolls for an encounter, and has no Check.",
        4: "Other Checks need 12 on d20 + the ability alone. Mending and crossing use the road’s first.",
        5: f"{COUNT[house.count]} Going round fills one, and so does a leg’s own night in the open, but for the last.",
        6: "Overland, all but road and trail is the wild, with nights in the open.",
        7: "A full Count fires once, at that leg’s end, and the journey goes on.",
        8: "A mount doubles the miles unless you gave a factor. The slowest sets the pace.",
        9: "Wind is a d6: 1 none, 2–3 cross, 4–6 fair. A calm leg costs its day, with no Check or mark.",
        10: "Forced March works overland and under oars. Its Weakened lasts through the next leg.",
        11: "A listed storm is the leg’s own Check at −4, and is never calm."
        " Weather Turns adds such a Check, with no Mishap.",
        12: f"The plan {weather} in bad weather overland, and tries every Check.",
        13: "A Breakdown falls on a mount first. If mending fails, the stage’s next leg makes half distance.",
        14: "A thrown shoe or being winded lasts for the stage, and lameness ends with it. A sick mount lives.",
        15: "Giving up a carrier, once a journey, cancels a Mishap’s effect and leaves its mark and lost day.",
        16: "Spoiled Stores is a ration a traveler. A waved leg has no dice or mark.",
        17: "Threats come from your own table.",
        18: "Weakened changes no roll here.",
        19: "Mounts graze overland, but not in mountains or desert. Lack of feed changes no distance.",
        20: "A galley rows whatever the wind, and sails only on a fair one that you set.",
        21: "A waved leg under sail has a crosswind unless you set the wind.",
        22: "If a vessel is given up, the stage goes on at the same speed by other means.",
        23: "The plan arrives hot if the Count filled, or a Threat was met on the last leg.",
    }
    if route is None:
        return texts
    stages = grounds(route)
    kinds = {carrier.kind for ground in stages for carrier in ground.carriers}
    off_land = any(not ground.overland for ground in stages)
    applies = {
        5: route.count,
        6: any(ground.overland for ground in stages),
        7: route.count,
        8: kinds & set(tables.ROADS["overland"].kinds),
        9: "ship" in kinds,
        11: off_land,
        14: "mount" in kinds,
        15: kinds,
        19: kinds & set(tables.BEASTS),
        20: "galley" in kinds,
        21: any(ground.under_sail and ground.stage.safe for ground in stages),
        22: off_land,
    }
    return {number: text for number, text in texts.items() if applies.get(number, True)}
