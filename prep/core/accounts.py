"""The party's accounts through one turn: what it eats, pays, gains and loses."""

from collections.abc import Mapping
from typing import Any

from prep.core.changes import NOUNS
from prep.core.errors import Fault
from prep.core.party import Party, apply_change


class Accounts:
    """A working copy. With a stock that is not declared, only what is used is known."""

    def __init__(self, party: Party, used: Mapping[str, int], nouns: Mapping[str, str] = NOUNS) -> None:
        self.party, self.used, self.nouns = party, dict(used), nouns
        self.faults: list[Fault] = []

    def left(self, stock: str) -> int | None:
        return self.party.stocks.get(stock)

    def take(self, stock: str, amount: int) -> int:
        """Take what the rules call for, or all that there is. It gives how much that was."""
        self.party, made, _ = apply_change(self.party, {stock: -amount})
        self._count_as_used(made)
        return -int(made[stock])

    def is_short_of(self, stock: str, amount: int) -> bool:
        """Take a meal, and say whether there was too little."""
        return self.take(stock, amount) < amount

    def pay_rent(self) -> None:
        if self.party.purse is not None:
            self.party = apply_change(self.party, {"purse": -self.party.rent}).party

    def change(self, change: Mapping[str, Any]) -> dict[str, Any]:
        """Make the GM's change, and give as much of it as could be."""
        self.party, made, faults = apply_change(self.party, change, self.nouns)
        self.faults += faults
        self._count_as_used({key: made[key] for key in made if not hasattr(Party, key) and isinstance(made[key], int)})
        return made

    def recount(self, declared: Mapping[str, Any]) -> None:
        """Take the players' word for what they have."""
        stocks = {key: amount for key, amount in declared.items() if not hasattr(Party, key)}
        self.party = self.party._replace(
            stocks={**self.party.stocks, **stocks},
            purse=declared.get("purse", self.party.purse),
            slips={**self.party.slips, **declared.get("slips", {})},
        )

    def _count_as_used(self, made: Mapping[str, int]) -> None:
        for stock, amount in made.items():
            if amount < 0:
                self.used[stock] = self.used.get(stock, 0) - amount
