"""What the players see or hear as the Journey Count fills."""

from prep.engine.keyed import draw
from prep.games.axx import library, tables
from prep.games.axx.own_scenes import OwnScenes
from prep.games.axx.route import Route
from prep.words.situation import Conditions

LATE_MARKS = 2
"""The marks before the last at which the Count is said to be running out."""


def signs(route: Route, key: str, own_scenes: OwnScenes) -> dict[str, list[str]]:
    """For each road, a line for each mark from the first. One may be empty: a full Count speaks for itself."""
    if not route.count:
        return {}
    count = route.count
    slots = {"way": "way", "guide": route.party.guide.name or "your guide", "mount": "your mount", "carrier": "it"}
    anywhere = Conditions("", library.party_facts(route, route.party.travelers.size), slots)

    def own_sign(mark: int) -> str:
        if count.signs:
            return count.signs[mark - 1] if mark <= len(count.signs) else ""
        left = count.marks - mark
        name = "count_early" if left > LATE_MARKS else "count_late" if left else "count_full"
        scene = own_scenes.take(f"{key}/count/{mark}", [name], anywhere, None)
        return scene.text if scene else ""

    own = [own_sign(mark) for mark in range(1, count.marks + 1)]
    if count.signs:
        return dict.fromkeys(tables.ROADS, own)
    run = min(library.runs_of_signs(count.kind), key=lambda run: draw(key, "count", run["title"]))
    return {
        road: [
            line or own_scenes.narrator.fill_text(key, ours, anywhere)
            for line, ours in zip(own, _spread(run[road], count.marks), strict=True)
        ]
        for road in tables.ROADS
    }


def _spread(lines: list[str], marks: int) -> list[str]:
    """The lines in order over a Count's marks, with the last of them on the last mark but one."""
    by_mark = [""] * marks
    told = min(marks - 1, len(lines))
    for nth in range(told):  # Counted back from the end.
        steps = max(told - 1, 1)
        by_mark[(marks - 2) - nth * (marks - 2) // steps] = lines[-1 - nth * (len(lines) - 1) // steps]
    return by_mark
