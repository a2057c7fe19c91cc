"""What to ask about orders that are not exact."""

from collections.abc import Sequence

from games.reader.context import Gap
from games.reader.drafts import Draft, Unclear
from games.reader.orders_so_far import count_of
from games.reader.words import Text
from games.words.phrases import series
from games.words.scripts import script_in_words
from rules import orders
from rules.names import SHIP_NAMES
from rules.position import Position

# The words that bring in an answer, for each thing that a wish may leave unclear.
_LEADS = {"to": "to", "origin": "from", "ship": "with", "target": "against", "drop": "drop it on", "dropped": "drop"}


def about_readings(readings: Sequence[str], position: Position) -> str:
    told = [script_in_words(reading, position) for reading in readings]
    if len(told) == 1:
        return f"Do you mean this? {told[0]}"
    return " ".join(["Which do you mean?", *(f"({number}) {each}" for number, each in enumerate(told, 1))])


def about_a_gap(draft: Draft, unclear: Unclear) -> str:
    """Ask for the one thing that is missing. It is empty if more than one thing is."""
    entry = draft.turn.entries[unclear.entry]
    order, possible = entry.order, entry.before[0]
    fleet = {ship.id: f"{SHIP_NAMES[ship.number]} {ship.id}" for ship in possible.position.player(possible.color).ships}
    ship = fleet.get(getattr(order, "ship", ""), "")
    match unclear.role, order:
        case "to", orders.Move() | orders.Nomadic():
            return f"Move {ship} where?"
        case "to", orders.Deploy() | orders.Place():
            return f"Put {ship} where?"
        case "to", orders.Construct() | orders.Infamy() | orders.Home() | orders.Relocate():
            return "On which planet?"
        case "origin", orders.Attack(_, target):
            return f"From which square does {ship} attack {target}?"
        case "drop", orders.Transport(_, passenger):
            return f"Drop {fleet[passenger]} where?"
        case "dropped", orders.Take(card):
            held = [each.title() for each in possible.position.player(possible.color).cards]
            return f"Which card do you give up for {card.title()}: {series(held, 'or')}?"
        case "target", _:
            return f"Which ship does {ship} attack?"
        case "ship", _:
            return "With which ship?"
    return ""


def about_too_many(text: Text, unclear: Unclear) -> str:
    said = text.typed(unclear.clause.start, unclear.clause.end)
    return f'"{said[:100]}" fits {unclear.fitting} orders. Please name the ship, and each square that it is to use.'


def gap_in(text: Text, draft: Draft, unclear: Unclear) -> Gap | None:
    if unclear.role not in _LEADS:
        return None
    cut = text.words[unclear.clause.end - 1].end
    return Gap(text.source[:cut], _LEADS[unclear.role], text.source[cut:], count_of(draft.turn.orders), unclear.squares)
