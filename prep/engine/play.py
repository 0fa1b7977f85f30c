"""Play a route with its keyed dice: the planned run, the replay of a played one, and a card's other branches."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from prep.core.route import Part, Pins, Route
from prep.core.rules import Rules, Slot, Step
from prep.engine.keyed import KeyedDice, part_key


class Deal(NamedTuple):
    """All the dice of one route under one seed, rolled or not."""

    rules: Rules
    keys: Sequence[str]
    pins: Sequence[Pins]

    @classmethod
    def of(cls, route: Route, rules: Rules, seed: str, *, played: bool) -> "Deal":
        """The route's plan or, with `played`, the plan under what happened at the table."""
        return cls(rules, (), [_pins(part, rules, played) for part in route.parts]).reseeded(route, seed)

    def reseeded(self, route: Route, seed: str) -> "Deal":
        return self._replace(keys=[part_key(seed, index, part.seed) for index, part in enumerate(route.parts)])

    def dice(self, slot: Slot, forced: Mapping[str, Any] = {}) -> KeyedDice:
        """Fresh dice for a turn. `forced` lies over its overrides."""
        pins = laid_over(self.pins[slot.part].get(slot.name, {}), forced, self.rules)
        return KeyedDice(f"{self.keys[slot.part]}\x1f{slot.name}", pins, self.rules.rerolled)

    def take(self, state: Any, slot: Slot, forced: Mapping[str, Any] = {}) -> Step:
        """Play one turn from any state, with a slot's dice."""
        dice = self.dice(slot, forced)
        after, turn = self.rules.step(state, dice)
        return Step(slot, state, after, turn, dice.faces, dice.choices, dice.told, dice.pins, frozenset(dice.used))

    def run(self, decide: Callable[[Any, Slot], Mapping[str, Any]] = lambda state, slot: {}) -> list[Step]:
        """Play the whole journey. `decide` may lay pins of its own over each turn as it comes."""
        steps: list[Step] = []
        numbered: Counter[int] = Counter()
        state = self.rules.start
        while state is not None:
            part, name = self.rules.place(state)
            numbered[part] += name is None
            slot = Slot(part, name or str(numbered[part]))
            steps.append(self.take(state, slot, decide(state, slot)))
            state = steps[-1].after
        return steps


def laid_over(under: Mapping[str, Any], over: Mapping[str, Any], rules: Rules) -> dict[str, Any]:
    """One turn's pins on top of others. A die drawn again beats one that was pinned before."""
    beaten = rules.rerolled if over.get("reroll") else ()
    return {key: value for key, value in under.items() if key not in beaten} | dict(over)


def _pins(part: Part, rules: Rules, played: bool) -> Pins:
    pins = {name: override.pins() for name, override in part.overrides.items()}
    for name, override in part.played.items() if played else ():
        pins[name] = laid_over(pins.get(name, {}), override.pins(), rules)
    return pins
