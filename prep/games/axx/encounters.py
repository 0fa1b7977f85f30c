"""Each roll for a Threat, ready to run (ruling 24)."""

from typing import NamedTuple

from prep.core.rules import TurnPlace
from prep.core.run import Encounter
from prep.games.axx import library
from prep.games.axx.cards import ByColumn, Cards
from prep.games.axx.ground import Ground
from prep.games.axx.mishaps import Meeting
from prep.games.axx.rules import AxxTurn
from prep.words.encounters import Element, by_chance, close_by, encounter_dice, ready_to_run, rolled_on

_ELEMENTS: dict[str, Element] = {"overland": "land", "sea": "sea", "air": "air"}


class LegEncounters(NamedTuple):
    """Those of one leg, and of any rest after it. `day` counts from the leg's own, at 0. None is its Not Alone."""

    cards: Cards
    place: TurnPlace

    def on_the_card(self, met: ByColumn, day: int | None) -> tuple[Encounter, ...]:
        return tuple(self._ready(meeting, day)._replace(ground=column) for column, meeting in met.items())

    def of_a_day(self, turn: AxxTurn, day: int) -> tuple[Encounter, ...]:
        mishap = turn.report.happenings.mishap
        met = {None: mishap.meeting if mishap and not day else None, day: turn.report.encounter(day)}
        return tuple(self._ready(meeting, when) for when, meeting in met.items() if meeting)

    def in_camp(self, turn: AxxTurn, nth: int) -> tuple[Encounter, ...]:
        meeting, camp = turn.report.rest[nth].encounter, turn.report.camp
        return (self._ready(meeting, turn.totals.days + nth, camp.ground),) if meeting and camp else ()

    def _ready(self, meeting: Meeting, day: int | None, camp: Ground | None = None) -> Encounter:
        ground = camp or self.cards.card_at(self.place).ground
        element = _ELEMENTS[ground.road_name]
        occasion = "not_alone" if day is None else f"day {day + 1}"
        dice = encounter_dice(self.cards.stages[self.place.part].key, self.place.name, occasion)
        prompts = close_by(element) if day is None else by_chance(element, meeting.row.hours if meeting.row else "day")
        if meeting.row:
            return ready_to_run(meeting.row, prompts, dice)
        # Our entries have words to read aloud, which a prompt rolled at random could contradict.
        ours = library.encounter(ground, meeting, self.cards.route.tone)
        return rolled_on(prompts, ours.name, dice)._replace(
            number=ours.number, where=ours.where, doing=ours.doing, mood=ours.mood
        )
