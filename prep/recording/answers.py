"""What a GM types at the log's prompt: `roll 7, cost delay, rations +4, note: the bridge was out`."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, get_args, get_origin

from pydantic import ValidationError
from pydantic.fields import FieldInfo

from prep.core.changes import HEALED
from prep.core.english import fold, listing, spoken
from prep.core.errors import NotUnderstoodError
from prep.core.fields import Model, nearest, read_number
from prep.core.party import Party, find_name
from prep.core.rules import Turn
from prep.files.document import faults_in
from prep.games.bookkeeping import kept_keys
from prep.games.game import AnyGame
from prep.games.ledger import change_in
from prep.route.forks import Fork
from prep.route.model import Override

NEW_PARAGRAPH = "\n\n"
PROSE = ("note", "text", "recap")
"""Each runs to the end of the line, to where another is begun with its colon, or to a `note`, which is secret."""

OPTION = "option"
"""It is no key of a route: the logbook saves the keys that take that option."""

_OPTION = re.compile(rf"(?i){OPTION}(?:[\s:=#]*(\d{{1,3}}))?")
_SECRET_LABEL = r"(?:gm note|gm only|notes?|gm|secrets?)\s*:"
_WORDS_BEGIN = re.compile(
    rf"(?i)(?:(?<![^\s,;])(?<!\bno )(?P<prose>{'|'.join(PROSE)})(?>\s*[:=]|\s)"
    r"|(?:^|[,;])\s*(?P<met>met)(?>\s*[:=]|\s)"
    rf"|(?:(?P<bracket>[(\[])|(?<![^\s,;])){_SECRET_LABEL})\s*(?=\S)"
)
_WORDS_END = re.compile(rf"(?i)[,;]\s*(?:note\s|text:|recap:)|(?:[,;(\[]|(?<=[.!?])\s)\s*{_SECRET_LABEL}")
_QUOTED = re.compile(r"""("[^"]*"|“[^”]*”|'[^']*')\s*(?:$|[,;]\s*(?P<next>[^,;]*))""")
_MAY_BEGIN_A_NOTE = re.compile(r"(?i)\b(?:notes?|secrets?|gm)\b")
_BETWEEN_CLAUSES = re.compile(r"[,;—–]|[.!?](?:\s|$)|\s-+\s")
_HOW_TO_WOUND = "Type it alone on a line, as in: wound Mags: a broken wrist, or: wound Mags: none"
_PHRASES = {
    "rest": "rest 1",
    "turn_back": "end",
    "no_rest": "rest 0",
}
_ALWAYS_TAKEN = (*PROSE, "met", "heard", "change", "wounds", "rent")
_RENT = re.compile(r"(?P<name>[^\W\d].{0,99}?)[\s:]+(?P<per_day>[0-9]{1,6}(?:\.[0-9]{1,2})?)")
_WOUND = re.compile(
    r"(?i)^\s*wound(?:s|ed)?\b[:\s]*(?P<who>[^:]*?)\s*(?::\s*(?P<wound>.*)|\s(?P<healed>none|healed))?$"
)


def for_turn(answer: str, game: AnyGame, turn: Turn[Any, Any], die: str, played: Mapping[str, Any]) -> dict[str, Any]:
    """The override keys that an answer sets on a turn. A bare number is the turn's own die."""
    keys = parse(answer, game.file.model.override_model(), die, {**turn.overrides, **played})
    if keys.get("met") and played.get("met") and fold(keys["met"]) not in map(fold, played["met"].split(";")):
        keys["met"] = f"{played['met']}; {keys['met']}"
    elif keys.get("met") and played.get("met"):
        del keys["met"]
    for key in ("note", "recap"):  # A second one goes after the first.
        if keys.get(key) and played.get(key) and played[key] not in keys[key]:
            keys[key] = f"{played[key]}{NEW_PARAGRAPH}{keys[key]}"
    return keys


def for_a_wound(answer: str, that_day: Mapping[str, str], party: Party) -> dict[str, Any] | None:
    """The keys that it sets, if the answer is one. It runs to the end of the line, and adds to any wound before it."""
    if not (typed := _WOUND.match(answer)):
        return None
    wound = HEALED if typed["healed"] or fold(typed["wound"] or "") == "healed" else typed["wound"]
    if not (typed["who"] and wound):
        raise NotUnderstoodError(_HOW_TO_WOUND)
    if _MAY_BEGIN_A_NOTE.search(wound) or re.search(r"[,;].*[+−-]\s*\d|;", wound):
        raise NotUnderstoodError(
            f"The players read a wound, so give a note or a command a line of its own. {_HOW_TO_WOUND}"
        )
    earlier = party.wounds.get(find_name(typed["who"], party.wounds) or "", "")
    if wound.casefold() != HEALED and fold(earlier) not in fold(wound):
        wound = f"{earlier} and {wound}"
    return {"wounds": {**that_day, fold(typed["who"]): wound}}


def for_a_change(answer: str, game: AnyGame, party: Party) -> dict[str, Any]:
    """Between two journeys: what `apply_change` takes, and any new `guide`."""
    if wounds := for_a_wound(answer, {}, party):
        return wounds
    model = game.file.model.override_model()
    lasting = {key: path for key, path in keys_of(model).items() if path[0] in ("change", "rent", "guide")}
    of_the_departure = {
        key.partition("_")[0] for key in keys_of(game.file.model.departure_model()) if key not in lasting
    }
    for clause in _clauses(answer, model):
        if (word := fold(clause.split()[0])) in of_the_departure:
            raise NotUnderstoodError(f"{word} is no gain or loss.", 'Log it with the journey, under "Setting out".')
        _key_and_value(_spelled_out(clause, ""), lasting, {})
    keys = model.model_validate(_with_commands({}, answer, model, "", {})).given_as_plain_data()
    return change_in(keys) | kept_keys(keys, ["guide"])


def for_fork(typed: str, fork: Fork) -> int:
    """The way that a name, a letter or a part of one name stands for."""
    if (named := fork.way_called(typed)) is not None:
        return named
    partly = [nth for nth, way in enumerate(fork.ways) if typed.casefold() in way.name.casefold()]
    if len(partly) != 1:
        raise NotUnderstoodError(f"Type {fork.choices_in_words()}, or the way's letter.")
    return partly[0]


def for_departure(answer: str, game: AnyGame) -> dict[str, Any]:
    """The keys of the route's own `played` that an answer sets."""
    return parse(answer, game.file.model.departure_model(), "", {})


def words_taken(game: AnyGame, turn: Turn[Any, Any] | None) -> list[str]:
    """What may start an answer about a turn or, with none, about the departure."""
    if turn is None:
        return [spoken(key) for key in keys_of(game.file.model.departure_model())]
    asked = {*turn.faces, *turn.choices, *_ALWAYS_TAKEN}
    return [spoken(key) for key, path in keys_of(game.file.model.override_model()).items() if path[0] in asked]


def keys_of(model: type[Model]) -> dict[str, tuple[str, ...]]:
    """Each word that can start an answer, and its path. `rations` stands for `change: {rations: …}`, and so on."""
    keys: dict[str, tuple[str, ...]] = {}
    for name, field in model.model_fields.items():
        if name in ("supplies", "ticked") and issubclass(model, Override):
            continue  # On a turn, only a sheet gives these.
        if not (inner := _keys_within(field)):
            keys[name] = (name,)
        for key in (key for key in inner if key != "slips"):
            if deeper := _keys_within(inner[key]):
                keys |= {f"{key}_{last}": (name, key, last) for last in deeper}
            else:
                keys[key] = (name, key)
    return keys


def _keys_within(field: FieldInfo) -> Mapping[str, FieldInfo]:
    """It has none if it is a list, or has a form of one word."""
    kinds = () if get_origin(field.annotation) is tuple else (field.annotation, *get_args(field.annotation))
    inner = next((kind for kind in kinds if isinstance(kind, type) and issubclass(kind, Model)), None)
    return inner.model_fields if inner and "shorthand" not in vars(inner) else {}


def parse(answer: str, model: type[Model], die: str, before: Mapping[str, Any]) -> dict[str, Any]:
    """The keys of a model that an answer sets, given those that were set before."""
    if "note" not in keys_of(model):
        return _with_commands({}, answer, model, die, before)

    def is_command(clause: str) -> bool:
        with suppress(NotUnderstoodError):
            return fold(clause) == "quit" or bool(_with_commands({}, clause, model, die, before))
        return False

    words: dict[str, str] = {}
    commands: list[str] = []
    while label := _WORDS_BEGIN.search(answer):
        key = (label["prose"] or label["met"] or "note").lower()
        commands.append(answer[: label.start()])
        said, answer = _words_and_rest(key, answer[label.end() :], keys_of(model), is_command)
        said = said.removesuffix(")" if label["bracket"] == "(" else "]") if label["bracket"] else said
        words[key] = f"{words[key]}{'; ' if key == 'met' else NEW_PARAGRAPH}{said}" if key in words else said
    return _with_commands(words, ",".join([*commands, answer]), model, die, before)


def _words_and_rest(
    key: str, typed: str, keys: Mapping[str, tuple[str, ...]], is_command: Callable[[str], bool]
) -> tuple[str, str]:
    """Words in quotes are taken whole. Others, if they are for the players, may hold neither a note nor a command."""
    quoted = _QUOTED.match(typed)
    if quoted and (not (after := quoted["next"]) or _WORDS_BEGIN.match(after) or is_command(after)):
        return quoted[1][1:-1], typed[quoted.end(1) :]
    end = _WORDS_END.search(typed)
    words = typed[: end.start()] if end else typed
    words = re.split("[,;]", words)[0] if key == "met" else _without_last_amounts(words, keys)
    if not words.strip():
        raise NotUnderstoodError(f"Type the words after {key}, before any comma.")
    if key != "note":
        _check_is_for_players(key, words.strip(), is_command)
    return words.strip(), typed[len(words) :]


def check_has_no_note(words: str) -> None:
    """For a field that the players read, and that takes no commands."""
    if label := re.search(rf"(?i)\b{_SECRET_LABEL}", words):
        raise NotUnderstoodError(
            f'The players read this, and "{label[0]}" may begin a secret. '
            "Put a secret in a day's note. If it is all for the players, leave out the colon."
        )


def _check_is_for_players(key: str, words: str, is_command: Callable[[str], bool]) -> None:
    opening, closing = "“”" if '"' in words else '""'
    if_whole = f"If it is all for the players, put it in quotes: {key}: {opening}{words}{closing}"
    if secret := _MAY_BEGIN_A_NOTE.search(words):
        raise NotUnderstoodError(
            f'Nothing was logged, because "{secret[0]}" may begin a secret, and the players read this. '
            f"Give a secret a line of its own, which starts with note: and has nothing for them. {if_whole}"
        )
    if command := next(filter(is_command, map(str.strip, _BETWEEN_CLAUSES.split(words)[1:])), None):
        raise NotUnderstoodError(
            f'Nothing was logged, because "{command}" may be a command. If it is, give it a line of its own. {if_whole}'
        )


def _with_commands(
    words: Mapping[str, str], answer: str, model: type[Model], die: str, before: Mapping[str, Any]
) -> dict[str, Any]:
    keys = keys_of(model)
    found: dict[str, Any] = dict(words)
    answer = re.sub(r"\[([\d,\s]+)\]", lambda dice: dice[1].replace(",", " "), answer)
    for clause in _clauses(answer, model):
        if fold(clause).removeprefix("no_") in (*PROSE, "met") and fold(clause).startswith("no_") and "note" in keys:
            found[fold(clause).removeprefix("no_")] = None
            continue
        if issubclass(model, Override) and (option := _OPTION.fullmatch(clause)):
            if not option[1]:
                raise NotUnderstoodError("Say which, as in: option 2")
            found[OPTION] = int(option[1])
            continue
        key, value = _key_and_value(_with_its_key(_spelled_out(clause, die), model, keys), keys, before)
        if key == "wounds":
            raise NotUnderstoodError(_HOW_TO_WOUND)
        if key == "rent":
            value = _with_rent(found.get(key, before.get(key, ())), value)
        if len(keys[key]) == 1:
            found[key] = value
            continue
        group = found.setdefault(keys[key][0], dict(before.get(keys[key][0], {})))
        _, key, *last = path = keys[key]
        value = {**group.get(key, {}), last[0]: value} if last else value
        group[key] = _added(key, group.get(key), value) if path[0] == "change" else value
    try:
        model.model_validate({key: value for key, value in found.items() if key != OPTION})
    except ValidationError as error:
        sentences = (each for fault in faults_in(error) for each in (f"{fault.path[-1]}: {fault.cause}", fault.advice))
        raise NotUnderstoodError(*sentences) from None
    return found


def _with_rent(that_day: Sequence[Mapping[str, Any]], typed: object) -> list[Mapping[str, Any]]:
    if not (rent := _RENT.fullmatch(str(typed))):
        raise NotUnderstoodError("Say who or what it is for, and how much a day, as in: rent Wren 3")
    others = [each for each in that_day if fold(each.get("name", "")) != fold(rent["name"])]
    is_taken_back = len(others) < len(that_day) and not float(rent["per_day"])
    return others if is_taken_back else [*others, rent.groupdict()]


def _clauses(answer: str, model: type[Model]) -> list[str]:
    """With each of the game's phrases replaced by what it stands for, which may be several clauses."""

    def spelled_out(clause: str) -> str:
        for pattern, meaning in model.phrases if issubclass(model, Override) else ():
            if found := re.fullmatch(pattern, clause, re.IGNORECASE):
                return found.expand(meaning)
        return clause

    in_full = ",".join(spelled_out(clause.strip()) for clause in re.split("[,;]", answer))
    return list(filter(None, map(str.strip, in_full.split(","))))


def _without_last_amounts(prose: str, keys: Mapping[str, tuple[str, ...]]) -> str:
    """In `recap: Bram shot a deer, rations +6`, the rations are gained, and are no part of the recap."""
    stock = "|".join(key.replace("_", "[ _-]") for key, path in keys.items() if path[0] == "change")
    amount = rf"(?:{stock}):?\s*[+−-]\s*\w+|[+−-]\d+\s+(?:{stock})"
    amounts = re.search(rf"(?i)(?:[,;]\s*(?:{amount})\s*)+$", prose)
    return prose[: amounts.start()] if amounts else prose


def _with_its_key(clause: str, model: type[Model], keys: Mapping[str, tuple[str, ...]]) -> str:
    """For a choice that is settled beforehand, the option alone will do, if no other such choice has it."""
    if len(clause) <= len("yes") or fold(clause) in (*keys, "true", "false"):
        return clause
    settled = model.settled_beforehand if issubclass(model, Override) else model.model_fields.keys() - {"supplies"}
    fitting = []
    for key, path in keys.items():
        if path[0] in settled:
            with suppress(ValidationError):
                model.model_validate({path[0]: {key: clause}} if path[1:] else {key: clause})
                fitting.append(key)
    return f"{fitting[0]} {clause}" if len(fitting) == 1 else clause


def _spelled_out(clause: str, die: str) -> str:
    if fold(clause.rstrip(":=")) in PROSE:
        raise NotUnderstoodError("Type the words after it, as in: note the bridge was out")
    if die and clause.isdecimal():
        return f"{die} {clause}"
    clause = _PHRASES.get(fold(clause), clause)
    clause = re.sub(r"(?i)^change\s+(?=\S)", "", clause)
    if die:
        clause = re.sub(r"(?i)^die\b", die, clause)
    if amount_first := re.fullmatch(r"([+−-]\s*\d+)\s+(\D+)", clause):
        return f"{amount_first[2]} {amount_first[1]}"
    if refused := re.fullmatch(r"(?i)no\s+(.+)", clause):
        return f"{refused[1]} {'none' if fold(refused[1]) == 'cost' else 'no'}"
    return clause


def _key_and_value(clause: str, keys: Mapping[str, object], before: Mapping[str, Any]) -> tuple[str, Any]:
    for key in sorted(keys, key=len, reverse=True):
        if given := re.fullmatch(rf"(?i){key.replace('_', '[ _-]')}(?:[\s:=]+(.*))?", clause):
            if given[1]:
                return key, given[1].split() if re.fullmatch(r"\d+( +\d+)+", given[1]) else given[1]
            if key == "met":
                raise NotUnderstoodError("Type who it was, as in: met Orsa the charcoal burner")
            return key, str(before.get(key, 0) + 1) if key in ("reroll", "retell") else "yes"
    guess = nearest(fold(clause.split()[0]), keys)
    hint = f"Did you mean {spoken(guess)}?" if guess else f"Start with {listing(map(spoken, keys), 'or')}."
    as_a_note = f" To keep it as a note, type: note {clause}" if "note" in keys else ""
    raise NotUnderstoodError(f'"{clause}" is not understood. {hint}{as_a_note}')


def _added(key: str, before: Any, typed: Any) -> Any:
    """A gain or loss comes on top of the day's earlier ones, and 0 takes them all back."""
    text = re.sub(r"^([+−-])\s+", r"\1", str(typed))
    if text == "0":
        return None
    if not text.startswith(("+", "-", "−")):
        raise NotUnderstoodError(f"Say whether it is a gain or a loss, as in: {spoken(key)} +2, or {spoken(key)} -2")
    if not before:
        return text
    amount, earlier = read_number(text), read_number(before)
    if amount is not None and earlier is not None:
        return str(amount + earlier)
    if amount is None and earlier is None:
        return [before, text] if isinstance(before, str) else [*before, text]
    raise NotUnderstoodError(
        f"Give this day's {spoken(key)} all by name or all by number. {spoken(key)} 0 starts again."
    )
