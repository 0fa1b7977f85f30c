"""Who a card's stranger may turn out to be: one of the GM's cast, or now and then someone from an earlier journey."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from prep.core.english import fold, with_full_stop
from prep.core.run import CAST, FOE, RETURNING, CastNote
from prep.engine.keyed import draw
from prep.route.cast import CastMember, PastJourney, PersonMet, with_what_is_remembered
from prep.route.model import Route
from prep.words.narrator import Narrator

Seat = TypeVar("Seat")

JOURNEYS_TO_A_RETURN = 2
"""One journey in so many has a person ready to come back, who still needs a row."""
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


class Cast(NamedTuple):
    friends: list[CastNote]
    foes: list[CastNote]

    @property
    def in_the_route(self) -> list[CastNote]:
        return [note for note in (*self.friends, *self.foes) if note.role != RETURNING]

    def seated(
        self, narrator: Narrator, for_friends: Mapping[str, Seat], for_foes: Mapping[str, Seat]
    ) -> dict[Seat, CastNote]:
        """Each in the first free seat, friends first. Seats are by key, and keep whom they had in the plan."""

        def hand_out(notes: Sequence[CastNote], seats: Mapping[str, Seat]) -> dict[Seat, CastNote]:
            by_name = {note.name: note for note in notes}
            return {seats[key]: by_name[name] for key, name in narrator.hand_out(list(by_name), list(seats)).items()}

        friends = hand_out(self.friends, for_friends)
        free = {f"{key}/foe": seat for key, seat in for_foes.items() if seat not in friends}
        return friends | hand_out(self.foes, free)


def cast_of(route: Route, key: str) -> Cast:
    """Those who live somewhere on the route are found there, and not by the dice."""
    at_home = {member.name for part in range(len(route.parts)) for member in residents(route, part)}
    notes = [note_on(member, route.memory) for member in route.cast if member.name not in at_home]
    friends = [note for note in notes if note.role == CAST]
    if returning := _returning(route, key):
        friends.append(returning)
    return Cast(friends, [note for note in notes if note.role == FOE])


def residents(route: Route, part: int) -> list[CastMember]:
    """Those whose `place` is this part, or the place where it ends. The first part has those at its start too."""
    names = route.parts[part].name, route.place_after(part), "" if part else route.origin
    return [member for member in route.cast if member.place and fold(member.place) in map(fold, names)]


def note_on(member: CastMember, memory: Sequence[PastJourney]) -> CastNote:
    member = with_what_is_remembered(member, memory)
    role = FOE if member.foe else CAST
    return CastNote(member.name, role, member.wants, member.offers, member.notes, meetings_with(member.name, memory))


def _returning(route: Route, key: str) -> CastNote | None:
    people = [person for past in route.memory for person in past.people]
    kept_away = {person.name.casefold() for person in people if not person.returns}
    kept_away |= {member.name.casefold() for member in route.cast}
    meetings = Counter(person.name for person in people if person.name.casefold() not in kept_away)
    name = _comes_back(meetings, f"{key}/person")
    if not name:
        return None
    wants, offers = _REUNIONS[draw(key, name) % len(_REUNIONS)]
    before = meetings_with(name, route.memory)
    return CastNote(name, RETURNING, wants, offers, before=before)


def _comes_back(times_heard: Mapping[str, int], key: str) -> str | None:
    if not times_heard or draw(key, "comes back") % JOURNEYS_TO_A_RETURN:
        return None
    return min(times_heard, key=lambda name: (times_heard[name], draw(key, name)))


def meetings_with(name: str, memory: Sequence[PastJourney]) -> str:
    meetings = [
        _meeting_recalled(past, person)
        for past in memory
        for person in past.people
        if person.name.casefold() == name.casefold()
    ]
    return " ".join(meetings[-MOST_MEETINGS_RECALLED:])


def _meeting_recalled(past: PastJourney, person: PersonMet) -> str:
    facts = {
        "Seen as": person.seen,
        "Wanted": person.wants,
        "Offered": person.offers,
        "How it was left": person.left or "Nothing was noted",
    }
    when = f"Met on day {person.day} of “{past.journey}”."
    return " ".join([when, *(f"{label}: {with_full_stop(text)}" for label, text in facts.items() if text)])
