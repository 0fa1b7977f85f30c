"""One journey from a new file to the start of the next, through the command line."""

import json
from pathlib import Path

import pytest
import yaml

from tests.filling import text_of, type_into
from tests.support import prep


def run(*args, input=None):
    result = prep(*args, input=input)
    assert result.exit_code == 0, result.stderr
    return result.stdout


@pytest.mark.parametrize(
    ("system", "tick", "answer", "rest_of_the_way", "settled"),
    [
        ("caravan", "tick-watch-c", "10", "", "1 Medium None Basic"),
        ("axx", "tick-1-cautious", "1, mishap lost, second 15", "\n20\n\n20\n", "1 Cautious Ada"),
    ],
    ids=["caravan", "axx"],
)
@pytest.mark.usefixtures("no_scenery", "no_spare_days")
def test_the_whole_loop(system, tick, answer, rest_of_the_way, settled, tmp_path, monkeypatch, typesetter):
    monkeypatch.chdir(tmp_path)
    run("new", "trip.yaml", "--system", system)
    run("roll", "trip.yaml", "--seed", "7", "--keep")
    with typesetter.leaving_gm_pages_blank():
        run("packet", "trip.yaml")
    blank = "output/trip-players.pdf"
    type_into(blank, "ada.pdf", {tick: True, "slip-1-rations": 50, "arrival-npcs": "Ярослава"})
    type_into(blank, "bram.pdf", {"slip-2-rations": 40})
    run("log", "trip.yaml", "--sheet", "ada.pdf", "--sheet", "bram.pdf", "--yes")
    run("log", "trip.yaml", input=f"\n{answer}, note: Cora was bribed\n\n" + rest_of_the_way + "\n" * 40)
    journey = json.loads(run("roll", "trip.yaml", "--json"))
    assert journey["days"][0]["natural"] == int(answer.split(",")[0])
    assert journey["arrival"]["rations"] == 90 - journey["arrival"]["rations_used"]

    run("archive", "trip.yaml")
    Path("trip.yaml").unlink()
    assert json.loads(run("roll", "output/trip-archive.pdf", "--json")) == journey
    archive, recap = text_of("output/trip-archive.pdf"), text_of("output/trip-recap.pdf")
    for words in (settled, " 90 ", "Cora was bribed", "Ярослава", "as played"):
        assert words in archive
    assert "Ярослава" in recap
    assert "bribed" not in recap

    assert "Prior Trip" in prep("new", "next.yaml", "--from", "output/trip-archive.pdf").stderr
    following = yaml.safe_load(Path("next.yaml").read_text(encoding="utf-8"))
    assert following["party"]["travelers"] == ["Ada", "Bram", "Cora"]
    assert following["supplies"]["rations"] == journey["arrival"]["rations"]
    run("packet", "next.yaml")
    assert following["notes"] is None
    assert following["title"] in text_of("output/next-gm.pdf")
