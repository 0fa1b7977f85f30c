"""The screen for playing a journey. It walks the same stops as `prep log`, and logs through the same `Logbook`."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from flask import Blueprint, request, url_for

from prep.campaign.pages.record_parts import arrival_state
from prep.core.english import sentence, spoken
from prep.core.errors import Fault, NotUnderstoodError
from prep.core.rules import TurnPlace
from prep.core.run import Ending, Framing
from prep.files import saving
from prep.files.edit import put
from prep.games.forms import Field, Option
from prep.layout import meetings, scenes
from prep.layout.in_campaign import events_of_the_day
from prep.layout.part_heading import known_here
from prep.layout.parts import Die, Line, Picture, prose
from prep.play.journey import Journey
from prep.recording.answers import for_fork
from prep.recording.consequences import WHAT_IS_KEPT, consequences
from prep.recording.logbook import Logbook
from prep.recording.stops import DEPARTURE, FINISHED, WhichWay, name_of
from prep.route.forks import Fork
from prep.route.sheets import Blank
from prep.web.controls import Box, Control, filled_controls
from prep.web.folder import Upload
from prep.web.home import start_after
from prep.web.messages import Message, question
from prep.web.pictures import gm_map
from prep.web.route_pages import RouteScreen, print_archive
from prep.web.screens import Outcome, add_screen
from prep.web.sheets import with_uploaded_sheets
from prep.web.stocks import figures
from prep.web.turn_form import TurnForm
from prep.web.wording import REPLACING, refused_answer_in_words

pages = Blueprint("play", __name__)

_AGREED = "agreed "
"""Before an action, it says that the GM has seen what that would drop."""


class Play(RouteScreen):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.book = book = Logbook(self.journey)
        stop = book.stop
        self.stop = "arrival" if isinstance(stop, Blank) else str(stop)
        self.turn_form = TurnForm(book, stop) if isinstance(stop, TurnPlace) else None
        self.form = self.turn_form.box if self.turn_form else _form(book)

    def act(self, action: str, typed: Mapping[str, str]) -> Outcome:
        is_agreed, action = action.startswith(_AGREED), action.removeprefix(_AGREED)
        may_replace, action = action.startswith(REPLACING), action.removeprefix(REPLACING)
        old = book = self.book
        stop, controls, faults, unsaved = old.stop, self.form.controls, list[Fault](), dict[str, str]()
        for name, text in typed.items():
            try:
                book = _record_field(book, controls[name], text)
            except NotUnderstoodError as error:
                faults.append(Fault(controls[name].path, refused_answer_in_words(error), ""))
                unsaved[name] = text
        action = "" if faults else action
        book = _record_button(book, action)
        found = consequences(old.journey, book.journey, stop if isinstance(stop, TurnPlace) else None)
        if found.dropped and not is_agreed and not isinstance(stop, Blank):
            return Outcome(question([*found.lines, WHAT_IS_KEPT], "Go ahead", _AGREED + action), typed, faults)
        message = Message(["That also changes what was logged.", *found.changed]) if found.changed else None
        book = _move_by_button(book, action)
        asked_about = self.folder.sheets_asked_about.pop(self.name, [])
        if action == "sheets":
            sent = [Upload(file.filename or "", file.read()) for file in request.files.getlist("sheets")]
            filled, remarks = with_uploaded_sheets(book, sent or asked_about)
            days = consequences(book.journey, filled.journey).lines
            if days and not is_agreed:
                self.folder.sheets_asked_about[self.name] = sent or asked_about
                lines = ["The sheets change days that were already played:", *days]
                return Outcome(question(lines, "Read them in, and rewrite those days", _AGREED + action), typed)
            book, message = filled, Message([*remarks, *days])
        self.save(book.journey, {name: typed[name] for name in typed if name not in unsaved}, self._said(action))
        if action in ("archive", "next journey", "way home"):
            message = print_archive(self.path, may_replace)
        if action in ("next journey", "way home"):
            return Outcome(go_to=self._start_the_next(book.journey, back=action == "way home"))
        if action == "turn aside" and (region := self.folder.region_of(book.journey)):
            self.folder.region(region).change_plan({"unfinished": "turn_aside"})
            return Outcome(go_to=url_for("travel.page", name=region))
        return Outcome(message, unsaved, faults)

    def _start_the_next(self, journey: Journey, back: bool) -> str:
        """Asked again of the same days, it gives the journey that it started before."""
        folder, source = self.folder, journey.source
        archive = folder.output_for(self.path) / saving.file_name(source.stem, "-archive.pdf")
        following = folder.make_once((self.path, source.content, back), lambda: start_after(archive, self.path, back))
        return url_for("prepare.page", name=folder.name_of(following))

    def _said(self, action: str) -> str:
        """What a button does, for Undo to say."""
        stop, (verb, _, subject) = self.book.stop, action.partition(" ")
        day = f"day {self.book.rolled_at(stop).value.days[0].day}" if isinstance(stop, TurnPlace) else ""
        match verb:
            case "next":
                return f"logging {day}" if day else "setting out" if stop == DEPARTURE else "finishing"
            case "say" | "choose":
                return f"“{sentence(spoken(subject))}” on {day}"
            case "take":
                return f"taking {subject}"
            case "plan":
                return f"putting {day} back as planned"
            case "forget":
                return "taking the last day back"
            case "sheets":
                return "reading the filled sheets"
        return "turning to another day" if verb in ("back", "go", "resume") else ""

    def shown(self) -> tuple[str, dict[str, Any]]:
        book, journey, stop = self.book, self.journey, self.book.stop
        game, values = journey.game, self.of_the_route()
        last = journey.played[-1] if journey.played and stop != DEPARTURE else None
        if isinstance(stop, TurnPlace):
            template, last = "turn.html", last if book.die_wanted(stop) else book.turns_at(stop)[-1]
            values |= {"asked": self.turn_form, **_turn(book, stop)}
        elif isinstance(stop, WhichWay):
            template, values["fork"] = "fork.html", book.fork_at(stop)
        elif stop == FINISHED:
            template = "finished.html"
            values["state"] = arrival_state(
                game.rules.arrival, journey.run.arrival, journey.plan.run.arrival, journey.status
            )
        else:
            template = "departure.html" if stop == DEPARTURE else "arrival.html"
        return template, values | {
            "figures": figures(game, journey.route, last.days[-1], last.after.party) if last else [],
            "lived": book.days_confirmed,
            "diary": list(_diary(book)),
            "map": gm_map(journey),
        }


add_screen(pages, Play)


class Entry(NamedTuple):
    """In the list of the days so far. One with no `stop` can't be turned to."""

    stop: str
    number: object
    title: str
    outcome: str = ""


def _diary(book: Logbook) -> Iterator[Entry]:
    journey, stops = book.journey, set(map(str, book.stops))
    forks = list(journey.forks_behind)

    def taken(fork: Fork) -> Entry:
        return Entry(str(WhichWay(fork.position)), "", "The road forks", fork.ways[fork.followed].name)

    for day in book.days_confirmed:
        while forks and forks[0].position <= journey.route.sites[day.part].position:
            yield taken(forks.pop(0))
        yield Entry(day.slot if day.slot in stops else "", day.day, day.title, day.outcome)
    yield from map(taken, forks)


def _form(book: Logbook) -> Box:
    """For any stop but a turn."""
    stop, journey = book.stop, book.journey
    if stop == DEPARTURE:
        departure = journey.game.prompts.forms.departure(journey.overview)
        return Box("keys", (), "", filled_controls(departure.entries, departure.values))
    return Box(
        "keys", (), "", [_arrival_control(book, b) for b in journey.arrival_blanks] if isinstance(stop, Blank) else []
    )


def _arrival_control(book: Logbook, blank: Blank) -> Control:
    journey = book.journey
    if blank.either:  # It may turn on a secret, so it is the GM's to say, and is never offered.
        written = journey.route.written_arrival.get(blank.key)
        ticks = [Option(value, label) for value, label in zip(("true", "false"), blank.either, strict=True)]
        return Control(
            Field(blank.key, blank.label, "ticks", ticks), (blank.key,), str(written).lower().replace("none", "")
        )
    value, offer = journey.run.arrival[blank.key], journey.worked_out_arrival[blank.key]
    hint = "" if blank.lines or offer in (None, value) else f"The days give {offer}."
    field = Field(blank.key, blank.label, "text" if blank.lines else "number", hint=hint)
    return Control(field, (blank.key,), blank.reading({blank.key: value})[1])


def _record_field(book: Logbook, control: Control, text: str) -> Logbook:
    stop = book.stop
    if isinstance(stop, TurnPlace):
        return TurnForm(book, stop).record(book, control, text)
    if stop == DEPARTURE:
        keys: dict[str, Any] = {}
        departure = book.journey.game.prompts.forms.departure(book.journey.overview)
        put(keys, *departure.as_played(control.path, control.value_of(text)))
        return book.with_departure_keys(keys)
    blank = next(blank for blank in book.journey.game.rules.arrival if blank.key == control.name)
    return book.arrive(blank, control.value_of(text))


def _record_button(book: Logbook, action: str) -> Logbook:
    """For a button that says what happened."""
    stop, (verb, _, subject) = book.stop, action.partition(" ")
    match verb:
        case "take" if isinstance(stop, WhichWay):
            return book.take_way(stop, for_fork(subject, book.fork_at(stop)))
        case "plan" if isinstance(stop, TurnPlace):
            return book.clear(stop)
        case "say" if isinstance(stop, TurnPlace):
            return book.answer(stop, subject)
        case "choose" if isinstance(stop, TurnPlace):
            key, _, value = subject.partition(" ")
            return book.record(stop, {key: value})
    return book


def _move_by_button(book: Logbook, action: str) -> Logbook:
    """For a button that leaves the stop."""
    stop, (verb, _, subject) = book.stop, action.partition(" ")
    first_blank = book.journey.game.rules.arrival[0]
    match verb:
        case "next" if isinstance(stop, Blank):
            return book.go_to(FINISHED)
        case "next":
            return book.accept()
        case "take" if isinstance(stop, WhichWay):
            return book.accept()
        case "forget":
            return book.forget()
        case "back" if isinstance(stop, Blank):  # The Arrival State is one page here.
            return book.go_to(first_blank).back()
        case "back":
            return book.go_to(first_blank) if stop == FINISHED else book.back()
        case "go":
            return next((book.go_to(each) for each in book.stops if name_of(each) == subject), book)
        case "resume":
            return book.go_to(first_blank)  # The log stops short of it, at the first day that is still to play.
    return book


def _turn(book: Logbook, place: TurnPlace) -> dict[str, Any]:
    """While a player's die is still to come, nothing that may hang on it is shown."""
    journey, turn, turns = book.journey, book.rolled_at(place).turn, book.turns_at(place)
    main_die, wanted = journey.dice.rules.main_die, book.die_wanted(place)
    days = [pair for each in turns for pair in zip(each.days, each.words, strict=True)]
    reason = journey.game.prompts.reason_for_die(journey.route, wanted) if wanted else None
    if wanted:
        day, words = days[0]
        day = (
            day._replace(outcome="", title="The guide rolls", natural=None)
            if wanted == main_die
            else day._replace(outcome="")
        )
        words = words._replace(ending=Ending(), later="", prepared="" if reason else words.prepared)
        days = [(day, Framing(opening=words.opening) if wanted == main_die else words)]
    face, sides = wanted != main_die and turn.face(main_die), journey.game.prompts.forms.main_die_sides
    first_in_part = next(each.place for each in journey.course if each.place.part == place.part and not each.is_quiet)
    later = [each for each in journey.course if each.days[0].day > turns[-1].after.day]
    coming = next((journey.with_words(each) for each in journey.ahead if later and each.value is later[0]), None)
    shown = []
    for day, words in days:
        secret = "\n".join([journey.game.story.prepared(journey.route, day).notes, day.note])
        notes = [Line(label, [prose(text)]) for label, text in (*meetings.labelled(words), *scenes.notes(words))]
        first, ending = words.split_at_the_choice()
        events = [Line(label, [prose(text)], "own") for label, text in events_of_the_day(journey.route, day.day)]
        shown.append((day, words, scenes.aloud(first), ending, [*events, *notes, *scenes.own_note(secret)]))
    return {
        "days": shown,
        "part": journey.route.parts[place.part] if first_in_part == place else None,
        "reason_for_die": reason,
        "found_here": known_here(journey.route, place.part),
        "aloud": "\n\n".join(filter(None, (words.aloud for _, words in days))),
        "die": face and Picture(Die(sides, face), f"A d{sides} showing {face}.", "die"),
        "target": journey.game.prompts.target(turn),
        "verdict": "" if wanted == main_die else journey.game.prompts.verdict(turn),
        "is_confirmed": journey.nth_played(place) is not None,
        "is_changed": bool(journey.road.typed_for(place)),
        "gives_up": turn.gives_up,
        "is_last": not later,
        "is_before_a_fork": isinstance(book.stops[book.stops.index(place) + 1], WhichWay),
        "coming": coming and not wanted and (coming.days[0], scenes.aloud(coming.words[0]._replace(ending=Ending()))),
    }
