"""The row of figures that Play and the players' window both show."""

from typing import NamedTuple

from prep.core.english import plural, sentence, spoken
from prep.core.party import Party
from prep.core.run import Day
from prep.games.game import AnyGame
from prep.route.model import Route


class Figure(NamedTuple):
    label: str
    amount: object
    unit: str = ""
    is_warning: bool = False


def figures(game: AnyGame, route: Route, day: Day, party: Party) -> list[Figure]:
    """For a turn's last day, and the party after it. A public route gives public figures."""
    unit = game.prompts.forms.distance_unit
    to_go = f"Left in {route.part_noun} {route.part_number(day.ends_in)}" if route.parts[1:] else "To go"
    found = [Figure("Day", day.day), Figure(to_go, day.to_go, unit and plural(unit, day.left))]
    if game.has_food:
        label = "Rations used" if day.rations is None else "Rations"
        found.append(Figure(label, day.food, "hungry" if day.hungry else "", day.hungry))
    stocks = {stock.key: stock for stock in game.rules.ledger(route).stocks_and_purse}
    for stock in stocks.values():
        amount = party.stocks.get(stock.key, day.facts.get(stock.key))
        found.append(Figure(stock.name or stock.label, amount, f"of {stock.most}" if stock.most else ""))
    others = {key: amount for key, amount in party.stocks.items() if key != "rations" and key not in stocks}
    if "purse" not in stocks and day.facts.get("purse") is not None:  # It was started on the road.
        found.append(Figure("Purse", day.facts["purse"]))
    return found + [Figure(sentence(spoken(key)), amount) for key, amount in others.items()]
