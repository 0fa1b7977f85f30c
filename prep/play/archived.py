"""A journey as its archive recorded it, whatever the rules and the library would give today."""

from functools import cached_property

from prep.core.played import PlayedTurn
from prep.core.run import Framing, Run
from prep.play.journey import Journey, Narration
from prep.play.road import Road, Rolled
from prep.reading.log_text import Log
from prep.reading.record import OVER, Record
from prep.reading.route_file import RouteFile


def archived_journey(source: RouteFile, record: Record) -> Journey:
    if not record.is_played:
        return _Archived(source, record, None)
    return _Archived(source, record, _ArchivedPlan(source, record))


class _WithRecordedWords(Journey):
    @cached_property
    def narration(self) -> Narration:
        """A card that would be told otherwise today gets its recorded words as its `text`."""
        today = self.narrated_with(self.dice, self.turns)
        overrides = [dict(part) for part in self.dice.overrides]
        recorded = {day.place: self.script[day.scene] for day in reversed(self.run.days)}
        for turn in self.turns:
            words = next(iter(self.game.story.script(today.cards, today.words, [turn]).values()))
            if (text := recorded.get(turn.place, words).whatever_they_choose) != words.whatever_they_choose:
                part = overrides[turn.place.part]
                part[turn.place.name] = {**part.get(turn.place.name, {}), "text": text}
        return self.narrated_with(self.dice._replace(overrides=overrides), self.turns)


class _Archived(_WithRecordedWords):
    """The days that were still ahead are values too."""

    def __init__(self, source: RouteFile, record: Record, plan: Journey | None) -> None:
        turns = record.played_turns
        is_over = record.status in OVER
        played = [turn for turn in turns if is_over or turn.days[0].day <= record.days_logged]
        log = source.log._replace(start=record.start, turns=tuple(played))
        super().__init__(source, record.seed, source.graph.with_what_was_played(), log, plan)
        self.run, self.script, self.told = record.journey, record.script, record.told
        self.days_logged = record.days_logged
        self.course: list[PlayedTurn] = turns

    @cached_property
    def road(self) -> Road:
        return Road(self.game, self.graph, self.seed, self.course)

    @cached_property
    def ahead(self) -> list[Rolled]:
        turns = self.course[len(self.played) :]
        evenings = [self.now, *(turn.after for turn in turns)]
        return [self.road.set_up_again(*pair)._replace(value=pair[0]) for pair in zip(turns, evenings, strict=False)]


class _ArchivedPlan(_WithRecordedWords):
    def __init__(self, source: RouteFile, record: Record) -> None:
        log = Log(words_drawn=source.log.words_drawn)
        super().__init__(source, record.seed, source.graph.without_what_was_played(), log, None)
        self.run: Run = record.plan
        self.script: dict[str, Framing] = record.script | record.plan_script
