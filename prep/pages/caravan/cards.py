"""The caravan roll cards, Special cards and reserve rolls."""

from collections.abc import Iterator
from itertools import groupby

from prep.core.journey import Day, Framing
from prep.core.rules import Step
from prep.core.words import count, sentence, signed
from prep.framing.caravan import SPARES
from prep.pages import scenes
from prep.pages.caravan import labels
from prep.pages.parts import (
    Block,
    Card,
    Cell,
    Column,
    Content,
    Die,
    Heading,
    Line,
    Page,
    Para,
    Picture,
    Rich,
    Run,
    Section,
    aside,
    bold,
    boxes,
    grid,
    paragraphs,
    soft,
)
from prep.systems.caravan import tables
from prep.systems.caravan.recount import told
from prep.systems.caravan.reserve import reserve
from prep.systems.caravan.route import Leg, Route
from prep.systems.caravan.step import costs, first_other_cost
from prep.systems.caravan.tables import CRISIS, EVENTS, HOSTILE, KIT_EVENTS, NO_COST, TAILWIND
from prep.systems.caravan.terms import terms
from prep.trip.trip import Trip

_BREWING = {
    1: "Good going",
    2: "A quiet day",
    3: "A find",
    4: "A meeting",
    5: "A blocked way",
    6: "Bad ground",
    7: "Bad weather",
    8: "Wear on the gear",
    9: "An attack",
    10: "A disaster",
}
_COST_BOXES = {"supplies": "{} rations spoiled", "rations": "{} rations", "delay": "A delay", "paca": "A Paca hurt"}


def page(trip: Trip, route: Route) -> Page:
    blocks: list[Block] = []
    for index, leg in enumerate(route.legs):
        blocks += _heading(trip, route, index)
        for step, day in zip(trip.steps, trip.journey.days, strict=True):
            if step.slot.part == index:
                framing = trip.script[day.scene]
                if told(step).special:
                    blocks.append(_special_card(step, framing))
                elif day.natural:
                    blocks.append(_roll_card(route, leg, step, day, framing))
                else:
                    blocks.append(Line(f"Day {day.day}", [Run(framing.aloud, "read"), soft(" No roll.")], "wide"))
        blocks += _reserve(trip, route, index)
    return Page("cards", [*blocks, _spares(trip)])


def _heading(trip: Trip, route: Route, index: int) -> list[Block]:
    leg = route.legs[index]
    facts = [f"Leg {index + 1} of {len(route.legs)}", count(leg.days, "Travel Day"), labels.flavor(leg)]
    kicker = " · ".join(filter(None, [*facts, f"modifier {signed(terms(route, leg).modifier)}"]))
    title = leg.name or (route.title if len(route.legs) == 1 else route.part_name(index))
    setting = paragraphs(trip.script[f"{index + 1}/setting"].aloud, "lede")
    heading = Heading(kicker, title, route.part_title(index), setting)
    own = f"This leg adds {signed(leg.modifier)} of its own. The strips allow for it, and go by the players’ sum."
    return [
        heading,
        *scenes.own_note(own * bool(leg.modifier)),
        *paragraphs(leg.description, "aloud"),
        *scenes.own_note(leg.notes),
    ]


def _roll_card(route: Route, leg: Leg, step: Step, day: Day, framing: Framing) -> Card:
    assert day.natural
    assert day.result
    fact, event = told(step), EVENTS[day.result]
    modifier = fact.terms.modifier
    if day.natural in (TAILWIND, CRISIS):
        total: Rich = ["natural ", bold(day.natural)]
    else:
        sign = "=" if day.natural + modifier == day.result else "→"
        total = [f"{day.natural} {'−' if modifier < 0 else '+'} {abs(modifier)} {sign} ", bold(day.result)]
    brewing = _BREWING[day.natural] + ("." if day.natural == day.result else ", which the modifier turned.")
    tag = f"{event.check}: {'prepared' if fact.outcome.prepared else 'unprepared'}" if event.check else ""
    body = [
        *scenes.aloud(framing),
        Line("Brewing", [brewing]),
        *scenes.notes(framing),
        *scenes.own_note(day.note),
        *_options(route, leg, step, day),
    ]
    die = Picture(Die(10, day.natural), f"A d10 showing {day.natural}.", "die")
    strip = _strip(day.natural, modifier, leg.modifier)
    style = "crisis" if day.result == CRISIS else ""
    return Card(f"Roll {day.number}", die, [total], event.title, tag, body, strip, style)


def _options(route: Route, leg: Leg, step: Step, day: Day) -> Iterator[Line]:
    fact = told(step)
    outcome, result = fact.outcome, fact.outcome.result or 0
    if changed := step.choices["checklist"].value:
        now = ", ".join(f"{check.title()} is {labels.ticked(changed, check)}" for check in changed)
        yield Line("From today", [f"{now}."])
    if result in KIT_EVENTS:
        keep = "Keep it, and pay" if "kit" in step.choices else "No kit, so pay"
        if outcome.kit and outcome.prepared:
            keep += f" ({tables.COSTS[first_other_cost(result)]})"
        yield Line("Road Kit", boxes([("Spend one: no cost", outcome.kit), (keep, not outcome.kit)]))
    elif outcome.kit:
        yield Line("Road Kit", boxes([("Spend one, for advantage on a check", True)]))
    if EVENTS[result].costs:
        options = [NO_COST] * (result not in KIT_EVENTS and (outcome.cost == NO_COST or bool(outcome.prepared)))
        options += costs(result, route.party.pacas.size > 0).faces
        names = {cost: _COST_BOXES.get(cost) or sentence(tables.COSTS.get(cost, cost)) for cost in options}
        mouths = route.party.mouths
        if mouths == 1:
            names = {cost: name.replace("rations", "ration") for cost, name in names.items()}
        yield Line("Cost", boxes((name.format(mouths), cost == outcome.cost) for cost, name in names.items()))
        if step.turn.lost and day.rations == 0:
            yield Line("", [soft("They lose only what they have: the plan ends this day with no rations.")])
    if result == HOSTILE:
        ready = "Not surprised: they may hide, run, talk, scout, ambush or attack."
        caught = "Surprised: they start in the Slow phase, with disadvantage on initiative."
        yield Line("Watch", [ready if outcome.prepared else caught])
        able = fact.terms.columns["transport"] != tables.C
        options_ = [("They face it", not outcome.fled), ("They flee, if they haven’t yet: no progress", outcome.fled)]
        yield Line("Flee", boxes(options_) if able else ["Not on foot."])
    yield _progress(outcome.progress, 2 if result == TAILWIND else 1, leg.days if leg.low_touch else None)


def _progress(planned: int, usual: int, low_touch_days: int | None = None) -> Line:
    amounts = sorted({planned, usual, 1, 0}, reverse=True)
    if low_touch_days:
        return Line("Leg takes", boxes((count(1 + max(low_touch_days - n, 0), "day"), n == planned) for n in amounts))
    return Line("Progress", boxes((count(n, "day") if n else "None", n == planned) for n in amounts))


def _strip(natural: int, now: int, own: int) -> list[Cell]:
    """The event under each sum that the checklist could give. Neighbors that agree share a cell."""
    cells = []
    for result, group in groupby(range(-5, 6), lambda total: tables.d10(total + own).faces[natural - 1]):
        span = list(group)
        label = " to ".join(map(signed, dict.fromkeys((span[0], span[-1]))))
        cells.append(Cell([f"{label}\n{result} {EVENTS[result].short}"], "now" if now - own in span else "", len(span)))
    return cells


def _special_card(step: Step, framing: Framing) -> Card:
    fact = told(step)
    assert fact.special
    special = fact.special.special
    when: Rich = ["when ", bold(fact.special.due), " or fewer days remain"]
    body = [
        *(scenes.aloud(framing) if framing.body != special.title else []),
        *scenes.own_note("\n".join([special.notes, step.pins.get("note", "")])),
        _progress(fact.outcome.progress, special.progress),
    ]
    return Card("Special", None, [when], special.title, "No roll", body, style="special")


def _reserve(trip: Trip, route: Route, index: int) -> list[Block]:
    rows: list[list[Content]] = []
    for step in reserve(route, trip.deal, index, trip.steps):
        natural, result = step.face("roll"), told(step).outcome.result or 0
        framing = trip.script.get(str(step.slot), Framing())
        words = [Run(framing.aloud, "opening"), *[aside(step.pins.get("note", ""))] * ("note" in step.pins)]
        rows.append([step.slot.name, natural, [bold(EVENTS[result].title)], words])
    modifier = signed(terms(route, route.legs[index]).modifier)
    columns = [Column("Roll", 11, "n"), Column("Die", 10, "n"), Column(f"At {modifier}", 30), Column("Opening")]
    hint = "for a leg that runs long; read the opening, then tell the result from the reference"
    return [Section("Reserve rolls", hint, [grid(columns, rows, "reserve")])] if rows else []


def _spares(trip: Trip) -> Section:
    blocks: list[Block] = []
    for event in (EVENTS[result] for result in SPARES):
        if framing := trip.script.get(f"spare/{event.key}"):
            content = [bold(f"☐ {event.title}. "), Run(framing.aloud, "read"), " ", *scenes.notes_in_brief(framing)]
            blocks.append(Para(content, "spare"))
    return Section("Scenes in hand", "for a reserve roll, or a result that the players have changed", blocks, "whole")
