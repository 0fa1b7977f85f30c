"""The caravan Route Card, Departure Checklist and Supply Declaration."""

from collections.abc import Sequence

from prep.core.english import count, number, signed
from prep.core.played import Checkpoint, PlayedTurn
from prep.games.caravan import tables
from prep.games.caravan.checklist import cell
from prep.games.caravan.ledger import CaravanLedger, company_of
from prep.games.caravan.pages import labels
from prep.games.caravan.route import Leg, Party, Route, is_low_touch, legs_in
from prep.games.caravan.tables import A, B, C
from prep.games.caravan.terms import kits_declared, kits_if_ticked, rent, terms
from prep.layout.parts import (
    Block,
    Cell,
    Column,
    Content,
    Input,
    Para,
    Rich,
    Row,
    Section,
    Span,
    Tile,
    aside,
    bold,
    boxes,
    grid,
    row_with_description,
)
from prep.layout.party import declaration, in_rows, stock_tiles
from prep.layout.route_card import PlayersPage, RouteCard
from prep.route.model import Overview, Site
from prep.route.sheets import PURSE, TICK, field_name, own_row

TITLE = "Route Card and Departure Checklist"
LEDGER = [
    Column("Day", 11, "n"),
    *(Column(label, 17, "n write") for label in ("To go", "Rations", "Alcohol", "Kits")),
    Column("What happened", 0, "write"),
]
MOST_LATER_LEGS = 11

_CARD = {"distance": tables.DISTANCE, "terrain": tables.TERRAIN, "threat": tables.THREAT}


def players_page(overview: Overview[Route], turns: Sequence[PlayedTurn]) -> PlayersPage[Route]:
    today = turns[-1].after if turns else None
    card = _route_card(overview.route.sites[today.part] if today else None)
    names = labels.names_line(company_of(today.party) if today else overview.route.party, "With you")
    blocks = _under_way(overview, today) if today else _departure(overview)
    return PlayersPage(TITLE, card, [*names, *blocks], is_low_touch(overview))


def blank_page() -> tuple[str, list[Block]]:
    return TITLE, [_blank_route_card(), *_departure(None)]


def ledger_days(route: Route) -> int:
    return sum(leg.days for leg in route.legs) * 3 // 2


def _route_card(reached: Site | None) -> RouteCard[Route]:
    columns = [Column("Leg"), *(Column(row, 26) for row in _CARD), Column("Travel Days", 25, "n figure")]

    def rows(route: Route, index: int) -> list[Row]:
        leg = route.legs[index]
        is_ahead = reached is None or route.sites[index] > reached
        picks = {row: getattr(leg, row) for row in _CARD}
        cells: list[Content] = [[f"{pick.title()} ", bold(_days(row, pick))] for row, pick in picks.items()]
        name: Content = [bold(route.part_full_name(index)), *_asides(leg, is_ahead)]
        return row_with_description(columns, [name, *cells, leg.days], leg.description)

    return RouteCard("Route Card", columns, rows, _length_in_words, _leg_in_brief)


def _asides(leg: Leg, is_ahead: bool = True) -> list[Span]:
    stocked = is_ahead and labels.resupply(leg) and f"Resupply first: {labels.resupply(leg)}"
    own_length = "Its days are given, and not added up" if leg.travel_days else ""
    return [aside(text) for text in (labels.flavor(leg), stocked, own_length) if text]


def _length_in_words(route: Route, parts: Sequence[int]) -> str:
    return count(sum(route.legs[part].days for part in parts), "Travel Day")


def _leg_in_brief(route: Route, part: int) -> Rich:
    leg = route.legs[part]
    card = f"{leg.distance.title()} distance, {leg.terrain}, {leg.threat} threat: {count(leg.days, 'day')}"
    return [card, *_asides(leg)]


def _days(row: str, pick: str) -> str:
    return str(_CARD[row][pick]) if row == "distance" else signed(_CARD[row][pick])


def _blank_route_card() -> Section:
    rows: list[list[Content]] = [
        [[bold(row.title())], *(boxes([(f"{pick.title()} {_days(row, pick)}", False)]) for pick in options)]
        for row, options in _CARD.items()
    ]
    rows.append([[bold("Special")], *(boxes([(label, False)]) for label in ("None", "One", "Two or more"))])
    table = grid([Column("", 21), *(Column(letter) for letter in "ABC")], rows)
    total = Para(
        [Span("Route Travel Days", "label"), Input("route-days", "Route Travel Days", style="total")], "totals"
    )
    return Section("Route Card", "add the first three rows; a route is at least 1 day", [table, total])


def _departure(overview: Overview[Route] | None) -> list[Block]:
    plan = overview.route.ticks(overview.route.legs[0]) if overview else {}
    rows: list[list[Content]] = []
    for check, cells in tables.CHECKS.items():
        row: list[Content] = [[bold(check.title())]]
        for option in cells:
            tick = Input(
                field_name(TICK, check, tables.LETTERS[option.column]), f"{check.title()}: {option.label}", "tick"
            )
            style = "plan" if check in plan and cell(plan, check) == option else ""
            row.append(Cell([tick, bold(option.label), aside(check_hint(overview, check, option.column))], style))
        rows.append(row)
    table = grid([Column("", 21), *(Column(_heading(column)) for column in tables.LETTERS)], rows, "choices")
    total = Input(field_name("modifier", 1), "Standing Modifier", style="total")
    hint = "tick one in each row; lower is better" + ("; the plan is marked" if plan else "")
    checklist = Section(
        "Departure Checklist", hint, [table, Para([Span("Standing Modifier", "label"), total], "totals")], "whole"
    )
    later = _later_legs(overview) if overview else []
    return [checklist, *later, declaration(supply_lines(overview))]


def _under_way(overview: Overview[Route], today: Checkpoint) -> list[Block]:
    """The party, its checklist and its supplies as they now are. Only the legs ahead are left to tick."""
    route, party = overview.route, company_of(today.party)
    ledger = CaravanLedger(route)
    if not (morning := ledger.morning_after(today)):
        return [_supplies_left(today, [])]
    now = ledger.state(morning)
    settled = terms(route, route.legs[now.leg], dict(now.changed_checks), party)
    rows: list[list[Content]] = [
        [[bold(check.title())], labels.ticked(settled.ticks, check), signed(column)]
        for check, column in settled.columns.items()
    ]
    columns = [Column("", 21), Column("Ticked"), Column("Adds", 14, "n")]
    hint = f"as it stands for day {today.day + 1}; the Standing Modifier is {signed(settled.modifier)}"
    checklist = Section("Checklist", hint, [grid(columns, rows)], "whole")
    supplies = _supplies_left(today, [Tile("Rations a day", str(settled.meal))])
    return [checklist, *_later_legs(overview, route.sites[today.part], party), supplies]


def _supplies_left(today: Checkpoint, needs: Sequence[Tile]) -> Section:
    party = today.party
    rent = [Tile("Rent a day", number(party.rent))] if party.rent else []
    tiles = [Tile("Mouths", str(party.mouths)), *needs, *stock_tiles(party, tables.CARRIED), *rent]
    hint = f"what is left after day {today.day}, for {labels.company(company_of(party))}"
    return Section("Supplies", hint, in_rows(tiles), "whole")


def _later_legs(overview: Overview[Route], reached: Site | None = None, party: Party | None = None) -> list[Block]:
    """A row of boxes for each leg ahead but the first, with the plan's letters marked."""
    rows: list[list[Content]] = []
    later = [each for each in overview.parts if each.part and not (reached and each.site <= reached)]
    for route, part in later[:MOST_LATER_LEGS]:
        site, plan = route.sites[part], terms(route, route.legs[part], party=party).ticks
        row: list[Content] = [str(site)]
        for check, cells in tables.CHECKS.items():
            ticks: list[str | Span | Input] = []
            for option in cells:
                letter = tables.LETTERS[option.column]
                tick = Input(
                    field_name(TICK, own_row(route, part, check), letter),
                    f"Leg {site}, {check}: {option.label}",
                    "tick",
                )
                is_planned = check in plan and cell(plan, check) == option
                ticks += [tick, Span(letter.upper(), "plan") if is_planned else letter.upper()]
            row.append(ticks)
        rows.append([*row, [Input(own_row(route, part, "modifier"), f"Standing Modifier, leg {site}")]])
    checks = (Column(check.title(), 0, "n write") for check in tables.CHECKS)
    table = grid([Column("Leg", 11, "n"), *checks, Column("Modifier", 19, "n write")], rows, "form later")
    hint = "tick only what changes for a leg"
    if len(later) > MOST_LATER_LEGS:
        hint += "; for the others, tell the GM"
    return [Section("Later legs", hint, [table], "whole")] if later else []


def _heading(column: int) -> str:
    return f"{tables.LETTERS[column].upper()} · {signed(column)} · {'unprepared' if column == C else 'prepared'}"


def check_hint(overview: Overview[Route] | None, check: str, column: int) -> str:
    route = overview.route if overview else None
    if check == "pace":
        rate = tables.RATIONS_A_MOUTH[column]
        in_all = f", so {rate * route.party.mouths} a day" if route else " a day"
        return f"{count(rate, 'ration')} a mouth{in_all}." if rate else "Live off the land; counts as fed."
    if check == "outfitting" and column != C:
        if route and route.supplies.road_kits is not None:
            return (
                f"Weather and wear cost a Road Kit. You have {route.supplies.road_kits or 'none'}, unless you buy more."
            )
        if overview:
            kits = [kits_if_ticked(itinerary, column) for itinerary in overview.itineraries]
            if min(kits) < max(kits):
                return f"{min(kits)} to {count(max(kits), 'Road Kit')}, by the way that you take."
            return f"{count(kits[0], 'Road Kit')} for the trip."
        if column == A:
            return f"A Road Kit for every {tables.DAYS_FOR_EACH_KIT} days, rounded up."
        return f"{count(tables.BASIC_KITS, 'Road Kit')}."
    return {
        ("watch", A): "Never surprised. With no driver, the watcher may miss Camp.",
        ("watch", B): "No edge and no penalty.",
        ("watch", C): "Any attack surprises you.",
        ("outfitting", C): "Weather and wear cost you.",
        ("knowledge", A): "Once, hear a day in advance.",
        ("knowledge", B): "You can read what you find.",
        ("knowledge", C): "You may miss what is there.",
        ("transport", A): "Ride, and flee one attack. Carts need Road or Trail.",
        ("transport", B): "Walk, and flee one attack.",
        ("transport", C): "Bad ground costs you.",
    }[check, column]


def supply_lines(overview: Overview[Route] | None) -> list[tuple[str, str, str, Sequence[tuple[str, str]]]]:
    """The game's seven lines."""
    given: dict[str, object] = {}
    route = overview.route if overview else None
    if overview and route:
        cargo = route.supplies.cargo
        given = route.supplies.given() | {"cargo_used": cargo.used}
        if cargo.capacity is not None:
            given["cargo_left"] = number(cargo.capacity - (cargo.used or 0))
        is_settled = all("outfitting" in route.ticks(leg) for leg in legs_in(overview).values())
        if is_settled and len(set(map(kits_declared, overview.itineraries))) == 1:
            given["road_kits"] = kits_declared(route)
        given["rent"] = number(rent(route)) if route.supplies.rentals else None
    *single, ammunition, magcells = ((line.key, line.label) for line in tables.CARRIED)
    rentals = route.supplies.rentals if route else ()
    lines = [
        *((label, "", [(key, label)]) for key, label in single),
        ("Ammunition and Magcells", "", [ammunition, magcells]),
        ("Cargo used and left", "", [("cargo_used", "Cargo used"), ("cargo_left", "Cargo left")]),
        ("Rent a day", "; ".join(f"{r.name} {number(r.per_day)}" for r in rentals), [("rent", "Rent a day")]),
    ]
    if route and route.supplies.purse is not None:
        given["purse"] = number(route.supplies.purse)
        lines.append((PURSE.label, "", [(PURSE.key, PURSE.label)]))

    def planned(blanks: Sequence[tuple[str, str]]) -> str:
        values = [given.get(key) for key, _ in blanks]
        return "" if set(values) == {None} else " and ".join("–" if value is None else str(value) for value in values)

    return [(label, hint, planned(blanks), blanks) for label, hint, blanks in lines]
