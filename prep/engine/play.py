"""Play a route with its keyed dice: the planned run, the replay of a played one, and a card's other branches."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from prep.core.dice import YES_OR_NO
from prep.core.rules import Rules, Turn, TurnPlace
from prep.engine.keyed import KeyedDice, dice_key
from prep.route.model import OverridesByTurn, Part, Route


class RouteDice(NamedTuple):
    """All the dice of one route under one seed, rolled or not."""

    rules: Rules[Any, Any]
    keys: Sequence[str]
    overrides: Sequence[OverridesByTurn]
    route_key: str = ""
    """For what is drawn once for the whole route. It is the key of the first part in the file, whatever the way."""

    @classmethod
    def of(cls, route: Route, rules: Rules[Any, Any], seed: str, *, played: bool) -> "RouteDice":
        """The route's plan or, with `played`, the plan under what happened at the table."""
        return cls(rules, (), [_overrides(part, rules, played) for part in route.parts]).under_seed(route, seed)

    def under_seed(self, route: Route, seed: str) -> "RouteDice":
        keys = [dice_key(seed, route.identity(index).key, part.seed) for index, part in enumerate(route.parts)]
        return self._replace(keys=keys, route_key=dice_key(seed, "1", route.in_file.first_seed))

    def for_turn(self, place: TurnPlace, forced: Mapping[str, Any] = {}) -> KeyedDice:
        """Fresh dice for a turn. `forced` lies over its overrides."""
        overrides = laid_over(self.overrides[place.part].get(place.name, {}), forced, self.rules)
        return KeyedDice(self._key(place), overrides, self.rules.rerolled)

    def with_pins(self, place: TurnPlace, pins: Mapping[str, Any]) -> "RouteDice":
        overrides = list(self.overrides)
        overrides[place.part] = {**overrides[place.part], place.name: self.for_turn(place, pins).overrides}
        return self._replace(overrides=overrides)

    def without_overrides(self, place: TurnPlace) -> KeyedDice:
        """Fresh dice for a turn, with none of its overrides."""
        return KeyedDice(self._key(place), {}, self.rules.rerolled)

    def _key(self, place: TurnPlace) -> str:
        return f"{self.keys[place.part]}\x1f{place.name}"

    def play_turn(self, state: Any, place: TurnPlace, forced: Mapping[str, Any] = {}) -> Turn[Any, Any]:
        """Play one turn from any state, with a slot's dice."""
        dice = self.for_turn(place, forced)
        after, totals, report = self.rules.step(state, dice)
        rest = dice.pick("rest", 0)
        gives_up = after is not None and dice.pick("end", False, YES_OR_NO)
        return Turn(
            place=place,
            before=state,
            after=None if gives_up else after,
            totals=totals,
            report=report,
            faces=dice.faces,
            choices=dice.choices,
            overrides=dice.overrides,
            used=frozenset(dice.used),
            rest=rest,
            gives_up=gives_up,
        )

    def play_journey(
        self, decide: Callable[[Any, TurnPlace], Mapping[str, Any]] = lambda state, place: {}
    ) -> list[Turn[Any, Any]]:
        """Play the whole journey by the rules alone, so that no `change` bears on the party. `decide` may add pins."""
        turns: list[Turn[Any, Any]] = []
        numbered: Counter[int] = Counter()
        state = self.rules.start
        while state is not None:
            part, name = self.rules.place(state)
            numbered[part] += name is None
            place = TurnPlace(part, name or str(numbered[part]))
            turns.append(self.play_turn(state, place, decide(state, place)))
            state = turns[-1].after
        return turns


def laid_over(under: Mapping[str, Any], over: Mapping[str, Any], rules: Rules[Any, Any]) -> dict[str, Any]:
    """One turn's pins on top of others. A die drawn again beats one that was pinned before."""
    beaten = rules.rerolled if over.get("reroll") else ()
    return {key: value for key, value in under.items() if key not in beaten} | dict(over)


def _overrides(part: Part, rules: Rules[Any, Any], played: bool) -> OverridesByTurn:
    overrides = {name: override.given_as_plain_data() for name, override in part.overrides.items()}
    for name, override in part.played.items() if played else ():
        overrides[name] = laid_over(overrides.get(name, {}), override.given_as_plain_data(), rules)
    return overrides
