"""`prep log` at the prompt: the journey turn by turn, and then the Arrival State."""

from typing import Any

import click

from prep.cli.opening import report
from prep.cli.terminal import ask, heading, say
from prep.core.english import listing, spoken
from prep.core.errors import BadInputError
from prep.core.rules import Place, Turn
from prep.core.run import Value
from prep.core.sheets import Blank
from prep.journey import answers, logbook
from prep.journey.journey import Journey
from prep.journey.logbook import Changes, entry, is_logged, logged, played_path
from prep.journey.notices import notices, why_unused

_HELP = """Enter accepts the day as shown. Otherwise type what happened, with commas between:
  {example}, note: the bridge was out
"plan" clears a day, "back" goes back one, "day 3" goes to that day, and "quit" stops.
"?" lists what a day takes. Each answer is saved at once."""


class Walk:
    def __init__(self, journey: Journey) -> None:
        self.journey = journey
        self.die = logbook.die_of(journey)
        self.following = logbook.derived(journey)

    def run(self) -> None:
        path = self.journey.source.path
        say(_HELP.format(example=self.journey.game.log_example))
        try:
            is_finished = self.walk()
        except click.Abort:
            say(f"\nThe answers so far are saved. Go on with: prep log {path}")
            raise
        report(self.journey.source, [notice for notice in notices(self.journey) if "played" in notice.path])
        say(f"Saved. Archive it with: prep archive {path}" if is_finished else f"Saved. Go on with: prep log {path}")

    def walk(self) -> bool:
        at = self.first_turn()
        while self.turns(at):
            if (is_finished := self.arrival()) is not None:
                return is_finished
            at, self.following = len(logbook.turns(self.journey)) - 1, logbook.derived(self.journey)
        return False

    def first_turn(self) -> int:
        """Go on from where the last log stopped. One that reached the end is walked again."""
        journey, turns = self.journey, logbook.turns(self.journey)
        reached_the_end = journey.game.arrival[-1].key in journey.route.written_arrival
        open_turns = (at for at, turn in enumerate(turns) if not is_logged(journey, turn))
        return next(open_turns, 0 if reached_the_end else len(turns)) if logbook.is_begun(journey) else 0

    def turns(self, at: int) -> bool:
        part = None
        while at < len(turns := logbook.turns(self.journey)):
            turn = turns[at]
            if turn.place.part != part:
                heading(self.journey.route.part_title(part := turn.place.part))
            self.show(turn.place)
            answer = ask("  What happened")
            match answer.casefold().split():
                case ["quit" | "q"]:
                    return False
                case ["back" | "b"]:
                    at = max(at - 1, 0)
                case ["day", number] if number.isdecimal():
                    begun = {day.slot for day in self.journey.run.days if day.day <= int(number)}
                    at = max(sum(str(each.place) in begun for each in turns) - 1, 0)
                case ["?" | "help"]:
                    say(f"  This one takes {listing(self.takes(turn))}.")
                case ["plan"]:
                    self.save(
                        logged(self.journey, {played_path(self.journey.source, turn.place): None}, self.following)
                    )
                case _:
                    at += self.record(turn, answer)
        return True

    def takes(self, turn: Turn[Any, Any]) -> list[str]:
        asked = {*turn.faces, *turn.choices, "note", "text"}
        return [
            spoken(key) for key, path in answers.keys_of(self.journey.game.override_model).items() if path[0] in asked
        ]

    def show(self, place: Place, lead: str = "") -> None:
        for day in (day for day in self.journey.run.days if day.slot == str(place)):
            number = f", {self.journey.route.turn_noun} {day.number}" if day.number else ""
            die = f"{day.die} " if day.die else ""
            food = f"{day.food} rations {'used' if day.rations is None else 'left'}"
            click.echo(f"{lead}Day {day.day}{number}: {die}{day.caption} · {day.to_go} to go, {food}")

    def record(self, turn: Turn[Any, Any], answer: str) -> bool:
        if not answer and is_logged(self.journey, turn):
            return True
        try:
            values = answers.parse(answer, self.journey.game.override_model, self.die, turn.overrides)
        except answers.NotUnderstoodError as error:
            say(f"  {error}")
            return False
        path, old = played_path(self.journey.source, turn.place), entry(self.journey, turn.place)
        changes: Changes = {path: {}} if old is None else {}
        # A die is either given or drawn again, and the later word stands.
        beaten = self.journey.dice.rules.rerolled if "reroll" in values else ["reroll"] * (self.die in values)
        changes |= {(*path, key): None for key in beaten if key in (old or {})}
        changes |= {(*path, key): value for key, value in values.items()}
        new = logged(self.journey, changes, self.following)
        after = next(each for each in new.turns if each.place == turn.place)
        for key in values:
            if reason := why_unused(after, key):
                say(f"  {spoken(key).capitalize()} can't be used. {reason}")
                return False
        # The die is written down even where it went to plan, so that the log shows how far it has got.
        if not is_logged(new, after) or (self.die not in after.faces and self.die in (old or {})):
            new = logged(new, {(*path, self.die): after.face(self.die)})
        self.save(new)
        if answer:
            self.show(turn.place, "  Now: ")
        return True

    def arrival(self) -> bool | None:
        """Whether it was finished, or None to go back to the days."""
        heading("Arrival State")
        say('Enter accepts what is in brackets, and "-" clears it. Put ; between several.')
        blanks, offers, at = self.journey.game.arrival, logbook.offers(self.journey), 0
        while 0 <= at < len(blanks):
            blank = blanks[at]
            offer = offers[blank.key]
            value = self.journey.route.written_arrival.get(blank.key, offer)
            label = f"{blank.label} ({' or '.join(blank.either).lower()})" if blank.either else blank.label
            if offer not in (None, value) and not blank.lines:
                label += f" (the days give {blank.reading(offers)[1]})"
            shown = "; ".join(blank.reading({blank.key: value})[1].splitlines())
            answer = ask(f"  {label}", shown)
            if answer.casefold() in ("quit", "q"):
                return False
            if answer.casefold() in ("back", "b"):
                at -= 1
            else:
                at += self.record_arrival(blank, value if answer == shown else _typed(blank, answer), offer)
        return at >= 0 or None

    def record_arrival(self, blank: Blank, value: Value, offer: Value) -> bool:
        if value in (None, ""):
            # An empty text is written where it overrules an offer, and in the last field to show that the log ended.
            is_last = blank == self.journey.game.arrival[-1] and not blank.either
            value = "" if isinstance(offer, str) or is_last else None
        try:
            self.save(logged(self.journey, {("arrival", blank.key): logbook.as_entry(value)}))
        except BadInputError as error:
            if any(problem.line is None for problem in error.problems):
                raise
            say("  " + " ".join(f"{problem.cause} {problem.remedy}" for problem in error.problems))
            return False
        return True

    def save(self, new: Journey) -> None:
        if new.source.content != self.journey.source.content:
            new.source.save_over(self.journey.source)
        self.journey = new


def _typed(blank: Blank, answer: str) -> Value:
    if answer == "-":
        return None
    if blank.either:
        return {word.casefold(): not at for at, word in enumerate(blank.either)}.get(answer.casefold(), answer)
    return "\n".join(filter(None, map(str.strip, answer.split(";")))) if blank.lines else answer
