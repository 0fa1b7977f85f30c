"""What is already known of the party on each stage ahead: who guides it, and what it has lost or has to nurse."""

from typing import NamedTuple

from prep.core.dice import Dice
from prep.games.axx.carriers import Wear
from prep.games.axx.ground import Crossing, Distance, Ground
from prep.games.axx.override import Guide
from prep.games.axx.route import Special
from prep.games.axx.rules import AxxRules, State
from prep.games.axx.words import AxxPacket
from prep.route.model import Site


class Standing(NamedTuple):
    """The party on the first morning that it has left on a stage, if nothing more befalls it."""

    crossing: Crossing
    guide: Guide
    wear: Wear
    left: Distance
    """The distance to the stage's end."""
    travelers: int | None = None
    """How many are with the party, once that is not who set out."""

    @property
    def has_lost_its_vessel(self) -> bool:
        return bool(self.crossing.vessels) and self.crossing.vessels <= self.wear.gone

    @property
    def grounds(self) -> list[Ground]:
        return (
            [self.crossing.without_vessel]
            if self.crossing.without_vessel and self.has_lost_its_vessel
            else self.crossing.grounds
        )

    def wear_after(self, legs: int) -> Wear:
        """What is sure to ail the carriers so many legs on, unless it is seen to."""
        if not legs:
            return self.wear
        return self.wear._replace(lame=max(self.wear.lame - legs, 0), winded=frozenset(), unmended=False)

    @property
    def lasting_wear(self) -> Wear:
        return self.wear_after(max(self.wear.lame, 1))

    def has_passed(self, special: Special) -> bool:
        crossing = self.crossing
        return (
            self.left < crossing.length
            and crossing.stage.mile_of(special) * crossing.scale <= crossing.length - self.left
        )


def standings(rules: AxxRules, now: State) -> dict[Site, Standing]:
    """For the stage that the party is on, and each one after it."""
    rules = rules.at(now)
    found: dict[Site, Standing] = {}
    by_the_rulings = Dice()
    wear, guide = now.wear.next_morning(by_the_rulings), now.guide
    for crossing in rules.crossings[now.stage :]:
        if crossing.index > now.stage:
            lasting = found[rules.crossings[crossing.index - 1].site].lasting_wear
            wear, guide = rules.brought_to(crossing, lasting, guide, now.absent)
        left = now.left if crossing.index == now.stage else crossing.length
        found[crossing.site] = Standing(
            crossing, guide or crossing.guide, wear, left, now.travelers.size if now.travelers else None
        )
    return found


def standings_in(packet: AxxPacket) -> dict[Site, Standing]:
    """As it is printed."""
    rules = AxxRules(packet.route)
    return standings(rules, packet.so_far.next_turn.before if packet.so_far else rules.start)
