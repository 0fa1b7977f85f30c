"""A party in words gets its obvious count, a notice that gives the count, or an error."""

import random

import pytest

from prep.core.errors import BadInputError
from prep.play.notices import notices
from prep.play.opening import open_route
from tests.support import ROOT, journey_of, prep

LEGS = "legs: [{distance: short, terrain: trail, threat: standard}]\n"


def hired(typed):
    """The hirelings, and whether there is a notice about them."""
    journey = journey_of(f"party:\n  travelers: 1\n  hirelings: {typed}\n{LEGS}")
    return journey.route.party.hirelings, any(notice.path == ("party", "hirelings") for notice in notices(journey))


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        *((typed, 0) for typed in ("none", "[none]", "[None]", "nobody", "no", "[no hirelings]", "[]")),
        *((typed, 1) for typed in ("Odo", "Odo, the guide", "\n    - Odo, the guide", '["Odo, the guide"]', "a guide")),
        *(
            (typed, 1)
            for typed in ("[Seven of Nine]", "Odo (cook, guide and spy)", "[Zero]", "[R2D2]", "[Rex 2]", "[Bess]")
        ),
        *((typed, 2) for typed in ("Ana and Bo", "Ana & Bo", "Odo and the guide", "a guide, a cook", "ana, bo")),
        *((typed, 3) for typed in ("Ana, Bo and Cy", "Ana, Bo, and Cy", "Ana,Bo,Cy", "Ana; Bo; Cy", '"Ana, Bo, Cy"')),
        *((typed, 3) for typed in ("[Ana, Bo and Cy]", "[Ana, Bo, and Cy]", "\n    - Ana, Bo, Cy", "three")),
        *((typed, 3) for typed in ("[3 guards]", "3 guards", '["3 guards"]', "[three guards]", "[guard x3]")),
        ("|\n    Ana\n    Bo", 2),
        ("[Odo, 2 guards and a cook]", 4),
        ("Odo and 2 guards", 3),
        ('["", ""]', 2),
        ("[Ana, Nobody]", 2),
    ],
)
def test_the_obvious_count(typed, size):
    group, is_noticed = hired(typed)
    assert (group.size, is_noticed) == (size, False)


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Ana, Bo and Cy", ("Ana", "Bo", "Cy")),
        ("[Ana, Bo, and Cy]", ("Ana", "Bo", "Cy")),
        ("Odo, the guide", ("Odo, the guide",)),
    ],
)
def test_the_names(typed, names):
    assert hired(typed)[0].names == names


@pytest.mark.parametrize(
    ("typed", "size"),
    [
        ("[Odo, the guide]", 2),
        ("Ana, Odo, the guide", 2),
        ("[some guards]", 1),
        ("[guards]", 1),
        ("\n    - Odo, 3 shards a day", 1),
        ("\n    - Ana, Fighter\n    - Bo, Cleric", 2),
        ("[Odo (cook, guide)]", 2),
        ("[Two Feathers]", 1),
        ("[2 or 3 guards]", 1),
        ("[guards (3)]", 1),
        ('["Salt and Pepper"]', 1),
    ],
)
def test_a_doubtful_party_that_version_1_took_still_opens_with_a_notice(typed, size):
    group, is_noticed = hired(typed)
    assert (group.size, is_noticed) == (size, True)


@pytest.mark.parametrize(
    "typed", ["4-5", "2d6", "3+1", "4 or 5", "1,000", "some", "guards", "a dozen guards", "yes", '"?"', "Ana Bo Cy"]
)
def test_what_has_no_obvious_count_is_refused(typed):
    with pytest.raises(BadInputError, match=r"Write a number, or names as \[Ana, Bo\]"):
        hired(typed)


def test_there_must_be_a_traveler():
    with pytest.raises(BadInputError, match="from 1 to 500"):
        journey_of(f"party: {{travelers: [none]}}\n{LEGS}")


NAMES = ["Ana", "Bo", "Ярослава", "O'Brien", "Mary Sue", "Sandy", "Andor", "Jean-Luc", "Nguyễn", "Odo the Bold", "Max"]
NOISE = [
    *NAMES,
    *",;&+()[]{}#'\"-x×/.²٣0379",
    " and ",
    ", ",
    " ",
    "the ",
    "none",
    "guards",
    "three ",
    "\n    - ",
    "999",
]


def test_any_way_of_joining_names_and_counts_adds_up(seeds=range(150)):
    for rng in map(random.Random, seeds):
        sizes = dict.fromkeys(rng.sample(NAMES, rng.randint(1, 5)), 1)
        sizes |= {f"{size} {noun}": size for noun in ("guards", "porters") if (size := rng.randrange(5)) > 1}
        first, *rest = rng.sample(list(sizes), len(sizes))
        text = first + "".join(rng.choice([", ", " and ", ", and ", " & ", "; "]) + each for each in rest)
        typed = rng.choice(["{}", "[{}]", "\n    - {}"]).format(text)
        assert hired(typed)[0].size == sum(sizes.values()), typed


def test_any_text_is_a_party_or_an_error(seeds=range(300)):
    for rng in map(random.Random, seeds):
        typed = rng.choice(["{}", "[{}]", "\n    - {}"]).format("".join(rng.choices(NOISE, k=rng.randint(1, 7))))
        try:
            group, _ = hired(typed)
        except BadInputError as error:
            assert all(problem.line and problem.remedy for problem in error.problems), typed
        else:
            assert len(group.names) in (0, group.size), typed


def test_an_archive_from_version_1_keeps_the_count_that_its_days_rest_on(tmp_path):
    """Its route has `Ana, Bo and Cy` and `[3 guards]`, which were counted as two and one."""
    archive = ROOT / "tests" / "files" / "printed_by_1" / "words-archive.pdf"
    party = open_route(archive).route.party
    assert (party.travelers.size, party.hirelings.size) == (2, 1)
    assert prep("packet", archive, "-o", tmp_path).exit_code == 0
