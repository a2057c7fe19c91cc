"""Comparing orders with a label by what they do, and checking that labels can be played.

`python -m benchmarks.replies.labels TURNS REPLIES` lists the labels that the rules refuse. It uses no reader.
"""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import cast

import msgspec

from benchmarks.replies.cases import Reply, Turn, read_replies, read_turns
from rules import orders
from rules.chance import RandomChance
from rules.early_answers import SetUpOrder, is_setting_up, read_answers
from rules.notation.scripts import Script, read_script
from rules.position import Position
from rules.refusal import Refusal
from rules.squares import BIT, squares_of, surrounding
from rules.standing import Answers, StandingOrders
from rules.submission import MOST_ORDERS, Outcome, play_script
from rules.table import Table

# Enough runs of the dice that each branch of a plan is taken.
RUNS = 40


def label_of(turn: Turn, reply: Reply) -> str:
    """A label may begin with a numbered choice, as `#2`."""
    lines = (reply.means or "").splitlines()
    return "\n".join(turn.choices[int(line[1:]) - 1] if line.startswith("#") else line for line in lines)


def means_the_same(position: Position, found: str, label: str) -> bool:
    return next(as_labelled(position, [found], label))


def as_labelled(position: Position, scripts: Iterable[str], label: str) -> Iterator[bool]:
    """Whether each does what the label does. A label's attack that names no approach is met by one from any."""
    wanted = [list(_effects(position, script)) for script in _with_approaches(position, label)]
    for script in scripts:
        alike = wanted
        for run, effect in enumerate(_effects(position, read_script(script, MOST_ORDERS))):
            if not (alike := [each for each in alike if each[run] == effect]):
                break
        yield bool(alike)


def _runs(position: Position, script: Script) -> Iterator[tuple[Table, Outcome]]:
    assert position.waiting
    answers = Answers({player.color: StandingOrders(dangerous="never") for player in position.players})
    for seed in range(RUNS):
        table = Table(position, RandomChance(Random(seed)), answers)
        if _asks_what_is_standing(position):
            table.answers = Answers({})
        yield table, play_script(table, position.waiting.player, script)


def _asks_what_is_standing(position: Position) -> bool:
    return position.asking is not None and position.asking.name in ("reroll", "dangerous")


def _effects(position: Position, script: Script) -> Iterable[object]:
    """One for each run of the dice."""
    if is_setting_up(position):
        return [_effect_in_set_up(position, script)]
    return (_without_order_of_play(table.position) for table, _ in _runs(position, script))


def _effect_in_set_up(position: Position, script: Script) -> object:
    assert position.waiting
    given = [written.order for line in script.lines for written in line.orders if written.order != orders.End()]
    if not all(isinstance(order, SetUpOrder) for order in given):
        return script
    try:
        answers = read_answers(cast(list[SetUpOrder], given), position, position.waiting.player)
    except Refusal:
        return script
    # Places at a home that was not asked for are of no account.
    planets = [position.board.planets[home] for home in answers.homes]
    places = {each for each in answers.places if not planets or any(BIT[each.at] & p.orbit for p in planets)}
    return answers.fleet, answers.homes, places


def _without_order_of_play(position: Position) -> bytes:
    twin = position.copy()
    twin.moved, twin.used_ability = tuple(sorted(twin.moved)), tuple(sorted(twin.used_ability))
    return msgspec.json.encode(twin)


def _with_approaches(position: Position, label: str, depth: int = 0) -> Iterator[Script]:
    script = read_script(label, MOST_ORDERS)
    errors = [outcome.error for _, outcome in _runs(position, script) if outcome.error]
    open_attack = next((error.order for error in errors if error.code == "ambiguous_approach"), None)
    if open_attack is None or depth > 2:
        yield script
        return
    attack = read_script(open_attack, 1).lines[0].orders[0].order
    assert isinstance(attack, orders.Attack)
    for square in squares_of(surrounding(BIT[attack.target]) & position.board.open):
        fuller = label.replace(open_attack, f"{open_attack} from {square}")
        runs = _runs(position, read_script(fuller, MOST_ORDERS))
        if not all(outcome.error and f"from {square}" in (outcome.error.order or "") for _, outcome in runs):
            yield from _with_approaches(position, fuller, depth + 1)


def fault_of(position: Position, label: str) -> str:
    """Why the label cannot be played, whatever the dice. It is empty if the label is sound."""
    assert position.waiting
    script = read_script(label, MOST_ORDERS)
    if script.fault:
        return script.fault.message
    if is_setting_up(position):
        return "" if isinstance(_effect_in_set_up(position, script), tuple) else "it does not fit this set-up"
    faults = [_fault_of_some_order(position, each) for each in _with_approaches(position, label)]
    return "" if "" in faults else next(iter(faults), "it has no approach")


def _fault_of_some_order(position: Position, script: Script) -> str:
    """An order that the rules refuse whenever it is reached spoils the label, though other branches are sound."""
    outcomes = [outcome for _, outcome in _runs(position, script)]
    errors = [outcome.error for outcome in outcomes if outcome.error]
    played = {order for outcome in outcomes for order in outcome.played}
    for error in errors:
        is_ever_played = any(order.startswith(error.order or "") for order in played)
        if len(errors) == len(outcomes) or not is_ever_played:
            return error.message
    return ""


def main(turns_file: Path, replies_file: Path) -> None:
    turns, replies, faulty = read_turns(turns_file), read_replies(replies_file), 0
    for number, reply in enumerate(replies, 1):
        turn = turns[reply.turn]
        if reply.means and (fault := fault_of(turn.position, label_of(turn, reply))):
            faulty += 1
            print(f"line {number} ({reply.turn}): {fault}")
    print(f"{len(replies)} replies, {sum(not reply.means for reply in replies)} with no order, {faulty} faulty labels")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
