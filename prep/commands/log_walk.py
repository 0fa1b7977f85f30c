"""`prep log` at the prompt: the journey turn by turn, and then the Arrival State."""

from typing import Any

import click

from prep.commands.opening import report
from prep.commands.terminal import ask, heading, say
from prep.core.errors import BadInputError
from prep.core.rules import Slot, Step
from prep.core.sheets import Blank
from prep.core.words import listing, spoken
from prep.trip import answers
from prep.trip.logbook import Changes, logged, offers, played_path
from prep.trip.notices import notices, why_unused
from prep.trip.trip import Trip

_HELP = """Enter accepts the day as shown. Otherwise type what happened, with commas between:
  {example}, note: the bridge was out
"plan" clears a day, "back" goes back one, "quit" stops, and "?" lists what a day takes.
Each answer is saved at once."""


class Walk:
    def __init__(self, trip: Trip) -> None:
        self.trip = trip
        self.die = trip.deal.rules.rerolled[0]

    def run(self) -> None:
        try:
            is_finished = self.turns() and self.arrival()
        except click.Abort:
            say(f"\nThe answers so far are saved. Go on with: prep log {self.trip.source.path}")
            raise
        report(self.trip.source, [notice for notice in notices(self.trip) if "played" in notice.path])
        path = self.trip.source.path
        say(f"Saved. Archive it with: prep archive {path}" if is_finished else f"Saved. Go on with: prep log {path}")

    def steps(self) -> list[Step]:
        """The turns that can be logged: not the days of a Low-Touch leg that have no roll."""
        return [step for step in self.trip.steps if step.turn.events]

    def entry(self, slot: Slot) -> dict[str, Any] | None:
        played = self.trip.route.parts[slot.part].played.get(slot.name)
        return played.pins() if played else None

    def is_logged(self, step: Step) -> bool:
        """A sheet's ticks can put a turn under `played` before its die is logged."""
        entry = self.entry(step.slot)
        return entry is not None and (self.die not in step.faces or bool({self.die, "reroll"} & entry.keys()))

    def turns(self) -> bool:
        route = self.trip.route
        say(_HELP.format(example=self.trip.system.log_example))
        # Go on from where the last log stopped. One that reached the end is walked again.
        reached_the_end = self.trip.system.arrival[-1].key in route.written_arrival
        open_turns = (at for at, step in enumerate(self.steps()) if not self.is_logged(step))
        at, part = next(open_turns, 0 if reached_the_end else len(self.steps())), None
        while at < len(self.steps()):
            step = self.steps()[at]
            if step.slot.part != part:
                heading(route.part_title(part := step.slot.part))
            self.show(step.slot)
            answer = ask("  What happened")
            match answer.casefold():
                case "quit" | "q":
                    return False
                case "back" | "b":
                    at = max(at - 1, 0)
                case "?" | "help":
                    say(f"  This one takes {listing(self.takes(step))}.")
                case "plan":
                    self.save(logged(self.trip, {played_path(self.trip.source, step.slot): None}))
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
        try:
            values = answers.parse(answer, self.trip.system.override, self.die)
        except answers.NotUnderstoodError as error:
            say(f"  {error}")
            return False
        path, entry = played_path(self.trip.source, step.slot), self.entry(step.slot)
        changes: Changes = {path: {}} if entry is None else {}
        # The die is written down even where it went to plan, so that the log shows how far it has got.
        if ("reroll",) in values or self.die in step.faces:
            changes[(*path, self.die)] = None if ("reroll",) in values else step.face(self.die)
        if (self.die,) in values and entry and "reroll" in entry:
            changes[(*path, "reroll")] = None
        if not answer and self.is_logged(step):
            return True
        new = logged(self.trip, changes | {(*path, *key): value for key, value in values.items()})
        after = next(each for each in new.steps if each.slot == step.slot)
        for key in dict.fromkeys(key[0] for key in values):
            if reason := why_unused(after, key):
                say(f"  {spoken(key).capitalize()} can't be used. {reason}")
                return False
        self.save(new)
        if answer:
            self.show(step.slot, "  Now: ")
        return True

    def arrival(self) -> bool:
        heading("Arrival State")
        say('Enter accepts what is in brackets, and "-" leaves a field blank. Put ; between several.')
        blanks, at = self.trip.system.arrival, 0
        suggested = offers(self.trip)
        while at < len(blanks):
            blank = blanks[at]
            offer = blank.reading({blank.key: self.trip.route.written_arrival.get(blank.key, suggested[blank.key])})[1]
            label = f"{blank.label} ({' or '.join(blank.either).lower()})" if blank.either else blank.label
            answer = ask(f"  {label}", "; ".join(offer.splitlines()))
            if answer.casefold() in ("quit", "q"):
                return False
            at = max(at - 1, 0) if answer.casefold() == "back" else at + self.record_arrival(blank, answer)
        return True

    def record_arrival(self, blank: Blank, answer: str) -> bool:
        items = [item.strip() for item in answer.split(";") if item.strip()] if blank.lines else [answer]
        value: object = items if len(items) > 1 else answer
        if answer in ("", "-"):
            value = "" if blank.lines else None
        elif blank.either:
            value = {word.casefold(): not at for at, word in enumerate(blank.either)}.get(answer.casefold(), answer)
        try:
            self.save(logged(self.trip, {("arrival", blank.key): value}))
        except BadInputError as error:
            if any(problem.line is None for problem in error.problems):
                raise
            say("  " + " ".join(f"{problem.cause} {problem.remedy}" for problem in error.problems))
            return False
        return True

    def save(self, new: Trip) -> None:
        new.source.save_over(self.trip.source)
        self.trip = new
