"""The caravan Route Card, Departure Checklist and Supply Declaration."""

from collections.abc import Sequence

from prep.core.english import count, number, signed
from prep.core.played import Checkpoint, PlayedTurn
from prep.core.public import as_shown
from prep.games.caravan import tables
from prep.games.caravan.checklist import cell
from prep.games.caravan.ledger import CaravanLedger, company_of
from prep.games.caravan.pages import labels
from prep.games.caravan.route import Leg, Party, Route
from prep.games.caravan.tables import A, B, C
from prep.games.caravan.terms import kits_declared, kits_if_ticked, rent, terms
from prep.games.ledger import morning_after
from prep.layout import ways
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
    described,
    grid,
)
from prep.layout.party import declaration, in_rows, stock_tiles
from prep.route.forks import Site
from prep.route.sheets import PURSE, TICK, field_name, own_row

LEDGER = [
    Column("Day", 11, "n"),
    *(Column(label, 17, "n write") for label in ("To go", "Rations", "Alcohol", "Kits")),
    Column("What happened", 0, "write"),
]
MOST_LATER_LEGS = 11

_CARD = {"distance": tables.DISTANCE, "terrain": tables.TERRAIN, "threat": tables.THREAT}


def route_card(route: Route | None, reached: Site | None = None) -> list[Block]:
    if route is None:
        return [_blank_route_card()]
    columns = [Column("Leg"), *(Column(row, 26) for row in _CARD), Column("Travel Days", 25, "n figure")]

    def rows_of(index: int) -> list[Row]:
        leg = route.legs[index]
        is_ahead = reached is None or route.sites[index] > reached
        picks = {row: getattr(leg, row) for row in _CARD}
        cells: list[Content] = [[f"{pick.title()} ", bold(_days(row, pick))] for row, pick in picks.items()]
        return described(
            columns, [[bold(route.part_and_way(index)), *_asides(leg, is_ahead)], *cells, leg.days], leg.description
        )

    card = Section("Route Card", "", [grid(columns, ways.rows_with_forks(route, columns, rows_of))])
    choices = ways.side_by_side(route, _length_of_way, _facts_of_way)
    return [card, *choices] if ways.has_settled_parts(route) else choices


def _asides(leg: Leg, is_ahead: bool = True) -> list[Span]:
    stocked = is_ahead and labels.resupply(leg) and f"Resupply first: {labels.resupply(leg)}"
    own_length = "Its days are given, and not added up" if leg.travel_days else ""
    return [aside(text) for text in (labels.flavor(leg), stocked, own_length) if text]


def _length_of_way(route: Route, parts: Sequence[int]) -> str:
    return count(sum(route.legs[part].days for part in parts), "Travel Day")


def _facts_of_way(route: Route, part: int) -> Rich:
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


def departure(route: Route | None) -> list[Block]:
    plan = route.ticks(route.legs[0]) if route else {}
    rows: list[list[Content]] = []
    for check, cells in tables.CHECKS.items():
        row: list[Content] = [[bold(check.title())]]
        for option in cells:
            tick = Input(
                field_name(TICK, check, tables.LETTERS[option.column]), f"{check.title()}: {option.label}", "tick"
            )
            style = "plan" if check in plan and cell(plan, check) == option else ""
            row.append(Cell([tick, bold(option.label), aside(check_hint(route, check, option.column))], style))
        rows.append(row)
    table = grid([Column("", 21), *(Column(_heading(column)) for column in tables.LETTERS)], rows, "choices")
    total = Input(field_name("modifier", 1), "Standing Modifier", style="total")
    hint = "tick one in each row; lower is better" + ("; the plan is marked" if plan else "")
    checklist = Section(
        "Departure Checklist", hint, [table, Para([Span("Standing Modifier", "label"), total], "totals")], "whole"
    )
    later = _later_legs(route) if route else []
    return [checklist, *later, declaration(supply_lines(route))]


def under_way(whole: Route, turns: Sequence[PlayedTurn]) -> list[Block]:
    """The party, its checklist and its supplies as they now are. Only the legs ahead are left to tick."""
    today = as_shown(turns[-1].after)
    reached, party, route = whole.sites[today.part], company_of(today.party), whole.public_so_far(today.part)
    ledger = CaravanLedger(route)
    if not (morning := morning_after(ledger, today)):
        return [*route_card(route, reached), _supplies_left(today, [])]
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
    return [*route_card(route, reached), checklist, *_later_legs(route, reached, party), supplies]


def _supplies_left(today: Checkpoint, needs: Sequence[Tile]) -> Section:
    party = today.party
    rent = [Tile("Rent a day", number(party.rent))] if party.rent else []
    tiles = [Tile("Mouths", str(party.mouths)), *needs, *stock_tiles(party, tables.CARRIED), *rent]
    hint = f"what is left after day {today.day}, for {labels.company(company_of(party))}"
    return Section("Supplies", hint, in_rows(tiles), "whole")


def _later_legs(route: Route, reached: Site | None = None, party: Party | None = None) -> list[Block]:
    """A row of ticks for each. The letter that the plan has for a leg is marked."""
    rows: list[list[Content]] = []
    later = [(site, leg) for site, leg in route.every_leg.items() if site.position or site.step]
    if reached:
        later = [(site, leg) for site, leg in later if not route.is_passed_up(site) and site > reached]
    for site, leg in later[:MOST_LATER_LEGS]:
        plan = terms(route, leg, party=party).ticks
        row: list[Content] = [str(site)]
        for check, cells in tables.CHECKS.items():
            ticks: list[str | Span | Input] = []
            for option in cells:
                letter = tables.LETTERS[option.column]
                tick = Input(
                    field_name(TICK, own_row(route, site, check), letter),
                    f"Leg {site}, {check}: {option.label}",
                    "tick",
                )
                is_planned = check in plan and cell(plan, check) == option
                ticks += [tick, Span(letter.upper(), "plan") if is_planned else letter.upper()]
            row.append(ticks)
        rows.append([*row, [Input(own_row(route, site, "modifier"), f"Standing Modifier, leg {site}")]])
    checks = (Column(check.title(), 0, "n write") for check in tables.CHECKS)
    table = grid([Column("Leg", 11, "n"), *checks, Column("Modifier", 19, "n write")], rows, "form later")
    hint = "tick only what changes for a leg"
    if len(later) > MOST_LATER_LEGS:
        hint += "; for the others, tell the GM"
    return [Section("Later legs", hint, [table], "whole")] if later else []


def _heading(column: int) -> str:
    return f"{tables.LETTERS[column].upper()} · {signed(column)} · {'unprepared' if column == C else 'prepared'}"


def check_hint(route: Route | None, check: str, column: int) -> str:
    if check == "pace":
        rate = tables.RATIONS_A_MOUTH[column]
        in_all = f", so {rate * route.party.mouths} a day" if route else " a day"
        return f"{count(rate, 'ration')} a mouth{in_all}." if rate else "Live off the land; counts as fed."
    if check == "outfitting" and column != C:
        if route and route.supplies.road_kits is not None:
            return (
                f"Weather and wear cost a Road Kit. You have {route.supplies.road_kits or 'none'}, unless you buy more."
            )
        if route:
            kits = [kits_if_ticked(way, column) for way in route.ways_through()]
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


def supply_lines(route: Route | None) -> list[tuple[str, str, str, Sequence[tuple[str, str]]]]:
    """The game's seven lines."""
    given: dict[str, object] = {}
    if route:
        cargo = route.supplies.cargo
        given = route.supplies.given() | {"cargo_used": cargo.used}
        if cargo.capacity is not None:
            given["cargo_left"] = number(cargo.capacity - (cargo.used or 0))
        is_settled = all("outfitting" in route.ticks(leg) for leg in route.every_leg.values())
        if is_settled and len({kits_declared(way) for way in route.ways_through()}) == 1:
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
