"""The caravan game, as the rest of the program sees it."""

from prep.games.caravan import bookkeeping, cards, decisions, library, notices, offers, summaries, tables, words
from prep.games.caravan.forms import FORMS
from prep.games.caravan.geography import GEOGRAPHY
from prep.games.caravan.ledger import CaravanLedger, Trip
from prep.games.caravan.pages import map as map_pages
from prep.games.caravan.pages import players, reference
from prep.games.caravan.pages.cards import card_page
from prep.games.caravan.pages.run_sheet import gm_pages
from prep.games.caravan.route import Route
from prep.games.caravan.script import script
from prep.games.caravan.upgrade import OLDER_RULINGS
from prep.games.caravan.way_home import way_home
from prep.games.game import (
    Bookkeeping,
    Decisions,
    FileFormat,
    Forecasting,
    Game,
    Pages,
    Prompts,
    Rulebook,
    SheetReader,
    Story,
)

GAME = Game[Route, cards.Cards, words.Words](
    name="caravan",
    title="Caravan",
    file=FileFormat(model=Route, notices=notices.notices, older_rulings=OLDER_RULINGS),
    rules=Rulebook(ledger=CaravanLedger, trip_type=Trip, arrival=tables.ARRIVAL, carried=tables.CARRIED),
    odds=Forecasting(
        events={event.key: event.title for event in tables.EVENTS.values()} | {"special": "Special"},
        flags=tables.FLAGS,
        dangers=("crisis", "hostile_encounter", "surprised"),
        assumptions=decisions.assumptions,
        decisions=Decisions(decisions.OPTIONS, decisions.decided, decisions.decide, decisions.CAVEAT),
    ),
    story=Story(
        cards=cards.cards,
        narrate=words.narrate,
        script=script,
        vocabulary=library.VOCABULARY,
        prepared=bookkeeping.prepared,
        keys_used_on_cards=cards.keys_used_on_cards,
    ),
    pages=Pages(
        gm_pages=gm_pages,
        card_page=card_page,
        players_page=players.players_page,
        ledger_columns=players.LEDGER,
        ledger_days=players.ledger_days,
        stretch=map_pages.stretch,
        map_legend=map_pages.LEGEND,
        specials_on_map=map_pages.specials_on_map,
        blank_page=players.blank_page,
        blank_reference=lambda: [reference.page(None)],
    ),
    prompts=Prompts(
        forms=FORMS,
        turn_example="roll 7, option 2, kit no, flee, pace slow",
        departure_example="pace slow, watch none, rations 40",
        departure_lines=summaries.departure_lines,
        departure_to_keep=bookkeeping.departure_to_keep,
        target=summaries.target,
        offers=offers.offers,
        cost_assumed=offers.cost_assumed,
        answer_label=offers.answer_label,
        is_played_out=summaries.is_played_out,
        why_unused=notices.why_unused,
        sheets=SheetReader(bookkeeping.read_sheet, bookkeeping.read_ticks_ahead),
    ),
    bookkeeping=Bookkeeping(
        carry_on=bookkeeping.carry_on,
        way_home=way_home,
        summaries=summaries.summaries,
        interview=bookkeeping.interview,
        interview_part=bookkeeping.interview_part,
    ),
    geography=GEOGRAPHY,
)
