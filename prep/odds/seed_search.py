"""Find seeds whose planned run has what the GM wants."""

import operator
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from prep.core.command_line import WANT
from prep.core.english import fold, listing
from prep.core.errors import refusal
from prep.core.fields import nearest
from prep.core.rules import Totals, rations_needed_before
from prep.engine import tally
from prep.engine.forecast import QUICK
from prep.engine.graph import explore
from prep.engine.play import RouteDice
from prep.games.game import AnyGame
from prep.play.road import Road
from prep.route.forks import AnyGraph
from prep.route.model import Route

_SIGNS = {"<=": operator.le, ">=": operator.ge, "<": operator.lt, ">": operator.gt, "=": operator.eq, "!=": operator.ne}


class Want(NamedTuple):
    """`days`, `hungry`, or how many turns have an event, held against a number."""

    name: str
    holds: Callable[[int, int], bool]
    number: int

    @classmethod
    def parse(cls, text: str, game: AnyGame, route: Route) -> "Want":
        found = re.fullmatch(
            r"(no[ _-]|not[ _-]|!)?\s*(\w[\w -]*?)\s*(?:(<=|>=|!=|==?|<|>)\s*(\d{1,4}))?", text.strip().lower()
        )
        names = ["days", "hungry", *game.odds.labels]
        name = fold(found[2]).removeprefix("travel_") if found else text
        if not found or name not in names or (found[1] and found[3]) or (name == "days" and not found[3]):
            guess = next((known for known in names if known.startswith(name)), None) or nearest(name, names)
            example = "'days<=6'" if guess == "days" else guess
            hint = f"Did you mean {example}? " if guess and guess != name else ""
            forms = f"Write crisis, 'no hungry' or 'days<=6', using {listing(names, 'or')}."
            raise refusal(WANT, f'"{text}" is not something that a journey can have.', hint + forms)
        if name == "hungry" and found[3]:
            raise refusal(WANT, "hungry takes no number.", "Write hungry, or 'no hungry'.")
        if name == "hungry" and game.rules.ledger(route).first_rations is None:
            raise refusal(WANT, "hungry needs declared rations.", "Give the route supplies: {rations: 20}.")
        if found[3]:
            return cls(name, _SIGNS[found[3].replace("==", "=")], int(found[4]))
        return cls(name, operator.eq, 0) if found[1] else cls(name, operator.ge, 1)


class SeedSearch:
    """The wants as one tally, which serves both to judge a run and to prove that none can fit."""

    def __init__(self, game: AnyGame, graph: AnyGraph, wants: Sequence[Want]) -> None:
        self.game, self.graph, self.route, self.wants = game, graph, graph.route, wants
        ledger = game.rules.ledger(self.route)
        self.rules, self.stock = ledger.rules, ledger.first_rations or 0
        self.nothing = (0,) * len(wants)

    def add(self, turn: Totals, later: tuple[int, ...]) -> tuple[int, ...]:
        """A count need go no higher than one past its number."""
        return tuple(
            rations_needed_before(turn, value)
            if want.name == "hungry"
            else min(value + (turn.days if want.name == "days" else want.name in turn.events), want.number + 1)
            for want, value in zip(self.wants, later, strict=True)
        )

    def fits(self, values: tuple[int, ...]) -> bool:
        pairs = zip(self.wants, values, strict=True)
        return all(w.holds(value > self.stock if w.name == "hungry" else value, w.number) for w, value in pairs)

    def chance(self) -> float | None:
        """That a seed fits. None where overrides or a part's own seed bend the odds, or the route is too large."""
        if any(part.overrides or part.seed for part in self.route.parts):
            return None
        graph = explore([self.rules], QUICK.exact_turns)
        if not graph.starts:
            return None
        names = {want.name for want in self.wants}
        spread = tally.distribution(graph, self.add, self.nothing, lambda turn: (*turn[:4], turn.events & names))[0]
        return sum(chance for values, chance in spread.items() if self.fits(values))

    def seeds(self, candidates: Iterable[int]) -> Iterator[str]:
        dice = RouteDice.of(self.route, self.rules, "", played=False)
        has_a_change = any("change" in given for part in dice.overrides for given in part.values())
        for seed in map(str, candidates):
            if has_a_change:  # Only the ledger knows what that does to the party.
                road = Road(self.game, self.graph.without_what_was_played(), seed)
                turns = [rolled.turn.totals for rolled in road.play_on(road.ledger.start)]
            else:
                turns = [step.totals for step in dice.under_seed(self.route, seed).play_journey()]
            if self.fits(reduce(lambda later, turn: self.add(turn, later), reversed(turns), self.nothing)):
                yield seed
