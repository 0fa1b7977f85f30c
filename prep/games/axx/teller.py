"""Draws pieces for one journey: by key, so that the words keep still, and with no repeats while it can help it."""

import re
from collections import Counter
from collections.abc import Mapping
from math import log
from typing import Any

from prep.core.english import fold, sentence
from prep.core.run import Framing
from prep.engine.keyed import draw
from prep.games.axx.pieces import Library, Piece, Setting

SLOT = re.compile(r"\{([^\W\d][\w -]*)\}")
NOTES = ("advice", "name", "wants", "offers", "points", "stakes", "worsens")


class Teller:
    """A journey is told from its start, so a leg's words depend on earlier legs alone."""

    def __init__(self, library: Library) -> None:
        self.library = library
        self.heard: Counter[str] = Counter()
        self.printed: Counter[str] = Counter()
        self.drawn: dict[tuple[str, tuple[str, ...]], Piece] = {}
        self.facts: dict[str, bool] = {}

    def as_first_told(self, key: str, fact: bool) -> bool:
        """A fact as it stood when it was first asked for."""
        return self.facts.setdefault(key, fact)

    def pick(self, key: str, setting: Setting, *pools: str, heard: bool = True, fresh: bool = False) -> Piece:
        """A piece from the first pool that has an unheard one. Asked again, a key gives the same piece while it fits.

        A piece that is only printed, in case the players do something else, yields to those that the plan reads
        aloud. With `fresh`, nothing is better than a repeat.
        """
        choices = [
            (rank, piece, weight)
            for rank, pool in enumerate(pools)
            for piece, weight in self.library.fitting(pool, setting)
        ]
        known = self.drawn.get((key, pools))
        if known is not None and (not known or any(piece is known for _, piece, _ in choices)):
            return known
        if not choices:
            return {}
        wear = [(self.heard[piece["text"]], rank, self.printed[piece["text"]]) for rank, piece, _ in choices]
        least = min(wear)
        # Weighted rendezvous hashing: to add or drop one piece moves no draw that didn't land on it.
        _, piece, _ = min(
            (choice for choice, worn in zip(choices, wear, strict=True) if worn == least),
            key=lambda choice: -log((draw(key, choice[1]["text"]) + 1) / 2**64) / choice[2],
        )
        if fresh and least[0]:
            piece = {}
        else:
            (self.heard if heard else self.printed)[piece["text"]] += 1
        self.drawn[key, pools] = piece
        return piece

    def framing(
        self, key: str, setting: Setting, opening: Piece, *body: str, notes: Mapping[str, Any] = {}, heard: bool = True
    ) -> Framing:
        """Join an opening and the sentences after it, and fill their slots alike throughout."""
        slots = dict(setting.slots)

        def fill_slot(found: re.Match[str]) -> str:
            name = fold(found[1])
            if name not in slots:
                slots[name] = self.pick(key, setting, f"tables/{name}", heard=heard).get("text", "")
            return slots[name] if found.start() else sentence(slots[name])

        def fill(text: str) -> str:
            return SLOT.sub(fill_slot, text)

        return Framing(
            opening=fill(opening.get("text", "")),
            body=" ".join(fill(text) for text in body if text),
            ways=tuple(map(fill, notes.get("ways", ()))),
            secret=False,
            **{field: fill(notes.get(field, "")) for field in NOTES},
        )
