"""One route under one seed. Each part is worked out when it is first asked for."""

from contextlib import suppress
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any

from prep.core.errors import BadInputError, refusal
from prep.core.journey import Framing, Journey
from prep.core.rules import Step
from prep.engine.play import Deal
from prep.files.route_file import RouteFile

if TYPE_CHECKING:
    from prep.framing.library import Library
    from prep.framing.teller import Teller


class Trip:
    """The journey as the file has it: the plan, under whatever was played. An archive gives what it recorded."""

    def __init__(self, source: RouteFile, seed: str, *, played: bool = True) -> None:
        self.source, self.route, self.system, self.seed = source, source.route, source.system, seed
        self.is_played = played and self.route.is_played
        is_recorded = source.archive and source.archive.record.seed == seed
        self.record = source.archive.record if source.archive and is_recorded else None
        self._replays = self.record is not None and self.record.is_played == self.is_played

    @cached_property
    def plan(self) -> "Trip":
        """The same journey without what happened at the table."""
        return Trip(self.source, self.seed, played=False) if self.is_played else self

    @cached_property
    def deal(self) -> Deal:
        deal = Deal.of(self.route, self.system.rules(self.route), self.seed, played=self.is_played)
        if not (self.record and self._replays):
            return deal
        pins = [dict(part) for part in deal.pins]
        for turn in self.record.turns:
            pins[turn.part][turn.name] = {**pins[turn.part].get(turn.name, {}), **turn.dice, **turn.choices}
        return deal._replace(pins=pins)

    @cached_property
    def steps(self) -> list[Step]:
        if not self.record:
            return self.deal.run()
        with suppress(LookupError, TypeError, ValueError):  # The rules may no longer know a recorded choice.
            steps = self.deal.run()
            if course(self.system.recount(self.route, steps)) == course(self.journey):
                return steps
        cause = "today's rules no longer give the days that this archive records, so its cards can't be rebuilt."
        raise refusal(self.source.path, cause, "`prep archive` and `prep roll` still give it as it was recorded.")

    @cached_property
    def journey(self) -> Journey:
        if self.record:
            return self.record.journey if self._replays else self.record.plan
        days, arrival = self.system.recount(self.route, self.steps)
        real = self.route.written_arrival if self.is_played else {}
        return Journey(days, arrival | real)

    @cached_property
    def library(self) -> "Library":
        """Ours, with the GM's own file read and checked."""
        from prep.framing.library import Library, Own

        if not self.route.framings:
            return Library(self.system.name, Own())
        from prep.framing.own import read_own

        try:
            return Library(self.system.name, read_own(self.source, self._framing.VOCABULARY))
        except BadInputError:
            if self.source.archive:  # It has its words already, and can't be mended.
                return Library(self.system.name, Own())
            raise

    @cached_property
    def script(self) -> dict[str, Framing]:
        if self.record:
            return self.record.script if self._replays else self.record.script | self.record.plan_script
        # The plan is told first, so that every day that went to plan keeps the words on its printed card.
        if self.is_played:
            _ = self.plan.script
        script: dict[str, Framing] = self._framing.narrate(self.route, self.deal, self.steps, self.plan._teller)
        return script

    @cached_property
    def _teller(self) -> "Teller":
        from prep.framing.teller import Teller

        return Teller(self.library)

    @property
    def _framing(self) -> Any:
        return import_module(f"prep.framing.{self.system.name}")


def course(journey: Journey) -> list[tuple[object, ...]]:
    """What two tellings of one journey must agree on."""
    return [(day.slot, day.natural, day.event, day.remaining, day.rations) for day in journey.days]
