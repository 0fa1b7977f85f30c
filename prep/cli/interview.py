"""`prep new --ask`: a route from questions, for a GM who has never seen YAML."""

from copy import deepcopy
from itertools import count
from pathlib import Path
from typing import Any

import click
from pydantic import ValidationError

from prep import games
from prep.cli.terminal import ask, say
from prep.core.english import sentence
from prep.core.errors import BadInputError, KeyPath
from prep.core.route import MOST_PARTS
from prep.files.document import Document, faults_in
from prep.files.edit import dump, put
from prep.journey.route_file import check, fresh_seed


def interview(file: Path, name: str | None) -> str:
    say("Enter takes the answer in brackets, or leaves a question blank.")
    name = name or click.prompt("Rule system", games.NAMES[0], type=click.Choice(games.NAMES, False), err=True)
    game = games.load(name)
    model = game.route_model
    data: dict[str, Any] = {"system": name}

    def question(path: KeyPath, question: str, default: str = "", *, names: bool = False) -> str:
        """Each answer is checked by the route's own model, so that it can be mended on the spot."""
        while answer := ask(question, default):
            value = [n.strip() for n in answer.split(",") if n.strip()] if names and not answer.isdecimal() else answer
            trial = deepcopy(data)
            put(trial, path, value)
            try:
                model.model_validate(trial)
                faults = []
            except ValidationError as error:
                faults = [fault for fault in faults_in(error) if fault.path[: len(path)] == path]
            if not faults:
                data.update(trial)
                break
            say(f"{sentence(faults[0].cause)} {faults[0].remedy}")
        return answer

    question(("title",), "The journey's title", file.stem)
    question(("paper",), "Paper: letter or a4", "letter")
    data["seed"] = fresh_seed()
    question(("party", "travelers"), "Travelers (names with commas between, or a number)", "4", names=True)
    game.interview(question)
    for index in count():
        data.setdefault(model.parts_key, []).append({})
        question((model.parts_key, index, "name"), f"The name of {model.part_noun} {index + 1}")
        game.interview_part(question, (model.parts_key, index))
        if index + 1 == MOST_PARTS or not click.confirm(f"Another {model.part_noun}?", err=True):
            break
    text = f"# Print this journey with: prep packet THIS-FILE\n{dump(data, flow=False)}"
    try:
        check(file, Document.read(str(file), text.encode()), file.stem)
    except BadInputError as error:  # A fault between two answers is no reason to lose them all.
        say(f"Your answers are kept, but mend this before you print:\n{error}")
    return text
