"""A list's items are rearranged however the list was typed."""

import pytest

from prep.files.document import Document
from prep.files.edit_lists import Kept, with_items

FIRST, SECOND = Kept(("legs", 0)), Kept(("legs", 1))


def changed(text, items, encoding="utf-8"):
    return with_items(Document.read("route", text.encode(encoding)), ("legs",), items)


@pytest.mark.parametrize(
    "text",
    [
        "legs:\n  - name: A\n  - name: B\nseed: 1\n",
        "legs:\n- name: A\n\n- name: B\nseed: 1",
        "seed: 1\nlegs:\n  -\n    name: A\n  - {name: B}",
        "legs: [{name: A}, {name: B}]\nseed: 1\n",
        '{"legs": [{"name": "A"}, {"name": "B"}], "seed": 1}',
        "legs:\n  - &first {name: A}\n  - {<<: *first, name: B}\nseed: 1\n",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_items_are_moved_nested_and_added(text, encoding):
    document = changed(text, [SECOND, {"either": [FIRST, {"name": "C: the ford"}]}], encoding)
    legs = [{"name": "B"}, {"either": [{"name": "A"}, {"name": "C: the ford"}]}]
    assert (document.root.data(), document.encoding) == ({"legs": legs, "seed": "1"}, encoding)


def test_an_only_item_with_no_dash_gets_one():
    assert changed("legs:\n  name: A\n", [FIRST, {"name": "B"}]).root.data() == {"legs": [{"name": "A"}, {"name": "B"}]}


def test_an_item_takes_its_own_text_and_comments_with_it():
    first, second = "  - notes: |  # Beside.\n      One.\n\n      Two.\n    # Under.\n", "  # Above.\n  - name: B\n"
    assert changed(f"legs:\n{first}{second}# After.\n", [SECOND, FIRST]).text == f"legs:\n{second}{first}# After.\n"
