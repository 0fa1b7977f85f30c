"""The AX&X game, as the rest of the program sees it."""

from prep.games.axx import bookkeeping, cards, decisions, library, lived, offers, summaries, tables, words
from prep.games.axx.faults import faults
from prep.games.axx.forms import FORMS
from prep.games.axx.geography import GEOGRAPHY
from prep.games.axx.ledger import AxxLedger, Trip
from prep.games.axx.notices import notices
from prep.games.axx.pages import map as map_pages
from prep.games.axx.pages import players, reference
from prep.games.axx.pages.cards import card_page
from prep.games.axx.pages.run_sheet import gm_pages
from prep.games.axx.route import Route
from prep.games.axx.script import script
from prep.games.axx.upgrade import OLDER_RULINGS
from prep.games.axx.way_home import way_home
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
    name="axx",
    title="AX&X",
    file=FileFormat(model=Route, faults=faults, notices=notices, older_rulings=OLDER_RULINGS),
    rules=Rulebook(
        ledger=AxxLedger,
        trip_type=Trip,
        arrival=tables.ARRIVAL,
        carried=tables.CARRIED,
        players_dice=cards.PLAYERS_DICE,
    ),
    odds=Forecasting(
        events=tables.EVENTS,
        flags=tables.FLAGS,
        dangers=("threat", "weakened", "count_fills"),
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
        guide_in_words=words.guide_in_words,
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
        keys_learned=lived.keys_learned,
        blank_page=players.blank_page,
        blank_reference=lambda: [reference.page(None)],
    ),
    prompts=Prompts(
        forms=FORMS,
        turn_example="check 4, mishap lost, second 15, pace cautious",
        departure_example="pace cautious, aid no, rations 40",
        departure_lines=summaries.departure_lines,
        departure_to_keep=bookkeeping.departure_to_keep,
        target=summaries.target,
        verdict=summaries.verdict,
        subject=summaries.subject,
        is_played_out=lambda day: any(day.facts.get(key) for key in ("threat", "specials", "count_fills")),
        reason_for_die=summaries.reason_for_die,
        offers=offers.offers,
        in_full=bookkeeping.with_bonuses_logged,
        sheets=SheetReader(bookkeeping.read_sheet, bookkeeping.read_ticks_ahead),
    ),
    bookkeeping=Bookkeeping(
        carry_on=bookkeeping.carry_on,
        at_a_place=bookkeeping.at_a_place,
        way_home=way_home,
        summaries=summaries.summaries,
        interview=bookkeeping.interview,
        interview_part=bookkeeping.interview_part,
    ),
    geography=GEOGRAPHY,
)
