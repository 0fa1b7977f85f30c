"""The AX&X leg cards and reserve legs. The d20 is a player's, so each card holds both branches."""

from collections.abc import Iterator
from typing import Any

from prep.core.english import count, number
from prep.core.rules import Turn
from prep.core.run import Framing, Script
from prep.games.axx import story, tables
from prep.games.axx.branches import Branches, branches, reserve
from prep.games.axx.ground import Ground, Wear
from prep.games.axx.pages import effects, labels
from prep.games.axx.pages.reserve import reserve_legs
from prep.games.axx.route import Route
from prep.games.axx.story import told
from prep.games.axx.words import AxxPacket
from prep.layout import scenes
from prep.layout.parts import (
    Block,
    Card,
    Cell,
    Die,
    Heading,
    Line,
    Page,
    Para,
    Picture,
    Rich,
    Span,
    bold,
    paragraphs,
    soft,
)

MOST_SAVE_BOXES = 12
ROOMY_LEGS = 30
"""A longer journey is set tighter, and gives the paces once a stage, to keep its pages down."""


def page(packet: AxxPacket) -> Page:
    route = packet.route
    blocks: list[Block] = []
    dense = len(packet.cards.turns) > ROOMY_LEGS
    for index, spare in enumerate(reserve(packet.cards.dice, packet.cards.turns)):
        cards = [branches(packet.cards.dice, turn) for turn in packet.cards.turns if turn.place.part == index]
        blocks += _heading(route, index, told(cards[0].planned).setting.ground, dense)
        blocks += [_card(route, card, packet.words, dense) for card in cards]
        blocks.append(reserve_legs(route, spare, packet.words))
    return Page("cards", blocks, style="dense" * dense)


def _heading(route: Route, index: int, ground: Ground, dense: bool) -> list[Block]:
    stage = ground.stage
    kicker = f"Stage {index + 1} of {len(route.stages)} · {labels.country(ground)} · {number(stage.miles)} miles"
    facts = [f"{labels.carriers(ground)}.", f"{ground.guide.name or 'The guide'} rolls {ground.road.ability.upper()}."]
    if ground.overland and labels.miles(ground, "steady") != (afoot := labels.miles(ground, "steady", wear=Wear(True))):
        facts.append(f"At a walk, a Steady leg is {afoot} miles.")
    if dense:
        aid = (
            f"Without Aid the die needs {tables.AID} more."
            if route.party.aid
            else f"With Aid it needs {tables.AID} less."
        )
        facts += [labels.each_pace(ground, route.party.aid), aid]
    if feed := ground.feed(frozenset()):
        facts.append(f"No grazing: {count(feed, 'slot')} of feed a day.")
    if route.count and not ground.open_nights:
        facts.append("Nights are sheltered, and fill no mark.")
    stocked = stage.resupply.given()
    facts += [f"Resupply first: {amount} {key}." for key, amount in stocked.items()]
    title = stage.name or (route.title if len(route.stages) == 1 else route.part_name(index))
    heading = Heading(kicker, title, route.part_title(index), [Para([" ".join(facts)], "facts")])
    return [heading, *paragraphs(stage.description, "aloud"), *scenes.own_note(stage.notes)]


def _card(route: Route, card: Branches, script: Script, dense: bool) -> Card:
    turn, fact = card.planned, told(card.planned)
    setting, ground = fact.setting, fact.setting.ground

    def words(name: str) -> Framing:
        return script.get(f"{turn.place}/{name}", Framing())

    full = labels.miles(ground, fact.movement.pace, fact.wind)
    title = [f"{full} miles"] if fact.movement.distance else []
    title += [tables.WINDS[fact.wind]] if fact.wind else []
    title += ["Storm"] * setting.storm + [tables.PACES[fact.movement.pace].title] * (fact.movement.pace != "steady")
    if fact.movement.distance and (planned := number(ground.miles(fact.movement.distance))) != full:
        title[0] += f" ({planned} in the plan)"
    note = scenes.own_note(turn.overrides.get("note", ""))
    opening = words("opening")
    if not card.failed:
        why = (
            "Waved through: no dice, and no mark."
            if fact.movement.distance
            else "No way is made. No Check, and no mark."
        )
        aloud = opening if "text" in turn.overrides else words("passed")._replace(opening=opening.opening)
        body = [*scenes.aloud(aloud), Line("One day", [f"{why} ", _advice(aloud)]), *note]
        return Card(
            f"Leg {turn.place.name}", None, [["no roll"]], " · ".join(title), story.title(turn), body, style="leg"
        )

    check = story.test(turn, "check")
    assert check
    passed = words("passed")
    body = [
        *scenes.aloud(opening),
        *(Line("Storm", [crew]) for crew in [effects.crew(card.failed)] if crew),
        Line("☐ Pass", [Span(passed.body, "read"), _advice(passed)], "plan" * check.passed),
        *_failure(card, words("failed"), planned=not check.passed),
        *_march(route, card, words("march")),
        *_days_end(route, card, words("met")),
        *note,
    ]
    under: list[Rich] = [
        ["needs ", bold(labels.face(check.must_show))],
        [soft(f"plan: {turn.face('check')}, {'pass' if check.passed else 'fail'}")],
    ]
    die = Picture(Die(20, None), "A blank d20, for the guide’s roll.", "die")
    tag = labels.check_sum(ground, fact.movement.pace, setting.aid, setting.storm)
    tag, strip = (f"{tag} · {_plan(route, turn)}", []) if dense else (tag, _strip(route, turn))
    return Card(f"Leg {turn.place.name}", die, under, " · ".join(title), tag, body, strip, "leg")


def _advice(framing: Framing) -> Span:
    return Span(f" GM:\xa0{framing.advice}" if framing.advice else "", "soft advice")


def _failure(card: Branches, framing: Framing, planned: bool) -> Iterator[Line]:
    assert card.failed
    setting, style = told(card.failed).setting, "plan" * planned
    yield Line("☐ Fail", [Span(framing.body, "read"), _advice(framing)], style)
    cost = f"{effects.failed_check(setting)} {effects.storm_damage(setting)}"
    effect: list[str | Span] = [cost, bold(effects.mishap_title(card.failed)), f" {effects.mishap(card.failed)} "]
    if card.fresh and effects.mishap(card.fresh) != effects.mishap(card.failed):
        effect.append(f"If they still ride: {effects.mishap(card.fresh)} ")
    if planned and (given_up := story.beats(card.planned, "gave_up")):
        effect.append(bold(f"The plan gives up {given_up[0]} to turn it aside. "))
    talks = ["Or make it someone who talks: "] * ("not_alone" in card.failed.totals.events and bool(framing.name))
    yield Line("Costs", [*effect, *talks, *scenes.notes_in_brief(framing)], style)


def _march(route: Route, card: Branches, framing: Framing) -> Iterator[Line]:
    if not (card.marched and card.failed and (save := story.test(card.marched, "save"))):
        return
    size, names = route.party.travelers
    each = " ".join(f"☐\xa0{name}".strip() for name in (names or [""] * size)[:MOST_SAVE_BOXES])
    rides = story.march_falters(card.marched)
    who = (
        f"The mount saves, {labels.test('body', save.must_show)}"
        if rides
        else f"Each needs {tables.TARGET} on d20 + Body"
    )
    effect, after_a_mishap = effects.march(card.marched), effects.march(card.failed)
    otherwise = [f" If the Mishap came first, take this instead: {after_a_mishap}"] * (after_a_mishap != effect)
    yield Line("March", [f"{who}: {each} If not: {effect} ", Span(framing.body, "read"), *otherwise])


def _days_end(route: Route, card: Branches, framing: Framing) -> Iterator[Line]:
    is_last_stage = card.planned.place.part + 1 == len(route.stages)
    night = effects.night(told(card.planned).setting.ground, bool(route.count), is_last_stage)
    talks = [" Or make it someone who talks: ", *scenes.notes_in_brief(framing)] if framing.name else []
    wild = [*effects.days_met(card.encounters), Span(framing.body, "read"), *talks] if card.encounters else []
    if night or wild:
        yield Line("Dusk", [night, *wild])


def _strip(route: Route, turn: Turn[Any, Any]) -> list[Cell]:
    """The leg at each pace, and where the plan stands after it."""
    fact = told(turn)
    ground, storm, aid = fact.setting.ground, fact.setting.storm, fact.setting.aid
    cells = []
    for pace in labels.paces(ground):
        needs, save = labels.needs(ground.travel_check(pace, aid, storm)), ", and a save" * (pace == "forced_march")
        text = f"{tables.PACES[pace].title}: {labels.miles(ground, pace, fact.wind)} mi, {needs}{save}"
        cells.append(Cell([text], "now" if pace == fact.movement.pace else "", 5 if save else 3))
    other = labels.needs(ground.travel_check(fact.movement.pace, not aid, storm))
    return [*cells, Cell([f"{'No' if aid else 'With'} Aid: {other}"], span=2), Cell([_plan(route, turn)], span=4)]


def _plan(route: Route, turn: Turn[Any, Any]) -> str:
    fact = told(turn)
    marks = f", {labels.track(fact.marks, route.count.marks)}" if route.count else ""
    return f"Plan: {number(fact.setting.ground.miles(fact.left))} to go{marks}"
