"""A journey as it was lived, in terms that no rule system owns. All of it is plain data, fit for JSON."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from prep.core.english import distance, number, run_on, sentence, with_full_stop
from prep.core.rules import TurnPlace

Value = int | float | bool | str | list[str] | None


REST = "rest"
"""The event of a day spent in one place."""


class Day(NamedTuple):
    """One day lived."""

    day: int
    part: int
    """The leg or stage, from 0."""
    slot: str
    """Its `place` as that is saved, such as `2/3` or `1/special 1`."""
    number: int | None
    """The roll or leg number, on the first day of a turn that has one."""
    scene: str
    """The key of its words in the script. For a turn of one day, its `slot` will do."""
    natural: int | None
    result: int | None
    event: str
    title: str
    outcome: str
    """What came of it, in a few words, for the GM's eyes."""
    progress: int | float
    remaining: int | float
    rations: int | None
    rations_used: int | None
    """Since they set out. It is None in a game that has no food."""
    hungry: bool
    note: str
    learned: bool
    """The party came away knowing who it met, or where its find points."""
    facts: dict[str, Value]
    """What only this system counts, under its JSON key."""

    deeds: str = ""
    """What the players did and paid, in words that they may read."""
    recap: str = ""
    """The GM's line for the players' recap."""
    met: str = ""
    """Those whom the GM says that they met, with semicolons between."""
    runs_on_to: tuple[int, float] | None = None
    """The part where it ends, and what is left of that, if `part` and `remaining` don't say."""

    def then_a_rest(self, rations: int | None, used: int | None, hungry: bool, facts: Mapping[str, Value]) -> "Day":
        """The next day, if it is spent in the same place, as yet without words. `facts` are those that change."""
        return self._replace(
            day=self.day + 1,
            number=None,
            scene=f"{self.slot}/{REST}",
            natural=None,
            result=None,
            event=REST,
            title="",
            outcome="",
            progress=0,
            rations=rations,
            rations_used=used,
            hungry=hungry,
            note="",
            learned=False,
            facts={**self.facts, **facts},
            deeds="",
        )

    @property
    def place(self) -> TurnPlace:
        """The turn that it belongs to."""
        return TurnPlace(self.part, self.slot.partition("/")[2])

    @property
    def others_met(self) -> list[str]:
        return list(filter(None, map(str.strip, self.met.split(";"))))

    @property
    def ends_in(self) -> int:
        return self.runs_on_to[0] if self.runs_on_to else self.part

    @property
    def left(self) -> float:
        """The days or miles to the end of the part where it ends."""
        return self.runs_on_to[1] if self.runs_on_to else self.remaining

    @property
    def die(self) -> str:
        return "" if self.natural is None else " → ".join(map(number, dict.fromkeys((self.natural, self.result or 0))))

    @property
    def to_go(self) -> str:
        return distance(self.left)

    @property
    def food(self) -> int | None:
        """The rations left or, where none were declared, used so far."""
        return self.rations_used if self.rations is None else self.rations

    @property
    def how_it_was_left(self) -> str:
        """What the GM wrote of the day, and what the players did. It may hold a secret."""
        return " ".join(with_full_stop(sentence(line)) for line in (self.recap, self.note, self.deeds) if line)

    @property
    def caption(self) -> str:
        return f"{self.title} ({self.outcome})" if self.outcome else self.title


class Stock(NamedTuple):
    """One of a day's `facts` that tables show beside the rations."""

    key: str
    label: str
    name: str = ""
    """The route's own, for where there is room."""
    most: int | None = None


class Run(NamedTuple):
    """The days, and the Arrival State that follows from them."""

    days: list[Day]
    arrival: dict[str, Value]


class Summary(NamedTuple):
    """A small table about a journey, in plain words, which its archive keeps whatever becomes of the rules."""

    title: str
    hint: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    is_public: bool = False


CAST, FOE, RETURNING = "cast", "foe", "returning"
"""The roles of a person whom a card's stranger may turn out to be."""
MET = "met"
"""The role of someone who is on no card, and whom the GM says that they met."""


class Encounter(NamedTuple):
    """An entry of a table, ready to run. It is for the GM alone, and changes no roll."""

    what: str
    """With its dice rolled: `5 bog men`."""
    number: int | None = None
    when: str = ""
    where: str = ""
    doing: str = ""
    mood: str = ""
    as_typed: str = ""
    """`2d4 bog men`. It is empty if there was nothing to roll."""
    note: str = ""
    """The table's own."""
    ground: str = ""
    """On a card that may be played on several grounds, each with its own table: the one that this is for."""


class CastNote(NamedTuple):
    """Beside a row where people are met: this is them, or someone that they sent. The GM decides."""

    name: str
    role: str = CAST
    wants: str = ""
    offers: str = ""
    notes: str = ""
    before: str = ""
    """When they were last met, and how it was left."""


class Option(NamedTuple):
    """One thing that the players can do about a scene."""

    action: str
    """A few words that "You" can go before."""
    cost: str
    """The game's key for what it costs them, or for the choice that it makes."""


class Ending(NamedTuple):
    """The sentence that closes a day as it went."""

    text: str = ""
    deeds: tuple[str, ...] = ()
    """Those of the day's deeds that it tells of, so that a recap needn't say them again."""


class Framing(NamedTuple):
    """The words for one card. `opening` and `body` are read aloud; the rest is for the GM."""

    opening: str = ""
    body: str = ""
    advice: str = ""
    name: str = ""
    wants: str = ""
    offers: str = ""
    points: str = ""
    stakes: str = ""
    worsens: str = ""
    ways: tuple[str, ...] = ()
    situation: str = ""
    """The name of the situation that the words are from. It is the same wherever that one is drawn."""
    seen: str = ""
    """Who was met, as the players heard it."""
    clue: str = ""
    """What was found, as the players heard it."""
    prepared: str = ""
    """The GM's own text for a Special or a full Count. It may hold more than the players are told."""
    sign: str = ""
    """Read aloud after the body. It hints at a secret, so a recap leaves it out."""
    role: str = ""
    """Set if the players have this `name`. Only words that an earlier release saved read one aloud."""
    before: str = ""
    """In such words: when this person or clue was last heard of, and how it was left."""
    own_scene: str = ""
    """The fingerprint of the GM's scene, if the body is one."""
    encounters: tuple[Encounter, ...] = ()
    cast: CastNote | None = None
    options: tuple[Option, ...] = ()
    """What the card offers this party, with the planned one first."""
    ending: Ending = Ending()
    later: str = ""
    """What else the card has for that day, such as an encounter, if it must wait until the ending is read."""

    @property
    def aloud(self) -> str:
        return " ".join(filter(None, (self.opening, self.body, self.ending.text, self.later, self.sign)))

    @property
    def whatever_they_choose(self) -> str:
        """All that is read aloud but the ending."""
        return self._replace(ending=Ending()).aloud

    def split_at_the_choice(self) -> tuple["Framing", str]:
        """What is read before the options are offered, and what is read once one is taken."""
        if not (self.options and self.ending.text):
            return self, ""
        return self._replace(ending=Ending(), later="", sign=""), run_on(self.ending.text, self.later, self.sign)

    def going_on_with(self, *sentences: str) -> "Framing":
        if self.ending.text:
            return self._replace(later=run_on(self.later, *sentences))
        return self._replace(body=run_on(self.body, *sentences))


Script = Mapping[str, Framing]
"""Every framing of a packet, by scene key."""


def cast_met(day: Day, framing: Framing) -> CastNote | None:
    """The card's note, if the GM says that they met its person. The card's stranger was then that person."""
    note = framing.cast
    return note if note and note.name.casefold() in map(str.casefold, day.others_met) else None


def is_on_the_card(name: str, framing: Framing) -> bool:
    """Whether these words tell of a meeting with someone whom the GM says that they met."""
    on_it = (framing.name, framing.seen, framing.cast.name if framing.cast else "")
    is_spoken_of = re.search(rf"(?i)(?<!\w){re.escape(name)}(?!\w)", framing.aloud)
    return name.casefold() in map(str.casefold, on_it) or bool(is_spoken_of)


def people_met(told: Iterable[tuple[Day, Framing]]) -> list[str]:
    """As the players heard of them."""
    found: dict[str, str] = {}
    for day, words in told:
        stranger = words.seen if day.learned and not cast_met(day, words) else ""
        for name in filter(None, (words.name if words.role else stranger, *day.others_met)):
            found.setdefault(name.casefold(), name)
    return list(found.values())


def met_beside(day: Day, framing: Framing) -> list[str]:
    """Whom the GM says that they met, but for the card's own person."""
    return [
        name for name in day.others_met if name.casefold() not in (framing.name.casefold(), framing.seen.casefold())
    ]


def is_upstaged(day: Day, framing: Framing) -> bool:
    """Whether the card has a stranger, and what the GM wrote of the day is about someone else."""
    return bool(framing.name and framing.role in ("", RETURNING) and met_beside(day, framing) == day.others_met != [])


def clues_found(told: Iterable[tuple[Day, Framing]]) -> list[str]:
    return list(dict.fromkeys(words.clue for day, words in told if day.learned and words.clue))
