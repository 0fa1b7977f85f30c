"""`prep log` at the prompt: the departure, the journey turn by turn, and then the Arrival State."""

import textwrap

import click

from prep.cli.terminal import ask, heading, say
from prep.core.english import count, listing
from prep.core.errors import NotUnderstoodError
from prep.core.played import PlayedTurn
from prep.core.rules import TurnPlace
from prep.core.run import Day, Value, cast_met
from prep.games.forms import Offer
from prep.layout import meetings, scenes
from prep.layout.in_campaign import day_and_date, events_of_the_day
from prep.play.notices import notices
from prep.play.opening import tell_notices
from prep.recording import answers
from prep.recording.consequences import WHAT_IS_KEPT, consequences
from prep.recording.logbook import LET_PREP_ROLL, Logbook
from prep.recording.stops import DEPARTURE, FINISHED, Stop, WhichWay
from prep.recording.telling import telling_of
from prep.route.sheets import Blank

WIDTH = 100

_HELP = """Type what happened, with commas between, and press Enter on an empty line when a day is right:
  {example}
  {food}rest 1, recap: Teo fell in the river
"end" gives the journey up, "plan" clears a day, "back" goes back one, "day 3" goes to that day, and "quit" stops.
"forget" takes the last day back, and "?" lists what a day takes. Each answer is saved at once."""
_ARRIVAL_HELP = """Enter accepts what is in brackets, and "-" clears it. Put ; between several.
The players read all this in their recap."""


class Walk:
    def __init__(self, book: Logbook) -> None:
        self.book = book

    def run(self) -> None:
        path = self.book.journey.source.path
        game = self.book.journey.game
        say(_HELP.format(example=game.prompts.turn_example, food="rations +6, " if game.has_food else ""))
        try:
            is_finished = self._walk()
        except click.Abort:
            say(f"\nThe answers so far are saved. Go on with: prep log {path}")
            raise
        journey = self.book.journey
        tell_notices(journey.source, [notice for notice in notices(journey) if "played" in notice.path], say)
        then = "Set out again with: prep go PLACE" if journey.route.region else f"Archive it with: prep archive {path}"
        say(f"Saved. {then}" if is_finished else f"Saved. Go on with: prep log {path}")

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
            except NotUnderstoodError as error:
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
        if isinstance(stop, TurnPlace):
            if not (isinstance(last, TurnPlace) and last.part == stop.part):
                heading(journey.route.part_title(stop.part))
            self._show_turn(self.book, stop)
            if journey.nth_played(stop) is not None:
                onward = "" if journey.is_over else f' Type "day {journey.days_logged + 1}" to go on with the journey.'
                say(f"  This day is logged, so an answer corrects it.{onward}")
        elif isinstance(stop, WhichWay):
            fork = self.book.fork_at(stop)
            heading("The road forks")
            for nth, way in enumerate(fork.ways):
                click.echo(f"  {fork.way_number(nth)}  {way.name}")
        elif isinstance(stop, Blank):
            if not isinstance(last, Blank):
                heading("Arrival State")
                say(_ARRIVAL_HELP)
        else:
            heading("Setting out")
            self._show_departure(self.book)
            example = journey.game.prompts.departure_example
            say(
                f"  Type what was really ticked or carried, as in: {example}"
                if example
                else "  Press Enter to set out."
            )

    def _ask(self, stop: Stop) -> str:
        if isinstance(stop, WhichWay):
            fork = self.book.fork_at(stop)
            return ask("  Which way did they take", fork.ways[fork.followed].name)
        if isinstance(stop, TurnPlace) and (die := self.book.die_wanted(stop)):
            return ask(f'  {self.book.journey.game.prompts.forms.question(die)} (or "{LET_PREP_ROLL}")')
        if isinstance(stop, TurnPlace) and (cost := self.book.cost_assumed(stop)):
            answer = ask(f"  Which option did they take, 1 or 2 (Enter logs {cost})")
            return f"{answers.OPTION} {answer}" if answer in ("1", "2") else answer
        if not isinstance(stop, Blank):
            return ask("  What happened" if isinstance(stop, TurnPlace) else "  What differed")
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
            case ["forget"]:
                new = book.forget()
                gone = book.days_confirmed[len(new.days_confirmed) :]
                say(f"  Forgotten: {listing(f'day {day.day}' for day in gone)}. What you typed stays, as a draft.")
                return new
            case ["day", number] if number.isdecimal():
                begun = (turn for turn in journey.course if turn.days[0].day <= int(number[:6]))
                places = [turn.place for turn in begun if not turn.is_quiet]
                return book.go_to(places[-1] if places else DEPARTURE)
            case ["?"] if isinstance(stop, Blank):
                raise NotUnderstoodError(_ARRIVAL_HELP)
            case _ if isinstance(stop, Blank):
                return (book if answer == self._shown(stop) else book.arrive(stop, _typed(stop, answer))).accept()
            case []:
                return book.accept()
            case _ if isinstance(stop, WhichWay):
                return self._taken(stop, answer)
            case ["?" | "help"]:
                turn = book.rolled_at(stop).turn if isinstance(stop, TurnPlace) else None
                option = [answers.OPTION] if isinstance(stop, TurnPlace) and book.offers_at(stop) else []
                raise NotUnderstoodError(f"This takes {listing([*option, *answers.words_taken(journey.game, turn)])}.")
            case ["plan"] if isinstance(stop, TurnPlace):
                new = book.clear(stop)
            case _ if isinstance(stop, TurnPlace):
                new = book.answer(stop, answer)
            case _:
                new = book.with_departure_keys(answers.for_departure(answer, journey.game))
        if not self._goes_ahead(new, stop):
            return book
        if isinstance(stop, TurnPlace):
            self._show_turn(new, stop, "Now: ")
        else:
            self._show_departure(new)
        return new

    def _taken(self, stop: WhichWay, answer: str) -> Logbook:
        fork = self.book.fork_at(stop)
        new = self.book.take_way(stop, fork.take if answer == "plan" else answers.for_fork(answer, fork))
        return new.accept() if self._goes_ahead(new, stop) else self.book

    def _goes_ahead(self, new: Logbook, stop: Stop) -> bool:
        """Show what a correction does to the other days, and ask before any is dropped."""
        found = consequences(self.book.journey, new.journey, stop if isinstance(stop, TurnPlace) else None)
        if found.lines:
            say("  That also changes what was logged:")
            say("\n".join(f"    {line}" for line in found.lines))
        if not found.dropped:
            return True
        say(f"  {WHAT_IS_KEPT}")
        if not (agreed := ask("  Go ahead? [y/N]").casefold() in ("y", "yes")):
            say("  Nothing was changed.")
        return agreed

    # Showing.

    def _show_departure(self, book: Logbook) -> None:
        for line in book.journey.game.prompts.departure_lines(book.journey.overview):
            click.echo(f"  {line}")

    def _show_turn(self, book: Logbook, place: TurnPlace, lead: str = "") -> None:
        """While a player's die is still to come, nothing that may hang on it is shown."""
        journey, turns = book.journey, book.turns_at(place)
        target, die = journey.game.prompts.target(book.rolled_at(place).turn), book.die_wanted(place)
        if die:
            day = turns[0].days[0]
            so_far = "" if die == journey.dice.rules.main_die else f" {day.die} {day.title}"
            when = day_and_date(journey.route, day.day)
            click.echo(f"{lead}{when}, {journey.route.turn_noun} {day.number} ({target}):{so_far}")
            for label, text in events_of_the_day(journey.route, day.day):
                _show_words(text, f"  {label}: ", "  ")
            _show_offers(book.offers_at(place), is_settled=False)
            if reason := journey.game.prompts.reason_for_die(journey.route, die):
                title, text = reason
                click.echo(f"  {title}")
                _show_words(text, "  Your scene: ", "  ")
            return
        was_in_full = lead and not self.book.die_wanted(place)
        before = self.book.turns_at(place) if was_in_full else []
        already_shown = [words.split_at_the_choice()[0].aloud for turn in before for words in turn.words]
        for turn in turns:
            self._show_days(book, turn, lead, target, already_shown)
        telling = telling_of(turns)
        for text in telling.told_instead:
            _show_words(text, "  They were told: ", "    ")
        if telling.has_card and not telling.card_is_told:
            heard = "heard card" if telling.has_own_scene and not telling.own_scene_is_told else "heard"
            say(f'  The players don’t get these words. Type "{heard}" if you read them out.')
        if telling.has_own_scene and not telling.own_scene_is_told:
            say('  The players don’t get your own scene. Type "heard" if you read it out as it stands.')
        if book.needs_an_ending(place) and not any(day.recap for turn in turns for day in turn.days):
            say('  How did it end? Type "recap:" and a line for the players.')

    def _show_days(self, book: Logbook, turn: PlayedTurn, lead: str, target: str, already_shown: list[str]) -> None:
        for day, words in zip(turn.days, turn.words, strict=True):
            number = f", {book.journey.route.turn_noun} {day.number}" if day.number else ""
            needs = f" ({target})" if day.number and target else ""
            click.echo(
                f"{lead}{day_and_date(book.journey.route, day.day)}{number}{needs}: {day.die} {day.caption}".replace(
                    ":  ", ": "
                )
            )
            first, ending = words.split_at_the_choice()
            _show_words("" if first.aloud in already_shown else first.aloud, "  | ", "  | ")
            _show_offers(book.offers_at(turn.place) if words.options else [], is_settled=True)
            _show_words(ending, "  | ", "  | ")
            for label, text in (
                *events_of_the_day(book.journey.route, day.day),
                ("Your scene", words.prepared),
                *meetings.labelled(words),
                *scenes.notes(words),
                ("Met", day.met),
                ("Recap", day.recap),
                ("Note", day.note),
            ):
                _show_words(text, f"  {label}: ", "  ")
            if words.cast and not cast_met(day, words):
                name = f"“{words.cast.name}”" if "," in words.cast.name else words.cast.name
                say(f'  The players don’t get that name. Type "met {name}" if they met that person.')
            click.echo(f"  {self._stocks(book, day)}")

    def _stocks(self, book: Logbook, day: Day) -> str:
        food = [] if day.food is None else [f"{count(day.food, 'ration')} {'used' if day.rations is None else 'left'}"]
        others = (f"{label} {amount}" for label, amount in book.journey.running_stocks(day))
        return " · ".join([f"{day.to_go} to go", *food, *others])


def _show_offers(offers: list[Offer], is_settled: bool) -> None:
    for number, offer in enumerate(offers, 1):
        taken = " (taken)" if is_settled and offer.is_taken else ""
        _show_words(offer.label + taken, f"  {answers.OPTION} {number}  ", " " * 12)


def _show_words(text: str, first_indent: str, indent: str) -> None:
    if text:
        click.echo(textwrap.fill(text, WIDTH, initial_indent=first_indent, subsequent_indent=indent))


def _typed(blank: Blank, answer: str) -> Value:
    if answer == "-":
        return None
    if blank.either:
        return {word.casefold(): not at for at, word in enumerate(blank.either)}.get(answer.casefold(), answer)
    return "\n".join(filter(None, map(str.strip, answer.split(";")))) if blank.lines else answer
