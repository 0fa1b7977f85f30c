"""Gather the GM's own words for a route, and check them: its framings file, its scenes and the names that it uses."""

from prep.core.errors import BadInputError, KeyPath
from prep.files.document import LARGEST_FILE, Document
from prep.reading.route_file import RouteFile
from prep.route.scenes import SceneLists
from prep.words.names import WRITTEN_AFTERWARD, names_in
from prep.words.own import OwnWords


def own_words_of(source: RouteFile) -> OwnWords:
    own = _framings(source)
    _check_scenes(source, own)
    route = source.route
    tables = (
        route.threat_table(part, terrain)
        for part in source.graph.parts.values()
        for terrain in (*part.threat_terrains, *part.detour_terrains)
    )
    threats = [row.text for t in dict.fromkeys(tables) if t for each in t.with_its_others() for row in each.rows]
    taken = names_in([source.document.root.data(), threats], skipping=WRITTEN_AFTERWARD)
    return own._replace(names_taken=own.names_taken | taken)


def _framings(source: RouteFile) -> OwnWords:
    if not source.route.framings:
        return OwnWords()
    from prep.words.framings_file import read_own_words

    name = str(source.path.parent / source.route.framings)
    try:
        return read_own_words(
            Document.read(name, source.companion("framings", LARGEST_FILE)), source.game.story.vocabulary
        )
    except BadInputError:
        if source.archive:  # It has its words already, and can't be mended.
            return OwnWords()
        raise


def _check_scenes(source: RouteFile, own: OwnWords) -> None:
    route = source.route
    typed: dict[KeyPath, SceneLists | None] = {("scenes",): route.scenes}
    typed |= {(*site.path(route.parts_key), "scenes"): part.scenes for site, part in source.graph.parts.items()}
    if source.archive or not any(typed.values()):
        return
    from prep.words.framings_file import scene_faults

    tables = [name for section, name in own.scenes if section == "tables"]
    vocabulary = source.game.story.vocabulary
    if faults := [fault for path in typed for fault in scene_faults(path, typed[path] or {}, vocabulary, tables)]:
        raise source.document.error(faults)
