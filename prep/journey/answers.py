"""What a GM types at the log's prompt: `roll 7, cost delay, pace slow, note: the bridge was out`."""

import re
from collections.abc import Mapping
from typing import Any, get_args

from pydantic import ValidationError

from prep.core.english import fold, listing
from prep.core.fields import Model, nearest
from prep.core.route import Override
from prep.files.document import faults_in

_PHRASES = {
    "keep_kit": "kit no",
    "kept_kit": "kit no",
    "keep_the_kit": "kit no",
    "spend_kit": "kit yes",
    "fled": "flee",
}


class NotUnderstoodError(Exception):
    """Its message says what to type instead."""


def keys_of(model: type[Override]) -> dict[str, tuple[str, ...]]:
    """Each word that can start an answer, and its path. A check such as `pace` stands for `checklist: {pace: …}`."""
    keys: dict[str, tuple[str, ...]] = {}
    for name, field in model.model_fields.items():
        inner = next(
            (kind for kind in get_args(field.annotation) if isinstance(kind, type) and issubclass(kind, Model)), None
        )
        keys |= {key: (name, key) for key in inner.model_fields} if inner else {name: (name,)}
    return keys


def parse(answer: str, model: type[Override], die: str, overrides: Mapping[str, Any]) -> dict[str, Any]:
    """The keys that an answer sets on a turn that has these pins. A bare number is the turn's own die."""
    keys = keys_of(model)
    found: dict[str, Any] = {}
    # A note or a text runs to the end of the line, or to where the other is begun with its colon.
    while words := re.search(r"(?i)(?:^|[,;\s])\s*(note|text)\s*[:=\s]\s*(.+?)(?=[,;]\s*(?:note|text):|$)", answer):
        found[words[1].lower()], answer = words[2], answer[: words.start()] + answer[words.end() :]
    for clause in filter(None, map(str.strip, re.split("[,;]", answer))):
        clause = f"{die} {clause}" if clause.isdecimal() else _PHRASES.get(fold(clause), clause)
        if fold(clause.rstrip(":=")) in ("note", "text"):
            raise NotUnderstoodError("Type the words after it, as in: note the bridge was out")
        clause = re.sub(r"^die\b", die, clause, flags=re.IGNORECASE)
        if fold(clause) in ("no_note", "no_text"):
            found[clause[-4:].lower()] = None
            continue
        if no := re.fullmatch(r"no\s+(.+)", clause, re.IGNORECASE):
            clause = f"{no[1]} {'none' if fold(no[1]) == 'cost' else 'no'}"
        for key, path in sorted(keys.items(), key=lambda item: -len(item[0])):
            if given := re.fullmatch(rf"{key.replace('_', '[ _-]')}(?:[\s:=]+(.*))?", clause, re.IGNORECASE):
                value = given[1] or (str(overrides.get(key, 0) + 1) if key in ("reroll", "retell") else "yes")
                holder = found.setdefault(path[0], dict(overrides.get(path[0], {}))) if path[1:] else found
                holder[key] = value.split() if re.fullmatch(r"\d+( +\d+)+", value) else value
                break
        else:
            guess = nearest(fold(clause.split()[0]), keys)
            hint = f"Did you mean {guess}?" if guess else f"Start with {listing(keys, 'or')}."
            raise NotUnderstoodError(f'"{clause}" is not understood. {hint} To keep it as a note, type: note {clause}')
    try:
        model.model_validate(found)
    except ValidationError as error:
        raise NotUnderstoodError(" ".join(f"{f.path[-1]}: {f.cause} {f.remedy}" for f in faults_in(error))) from None
    return found
