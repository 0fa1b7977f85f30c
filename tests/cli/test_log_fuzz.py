"""Whatever is typed at the log's prompt, there is no traceback, the route still opens, and no comment is lost."""

import random
import re

import pytest

from prep import games
from tests.support import prep

ROUTES = {
    "caravan": """\
# c1
seed: 5  # c2
party: {travelers: [Ilsa, Teo], hirelings: [Odo], pacas: 2}  # c3
supplies: {rations: 20}
legs:
  # c4
  - distance: short  # c5
    terrain: trail
    threat: standard
    # c6
  - {distance: short, terrain: road, threat: hostile, low_touch: true}  # c7
# c8
""",
    "axx": """\
system: axx  # c1
seed: 5
party: {travelers: 2, carriers: [{name: Ponies, kind: mount, number: 2}]}  # c2
count: {name: Snow, marks: 3}
stages:
  - terrain: hills  # c3
    miles: 60
    # c4
  - {road: sea, miles: 72}  # c5
# c6
""",
}
VALUES = [
    *(
        "",
        "0",
        "1",
        "2",
        "7",
        "10",
        "20",
        "21",
        "3 4",
        "-1",
        "+2",
        "-2",
        "+1/2",
        "1.5",
        "1/0",
        "999",
        "9" * 5000,
        "²",
        "٣",
    ),
    *("yes", "no", "none", "slow", "cautious", "delay", "lost", "fair", "Odo", "-Odo", "+Ana and Bo", "null", "~", "-"),
    *("#1", "a # b", "a: b", "'", '"', "\\", "[", "{a}", "*a", "&a", "\x01", "\t", "\u2028", "\x85", "🎲", "ß", "İ"),
]
WORDS = ["", "no", "die", "day", "back", "plan", "?", "pace", "watch", "rations", "pacas", "marks", "nonsense"]
ALONE = ["", "", "roll", "forget", "back", "y"]


def any_answer(rng, keys):
    def clause():
        key = rng.choice([keys, keys, WORDS])
        return rng.choice(key) + rng.choice([" ", " ", " ", ": ", "=", ""]) + rng.choice(VALUES)

    two_clauses = f"{clause()}{rng.choice(',; ')}{clause()}"
    return rng.choice(["", rng.choice(ALONE), rng.choice(VALUES), clause(), clause(), two_clauses])


@pytest.mark.parametrize("system", ROUTES)
def test_any_answers_leave_a_route_that_opens_with_its_comments(tmp_path, system, seeds=range(6)):
    route, keys = tmp_path / "trip.yaml", list(games.load(system).file.model.override_model().model_fields)
    for seed in seeds:
        rng = random.Random(seed)
        route.write_text(ROUTES[system], encoding="utf-8")
        answers = [any_answer(rng, keys) for _ in range(50)]
        result = prep("log", route, input="\n".join(answers) + "\n")
        assert result.exit_code in (0, 1), (seed, result.stderr[-300:])
        assert prep("roll", route).exit_code == 0, seed
        assert re.findall(r"# c\d", route.read_text(encoding="utf-8")) == re.findall(r"# c\d", ROUTES[system]), seed
