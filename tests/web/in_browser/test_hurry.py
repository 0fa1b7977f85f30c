"""A GM who reloads, double-clicks and goes Back loses nothing, and does nothing twice."""

import pytest

import prep
from prep.files.document import Document
from tests.web.browser import until


def data_in(path):
    return Document.read("route", path.read_bytes()).root.data()


def reload_and_go_back(gm):
    """It ends on the screen where it began."""
    gm.go("reload")
    gm.press("Journeys")
    until(lambda: gm.count(".routes"))
    gm.go("back")


def type_and_reload(gm, name, text):
    gm.begin_typing(name, text)
    assert not gm.says_saved
    gm.go("reload")
    until(lambda: gm.value(name) == text)


@pytest.mark.parametrize(
    ("game", "key", "noun", "short"),
    [
        pytest.param("Caravan", "legs", "leg", {}, marks=pytest.mark.in_firefox_too),
        ("AX&X", "stages", "stage", {"stages.0.miles": "30"}),
    ],
)
def test_every_step_of_a_journey_bears_a_reload_a_double_click_and_back(gm, tmp_path, game, key, noun, short):
    route = tmp_path / "to-the-sea.yaml"
    type_and_reload(gm, "title", "To the sea")
    gm.press(game, times=2)
    until(lambda: gm.count("#route"))
    gm.go("back")
    gm.go("forward")
    assert list(tmp_path.glob("*.yaml")) == [route]

    for _ in data_in(route)[key][1:]:
        gm.press(f"Remove: {noun.title()} 2")
    for name, text in {"seed": "7", "notes": "A secret", **short}.items():
        type_and_reload(gm, name, text)
    for action, parts in ((f"Add a {noun}", 2), (f"Add a {noun}", 3), (f"Remove: {noun.title()} 2", 2)):
        gm.press(action, times=2)
        reload_and_go_back(gm)
        assert len(data_in(route)[key]) == parts
    gm.press("Undo", times=2)
    assert (len(data_in(route)[key]), f"Undone: Remove ({noun.title()} 2)." in gm.words()) == (3, True)
    gm.press("Redo", times=2)
    gm.press(f"Remove: {noun.title()} 2", times=2)
    assert (len(data_in(route)[key]), data_in(route)["notes"]) == (1, "A secret")

    gm.press("Play", times=2)
    until(lambda: gm.stop == "departure")
    type_and_reload(gm, "supplies.rations", "55")
    gm.press("#next", times=2)
    notes = []
    while gm.stop != "arrival":
        while gm.count("#roll-for-them"):
            gm.press("Roll it for them", times=2)
        stop = gm.stop
        notes.append(f"Note {len(notes)}")
        type_and_reload(gm, "note", notes[-1])
        gm.press("#next", times=2)
        reload_and_go_back(gm)
        assert gm.stop != stop
        assert [each["note"] for each in data_in(route)[key][0]["played"].values()] == notes
    assert len(notes) > 1
    assert data_in(route)["played"]["supplies"]["rations"] == "55"

    type_and_reload(gm, "wounds", "A bad ankle")
    gm.press("#next", times=2)
    for _ in range(2):
        gm.press("The next journey", times=2)
        until(lambda: gm.value("title") == "After To the sea")
        gm.go("back")
        until(lambda: gm.stop == "finished")
    assert sorted(path.name for path in tmp_path.glob("*.yaml")) == ["after-to-the-sea.yaml", route.name]
    days = prep.load(tmp_path / "output" / "to-the-sea-archive.pdf").roll().days
    assert [day.note for day in days if day.note] == notes
    assert "A bad ankle" in str(data_in(route)["arrival"])


@pytest.mark.in_firefox_too
def test_a_refused_table_waits_in_its_box_and_every_screen_says_so(gm, salt):
    before, table = salt.read_bytes(), "1-2 Wolves\n5-6 Bears"
    type_and_reload(gm, "threats", table)
    assert "Not saved" in gm.words(".bar")
    gm.press("Play")
    until(lambda: gm.stop == "departure")
    gm.press("Not saved on Prepare")
    until(lambda: gm.value("threats") == table)
    assert salt.read_bytes() == before
    gm.type("threats", "1-4 Wolves\n5-6 Bears")
    assert (gm.says_saved, gm.count(".as-read td")) == (True, 4)


@pytest.mark.in_firefox_too
def test_a_new_persons_name_is_typed_straight_after_the_button(gm, salt):
    gm.click("[id='fold--Your-cast'] summary")
    gm.click("#do-add-cast")
    gm.keys("Augustus the Younger")
    gm.settle()
    gm.keys("\t")
    gm.settle()
    assert data_in(salt)["cast"][-1] == {"name": "Augustus the Younger"}


@pytest.mark.in_firefox_too
def test_a_slip_that_is_put_back_is_no_longer_marked(gm, salt):
    gm.type("supplies.rations", "lots")
    assert (gm.says_saved, gm.count("#route p.error")) == (False, 1)
    gm.type("supplies.rations", "60")
    assert (gm.says_saved, gm.count("#route p.error")) == (True, 0)


def test_nothing_typed_in_a_hurry_is_lost(gm, salt):
    gm.begin_typing("title", "A title\tA town\tA purpose\tA secret\tAna, Bo")
    gm.press("Play")
    until(lambda: gm.words("h1") == "A title")
    data = data_in(salt)
    assert (data["from"], data["party"]["travelers"]) == ("A town", ["Ana", "Bo"])
    assert ("A purpose" in data["description"], "A secret" in data["notes"]) == (True, True)


def test_a_tab_that_is_closed_saves_its_field_even_while_another_is_on_its_way(gm, salt):
    gm.run("""() => {
      const real = fetch, never = new Promise(() => {});
      window.fetch = (at, post) => real(at, post).then((answer) => (post ? never : answer));
    }""")
    gm.begin_typing("title", "A title\tA town")
    until(lambda: data_in(salt)["title"] == "A title")
    gm.page.close(run_before_unload=True)
    until(lambda: (data_in(salt)["title"], data_in(salt)["from"]) == ("A title", "A town"))


def test_a_slow_answer_does_not_let_a_second_button_remove_another_leg(gm, salt):
    gm.press("Add a leg")
    held = []
    gm.page.route("**/prepare/*", lambda route: held.append(route), times=1)
    for leg in (0, 0, 1):
        gm.click(f"[id='do-Remove-legs.{leg}']")
    until(lambda: gm.words() and held)[0].continue_()
    gm.settle()
    assert len(data_in(salt)["legs"]) == 2


def test_what_is_typed_while_the_server_is_away_stays_and_is_saved_when_it_is_back(gm, salt):
    gm.page.route("**/prepare/*", lambda route: route.abort())
    gm.type("title", "Patience")
    assert (gm.says_saved, gm.value("title"), "prep has stopped" in gm.words()) == (False, "Patience", True)
    gm.page.unroute("**/prepare/*")
    until(lambda: gm.says_saved)
    assert data_in(salt)["title"] == "Patience"


def test_an_editors_change_appears_and_what_was_being_typed_is_kept_until_it_is_closed(gm, salt):
    text = salt.read_text(encoding="utf-8")
    salt.write_text(text.replace("pacas: 2", "pacas: 3"), encoding="utf-8")
    until(lambda: gm.value("party.pacas") == "3")
    gm.begin_typing("party.pacas", "5")
    salt.write_text(theirs := text.replace("pacas: 2", "pacas: 4"), encoding="utf-8")
    gm.keys("\n")
    gm.settle()
    gm.go("reload")
    assert ("You had typed: 5" in gm.words(), gm.value("party.pacas"), gm.says_saved) == (True, "4", False)
    gm.press("Close")
    assert (gm.says_saved, salt.read_text(encoding="utf-8")) == (True, theirs)


def test_it_saves_where_site_data_is_blocked(gm, salt):
    gm.page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})")
    gm.go("reload")
    gm.press("#theme")
    gm.type("title", "Saved all the same")
    assert (data_in(salt)["title"], gm.count("[data-theme=dark]")) == ("Saved all the same", 1)


def test_enter_in_the_title_goes_on_to_the_games(gm, tmp_path):
    gm.begin_typing("title", "By keyboard\n\n")
    until((tmp_path / "by-keyboard.yaml").exists)
