"""The pages of AX&X cards: each stage's heading, its legs and Specials under their head, and its spare legs."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise

from prep.core.english import number, sentence, spoken
from prep.core.rules import TurnPlace
from prep.games.axx.cards import LegCard, StageCards
from prep.games.axx.pages import effects, labels
from prep.games.axx.pages.leg_card import LegLayout
from prep.games.axx.pages.stage_head import StageHead
from prep.games.axx.paths import Path, paths
from prep.games.axx.rules import AxxRules, State
from prep.games.axx.schedule import fewest_marks, legs_needed
from prep.games.axx.standing import Standing, standings_in
from prep.games.axx.words import AxxPacket, StageWords
from prep.layout import scenes
from prep.layout.cards import note, read_aloud
from prep.layout.in_campaign import at_its_end, dated
from prep.layout.part_heading import part_heading
from prep.layout.parts import Block, Line, Page, Para, Section, box, paragraphs, word_count
from prep.layout.spare_days import cards_in_front, spare_days
from prep.route.model import Site
from prep.words.situation import Scene

BRIEF_RESERVE = 2
FEWEST_UNDER_A_NEW_HEAD = 4
MOST_WORDS = 790
"""On a page of two cards, as `word_count` reckons them. It comes to under 750 on paper."""


def card_page(whole: AxxPacket) -> Page:
    to_print = whole.parts_to_print()
    ahead = {packet: standings_in(packet) for packet in whole.each_itinerary}
    in_front = {packet: _legs_in_front(packet) for packet in dict(to_print)}
    marks = {packet: fewest_marks(*_now(packet)) for packet in dict(to_print)}
    stages = [_Stage(whole, packet, packet.cards.stages[part], marks[packet][part]) for packet, part in to_print]
    measured = paths(whole.overview)
    blocks: list[Block] = []
    printed: dict[AxxPacket, set[TurnPlace | None]] = defaultdict(lambda: {None})
    for stage in stages:
        packet, crossing = stage.packet, stage.cards.crossing
        legs, split = stage.legs_ahead, in_front[packet][crossing.index]
        front, spare = legs[:split], legs[split:][: BRIEF_RESERVE if packet.selection.brief else None]
        printed[packet] |= {card.place for card in (*front, *spare)}
        blocks += stage.blocks(ahead[packet][crossing.site], measured, front, spare)
    blocks += _cast(whole, printed)
    blocks += _scenes_without_a_card(whole, printed)
    return Page("cards", blocks)


def _now(packet: AxxPacket) -> tuple[AxxRules, State]:
    rules = AxxRules(packet.route)
    return rules, packet.so_far.next_turn.before if packet.so_far else rules.start


def _legs_in_front(packet: AxxPacket) -> list[int]:
    """For each stage, how many of the legs ahead come before the spare days. Those of the run always do."""
    stages = packet.cards.stages
    in_the_run = [sum(bool(card.turn) and packet.is_ahead(card.place) for card in stage.legs) for stage in stages]
    if packet.is_over:
        return in_the_run
    return cards_in_front(legs_needed(*_now(packet)), in_the_run)


class _Stage:
    """Sets out one stage of a packet."""

    def __init__(self, whole: AxxPacket, packet: AxxPacket, cards: StageCards, fewest_marks: Sequence[int]) -> None:
        self.fewest_marks = fewest_marks
        self.whole, self.packet, self.cards, self.route = whole, packet, cards, packet.route
        self.words: StageWords = packet.words.stages[cards.crossing.index]
        self.legs_ahead = [card for card in cards.legs if packet.is_ahead(card.place)]
        self.first_leg = 1 + len(cards.legs) - len(self.legs_ahead)
        self.marks = whole.party.marks if whole.so_far else labels.marks_at_the_start(whole.route)

    def blocks(
        self, standing: Standing, measured: Mapping[Site, Path], front: Sequence[LegCard], spare: Sequence[LegCard]
    ) -> Iterator[Block]:
        layout = LegLayout(self.route, standing, self.first_leg, standing.crossing.site in measured)
        head = self._head(standing, measured, self.marks)
        full = self.route.count.marks if self.route.count else None
        heading = [*self._heading(standing), *self._without_the_vessel(standing)]
        placed = head.place_specials(self.legs_ahead)
        long = [each for each in placed if not each.is_short]

        def under_their_heads(legs: Sequence[LegCard]) -> Iterator[Block]:
            # One that only a spare leg can reach is still printed in front, in case no spare leg is.
            last = {each.letter: each.last_of(legs) or (legs[-1].place if legs is front else None) for each in long}
            after = {letter: place for letter, place in last.items() if place}
            specials: dict[TurnPlace, list[Block]] = defaultdict(list)
            for each in long:
                if each.letter in after:
                    specials[after[each.letter]].append(each.card())

            def head_of(now: Standing, some: Sequence[LegCard]) -> StageHead:
                plain = self._head(now, measured, min(map(self._sure_marks, some)))
                return plain._replace(placed=placed, cards_after=after)

            # Once the Count is sure to be full its lines can go, if enough pages follow to repay another head.
            late = {card.place for card in legs if self._sure_marks(card) == full}
            late = late if len(late) >= FEWEST_UNDER_A_NEW_HEAD else set()
            for (now, _), alike in groupby(legs, lambda card: (_as_planned(standing, card), card.place in late)):
                group = list(alike)
                cards = {
                    card.place: [
                        dated(self.packet, layout.card(card, self.packet.words.legs[card.place])),
                        *specials[card.place],
                    ]
                    for card in group
                }
                shared = head_of(now, group)
                room = 0 if shared.is_too_tall_to_share(group) else MOST_WORDS - word_count(shared.over(group, []))
                above = word_count(heading) if legs is front and group[0] is front[0] else 0
                for some in _kept_apart(group, [word_count(each) for each in cards.values()], room, above):
                    yield from head_of(now, some).over(some, [each for card in some for each in cards[card.place]])

        yield from heading
        if front:
            yield from under_their_heads(front)
        else:
            yield from head._replace(placed=placed).over(spare, [each.card() for each in long])
        yield from at_its_end(self.route, self.cards.crossing.index)
        breakdown = next((card for card in (*front, *spare) if card.waiting_mishap == "breakdown"), None)
        on_foot = [layout.on_foot(breakdown, self.words.on_foot)] if breakdown and self.words.on_foot else []
        yield from spare_days([*under_their_heads(spare), *on_foot]) if spare else on_foot

    def _head(self, standing: Standing, measured: Mapping[Site, Path], marks: int) -> StageHead:
        signs = self.packet.words.signs.get(standing.grounds[0].road_name, ())
        return StageHead(self.route, standing, measured, self.words, signs, marks, self.first_leg)

    def _sure_marks(self, card: LegCard) -> int:
        """On its morning. The GM's plan may shelter nights, or win marks back."""
        nth = min(int(card.place.name) - self.first_leg, len(self.fewest_marks) - 1)
        planned = (
            [card.turn.before.marks]
            if card.turn
            else [each.turn.report.marks for each in self.cards.legs if each.turn][-1:]
        )
        return min([self.fewest_marks[nth], *planned])

    def _heading(self, standing: Standing) -> Iterator[Block]:
        route, crossing, stage = self.route, standing.crossing, standing.crossing.stage
        once = [f"Give up a carrier {box(standing.wear.gave_up)}"] if crossing.carriers else []
        if route.count:
            has_room = route.count.marks <= labels.MOST_MARKS_DRAWN
            marks = labels.count_boxes(self.marks, route.count.marks) if has_room else self.marks or "____"
            once.insert(0, f"Count {marks}")
        is_begun = self.packet.so_far and self.packet.so_far.next_turn.place.part == crossing.index
        facts = [f"{sentence(labels.carried_by(route, standing))}."]
        if not is_begun:  # Then the run sheet has counted it in.
            facts += [f"Resupply first: {amount} {key}." for key, amount in stage.resupply.given().items()]
        yield from part_heading(
            self.whole,
            route,
            crossing.index,
            facts=[labels.country(crossing), f"{number(stage.total_miles)} miles"],
            lede=[Para([" ".join(facts)], "facts")],
            running="the opening, then Pass or Fail",
            tally="\u2003".join(once),
        )
        yield from paragraphs(stage.description, "aloud")
        yield from scenes.own_note(stage.notes)

    def _without_the_vessel(self, standing: Standing) -> Iterator[Block]:
        """It is printed once, since these cards are then of no more use."""
        if standing.grounds[0].overland or standing.wear.gave_up:
            return
        follows = effects.without_vessel(self.route, standing.crossing, standing.guide)
        for text in self.words.gave_up.values():
            after = [note(f"{follows} Log it, and print again for the rest.")] if follows else []
            yield Line("If given up", [read_aloud(text), *after], "brief")


def _kept_apart(legs: Sequence[LegCard], lengths: Sequence[int], room: int, above: int) -> list[list[LegCard]]:
    """A new head, and so a new page, parts two cards that have more words than `room`. `above` are over the first."""
    runs = [[legs[0]]]
    for card, pair in zip(legs[1:], pairwise([lengths[0] + above, *lengths[1:]]), strict=True):
        if sum(pair) > room:
            runs.append([])
        runs[-1].append(card)
    return runs


def _as_planned(standing: Standing, card: LegCard) -> Standing:
    """The plan may hand the lead to another guide, or give up the vessel, part of the way along."""
    wear = standing.wear._replace(gone=standing.wear.gone | card.morning.wear.gone)
    return standing._replace(guide=card.morning.setting.guide, wear=wear)


def _cast(whole: AxxPacket, printed: Mapping[AxxPacket, set[TurnPlace | None]]) -> list[Block]:
    where: dict[str, list[str]] = defaultdict(list)
    for packet in whole.each_itinerary:
        for place, words in packet.words.legs.items():
            for scene in (words.failed, *words.encounters.values()):
                if scene.cast and place in printed[packet]:
                    when = ", on a Fail" if scene is words.failed else ""
                    where[scene.cast.name].append(
                        f"Stage {packet.route.part_number(place.part)}, leg {place.name}{when}."
                    )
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
