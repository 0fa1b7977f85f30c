"""Everything that a rule may ask of the world: dice and choices."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Generic, TypeVar

T = TypeVar("T")

YES_OR_NO = (True, False)
"""The options of a choice that is taken or left."""


class Table(Generic[T]):
    """A die, and what each face reads as. Faces that read the same are one case to the odds.

    >>> Table([True, False, False, False]).odds
    ((True, 0.25), (False, 0.75))
    """

    def __init__(self, faces: Iterable[T]) -> None:
        self.faces = tuple(faces)
        self.odds = tuple((reading, times / len(self.faces)) for reading, times in Counter(self.faces).items())


class Dice:
    """The source of a turn's dice and choices. Each driver in `prep.engine` has its own kind.

    A `purpose` or a choice's `name` is also the key that overrides it in a route file, and part of the die's hash.
    To rename one changes the rolls of every seed.
    """

    def roll(self, table: Table[T], purpose: str) -> T:
        """Roll on a table."""
        raise NotImplementedError

    def look(self, sides: int, purpose: str) -> int:
        """Roll a die that only the telling reads, so that the odds need not follow it."""
        return 1

    def look_among(self, faces: Sequence[int], purpose: str) -> int:
        """As `look`, for a die with any numbers on its faces, such as the 36 totals of 2d6."""
        return faces[0]

    def remember(self, whole: T, gist: T) -> T:
        """What to keep in the state. `gist` leaves out whatever only the telling or an override could read later.

        The odds take it in place of `whole`, and so have fewer states to follow.
        """
        return gist

    def times_rolled(self, purpose: str) -> int:
        """How many of a die were rolled at the table, where the plan rolls one for the whole party."""
        return 1

    def pick(self, name: str, default: T, options: Sequence[T] = ()) -> T:
        """Make a choice. `default` is the ruling; an override must be among `options`, if any are given."""
        return default

    def resolve(self, rule: Callable[..., T], *terms: Hashable) -> T:
        """Call `rule(*terms, dice)`. A driver may work out its outcomes once, and use them as one big table."""
        return rule(*terms, self)
