"""Who is let in, and which files are touched."""

import socket
import subprocess
import sys
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.support import EXAMPLES, prep
from tests.web.client import HOST, PORT, Screen, words_of

SALT = (EXAMPLES / "salt-road.yaml").read_text(encoding="utf-8")


@pytest.fixture
def tab(tmp_path):
    (tmp_path / "served").mkdir()
    return Screen(tmp_path / "served" / "trip.yaml", "prepare", SALT)


def test_every_address_needs_the_gms_token_but_the_players_own(tab):
    players_token = tab.players_address.split("/")[1]
    opened = set()
    for rule in tab.client.application.url_map.iter_rules():
        address = rule.rule.replace("<path:name>", "trip.yaml").replace("<file>", "screen.css")
        for method in rule.methods & {"GET", "POST"}:
            for token in ("guess", "é", players_token):
                response = tab.client.open(address.replace("<token>", token), method=method, headers=HOST)
                if response.status_code != 403:
                    opened.add((token, rule.rule))
    assert opened == {(players_token, f"/<token>/{page}") for page in ("assets/<file>", "players", "players/picture")}
    assert "Salt" not in tab.get("/").text


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": f"other.example:{PORT}"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://other.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_other_hosts_and_origins_are_refused(tab, headers):
    data = {"title": "Changed", "revision": tab.attribute("data-revision")}
    assert tab.get(tab.address, **headers).status_code == 403
    assert tab.client.post(tab.address, data=data, headers=HOST | headers).status_code == 403
    assert tab.text == SALT


def test_nothing_outside_the_folder_is_read(tab, tmp_path):
    (tmp_path / "outside.yaml").write_text(SALT, encoding="utf-8")
    (tmp_path / "outside.pdf").write_bytes(b"%PDF-")
    (tmp_path / "served" / "link.yaml").symlink_to(tmp_path / "outside.yaml")
    pages = ["prepare/../outside.yaml", "play/%2e%2e/outside.yaml", "prepare/link.yaml", "pdf/../outside.pdf"]
    pages += [
        f"prepare/%2F{str(tmp_path)[1:]}/outside.yaml",
        "pdf/trip.yaml",
        "assets/__init__.py",
        "prepare/a%00.yaml",
    ]
    for page in pages:
        assert tab.client.get(f"/{tab.folder.token}/{page}", headers=HOST, follow_redirects=True).status_code in (
            403,
            404,
        )
    assert "link.yaml" not in tab.get(f"/{tab.folder.token}/").text
    assert "outside the route's folder" in tab.send(fields={"framings": "../outside.yaml"}).error("framings")


def test_nothing_is_printed_through_a_link_out_of_the_folder(tab, tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "served" / "output").symlink_to(tmp_path / "elsewhere")
    assert "leads out of the folder" in tab.send("print").words
    assert list((tmp_path / "elsewhere").iterdir()) == []


def test_a_users_text_stays_text_on_every_screen(tab):
    text = '"><script>alert(1)</script>{{ 7 * 7 }}'
    names = ["title", "from", "description", "notes", "party.hirelings", "legs.0.name", "legs.0.to", "legs.0.notes"]
    pages = [tab.send(fields=dict.fromkeys([*names, "legs.0.specials.0.title"], text)).response]
    pages += [tab.go("prepare", "?cards=1").response, tab.go("play").response, tab.send("next").response]
    pages += [tab.send(fields=dict.fromkeys(["text", "note", "recap"], text)).response, tab.send("next").response]
    pages += [tab.get(tab.players_address), tab.get(f"/{tab.folder.token}/")]
    for page in pages:
        assert "&lt;script&gt;" in page.text
        assert "<script>" not in page.text


def test_the_list_has_routes_sound_and_unsound_and_no_other_files(tab):
    (tab.path.parent / "slip.yaml").write_text("party: [")
    (tab.path.parent / "words.yaml").write_text((EXAMPLES / "framings.yaml").read_text().replace("party", ""))
    page = tab.get(f"/{tab.folder.token}/").text
    assert ("The Salt Road to Vessen" in page, "slip.yaml" in page, "words.yaml" in page) == (True, True, False)


def test_the_command_gives_its_address_first_and_leaves_a_taken_port(tmp_path):
    (tmp_path / "my trip.yaml").write_text(SALT, encoding="utf-8")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        command = [sys.executable, "-m", "prep", "serve", tmp_path / "my trip.yaml", "--port", str(port), "--no-open"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
            try:
                address = server.stdout.readline().strip()
                page = build_opener(ProxyHandler({})).open(address).read().decode()
            finally:
                server.terminate()
            assert "Traceback" not in server.stderr.read()
    assert (urlsplit(address).hostname, urlsplit(address).port != port) == ("127.0.0.1", True)
    assert "The Salt Road to Vessen" in page


@pytest.mark.parametrize(("name", "cause"), [("none.yaml", "no such file"), ("old.pdf", "opens route files")])
def test_the_command_refuses_what_is_no_route(tmp_path, name, cause):
    (tmp_path / "old.pdf").write_bytes(b"%PDF-")
    result = prep("serve", tmp_path / name, "--no-open")
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_other_commands_load_nothing_of_the_server():
    code = "import sys, prep.cli.app; print([name for name in sys.modules if name.startswith(('flask', 'prep.web'))])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_after_a_restart_the_players_window_points_to_the_button_and_never_to_the_gms_address(tab):
    restarted = Screen(tab.path, "play")
    own_key = restarted.players_address.removesuffix("players")
    refusals = map(restarted.get, (tab.players_address, f"{tab.players_address}/picture", own_key))
    for response in (tab.get(tab.players_address), *refusals):
        assert "Players’ window" in words_of(response)
        assert "address" not in words_of(response)
    assert "`prep serve` printed" in restarted.get(tab.address).text
