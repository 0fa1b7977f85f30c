"""The least that a game needs. Each day has a d6: 1 loses the day, 2 is a wolf, and 6 makes two days' progress."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from prep.core.accounts import Accounts
from prep.core.changes import Wounds
from prep.core.dice import Dice, Table
from prep.core.english import count
from prep.core.errors import KeyPath
from prep.core.fields import Entry, Group, Model, group, whole
from prep.core.party import Party
from prep.core.played import Checkpoint, PlayedTurn
from prep.core.rules import Totals, Turn
from prep.core.run import Day, Framing, Value
from prep.games import forms, game
from prep.games.bookkeeping import (
    Ask,
    CarriedOn,
    WayHome,
    group_as_written,
    kept_keys,
    party_at_departure,
    without_blanks,
)
from prep.games.ledger import BookedTurn, Ledger, change_in
from prep.layout import run_sheet
from prep.layout.packet import AnyPacket
from prep.layout.part_heading import part_heading
from prep.layout.parts import Block, Column, Page, grid, paragraphs, row_with_description
from prep.layout.route_card import PlayersPage, RouteCard
from prep.layout.route_map import Country, Stretch
from prep.layout.run_table import PartRows, run_table
from prep.layout.scenes import own_note
from prep.route.model import BY_TURN, Override, Part, Route, TurnName
from prep.route.part_list import list_of_parts
from prep.route.sheets import Blank


class Event(NamedTuple):
    key: str
    title: str
    progress: int
    words: str


LOST = Event("lost", "Lost day", 0, "You walk in a circle, and camp where you woke.")
WOLF = Event("wolf", "Wolf", 1, "A wolf steps onto the path.")
QUIET = Event("quiet", "Quiet day", 1, "The day passes quietly.")
SWIFT = Event("swift", "Swift day", 2, "The way is clear, and you make two days of it.")
D6 = Table([LOST, WOLF, QUIET, QUIET, QUIET, SWIFT])


# The file.


class DayKeys(Override):
    roll: Annotated[int | None, whole(1, 6)] = None


class DriftLeg(Part):
    public_keys = ground_keys = ("days",)

    days: Annotated[int, whole(1, 100)]
    overrides: Annotated[dict[TurnName, DayKeys], BY_TURN] = Field(default_factory=dict)
    played: Annotated[dict[TurnName, DayKeys], BY_TURN] = Field(default_factory=dict)

    @property
    def length(self) -> Fraction:
        return Fraction(self.days)


class Company(Model):
    travelers: Annotated[Group, group(1)]
    wounds: Wounds = Field(default_factory=dict)


class DriftArrival(Model):
    days: Entry = None


class DriftRoute(Route):
    parts_key, part_noun, turn_noun = "legs", "leg", "roll"

    party: Company
    legs: Annotated[tuple[DriftLeg, ...], list_of_parts(DriftLeg, "legs")]
    arrival: DriftArrival | None = None


# The rules.


class State(NamedTuple):
    leg: int
    done: int


class Trip(NamedTuple):
    """There is nothing else to remember."""


class Rules:
    main_die = "roll"
    rerolled: tuple[str, ...] = ("roll",)
    start = State(0, 0)

    def __init__(self, route: DriftRoute) -> None:
        self.legs = route.legs

    def step(self, state: State, dice: Dice) -> tuple[State | None, Totals, Event]:
        """Progress past the end of a leg is lost."""
        event = dice.roll(D6, "roll")
        done = state.done + event.progress
        after = State(state.leg, done) if done < self.legs[state.leg].days else State(state.leg + 1, 0)
        return after if after.leg < len(self.legs) else None, Totals(1, 0, 0, 0, frozenset({event.key})), event

    def place(self, state: State) -> tuple[int, None]:
        return state.leg, None


class DriftLedger(Ledger):
    def __init__(self, route: DriftRoute) -> None:
        self.route, self.rules = route, Rules(route)
        party = party_at_departure(Party(route.party.travelers), route.party.wounds.items(), {})
        self.start = Checkpoint(0, -1, None, party, Trip())

    def state(self, morning: Checkpoint) -> State:
        return State(morning.part, int(morning.done or 0))

    def book(self, turn: Turn[State, Event], evening: Checkpoint, morning: Checkpoint) -> BookedTurn:
        event, length = turn.report, int(self.route.parts[morning.part].length)
        done = min(turn.before.done + event.progress, length)
        accounts = Accounts(morning.party, {})
        accounts.change(change_in(turn.overrides))
        days = [
            Day(
                day=morning.day + 1,
                part=morning.part,
                slot=str(turn.place),
                number=turn.place.number,
                scene=str(turn.place),
                natural=turn.face("roll"),
                result=turn.face("roll"),
                event=event.key,
                title=event.title,
                outcome="",
                progress=done - turn.before.done,
                remaining=length - done,
                rations=None,
                rations_used=None,
                hungry=False,
                note="",
                learned=False,
                facts={},
            )
        ]
        for _ in range(turn.rest):
            days.append(days[-1].then_a_rest(None, None, False, {})._replace(title="Rest"))
        after = morning._replace(done=Fraction(done) if done < length else None, party=accounts.party)
        return BookedTurn(days, after, accounts.faults)

    def arrival(self, days: Sequence[Day], last: Checkpoint) -> dict[str, Value]:
        return {"days": len(days)}


# The pages. Every day has the same table, so there are no cards to keep.


def script(cards: None, words: None, turns: Sequence[game.AnyTurn]) -> dict[str, Framing]:
    return {str(turn.place): Framing(body=turn.overrides.get("text") or turn.report.words) for turn in turns}


def d6_table() -> Block:
    columns = [Column("d6", 10, "n"), Column("Day", 30), Column("Progress", 20, "n"), Column("Read aloud")]
    return grid(columns, [[face, *event[1:]] for face, event in enumerate(D6.faces, 1)])


def card_page(packet: AnyPacket) -> Page:
    blocks: list[Block] = []
    for way, part in packet.parts_to_print():
        leg = way.route.legs[part]
        lede = paragraphs(leg.description, "lede")
        blocks += [*part_heading(packet, way.route, part, [count(leg.days, "day")], lede, leg.name)]
        blocks += [*own_note(leg.notes), d6_table()]
    return Page("cards", blocks)


def gm_pages(packet: AnyPacket) -> list[Page]:
    def legs(way: AnyPacket) -> list[PartRows]:
        return [PartRows([way.route.part_title(part)], ()) for part in range(len(way.route.legs))]

    top = [*run_sheet.heading(packet), *run_sheet.before_you_start(packet)]
    run = run_table(packet, legs, lambda days: "", ["Die", "To go"])
    return [run_sheet.page(packet, top, run, [run_sheet.planned_arrival(packet)]), card_page(packet)]


def length(route: DriftRoute, parts: Sequence[int]) -> str:
    return count(sum(route.legs[part].days for part in parts), "day")


def stretch(route: DriftRoute, part: int) -> Stretch:
    leg = route.legs[part]
    stones = tuple(range(leg.days - 1, 0, -1))
    return Stretch(part, leg.name, length(route, [part]), "", "trail", (Country("plain", leg.days),), stones, leg.to)


COLUMNS = [Column("Leg"), Column("Days", 20, "n")]
ROUTE_CARD = RouteCard[DriftRoute](
    title="The route",
    columns=COLUMNS,
    rows=lambda route, part: row_with_description(
        COLUMNS, [route.part_title(part), route.legs[part].days], route.legs[part].description
    ),
    length=length,
    in_brief=lambda route, part: [length(route, [part])],
)


# The next route.


def carry_on(route: DriftRoute, party: Party, last: Checkpoint, has_arrived: bool) -> CarriedOn:
    travelers = party.travelers if party.travelers.size else route.party.travelers
    keys = {"travelers": group_as_written(travelers, "traveler"), "wounds": dict(party.wounds)}
    return CarriedOn({"party": without_blanks(keys)})


def ask_days(ask: Ask, leg: KeyPath) -> None:
    ask((*leg, "days"), "Its days", "3")


def way_home(route: DriftRoute, turns: Sequence[PlayedTurn], typed: Sequence[Mapping[str, Any]]) -> WayHome:
    last = turns[-1].after
    places = [route.origin, *map(route.place_after, range(last.part + 1))]
    days = [
        *(leg.days for leg in route.legs[: last.part]),
        route.legs[last.part].days if last.done is None else int(last.done),
    ]
    legs = [kept_keys(typed[at], ["name"]) | {"to": places[at], "days": n} for at, n in enumerate(days) if n]
    return WayHome(places[-1] if last.done is None else "", legs[::-1], {}, "The legs are reversed.")


GAME = game.Game[DriftRoute, None, None](
    name="drift",
    title="Drift",
    file=game.FileFormat(model=DriftRoute),
    rules=game.Rulebook(ledger=DriftLedger, trip_type=Trip, arrival=[Blank("days", "Days taken")]),
    odds=game.Forecasting(events={event.key: event.title for event in D6.faces}, dangers=(WOLF.key,)),
    story=game.Story(
        cards=lambda *_: None,
        narrate=lambda cards, own, history: (None, history),
        script=script,
    ),
    pages=game.Pages(
        gm_pages=gm_pages,
        card_page=card_page,
        players_page=lambda overview, turns: PlayersPage("Route Card", ROUTE_CARD),
        ledger_columns=[Column("Day", 12, "n"), Column("To go", 20, "write"), Column("What happened", 0, "write")],
        ledger_days=lambda route: 2 * sum(leg.days for leg in route.legs),
        stretch=stretch,
        map_legend="Days to go",
        blank_page=lambda: ("Route Card", [grid(COLUMNS, [[]] * 12, "form")._replace(row_height=9)]),
    ),
    prompts=game.Prompts(
        forms=forms.Forms(
            summary="A d6 a day.",
            route=[forms.Keys("party", "The party", [forms.Field("travelers", "Travelers", "names")])],
            part=forms.numbers({"days": "Days"}),
            new_part={"days": 3},
            main_die_sides=6,
        ),
        turn_example="6",
    ),
    bookkeeping=game.Bookkeeping(carry_on=carry_on, way_home=way_home, interview_part=ask_days),
)
