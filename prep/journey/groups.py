"""The groups of people and beasts in a route, beside what was typed for them."""

from collections.abc import Iterator

from prep.core.errors import KeyPath
from prep.core.fields import Group, Model, read_number
from prep.core.route import Route
from prep.files.document import Document


def named_groups(route: Route, document: Document) -> Iterator[tuple[KeyPath, Group, str | list[str]]]:
    """Each group that was typed in words, and not as a number."""
    data = document.root.data()
    for section, model in route.given().items():
        if isinstance(model, Model) and isinstance(data.get(section), dict):
            for key, group in model.given().items():
                if isinstance(group, Group) and read_number(typed := data[section][key]) is None:
                    yield (section, key), group, typed
