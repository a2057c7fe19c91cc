"""One reading of a text, as it is built up clause by clause."""

from dataclasses import dataclass, field, replace
from itertools import groupby, takewhile
from typing import NamedTuple

from msgspec import structs

from games.matching.clauses import Clause, Governor
from games.matching.descriptions import AnyOrder, Known
from games.matching.futures import Future, distinct
from rules import orders
from rules.instructions import Condition, Lost, Otherwise, ShipIs, Won
from rules.notation.scripts import Script
from rules.notation.writing import write_condition, write_order

_CONDITIONS: dict[str, Condition] = {"won": Won(), "lost": Lost(), "otherwise": Otherwise()}
_ROLLS = (orders.Attack, orders.Strike, orders.Reconfigure)


class Entry(NamedTuple):
    order: AnyOrder
    condition: Condition | None
    governor: Governor | None
    exact: bool
    line: int
    before: list[Future]
    at: int
    """The clause that gave it."""


@dataclass
class Draft:
    start: Future | None
    futures: list[Future]
    at: int = 0
    """The next clause."""
    entries: list[Entry] = field(default_factory=list)
    unread: list[Clause] = field(default_factory=list)
    """The clauses that gave no order, or that have words left over."""
    padded: list[Clause] = field(default_factory=list)
    """Those of them that gave an order in full, with only other words left over."""
    picked: int = 0
    """How many of the entries came from a numbered choice."""
    plain: int | None = None
    """How many entries stand before the first thing that is not exact."""
    misses: int = 0
    """Clauses that speak of the game and fit nothing."""
    anyway: int = 0
    """The entry from which orders are wanted whichever way the conditions fall."""
    governor: Governor | None = None
    condition: Condition | None = None

    def fork(self) -> "Draft":
        return replace(self, entries=[*self.entries], unread=[*self.unread], padded=[*self.padded])

    @property
    def live(self) -> list[Future]:
        """The futures in which the next order would be given."""
        return [future for future in self.futures if future.chosen] or self.futures

    @property
    def last_ship(self) -> str | None:
        ships = (getattr(entry.order, "ship", None) for entry in reversed(self.entries))
        return next(filter(None, ships), None)

    @property
    def leaves_the_turn_open(self) -> bool:
        """The extra turn that follows Momentum is not the one that was written about."""
        has_ended = any(isinstance(entry.order, orders.End | orders.Take) for entry in self.entries)
        return not has_ended and all(orders.End in future.legal for future in self.live)

    def known(self) -> Known:
        numbers: dict[str, set[int]] = {}
        for future in self.live:
            for ship in future.position.player(future.color).ships:
                numbers.setdefault(ship.id, set()).add(ship.number)
        settled = {letter: found if len(found) == 1 else set() for letter, found in numbers.items()}
        for ship in self.start.position.player(self.start.color).ships if self.start else ():
            settled.setdefault(ship.id, set()).add(ship.number)
        return Known(settled, self.last_ship)

    def doubt(self, clauses: list[Clause] | None = None) -> None:
        """Note that the reading is not exact from here on, and any clauses that were not understood."""
        self.plain = len(self.entries) if self.plain is None else self.plain
        self.unread += clauses or []

    def govern(self, governor: Governor | None) -> None:
        if governor != self.governor:
            self._enter(governor, self._condition_of(governor.condition) if governor else None)

    def add(self, order: AnyOrder, line: int, *, exact: bool) -> None:
        if not exact:
            self.doubt()
        live = self.live
        if hasattr(order, "ship") and len(letters := {future.letter_of(order.ship) for future in live}) == 1:
            order = structs.replace(order, ship=letters.pop())
        self.entries.append(Entry(order, self.condition, self.governor, exact, line, live, self.at))
        after = distinct(each for future in live for each in future.after(order))
        self.misses += not after
        # After an illegal order the rest is still read, so that the whole can be shown.
        self.futures = [*(after or live), *(future for future in self.futures if not any(future is f for f in live))]

    def add_choice(self, script: Script, line: int, *, exact: bool) -> None:
        for serial, written in enumerate(() if script.fault else script.lines):
            self._enter(Governor("", -1 - serial) if written.condition else None, written.condition)
            for each in written.orders:
                self.add(each.order, line, exact=exact)
        self.picked = len(self.entries)

    def redone(self, entries: list[Entry]) -> "Draft":
        """A guess with these orders in place of its own. It has misses if any is illegal."""
        draft = Draft(self.start, [self.start] if self.start else [], self.at, plain=0, anyway=self.anyway)
        for entry in entries:
            if entry.governor != draft.governor:
                draft._enter(entry.governor, entry.condition)
            # An answer goes with its question, as the place of a new ship goes with Expansion.
            is_answer = all(future.position.asking for future in entry.before)
            if not is_answer or any(type(entry.order) in future.legal for future in draft.live):
                draft.add(entry.order, entry.line, exact=False)
        return draft

    def before_the_end(self) -> "Draft | None":
        """A copy without the `end` that closes it."""
        if not self.entries or self.entries[-1][:2] != (orders.End(), None):
            return None
        draft = self.fork()
        draft.futures = draft.entries.pop().before
        return draft

    def cheaper(self) -> str:
        """The same orders, with a scout's free roll in place of the first that is needlessly paid for."""
        for index, entry in list(enumerate(self.entries))[self.picked :]:
            if isinstance(entry.order, orders.Reconfigure) and not entry.order.free and entry.before:
                free = orders.Reconfigure(entry.order.ship, free=True)
                if all(free in future.legal.get(orders.Reconfigure, ()) for future in entry.before):
                    draft = self.fork()
                    draft.entries[index] = entry._replace(order=free)
                    return draft.text()
        return ""

    def text(self, start: int = 0, stop: int | None = None) -> str:
        """In the notation."""
        lines: list[str] = []
        for (condition, _), entries in groupby(self._spelt_out()[start:stop], key=lambda entry: entry[1:3]):
            written = [write_order(entry.order) for entry in entries]
            lines += [f"{write_condition(condition)} {'; '.join(written)}"] if condition else written
        return "\n".join(lines)

    def _spelt_out(self) -> list[Entry]:
        """The notation stops where no condition holds, so orders that are wanted anyway go under each outcome."""
        before, tail = self.entries[: self.anyway], self.entries[self.anyway :]
        branches = list(takewhile(lambda entry: entry.condition, reversed(before)))[::-1]
        kinds = {type(entry.condition) for entry in branches}
        if kinds not in ({Won}, {Lost}, {ShipIs}) or not tail or any(entry.condition for entry in tail):
            return self.entries
        # Conditions on a later roll are no alternatives to those on an earlier one.
        if any(isinstance(each.order, _ROLLS) and each.governor != branches[-1].governor for each in branches):
            return self.entries
        spelt = before[: -len(branches)]
        for (condition, governor), entries in groupby(branches, key=lambda entry: entry[1:3]):
            spelt += [*entries, *(each._replace(condition=condition, governor=governor) for each in tail)]
        return spelt + [each._replace(condition=Otherwise()) for each in tail]

    def _enter(self, governor: Governor | None, condition: Condition | None) -> None:
        self.governor, self.condition = governor, condition
        self.futures = [future.given(condition) for future in self.futures]

    def _condition_of(self, written: str) -> Condition:
        if written in _CONDITIONS:
            return _CONDITIONS[written]
        ship, faces = written.split()
        if ship in ("I", "IT"):
            rolled = [entry.order for entry in self.entries if isinstance(entry.order, orders.Reconfigure)]
            if not rolled or any(isinstance(entry.order, orders.Attack | orders.Strike) for entry in self.entries):
                self.doubt()
            ship = rolled[-1].ship if rolled else self.last_ship or "A"
        return ShipIs(ship, tuple(dict.fromkeys(map(int, faces))))
