"""Read the players' filled-in PDFs."""

import re
from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from prep.core import sheets
from prep.core.english import count, number, spoken
from prep.core.errors import BadInputError, Problem, refusal
from prep.core.fields import read_number
from prep.core.sheets import field_name
from prep.files.pdf_input import reading
from prep.journey.route_file import RouteFile

_DASHES = ("-", "–", "—")


class Filled(NamedTuple):
    """What one or more sheets say, taken together."""

    ticks: dict[str, frozenset[str]]
    totals: dict[str, Fraction]
    arrival: dict[str, str | bool]
    remarks: list[str]


class _Answer(NamedTuple):
    text: str
    path: Path
    label: str

    def problem(self, cause: str, remedy: str) -> Problem:
        return Problem(str(self.path), None, f"{self.label}: {cause}", remedy)


def read_sheets(paths: Sequence[Path], source: RouteFile) -> Filled:
    """One copy may be passed round, or each player may fill their own. What several copies agree on counts once."""
    answers: dict[tuple[str, ...], _Answer] = {}
    problems: list[Problem] = []
    carried = {blank.key for blank in source.game.carried}
    for path in paths:
        fields = _fields(path, source)
        for name, answer in fields.items():
            key = tuple(name.split("-"))
            if key[0] == sheets.SLIP:  # Two players who both use the first slip are told apart by name.
                owner = fields.get(field_name(*key[:2], "name"))
                key = (key[0], f"{key[1]} {owner.text.casefold() if owner else ''}", *key[2:])
            first = answers.setdefault(key, answer)
            is_read = key[0] in (sheets.DECLARED, sheets.ARRIVAL) or (key[0] == sheets.SLIP and key[-1] in carried)
            if is_read and first.text.casefold() != answer.text.casefold():
                remedy = "Make them agree"
                if key[0] == sheets.SLIP:
                    remedy += ", or give each traveler a slip of their own"
                cause = f'it is "{answer.text}" here, and "{first.text}" in {first.path}.'
                problems.append(answer.problem(cause, f"{remedy}."))
    ticks: dict[str, set[str]] = defaultdict(set)
    for key in (key for key in answers if key[0] == sheets.TICK and len(key) >= 3):
        ticks[field_name(*key[1:-1])].add(key[-1])
    totals, remarks = _totals(answers, carried, problems)
    if slips := {key[1] for key in answers if key[0] == sheets.SLIP and key[-1] in carried}:
        travelers = source.game.travelers(source.route)[0]
        remarks.insert(0, f"Added up {count(len(slips), 'slip')}, for a party of {travelers}.")
    arrival = _arrival(answers, source, problems)
    if problems:
        raise BadInputError(*problems)
    return Filled({row: frozenset(options) for row, options in ticks.items()}, totals, arrival, remarks)


def _fields(path: Path, source: RouteFile) -> dict[str, _Answer]:
    with reading(path) as pdf:
        fields, title = pdf.get_fields() or {}, pdf.metadata and pdf.metadata.title
        typed = {name: (str(field.get("/V") or ""), str(field.get("/TU") or name)) for name, field in fields.items()}
    if not fields:
        cause = "this PDF has no form fields: it was flattened by printing, or is not the players' file."
        raise refusal(path, cause, "Fill in the -players.pdf and keep it with Save, or run `prep log` without --sheet.")
    marks = [name for name in fields if name.startswith(field_name(sheets.MARK, ""))]
    if not marks:
        raise refusal(path, "this form is not one of prep's sheets.", "Give the -players.pdf that `prep packet` wrote.")
    game = source.game.name
    if marks[0] not in (
        field_name(sheets.MARK, game, m) for m in (sheets.journey_mark(source.route.public()), sheets.ANY_JOURNEY)
    ):
        cause = (
            f'this sheet ("{title}") is from another journey: the title or the {source.route.part_noun} names differ.'
        )
        raise refusal(path, cause, f'Give a sheet printed for "{source.route.title}", or change the names back.')
    texts = {name: ("\n".join(text.strip().splitlines()), label) for name, (text, label) in typed.items()}
    return {
        name: _Answer(text, path, label)
        for name, (text, label) in texts.items()
        if text not in ("", "/Off", "/", *_DASHES)
    }


def _totals(
    answers: dict[tuple[str, ...], _Answer], carried: set[str], problems: list[Problem]
) -> tuple[dict[str, Fraction], list[str]]:
    """The slips added up. Where the party has also declared a total, that stands: the beasts carry the rest."""
    slips: dict[str, Fraction] = defaultdict(Fraction)
    declared: dict[str, Fraction] = {}
    for key, answer in answers.items():
        if key[0] == sheets.DECLARED or (key[0] == sheets.SLIP and key[-1] in carried):
            amount = Fraction() if answer.text.casefold() == "none" else _amount(answer.text)
            if amount is None or (amount < 0 and key[-1] != "cargo_left") or (amount % 1 and key[-1] != "rent"):
                cause = f'"{answer.text}" is not a whole number.'
                problems.append(answer.problem(cause, "Type digits alone, and save."))
            elif key[0] == sheets.SLIP:
                slips[key[-1]] += amount
            else:
                declared[key[-1]] = amount
    remarks = [
        f"The slips add up to {number(total)} {spoken(key)}. The party's own total of {number(declared[key])} stands."
        for key, total in slips.items()
        if declared.get(key, total) != total
    ]
    return {**slips, **declared}, remarks


def _amount(text: str) -> Fraction | None:
    """`20/20` means 20 of 20, and `1.200` is twelve hundred in much of the world. Neither is guessed at."""
    return None if re.search(r"/|\.\d{3}", text) else read_number(text)


def _arrival(
    answers: dict[tuple[str, ...], _Answer], source: RouteFile, problems: list[Problem]
) -> dict[str, str | bool]:
    arrival: dict[str, str | bool] = {}
    for blank in source.game.arrival:
        yes, no = (answers.get((sheets.ARRIVAL, blank.key, side)) for side in ("yes", "no"))
        if yes and no:
            problems.append(yes.problem(f"it is ticked, and so is {no.label}.", "Tick one."))
        elif yes or no:
            arrival[blank.key] = bool(yes)
        elif answer := answers.get((sheets.ARRIVAL, blank.key)):
            arrival[blank.key] = re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", answer.text)
    return arrival
