"""A trip as `--json` gives it."""

from typing import Any

from prep.core.journey import Day
from prep.trip.trip import Trip

_COMMON = (
    "natural",
    "result",
    "event",
    "title",
    "outcome",
    "progress",
    "remaining",
    "rations",
    "rations_used",
    "hungry",
)


def seed_value(seed: str) -> int | str:
    """A number where nothing is lost by it, so that `007` stays text."""
    return int(seed) if seed.isascii() and seed.isdecimal() and str(int(seed)) == seed else seed


def as_json(trip: Trip) -> dict[str, Any]:
    return {
        "system": trip.system.name,
        "title": trip.route.title,
        "seed": seed_value(trip.seed),
        "played": trip.is_played,
        "days": [_day(trip, day) for day in trip.journey.days],
        "arrival": trip.journey.arrival,
    }


def _day(trip: Trip, day: Day) -> dict[str, Any]:
    framing = trip.script[day.scene]
    notes = {
        key: value for key, value in framing._asdict().items() if value and key not in ("opening", "body", "secret")
    }
    common = {key: getattr(day, key) for key in _COMMON} | ({"hungry": None} if day.rations is None else {})
    return {"day": day.day, **day.facts, **common, "framing": framing.aloud, "scene": notes, "note": day.note}
