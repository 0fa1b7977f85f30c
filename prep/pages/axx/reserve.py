"""The AX&X reserve legs: a row for each, with its Mishap and its dice ready."""

from collections.abc import Sequence

from prep.core.journey import Framing, Script
from prep.pages.axx import effects, labels
from prep.pages.parts import TAIL, Column, Content, Para, Rich, Run, Section, bold, grid, with_long_tail
from prep.systems.axx import story, tables
from prep.systems.axx.branches import Branches
from prep.systems.axx.route import Route
from prep.systems.axx.story import told


def reserve_legs(route: Route, spare: Sequence[Branches], script: Script) -> Section:
    setting = told(spare[0].planned).setting
    ground, is_last = setting.ground, spare[0].planned.slot.part + 1 == len(route.stages)
    columns = [Column("Leg", 9, "n"), Column("Miles", 25 if ground.under_sail else 12), Column("Needs", 13, "n")]
    columns += [Column("Mishap, if it fails"), *[Column("Wild", 44)] * ground.wild]
    table = grid(columns, [_row(card, script) for card in spare], "reserve")
    night = effects.night(ground, bool(route.count), is_last)
    terms = Para(
        [f"{labels.each_pace(ground, route.party.aid)} On a failure: {effects.failed_check(setting)} {night}"],
        "fine intro",
    )
    hint = f"if the stage runs long; the rows are at {tables.PACES[setting.pace].title} pace"
    style = "tail" * (is_last and len(spare) <= TAIL)
    return Section("Reserve legs", hint, [terms, with_long_tail(table) if is_last else table], style)


def _row(card: Branches, script: Script) -> list[Content]:
    fact, check, slot = told(card.planned), story.test(card.planned, "check"), card.planned.slot
    ground = fact.setting.ground
    wind = f", {tables.WINDS[fact.wind].lower()}" if fact.wind else ""
    row: list[Content] = [slot.name, labels.miles(ground, fact.going.pace, fact.wind) + wind]
    if not (card.failed and check):
        return [*row, "–", "No Check and no mark; one day."]
    mishap: Rich = [
        "A storm. " * fact.setting.storm + effects.storm_damage(fact.setting),
        bold(effects.mishap_title(card.failed)),
        f" {effects.mishap(card.failed)} {effects.crew(card.failed)}",
        Run(script.get(f"{slot}/failed", Framing()).body, "read"),
    ]
    return [*row, labels.face(check.must_show), mishap, *[effects.days_met(card.encounters)] * ground.wild]
