"""Who takes a stranger's place: the GM's cast, and now and then someone or something from an earlier journey."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from prep.core.english import with_full_stop
from prep.core.run import CAST, FOE, RETURNING
from prep.engine.keyed import draw
from prep.route.cast import CastMember, ClueFound, PastJourney, PersonMet, with_what_is_remembered
from prep.route.model import Route
from prep.words.narrator import Narrator
from prep.words.situation import Conditions, Scene

JOURNEYS_TO_A_RETURN = 2
"""One journey in so many has a person ready to come back, and one in so many a clue. Each still needs a row."""
MOST_MEETINGS_RECALLED = 3

_REUNIONS = (
    ("To settle up for last time", "A favor returned, or a grudge dropped"),
    ("News of how you have fared since", "What people are saying about you"),
    ("Company, after a run of bad luck", "A warning about what lies ahead"),
    ("A message carried to where you are going", "The name of a friend there"),
    ("Help again, from a face that is known", "More than was offered last time"),
    ("To know who has been asking after you", "What the asker looked like"),
)
"""What someone who comes back wants, and offers."""


class Guests(NamedTuple):
    """Each is a scene that has its notes, and as yet no words to read aloud."""

    friends: list[Scene]
    foes: list[Scene]
    old_clue: str
    """The note for a clue that comes back, if one does."""

    @property
    def cast(self) -> list[Scene]:
        return [guest for guest in (*self.friends, *self.foes) if guest.role != RETURNING]


def guests_of(route: Route, key: str) -> Guests:
    cast = [_from_the_cast(with_what_is_remembered(member, route.memory), route.memory) for member in route.cast]
    friends = [guest for guest in cast if guest.role == CAST]
    if returning := _returning(route, key):
        friends.append(returning)
    return Guests(friends, [guest for guest in cast if guest.role == FOE], _old_clue(route.memory, key))


def seat(narrator: Narrator, guests: Sequence[Scene], seats: Sequence[str]) -> dict[str, Scene]:
    """The first guest takes the first seat, and so on. A seat that was given when the plan was told is kept."""
    by_name = {guest.name: guest for guest in guests}
    return {place: by_name[name] for place, name in narrator.hand_out(list(by_name), seats).items()}


def arriving(narrator: Narrator, key: str, guest: Scene, line: str, here: Conditions) -> Scene:
    """A guest's scene, with a line that has a `{guest}` slot."""
    return guest._replace(text=narrator.fill_text(key, line, here._replace(slots={**here.slots, "guest": guest.name})))


def _from_the_cast(member: CastMember, memory: Sequence[PastJourney]) -> Scene:
    return Scene(
        name=member.name,
        seen=member.name,
        wants=member.wants,
        offers=member.offers,
        advice=member.notes,
        before=_meetings_with(member.name, memory),
        role=FOE if member.foe else CAST,
    )


def _returning(route: Route, key: str) -> Scene | None:
    people = [person for past in route.memory for person in past.people]
    kept_away = {person.name.casefold() for person in people if not person.returns}
    kept_away |= {member.name.casefold() for member in route.cast}
    meetings = Counter(person.name for person in people if person.name.casefold() not in kept_away)
    name = _comes_back(meetings, f"{key}/person")
    if not name:
        return None
    wants, offers = _REUNIONS[draw(key, name) % len(_REUNIONS)]
    before = _meetings_with(name, route.memory)
    return Scene(name=name, seen=name, wants=wants, offers=offers, before=before, role=RETURNING)


def _old_clue(memory: Sequence[PastJourney], key: str) -> str:
    found = {clue.clue: (past, clue) for past in memory for clue in past.clues}
    chosen = _comes_back(dict.fromkeys(found, 1), f"{key}/clue")
    return _clue_recalled(*found[chosen]) if chosen else ""


def _comes_back(times_heard: Mapping[str, int], key: str) -> str | None:
    if not times_heard or draw(key, "comes back") % JOURNEYS_TO_A_RETURN:
        return None
    return min(times_heard, key=lambda name: (times_heard[name], draw(key, name)))


def _meetings_with(name: str, memory: Sequence[PastJourney]) -> str:
    meetings = [
        _meeting_recalled(past, person)
        for past in memory
        for person in past.people
        if person.name.casefold() == name.casefold()
    ]
    return " ".join(meetings[-MOST_MEETINGS_RECALLED:])


def _meeting_recalled(past: PastJourney, person: PersonMet) -> str:
    facts = {"Seen as": person.seen, "Wanted": person.wants, "Offered": person.offers}
    return _recalled(f"Met on day {person.day} of “{past.journey}”.", facts, person.left)


def _clue_recalled(past: PastJourney, clue: ClueFound) -> str:
    when = f"Tie this to a clue from day {clue.day} of “{past.journey}”."
    return _recalled(when, {"Found": clue.clue, "It pointed to": clue.points}, clue.left)


def _recalled(when: str, facts: Mapping[str, str], left: str) -> str:
    labelled = {**facts, "How it was left": left or "Nothing was noted"}
    return " ".join([when, *(f"{label}: {with_full_stop(text)}" for label, text in labelled.items() if text)])
