"""What happened, told line by line. A line is one subject and the few things that it did together."""

from collections.abc import Sequence

from games.words.event_clauses import clause
from games.words.phrases import Names, series, who
from rules import events
from rules.events import Event
from rules.table import Step

# These follow from what went before, so they share its line if they share its subject.
_CONSEQUENCES = (
    events.ActionGained,
    events.CardDiscarded,
    events.CardDrawn,
    events.DominanceChanged,
    events.GameWon,
    events.PickEarned,
)


def tell(steps: Sequence[Step], names: Names) -> list[str]:
    lines = []
    for step in steps:
        told = tell_events(step.events, names)
        if not told and step.player and step.order:
            told = [f'{who(step.player, names)} chose "{step.order}".']
        if told and step.automatic:
            told[0] = f"{told[0].removesuffix('.')} (automatic)."
        lines += told
    return lines


def tell_events(events: Sequence[Event], names: Names) -> list[str]:
    lines: list[list[Event]] = []
    for event in filter(clause, events):
        if lines and _continues(lines[-1], event):
            lines[-1].append(event)
        else:
            lines.append([event])
    sabotaged = sabotaged_in(events)
    return [_sentence(line, names, sabotaged) for line in lines]


def sabotaged_in(happened: Sequence[Event]) -> list[Event]:
    """The discards that Sabotage forced. The only others make room for a card that the same player has just taken."""
    taker, forced = None, list[Event]()
    for event in happened:
        if isinstance(event, events.CardTaken):
            taker = event.player
        elif isinstance(event, events.CardDiscarded) and event.player != taker:
            forced.append(event)
    return forced


def clause_with_its_cause(event: Event, sabotaged: Sequence[Event]) -> str:
    return f"{clause(event)} (forced by Sabotage)" if event in sabotaged else clause(event)


def _continues(line: list[Event], event: Event) -> bool:
    if isinstance(event, events.ShipRemoved) and event.cause in ("destroyed", "dangerous"):
        # Whoever won the combat, or used Dangerous, did this to the ship's owner.
        return isinstance(line[0], events.CombatEnded | events.CardUsed)
    if _subject(event, {}) != _subject(line[0], {}):
        return False
    match line[-1], event:
        case events.ShipMoved(by="approach"), events.CombatBegan():
            return True
        case events.ShipMoved(by="transport"), events.ShipMoved(by="carried"):
            return True
        case events.ShipMoved(by="warp"), events.ShipMoved(by="warp"):
            return sum(isinstance(each, events.ShipMoved) for each in line) == 1
        case (events.CardUsed(), _) | (events.DominanceChanged(cause="infamy"), events.CubePlaced()):
            return True
        case events.DominanceChanged(cause="combat"), events.ShipRolled():
            return True
        case _, events.ResearchChanged(cause=cause):
            return cause != "research"
    return isinstance(event, _CONSEQUENCES)


def _subject(event: Event, names: Names) -> str:
    match event:
        case events.CardDrawn():
            return "The market gained"
        case events.DeckRemade():
            return ""
        case events.CombatEnded(combat, "lost"):
            return who(combat.defender.player, names)
        case events.CombatBegan(combat) | events.CombatEnded(combat):
            return who(combat.attacker.player, names)
        case events.ShipRemoved(cause="destroyed" | "dangerous"):
            return "The combat"
    return who(event.player, names)


def _sentence(line: list[Event], names: Names, sabotaged: Sequence[Event]) -> str:
    clauses = (clause_with_its_cause(event, sabotaged) for event in line)
    return f"{_subject(line[0], names)} {series(clauses)}.".lstrip()
