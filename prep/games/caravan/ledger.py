"""Adds each day of a caravan journey to the party's accounts, and gives the Arrival State."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from prep.core.accounts import Accounts
from prep.core.english import json_number
from prep.core.party import Party, Rental, apply_change
from prep.core.played import Checkpoint
from prep.core.run import Day, Stock, Value
from prep.games.bookkeeping import party_at_departure
from prep.games.caravan import ledger_words, tables
from prep.games.caravan.route import Party as Company
from prep.games.caravan.route import Route
from prep.games.caravan.rules import CaravanRules, CaravanTurn, DayReport, State
from prep.games.caravan.terms import kits_declared
from prep.games.ledger import BookedTurn, Ledger, change_in
from prep.words.effects import worded_as_a_rest

_AT_REST: Mapping[str, Value] = {
    **dict.fromkeys(("roll", "prepared", "cost", "threat")),
    **dict.fromkeys(("kit", "fled"), False),
}


class Trip(NamedTuple):
    """What a caravan journey remembers beside the party. The first five are as the rules' `State` has them."""

    fled: bool = False
    previewed: bool = False
    specials_played: frozenset[str] = frozenset()
    has_rolled: bool = False
    changed_checks: tuple[tuple[str, str], ...] = ()
    is_left_on_foot: bool = False
    """They walked that day for want of a Paca."""
    rent_paid: Fraction = Fraction()
    pacas_lost: int = 0
    paca_notes: tuple[str, ...] = ()

    def after_state(self, state: State) -> "Trip":
        return self._replace(**{key: getattr(state, key) for key in self._fields if key in state._fields})


def company_of(party: Party) -> Company:
    """Who eats, as the rules take it."""
    return Company.model_construct(travelers=party.travelers, hirelings=party.hirelings, pacas=party.pacas)


class CaravanLedger(Ledger):
    route: Route
    rules: CaravanRules

    def __init__(self, route: Route) -> None:
        self.route, self.rules = route, CaravanRules(route)
        company, supplies = route.party, route.supplies
        party = Party(
            company.travelers,
            company.hirelings,
            company.pacas,
            cargo=supplies.cargo.given(),
            rentals=tuple(Rental(rental.name, rental.per_day) for rental in supplies.rentals),
        )
        party = party_at_departure(party, company.wounds, supplies.given() | {"road_kits": kits_declared(route)})
        self.start = Checkpoint(0, -1, None, party, Trip(self.rules.start.fled, self.rules.start.previewed))

    @property
    def stocks(self) -> Sequence[Stock]:
        return [Stock("road_kits", "Kits")]

    def enter_next_part(self, evening: Checkpoint) -> Checkpoint:
        leg = evening.part + 1
        trip: Trip = evening.trip
        first_morning = self.rules.first_morning(leg, State(leg, 0, 0, trip.fled, previewed=trip.previewed))
        party = apply_change(evening.party, self.route.legs[leg].resupply.given()).party
        return evening._replace(party=party, trip=trip.after_state(first_morning))

    def state(self, morning: Checkpoint) -> State:
        trip, party, leg = morning.trip, morning.party, morning.part
        waiting = self.rules.specials_waiting(leg, trip.specials_played)
        return State(
            leg=leg,
            remaining=max(self.route.legs[leg].days - int(morning.done or 0), len(waiting)),  # Ruling 5.
            kits=party.stocks.get("road_kits", 0),
            fled=trip.fled,
            specials_played=trip.specials_played,
            has_rolled=trip.has_rolled,
            changed_checks=trip.changed_checks,
            previewed=trip.previewed,
            party=None if party[:3] == self.start.party[:3] else company_of(party),
            rations=party.stocks.get("rations"),
        )

    def book(self, turn: CaravanTurn, evening: Checkpoint, morning: Checkpoint) -> BookedTurn:
        report, change, before = turn.report, change_in(turn.overrides), morning.party
        accounts, trip = Accounts(before, morning.used, tables.NOUNS), morning.trip.after_state(report.evening)
        hungry = accounts.is_short_of("rations", turn.totals.meal)
        lost = accounts.take("rations", turn.totals.lost)
        accounts.take("road_kits", report.outcome.kit)
        accounts.pay_rent()
        # Ruling 10: travelers drink at each Camp, and the journey's last day has none.
        at_camp = apply_change(before, change).party.travelers.size * self.route.house_rules.alcohol_per_camp
        accounts.take("alcohol", at_camp if turn.after or turn.rest else 0)
        made = accounts.change(change)
        effects = ledger_words.DayEffects(lost, made, trip.is_left_on_foot)
        days = [ledger_words.worded(_day(morning.day + 1, turn, accounts, hungry, before.rent), turn, effects)]

        if pacas_lost := max(before.pacas.size - accounts.party.pacas.size, 0):
            note = ledger_words.paca_note(days[0], made["pacas"])
            trip = trip._replace(pacas_lost=trip.pacas_lost + pacas_lost, paca_notes=(*trip.paca_notes, note))
            if not accounts.party.pacas.size and report.terms.ticks.get("transport") != "hired":
                cargo = {key: room for key, room in before.cargo.items() if key != "capacity"}
                accounts.party = accounts.party._replace(cargo=cargo)

        rent = accounts.party.rent
        for nth in range(1, turn.rest + 1):
            meal = tables.RATIONS_A_MOUTH[report.terms.columns["pace"]] * accounts.party.mouths
            hungry = accounts.is_short_of("rations", meal)
            accounts.take("alcohol", at_camp if turn.after or nth < turn.rest else 0)
            accounts.pay_rent()
            facts = {**_AT_REST, **_stocks(accounts, rent)}
            rest = days[-1].then_a_rest(accounts.left("rations"), accounts.used.get("rations", 0), hungry, facts)
            days.append(worded_as_a_rest(rest))

        trip = trip._replace(
            is_left_on_foot=report.terms.is_left_on_foot, rent_paid=trip.rent_paid + before.rent + rent * turn.rest
        )
        done = Fraction(self.route.legs[morning.part].days - report.remaining) if report.remaining else None
        after = morning._replace(done=done, party=accounts.party, trip=trip, used=accounts.used)
        return BookedTurn(days, after, accounts.faults)

    def arrival(self, days: Sequence[Day], last: Checkpoint) -> dict[str, Value]:
        party, trip = last.party, last.trip
        arrival: dict[str, Value] = dict.fromkeys(blank.key for blank in tables.ARRIVAL)
        arrival |= ledger_words.arrival_notes(days, party, trip.paca_notes)
        arrival |= {key: last.used[key] for key in ("shards", "magcells") if key in last.used}
        return arrival | {
            "travel_days": len(days),
            "rations": party.stocks.get("rations"),
            "rations_used": last.used.get("rations", 0),
            "alcohol": party.stocks.get("alcohol"),
            "alcohol_used": last.used.get("alcohol", 0),
            "road_kits_spent": sum(bool(day.facts["kit"]) for day in days),
            "road_kits": party.stocks.get("road_kits", 0),
            "rent": json_number(trip.rent_paid),
            "purse": None if party.purse is None else json_number(party.purse),
        }

    def losses_written(
        self, last: Checkpoint, worked_out: Mapping[str, Value], written: Mapping[str, Any]
    ) -> dict[str, int]:
        """Only a field that is a bare number counts."""
        logged = {key: last.used.get(key, 0) for key in ("shards", "magcells")}
        logged |= {"road_kits_spent": int(str(worked_out["road_kits_spent"])), "pacas": last.trip.pacas_lost}
        change = {key: logged[key] - written[key] for key in logged if isinstance(written.get(key), int)}
        change["pacas"] = min(change.get("pacas", 0), 0)
        change["road_kits"] = change.pop("road_kits_spent", 0)
        return {key: amount for key, amount in change.items() if key == "pacas" or key in last.party.stocks}


def _stocks(accounts: Accounts, rent: Fraction) -> dict[str, Value]:
    purse = accounts.party.purse
    return {
        "road_kits": accounts.left("road_kits"),
        "alcohol": accounts.left("alcohol"),
        "rent": json_number(rent) or None,
        "purse": None if purse is None else json_number(purse),
    }


def _day(number: int, turn: CaravanTurn, accounts: Accounts, hungry: bool, rent: Fraction) -> Day:
    report, outcome = turn.report, turn.report.outcome
    event = _event(report)
    return Day(
        day=number,
        part=turn.place.part,
        slot=str(turn.place),
        number=turn.place.number,
        scene=str(turn.place),
        natural=turn.face("roll"),
        result=outcome.result,
        event=event,
        title="",
        outcome="",
        progress=outcome.progress,
        remaining=report.remaining,
        rations=accounts.left("rations"),
        rations_used=accounts.used.get("rations", 0),
        hungry=hungry,
        note="",
        learned=event in ("road_encounter", "discovery") and outcome.cost not in ("missed", "misread"),
        facts={
            "leg": turn.place.part + 1,
            "roll": turn.place.number,
            "modifier": report.terms.modifier,
            "prepared": outcome.prepared,
            "cost": None if outcome.cost == tables.NO_COST else outcome.cost,
            "kit": outcome.kit,
            "fled": outcome.fled,
            "threat": report.threat.text if report.threat else None,
            **_stocks(accounts, rent),
        },
    )


def _event(report: DayReport) -> str:
    if report.special:
        return "special"
    return "uneventful" if report.outcome.result is None else tables.EVENTS[report.outcome.result].key
