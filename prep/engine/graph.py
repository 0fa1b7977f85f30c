"""Every way that a journey can go, for one route or for several at once."""

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from prep.core.rules import Rules
from prep.engine.steps import Step, Steps, Turns

END = 0
"""The node of the journey's end."""
STAYS = -1
"""It stands for a node among its own next nodes."""

MOST_STATES = 8_000
"""Of one route. A tally works out a whole distribution for each state, so past this sampling is much the quicker."""


class Node(NamedTuple):
    """A state, known only by what can follow it. States with the same future are one node, whatever their route."""

    turns: Turns
    next_nodes: tuple[int, ...]
    """For each exit of `turns`. Each is lower than the node's own number."""


class Graph(NamedTuple):
    nodes: dict[int, Node]
    """By number, from 1 upward."""
    starts: dict[int, int]
    """The first node of each route, by the route's index. A route that is too large has none."""


def explore(routes: Sequence[Rules[Any, Any]], most_turns: int) -> Graph:
    """Map routes under their rulings. The time taken goes with a route's number of distinct turns, hence the limit."""
    steps = Steps(routes)
    numbers: dict[Node, int] = {}
    starts = {}
    for route, rules in enumerate(routes):
        node_of: dict[Hashable, int] = {None: END}
        for state, step in _last_to_first(steps, route, most_turns):
            node_of[state] = STAYS
            node = Node(step.turns, tuple(node_of[after] for after in step.next_states))
            node_of[state] = numbers.setdefault(node, len(numbers) + 1)
        if rules.start in node_of:
            starts[route] = node_of[rules.start]
    return Graph({number: node for node, number in numbers.items()}, starts)


def _last_to_first(steps: Steps, route: int, most_turns: int) -> list[tuple[Hashable, Step]]:
    """A route's states with their steps, each after all that it leads to. There are none if it is too large."""
    done: dict[Hashable, Step] = {}
    waiting: dict[Hashable, Step] = {}
    stack = [steps.routes[route].start]
    while stack:
        state = stack[-1]
        if state is None or state in done:
            stack.pop()
        elif state in waiting:
            done[stack.pop()] = waiting.pop(state)
        else:
            waiting[state] = step = steps.step(route, state)
            most_turns -= len(step.turns.each)
            if most_turns < 0 or len(done) + len(waiting) >= MOST_STATES:
                return []
            stack += [after for after in step.next_states if after not in done and after != state]
    return list(done.items())
