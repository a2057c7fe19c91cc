"""Orders in the notation, conditions and all, told in English so that their author can check them."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from games.words.order_phrases import phrase, repeated
from games.words.phrases import as_sentences, series
from rules import orders
from rules.dice_outcomes import faces_after
from rules.early_answers import home_of, is_setting_up
from rules.instructions import Condition, Lost, Otherwise, ShipIs, Undo, Won
from rules.names import Square
from rules.notation.scripts import Line, Script, read_script
from rules.orders import Order
from rules.position import Position
from rules.preview import preview
from rules.submission import MOST_ORDERS


def script_in_words(script: str, position: Position) -> str:
    lines = read_script(script, MOST_ORDERS).lines
    sentences: list[str] = []
    told: list[Line] = []
    for is_conditional, alike in groupby(lines, key=lambda line: line.condition is not None):
        group = list(alike)
        if is_conditional:
            sentences += _branches(group, _every_roll(told, position), position)
        else:
            first, *more = _plain([line.orders[0].order for line in group], position)
            sentences += [f"then {first}" if sentences else first, *more]
        told += group
    return as_sentences(sentences)


def _plain(given: Sequence[Order | Undo], position: Position) -> list[str]:
    """Places at several homes get a sentence for each home, since only one of them will be played."""
    by_home: dict[Square | None, list[Order | Undo]] = {}
    for order in given:
        square = order.at if isinstance(order, orders.Place) and is_setting_up(position) else None
        by_home.setdefault(home_of(square, position) if square else None, []).append(order)
    others = by_home.pop(None, [])
    if len(by_home) < 2:
        return [_listed(given, position)]
    at_each = [f"if your home is {home}, {_listed(places, position)}" for home, places in by_home.items()]
    return [_listed(others, position), *at_each] if others else at_each


def _every_roll(before: Sequence[Line], position: Position) -> ShipIs | None:
    """The condition that is sure to hold, if these lines end by rolling a ship and roll nothing else."""
    last = before[-1].orders[-1].order if before else None
    if not (isinstance(last, orders.Reconfigure | orders.Resourceful) and position.waiting):
        return None
    tried = preview(position, position.waiting.player, Script(tuple(before)))
    if not tried.needs_chance or tried.not_played[1:]:
        return None
    return ShipIs(last.ship, tuple(faces_after(tried.position, last)))


def _branches(lines: list[Line], every_roll: ShipIs | None, position: Position) -> Iterator[str]:
    """An order that closes every branch, whatever the roll, is told once."""
    branches = [[written.order for written in line.orders] for line in lines]
    last = branches[-1][-1]
    is_shared = lines[-1].condition == Otherwise() and all(branch[-1] == last for branch in branches)
    has_fought_again = False
    for line, branch in zip(lines, branches, strict=True):
        is_sure = line is lines[0] and line.condition == every_roll
        when = "whatever the roll" if is_sure else _condition(line.condition, has_fought_again=has_fought_again)
        if own := branch[: len(branch) - is_shared]:
            yield f"{when}, {_listed(own, position)}"
        has_fought_again |= any(isinstance(order, orders.Attack | orders.Strike) for order in branch)
    if is_shared:
        yield f"either way, {_listed([last], position)}"


def _condition(condition: Condition | None, *, has_fought_again: bool) -> str:
    which = " your latest attack" if has_fought_again else ""
    match condition:
        case Won():
            return f"if you win{which}"
        case Lost():
            return f"if you lose{which}"
        case ShipIs(ship, numbers):
            return f"if {ship} is a {series(numbers, 'or')}"
    return "otherwise"


def _listed(given: Sequence[Order | Undo], position: Position) -> str:
    if is_setting_up(position):
        return series(_set_up(given, position))
    return series(repeated(_in_full(order, position), len(list(same))) for order, same in groupby(given))


def _set_up(given: Sequence[Order | Undo], position: Position) -> Iterator[str]:
    """Several homes are an order of choice."""
    for _, alike in groupby(given, key=type):
        row = list(alike)
        homes = [order.planet for order in row if isinstance(order, orders.Home)]
        if homes[1:]:
            yield f"make {homes[0]} your home (or else {series(homes[1:], 'or')})"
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
