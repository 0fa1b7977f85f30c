"""The AX&X system: a guide's d20 each leg, by land, sea and air."""

from fractions import Fraction

from prep.systems.axx import decisions, story, tables
from prep.systems.axx.faults import faults
from prep.systems.axx.ground import first_rations
from prep.systems.axx.notices import notices
from prep.systems.axx.override import Override
from prep.systems.axx.recount import recount
from prep.systems.axx.route import Route
from prep.systems.axx.step import Axx
from prep.systems.system import Column, System


def _columns(route: Route) -> list[Column]:
    return [Column("feed", "Feed")] * (route.supplies.feed is not None) + [Column("marks", "Count")] * bool(route.count)


SYSTEM = System(
    name="axx",
    title="AX&X",
    route=Route,
    override=Override,
    rules=Axx,
    recount=recount,
    notices=notices,
    faults=faults,
    rations=first_rations,
    rent=lambda route: Fraction(),
    columns=_columns,
    carried=tables.CARRIED,
    arrival=tables.ARRIVAL,
    events=story.EVENTS,
    flags={
        "threat": "A Threat is met",
        "weakened": "Weakened, hunger aside",
        "beast_falters": "The Beast Falters",
        "delay": "A day lost",
        "count_fills": "The Count fills",
    },
    dangers=("threat", "weakened", "count_fills"),
    assumptions=decisions.assumptions,
    decisions=decisions.DECISIONS,
    log_example="check 4, mishap lost, second 15, pace cautious",
)
