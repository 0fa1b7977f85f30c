"""The AX&X reference page: every table, the rules that come up, and the rulings used."""

from collections.abc import Collection
from typing import TypeVar

from prep.core.dice import Table
from prep.core.english import number, sentence, signed, spoken
from prep.games.axx import tables
from prep.games.axx.decisions import COUNT
from prep.games.axx.ground import crossings_in
from prep.games.axx.pages import labels
from prep.games.axx.route import HouseRules, Route
from prep.layout.parts import Block, Column, Content, Heading, Page, Pair, Section, bold, grid, word_count
from prep.layout.reference import rulings, two_columns
from prep.layout.threats import threat_tables
from prep.route.model import Overview
from prep.route.threat_table import Threat

T = TypeVar("T")

MOST_WORDS = 720
"""On one page, leaving room for those in its margins. More can't be read at a glance."""

_MISHAPS = {
    "lost": "one more day; overland, the INT Check too",
    "weather_turns": "Weakened, or shelter for a day; at sea or aloft, a storm",
    "breakdown": "a mount falters, or the engine fails; anything else is mended with a Check, or speed suffers",
    "not_alone": "your Threat table",
    "the_ground_turns": "a Check gets across, or a day going round",
    "spoiled_stores": "a day’s rations, whether it is food or water that spoils",
    "hard_going": "a traveler Weakened until a safe rest, or a hireling’s morale test",
    "a_find": "help, a rumor or a side delve",
}


def _falters() -> dict[str, str]:
    return {
        "thrown_shoe": "walking speed, until a smith or an hour’s Class Check shoes it",
        "pulled_up_lame": f"{labels.slowed()} for 1d{len(tables.LAME.faces)} days, or it becomes a pack animal",
        "spooked": f"1d{tables.GEAR_DIE} slots of gear are lost, unless a DEX Check catches it",
        "winded": "no Forced March or gallop until it is fed well and rested for a day",
        "colic_or_fever": "a WIS Check or a Remedy cures it; uncured, it costs a day and could die",
        "foundered": "it goes no farther: share out its load and walk",
    }


def _faces(table: Table[T], reading: T) -> str:
    faces = [face for face, each in enumerate(table.faces, 1) if each == reading]
    return "–".join(map(str, dict.fromkeys((faces[0], faces[-1]))))


def _rules() -> dict[str, str]:
    first = {road: tables.ROADS[road].ability.upper() for road in tables.ROADS}
    second = {road: tables.ROADS[road].second.upper() for road in tables.ROADS}
    forced, cautious, sail = tables.PACES["forced_march"], tables.PACES["cautious"], tables.SAIL
    terrains = "; ".join(
        f"{spoken(name)} {terrain.miles}, {signed(terrain.check)}"
        for name, terrain in tables.TERRAINS.items()
        if "_or_" in name or name == "plain"
    )
    return {
        "Travel Check.": f"The guide needs {tables.TARGET} on d20 + {first['overland']} overland, {first['sea']} at sea"
        f" or {first['air']} aloft. Aid is {signed(tables.AID)}. Failure makes the miles all the same, loses a day"
        " and rolls a Mishap. A natural 1 also marks the Count.",
        "Second Check.": f"{second['overland']} overland when Lost, {second['sea']} at sea in a storm, {second['air']}"
        " aloft for the engine, and each when the Count fills. Failing it costs a day; or at sea the crew balks, and"
        " aloft they land.",
        "The Count.": "A Mishap, a detour and a night in the open each fill a mark. When it is full, it happens.",
        "Pace.": f"Forced March is × {number(forced.factor)}, with a Body save ({tables.TARGET}+) or Weakened; a mount"
        f" saves for its rider, and falters if it fails. Cautious is × {number(cautious.factor)}, and"
        f" {signed(cautious.check)}.",
        "Sea and air.": f"Sail makes {sail['fair']} miles in a fair wind, {sail['cross']} in a crosswind and"
        f" {sail['none']} with none; oars {tables.OARS}; an airship {tables.AIR}. A storm is a Travel Check at"
        f" {signed(tables.STORM)}. Failing it means damage at sea or lost height aloft, and Dodge saves.",
        "Each day.": "A ration a traveler; without it, Weakened and no healing until resupplied. In the wild, a"
        f" {_faces(tables.ENCOUNTER, True)} on a d{len(tables.ENCOUNTER.faces)} is an encounter. A mount that can’t"
        " graze eats a slot of feed.",
        "Arriving.": "Fatigue and wounds carry on. Only a safe arrival allows a rest (a Day or a Haven).",
        "Miles on foot, and Check.": f"{sentence(terrains)}.",
    }


def page(overview: Overview[Route] | None, rolled: Collection[Threat] = ()) -> Page:
    def table(titles: dict[str, str], texts: dict[str, str]) -> Block:
        rows: list[list[Content]] = [
            [face, [bold(title), f": {texts[key]}."]] for face, (key, title) in enumerate(titles.items(), 1)
        ]
        return grid([Column(f"d{len(titles)}", 8, "n"), Column("Effect")], rows, "rules")

    mishaps = Section("Mishaps", "", [table(tables.MISHAPS, _MISHAPS)])
    beast = Section("The Beast Falters", "", [table(tables.FALTERS, _falters())])
    rules, used = _rules(), _rulings(overview)
    grounds = [each for crossing in crossings_in(overview).values() for each in crossing.grounds] if overview else []
    if overview and all(ground.overland for ground in grounds):
        del rules["Sea and air."]
    has_mounts = overview is None or any(ground.mounts for ground in grounds)
    hint = "the game’s; on a card, “needing 8+” means the bare d20, with every bonus counted"
    blocks: list[Block] = [
        Heading("AX&X travel", "Reference", "Reference"),
        Pair([mishaps], [beast]) if has_mounts else mishaps,
        *(threat_tables(overview, rolled) if overview else []),
        two_columns("Rules", hint, rules),
    ]
    ours = rulings(used)
    is_crowded = overview is not None and word_count([*blocks, ours]) > MOST_WORDS
    return Page("reference", [*blocks, Section("", "", [ours], "overleaf") if is_crowded else ours], style="apart")


def _rulings(overview: Overview[Route] | None) -> dict[int, str]:
    house = overview.route.house_rules if overview else HouseRules.model_construct()
    weather = "shelters" if house.weather == "shelter" else "presses on"
    winds = ", ".join(f"{_faces(tables.WIND, wind)} {wind}" for wind, _ in tables.WIND.odds)
    texts = {
        1: "A natural 1 fails a Travel Check; a 20 is ordinary.",
        2: "A Check covers a day, and is that of the ground where it begins. The rest of the day goes on over the next"
        " ground, with no rounding. Spare miles are lost at a halt, a resupply, or a change of road, guide or"
        " carriers.",
        3: "Lost days stack. Each eats and rolls for an encounter, and has no Check.",
        4: f"Other Checks need {tables.TARGET} on d20 + the ability alone. Mending and crossing use the road’s first.",
        5: f"{COUNT[house.count]} Going round fills one, and so does any other night in the open, but for the last"
        " leg’s own.",
        6: "Overland, all but road and trail is the wild. A day that ends there, or in open boats, has its night in the"
        " open, unless it ends at a named place. Days of rest have their marks and encounter dice like any others.",
        7: "A full Count fires once, at the end of that leg or day of rest, and the journey goes on.",
        8: f"A mount makes × {number(tables.FACTORS['mount'])} unless you gave a factor. The slowest sets the pace. A"
        " Beast result falls on one beast, and they ride only while their sound mounts can carry everyone.",
        9: f"Wind is a d{len(tables.WIND.faces)}: {winds}. A calm leg costs its day, with no Check or mark.",
        10: "Forced March works overland and under oars. Its Weakened lasts through the next leg."
        " The plan makes one save for all.",
        11: f"A listed storm is the leg’s own Check at {signed(tables.STORM)}, and is never calm."
        " Weather Turns adds such a Check, with no Mishap.",
        12: f"The plan {weather} in bad weather overland, and tries every Check.",
        13: f"A Breakdown falls on a mount first. If mending fails, the stage’s next leg makes {labels.slowed()}.",
        14: "A thrown shoe lasts until it is mended or they halt; being winded, until a later leg loses a day or they"
        " halt. Lameness lasts its legs, whatever the stage. A sick mount lives.",
        15: "Giving up a carrier, once a journey, cancels a Mishap’s effect and leaves its mark and lost day.",
        16: "Spoiled Stores is a ration a traveler. A waved leg has no dice or mark.",
        17: "Threats come from your own table or, if you gave none, from a short list of ours.",
        18: "Weakened changes no roll here.",
        19: "Mounts graze overland, but not in mountains or desert. Lack of feed changes no distance.",
        20: "A galley rows whatever the wind, and sails only on a fair one that you set.",
        21: "A waved leg under sail has a crosswind unless you set the wind.",
        22: f"A vessel given up is gone. At sea they row its open boats, {tables.BOATS} miles a leg; from the air they"
        " go on overland.",
        23: "The plan arrives hot if the Count filled, or a Threat was met on the last leg."
        " Players are told only what you log.",
        24: "When and where an encounter is, what it is doing and its mood are prompts of ours, and change no roll.",
    }
    if overview is None:
        return texts
    route = overview.route
    stages = [ground for crossing in crossings_in(overview).values() for ground in crossing.grounds]
    kinds = {carrier.kind for ground in stages for carrier in ground.carriers}
    off_land = any(not ground.overland for ground in stages)
    applies = {
        5: route.count,
        6: route.count or any(ground.overland for ground in stages),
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
    return {ruling: text for ruling, text in texts.items() if applies.get(ruling, True)}
