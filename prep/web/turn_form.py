"""What the Play screen asks about a turn, and how the answers are logged."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from prep.core.english import number, sentence, spoken
from prep.core.rules import TurnPlace
from prep.files.edit import as_yaml_scalars
from prep.games.forms import Field, Keys, Option
from prep.recording import answers
from prep.recording.logbook import Logbook
from prep.recording.telling import heard_key, telling_of
from prep.web.controls import Box, Control, filled_controls

_RECAP = Field("recap", "A line for the players’ recap", "text", hint="The players get this.")
_ENDING = _RECAP._replace(label="How did it end?", hint="A line for the players’ recap, saved as “recap:”.")
_WORDS = (
    Field("note", "A secret note", "text", hint="The players never get this."),
    _RECAP,
    Field("met", "Who they met", hint="The players get this. Put ; between several."),
    Field("text", "Your own words, in place of the card’s", "text", hint="The players get this."),
)
_FOR_THE_PLAYERS = ("met", "recap", "text")
_WOUNDS_HINT = "The players get this. One to a line, as in Mags: a broken wrist. Mags: none heals it."
_PROMPT, _CARD_HEARD, _SCENE_HEARD, _WOUNDS = "answer", "heard", "scene_heard", "wounds"


class ChoiceButtons(NamedTuple):
    """A choice, as a row of buttons."""

    key: str
    label: str
    options: list[Option]
    chosen: str


class TurnForm:
    def __init__(self, book: Logbook, place: TurnPlace) -> None:
        game, turn = book.journey.game, book.rolled_at(place).turn
        forms, keys, main_die = (
            game.prompts.forms,
            game.file.model.override_model().model_fields,
            book.journey.dice.rules.main_die,
        )
        self.place = place

        def option(value: object) -> Option:
            text = _as_answer(value)
            return Option(
                text, game.prompts.answer_label(turn, text) or forms.answers.get(text) or sentence(spoken(text))
            )

        def label(key: str) -> str:
            subject = game.prompts.subject(turn, key)
            return f"{subject}: {forms.question(key).lower()}" if subject else forms.question(key)

        self.offers, self.is_option_open = book.offers_at(place), bool(book.cost_assumed(place))
        # A yes or no that the options answer both ways needs no buttons of its own.
        offered = {pair for offer in self.offers for pair in offer.keys.items()}
        self.questions = [
            ChoiceButtons(key, label(key), list(map(option, choice.options)), _as_answer(choice.value))
            for key, choice in turn.choices.items()
            if key in keys and key != "end" and len(choice.options) > 1 and not {(key, "yes"), (key, "no")} <= offered
        ]
        self.die_wanted, dice = book.die_wanted(place), dict[str, Control]()
        for key, faces in turn.faces.items():
            if key in keys:  # A die that is still to be rolled has only the faces that were given for it.
                given = turn.overrides.get(key, ()) if key == self.die_wanted else faces
                dice[key] = Control(Field(key, forms.question(key), "number"), (key,), " ".join(map(str, given)))
            if key == self.die_wanted:
                break
        self.wanted = dice.pop(self.die_wanted) if self.die_wanted and self.die_wanted != main_die else None
        self.telling = telling_of(book.turns_at(place))
        boxes = {_CARD_HEARD: self.telling.card_is_told, _SCENE_HEARD: self.telling.own_scene_is_told}
        self.card_heard, self.scene_heard = (
            Control(Field(key, "", "flag"), (key,), "true" if is_told else "") for key, is_told in boxes.items()
        )
        self.main_die = dice.pop(main_die, None)
        self.other_dice = Box("keys", (), "", list(dice.values()))
        self.may_end = "end" in turn.choices

        stocks = [key for key, path in answers.keys_of(game.file.model.override_model()).items() if path[0] == "change"]
        gains = [Field(key, sentence(spoken(key)), "number") for key in stocks]
        rarer = [
            Field("rest", "Days of rest after it", "number"),
            *(e for e in forms.on_the_road if e.key in turn.choices),
        ]
        prompt = Field(_PROMPT, "Or type it all in one line", blank=game.prompts.turn_example)
        asks_ending = book.needs_an_ending(place)
        words = [field for field in _WORDS if not (asks_ending and field is _RECAP)]
        entries: list[Field | Keys] = [
            *([_ENDING] if asks_ending else []),
            Keys("change", "Gains and losses", gains, "as in +4, -1 or +Odo", is_folded=True),
            Keys("", "Wounds", [Field(_WOUNDS, "Who, and what", "text", hint=_WOUNDS_HINT)], is_folded=True),
            Keys("", "Notes and words of your own", words, is_folded=True),
            Keys("", "Rest, and other changes", [*rarer, prompt], is_folded=True),
        ]
        self.more = Box("keys", (), "", filled_controls(entries, _signed(as_yaml_scalars(dict(turn.overrides)))))
        for fold in self.more.children:
            if isinstance(fold, Box):
                fold.starts_open = any(control.saved for control in fold.controls.values())
        self.box = Box(
            "keys",
            (),
            "",
            [
                *filter(None, [self.main_die, self.wanted]),
                self.other_dice,
                self.more,
                self.card_heard,
                self.scene_heard,
            ],
        )

    def record(self, book: Logbook, control: Control, text: str) -> Logbook:
        """Each field is logged as the same answer at the prompt would be."""
        key, *inner = map(str, control.path)
        text, turn = text.replace("\r\n", "\n").strip(), book.rolled_at(self.place).turn
        if key == _PROMPT:
            return book.answer(self.place, text)
        if key in (_CARD_HEARD, _SCENE_HEARD):
            card = bool(text) if key == _CARD_HEARD else self.telling.card_is_told
            scene = bool(text) if key == _SCENE_HEARD else self.telling.own_scene_is_told
            return book.record(self.place, {"heard": heard_key(card, scene)})
        if key in _FOR_THE_PLAYERS:
            answers.check_has_no_note(text)
        if key == _WOUNDS:
            book = book.record(self.place, {_WOUNDS: None})
            for line in filter(str.strip, text.splitlines()):
                book = book.answer(self.place, f"wound {line}")
            return book
        if key == "change":  # The field holds the day's whole gain, so what was there is taken back first.
            gains = "".join(f", {inner[0]} {each}" for each in text.split(",") if each.strip())
            return book.answer(self.place, f"{inner[0]} 0{gains}")
        if key in turn.faces and text:
            return book.answer(self.place, f"{key} {text.replace(',', ' ')}")
        if inner:
            keys = {**turn.overrides.get(key, {}), inner[0]: text or None}
            return book.record(self.place, {key: keys if any(keys.values()) else None})
        return book.record(self.place, {key: text or None})


def _as_answer(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _signed(overrides: Mapping[str, Any]) -> dict[str, Any]:
    """With each gain as it must be typed."""
    change = {
        key: ", ".join(amount) if isinstance(amount, list) else amount if amount.startswith("-") else f"+{amount}"
        for key, amount in overrides.get("change", {}).items()
    }
    wounds = (f"{spoken(name).title()}: {wound}" for name, wound in overrides.get(_WOUNDS, {}).items())
    made = {"progress": number(Fraction(overrides["progress"]))} if overrides.get("progress") else {}
    return {**overrides, **made, "change": change, _WOUNDS: "\n".join(wounds)}
