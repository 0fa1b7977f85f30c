"""Where the line that points to the spare days stands."""

from prep.layout.parts import Card, Page, Section
from prep.layout.spare_days import spare_days, with_spare_days_last


def test_the_pointer_follows_the_last_card_and_comes_before_the_repeated_foot():
    head, foot = Section("", "", [], "page-head"), Section("", "", [], "page-foot")
    last, spare = (Card(kicker=kicker, title="", tag="", body=[]) for kicker in ("Leg 1", "Leg 2"))
    page = Page("cards", [Section("", "", [head, last, foot], "headed"), *spare_days([spare])])
    (headed,) = with_spare_days_last([page])[0].blocks
    *before, pointer, after = headed.blocks
    assert (before, after) == ([head, last], foot)
    assert "Go on with Leg 2" in pointer.content[0]
