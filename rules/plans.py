"""Following a script's conditions as the dice fall."""

from collections import Counter, deque
from collections.abc import Iterable

from rules.decisions import AdvanceDecision
from rules.events import CombatBegan, CombatEnded, CombatOutcome, Event, ShipRolled
from rules.instructions import Condition, Lost, Otherwise, ShipIs, Won
from rules.names import Color
from rules.notation.scripts import Line, Written
from rules.position import Position
from rules.refusal import Refusal

_COMBAT = "combat"
# What holds for the attacker and for the defender. After Dangerous, nobody has won or lost.
_RESULTS: dict[CombatOutcome, tuple[Condition | None, Condition | None]] = {
    "won": (Won(), Lost()),
    "lost": (Lost(), Won()),
    "dangerous": (None, None),
}


class Plan:
    """Hands out a script's orders one at a time.

    Neighbouring conditions on the same roll are one group. When none of a group holds, the player has not planned
    for what happened, and the plan stops.
    """

    def __init__(self, lines: Iterable[Line], position: Position) -> None:
        self.lines = deque(lines)
        self.queue: deque[Written] = deque()
        self.skipped: list[str] = []
        """The conditional lines that did not hold."""
        self.unplanned = False
        self._rolls: Counter[str] = Counter()
        self._group: tuple[str, int] | None = None
        self._covered = True
        self._chosen_for: Color | None = None
        """Whose conditional line was played last, unless a plain line has come since."""
        self._in_combat = False
        self._results: dict[Color, Condition | None] = {}
        if isinstance(position.asking, AdvanceDecision):
            self.see([CombatEnded(position.asking.combat, "won")])
        else:
            self._in_combat = getattr(position.asking, "combat", None) is not None

    def see(self, events: Iterable[Event]) -> None:
        for event in events:
            if isinstance(event, CombatBegan):
                self._in_combat = True
            elif isinstance(event, CombatEnded):
                self._in_combat = False
                self._rolls[_COMBAT] += 1
                sides = (event.combat.attacker.player, event.combat.defender.player)
                self._results = dict(zip(sides, _RESULTS[event.outcome], strict=True))
            elif isinstance(event, ShipRolled):
                self._rolls[event.player + event.ship] += 1

    def peek(self) -> Written | None:
        """The next order, if no condition stands before it."""
        if self.queue:
            return self.queue[0]
        return self.lines[0].orders[0] if self.lines and self.lines[0].condition is None else None

    def next(self, position: Position, color: Color) -> Written | None:
        """The next order to play, or nothing. A condition that cannot be judged is refused, and stays in `lines`."""
        while not self.queue:
            condition = self.lines[0].condition if self.lines else None
            group = self._group_of(condition, color)
            undecided = self._in_combat and isinstance(condition, Won | Lost)
            if undecided or (group != self._group and not self._covered):
                self.unplanned = True
                return None
            if not self.lines:
                return None
            if condition is not None and self._chosen_for not in (None, color):
                # In analysis, play goes on with the next player, for whom these alternatives were not written.
                self.skipped.append(self.lines.popleft().text)
                continue
            if group != self._group:
                self._group, self._covered = group, condition is None
            holds = condition is None or self._holds(condition, position, color)
            line = self.lines.popleft()
            if holds:
                self._covered = True
                self._chosen_for = None if condition is None else color
                self.queue += line.orders
            else:
                self.skipped.append(line.text)
        return self.queue.popleft()

    def rest(self) -> list[str]:
        return [written.text for written in self.queue] + [line.text for line in self.lines]

    def _group_of(self, condition: Condition | None, color: Color) -> tuple[str, int] | None:
        if condition is None:
            return None
        if isinstance(condition, Otherwise):
            return self._group
        subject = color + condition.ship if isinstance(condition, ShipIs) else _COMBAT
        return subject, self._rolls[subject]

    def _holds(self, condition: Condition, position: Position, color: Color) -> bool:
        if isinstance(condition, Otherwise):
            return not self._covered
        if isinstance(condition, ShipIs):
            return position.player(color).ship(condition.ship).number in condition.numbers
        if color not in self._results:
            raise Refusal("no_combat", "no combat comes before this condition in the same message")
        return self._results[color] == condition
