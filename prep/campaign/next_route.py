"""The text of a new route file: a starter, or the journey that follows an archived one."""

import os
import re
from collections.abc import Iterator, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

from prep.campaign.memory import REMEMBERED, cast_carried_on, memory_after, scenes_unplayed
from prep.core import command_line
from prep.core.changes import GROUPS
from prep.core.english import listing, number, printable, sentence, spoken
from prep.core.errors import BadInputError, refusal
from prep.core.fields import LONGEST_NAME
from prep.core.group_text import Quoted
from prep.core.party import EATEN, Party
from prep.core.remedies import Advice
from prep.files import disk, saving
from prep.files.document import Document
from prep.files.edit import dump, put, with_values_set
from prep.games.bookkeeping import CarriedOn, without_blanks
from prep.play.journey import Journey
from prep.play.older_journeys import party_as_typed
from prep.play.opening import journey_of
from prep.reading.companions import companions
from prep.reading.route_file import RouteFile, fresh_seed, read_route
from prep.route.model import ROUTE_VERSION
from prep.words.effects import wounds_in_words

_SETTINGS = ("language", "tone", "house_rules", "framings", "threats")
"""The keys that belong to the GM's table, and not to one journey."""
_AS_THEY_ARRIVED = "As they arrived."


class NextRoute(NamedTuple):
    text: str
    remarks: Sequence[str]
    """What changed, and what the GM should bear in mind."""


def starter(game: str, kind: str = "starter") -> str:
    """The game's starter route, or with `region` its starter region."""
    return _with_fresh_seed(_starter(game, kind).text)


def _starter(game: str, kind: str = "starter") -> Document:
    return Document.read("starter", files(f"prep.games.{game}").joinpath(f"{kind}.yaml").read_bytes())


def _with_fresh_seed(text: str) -> str:
    """The new seed takes some of the spaces after the old one, so that the comments stay in line."""
    return re.sub(r"(?m)^seed: 1\b( *)", lambda old: f"seed: {fresh_seed()}{old[1][:1]}".ljust(len(old[0])), text)


def write_next_route(last: RouteFile, path: Path, back: bool = False) -> list[str]:
    """Start a route from an archive, with the framings file and tables that it names beside it."""
    assert last.archive
    route = way_home(last) if back else next_journey(last)
    text, remarks = route.text, list(route.remarks)
    here = last._replace(path=path)
    missing: dict[Path, bytes] = {}
    for file in companions(last.graph):
        if file.role == "map" or file.role not in last.archive.record.files:
            continue
        target, content = here.companion_path(file.role), last.archive.attachment(file.role)
        if not os.path.lexists(target):
            missing[target] = content
            remarks.append(f"{file.name} is copied from the archive.")
        elif not disk.is_file(target) or target.read_bytes() != content:
            remarks.append(f"{file.name} differs from the archive's copy. Yours is kept, and used.")
    saving.create(path, text.encode())
    for target, content in missing.items():
        saving.create(target, content)
    try:
        read_route(path, Document.read(str(path), text.encode()), printable(path.stem))
    except BadInputError as error:  # A table may have no column for the starter's terrain.
        remarks.append(f"Mend this as you write the route:\n{error}")
    return remarks


def next_journey(last: RouteFile) -> NextRoute:
    """A starter with the party as an archived journey left it."""
    journey = journey_of(last)
    game, title, ending = last.game, last.route.title, (journey.played or journey.course)[-1].after
    keys, remarks, reminder = carried_on(journey)
    if reminder and journey.status in ("arrived", "planned"):
        remarks = [reminder, *remarks]
    changes: dict[str, Any] = {
        "title": f"After {title}"[:LONGEST_NAME],
        "description": None,
        "notes": None,
        "paper": last.route.paper,
    }
    changes["from"] = (journey.route.place_after(ending.part) or None) if ending.done is None else None
    changes["from_camp"] = True if ending.done else None
    document = with_values_set(_starter(game.name), {(key,): value for key, value in changes.items()})
    text = _with_company(document, last.route.parts_key, keys, _settings(last))
    return NextRoute(_with_fresh_seed(text) + _campaign_keys(last), remarks)


def way_home(last: RouteFile) -> NextRoute:
    """The ground that an archived journey covered, reversed, with the party as it was where it stopped."""
    journey = journey_of(last)
    game, route = last.game, journey.route
    home = game.bookkeeping.way_home(route, journey.played or journey.course, typed_parts(last))
    if not home.parts:
        raise refusal(last.path, "this party made no progress, so it has no way home.", Advice.GO_ONWARD)
    keys, remarks, _ = carried_on(journey)
    for path, value in home.keys.items():
        put(keys, path, value)
    title = f"Back from {home.start}" if home.start else f"{route.title}: the way home"
    heading = {
        "version": ROUTE_VERSION,
        "system": game.name,
        "title": title[:LONGEST_NAME],
        "from": home.start,
        "from_camp": home.is_in_camp or None,
        "seed": fresh_seed(),
        "paper": route.paper,
    }
    parts = [{key: value for key, value in part.items() if value not in (None, "")} for part in home.parts]
    blocks = [
        f"# The way home. {command_line.HOW_TO_PRINT_THIS_FILE}\n" + dump(without_blanks(heading), flow=False),
        company_text(keys | _own_settings(last), _AS_THEY_ARRIVED),
        with_ranges(dump({route.parts_key: parts}, flow=False)),
    ]
    return NextRoute("\n".join(blocks) + _campaign_keys(last), [home.remark, *remarks])


def carried_on(journey: Journey) -> CarriedOn:
    """The game's, with what the GM should hear of how the party has changed."""
    party, ending = journey.final_party, (journey.played or journey.course)[-1].after
    has_arrived = journey.status in ("arrived", "planned")
    carried = journey.game.bookkeeping.carry_on(journey.route, party, ending, has_arrived)
    if has_arrived:
        carried = carried._replace(keys=journey.game.bookkeeping.at_a_place(carried.keys, journey.run.arrival))
    remarks = [*_party_changes(journey, party), *carried.remarks, *_arrival_in_words(journey)]
    for blank in (blank for blank in journey.game.rules.arrival if blank.key in EATEN and journey.played):
        written, counted = party.stocks.get(blank.key), ending.party.stocks.get(blank.key)
        if counted not in (None, written):
            remarks.append(f"{blank.label}: {written}, as written on arrival. The logged days left {counted}.")
    if not party.travelers.size:
        remarks.append("No traveler is left, so the route has the old ones. Put the new party in their place.")
    if journey.status == "under_way":
        remarks.append(f"They set out from where day {ending.day} left them.")
    elif journey.status == "planned":
        remarks.append("That journey was never logged, so this is its Arrival State as planned.")
    keys = carried.keys | {"party": party_as_typed(journey.source, carried.keys["party"])}
    return carried._replace(keys=keys, remarks=remarks)


def party_in_words(party: Party) -> dict[str, str]:
    groups = {key: getattr(party, key) for key in GROUPS}
    return {
        **{key: listing(group.names) if group.is_named else str(group.size) for key, group in groups.items()},
        "guide": str(party.guide.get("name", "")),
        "carriers": listing(carrier.name for carrier in party.carriers),
        **{key: str(amount) for key, amount in party.stocks.items()},
        "cargo capacity": str(party.cargo.get("capacity", "")),
        "purse": "" if party.purse is None else number(party.purse),
        "rent a day": number(party.rent),
        "wounds": "; ".join(wounds_in_words(party)),
    }


def _party_changes(journey: Journey, after: Party) -> Iterator[str]:
    then, now = party_in_words(journey.start.party), party_in_words(after)
    labels = {blank.key: blank.label for blank in journey.game.rules.carried}
    for key in (key for key in now if now[key] != then.get(key)):
        yield f"{labels.get(key, sentence(spoken(key)))}: {then.get(key) or 'none'} → {now[key] or 'none'}"


def _arrival_in_words(journey: Journey) -> Iterator[str]:
    """What no key of the next route holds."""
    arrival = journey.run.arrival if journey.status != "under_way" else journey.route.written_arrival
    in_words = [
        blank for blank in journey.game.rules.arrival if isinstance(arrival.get(blank.key), str) or blank.either
    ]
    shown = [blank for blank in in_words if blank.key not in ("wounds", *REMEMBERED) and blank.reading(arrival)[1]]
    for label, value in (blank.reading(arrival) for blank in shown):
        yield f"{label}: {'; '.join(value.splitlines())}"
    if any(not blank.either and blank.key in journey.route.written_arrival for blank in shown):
        yield "Nothing was taken off for what is written in words above. Change the route where it matters."


def _campaign_keys(last: RouteFile) -> str:
    assert last.archive
    members = cast_carried_on(last)
    cast = f"\n# Those not yet met, and foes until you take them out.\n{dump({'cast': members})}" if members else ""
    unplayed = scenes_unplayed(last)
    scenes = f"\n# They have not been played yet.\n{dump({'scenes': unplayed}, flow=False)}" if unplayed else ""
    about = "What the players have heard so far. It is secret. Delete a person or a clue, and it won't come back."
    return f"{cast}{scenes}\n# {about}\n{dump({'memory': memory_after(last, last.archive.record)})}"


def _own_settings(last: RouteFile) -> dict[str, Any]:
    """As they were typed."""
    data = last.document.root.data()
    return {key: data[key] for key in _SETTINGS if data.get(key)}


def _settings(last: RouteFile) -> dict[str, Any]:
    """With no Threat table for the whole route, the last part's goes on."""
    settings = _own_settings(last)
    tables = [part["threats"] for part in typed_parts(last) if part.get("threats")]
    return settings | {"threats": tables[-1]} if tables and "threats" not in settings else settings


def typed_parts(last: RouteFile) -> list[dict[str, Any]]:
    """The keys of each leg or stage along the way that was taken."""
    route, data = last.graph.along_taken_ways().route, last.document.root.data()
    parts = []
    for index in range(len(route.parts)):
        part: Any = data
        for step in route.part_path(index):
            part = part if step == 0 and isinstance(part, dict) else part[step]
        parts.append(part)
    return parts


def _with_company(starter: Document, parts_key: str, company: dict[str, Any], settings: dict[str, Any]) -> str:
    """The starter with these keys in place of all its examples from the party down to the legs or stages."""
    start, end = starter.root.keys["party"].start, starter.root.keys[parts_key].start
    return starter.text[:start] + company_text(company | settings, _AS_THEY_ARRIVED) + "\n" + starter.text[end:]


def company_text(company: dict[str, Any], comment: str) -> str:
    company = company | {"party": {key: _with_names_quoted(value) for key, value in company["party"].items()}}
    blocks = [
        re.sub(r"(?m): (null|\{\})$", ":", dump({key: value}, flow=None if key == "party" else False))
        for key, value in company.items()
    ]
    return f"# {comment} What is blank is the players' to settle.\n" + with_ranges("\n".join(blocks))


def with_ranges(text: str) -> str:
    """A range such as 1-3 was folded like any other key when it was read."""
    return re.sub(r"(?m)^([ -]*)(\d+)_(\d+):", r"\1\2-\3:", text)


def _with_names_quoted(group: Any) -> Any:
    """A name such as Salt and Pepper would be read as two without its quotes."""
    if not isinstance(group, list):
        return group
    return [Quoted(name) if isinstance(name, str) and not name.isalpha() else name for name in group]
