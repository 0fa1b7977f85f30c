"""What the AX&X cards give for each day that was lived: the opening, and the branches that were reached."""

import re
from collections.abc import Sequence

from prep.core.run import Ending, Framing
from prep.games.axx.cards import Cards, LegCard
from prep.games.axx.carriers import Individual
from prep.games.axx.days import scene_in_camp
from prep.games.axx.encounters import LegEncounters
from prep.games.axx.endings import falter_ending, mishap_ending
from prep.games.axx.ledger_words import DAY_LOST
from prep.games.axx.options import falter_options, options_offered
from prep.games.axx.rules import AxxTurn
from prep.games.axx.words import ANY_LOST_DAY, LegWords, StageWords, Words
from prep.words.situation import Scene


def script(cards: Cards, words: Words, turns: Sequence[AxxTurn]) -> dict[str, Framing]:
    is_secret = bool(cards.route.count and not cards.route.count.public)
    framings: dict[str, Framing] = {}
    for turn in turns:
        card, stage = cards.card_at(turn.place), words.stages[turn.place.part]
        leg = words.legs[turn.place]
        if stage.on_foot and not card.text and _has_lost_its_subject(card, turn):
            leg = stage.on_foot._replace(encounters=leg.encounters)
        if mount := _mount_spoken_of(card, turn):
            leg = leg.about(mount)
        days = [_first_day(turn, card, leg, stage)]
        days += [_lost_day(turn, nth, leg, stage) for nth in range(len(turn.report.days_lost))]
        for nth, day in enumerate(days):
            if turn.report.encounter(nth) and not (card.text and not nth):
                days[nth] = _with_encounter(day, leg.encounters.get(nth, Scene()))
        marked, sign = turn.report.day_of_the_marks, _sign(turn, words)
        if "count_fills" in turn.totals.events and cards.route.count and cards.route.count.text:
            # The GM's scene is that day's story, so it is not just another.
            days[marked] = days[marked]._replace(body=days[marked].body.replace(ANY_LOST_DAY, "").lstrip())
        days[marked] = days[marked]._replace(sign=sign) if is_secret else days[marked].going_on_with(sign)
        met = LegEncounters(cards, turn.place)
        days[1:] = map(_without_saying_it_twice, days[1:])
        for nth, day in enumerate(days):
            framings[_scene(turn, nth + 1)] = day._replace(encounters=met.of_a_day(turn, nth))
        for nth in range(len(turn.report.rest)):
            framings[scene_in_camp(turn, nth)] = Framing(encounters=met.in_camp(turn, nth))
    return framings


def _scene(turn: AxxTurn, day: int) -> str:
    return f"{turn.place}/day {day}"


def _mount_spoken_of(card: LegCard, turn: AxxTurn) -> Individual | None:
    setting, mishap = turn.report.setting, turn.report.happenings.mishap
    if mishap and mishap.falter:
        return next(mount for mount in setting.ground.mounts if mount.name == mishap.falter.mount)
    return card.mount_at_risk(setting.gone | setting.led)


def _has_lost_its_subject(card: LegCard, turn: AxxTurn) -> bool:
    """Whether the card's Breakdown is of a mount or a cart that the party no longer has."""
    if card.waiting_mishap != "breakdown" or not card.ground.overland:
        return False
    subjects = card.ground.mounts or [carrier for carrier in card.ground.movers if carrier.kind == "cart"]
    return all(carrier.name in turn.report.setting.gone for carrier in subjects)


def _first_day(turn: AxxTurn, card: LegCard, leg: LegWords, stage: StageWords) -> Framing:
    happenings = turn.report.happenings
    mishap = happenings.mishap
    options = options_offered(turn.report.setting, mishap, leg.failed) if mishap else ()
    if card.text:
        lame = (option for falter in happenings.falters for option in falter_options(falter))
        return Framing(body=card.text, options=options or tuple(lame)[:2])
    framing = (leg.failed if mishap else leg.passed).framing(leg.opening, leg.title)
    if mishap and mishap.given_up:
        framing = framing.going_on_with(stage.gave_up[mishap.given_up[0].kind])
    if mishap and not mishap.falter:
        framing = framing._replace(options=options, ending=mishap_ending(mishap, leg.failed, options))
    if mishap and mishap.falter:
        framing = framing.going_on_with(leg.falter)
    for result in dict.fromkeys(save.falter.result for save in happenings.saves if save.falter):
        framing = framing.going_on_with(leg.on_the_march.get(result, ""))
    for falter in (each.by_name(turn.report.setting.ground) for each in happenings.falters):
        if not framing.ending.text:
            framing = framing._replace(options=falter_options(falter), ending=falter_ending(falter))
    return framing


def _lost_day(turn: AxxTurn, nth: int, leg: LegWords, stage: StageWords) -> Framing:
    """A leg's lost days are in order: the Check's, a storm's crew's, the Mishap's, the march's and the Count's."""
    cause, happenings = turn.report.days_lost[nth], turn.report.happenings
    mishap, text = happenings.mishap, ""
    if mishap and not mishap.given_up:
        first_of_the_mishap = 2 if happenings.crew and not happenings.crew.passed else 1
        if cause == "check":
            text = leg.lost_day
        elif 0 <= nth - first_of_the_mishap < len(mishap.days_lost):
            text = leg.more_days or stage.other_day
    by_cause = {"cure": stage.nursing, "count_check": stage.lost_to_the_count}
    return Framing(body=text or by_cause.get(cause, stage.other_day), situation=leg.title)


def _without_saying_it_twice(lost_day: Framing) -> Framing:
    """The recap adds that the day was lost only to words that don't speak of a day."""
    return lost_day._replace(ending=Ending(deeds=(DAY_LOST,))) if re.search(r"\bday\b", lost_day.body) else lost_day


def _with_encounter(day: Framing, met: Scene) -> Framing:
    """The notes stay those of the day's own scene, if it has any."""
    if not (day.name or day.seen or day.points):
        day = day._replace(name=met.name, seen=met.seen, wants=met.wants, offers=met.offers)
        day = day._replace(advice=day.advice or met.advice, own_scene=day.own_scene or met.own_scene)
    return day._replace(cast=day.cast or met.cast).going_on_with("" if met.text in day.aloud else met.text)


def _sign(turn: AxxTurn, words: Words) -> str:
    """A leg fills its marks on one day, which has the latest of their signs. A full Count is past warnings."""
    by_mark = words.signs.get(turn.report.setting.ground.road_name, ())
    filled = by_mark[turn.before.marks : turn.report.outcome.marks]
    if turn.report.outcome.marks >= len(by_mark):
        filled = filled[-1:]
    return next(filter(None, reversed(filled)), "")
