"""The caravan run sheet."""

from prep.core.english import count, signed
from prep.games.caravan import tables
from prep.games.caravan.pages import labels
from prep.games.caravan.route import Route
from prep.games.caravan.terms import kits_declared, terms
from prep.games.caravan.words import CaravanPacket
from prep.layout import run_sheet
from prep.layout.parts import Column, Content, Page, Pair, Para, Section, Tile, Tiles, bold, box, grid

MOST_BOXES = 24

_DAY = (
    "Eat.",
    "Play the Special if it is due, or take the next card.",
    "Read the opening and their row.",
    "Mark progress.",
    "Camp, if safe.",
)


def page(packet: CaravanPacket) -> Page:
    route = packet.route
    days = [leg.days for leg in route.legs]
    in_legs = " + ".join(map(str, days)) + ", in " if 1 < len(days) <= 4 else "in "
    tiles = [
        Tile("Route", count(sum(days), "day"), in_legs + count(len(days), "leg")),
        Tile("Mouths", str(route.party.mouths), labels.company(route.party)),
        run_sheet.food_tile(packet),
        run_sheet.event_tile(packet, "crisis", "A Crisis"),
    ]
    titles = [
        f"{route.part_title(index)} · {count(leg.days, 'day')} · modifier {signed(terms(route, leg).modifier)}"
        + (f" · {labels.resupply(leg)}" if labels.resupply(leg) else "")
        for index, leg in enumerate(route.legs)
    ]
    beside, above = run_sheet.before_you_start(packet)
    return Page(
        "run_sheet",
        [
            *run_sheet.heading(packet),
            Tiles(tiles),
            *above,
            _route_card(route),
            run_sheet.planned_run(packet, titles, lambda days: days[0].outcome, ("To go", "Rations")),
            Pair([run_sheet.forecast(packet)], [_spend_once(packet), *beside]),
            run_sheet.order_of_play("Each day", _DAY),
            run_sheet.planned_arrival(packet),
        ],
    )


def _route_card(route: Route) -> Section:
    columns = [Column("Leg", 10, "n"), Column("Distance", 18), Column("Terrain", 19), Column("Threat", 17)]
    columns += [Column("Special", 17), Column("Checklist")]
    rows: list[list[Content]] = []
    for nth, leg in enumerate(route.legs, 1):
        ticks = route.ticks(leg)
        checks = [f"{check.title()}: {_tick(ticks, check)}".replace(" ", "\xa0") for check in tables.CHECKS]
        checks += [f"the leg’s own {signed(leg.modifier)}"] if leg.modifier else []
        special = {0: "None", 1: "One"}.get(len(leg.specials), str(len(leg.specials)))
        rows.append([nth, leg.distance.title(), leg.terrain.title(), leg.threat.title(), special, ", ".join(checks)])
    return Section("Route Card", "", [grid(columns, rows, "brief")])


def _tick(ticks: dict[str, str], check: str) -> str:
    if check not in ticks:
        return "open (B)"
    label = labels.ticked(ticks, check)
    return (
        ticks[check].upper() if "/" in label else label.removesuffix(" only").replace("No Reliable Information", "None")
    )


def _spend_once(packet: CaravanPacket) -> Section:
    route = packet.route
    times = min(len(route.legs), MOST_BOXES) if route.house_rules.trip == "leg" else 1
    kits = kits_declared(route) + sum(leg.resupply.road_kits or 0 for leg in route.legs)
    now = packet.so_far.next_turn.before if packet.so_far else None
    if now:
        kits = now.kits + sum(leg.resupply.road_kits or 0 for leg in route.legs[now.leg + 1 :])

    def once(is_spent: bool) -> str:
        return f"{box(is_spent)} " + "☐ " * (times - 1)

    paras = [
        Para(
            [once(bool(now and now.previewed)), bold("The preview"), " with Knowledge A, hear the next rolled day"],
            "spend",
        ),
        Para([once(bool(now and now.fled)), bold("Flee"), " a Hostile Encounter, with Transport A or B"], "spend"),
    ]
    if kits:
        use = f" each cancels one cost of {labels.kit_events()}"
        paras.append(Para(["☐ " * min(kits, MOST_BOXES), bold(count(kits, "Road Kit")), use], "spend"))
    else:
        paras.append(Para(["No Road Kits are left." if now else "No Road Kits are planned."], "spend"))
    return Section("Spend once", "a box for each leg" if times > 1 else "", paras)
