"""The AX&X reserve legs: a row for each, with its Mishap and its dice ready."""

from collections.abc import Sequence

from prep.core.run import Framing, Script
from prep.games.axx import story, tables
from prep.games.axx.branches import Branches
from prep.games.axx.pages import effects, labels
from prep.games.axx.route import Route
from prep.games.axx.story import told
from prep.layout.parts import TAIL, Column, Content, Para, Rich, Section, Span, bold, grid, with_long_tail


def reserve_legs(route: Route, spare: Sequence[Branches], script: Script) -> Section:
    setting = told(spare[0].planned).setting
    ground, is_last = setting.ground, spare[0].planned.place.part + 1 == len(route.stages)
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
    fact, check, place = told(card.planned), story.test(card.planned, "check"), card.planned.place
    ground = fact.setting.ground
    wind = f", {tables.WINDS[fact.wind].lower()}" if fact.wind else ""
    row: list[Content] = [place.name, labels.miles(ground, fact.movement.pace, fact.wind) + wind]
    if not (card.failed and check):
        return [*row, "–", "No Check and no mark; one day."]
    mishap: Rich = [
        "A storm. " * fact.setting.storm + effects.storm_damage(fact.setting),
        bold(effects.mishap_title(card.failed)),
        f" {effects.mishap(card.failed)} {effects.crew(card.failed)}",
        Span(script.get(f"{place}/failed", Framing()).body, "read"),
    ]
    return [*row, labels.face(check.must_show), mishap, *[effects.days_met(card.encounters)] * ground.wild]
