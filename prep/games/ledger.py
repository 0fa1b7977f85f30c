"""How a game takes the party from one turn to the next. Its `step` decides what happens, and this keeps the count."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from prep.core.accounts import Accounts
from prep.core.changes import BEAST_KINDS, GROUPS
from prep.core.errors import Fault, KeyPath
from prep.core.party import EATEN, Party, UnknownName, apply_change
from prep.core.played import Checkpoint
from prep.core.rules import Rules, Turn, TurnPlace
from prep.core.run import Day, Stock, Value
from prep.route.model import Route
from prep.route.sheets import PURSE
from prep.words.effects import wounds_from_words


class BookedTurn(NamedTuple):
    """What one turn came to."""

    days: list[Day]
    after: Checkpoint
    faults: Sequence[Fault]
    notice: str = ""
    """What follows from it that the GM might not expect."""


class Ledger(ABC):
    """Keeps the party's accounts on one itinerary. A game's subclass sets these three when it is made."""

    route: Route
    rules: Rules[Any, Any]
    start: Checkpoint
    """Before the party sets out: day 0, part -1, and `done` None."""

    @abstractmethod
    def state(self, morning: Checkpoint) -> Any:
        """What the rules need to know to play the coming turn."""

    @abstractmethod
    def book(self, turn: Turn[Any, Any], evening: Checkpoint, morning: Checkpoint) -> BookedTurn:
        """Add up a turn that was played from `morning`: give its days, and the checkpoint with `done` and `party` set.

        `evening` is the checkpoint before that, which differs only if a part began in between.
        """

    @abstractmethod
    def arrival(self, days: Sequence[Day], last: Checkpoint) -> dict[str, Value]:
        """The Arrival State that these days give, with a key for each of its fields."""

    @property
    def everyone(self) -> Party:
        """The party with all whom it may have on any part of the route."""
        return self.start.party

    @property
    def stocks(self) -> Sequence[Stock]:
        """The `facts` of a day that tables show beside the rations."""
        return ()

    @property
    def stocks_and_purse(self) -> list[Stock]:
        return [*self.stocks, *([] if self.start.party.purse is None else [Stock(PURSE.key, PURSE.label)])]

    def enter_next_part(self, evening: Checkpoint) -> Checkpoint:
        """The party and the trip as they are once the next part begins, with what is picked up there."""
        return evening

    def stop_at_the_end_of(self, part: int, morning: Checkpoint) -> Mapping[str, Any]:
        """The overrides that keep a turn from running on past a part, in a game where one can."""
        return {}

    def losses_written(
        self, last: Checkpoint, worked_out: Mapping[str, Value], written: Mapping[str, Any]
    ) -> dict[str, int]:
        """As a change: what the Arrival State says was spent or lost, beyond what the days say."""
        return {}

    def morning_after(self, evening: Checkpoint) -> Checkpoint | None:
        """None once the journey is over."""
        if evening.gave_up or evening.has_reached_the_end_of(len(self.route.parts) - 1):
            return None
        if evening.done is not None:
            return evening
        return self.enter_next_part(evening)._replace(part=evening.part + 1, done=Fraction(), turns=0)

    @property
    def first_rations(self) -> int | None:
        """On the first morning, if any are declared."""
        return self.enter_next_part(self.start).party.stocks.get("rations")


def change_in(overrides: Mapping[str, Any]) -> dict[str, Any]:
    """What the GM says was gained, lost and suffered at a turn's end."""
    return {**overrides.get("change", {}), **{key: overrides[key] for key in ("wounds", "rent") if overrides.get(key)}}


def party_on_arrival(
    ledger: Ledger, last: Checkpoint, worked_out: Mapping[str, Value], written: Mapping[str, Any]
) -> Party:
    """The party with what the GM wrote in the Arrival State."""
    accounts = Accounts(apply_change(last.party, ledger.losses_written(last, worked_out, written)).party, {})
    accounts.recount({key: written[key] for key in EATEN if key in written})
    if "purse" in written:
        accounts.recount({"purse": Fraction(str(written["purse"]))})
    offered = str(worked_out.get("wounds") or "").splitlines()
    lines = [line for line in str(written.get("wounds") or "").splitlines() if line not in offered]
    accounts.change({"wounds": wounds_from_words(accounts.party, lines)})
    return accounts.party


def unknown_names(ledger: Ledger, is_logged: Callable[[TurnPlace], bool]) -> Iterator[Fault]:
    """Whoever is lost or wounded by name must have been there."""
    route = ledger.route
    changes: dict[KeyPath, Mapping[str, Any]] = {("party",): {"wounds": route.starting_wounds}}
    everyone = ledger.everyone
    for index, part in enumerate(route.parts):
        for section in ("overrides", "played"):
            for name, override in getattr(part, section).items():
                path, keys = (*route.part_path(index), section, name.replace(" ", "_")), override.given_as_plain_data()
                everyone = apply_change(everyone, _gains(keys.get("change", {}))).party
                if not is_logged(TurnPlace(index, name)):
                    changes |= {(*path, "change"): keys.get("change", {}), path: {"wounds": keys.get("wounds", {})}}
    for path, change in changes.items():
        faults = apply_change(everyone, change).faults if any(change.values()) else []
        yield from (fault._replace(path=(*path, *fault.path)) for fault in faults if isinstance(fault, UnknownName))


def _gains(change: Mapping[str, Any]) -> dict[str, Any]:
    members = {key: change[key] for key in (*GROUPS, *BEAST_KINDS) if key in change}
    return {
        key: max(amount, 0) if isinstance(amount, int) else tuple(name for name in amount if name.startswith("+"))
        for key, amount in members.items()
    }
