"""Draws words for one journey: by key, so that they keep still, and with no repeats while it can help it."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache, cached_property, lru_cache
from math import log
from typing import Any, NamedTuple, TypeVar

from prep.core.english import fingerprint, fold, sentence
from prep.engine.keyed import draw
from prep.route.cast import PastJourney
from prep.words.library import names
from prep.words.names import is_free
from prep.words.own import OwnWords
from prep.words.situation import NOTES, Conditions, Scene, Situation

T = TypeVar("T", bound=Scene | Situation)

SLOT = re.compile(r"\{([^\W\d][\w -]*)\}")

# How much more often something is drawn than a plain one that would fit anywhere.
OF_THIS_TERRAIN = 3
FOR_ITS_NEEDS = 3


_SEAT, _LIKELY, _SPARE = "s", "l", "r"
_fingerprint = cache(fingerprint)
_NOBODY = fingerprint("")


class History(NamedTuple):
    """What has been drawn so far. Keys, titles and texts are all held as fingerprints, so that a log can keep it."""

    drawn: Mapping[str, tuple[str, str]] = {}
    """What each key drew, and for what kind of use. Asked again, a key gives the same while it still fits."""
    likely: Mapping[str, int] = {}
    """How often each is on a card that the players are likely to hear."""
    spare: Mapping[str, int] = {}
    """How often each is on a card that is only there in case."""
    heard: Mapping[str, int] = {}
    """The last of the earlier journeys, from 1, on which the players heard each."""

    @staticmethod
    def remembering(memory: Sequence[PastJourney], saved: str = "") -> "History":
        """`saved` is what `as_text` gave for this journey."""
        drawn = {key: (what, use) for key, what, use in re.findall(r"(\w{7})(\w{7})(\w)", saved)}
        unlogged = Counter(_fingerprint(title) for past in memory for title in past.unlogged)
        return History(
            drawn=drawn,
            likely=Counter(what for what, use in drawn.values() if use == _LIKELY),
            spare=Counter(what for what, use in drawn.values() if use == _SPARE) + unlogged,
            heard={_fingerprint(title): nth for nth, past in enumerate(memory, 1) for title in past.situations},
        )

    def as_text(self) -> str:
        """A seat that nobody took is left out, so that someone who joins the cast can have it."""
        return "".join(f"{key}{what}{use}" for key, (what, use) in self.drawn.items() if what != _NOBODY)


class Narrator:
    """A working copy of a history. A journey is told from its start, so a leg's words depend on earlier legs alone."""

    def __init__(self, own: OwnWords, history: History, tone: str = "any") -> None:
        self.own, self._tone = own, tone
        self._drawn = dict(history.drawn)
        self._likely, self._spare = Counter(history.likely), Counter(history.spare)
        self._heard = history.heard

    @property
    def history(self) -> History:
        return History(dict(self._drawn), dict(self._likely), dict(self._spare), self._heard)

    def situation(
        self, key: str, subject: str, ours: Sequence[Situation], conditions: Conditions, likely: bool, retell: int = 0
    ) -> Situation:
        """A situation for a card, with its slots still open. The GM's own come first, once each."""
        own = self.own.fitting_situations(subject, conditions)
        if own and ("situations", subject) in self.own.replaced:
            ours = []
        fitting = _fitting(ours, conditions)
        if self._tone == "serious":
            fitting = [situation for situation in fitting if not situation.is_comic]
        return self._choose(f"{key}/{subject}", own, fitting, likely, retell)

    def scene(
        self, key: str, section: str, name: str, ours: Sequence[Scene], conditions: Conditions, likely: bool = True
    ) -> Scene:
        """A scene from one list, with its slots still open. It is empty if nothing fits."""
        own = self.own.fitting(section, name, conditions)
        fitting = [] if own and (section, name) in self.own.replaced else _fitting(ours, conditions)
        return self._choose(f"{key}/{section}/{name}", own, fitting, likely) if own or fitting else Scene()

    def hand_out(self, names: Sequence[str], keys: Sequence[str]) -> dict[str, str]:
        """A name for each key, in order, until either runs out. Asked again, a key keeps what it had, or lacked."""
        by_fingerprint = {_fingerprint(name): name for name in names}
        had = {key: self._drawn[_fingerprint(key)][0] for key in keys if _fingerprint(key) in self._drawn}
        given = {key: by_fingerprint[what] for key, what in had.items() if what in by_fingerprint}
        waiting = [name for name in names if name not in given.values()]
        given |= dict(zip([key for key in keys if key not in had], waiting, strict=False))
        self._drawn |= {_fingerprint(key): (_fingerprint(given.get(key, "")), _SEAT) for key in keys}
        return given

    def _name(self, key: str, table: str, conditions: Conditions) -> str:
        """A name for a stranger. One that is taken is used only when a campaign has gone through them all."""
        own = [
            name for name in self.own.fitting("tables", table, conditions) if is_free(name.text, self.own.names_taken)
        ]
        ours = [] if own and ("tables", table) in self.own.replaced else self._free_names[table]
        if not (own or ours):
            ours = names()[table]
        return self._choose(f"{key}/tables/{table}", own, ours, likely=True).text

    @cached_property
    def _free_names(self) -> dict[str, list[Scene]]:
        taken = self.own.names_taken | self.own.names_offered
        return {table: [name for name in ours if is_free(name.text, taken)] for table, ours in names().items()}

    def _choose(self, key: str, own: Sequence[T], ours: Sequence[T], likely: bool, retell: int = 0) -> T:
        """The least used and longest unheard, and of those the one that the key falls on. `retell` takes the next."""
        drawn_as = _fingerprint(f"{key}/{retell}")
        for option in (*own, *ours) if drawn_as in self._drawn else ():
            if _fingerprint(option.identity) == self._drawn[drawn_as][0]:
                return option

        def rank(option: T, is_ours: bool) -> tuple[int, int, bool, int, float]:
            name = _fingerprint(option.identity)
            lot = _lot(key, option)
            return self._likely.get(name, 0), self._heard.get(name, 0), is_ours, self._spare.get(name, 0), lot

        ranked = [(rank(option, False), option) for option in own] + [(rank(option, True), option) for option in ours]
        ranked.sort(key=lambda pair: pair[0])
        chosen = ranked[max(retell - 1, 0) % len(ranked)][1]
        self._drawn[drawn_as] = _fingerprint(chosen.identity), _LIKELY if likely else _SPARE
        (self._likely if likely else self._spare)[_fingerprint(chosen.identity)] += 1
        return chosen

    def fill_text(self, key: str, text: str, conditions: Conditions) -> str:
        """The text with its slots filled. Under one key, a slot is filled alike every time."""

        def entry(found: re.Match[str]) -> str:
            slot = fold(found[1])
            filled = conditions.slots.get(slot)
            if filled is None and slot in names():
                filled = self._name(key, slot, conditions)
            elif filled is None:
                filled = self.scene(key, "tables", slot, (), conditions).text
            starts_a_sentence = text[: found.start()].endswith((". ", "! ", "? ")) or not found.start()
            return sentence(filled) if starts_a_sentence else filled

        return SLOT.sub(entry, text)

    def fill(self, key: str, scene: Scene, conditions: Conditions) -> Scene:
        """The scene with its slots filled, alike throughout."""

        def filled(text: str) -> str:
            return self.fill_text(key, text, conditions) if "{" in text else text

        lines: dict[str, Any] = {field: filled(getattr(scene, field)) for field in ("text", "where", "gain", *NOTES)}
        lines["options"] = tuple(option._replace(action=filled(option.action)) for option in scene.options)
        endings = {way: filled(text) for way, text in scene.endings.items()}
        return scene._replace(ways=tuple(map(filled, scene.ways)), endings=endings, **lines)

    def fill_situation(self, key: str, situation: Situation, conditions: Conditions) -> Situation:
        """Only one of a card's scenes is ever read, so a slot is filled alike on the whole card."""
        return situation._replace(
            opening=self.fill_text(key, situation.opening, conditions),
            scenes={branch: self.fill(key, scene, conditions) for branch, scene in situation.scenes.items()},
            thanks_to={check: self.fill_text(key, text, conditions) for check, text in situation.thanks_to.items()},
            for_want_of={check: self.fill_text(key, text, conditions) for check, text in situation.for_want_of.items()},
        )


def _fitting(options: Sequence[T], conditions: Conditions) -> list[T]:
    return [option for option in options if option.needs.are_met(conditions)]


def _lot(key: str, option: Scene | Situation) -> float:
    """Lowest wins. This is weighted rendezvous hashing: to add or drop an option moves no draw that missed it."""
    weight = 1
    if option.needs.terrains:
        weight *= OF_THIS_TERRAIN
    if option.needs.facts:
        weight *= FOR_ITS_NEEDS
    return _unweighted_lot(key, option.identity) / weight


@lru_cache(maxsize=2**14)
def _unweighted_lot(key: str, identity: str) -> float:
    """Kept, since the log tells the journey again after each answer, with the same keys."""
    return -log((draw(key, identity) + 1) / 2**64)
