"""Read the players' filled-in PDFs."""

import itertools
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import NamedTuple

from prep.core.english import count, json_number, listing, number, sentence, spoken
from prep.core.errors import BadInputError, Problem, refusal
from prep.core.fields import read_number
from prep.core.party import Party
from prep.core.remedies import Advice
from prep.files.pdf_input import reading
from prep.play.journey import Journey
from prep.reading.route_file import RouteFile
from prep.route import sheets
from prep.route.part_keys import find_again
from prep.route.sheets import field_name

_MONEY = ("rent", "purse")
_DASHES = ("-", "–", "—")


class Filled(NamedTuple):
    """What one or more sheets say, taken together."""

    ticks: dict[str, frozenset[str]]
    totals: dict[str, Fraction]
    arrival: dict[str, str | bool]
    slips: dict[str, dict[str, str]]
    """By traveler, if any was changed."""
    day: int
    """How many days were logged when it was printed."""
    remarks: list[str]


class _Answer(NamedTuple):
    text: str
    path: Path
    label: str
    is_as_printed: bool = False

    def problem(self, cause: str, remedy: str) -> Problem:
        return Problem(str(self.path), None, f"{self.label}: {cause}", remedy)


def read_sheets(paths: Sequence[Path], journey: Journey) -> Filled:
    """One copy may be passed round, or each player may fill their own. What several copies agree on counts once."""
    answers: dict[tuple[str, ...], _Answer] = {}
    problems: list[Problem] = []
    source, days = journey.source, dict[int, Path]()
    carried = {blank.key for blank in source.game.rules.carried}
    for path in paths:
        fields, day = _fields(path, journey)
        days[day] = path
        for name, answer in fields.items():
            key = tuple(name.split("-"))
            if key[0] == sheets.SLIP:  # Two players who both use the first slip are told apart by name.
                owner = fields.get(field_name(*key[:2], "name"))
                key = (key[0], f"{key[1]} {owner.text.casefold() if owner else ''}", *key[2:])
            first = answers[key] = answer if key not in answers or answers[key].is_as_printed else answers[key]
            is_read = key[0] in (sheets.DECLARED, sheets.ARRIVAL) or (key[0] == sheets.SLIP and key[-1] in carried)
            if is_read and not answer.is_as_printed and first.text.casefold() != answer.text.casefold():
                remedy = "Make them agree"
                if key[0] == sheets.SLIP:
                    remedy += ", or give each traveler a slip of their own"
                cause = f'it is "{answer.text}" here, and "{first.text}" in {first.path}.'
                problems.append(answer.problem(cause, f"{remedy}."))
    if len(days) > 1:
        cause = f"these were printed on different days of the journey: {listing(days.values())}."
        raise refusal(paths[0], cause, "Read the earlier one in first, and then the later one.")
    party = next((turn.after for turn in reversed(journey.played) if turn.after.day <= day), journey.start).party

    ticks: dict[str, set[str]] = defaultdict(set)
    for key in (key for key in answers if key[0] == sheets.TICK and len(key) >= 3):
        ticks[field_name(*key[1:-1])].add(key[-1])
    totals, remarks = _totals(answers, carried, party, problems)
    if slips := {key[1] for key in answers if key[0] == sheets.SLIP and key[-1] in totals}:
        travelers = party.travelers.size
        remarks.insert(0, f"Added up {count(len(slips), 'slip')}, for a party of {travelers}.")
    had = {key: party.stocks[key] for key, total in totals.items() if party.stocks.get(key, total) != total}
    remarks += [f"{sentence(spoken(key))}: they had {had[key]}, and now count {number(totals[key])}." for key in had]
    arrival = _arrival(answers, source, problems)
    if problems:
        raise BadInputError(*problems)
    ticked = {row: frozenset(options) for row, options in ticks.items()}
    return Filled(ticked, totals, arrival, _slips(answers, party.travelers.names), day, remarks)


def _slips(answers: dict[tuple[str, ...], _Answer], names: Sequence[str]) -> dict[str, dict[str, str]]:
    on_slips = {key: answer for key, answer in answers.items() if key[0] == sheets.SLIP and len(key) == 3}
    if all(answer.is_as_printed for answer in on_slips.values()):
        return {}
    numbers: dict[str, int] = {}
    slips: dict[str, dict[str, str]] = defaultdict(dict)
    for (_, slip, key), answer in on_slips.items():
        if slip not in numbers:
            first = int(digits) if (digits := slip.split()[0][:4]).isdecimal() else 1
            numbers[slip] = next(number for number in itertools.count(max(first, 1)) if number not in numbers.values())
        slips[sheets.slip_owner(names, numbers[slip])][key] = _without_controls(answer.text)
    return dict(slips)


def _without_controls(text: str) -> str:
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "", text)


def _fields(path: Path, journey: Journey) -> tuple[dict[str, _Answer], int]:
    """What is filled in, under the names that today's route would give it, and the day when it was printed."""
    with reading(path) as pdf:
        fields, title = pdf.get_fields() or {}, pdf.metadata and pdf.metadata.title
        typed = {name: [str(field.get(key) or "") for key in ("/V", "/TU", "/DV")] for name, field in fields.items()}
    if not fields:
        cause = "this PDF has no form fields: it was flattened by printing, or is not the players' file."
        raise refusal(path, cause, Advice.SAVE_THE_FORM)
    marks = [name for name in fields if name.startswith(field_name(sheets.MARK, ""))]
    if not marks:
        raise refusal(path, "this form is not one of prep's sheets.", Advice.GIVE_THE_PLAYERS_FILE)
    public = journey.source.graph.without_secrets()
    route, game = public.route, field_name(sheets.MARK, journey.game.name, "")
    printed, today = sheets.Stamp.parse(typed[marks[0]][0]), sheets.Stamp.of(public, 0)
    is_unedited = marks[0] in (game + sheets.journey_mark(public), game + sheets.ANY_JOURNEY)
    if not (is_unedited or (marks[0].startswith(game) and printed and _is_of_this_journey(printed, today))):
        cause = f'this sheet ("{title}") is from another journey: the title or the {route.part_noun} names differ.'
        raise refusal(path, cause, f'Give a sheet printed for "{route.title}", or change the names back.')
    answers = {}
    renamed = _rows_renamed(printed, today) if printed else {}
    for name, (value, label, as_printed) in typed.items():
        text = "\n".join(value.strip().splitlines())
        if text not in ("", "/Off", "/", *_DASHES) and (new_name := _renamed(name, renamed)):
            answers[new_name] = _Answer(text, path, label or name, text == as_printed)
    # A sheet with no stamp that asks for no departure was printed on the way.
    is_a_reprint = not any(name.startswith(sheets.DECLARED) for name in fields)
    return answers, printed.day if printed else journey.days_logged if is_a_reprint else 0


def _is_of_this_journey(printed: sheets.Stamp, today: sheets.Stamp) -> bool:
    """It has the title, and a part that is still there: by its name or, if it had none, by its ground."""
    then, now = ({known.name or known.ground for known, _, _ in stamp.parts} for stamp in (printed, today))
    return printed.title == today.title and not then.isdisjoint(now)


def _rows_renamed(printed: sheets.Stamp, today: sheets.Stamp) -> dict[str, str | None]:
    """What the name of each part's or way's ticks starts with, then and now. None is one that is gone."""

    def beginnings(row: str, way: str) -> list[str]:
        return [field_name(sheets.TICK, row, ""), *([field_name(sheets.TICK, f"way{way[:-1]}", way)] if way else [])]

    renamed: dict[str, str | None] = {start: None for _, *rows in printed.parts for start in beginnings(*rows)}
    was_at = find_again(*([known for known, _, _ in stamp.parts] for stamp in (printed, today)))
    for (_, *rows), index in zip(today.parts, was_at, strict=True):
        if index is not None:
            renamed |= dict(zip(beginnings(*printed.parts[index][1:]), beginnings(*rows), strict=False))
    return renamed


def _renamed(name: str, renamed: Mapping[str, str | None]) -> str | None:
    start = next((start for start in renamed if name.startswith(start)), None)
    return name if start is None else (new := renamed[start]) and new + name.removeprefix(start)


def _totals(
    answers: dict[tuple[str, ...], _Answer], carried: set[str], party: Party, problems: list[Problem]
) -> tuple[dict[str, Fraction], list[str]]:
    """The slips added up. Where the party has also declared a total, that stands: the beasts carry the rest."""
    slips: dict[str, Fraction] = defaultdict(Fraction)
    declared: dict[str, Fraction] = {}
    changed = {key[-1] for key, answer in answers.items() if key[0] == sheets.SLIP and not answer.is_as_printed}
    for key, answer in answers.items():
        if key[0] == sheets.DECLARED or (key[0] == sheets.SLIP and key[-1] in carried & changed):
            amount = Fraction() if answer.text.casefold() == "none" else _amount(answer.text)
            if amount is None or (amount < 0 and key[-1] in carried) or (amount % 1 and key[-1] not in _MONEY):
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
    for stock in slips.keys() & party.stocks.keys() - declared.keys():
        last_declared = sheets.figures_on(party.slips, stock)
        if last_declared and (rest := party.stocks[stock] - sum(last_declared.values())) > 0:
            slips[stock] += rest
            remarks.append(f"{sentence(spoken(stock))}: {rest} were on nobody's slip, and are still counted.")
    return {**slips, **declared}, remarks


def _amount(text: str) -> Fraction | None:
    """`20 bolts` is 20. But `20/20` means 20 of 20, and `1.200` is twelve hundred in much of the world."""
    found = re.fullmatch(
        r"(\S+?)(?: +(?!(?:k|x|dozen|score|hundred|thousand|each|per|days?)\b)[(\w][^\d]*)?", text, re.I
    )
    if not found or re.search(r"/|\.\d{3}", found[1]) or re.search(r"(?i)\d.* \d|\b(each|per|apiece)\b", text):
        return None
    return read_number(found[1])


def _arrival(
    answers: dict[tuple[str, ...], _Answer], source: RouteFile, problems: list[Problem]
) -> dict[str, str | bool]:
    arrival: dict[str, str | bool] = {}
    for blank in source.game.rules.arrival:
        yes, no = (answers.get((sheets.ARRIVAL, blank.key, side)) for side in ("yes", "no"))
        if yes and no:
            problems.append(yes.problem(f"it is ticked, and so is {no.label}.", "Tick one."))
        elif yes or no:
            arrival[blank.key] = bool(yes)
        elif answer := answers.get((sheets.ARRIVAL, blank.key)):
            amount = None if blank.lines else _amount(answer.text)
            arrival[blank.key] = _without_controls(answer.text) if amount is None else str(json_number(amount))
    return arrival
