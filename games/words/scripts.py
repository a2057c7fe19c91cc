"""Orders in the notation, conditions and all, told in English so that their author can check them."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from games.words.order_phrases import phrase, repeated
from games.words.phrases import series
from rules import orders
from rules.early_answers import home_of, is_setting_up
from rules.instructions import Condition, Lost, Otherwise, ShipIs, Undo, Won
from rules.notation.scripts import Line, read_script
from rules.orders import Order
from rules.position import Position
from rules.refusal import capitalized
from rules.submission import MOST_ORDERS


def script_in_words(script: str, position: Position) -> str:
    lines = read_script(script, MOST_ORDERS).lines
    sentences: list[str] = []
    for is_conditional, alike in groupby(lines, key=lambda line: line.condition is not None):
        if is_conditional:
            sentences += _branches(list(alike), position)
        else:
            plain = _listed([line.orders[0].order for line in alike], position)
            sentences.append(f"then {plain}" if sentences else plain)
    return " ".join(f"{capitalized(sentence)}." for sentence in sentences)


def _branches(lines: list[Line], position: Position) -> Iterator[str]:
    """An order that closes every branch, whatever the roll, is told once."""
    branches = [[written.order for written in line.orders] for line in lines]
    last = branches[-1][-1]
    is_shared = lines[-1].condition == Otherwise() and all(branch[-1] == last for branch in branches)
    for line, branch in zip(lines, branches, strict=True):
        if own := branch[: len(branch) - is_shared]:
            yield f"{_condition(line.condition)}, {_listed(own, position)}"
    if is_shared:
        yield f"either way, {_listed([last], position)}"


def _condition(condition: Condition | None) -> str:
    match condition:
        case Won():
            return "if you win"
        case Lost():
            return "if you lose"
        case ShipIs(ship, numbers):
            return f"if {ship} is a {series(numbers, 'or')}"
    return "otherwise"


def _listed(given: Sequence[Order | Undo], position: Position) -> str:
    if is_setting_up(position):
        return series(_set_up(given, position))
    return series(repeated(_in_full(order, position), len(list(same))) for order, same in groupby(given))


def _set_up(given: Sequence[Order | Undo], position: Position) -> Iterator[str]:
    """Several homes are an order of choice, and one ship may have a place at each."""
    for subject, alike in groupby(given, key=lambda order: (type(order), getattr(order, "ship", ""))):
        row = list(alike)
        homes = [order.planet for order in row if isinstance(order, orders.Home)]
        squares = [order.at for order in row if isinstance(order, orders.Place) and order.at]
        if homes[1:]:
            yield f"make {homes[0]} your home (or else {series(homes[1:], 'or')})"
        elif len({home_of(square, position) for square in squares}) > 1:
            yield f"put {subject[1]} on {series(squares, 'or')} (by the home that you get)"
        else:
            yield from (_in_full(order, position) for order in row)


def _in_full(order: Order | Undo, position: Position) -> str:
    """The coach leaves out what its reader need not choose. Here nothing that was read may be left out."""
    if isinstance(order, Undo):
        return "take back your last order" if order.last else "take back your last orders"
    said = phrase(order, position)
    if isinstance(order, orders.Attack) and order.approach:
        said += f" from {order.approach}"
    if isinstance(order, orders.Attack | orders.Transport) and order.using:
        said += f" using {order.using.title()}"
    return said
