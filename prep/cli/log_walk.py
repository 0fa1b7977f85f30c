"""`prep log` at the prompt: the departure, the journey turn by turn, and then the Arrival State."""

import textwrap

import click

from prep.cli.opening import report
from prep.cli.terminal import ask, heading, say
from prep.core.english import listing
from prep.core.rules import Place
from prep.core.run import Day, Value
from prep.core.sheets import Blank
from prep.journey import answers, history
from prep.journey.logbook import Logbook
from prep.journey.notices import notices
from prep.journey.stops import DEPARTURE, FINISHED, Stop, WhichWay

WIDTH = 100

_HELP = """Type what happened, with commas between, and press Enter on an empty line when a day is right:
  {example}
  rations +6, rest 1, recap: Teo fell in the river
"end" gives the journey up, "plan" clears a day, "back" goes back one, "day 3" goes to that day, and "quit" stops.
"?" lists what a day takes. Each answer is saved at once."""


class Walk:
    def __init__(self, book: Logbook) -> None:
        self.book = book

    def run(self) -> None:
        path = self.book.journey.source.path
        say(_HELP.format(example=self.book.journey.game.log_example))
        try:
            is_finished = self._walk()
        except click.Abort:
            say(f"\nThe answers so far are saved. Go on with: prep log {path}")
            raise
        journey = self.book.journey
        report(journey.source, [notice for notice in notices(journey) if "played" in notice.path])
        say(f"Saved. Archive it with: prep archive {path}" if is_finished else f"Saved. Go on with: prep log {path}")

    def _walk(self) -> bool:
        if self.book.stop == FINISHED:
            self.book = self._saved(self.book.go_to(DEPARTURE))
        shown: Stop | None = None
        while (stop := self.book.stop) != FINISHED:
            if stop != shown:
                self._introduce(stop, shown)
                shown = stop
            answer = self._ask(stop)
            if answer.casefold() in ("quit", "q"):
                return False
            try:
                self.book = self._saved(self._answered(stop, answer))
            except answers.NotUnderstoodError as error:
                say(f"  {error}")
        return True

    def _saved(self, book: Logbook) -> Logbook:
        old, new = self.book.journey.source, book.journey.source
        if new.content != old.content:
            new.save_over(old)
        return book

    # Asking.

    def _introduce(self, stop: Stop, last: Stop | None) -> None:
        journey = self.book.journey
        if isinstance(stop, Place):
            if not (isinstance(last, Place) and last.part == stop.part):
                heading(journey.route.part_title(stop.part))
            self._show_turn(self.book, stop)
        elif isinstance(stop, WhichWay):
            fork = self.book.fork_at(stop)
            heading("The road forks")
            for nth, way in enumerate(fork.ways):
                click.echo(f"  {fork.way_number(nth)}  {way.name}")
        elif isinstance(stop, Blank):
            if not isinstance(last, Blank):
                heading("Arrival State")
                say('Enter accepts what is in brackets, and "-" clears it. Put ; between several.')
        else:
            heading("Setting out")
            self._show_departure(self.book)
            say(f"  Type what was really ticked or carried, as in: {journey.game.departure_example}")

    def _ask(self, stop: Stop) -> str:
        if isinstance(stop, WhichWay):
            fork = self.book.fork_at(stop)
            return ask("  Which way did they take", fork.ways[fork.followed].name)
        if not isinstance(stop, Blank):
            return ask("  What happened" if isinstance(stop, Place) else "  What differed")
        label = f"{stop.label} ({' or '.join(stop.either).lower()})" if stop.either else stop.label
        offers = self.book.journey.worked_out_arrival
        if not (stop.lines or stop.either) and offers[stop.key] not in (None, self._value(stop)):
            label += f" (the days give {offers[stop.key]})"
        return ask(f"  {label}", self._shown(stop))

    def _value(self, blank: Blank) -> Value:
        """Safe or hot may turn on a secret, so it is the GM's to say, and is never offered."""
        journey = self.book.journey
        return journey.route.written_arrival.get(blank.key) if blank.either else journey.run.arrival[blank.key]

    def _shown(self, blank: Blank) -> str:
        return "; ".join(blank.reading({blank.key: self._value(blank)})[1].splitlines())

    # Answers.

    def _answered(self, stop: Stop, answer: str) -> Logbook:
        book, journey = self.book, self.book.journey
        match answer.casefold().split():
            case [_, *_] if isinstance(stop, WhichWay) and book.fork_at(stop).way_called(answer) is not None:
                return self._taken(stop, answer)
            case ["back" | "b"]:
                return book.back()
            case ["day", number] if number.isdecimal() and not (isinstance(stop, Blank) and stop.lines):
                begun = {day.slot for day in journey.run.days if day.day <= int(number[:6])}
                places = [turn.place for turn in book.turns if str(turn.place) in begun]
                return book.go_to(places[-1] if places else DEPARTURE)
            case _ if isinstance(stop, Blank):
                return (book if answer == self._shown(stop) else book.arrive(stop, _typed(stop, answer))).accept()
            case []:
                return book.accept()
            case _ if isinstance(stop, WhichWay):
                return self._taken(stop, answer)
            case ["?" | "help"]:
                turn = book.journey.turn_at(stop) if isinstance(stop, Place) else None
                raise answers.NotUnderstoodError(f"This takes {listing(answers.words_taken(journey.game, turn))}.")
            case ["plan"] if isinstance(stop, Place):
                new = book.clear(stop)
            case _ if isinstance(stop, Place):
                new = book.answer(stop, answer)
            case _:
                new = book.set_out(answers.for_departure(answer, journey.game))
        if isinstance(stop, Place):
            self._show_turn(new, stop, "Now: ")
        else:
            self._show_departure(new)
        self._show_knock_on(new, stop)
        return new

    def _taken(self, stop: WhichWay, answer: str) -> Logbook:
        fork = self.book.fork_at(stop)
        new = self.book.take_way(stop, fork.take if answer == "plan" else answers.for_fork(answer, fork))
        self._show_knock_on(new, stop)
        return new.accept()

    # Showing.

    def _show_departure(self, book: Logbook) -> None:
        for line in book.journey.game.departure_lines(book.journey.route):
            click.echo(f"  {line}")

    def _show_turn(self, book: Logbook, place: Place, lead: str = "") -> None:
        journey = book.journey
        heard_before = [self.book.journey.script[day.scene].aloud for day in self.book.days_of(place)] if lead else []
        target = journey.game.target(book.journey.turn_at(place))
        for day in book.days_of(place):
            number = f", {journey.route.turn_noun} {day.number}" if day.number else ""
            needs = f" ({target})" if day.number and target else ""
            click.echo(f"{lead}Day {day.day}{number}{needs}: {day.die} {day.caption}".replace(":  ", ": "))
            framing = journey.script[day.scene]
            if framing.aloud and framing.aloud not in heard_before:
                click.echo(textwrap.fill(framing.aloud, WIDTH, initial_indent="  | ", subsequent_indent="  | "))
            if framing.secret:
                say('  The recap leaves these words out. Type "heard" if you read them out as they stand.')
            elif not framing.heard:
                say('  These words were not in the packet. Type "heard" if you read them out.')
            for label, words in (("Recap", day.recap), ("Note", day.note)):
                if words:
                    click.echo(textwrap.fill(f"{label}: {words}", WIDTH, initial_indent="  ", subsequent_indent="  "))
            click.echo(f"  {self._stocks(book, day)}")

    def _stocks(self, book: Logbook, day: Day) -> str:
        food = f"{day.food} rations {'used' if day.rations is None else 'left'}"
        others = (f"{label} {amount}" for label, amount in book.journey.running_stocks(day))
        return " · ".join([f"{day.to_go} to go", food, *others])

    def _show_knock_on(self, new: Logbook, stop: Stop) -> None:
        if day := history.first_other_day_changed(self.book.journey.route, new.journey.route, str(stop)):
            say(f"  That also changes what was logged from day {day} on. Walk on to check those days.")


def _typed(blank: Blank, answer: str) -> Value:
    if answer == "-":
        return None
    if blank.either:
        return {word.casefold(): not at for at, word in enumerate(blank.either)}.get(answer.casefold(), answer)
    return "\n".join(filter(None, map(str.strip, answer.split(";")))) if blank.lines else answer
