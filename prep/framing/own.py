"""The GM's own file of framings, names and tables. It is checked as a route is."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any

from prep.core.errors import Fault, KeyPath
from prep.core.fields import LIST, Model, Name, Text, nearest
from prep.core.words import fold, listing, spoken
from prep.files.document import LARGEST_FILE, Document
from prep.files.route_file import RouteFile
from prep.framing.library import SECTIONS, Own, Piece, Vocabulary, book
from prep.framing.teller import SLOT

Names = Annotated[tuple[Name, ...], LIST]


class PieceModel(Model):
    text: Text
    needs: Names = ()
    terrain: Names = ()
    prepared: Text = ""
    unprepared: Text = ""
    advice: Text = ""
    name: Text = ""
    wants: Text = ""
    offers: Text = ""
    points: Text = ""
    stakes: Text = ""
    worsens: Text = ""
    ways: Annotated[tuple[Text, ...], LIST] = ()

    @classmethod
    def shorthand(cls, data: Any) -> Any:
        return {"text": data} if isinstance(data, str) else data

    def piece(self) -> Piece:
        needs = [("" if fold(need) == fact(need) else "not ") + fact(need) for need in self.needs]
        return self.given() | {"needs": needs, "terrain": [fold(name) for name in self.terrain]}


def fact(need: str) -> str:
    return fold(need).removeprefix("not_")


Pools = dict[str, Annotated[tuple[PieceModel, ...], LIST] | None]


class FramingsFile(Model):
    openings: Pools | None = None
    turns: Pools | None = None
    scenes: Pools | None = None
    costs: Pools | None = None
    settings: Pools | None = None
    tables: Pools | None = None
    replace: Names = ()

    def pools(self) -> dict[tuple[str, str], Sequence[PieceModel]]:
        return {(s, key): pieces or () for s in SECTIONS for key, pieces in (getattr(self, s) or {}).items()}


def read_own(source: RouteFile, vocabulary: Vocabulary) -> Own:
    name = source.path.parent / source.route.framings
    return check(Document.read(str(name), source.companion("framings", LARGEST_FILE)), vocabulary)


def check(document: Document, vocabulary: Vocabulary) -> Own:
    file = document.validate(FramingsFile)
    pools = file.pools()
    named = {
        name: [f"{section}/{key}" for section, key in pools if name in ("all", section, f"{section}_{key}")]
        for name in map(fold, file.replace)
    }
    faults = list(_faults(pools, vocabulary))
    for name in (name for name, found in named.items() if not found):
        remedy = "Name all, a section such as scenes, or one of its lists such as scenes weather."
        faults.append(Fault(("replace",), f'this file has no "{spoken(name)}" to put in place of ours.', remedy))
    if faults:
        raise document.error(faults)
    return Own(
        {f"{section}/{key}": [model.piece() for model in models] for (section, key), models in pools.items()},
        frozenset(pool for found in named.values() for pool in found),
    )


def _faults(pools: Mapping[tuple[str, str], Sequence[PieceModel]], vocabulary: Vocabulary) -> Iterator[Fault]:
    ours = [pool.removeprefix("tables/") for pool in book("names")]
    slots = [*vocabulary.slots, *ours, *(key for section, key in pools if section == "tables")]
    for (section, key), models in pools.items():
        if section != "tables":
            yield from _unknown((section, key), key, f"list of {section}", vocabulary.pools.get(section, ()))
        elif key not in ours and all(model.needs or model.terrain for model in models):
            yield Fault(
                (section, key), "this table could leave its slot empty.", "Give it an entry that needs nothing."
            )
        for index, model in enumerate(models):
            for need in model.needs:
                yield from _unknown((section, key, index, "needs"), fact(need), "fact", vocabulary.facts)
            for field, value in model.given().items():
                for slot in SLOT.findall(value if isinstance(value, str) else " ".join(value)):
                    yield from _unknown((section, key, index, field), fold(slot), "slot", slots * (section != "tables"))


def _unknown(path: KeyPath, word: str, kind: str, known: Sequence[str]) -> Iterator[Fault]:
    if word not in known:
        guess = nearest(word, known)
        others = f"Use {listing(known[:30], 'or')}{', and so on' * (len(known) > 30)}." if known else "Remove it."
        yield Fault(path, f'there is no {kind} called "{word}" here.', f"Did you mean {guess}?" if guess else others)
