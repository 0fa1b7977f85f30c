"""The AX&X game, as the rest of the program sees it."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any

from prep.core.fields import Model
from prep.core.rules import Place
from prep.core.run import Stock
from prep.games.axx import (
    bookkeeping,
    cards,
    decisions,
    faults,
    ground,
    library,
    notices,
    override,
    summaries,
    tables,
    upgrade,
    words,
)
from prep.games.axx.cards import Cards
from prep.games.axx.forms import FORMS
from prep.games.axx.ledger import AxxLedger, Trip
from prep.games.axx.pages import cards as card_pages
from prep.games.axx.pages import players, reference, run_sheet
from prep.games.axx.pages.map import route_map
from prep.games.axx.route import Departure, Route
from prep.games.axx.rules import AxxRules
from prep.games.axx.schedule import fewest_legs
from prep.games.axx.script import script
from prep.games.axx.way_home import way_home
from prep.games.game import Game
from prep.layout.parts import Column, Page
from prep.route.model import Override
from prep.route.sheets import Blank


class Axx:
    name = "axx"
    title = "AX&X"
    route_model = Route
    override_model: type[Override] = override.Override
    departure_model: type[Model] = Departure

    events: Mapping[str, str] = tables.EVENTS
    flags: Mapping[str, str] = tables.FLAGS
    dangers: tuple[str, ...] = ("threat", "weakened", "count_fills")
    players_dice: tuple[str, ...] = cards.PLAYERS_DICE
    trip_type: type[Any] = Trip
    older_rulings = upgrade.OLDER_RULINGS

    faults = staticmethod(faults.faults)
    notices = staticmethod(notices.notices)
    rations = staticmethod(ground.first_rations)

    assumptions = staticmethod(decisions.assumptions)
    decided = staticmethod(decisions.decided)
    decide = staticmethod(decisions.decide)
    decisions_caveat = decisions.CAVEAT
    decisions: Mapping[str, Sequence[str]] = decisions.OPTIONS

    vocabulary = library.VOCABULARY
    pins_on = staticmethod(cards.pins_on)
    cards = staticmethod(cards.cards)
    narrate = staticmethod(words.narrate)
    script = staticmethod(script)

    first_page_title = "The way, the pace and the roles"
    ledger_columns: Sequence[Column] = players.LEDGER
    carried: Sequence[Blank] = tables.CARRIED
    arrival: Sequence[Blank] = tables.ARRIVAL
    forms = FORMS
    card_page = staticmethod(card_pages.page)
    reference = staticmethod(reference.page)
    route_map = staticmethod(route_map)
    route_card = staticmethod(players.route_card)
    departure = staticmethod(players.departure)
    under_way = staticmethod(players.under_way)

    log_example = "check 4, mishap lost, second 15, pace cautious"
    departure_example = "pace cautious, aid no, rations 40"
    departure_lines = staticmethod(summaries.departure_lines)
    target = staticmethod(summaries.target)
    ticks_to_keep = staticmethod(bookkeeping.ticks_to_keep)
    prior_trip_reminder = (
        "The route of {title} now counts as a Prior Trip: mark any stretch that is safe and known with safe."
    )
    interview = staticmethod(bookkeeping.interview)
    interview_part = staticmethod(bookkeeping.interview_part)
    read_sheet = staticmethod(bookkeeping.read_sheet)
    read_own_ticks = staticmethod(bookkeeping.read_own_ticks)
    summaries = staticmethod(summaries.summaries)
    carry_on = staticmethod(bookkeeping.carry_on)
    way_home = staticmethod(way_home)
    prepared = staticmethod(bookkeeping.prepared)

    def rules(self, route: Route) -> AxxRules:
        return AxxRules(route)

    def ledger(self, route: Route) -> AxxLedger:
        return AxxLedger(route)

    def rent(self, route: Route) -> Fraction:
        return Fraction()

    def stocks(self, route: Route) -> Sequence[Stock]:
        stocks = []
        if route.supplies.feed is not None:
            stocks.append(Stock("feed", "Feed"))
        if route.count:
            stocks.append(Stock("marks", "Count"))
        if route.supplies.purse is not None:
            stocks.append(Stock("purse", "Purse"))
        return stocks

    def guide_in_words(self, cards: Cards, place: Place) -> str:
        return library.guide_in_words(cards.card_at(place).morning.setting.guide.name)

    def gm_pages(self, packet: words.AxxPacket) -> list[Page]:
        rolled = {threat for way in packet.with_other_ways for threat in way.cards.threats_rolled()}
        return [run_sheet.page(packet), card_pages.page(packet), reference.page(packet.route, rolled)]

    def is_low_touch(self, route: Route) -> bool:
        return False

    def ledger_days(self, route: Route) -> int:
        return 3 * max(sum(map(fewest_legs, ground.ways(way))) for way in route.ways_through())


GAME: Game[Route, Cards, words.Words] = Axx()
