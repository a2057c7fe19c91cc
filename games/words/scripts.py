"""Orders in the notation, conditions and all, told in English so that their author can check them."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from games.words.order_phrases import phrase, repeated, turn_by_turn, which_attack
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
            for alternatives in _alternatives(group):
                sentences += _branches(alternatives, told, position)
                told += alternatives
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


def _alternatives(lines: list[Line]) -> list[list[Line]]:
    """Conditional lines, parted where those on a later attack begin."""
    parts = [[lines[0]]]
    for earlier, line in pairwise(lines):
        if isinstance(line.condition, Won | Lost) and not isinstance(earlier.condition, Won | Lost):
            parts.append([])
        parts[-1].append(line)
    return parts


def _branches(lines: list[Line], before: Sequence[Line], position: Position) -> Iterator[str]:
    """An order that closes every branch, whatever the roll, is told once."""
    branches, every_roll = [_orders_of(line) for line in lines], _every_roll(before, position)
    last = branches[-1][-1]
    is_shared = lines[-1].condition == Otherwise() and all(branch[-1] == last for branch in branches)
    is_either_or = [line.condition for line in lines[1:]] == [Otherwise()]
    # Dangerous leaves a combat neither won nor lost.
    is_won_or_lost = lines[0].condition == Won() and not any("dangerous" in each.cards for each in position.players)
    attack, is_named = _attack_meant(before, position), False
    for line, branch in zip(lines, branches, strict=True):
        is_sure = line is lines[0] and line.condition == every_roll
        is_a_loss = is_won_or_lost and is_either_or and line.condition == Otherwise()
        which = "it" if attack and is_named else attack
        when = "whatever the roll" if is_sure else _condition(Lost() if is_a_loss else line.condition, which)
        if own := branch[: len(branch) - is_shared]:
            yield f"{when}, {_listed(own, position)}"
            is_named = True
        # Unlike "otherwise", a further "if" would speak of this branch's attack, if that was made.
        if _attacks(branch) and not is_either_or:
            attack, is_named = which_attack(0), False
    if is_shared:
        yield f"either way, {_listed([last], position)}"


def _attack_meant(before: Sequence[Line], position: Position) -> str:
    """What to call the attack that a condition after these lines speaks of. Nothing, if no branch has had one."""
    if not any(line.condition and _attacks(_orders_of(line)) for line in before):
        return ""
    counts = {0}
    for is_conditional, alike in groupby(before, key=lambda line: line.condition is not None):
        group = list(alike)
        for part in _alternatives(group) if is_conditional else [[line] for line in group]:
            going_on = [branch for branch in map(_orders_of, part) if not (is_conditional and _ends(branch, position))]
            counts = {count + _attacks(branch) for count in counts for branch in going_on}
    return which_attack(counts.pop() if len(counts) == 1 else 0)


def _ends(branch: Sequence[Order | Undo], position: Position) -> bool:
    """Whether the turn or the game is over after it. A branch that fights may go on, in a Momentum turn."""
    cubes = sum(isinstance(order, orders.Construct | orders.Infamy) for order in branch)
    return not _attacks(branch) and (orders.End() in branch or cubes >= position.player(position.turn).cubes_left)


def _orders_of(line: Line) -> list[Order | Undo]:
    return [written.order for written in line.orders]


def _attacks(given: Sequence[Order | Undo]) -> int:
    return sum(isinstance(order, orders.Attack | orders.Strike) for order in given)


def _condition(condition: Condition | None, attack: str) -> str:
    match condition:
        case Won():
            return f"if you win {attack}".rstrip()
        case Lost():
            return f"if you lose {attack}".rstrip()
        case ShipIs(ship, numbers):
            return f"if {ship} is a {series(numbers, 'or')}"
    return "otherwise"


def _listed(given: Sequence[Order | Undo], position: Position) -> str:
    def in_one_turn(part: Sequence[Order | Undo]) -> str:
        return series(repeated(_in_full(order, position), len(list(same))) for order, same in groupby(part))

    return series(_set_up(given, position)) if is_setting_up(position) else turn_by_turn(given, in_one_turn)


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
