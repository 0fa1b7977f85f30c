"""The GM's file: what its pages are made from, gathered from a journey."""

import re
from collections.abc import Sequence
from dataclasses import replace

from prep.core.command_line import LEGS
from prep.core.english import count
from prep.core.errors import Notice, refusal
from prep.core.fields import quote_value
from prep.games.game import AnyGame
from prep.layout.packet import AnyPacket, ForkForecast, Packet, Selection, SoFar, WayForecast
from prep.layout.parts import Booklet
from prep.layout.prose import name_in_prose
from prep.layout.spare_days import are_spare_days, what_to_print, with_spare_days_last
from prep.play.journey import Journey
from prep.play.journey_map import route_map
from prep.reading.route_file import RouteFile
from prep.route.forks import Fork

STORY_DAYS = 4
"""A packet for a journey under way retells this many."""


def for_the_gm(journey: Journey, notices: Sequence[Notice], selection: Selection) -> AnyPacket:
    """It refuses a selection that would leave no cards."""
    others = [way for fork in journey.forks_ahead for way in journey.by_each_way(fork) if way is not journey]
    packet = replace(
        one_way_packet(journey, notices, selection),
        forks=[_fork_odds(journey, fork) for fork in journey.forks_ahead],
        other_ways=[one_way_packet(way, (), selection) for way in others],
    )
    if packet.so_far and not packet.parts_to_print():
        route = journey.route
        here, noun = route.sites[packet.so_far.next_turn.place.part].position + 1, route.part_noun
        cause = f"every {noun} that {LEGS} names is behind the party, so it has no cards left to print."
        ahead = str(here) if here == route.item_count else f"from {here} to {route.item_count}"
        raise refusal(journey.source.path, cause, f"Give {LEGS} {ahead}, or leave it out.")
    return packet


def one_way_packet(journey: Journey, notices: Sequence[Notice], selection: Selection) -> AnyPacket:
    """With nothing of the other ways, and so no forecast until one is asked for."""
    so_far = _so_far(journey)
    turns_ahead = [rolled.turn for rolled in journey.ahead] if so_far else journey.turns
    return Packet(
        route=journey.route,
        overview=journey.overview,
        draw_map=lambda: route_map(journey.game, journey.graph),
        is_played=journey.is_played,
        is_over=journey.is_over,
        run=journey.run,
        events=frozenset(event for turn in turns_ahead for event in turn.totals.events),
        cards=journey.narration.cards,
        words=journey.narration.words,
        forecast=lambda: journey.quick_odds[journey.graph.choices],
        notices=notices,
        rations=journey.outlook.rations,
        so_far=so_far,
        stocks=journey.road.ledger.stocks_and_purse,
        arrival=journey.game.rules.arrival,
        party=journey.now.party,
        selection=selection,
    )


def _fork_odds(journey: Journey, fork: Fork) -> ForkForecast:
    def odds_by(way: Journey) -> WayForecast:
        odds = journey.quick_odds[way.graph.choices]
        dangers = {journey.game.odds.labels[danger]: odds.events[danger] for danger in journey.game.odds.dangers}
        return WayForecast(odds, odds.hungry(way.outlook.rations), dangers, way is journey)

    return ForkForecast(fork, list(map(odds_by, journey.by_each_way(fork))))


def _so_far(journey: Journey) -> SoFar | None:
    if journey.status != "under_way":
        return None
    days = journey.run.days[: journey.days_logged]
    story = []
    for day in days[-STORY_DAYS:]:
        told = journey.told[day.day - 1][0]
        subject = f"{told.situation}, " if told.situation else ""
        story.append(f"Day {day.day}: {name_in_prose(subject + day.caption)}. {day.recap}".strip())
    places = frozenset(turn.place for turn in journey.played)
    return SoFar(days, story, places, journey.ahead[0].turn, journey.fork_in_hand)


def gm_booklet(game: AnyGame, packet: AnyPacket, seed: str, paper: str) -> Booklet:
    route = packet.route
    footer = f"For the GM only · seed {seed} · {route.title}"
    pages = with_spare_days_last(game.pages.gm_pages(packet))
    advice = what_to_print() if are_spare_days(pages[-1]) else ""
    return Booklet(f"{route.title} (GM)", footer, paper, route.language, pages, advice=advice)


def selection_of(source: RouteFile, brief: bool, legs: str | None) -> Selection:
    if legs is None:
        return Selection(brief)
    total, noun = source.route.item_count, source.route.part_noun
    parts: set[int] = set()
    for piece in legs.split(","):
        if not (found := re.fullmatch(r"\s*(\d{1,9})\s*(?:[-–]\s*(\d{1,9})\s*)?", piece)):
            remedy = "Give one number, a range or a list, as in 2, or 2-3, or 1,3."
            raise refusal(LEGS, f"{quote_value(legs)} doesn't say which {noun}s to print.", remedy)
        first, last = sorted((int(found[1]), int(found[2] or found[1])))
        for number in (first, last):
            if not 1 <= number <= total:
                cause = f"there is no {noun} {number}: this route has {count(total, noun)}."
                raise refusal(source.path, cause, f"Give {LEGS} {'1' if total == 1 else f'from 1 to {total}'}.")
        parts.update(range(first - 1, last))
    return Selection(brief, frozenset(parts))
