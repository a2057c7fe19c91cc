"""The orders that have been read so far, with their conditions and the positions that they may have led to."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from games.reader.possible_positions import MOST_POSITIONS, AnyOrder, Possible, distinct
from rules.instructions import Condition, Lost, Otherwise, ShipIs, Won
from rules.notation.scripts import Line, Written
from rules.orders import Attack, End, Reconfigure, Strike


class Entry(NamedTuple):
    order: AnyOrder
    condition: Condition | None
    before: tuple[Possible, ...]
    """The positions in which it would be played."""
    opens_a_branch: bool = False
    is_for_every_roll: bool = False
    """It follows conditions that leave some rolls out, and is wanted after those too."""


@dataclass(frozen=True)
class Turn:
    live: tuple[Possible, ...]
    """Where the next order would be played."""
    entries: tuple[Entry, ...] = ()
    conditions: tuple[Condition, ...] = ()
    """Those of the group that is open. They are about one roll, and the last governs the next order."""
    uncovered: tuple[Possible, ...] = ()
    """Where none of the group's conditions holds."""
    settled: tuple[Possible, ...] = ()
    """Where the group's earlier branches lead."""
    group_begins: int = 0
    has_empty_branch: bool = False
    goes_on_for_every_roll: bool = False
    is_complete: bool = True
    """No position was left out for want of room."""

    def adding(self, order: AnyOrder) -> "Turn":
        condition = self.conditions[-1] if self.conditions else None
        entry = Entry(order, condition, self.live, self.has_empty_branch, self.goes_on_for_every_roll)
        live = distinct(after for possible in self.live for after in possible.after(order))
        return replace(
            self,
            live=tuple(live[:MOST_POSITIONS]),
            entries=(*self.entries, entry),
            has_empty_branch=False,
            goes_on_for_every_roll=False,
            is_complete=self.is_complete and len(live) <= MOST_POSITIONS,
        )

    def under(self, condition: Condition) -> "Turn":
        """Begin a branch: the next of the open group, or else the first of a new one."""
        if self.continues_with(condition):
            turn, pool = replace(self, settled=(*self.settled, *self.live)), self.uncovered
        else:
            turn = replace(self.closed(for_every_roll=False), group_begins=len(self.entries))
            pool = tuple(each for each in turn.live if not each.is_in_combat)
        live = tuple(each for each in pool if _holds(condition, each))
        uncovered = tuple(each for each in pool if each not in live)
        conditions = (*turn.conditions, condition)
        return replace(turn, live=live, uncovered=uncovered, conditions=conditions, has_empty_branch=True)

    def continues_with(self, condition: Condition) -> bool:
        """Whether the condition is about the same roll as the open group, and says something new of it."""
        if not self.conditions or Otherwise() in self.conditions or condition in self.conditions:
            return False
        return condition == Otherwise() or _subject(condition) == _subject(self.conditions[0])

    def closed(self, *, for_every_roll: bool) -> "Turn":
        """End the group. In the notation, play stops after a roll that it left out, unless `for_every_roll`."""
        if not self.conditions:
            return self
        live = distinct([*self.settled, *self.live, *(self.uncovered if for_every_roll else ())])
        return Turn(
            live=tuple(live[:MOST_POSITIONS]),
            entries=self.entries,
            goes_on_for_every_roll=for_every_roll and bool(self.uncovered),
            is_complete=self.is_complete and len(live) <= MOST_POSITIONS,
        )

    def with_lines(self, lines: Iterable[Line]) -> "Turn":
        """Add lines of the notation as they stand, legal or not."""
        turn = self
        for line in lines:
            turn = turn.under(line.condition) if line.condition else turn.closed(for_every_roll=False)
            for written in line.orders:
                turn = turn.adding(written.order)
        return turn

    @property
    def orders(self) -> list[AnyOrder]:
        return [entry.order for entry in self.entries]

    @property
    def last_order(self) -> AnyOrder | None:
        return self.entries[-1].order if self.entries else None

    @property
    def ends_early(self) -> bool:
        """Whether it may end with actions left."""
        ends = [entry for entry in self.entries if isinstance(entry.order, End)]
        return any(each.position.actions for entry in ends for each in entry.before)

    @property
    def group(self) -> Sequence[Entry]:
        """The entries under the open conditions."""
        return self.entries[self.group_begins :] if self.conditions else ()

    @property
    def first_action(self) -> int | None:
        """Where the first order stands that is no answer to a question of the game's."""
        is_an_action = [any(not each.position.asking for each in entry.before) for entry in self.entries]
        return is_an_action.index(True) if True in is_an_action else None

    @property
    def has_rolled(self) -> bool:
        return any(is_a_roll(entry.order) for entry in self.entries)

    @property
    def ends_in_a_roll(self) -> bool:
        return bool(self.entries) and is_a_roll(self.entries[-1].order)

    @property
    def is_won(self) -> bool:
        return bool(self.live) and all(each.position.winner == each.color for each in self.live)

    @cached_property
    def script(self) -> str:
        lines: list[Line] = []
        for entry in self.entries:
            written = Written.of(entry.order)
            if entry.is_for_every_roll:
                lines = _in_every_branch(lines, written)
            elif entry.condition is None or entry.opens_a_branch:
                lines.append(Line((written,), entry.condition))
            else:
                lines[-1] = Line((*lines[-1].orders, written), entry.condition)
        return "\n".join(line.text for line in lines)


def _in_every_branch(lines: list[Line], written: Written) -> list[Line]:
    """The notation has no empty `otherwise`, so the order that follows the group is written into it."""
    first = len(lines)
    while first and lines[first - 1].condition not in (None, Otherwise()):
        first -= 1
    if first == len(lines):
        return [*lines, Line((written,), None)]
    branches = [Line((*line.orders, written), line.condition) for line in lines[first:]]
    return [*lines[:first], *branches, Line((written,), Otherwise())]


def _subject(condition: Condition) -> str:
    return condition.ship if isinstance(condition, ShipIs) else "the combat"


def _holds(condition: Condition, possible: Possible) -> bool:
    match condition:
        case Won():
            return possible.won is True
        case Lost():
            return possible.won is False
        case ShipIs(letter, numbers):
            ships = possible.position.player(possible.color).ships
            return any(ship.id == letter and ship.number in numbers for ship in ships)
    return True


def is_combat(order: AnyOrder) -> bool:
    return isinstance(order, Attack | Strike)


def is_a_roll(order: AnyOrder) -> bool:
    return is_combat(order) or isinstance(order, Reconfigure)


def count_of(given: Iterable[AnyOrder]) -> int:
    """People add an `end` or leave it out as they write orders again, so it is not counted."""
    return sum(not isinstance(order, End) for order in given)
