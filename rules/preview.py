"""What a script would do, up to its first roll or draw. It is given no dice and no standing orders to leak."""

from math import inf
from typing import Annotated

from msgspec import Meta, Struct

from rules.chance import NEEDS_CHANCE, ScriptedChance
from rules.decisions import Combat, Decision
from rules.engine import apply
from rules.events import CombatBegan, Event
from rules.names import Color
from rules.notation.reading import read_order
from rules.notation.scripts import Fault, Script
from rules.odds import attacker_odds
from rules.orders import Attack, Strike
from rules.position import Position
from rules.standing import Answers
from rules.submission import Stop, follow_script
from rules.table import Table, UndoPoint


class Odds(Struct, frozen=True):
    """The attacker's chance of winning a combat, with both sides' cards used as well as they can be."""

    combat: Combat
    win: Annotated[float, Meta(ge=0, le=1)]
    exact: Annotated[str, Meta(description="The same chance as a fraction, such as `7/12`.")]
    dangerous: Annotated[bool, Meta(description="The defender may use Dangerous in place of fighting.")]


class Preview(Struct, frozen=True):
    """The result of some orders up to the first roll or draw. Nothing has been played."""

    played: Annotated[list[str], Meta(description="The orders that `position` follows from.")]
    not_played: list[str]
    skipped: Annotated[list[str], Meta(description="The conditional lines that did not hold.")]
    stopped: Annotated[Stop | None, Meta(description="Why playing them would stop here. Null at a roll or draw.")]
    needs_chance: Annotated[str | None, Meta(description="The legal order at which a die or a draw is needed.")]
    odds: Annotated[Odds | None, Meta(description="For the combat at which the preview stops.")]
    error: Fault | None
    events: list[Event]
    position: Position
    waiting: Decision | None


def odds_of(position: Position, combat: Combat) -> Odds:
    chance = attacker_odds(position, combat)
    defender = position.player(combat.defender.player)
    dangerous = combat.attacker.roll is None and "dangerous" in defender.cards and not defender.retired
    return Odds(combat, float(chance), f"{chance.numerator}/{chance.denominator}", dangerous)


def preview(
    position: Position, color: Color, script: Script, undo_point: UndoPoint | None = None, undos_left: float = inf
) -> Preview:
    table = Table(position, ScriptedChance(), Answers({}), undo_point, undos_left)
    outcome = follow_script(table, color, script)
    error, needs_chance, after = outcome.error, None, table.position
    if error and error.code in NEEDS_CHANCE:
        error, needs_chance = None, outcome.not_played[0]
    combat = _combat_ahead(after, needs_chance)
    return Preview(
        played=outcome.played,
        not_played=outcome.not_played,
        skipped=outcome.skipped,
        stopped=None if needs_chance else outcome.stopped,
        needs_chance=needs_chance,
        odds=odds_of(after, combat) if combat else None,
        error=error,
        events=[event for moment in table.moments for event in moment.step.events],
        position=after,
        waiting=after.waiting,
    )


def _combat_ahead(position: Position, next_order: str | None) -> Combat | None:
    order = read_order(next_order) if next_order else None
    if isinstance(order, Attack | Strike):
        # Any dice will do: only the combat as it begins is kept.
        events = apply(position, order, ScriptedChance([1, 1, 1])).events
        return next(event.combat for event in events if isinstance(event, CombatBegan))
    if position.asking and position.asking.name in ("dangerous", "reroll"):
        return getattr(position.asking, "combat", None)
    return None
