"""The region's home page: where the party is, the ways to a place, and the step to the next journey."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple, get_args

from flask import Blueprint, url_for

from prep.core import command_line
from prep.core.english import sentence
from prep.core.errors import BadInputError, refusal
from prep.core.fields import quote_value
from prep.files import disk, saving
from prep.files.document import LARGEST_FILE, Document
from prep.files.edit_lists import node_at
from prep.games.forms import Field, Option
from prep.layout.in_campaign import dates_of
from prep.printing.campaign_files import print_the_atlas, print_the_book, print_the_step
from prep.region.campaign import Campaign, Standing, standing_after
from prep.region.closing import unlogged_answers
from prep.region.going import LONGEST_WAIT, Order, Unfinished, after_town, before_going, prepare_to_go
from prep.region.past import points_along
from prep.region.region import the_one_called
from prep.region.spot import Spot, UnknownPlaceError
from prep.region.way_table import way_table
from prep.region.ways import Choice, Way, events_ahead, nearest_places, revealed_by, ways_to
from prep.web.controls import Box, Control
from prep.web.folder import Revision
from prep.web.home import status_in_words
from prep.web.messages import Message
from prep.web.region_map import MapOnScreen
from prep.web.region_screen import RegionScreen
from prep.web.route_pages import printed_message, printer_telling
from prep.web.screens import Outcome, add_screen
from prep.web.wording import problem_in_words

pages = Blueprint("travel", __name__)

MOST_NEAR, MOST_EVENTS = 8, 3

_FIELDS = (
    Field("place", "Where to?", "place", blank="Click a place, or type its name"),
    Field("via", "By way of", "names", blank="Any way"),
    Field("way", "The way"),
    Field("wait", "Days in town first", "number", blank="0"),
    Field("changes", "The shopping", "lines", blank="rations +30, purse -12"),
)
_FIELD_FOR = {command_line.WAIT: "wait", command_line.CHANGE: "changes"}
_PDFS = {"gm": "The GM’s PDF", "players": "The players’ PDF", "archive": "The archive", "recap": "The players’ recap"}
_MOVED_ON = "Nothing was done, since the campaign has changed in another window. This is how it stands now."


class Ways(NamedTuple):
    """To the place that is chosen."""

    order: Order
    way: Way
    standing: Standing
    """On the morning that they would set out."""
    choice: Choice


class Past(NamedTuple):
    """In the list of the journeys so far."""

    number: int
    name: str
    title: str
    dates: str
    ending: str
    """Where they got to, if the title doesn't say."""


class Travel(RegionScreen):
    """Its fields are the plan, which no file holds. So they take any text, and are checked as they are shown."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.campaign, self.plan = self.opened.campaign(), self.opened.plan
        places = [Option(place, place) for place in sorted(self.region.stops.values())]
        fields = [*_FIELDS, self._question(), Field("now_at", "Where are they?", "choice", places, blank="Choose")]
        self.controls = {each.key: Control(each, (each.key,), self.plan.get(each.key, "")) for each in fields}
        self.form = Box("keys", (), "", list(self.controls.values()))
        self.unfinished: Unfinished | None = next(
            (each for each in get_args(Unfinished) if each in self._answers and each == self.plan.get("unfinished")),
            None,
        )
        self.controls["unfinished"].saved = self.unfinished or ""
        self.stop = " ".join(map(str, self.campaign.journeys))

    @cached_property
    def _answers(self) -> dict[str, Option]:
        """For what became of a journey that isn't logged to its end."""
        if not (newest := self.campaign.newest) or newest.is_over:
            return {}
        end = newest.route.place_after(len(newest.route.parts) - 1) or "its end"
        unlogged = f" Day {newest.days_logged + 1} isn’t logged, so doesn’t count." if unlogged_answers(newest) else ""
        answers = [
            Option("arrived", "They arrived as planned", f"They go on from {end}."),
            Option("turn_aside", "They turn aside", f"They leave the road after day {newest.days_logged}.{unlogged}"),
            Option("replace", "They never made it", "This journey takes its place."),
        ]
        return {each.value: each for each in answers if newest.played or each.value != "turn_aside"}

    def _question(self) -> Field:
        return Field("unfinished", "What became of it?", "ticks", list(self._answers.values()))

    def act(self, action: str, typed: Mapping[str, str]) -> Outcome:
        is_as_seen, (verb, _, subject) = Revision.sent().campaign == self.opened.stamp, action.partition(" ")
        typed = {**typed, "place": subject} if verb == "to" else typed
        self.opened.change_plan({"way": "", "via": "", **typed} if "place" in typed else typed)
        match verb:
            case "go" if is_as_seen:
                return Outcome(Travel(self.name).go())
            case "rewrite" if is_as_seen and (outdated := self.opened.outdated()):
                if outdated.order.unfinished == "replace":
                    return Outcome(self._write_and_print(outdated.order))
                self.opened.change_plan(
                    {"place": outdated.order.place, "via": "", "way": "", "unfinished": "turn_aside"}
                )
            case "go" | "rewrite":
                return Outcome(Message([_MOVED_ON], is_error=True))
            case "stay":
                self.opened.change_plan(dict.fromkeys(("place", "via", "way", "unfinished"), ""))
            case "atlas" | "book":
                return Outcome(self._print_atlas() if verb == "atlas" else self._print_book())
        return Outcome()

    def go(self) -> Message:
        if not (ways := self._ways()) or self.form.has_unsaved:
            return Message(["They have not set out. First choose a place, and mend what is marked."], is_error=True)
        return self._write_and_print(ways.order)

    def _write_and_print(self, order: Order) -> Message:
        told: list[str] = []
        going = prepare_to_go(Campaign(self.opened.as_written()), order)
        files = print_the_step(printer_telling(told), going, self.folder.output_for(self.path))
        self.opened.plan = {}
        return printed_message(list(_PDFS.values())[: len(files)], files, told)

    def _print_atlas(self) -> Message:
        told: list[str] = []
        campaign, output = Campaign(self.opened.as_written()), self.folder.output_for(self.path)
        files = print_the_atlas(printer_telling(told), campaign, output)
        return printed_message(("The GM’s atlas", "The players’ atlas"), files, told)

    def _print_book(self) -> Message:
        told: list[str] = []
        printer, output = printer_telling(told), self.folder.output_for(self.path)
        editions = (("campaign-book-players.pdf", True), ("campaign-book.pdf", False))  # Only the first may be refused.
        files = [print_the_book(printer, self.campaign, output / name, "", public)[0] for name, public in editions]
        return printed_message(("The GM’s book", "The players’ book"), files[::-1], told)

    @cached_property
    def _start(self) -> tuple[Standing, Order, str]:
        """How the party stands by the answers so far, and why the GM must say where it is, if so."""
        order, campaign = Order("", unfinished=self.unfinished), self.campaign
        try:
            return *(before_going(campaign, order) if self.unfinished else (campaign.standing, order)), ""
        except UnknownPlaceError as error:
            why = sentence(error.problems[0].cause.removeprefix("to: "))
        except BadInputError as error:
            if not self.unfinished:
                raise
            self._mark("unfinished", error)
            why = ""
        now_at = self.plan.get("now_at", "")
        if why and now_at in self.region.stops.values() and (self.unfinished or not self._answers):
            return *before_going(campaign, order._replace(now_at=now_at)), why
        return standing_after(self.region, campaign.newest, campaign.last_number, spot=Spot(None)), order, why

    @property
    def _is_somewhere(self) -> bool:
        spot = self._start[0].spot
        return bool(spot.node or spot.ways_on)

    def _mark(self, field: str, error: BadInputError) -> None:
        self.controls[field].error = " ".join(map(problem_in_words, error.problems))

    def _ways(self) -> Ways | None:
        """Whatever is wrong with the plan is marked on its field."""
        (standing, order, _), plan = self._start, self.plan
        if not (plan.get("place") and self._is_somewhere) or (self._answers and not self.unfinished):
            return None
        via = self.controls["via"].value_of(plan.get("via", "")) or []
        via = [via] if isinstance(via, str) else via
        try:
            choice = ways_to(standing, plan["place"].strip(), via)
        except BadInputError as error:
            self._mark("place", error)
            return None
        way = next((nth for nth in range(1, len(choice.ways) + 1) if str(nth) == plan.get("way")), 1)
        order = order._replace(place=choice.goal, via=via, way=way)
        try:
            order = (
                order._replace(changes=self.controls["changes"].value_of(plan["changes"]))
                if "changes" in plan
                else order
            )
            order = order._replace(wait=_days(plan["wait"])) if "wait" in plan and standing.spot.place else order
            ready = after_town(standing, choice.ways[way - 1], order)
        except BadInputError as error:
            self._mark(_FIELD_FOR.get(error.problems[0].file, "changes"), error)
            return Ways(order, choice.ways[way - 1], standing, choice)
        if ready is not standing:  # The ways keep their numbers, and get the odds of the party as it will leave.
            again = {each.name: each for each in ways_to(ready, choice.goal, via).ways}
            choice = choice._replace(ways=[again.get(each.name, each) for each in choice.ways])
        return Ways(order, choice.ways[way - 1], ready, choice)

    def shown(self) -> tuple[str, dict[str, Any]]:
        (standing, order, why_lost), newest, ways = self._start, self.campaign.newest, self._ways()
        goal = the_one_called(self.plan.get("place", ""), self.region.places) or ""
        drawn = MapOnScreen(standing, goal)
        lines = (
            [(points_along(self.region, part.passages), part.keys["name"]) for part in ways.way.parts] if ways else []
        )
        if newest and newest.route.region and self._answers and not self.unfinished:
            lines = [(part.points, "") for part in newest.route.region.parts]
        for key, kept in (("wait", order.wait), ("changes", "; ".join(order.changes or ()))):
            if kept:  # From the journey that is replaced.
                self.controls[key].field = self.controls[key].field._replace(blank=f"As before: {kept}")
        outdated = self.opened.outdated()
        return "travel.html", self.of_the_region() | {
            "standing": standing,
            "is_somewhere": self._is_somewhere,
            "why_lost": why_lost,
            "fields": self.controls,
            "is_asked": bool(self._answers and (self.plan.get("place") or self.unfinished)),
            "newest": newest,
            "status": newest and status_in_words(newest),
            "pdfs": list(self._pdfs(newest.source.path)) if newest else [],
            "outdated": outdated,
            "why_not_again": list(map(problem_in_words, outdated.error.problems))
            if outdated and outdated.error
            else [],
            "revealed": revealed_by(ways.way, ways.standing.past) if ways else [],
            "map": drawn,
            "chosen": goal,
            "lines": drawn.lines(lines),
            "ways": ways,
            "table": way_table(ways.standing, ways.choice) if ways else [],
            "near": nearest_places(standing)[:MOST_NEAR] if self._is_somewhere and not self.plan.get("place") else [],
            "events": events_ahead(standing)[:MOST_EVENTS],
            "journeys": self._journeys(standing),
        }

    def _pdfs(self, journey: Path) -> Iterator[tuple[str, str]]:
        for kind, label in _PDFS.items():
            path = journey.parent / "output" / saving.file_name(journey.stem, f"-{kind}.pdf")
            if disk.is_file(path):
                yield label, url_for("route.pdf", name=self.folder.name_of(path))

    def _journeys(self, standing: Standing) -> Sequence[Past]:
        """The newest first. The newest journey carries the past, so of the others only the titles are read."""
        visits = {number: list(its) for number, its in groupby(standing.past.visits, lambda visit: visit.journey)}
        found = []
        for number, path in reversed(self.campaign.journeys.items()):
            title, dates, ending = path.name, "", ""
            with suppress(BadInputError):
                title = _title_in(disk.read(path, LARGEST_FILE)) or title
            if its := visits.get(number):
                dates = dates_of(its, self.region.calendar)
                if number != self.campaign.last_number and title != f"To {its[-1].reached}":
                    ending = f"ended at {its[-1].reached}" if its[-1].reached else "ended on the road"
            found.append(Past(number, self.folder.name_of(path), title, dates, ending))
        return found


add_screen(pages, Travel)


@lru_cache(maxsize=256)
def _title_in(journey: bytes) -> str:
    node = node_at(Document.read("the journey", journey).root, ("title",))
    return node.value if node and isinstance(node.value, str) else ""


def _days(typed: str) -> int:
    try:
        return int(typed)
    except ValueError:
        cause = f"{quote_value(typed)} is not a number of days."
        raise refusal(command_line.WAIT, cause, f"Give from 0 to {LONGEST_WAIT}.") from None
