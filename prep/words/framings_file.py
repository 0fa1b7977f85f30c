"""The GM's own file of scenes, situations, names and tables. It is checked as a route is."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any

from pydantic import Field

from prep.core.english import fold, listing, spoken
from prep.core.errors import Fault, KeyPath
from prep.core.fields import LIST, Model, Name, Text, nearest
from prep.files.document import Document
from prep.route.scenes import Names, OwnScene, Placed, SceneLists
from prep.words.library import names
from prep.words.names import names_in
from prep.words.narrator import SLOT
from prep.words.own import Choosing, OwnWords, Vocabulary, as_an_action, fact_of, needs_of, scene_of
from prep.words.situation import Situation

SCENE_SECTIONS = ("openings", "turns", "scenes", "costs", "settings", "tables")


class OwnSituation(Placed):
    title: Name
    opening: Text
    results: dict[str, OwnScene]
    thanks_to: dict[str, Text] = Field(default_factory=dict)
    for_want_of: dict[str, Text] = Field(default_factory=dict)

    def situation(self) -> Situation:
        scenes = {branch: scene_of(scene) for branch, scene in self.results.items()}
        return Situation(self.title, self.opening, scenes, self.thanks_to, self.for_want_of, needs_of(self))


class FramingsFile(Model):
    situations: dict[str, Annotated[tuple[OwnSituation, ...], LIST] | None] | None = None
    openings: SceneLists | None = None
    turns: SceneLists | None = None
    scenes: SceneLists | None = None
    costs: SceneLists | None = None
    settings: SceneLists | None = None
    tables: SceneLists | None = None
    replace: Names = ()

    def lists(self) -> dict[tuple[str, str], Sequence[Any]]:
        """Every list in the file, by its section and its name."""
        return {
            (section, name): entries or ()
            for section in ("situations", *SCENE_SECTIONS)
            for name, entries in (getattr(self, section) or {}).items()
        }


def read_own_words(document: Document, vocabulary: Vocabulary) -> OwnWords:
    file = document.validate(FramingsFile)
    lists = file.lists()
    faults = list(_faults(file, vocabulary))
    replaced: set[tuple[str, str]] = set()
    for wanted in map(fold, file.replace):
        found = {(section, name) for section, name in lists if wanted in ("all", section, f"{section}_{name}")}
        replaced |= found
        if not found:
            remedy = "Name all, a section such as scenes, or one of its lists such as scenes weather."
            faults.append(Fault(("replace",), f'this file has no "{spoken(wanted)}" to put in place of ours.', remedy))
    if faults:
        raise document.error(faults)
    return OwnWords(
        scenes={key: [scene_of(entry) for entry in lists[key]] for key in lists if key[0] in SCENE_SECTIONS},
        situations={
            name: [own.situation() for own in entries or ()] for name, entries in (file.situations or {}).items()
        },
        replaced=frozenset(replaced),
        names_taken=names_in(document.root.data(), skipping=frozenset({"tables"})),
        names_offered=names_in(document.root.data().get("tables")),
    )


def _faults(file: FramingsFile, vocabulary: Vocabulary) -> Iterator[Fault]:
    slots = [*vocabulary.slots, *names(), *(file.tables or ())]
    for (section, name), entries in file.lists().items():
        path = (section, name)
        if section != "tables":
            yield from _unknown(path, name, f"list of {section}", vocabulary.lists.get(section, ()))
        elif name not in names() and all(entry.needs or entry.terrain for entry in entries):
            yield Fault(path, "this table could leave its slot empty.", "Give it an entry that needs nothing.")
        yield from _entry_faults(path, entries, vocabulary, () if section == "tables" else slots)
        if section not in ("scenes", "situations") or name in vocabulary.lists.get(section, ()):
            yield from _choice_faults(path, name if section in ("scenes", "situations") else "", entries, vocabulary)


def scene_faults(path: KeyPath, lists: SceneLists, vocabulary: Vocabulary, tables: Iterable[str]) -> Iterator[Fault]:
    """What is wrong with the `scenes` at a place in a route. They may use the tables of its framings file."""
    slots = [*vocabulary.slots, *names(), *tables]
    for name, entries in lists.items():
        yield from _unknown((*path, name), name, "list of scenes", vocabulary.lists.get("scenes", ()))
        yield from _entry_faults((*path, name), entries or (), vocabulary, slots)
        if name in vocabulary.lists.get("scenes", ()):
            yield from _choice_faults((*path, name), name, entries or (), vocabulary)


def _entry_faults(
    path: KeyPath, entries: Sequence[Placed], vocabulary: Vocabulary, slots: Sequence[str]
) -> Iterator[Fault]:
    for index, entry in enumerate(entries):
        for need in entry.needs:
            yield from _unknown((*path, index, "needs"), fact_of(need), "fact", vocabulary.facts)
        for branch in entry.results if isinstance(entry, OwnSituation) else ():
            yield from _unknown((*path, index, "results", branch), branch, "result", vocabulary.branches)
        for where, text in _texts((*path, index), entry):
            for slot in SLOT.findall(text):
                yield from _unknown(where, fold(slot), "slot", slots)


def _choice_faults(path: KeyPath, name: str, entries: Sequence[Placed], vocabulary: Vocabulary) -> Iterator[Fault]:
    known = vocabulary.choosing
    for index, entry in enumerate(entries):
        if isinstance(entry, OwnScene):
            yield from _faults_in_a_choice((*path, index), entry, known.get(name, Choosing()))
        for branch, scene in entry.results.items() if isinstance(entry, OwnSituation) else ():
            choosing = known.get(branch) or known.get(f"{name} {branch}", Choosing())
            yield from _faults_in_a_choice((*path, index, "results", branch), scene, choosing)


def _faults_in_a_choice(path: KeyPath, scene: OwnScene, choosing: Choosing) -> Iterator[Fault]:
    for key in ("ending", "missed"):
        if getattr(scene, key) and key not in choosing.endings:
            remedy = "A day ends in the words of its `options`." if choosing.costs else "Put the words in its `text`."
            yield Fault((*path, key), "these words would never be read here.", remedy)
    if scene.ending and scene.prepared:
        yield Fault((*path, "ending"), "this is another name for `prepared`.", "Keep one of the two.")
    path = (*path, "options")
    if scene.options and not choosing.costs:
        yield Fault(path, "the game gives the party no choice here.", "Remove it, or put your ideas under `advice`.")
        return
    for cost, action in scene.options.items():
        yield from _unknown((*path, cost), fold(cost), "option", choosing.costs)
        if not as_an_action(action):
            yield Fault((*path, cost), "this option has no words.", "Say what they do, as in: cut a tunnel")
    if choosing.planned and len({*map(fold, scene.options)} - {choosing.planned}) > 1:
        cause = f"a card offers two options, and the first is `{choosing.planned}`."
        yield Fault(path, cause, "Keep that and one other.")


def _texts(path: KeyPath, value: object) -> Iterator[tuple[KeyPath, str]]:
    """All the text in an entry, and where each is."""
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, tuple):
        yield path, " ".join(value)
    elif isinstance(value, Model | dict):
        for key, item in (value.given() if isinstance(value, Model) else value).items():
            yield from _texts((*path, key), item)


def _unknown(path: KeyPath, word: str, kind: str, known: Sequence[str]) -> Iterator[Fault]:
    if word in known:
        return
    if guess := nearest(word, known):
        remedy = f"Did you mean {guess}?"
    elif len(known) > 30:
        remedy = f"Use {', '.join(known[:30])}, and so on."
    else:
        remedy = f"Use {listing(known, 'or')}." if known else "Remove it."
    yield Fault(path, f'there is no {kind} called "{word}" here.', remedy)
