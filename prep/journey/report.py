"""A trip as `--json` gives it."""

from typing import Any

from prep.core.run import Day
from prep.journey.journey import Journey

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


def as_json(journey: Journey) -> dict[str, Any]:
    return {
        "system": journey.game.name,
        "title": journey.route.title,
        "seed": seed_value(journey.seed),
        "played": journey.is_played,
        "days": [_day(journey, day) for day in journey.run.days],
        "arrival": journey.run.arrival,
    }


def _day(journey: Journey, day: Day) -> dict[str, Any]:
    framing = journey.script[day.scene]
    notes = {
        key: value for key, value in framing._asdict().items() if value and key not in ("opening", "body", "secret")
    }
    common = {key: getattr(day, key) for key in _COMMON} | ({"hungry": None} if day.rations is None else {})
    return {"day": day.day, **day.facts, **common, "framing": framing.aloud, "scene": notes, "note": day.note}
