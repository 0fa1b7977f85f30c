"""The caravan game, as the rest of the program sees it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from prep.core.errors import Fault
from prep.core.fields import Model
from prep.core.rules import Place
from prep.core.run import Stock
from prep.games.caravan import (
    bookkeeping,
    cards,
    decisions,
    library,
    notices,
    route,
    summaries,
    tables,
    terms,
    words,
)
from prep.games.caravan.cards import Cards
from prep.games.caravan.forms import FORMS
from prep.games.caravan.ledger import CaravanLedger, Trip
from prep.games.caravan.pages import cards as card_pages
from prep.games.caravan.pages import players, reference, run_sheet
from prep.games.caravan.pages.map import route_map
from prep.games.caravan.route import Route
from prep.games.caravan.rules import CaravanRules
from prep.games.caravan.script import script
from prep.games.caravan.upgrade import OLDER_RULINGS
from prep.games.caravan.way_home import way_home
from prep.games.game import Game
from prep.layout.parts import Column, Page
from prep.route.model import Override
from prep.route.sheets import Blank


class Caravan:
    name = "caravan"
    title = "Caravan"
    route_model = Route
    override_model: type[Override] = route.Override
    departure_model: type[Model] = route.Departure

    events: Mapping[str, str] = {event.key: event.title for event in tables.EVENTS.values()} | {"special": "Special"}
    flags: Mapping[str, str] = tables.FLAGS
    dangers: tuple[str, ...] = ("crisis", "hostile_encounter", "surprised")
    players_dice: tuple[str, ...] = ()
    trip_type: type[Any] = Trip
    older_rulings = OLDER_RULINGS

    notices = staticmethod(notices.notices)
    rations = staticmethod(terms.first_rations)
    rent = staticmethod(terms.rent)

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

    first_page_title = "Route Card and Departure Checklist"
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

    log_example = "roll 7, cost delay, kit no, flee, pace slow"
    departure_example = "pace slow, watch none, rations 40"
    departure_lines = staticmethod(summaries.departure_lines)
    target = staticmethod(summaries.target)
    ticks_to_keep = staticmethod(bookkeeping.ticks_to_keep)
    prior_trip_reminder = "The route of {title} now counts as a Prior Trip: on it, set knowledge to prior_trip."
    interview = staticmethod(bookkeeping.interview)
    interview_part = staticmethod(bookkeeping.interview_part)
    read_sheet = staticmethod(bookkeeping.read_sheet)
    read_own_ticks = staticmethod(bookkeeping.read_own_ticks)
    summaries = staticmethod(summaries.summaries)
    carry_on = staticmethod(bookkeeping.carry_on)
    way_home = staticmethod(way_home)
    prepared = staticmethod(bookkeeping.prepared)

    def rules(self, route: Route) -> CaravanRules:
        return CaravanRules(route)

    def faults(self, route: Route) -> Iterable[Fault]:
        return ()

    def ledger(self, route: Route) -> CaravanLedger:
        return CaravanLedger(route)

    def stocks(self, route: Route) -> Sequence[Stock]:
        return [Stock("road_kits", "Kits"), *([] if route.supplies.purse is None else [Stock("purse", "Purse")])]

    def guide_in_words(self, cards: Cards, place: Place) -> str:
        return ""

    def gm_pages(self, packet: words.CaravanPacket) -> list[Page]:
        legs = [leg for way in packet.with_other_ways for leg in way.cards.legs]
        rolled = {card.threat for leg in legs for card in (*leg.rolls, *leg.overflow) if card.threat}
        cards_page = card_pages.page(packet)
        if self.is_low_touch(packet.route):
            return run_sheet.low_touch_pages(packet, cards_page, reference.low_touch_rules(packet.route))
        return [run_sheet.page(packet), cards_page, reference.page(packet.route, rolled)]

    def is_low_touch(self, route: Route) -> bool:
        return all(leg.low_touch for leg in route.every_leg.values())

    def ledger_days(self, route: Route) -> int:
        return max(sum(leg.days for leg in way.legs) for way in route.ways_through()) * 3 // 2


GAME: Game[Route, Cards, words.Words] = Caravan()
