"""The pages of AX&X cards: each stage's heading, what holds on all its legs, its Specials, legs and reserve."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from prep.core.english import count, listing, number, sentence, signed, spoken
from prep.core.rules import TurnPlace
from prep.games.axx import tables
from prep.games.axx.cards import StageCards
from prep.games.axx.carriers import Wear
from prep.games.axx.ground import Crossing
from prep.games.axx.pages import effects, labels, path
from prep.games.axx.pages.leg_card import LegLayout
from prep.games.axx.route import Route, Special
from prep.games.axx.standing import Standing, standings_in
from prep.games.axx.words import AxxPacket, StageWords
from prep.layout import scenes
from prep.layout.part_heading import part_heading
from prep.layout.parts import (
    Below,
    Block,
    Card,
    Column,
    Content,
    Line,
    Page,
    Para,
    Prose,
    Rich,
    Section,
    Span,
    bold,
    box,
    grid,
    paragraphs,
    prose,
)
from prep.route.model import Site
from prep.words.situation import Scene

ROOMY_LEGS = 16
"""A longer journey is set tighter, to keep its pages down."""
MOST_FULL_CARDS = 32
"""A journey that is longer still has only compact cards."""
LONG_CARD = 1.5
"""What a card counts for toward that, if it has Beast results, or the Check of several terrains."""
BRIEF_RESERVE = 2
MOST_BEAST_LINES = 24
_HOW_TO_READ = "read the opening, then Pass or Fail"


def card_page(whole: AxxPacket) -> Page:
    stages = [(packet, packet.cards.stages[part]) for packet, part in whole.parts_to_print()]
    legs_in_the_run = sum(
        card.turn is not None and packet.is_ahead(card.place) for packet, stage in stages for card in stage.legs
    )
    has_full_cards = sum(_room_for_full_cards(packet, stage) for packet, stage in stages) <= MOST_FULL_CARDS
    marks = whole.party.marks if whole.so_far else labels.marks_at_the_start(whole.route)
    ahead = {packet: standings_in(packet) for packet in whole.each_itinerary}
    signs_printed: list[Sequence[str]] = []
    blocks: list[Block] = []
    printed: dict[AxxPacket, set[TurnPlace | None]] = defaultdict(lambda: {None})
    for packet, stage in stages:
        crossing, words = stage.crossing, packet.words.legs
        standing = ahead[packet][crossing.site]
        first_leg = 1 + sum(not packet.is_ahead(card.place) for card in stage.legs)
        layout = LegLayout(packet.route, stage, _spare_miles(whole, crossing.site), standing, first_leg)
        in_the_run = [card for card in stage.legs if card.turn]
        reserve = stage.legs[len(in_the_run) :][: BRIEF_RESERVE if packet.selection.brief else None]
        in_the_run = [card for card in in_the_run if packet.is_ahead(card.place)]
        printed[packet] |= {card.place for card in (*in_the_run, *reserve)}
        set_out = layout.full_card if has_full_cards else layout.compact_card

        blocks += _heading(whole, packet.route, standing, marks)
        blocks += _on_any_leg(packet.route, stage, packet.words.stages[crossing.index], standing)
        for road in dict.fromkeys(card.ground.road_name for card in stage.legs):
            if (signs := packet.words.signs.get(road, ())) not in signs_printed:
                signs_printed.append(signs)
                blocks += _signs(signs)
        specials = sorted(crossing.stage.specials, key=crossing.stage.mile_of)
        blocks += [_special_card(crossing, special) for special in specials if not standing.has_passed(special)]
        blocks += [set_out(card, words[card.place]) for card in in_the_run]
        if reserve:
            spare = [layout.compact_card(card, words[card.place]) for card in reserve]
            blocks.append(Section("Reserve legs", "only if this stage runs long", spare))
    blocks += _cast(whole, printed)
    blocks += _scenes_without_a_card(whole, printed)
    return Page("cards", blocks, style="dense" if legs_in_the_run > ROOMY_LEGS else "")


def _spare_miles(whole: AxxPacket, site: Site) -> str:
    """What becomes of them depends on the stage that follows."""
    onward = []
    for packet, part in whole.onward_from(site):
        here, *later = (stage.crossing for stage in packet.cards.stages[part:])
        onward.append((packet.route, here, later[0] if later else None))
    return effects.spare_miles(onward)


def _room_for_full_cards(packet: AxxPacket, stage: StageCards) -> float:
    room = float(sum(card.turn is not None and packet.is_ahead(card.place) for card in stage.legs))
    if stage.crossing.grounds[0].mounts:
        room *= LONG_CARD
    if stage.crossing.is_mixed:
        room *= LONG_CARD
    return room


def _heading(whole: AxxPacket, route: Route, standing: Standing, filled: int) -> Iterator[Block]:
    crossing, stage = standing.crossing, standing.crossing.stage
    once = [f"Give up a carrier {box(standing.wear.gave_up)}"] if crossing.carriers else []
    if route.count:
        has_room = route.count.marks <= labels.MOST_MARKS_DRAWN
        marks = labels.count_boxes(filled, route.count.marks) if has_room else filled or "____"
        once.insert(0, f"Count {marks}")
    yield from part_heading(
        whole,
        route,
        crossing.index,
        facts=[labels.country(crossing), f"{number(stage.total_miles)} miles"],
        lede=[Para([" ".join(_facts(route, standing))], "facts")],
        running=path.reminder(standing) if crossing.is_mixed else _HOW_TO_READ,
        tally="\u2003".join(once),
    )
    yield from paragraphs(stage.description, "aloud")
    yield from scenes.own_note(stage.notes)
    if crossing.is_mixed:
        yield from path.heading(standing, crossing.aid)


def _facts(route: Route, standing: Standing) -> Iterator[str]:
    crossing, guide, grounds, wear = standing.crossing, standing.guide, standing.grounds, standing.lasting_wear
    ground, aid, travelers = grounds[0], crossing.aid, standing.travelers
    paces = labels.paces(ground, crossing.stage.wind, wear)
    yield f"{labels.carried_by(route, standing)}."
    yield f"{guide.name or 'The guide'} rolls {ground.road.ability.upper()}."
    if not crossing.is_mixed:
        sound = Wear(wear.gone)
        legs = (
            f"{tables.PACES[pace].title} {labels.miles_a_leg(ground, pace, sound, travelers)} mi,"
            f" {labels.needs(ground, guide, pace, aid)}"
            for pace in paces
        )
        yield f"{'When all are sound: ' if standing.wear.lame or wear.unsound != wear.gone else ''}{'; '.join(legs)}."
        if ground.can_ride(sound, travelers):
            walking = (number(ground.miles(ground.distance(sound, pace, None, rides=False))) for pace in paces)
            yield f"At a walk, those are {listing(walking)} miles."
    yield f"{'Without' if aid else 'With'} Aid the die needs {tables.AID} {'more' if aid else 'less'}."
    yield f"On a Fail: {effects.failed_check(route)}"
    if "forced_march" in paces:
        riders = "; riders’ mounts save for them" if ground.can_ride(Wear(wear.gone), travelers) else ""
        yield f"On a Forced March each needs {tables.TARGET} on d20 + Body, or is Weakened{riders}."
    if barren := [each for each in grounds if each.feed(wear.gone)]:
        where = "" if barren == grounds else f" on a leg begun in {' or '.join(spoken(each.name) for each in barren)}"
        yield f"No grazing{where}: {count(barren[0].feed(wear.gone), 'slot')} of feed a day."
    if route.count:
        yield effects.night(route, crossing, grounds) or "Nights on this stage are sheltered, and fill no mark."
    yield from (f"Resupply first: {amount} {key}." for key, amount in crossing.stage.resupply.given().items())


def _on_any_leg(route: Route, stage: StageCards, words: StageWords, standing: Standing) -> Iterator[Block]:
    crossing, ground, wear = stage.crossing, stage.crossing.grounds[0], standing.wear
    if ground.mounts:
        yield _beast_lines(crossing, wear)
        travelers = count(len(ground.travelers) if standing.travelers is None else standing.travelers, "traveler")
        each = ", at one each" if all(mount.carries == 1 for mount in ground.mounts) else ""
        walking = f"They ride while their sound mounts can carry {travelers}{each}, and otherwise walk."
        others = " If a card names one that is gone, take the next." if len(ground.mounts) > 1 else ""
        yield Para([walking + others], "fine stage")
    days = dict.fromkeys([words.other_day, words.nursing] if ground.mounts else [words.other_day])
    for label, text in zip(("Any lost day", "Nursing"), days, strict=False):
        yield Line(label, [prose(text, "read"), Span(" (where the card has none)", "soft")], "any")
    for text in () if wear.gave_up else words.gave_up.values():
        follows = [
            Below([f"{effects.without_vessel(route, crossing, standing.guide)} Log it, and print again for the rest."])
        ]
        yield Line("Given up", [prose(text, "read"), *(follows if crossing.vessels else [])], "any")
    if (on_foot := words.on_foot) and any(card.waiting_mishap == "breakdown" for card in stage.legs):
        mending = effects.mending(labels.guides_check(standing.guide, ground.road.ability))
        content: list[str | Span | Below | Prose] = [prose(on_foot.opening, "opening")]
        for label, text in {
            "Pass": on_foot.passed.text,
            "Fail": on_foot.failed.text,
            "Lost\xa0day": on_foot.lost_day,
        }.items():
            content += [" ", Span(label, "branch"), "\xa0", prose(text, "read")]
        note = f"For a Breakdown card, once no {'mount' if ground.mounts else 'cart'} is left. {mending}"
        yield Line("On foot", [*content, Below([note])], "any")


def _signs(by_mark: Sequence[str]) -> list[Block]:
    """They are printed on the first stage of each road."""
    return [Line(f"At mark {mark}", [prose(sign, "read")], "any sign") for mark, sign in enumerate(by_mark, 1) if sign]


def _beast_lines(crossing: Crossing, wear: Wear) -> Block:
    columns = [
        Column("Beast"),
        Column("Save", 16, "n"),
        *(Column(label, 22, "n write") for label in ("Unshod", "Winded", "Lame: legs", "Gone")),
    ]
    rows: list[list[Content]] = [
        [
            mount.name if mount.carries == 1 else f"{mount.name} (carries {mount.carries})",
            signed(mount.body),
            box(mount.name in wear.unshod),
            box(mount.name in wear.winded),
            "led" if mount.name in wear.unloaded else wear.lame if wear.lame and mount.name in wear.lamed else "",
            box(mount.name in wear.gone),
        ]
        for mount in crossing.grounds[0].mounts[:MOST_BEAST_LINES]
    ]
    return grid(columns, rows, "beasts")


def _special_card(crossing: Crossing, special: Special) -> Card:
    stage = crossing.stage
    where = f"hex {special.hex}" if special.hex else f"mile {number(stage.mile_of(special))}"
    when: Rich = [f"{where}: ", bold(number(stage.total_miles - stage.mile_of(special))), " to go"]
    body = [*paragraphs(special.text, "aloud"), *scenes.own_note(special.notes)]
    return Card("Special", None, [when], special.title, "", body, style="special")


def _cast(whole: AxxPacket, printed: Mapping[AxxPacket, set[TurnPlace | None]]) -> list[Block]:
    where: dict[str, list[str]] = defaultdict(list)
    for packet in whole.each_itinerary:
        for place, words in packet.words.legs.items():
            for scene in (words.failed, *words.encounters.values()):
                if scene.role and place in printed[packet]:
                    when = ", on a Fail" if scene is words.failed else ""
                    where[scene.name].append(f"Stage {packet.route.part_number(place.part)}, leg {place.name}{when}.")
    return scenes.cast_list([(member, " ".join(dict.fromkeys(where[member.name]))) for member in whole.words.cast])


def _scenes_without_a_card(packet: AxxPacket, printed: Mapping[AxxPacket, set[TurnPlace | None]]) -> list[Block]:
    blocks: list[Block] = []

    def placed(each: AxxPacket) -> Iterator[tuple[str, Scene, bool]]:
        for name, scene, places in each.words.own_scenes:
            yield name, scene, not printed[each].isdisjoint(places)

    for name, scene, site in packet.scenes_on_no_card(placed):
        blocks.append(scenes.spare_scene(sentence(spoken(name)), f"stage {site}" if site else "", scene))
    hint = "no card here has a place for these; use them when you like"
    return [Section("Your other scenes", hint, blocks)] if blocks else []
