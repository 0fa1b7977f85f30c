"""The caravan system: a d10 a day, against a checklist ticked before leaving."""

from prep.systems.caravan import decisions, tables, terms
from prep.systems.caravan.notices import notices
from prep.systems.caravan.recount import recount
from prep.systems.caravan.route import Override, Route
from prep.systems.caravan.step import Caravan
from prep.systems.system import Column, System

SYSTEM = System(
    name="caravan",
    title="Caravan",
    route=Route,
    override=Override,
    rules=Caravan,
    recount=recount,
    notices=notices,
    faults=lambda route: (),
    rations=terms.first_rations,
    rent=terms.rent,
    columns=lambda route: (Column("road_kits", "Kits"),),
    carried=tables.CARRIED,
    arrival=tables.ARRIVAL,
    events={event.key: event.title for event in tables.EVENTS.values()} | {"special": "Special"},
    flags={
        "surprised": "Surprised",
        "delay": "A delay",
        "kits_run_out": "The last kit is spent",
        "kit_lacking": "A kit is needed, with none left",
    },
    dangers=("crisis", "hostile_encounter", "surprised"),
    assumptions=decisions.assumptions,
    decisions=decisions.DECISIONS,
    log_example="roll 7, cost delay, kit no, flee, pace slow",
)
