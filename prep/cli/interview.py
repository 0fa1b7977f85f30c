"""`prep new --ask`: a route from questions, for a GM who has never seen YAML."""

from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

import click
from pydantic import ValidationError

from prep import games
from prep.cli.options import SYSTEMS
from prep.cli.terminal import ask, say
from prep.core import command_line
from prep.core.english import printable, sentence
from prep.core.errors import BadInputError, Fault, KeyPath
from prep.core.group_text import number_in_words, read_party
from prep.files.document import Document, faults_in
from prep.files.edit import dump, put
from prep.games.game import AnyGame
from prep.reading.route_file import fresh_seed, read_route
from prep.route.part_list import MOST_PARTS


class Answered(NamedTuple):
    text: str
    """The route file."""
    is_finished: bool


def interview(file: Path, system: str | None) -> Answered:
    """If it is stopped before anything is answered, there is nothing to keep, and `click.Abort` goes through."""
    say("Enter takes the answer in brackets, or leaves a question blank.")
    system = system or click.prompt("Rule system", games.NAMES[0], type=SYSTEMS, err=True)
    stem = printable(file.stem)
    questions = _Questions(games.load(system))
    questions.ask_all(stem)
    text = "# Print this journey with: prep packet THIS-FILE\n"
    if questions.stopped_at:
        text += f'# The questions were stopped at "{questions.stopped_at}". What follows from there is a default.\n'
    text += dump(questions.data, flow=False)
    try:
        read_route(file, Document.read(str(file), text.encode()), stem)
    except BadInputError as error:  # A fault between two answers is no reason to lose them all.
        say(f"Your answers are kept, but mend this before you print:\n{error}")
    return Answered(text, is_finished=not questions.stopped_at)


class _Questions:
    """After Ctrl-C, every question that is left takes its default, so that the answers so far make a whole route."""

    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self.data: dict[str, Any] = {"system": game.name}
        self.stopped_at = ""

    def ask_all(self, stem: str) -> None:
        model = self.game.file.model
        self.ask(("title",), "The journey's title", stem)
        if self.stopped_at:
            raise click.Abort
        self.ask(("paper",), "Paper: letter or a4", "letter")
        self.data["seed"] = fresh_seed()
        self.ask(("party", "travelers"), "Travelers (names with commas between, or a number)", "4", names=True)
        self.game.bookkeeping.interview(self.ask)
        for index in range(MOST_PARTS):
            if index and not self.wants_another(model.part_noun):
                break
            self.data.setdefault(model.parts_key, []).append({})
            self.ask((model.parts_key, index, "name"), f"The name of {model.part_noun} {index + 1}")
            self.game.bookkeeping.interview_part(self.ask, (model.parts_key, index))

    def wants_another(self, noun: str) -> bool:
        question = f"Another {noun}?"
        try:
            return not self.stopped_at and click.confirm(question, err=True)
        except click.Abort:
            self.stopped_at = question
            return False

    def ask(self, path: KeyPath, question: str, default: str = "", *, names: bool = False) -> str:
        """Each answer is checked by the route's own model, so that it can be mended on the spot."""
        while answer := self.answer_to(question, default):
            trial = deepcopy(self.data)
            put(trial, path, _as_party(answer) if names else answer)
            if not (faults := self.faults(trial, path)):
                self.data = trial
                break
            if self.stopped_at:
                return ""
            say(f"{sentence(faults[0].cause)} {command_line.worded(faults[0].advice)}")
        return answer

    def answer_to(self, question: str, default: str) -> str:
        try:
            return default if self.stopped_at else ask(question, default)
        except click.Abort:
            self.stopped_at = question
            return default

    def faults(self, data: dict[str, Any], path: KeyPath) -> list[Fault]:
        try:
            self.game.file.model.model_validate(data)
        except ValidationError as error:
            return [fault for fault in faults_in(error) if fault.path[: len(path)] == path]
        return []


def _as_party(answer: str) -> str | list[str]:
    """Plain names become a list. Anything else stays as it was typed, for the route's model to read or refuse."""
    answer = answer.removeprefix("[").removesuffix("]")
    if len(answer) < 1000 and not number_in_words(answer) and not any(map(str.isdigit, answer)):
        reading = read_party([answer])
        if reading.names and not reading.doubtful:
            return list(reading.names)
    return answer
