"""Words for the players take in neither a note nor a command."""

import pytest

from prep import games
from prep.core.errors import NotUnderstoodError
from prep.recording.answers import parse


@pytest.fixture(params=games.NAMES)
def read(request):
    game = games.load(request.param)
    return lambda answer: parse(answer, game.file.model.override_model(), "", {})


@pytest.mark.parametrize("key", ["recap", "text", "met"])
@pytest.mark.parametrize(
    "words",
    [
        "Teo fell. note he was pushed",
        "Teo fell Note - he was pushed",
        "Teo fell—note: he was pushed",
        "We took way A note: it is a trap",
        "They find a note: run",
        "Teo fell (GM - he was pushed)",
        "Teo fell / secret he was pushed",
        'Teo said "ouch" note he was "pushed"',
        "We gave up. End.",
        "We sat down — rest 2",
    ],
)
def test_a_line_with_two_meanings_is_refused_and_the_quotes_that_it_offers_work(read, key, words):
    with pytest.raises(NotUnderstoodError, match="a line of its own") as refusal:
        read(f"{key}: {words}")
    assert read(str(refusal.value).partition("in quotes: ")[2]) == {key: words}


@pytest.mark.parametrize("key", ["recap", "text"])
@pytest.mark.parametrize(
    "rest", ["end", "quit", "rest 2, and slept", "met Old Tam", "heard, rations +2", "end, note: x"]
)
def test_a_command_is_never_swallowed(read, key, rest):
    with pytest.raises(NotUnderstoodError, match="may be a command"):
        read(f"{key}: we gave up, {rest}")


@pytest.mark.parametrize(
    ("answer", "keys"),
    [
        ("end, recap: we gave up", {"end": "yes", "recap": "we gave up"}),
        ('recap: "we gave up", end', {"end": "yes", "recap": "we gave up"}),
        ("recap: 'a secret door', note: trapped", {"recap": "a secret door", "note": "trapped"}),
        ('recap: "Run", he said', {"recap": '"Run", he said'}),
        ('recap: "Run" he said, note: a "lie"', {"recap": '"Run" he said', "note": 'a "lie"'}),
        ("recap: We noted the end, and rest came late", {"recap": "We noted the end, and rest came late"}),
        ("met Old Tam, end, note he lies", {"met": "Old Tam", "end": "yes", "note": "he lies"}),
        ("met Old Tam (note: a spy, truly)", {"met": "Old Tam", "note": "a spy, truly"}),
        ('met "Tam, the note seller"', {"met": "Tam, the note seller"}),
        ("note: a secret note, end", {"note": "a secret note, end"}),
        ("no recap, note: later", {"recap": None, "note": "later"}),
    ],
)
def test_a_line_with_one_meaning_is_taken(read, answer, keys):
    assert read(answer) == keys
