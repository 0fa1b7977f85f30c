"""`prep log` at the prompt: the journey turn by turn, and then the Arrival State."""

import click

from prep.commands.opening import report
from prep.commands.terminal import ask, heading, say
from prep.core.errors import BadInputError
from prep.core.journey import Value
from prep.core.rules import Slot, Step
from prep.core.sheets import Blank
from prep.core.words import listing, spoken
from prep.trip import answers, logbook
from prep.trip.logbook import Changes, entry, is_logged, logged, played_path
from prep.trip.notices import notices, why_unused
from prep.trip.trip import Trip

_HELP = """Enter accepts the day as shown. Otherwise type what happened, with commas between:
  {example}, note: the bridge was out
"plan" clears a day, "back" goes back one, "day 3" goes to that day, and "quit" stops.
"?" lists what a day takes. Each answer is saved at once."""


class Walk:
    def __init__(self, trip: Trip) -> None:
        self.trip = trip
        self.die = logbook.die_of(trip)
        self.following = logbook.derived(trip)

    def run(self) -> None:
        path = self.trip.source.path
        say(_HELP.format(example=self.trip.system.log_example))
        try:
            is_finished = self.walk()
        except click.Abort:
            say(f"\nThe answers so far are saved. Go on with: prep log {path}")
            raise
        report(self.trip.source, [notice for notice in notices(self.trip) if "played" in notice.path])
        say(f"Saved. Archive it with: prep archive {path}" if is_finished else f"Saved. Go on with: prep log {path}")

    def walk(self) -> bool:
        at = self.first_turn()
        while self.turns(at):
            if (is_finished := self.arrival()) is not None:
                return is_finished
            at, self.following = len(logbook.turns(self.trip)) - 1, logbook.derived(self.trip)
        return False

    def first_turn(self) -> int:
        """Go on from where the last log stopped. One that reached the end is walked again."""
        trip, steps = self.trip, logbook.turns(self.trip)
        reached_the_end = trip.system.arrival[-1].key in trip.route.written_arrival
        open_turns = (at for at, step in enumerate(steps) if not is_logged(trip, step))
        return next(open_turns, 0 if reached_the_end else len(steps)) if logbook.is_begun(trip) else 0

    def turns(self, at: int) -> bool:
        part = None
        while at < len(steps := logbook.turns(self.trip)):
            step = steps[at]
            if step.slot.part != part:
                heading(self.trip.route.part_title(part := step.slot.part))
            self.show(step.slot)
            answer = ask("  What happened")
            match answer.casefold().split():
                case ["quit" | "q"]:
                    return False
                case ["back" | "b"]:
                    at = max(at - 1, 0)
                case ["day", number] if number.isdecimal():
                    begun = {day.slot for day in self.trip.journey.days if day.day <= int(number)}
                    at = max(sum(str(each.slot) in begun for each in steps) - 1, 0)
                case ["?" | "help"]:
                    say(f"  This one takes {listing(self.takes(step))}.")
                case ["plan"]:
                    self.save(logged(self.trip, {played_path(self.trip.source, step.slot): None}, self.following))
                case _:
                    at += self.record(step, answer)
        return True

    def takes(self, step: Step) -> list[str]:
        asked = {*step.faces, *step.choices, "note", "text"}
        return [spoken(key) for key, path in answers.keys_of(self.trip.system.override).items() if path[0] in asked]

    def show(self, slot: Slot, lead: str = "") -> None:
        for day in (day for day in self.trip.journey.days if day.slot == str(slot)):
            number = f", {self.trip.route.turn_noun} {day.number}" if day.number else ""
            die = f"{day.die} " if day.die else ""
            food = f"{day.food} rations {'used' if day.rations is None else 'left'}"
            click.echo(f"{lead}Day {day.day}{number}: {die}{day.caption} · {day.to_go} to go, {food}")

    def record(self, step: Step, answer: str) -> bool:
        if not answer and is_logged(self.trip, step):
            return True
        try:
            values = answers.parse(answer, self.trip.system.override, self.die, step.pins)
        except answers.NotUnderstoodError as error:
            say(f"  {error}")
            return False
        path, old = played_path(self.trip.source, step.slot), entry(self.trip, step.slot)
        changes: Changes = {path: {}} if old is None else {}
        # A die is either given or drawn again, and the later word stands.
        beaten = self.trip.deal.rules.rerolled if "reroll" in values else ["reroll"] * (self.die in values)
        changes |= {(*path, key): None for key in beaten if key in (old or {})}
        changes |= {(*path, key): value for key, value in values.items()}
        new = logged(self.trip, changes, self.following)
        after = next(each for each in new.steps if each.slot == step.slot)
        for key in values:
            if reason := why_unused(after, key):
                say(f"  {spoken(key).capitalize()} can't be used. {reason}")
                return False
        # The die is written down even where it went to plan, so that the log shows how far it has got.
        if not is_logged(new, after) or (self.die not in after.faces and self.die in (old or {})):
            new = logged(new, {(*path, self.die): after.face(self.die)})
        self.save(new)
        if answer:
            self.show(step.slot, "  Now: ")
        return True

    def arrival(self) -> bool | None:
        """Whether it was finished, or None to go back to the days."""
        heading("Arrival State")
        say('Enter accepts what is in brackets, and "-" clears it. Put ; between several.')
        blanks, offers, at = self.trip.system.arrival, logbook.offers(self.trip), 0
        while 0 <= at < len(blanks):
            blank = blanks[at]
            offer = offers[blank.key]
            value = self.trip.route.written_arrival.get(blank.key, offer)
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
            is_last = blank == self.trip.system.arrival[-1] and not blank.either
            value = "" if isinstance(offer, str) or is_last else None
        try:
            self.save(logged(self.trip, {("arrival", blank.key): logbook.as_entry(value)}))
        except BadInputError as error:
            if any(problem.line is None for problem in error.problems):
                raise
            say("  " + " ".join(f"{problem.cause} {problem.remedy}" for problem in error.problems))
            return False
        return True

    def save(self, new: Trip) -> None:
        if new.source.content != self.trip.source.content:
            new.source.save_over(self.trip.source)
        self.trip = new


def _typed(blank: Blank, answer: str) -> Value:
    if answer == "-":
        return None
    if blank.either:
        return {word.casefold(): not at for at, word in enumerate(blank.either)}.get(answer.casefold(), answer)
    return "\n".join(filter(None, map(str.strip, answer.split(";")))) if blank.lines else answer
