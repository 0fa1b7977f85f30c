"""Turns the markup of Obsidian, Foundry, Roll20 and 5etools into plain words.

A roll on another table is all that stays marked, as `[[target|column]]`, for `linking` to follow.
"""

import re
from collections.abc import Callable
from typing import NamedTuple

from prep.core.english import spoken
from prep.core.fields import LONGEST_TEXT

REFERENCE = r"\[\[(?P<target>[^\[\]|]+)\|(?P<column>[^\[\]|]*)\]\]"
HAS_PIPES = r"\[\[[^\[\]\n]*+\]\]|\{@[^{}\n]*+\}|`dice[^`\n]*+`|@\w++\[[^\[\]\n]*+\]"
"""Markup in which a `|` parts no cells."""

_MOST_NESTING = 4
_DICE_ROLLER_FLAGS = r"(?:no)?(?:dice|render|form)|avg|none|round|floor|ceil|signed|paren|text\(.*"
_ATTACHMENT = r"(?i).*\.(?:png|jpe?g|webp|gif|svg|bmp|avif|pdf|mp3|mp4)"
_DICE = r"\dd\d|\bd\d"
_FOUNDRY_ID = r"[A-Za-z0-9]{16}"
_DAMAGE = "\0"
"""Follows dice that are tagged as damage, until it is known whether the text goes on to say so."""
_TAG_FORMS = {
    "dice": "{}",
    "damage": "{}" + _DAMAGE,
    "dc": "DC {}",
    "chance": "{} percent",
    "recharge": "(Recharge {})",
}
_TAGS_WITH_TEXT_FIRST = ("filter", "link", "5etools", "book", "adventure", "footnote", "color", "note", "area", "help")


class Reference(NamedTuple):
    """To a table: by its note and its `^id` or heading, or else just by a name."""

    note: str
    name: str
    column: str

    @classmethod
    def of(cls, found: re.Match[str]) -> "Reference":
        *path, name = (step.strip() for step in re.split(r"#\^?|\^", found["target"]))
        return cls(_without_folders(path[0]) if path else "", name, found["column"])

    @property
    def file(self) -> str:
        """The name of the file that would hold it, with no suffix."""
        return self.note or _without_folders(self.name)

    @property
    def words(self) -> str:
        return ": ".join(filter(None, (self.note, _without_folders(self.name), self.column)))


def reference_to(target: str, column: str = "") -> str:
    target, column = (re.sub(r"[\[\]|]", "", text) for text in (target, column))
    return f"[[{target}|{column}]]" if target else ""


def plain_words(text: str) -> str:
    """Text that is too long for an entry is left as it is, to be refused."""
    if len(text) > LONGEST_TEXT or not re.search(r"[\[`{=]", text):
        return text
    for _ in range(_MOST_NESTING):
        text = re.sub(r"\{@(\w++) ?([^{}]*+)\}", _tag, text)
    text = _MARKUP.sub(lambda found: _WORDS_FOR[str(found.lastgroup)][1](found), text)
    text = re.sub(rf"{_DAMAGE}(?=\)?(?: \w+)? damage)", "", text).replace(_DAMAGE, " damage")
    return re.sub(r"(?<![=\w])==(?=[^\s=])([^=]++)==", r"\1", text)


def _tag(found: re.Match[str]) -> str:
    """5etools: `{@creature name|source|text}`. A roll keeps its dice, so that they are rolled."""
    tag, (first, *rest) = found[1], found[2].split("|")
    if tag == "table":
        return f"[[1t[{first}]]]"
    if tag == "hit" and first.isdecimal():
        return f"+{first}"
    if tag in _TAG_FORMS:
        return _TAG_FORMS[tag].format(first)
    return rest[1] if rest[1:] and rest[1] and tag not in _TAGS_WITH_TEXT_FIRST else first


def _code(found: re.Match[str]) -> str:
    """Obsidian's Dice Roller and Initiative Tracker. Any other code just loses its marks."""
    plugin, _, rest = found["code"].partition(":")
    if plugin.strip() == "encounter":
        return re.sub(
            r"(?<=\d): ?", " ", re.sub(r"\[\[([^\[\]]*)\]\]", lambda link: _link_words(link[1]), rest.strip())
        )
    if not re.fullmatch(r"dice(?:-mod|[+-])?", plugin.strip()):
        return found["code"]
    if not (link := re.match(r"\s*(?:(?P<times>\d{1,2})d?)?\s*\[\[(?P<target>[^\[\]|]*)[^\[\]]*\]\]", rest)):
        return rest.split("|")[0].strip()
    options = [each.strip() for each in rest[link.end() :].split("|")]
    column = next((each for each in options if each and not re.fullmatch(_DICE_ROLLER_FLAGS, each)), "")
    return ", ".join([reference_to(link["target"], column)] * int(link["times"] or 1))


def _link_words(link: str) -> str:
    """`Folder/Note#Heading|text` shows its text, or else the last of its names."""
    target, _, text = link.replace("\\|", "|").partition("|")
    names = [name for name in re.sub(r"#?\^.*", "", target).split("#") if name.strip()]
    return text or (_without_folders(names[-1]) if names else target.strip("#^"))


def _without_folders(note: str) -> str:
    return note.rpartition("/")[2].removesuffix(".md")


def _double_brackets(found: re.Match[str]) -> str:
    """Obsidian's link or embedded picture, or an inline roll of Foundry's or Roll20's."""
    inside, label = found["inside"], found["after"]
    if table := re.fullmatch(r"(\d{1,2})t\[(.*)\]", inside):
        return ", ".join([reference_to(table[2])] * int(table[1]))
    if command := re.match(r"/(\w+)(.*)", inside):
        return _command(command[1], command[2].strip(), label or "")
    if found[0].startswith("!") and re.fullmatch(_ATTACHMENT, inside.partition("|")[0].rstrip("\\")):
        return ""
    return _link_words(_without_flavor(inside))


def _without_flavor(formula: str) -> str:
    return re.sub(r"\[[^\[\]]*\]", "", formula).strip()


def _command(name: str, rest: str, label: str) -> str:
    """Foundry's `[[/r 2d4 # why]]`, and the 5e system's `[[/save ability=dex dc=12]]` and its like."""
    rest = rest.partition("#")[0].strip()
    if name not in ("save", "check", "skill", "tool", "concentration", "damage", "heal", "healing"):
        if label and re.search(_DICE, rest) and not re.search(_DICE, label):
            return f"{_without_flavor(rest)} ({label})"
        return label or _without_flavor(rest)
    values = [value.rpartition("=")[2] for value in rest.split() if not re.match("average|format|extended", value)]
    if name in ("damage", "heal", "healing"):
        return label or " ".join(values) + (_DAMAGE if name == "damage" else "")
    names = [value.capitalize() for value in values if not value.isdecimal()]
    difficulty = [f"DC {value}" for value in values if value.isdecimal()]
    return label or " ".join([*difficulty, *names, "save" if name in ("save", "concentration") else "check"])


def _enricher(found: re.Match[str]) -> str:
    """Foundry's `@UUID[…]{label}`, 5e's `&Reference[prone]`, and Pathfinder's `@Check[…]` and `@Damage[…]`."""
    kind, target, label = found["kind"], found["target"], found["label"]
    last = target.partition("#")[0].rpartition(".")[2]
    name = "" if re.fullmatch(_FOUNDRY_ID, last) else last
    if "RollTable" in f"{kind}.{target}".split("."):
        return reference_to(label or name or "an unnamed table")
    if label:
        return label
    if kind in ("Check", "Template"):
        fields = target.split("|")
        keys = {"type": fields[0]} | dict(field.split(":", 1) for field in fields if ":" in field)
        if kind == "Template":
            return f"{keys.get('distance', '')}-foot {keys['type']}"
        roll = "save" if keys["type"] in ("reflex", "fortitude", "will") else "check"
        return f"{'DC ' + keys['dc'] + ' ' if keys.get('dc', '').isdecimal() else ''}{keys['type'].title()} {roll}"
    if kind == "Damage":
        return " ".join(re.sub(r"[\[\](),]", " ", target.partition("|")[0]).split()) + _DAMAGE
    if kind.lower() == "reference":
        return spoken(re.sub(r"\s\w+=\S*", "", target).rpartition("=")[2])
    return name or f"(unnamed {'creature' if 'Actor' in f'{kind}.{target}' else 'link'})"


_IN_BRACKETS = r"(?:[^\[\]]++|\[[^\[\]]*+\])*+"
_WORDS_FOR: dict[str, tuple[str, Callable[[re.Match[str]], str]]] = {
    "in_code": (r"`(?P<code>[^`]++)`", _code),
    "enricher": (
        rf"(?:@|&(?=[Rr]eference))(?P<kind>\w++)\[(?P<target>{_IN_BRACKETS})\](?:\{{(?P<label>[^{{}}]*+)\}})?",
        _enricher,
    ),
    "brackets": (rf"!?\[\[(?P<inside>{_IN_BRACKETS})\]\](?:\{{(?P<after>[^{{}}]*+)\}})?", _double_brackets),
}
_MARKUP = re.compile("|".join(f"(?P<{name}>{pattern})" for name, (pattern, _) in _WORDS_FOR.items()))
