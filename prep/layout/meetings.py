"""An encounter, and the cast's note, as notes for the GM. `scenes.notes` has neither, and no player sees them."""

from prep.core.english import run_on, spoken, with_full_stop
from prep.core.run import RETURNING, CastNote, Encounter, Framing
from prep.layout.parts import Rich, bold, soft
from prep.layout.scenes import run_together


def encounter_heading(encounter: Encounter) -> Rich:
    """**5 bog men** (2d4 bog men)."""
    source = _source(encounter)
    return [bold(encounter.what), *([soft(f" ({source})")] if source else [])]


def encounter_prompts(encounter: Encounter) -> Rich:
    """When, where, what they are doing and their mood, run together."""
    return run_together(_prompts(encounter))


def encounter_in_brief(encounter: Encounter) -> Rich:
    """Its heading and its prompts on one line."""
    return [*encounter_heading(encounter), "\u2002", *encounter_prompts(encounter)]


def cast_in_brief(note: CastNote | None) -> Rich:
    """Who this may be, and what the GM wrote of them. It is empty for a row that has nobody."""
    return run_together([_cast_line(note)]) if note else []


def labelled(framing: Framing) -> list[tuple[str, str]]:
    """A day's encounters and its note on the cast as plain text, each with its label."""
    lines = []
    for encounter in framing.encounters:
        source = _source(encounter)
        what = f"{encounter.what} ({source})" if source else encounter.what
        prompts = (f"{label}: {text}" for label, text in _prompts(encounter))
        lines.append(("Encounter", " ".join([with_full_stop(what), *prompts])))
    return [*lines, _cast_line(framing.cast)] if framing.cast else lines


def _source(encounter: Encounter) -> str:
    return ", ".join(filter(None, (encounter.as_typed, encounter.ground and f"in {spoken(encounter.ground)}")))


def _prompts(encounter: Encounter) -> list[tuple[str, str]]:
    prompts = {
        "When": encounter.when,
        "Where": encounter.where,
        "Doing": encounter.doing,
        "Mood": encounter.mood,
        "Note": encounter.note,
    }
    return [(label, with_full_stop(text)) for label, text in prompts.items() if text]


def _cast_line(note: CastNote) -> tuple[str, str]:
    about = [f"{label}: {text}" for label, text in (("Wants", note.wants), ("Offers", note.offers)) if text]
    sentences = [f"This is {note.name}, or someone that they sent", *about, note.notes, note.before]
    label = "Met before" if note.role == RETURNING else "Your cast"
    return label, run_on(*(with_full_stop(text) for text in sentences if text))
