"""Takes an AX&X party from one leg to the next: its accounts, its carriers, and its arrival."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from prep.core.accounts import Accounts
from prep.core.changes import BEAST_KINDS
from prep.core.english import json_number, sentence
from prep.core.fields import Group
from prep.core.party import Carrier, Party, apply_change, find_name, without_what_left
from prep.core.played import Checkpoint
from prep.core.run import Day, Stock, Value
from prep.games.axx import ledger_words, tables
from prep.games.axx.carriers import Wear, individuals, numbered
from prep.games.axx.changes import Ticked, absent_after
from prep.games.axx.days import DayCounter
from prep.games.axx.ground import Ground, whole_if_possible
from prep.games.axx.leg import Weakened
from prep.games.axx.override import Guide
from prep.games.axx.route import Carrier as CarrierEntry
from prep.games.axx.route import Route, Special, Stage
from prep.games.axx.rules import AxxRules, AxxTurn, State
from prep.games.axx.schedule import Schedule, schedules
from prep.games.bookkeeping import party_at_departure
from prep.games.ledger import BookedTurn, Ledger, change_in
from prep.words.effects import wounds_in_words


class Trip(NamedTuple):
    """What an AX&X journey remembers beside the party."""

    wear: Wear = Wear()
    """Of the carriers on the stage, which need not be the party's own."""
    guide: Mapping[str, str | int] | None = None
    """Who has taken over from the stage's own."""
    bought: tuple[tuple[str, str], ...] = ()
    """The name and the kind of each beast gained on the road."""
    absent: frozenset[str] = frozenset()
    """Travelers who were lost by name, in folded case."""
    weakened: tuple[Weakened, ...] = ()
    """What goes on into the next leg (ruling 18)."""
    met_a_threat: bool = False
    """On the last leg."""
    pace: str | None = None
    """As it was ticked for the rest of the stage."""
    aid: bool | None = None
    """As it was ticked for the rest of the journey."""


def ticked_in(checkpoint: Checkpoint) -> Ticked:
    trip: Trip = checkpoint.trip
    return Ticked((checkpoint.part, trip.pace) if trip.pace else None, trip.aid)


def carriers_of(route: Route, stage: Stage) -> list[Carrier]:
    """A stage's beasts and carts as the party would own them, with what ails them as they set out."""
    entries = [entry for entry, number in numbered(route, stage) for _ in range(number)]
    found = []
    for nth, (entry, individual) in enumerate(zip(entries, individuals(route, stage), strict=True)):
        ailing = entry.kind == "mount" and entries.index(entry) == nth
        keys = {
            key: getattr(entry, key) for key in Carrier._fields[1 : None if ailing else Carrier._fields.index("lame")]
        }
        found += [Carrier(individual.name, **keys)] if entry.road == "overland" else []
    return found


def own_carriers(route: Route) -> tuple[Carrier, ...]:
    """Those that the route gives the party itself."""
    vessels = (entry for entry in route.party.carriers if entry.road != "overland")
    beasts = carriers_of(route, Stage.model_construct())
    return (*beasts, *(Carrier(entry.title, entry.kind, entry.factor, entry.load) for entry in vessels))


def _in_condition(carrier: Carrier, wear: Wear) -> Carrier:
    name = carrier.name
    lame = wear.lame if name in wear.lamed else 0
    return carrier._replace(
        lame=lame, shod=name not in wear.unshod, winded=name in wear.winded, led=name in wear.unloaded
    )


class AxxLedger(Ledger):
    route: Route
    rules: AxxRules

    def __init__(self, route: Route) -> None:
        self.route, self.rules = route, AxxRules(route)
        self._own = own_carriers(route)
        self._on_stage: dict[tuple[int, int], list[Carrier]] = {}
        party = Party(route.party.travelers, carriers=self._own, guide=route.party.guide.given())
        party = party_at_departure(party, route.party.wounds, route.supplies.given())._replace(
            marks=self.rules.start.marks
        )
        weakened = tuple(Weakened("hard_going", name) for name in route.party.weakened)
        self.start = Checkpoint(0, -1, None, party, Trip(self.rules.start.wear, weakened=weakened))

    @property
    def everyone(self) -> Party:
        travelers, stages = self.route.party.travelers, self.route.stages
        guides = {crossing.guide.name for crossing in self.rules.crossings if crossing.guide.name} - set(
            travelers.names
        )
        carriers = {each.name: each for each in (*self._own, *(c for s in stages for c in carriers_of(self.route, s)))}
        people = Group(travelers.size + len(guides), (*travelers.names, *sorted(guides)))
        return Party(people, carriers=tuple(carriers.values()))

    @property
    def stocks(self) -> Sequence[Stock]:
        feed = [] if self.route.supplies.feed is None else [Stock("feed", "Feed")]
        count = self.route.count
        return [*feed, *([Stock("marks", "Count", count.name, count.marks)] if count else [])]

    def _rules_for(self, trip: Trip) -> AxxRules:
        bought = tuple(CarrierEntry.model_construct(kind=kind, name=name, number=1) for name, kind in trip.bought)
        return self.rules.with_changes(bought)

    def _with_carriers(self, party: Party, stage: int, trip: Trip) -> Party:
        """It has its own, and those that carry it on a stage for as long as it is there."""
        if (stage, len(trip.bought)) not in self._on_stage:
            route = self._rules_for(trip).route
            self._on_stage[stage, len(trip.bought)] = carriers_of(route, route.stages[stage])
        here = {each.name: _in_condition(each, trip.wear) for each in self._on_stage[stage, len(trip.bought)]}
        own = {each.name for each in self._own}
        carriers = {each.name: each for each in party.carriers if each.name in own or each.name in here} | here
        left = tuple(each for name, each in carriers.items() if name not in trip.wear.gone)
        return without_what_left(party, party._replace(carriers=left))

    def enter_next_part(self, evening: Checkpoint) -> Checkpoint:
        trip, stage = evening.trip, evening.part + 1
        if stage:
            rules = self._rules_for(trip)
            wear = trip.wear._replace(unmended=False)  # Ruling 13.
            wear, guide = rules.brought_to(rules.crossings[stage], wear, _as_guide(trip.guide), trip.absent)
            trip = trip._replace(wear=wear, guide=guide and guide.given(), pace=None)
        party = apply_change(evening.party, self.route.stages[stage].resupply.given()).party
        return evening._replace(party=self._with_carriers(party, stage, trip), trip=trip)

    def state(self, morning: Checkpoint) -> State:
        trip, travelers = morning.trip, morning.party.travelers
        rules = self._rules_for(trip)
        crossing = rules.crossings[morning.part]
        return State(
            stage=morning.part,
            left=whole_if_possible(crossing.length - (morning.done or Fraction()) * crossing.scale),
            leg=min(morning.turns, crossing.last_listed) + 1,
            marks=min(morning.party.marks, rules.full),
            wear=trip.wear,
            guide=_as_guide(trip.guide),
            travelers=None if travelers == self.route.party.travelers else travelers,
            bought=rules.bought,
            absent=trip.absent,
            ticked=ticked_in(morning),
        )

    def stop_at_the_end_of(self, part: int, morning: Checkpoint) -> Mapping[str, Any]:
        miles = sum(stage.total_miles for stage in self.route.stages[morning.part : part + 1]) - (morning.done or 0)
        return {"progress": str(miles)}

    def book(self, turn: AxxTurn, evening: Checkpoint, morning: Checkpoint) -> BookedTurn:
        report, move = turn.report, turn.report.move
        new_guide = report.morning.new_guide
        trip: Trip = morning.trip._replace(wear=report.outcome.wear, guide=new_guide and new_guide.given())
        if move.left and move.stage != morning.part:
            trip = trip._replace(wear=trip.wear._replace(unmended=False))  # Ruling 13.
        accounts = Accounts(self._with_carriers(morning.party, morning.part, trip), morning.used)
        done = self.route.stages[move.stage].total_miles - report.setting.ground.miles(move.left)

        def make_the_change() -> tuple[dict[str, Any], frozenset[str], bool]:
            nonlocal trip
            before = trip
            made, trip = self._make_change(turn, accounts, trip)
            guide = report.setting.guide.name.casefold()
            if loses_its_guide := guide in trip.absent - before.absent:
                trip = trip._replace(guide={})
            return made, trip.wear.gone, loses_its_guide

        specials = self._specials_between(evening, (move.stage, done))
        counter = DayCounter(self.route, turn, accounts, morning.trip.weakened, self._ground_on_the_card(turn))
        days = counter.days(morning.day, specials, make_the_change)

        lasting = (
            each for each in counter.weakened if each.cause == "hard_going" or each in report.happenings.weakened
        )
        trip = trip._replace(weakened=tuple(lasting), met_a_threat="threat" in turn.totals.events)
        trip = trip._replace(pace=trip.pace if move.stage == morning.part else None)
        trip = trip._replace(**turn.overrides.get("ticked", {}))
        own_guide = self.route.party.guide
        guide = (
            trip.guide
            if trip.guide is not None
            else {}
            if own_guide.name.casefold() in trip.absent
            else own_guide.given()
        )
        party = self._with_carriers(accounts.party, morning.part, trip)._replace(marks=report.marks, guide=guide)
        after = morning._replace(
            part=move.stage, done=done if move.left else None, party=party, trip=trip, used=accounts.used
        )
        return BookedTurn(days, after, accounts.faults, self._dismounted(turn, after))

    def _dismounted(self, turn: AxxTurn, after: Checkpoint) -> str:
        """For a leg after which the riders are too many for their mounts."""
        setting = turn.report.setting
        if not (turn.after and setting.ground.can_ride(Wear(setting.gone), setting.company.size)):
            return ""
        ground = self._rules_for(after.trip).crossings[turn.place.part].grounds[0]
        lasting = Wear(after.trip.wear.gone, unloaded=after.trip.wear.unloaded)
        return ledger_words.too_few_mounts(ground, lasting, after.party.travelers.size)

    def _make_change(self, turn: AxxTurn, accounts: Accounts, trip: Trip) -> tuple[dict[str, Any], Trip]:
        """Make the GM's change to the party, and have the stage's carriers follow it."""
        if not (change := change_in(turn.overrides)):
            return {}, trip
        before, on_stage = accounts.party, self._rules_for(trip).crossings[turn.place.part].carriers
        marks, hired_guide = change.pop("marks", 0), _hired_guide_lost(change, before, turn.report.setting.guide)
        if hired_guide:
            change["travelers"] = tuple(name for name in change["travelers"] if name != hired_guide)
        made = accounts.change(change) | ({"marks": marks} if marks else {})
        if hired_guide:
            made["travelers"] += (f"-{turn.report.setting.guide.name}",)

        had, has = ({each.name: each for each in party.carriers} for party in (before, accounts.party))
        gone, bought = set(trip.wear.gone | (had.keys() - has.keys())), list(trip.bought)
        for new in (has[name] for name in has if name not in had):
            lost = [each.name for each in on_stage if each.name in gone and each.kind == new.kind]
            is_by_number = any(
                isinstance(change.get(key), int) for key, kind in BEAST_KINDS.items() if kind == new.kind
            )
            if replaced := next(iter(lost), None) if is_by_number else find_name(new.name, lost):
                gone.remove(replaced)
            else:
                gone.discard(new.name)
                bought.append((new.name, new.kind))
        wear = trip.wear._replace(
            gone=frozenset(gone), unshod=trip.wear.unshod - gone, unloaded=trip.wear.unloaded - gone
        )
        if wear.lamed and wear.lamed <= gone:
            wear = wear._replace(lame=0, lamed=frozenset())
        return made, trip._replace(wear=wear, bought=tuple(bought), absent=absent_after(made, trip.absent))

    def _specials_between(self, evening: Checkpoint, reached: tuple[int, Fraction]) -> list[Special]:
        stages = self.route.stages
        left_behind = (evening.part, stages[evening.part].total_miles if evening.done is None else evening.done)
        placed = [
            ((index, stages[index].mile_of(special)), special)
            for index in range(max(evening.part, 0), reached[0] + 1)
            for special in stages[index].specials
        ]
        return [special for at, special in sorted(placed, key=lambda each: each[0]) if left_behind < at <= reached]

    @cached_property
    def _schedules(self) -> list[Schedule]:
        return schedules(self.rules.crossings)

    def _ground_on_the_card(self, turn: AxxTurn) -> Ground:
        """Whose list of encounters the leg's card draws on."""
        ground = turn.report.setting.ground
        return (
            self._schedules[turn.place.part].whereabouts(int(turn.place.name)).usual if ground.stage.hexes else ground
        )

    def arrival(self, days: Sequence[Day], last: Checkpoint) -> dict[str, Value]:
        party, trip = last.party, last.trip
        is_safe = not (trip.met_a_threat or any(day.facts["count_fills"] for day in days))  # Ruling 23.
        return dict.fromkeys(blank.key for blank in tables.ARRIVAL) | {
            "travel_days": len(days),
            "rations": party.stocks.get("rations"),
            "rations_used": last.used.get("rations", 0),
            "feed": party.stocks.get("feed"),
            "feed_used": last.used.get("feed", 0),
            "weakened": "\n".join(map(sentence, ledger_words.weakened_on_arrival(trip.weakened, days[-1].hungry)))
            or None,
            "wounds": "\n".join(wounds_in_words(party)) or None,
            "carriers": "\n".join(self._carriers_on_arrival(days, trip)) or None,
            "carriers_lost": list(dict.fromkeys(name for day in days for name in names_in(day, "carriers_lost"))),
            "marks": days[-1].facts["marks"],
            "purse": None if party.purse is None else json_number(party.purse),
            "safe": None if last.gave_up else is_safe,
        }

    def _carriers_on_arrival(self, days: Sequence[Day], trip: Trip) -> Iterator[str]:
        lost: Counter[str] = Counter()
        in_all: dict[str, int] = {}
        crossings = self._rules_for(trip).crossings
        for day in days:
            for name in names_in(day, "carriers_lost"):
                carriers = (
                    crossings[day.part].carriers if day.part < len(crossings) else ()
                )  # An edit may have removed it.
                title = next((carrier.title for carrier in carriers if carrier.name == name), name)
                lost[title] += 1
                in_all[title] = sum(carrier.title == title for carrier in carriers)
        return ledger_words.carriers_on_arrival(lost, in_all, trip.wear)


def names_in(day: Day, fact: str) -> list[str]:
    """One of a day's facts that is a list."""
    names = day.facts.get(fact)
    return names if isinstance(names, list) else []


def _as_guide(keys: Mapping[str, Any] | None) -> Guide | None:
    return None if keys is None else Guide.model_construct(**keys)


def _hired_guide_lost(change: Mapping[str, Any], party: Party, guide: Guide) -> str | None:
    """The item of `travelers` that takes away a guide who is not one of them."""
    names = change.get("travelers", 0)
    if isinstance(names, int) or not party.travelers.is_named or find_name(guide.name, party.travelers.names):
        return None
    return next((name for name in names if name.casefold() == f"-{guide.name}".casefold()), None)
