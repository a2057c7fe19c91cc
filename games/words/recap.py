"""What happened, in a sentence for each player's spell of play. `story` tells it in full."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from games.words.event_clauses import clause
from games.words.order_phrases import repeated
from games.words.phrases import Names, called, series
from games.words.story import clause_with_its_cause, sabotaged_in
from rules import events
from rules.decisions import Combat
from rules.events import Event
from rules.names import Color, Letter

_RESEARCHED = "researched to"
_ROUTINE = (
    events.ShipMoved,
    events.ShipPlaced,
    events.ShipRolled,
    events.ShipTurned,
    events.ResearchChanged,
    events.ActionGained,
    events.ActionsEnded,
    events.FleetRolled,
    events.FleetKept,
    events.TieRolled,
    events.FirstPlayerFound,
)
_MOVED = {"advance": "advanced", "carried": "carried"}
_EXPLAINS_WHAT_FOLLOWS = {"sabotage": " (which makes each rival discard a card)", "momentum": " (an extra turn)"}
_TOLD_IN_FULL = (
    events.FleetRolled,
    events.FleetKept,
    events.TieRolled,
    events.FirstPlayerFound,
    events.CubeRelocated,
    events.MarketRefreshed,
    events.OrdersUndone,
    events.PlayerRetired,
    events.PlayerReturned,
    events.GameWon,
)


def recap(
    happened: Sequence[Event],
    names: Names,
    reader: Color | None = None,
    *,
    terse: bool = False,
    with_cards: bool = True,
) -> list[str]:
    """`terse` keeps only the cubes, the cards, the ships that were destroyed, and the reader's own combats.

    `with_cards` names the cards behind each deed, and keeps any deed that has one.
    """
    told = []
    for deed in _deeds(happened, reader, terse=terse):
        cards = deed.cards if with_cards else []
        if cards or not (terse and _is_routine(deed.event, reader)):
            told.append((_doer(deed.event), _naming_cards(deed.words, _doer(deed.event), cards)))
    sentences = []
    for doer, deeds in groupby(told, key=lambda each: each[0]):
        clauses = [words for _, words in deeds]
        # Of a run of research, the last says it all.
        kept = [
            each
            for each, after in zip(clauses, [*clauses[1:], ""], strict=True)
            if not (each.startswith(_RESEARCHED) and after.startswith(_RESEARCHED))
        ]
        counted = [repeated(each, len(list(same))) for each, same in groupby(kept)]
        sentences.append(f"{'You' if doer == reader else called(doer, names)} {series(counted)}.")
    return sentences


class _Deed(NamedTuple):
    event: Event
    words: str
    cards: list[events.CardUsed]


def _deeds(happened: Sequence[Event], reader: Color | None, *, terse: bool) -> Iterator[_Deed]:
    """A card is used before the event that it brings about."""
    cards: list[events.CardUsed] = []
    for event, words in _clauses(happened, reader, terse=terse):
        cards += _card_in(event)
        if words and isinstance(event, events.ActionsEnded):
            # A card that works as a turn ends earns the pick that follows.
            yield _Deed(event, words, [])
        elif words:
            yield _Deed(event, words, [each for each in dict.fromkeys(cards) if each.card.title() not in words])
            cards = []


def _card_in(event: Event) -> list[events.CardUsed]:
    match event:
        case events.CardUsed():
            return [event]
        case events.CombatRolled(player, card="rational"):
            return [events.CardUsed(player, "rational")]
        case events.ShipTurned(player, by="clever"):
            return [events.CardUsed(player, "clever")]
    return []


def _naming_cards(words: str, doer: Color, cards: list[events.CardUsed]) -> str:
    if not cards:
        return words
    own = series(each.card.title() for each in cards if each.player == doer)
    others = series(each.card.title() for each in cards if each.player != doer)
    note = ", ".join(filter(None, [own and f"using {own}", others and f"against {others}"]))
    return f"{words[:-1]}; {note})" if words.endswith(")") else f"{words} ({note})"


def _clauses(happened: Sequence[Event], reader: Color | None, *, terse: bool) -> Iterator[tuple[Event, str]]:
    """A swap is two events, one for each ship. So is an attack that Stubborn punishes."""
    swapping: list[Letter] = []
    attacker, sabotaged = None, sabotaged_in(happened)
    for event in _without_scrap_rolls(happened):
        match event:
            case events.CardDiscarded():
                yield event, clause_with_its_cause(event, sabotaged)
            case events.ShipMoved(by="warp") if swapping:
                yield event, f"swapped {swapping.pop()} with {event.ship}"
            case events.ShipMoved(by="warp"):
                swapping.append(event.ship)
            case events.ShipRemoved(player, ship, cause="destroyed") if player == attacker:
                yield event, f"had {ship} destroyed by Stubborn"
            case _:
                attacker = event.combat.attacker.player if isinstance(event, events.CombatEnded) else attacker
                yield event, (terse and _tersely(event, reader)) or _in_brief(event, reader)


def _is_routine(event: Event, reader: Color | None) -> bool:
    if isinstance(event, events.CombatEnded):
        is_the_readers = reader in (event.combat.attacker.player, event.combat.defender.player)
        return event.outcome == "lost" and not is_the_readers
    return isinstance(event, _ROUTINE) or (isinstance(event, events.CubePlaced) and event.by == "home")


def _without_scrap_rolls(happened: Sequence[Event]) -> Iterator[Event]:
    """A destroyed ship is rolled in the attacker's turn, which would break that turn's sentence in two."""
    destroyed = set()
    for event in happened:
        if isinstance(event, events.ShipRemoved) and event.cause in ("destroyed", "dangerous"):
            destroyed.add((event.player, event.ship))
        if isinstance(event, events.ShipRolled | events.ShipTurned) and (event.player, event.ship) in destroyed:
            destroyed.remove((event.player, event.ship))
        else:
            yield event


def _doer(event: Event) -> Color:
    doer: Color = event.combat.attacker.player if isinstance(event, events.CombatEnded) else event.player  # type: ignore[union-attr]
    return doer


def _tersely(event: Event, reader: Color | None) -> str:
    """Empty for what has no shorter form."""
    match event:
        case events.CombatEnded(combat, "won"):
            return f"destroyed {_defender(combat, reader)}"
        case events.CombatEnded(combat, "lost"):
            return f"lost against {_defender(combat, reader)}"
        case events.CubePlaced(_, planet, "infamy"):
            return f"placed a cube on {planet} for dominance 6"
    return ""


def _defender(combat: Combat, reader: Color | None) -> str:
    defender = combat.defender
    whose = "your" if defender.player == reader else f"{defender.player}'s"
    return f"{whose} {defender.ship} on {defender.at}"


def _in_brief(event: Event, reader: Color | None) -> str:
    """Empty for what follows from something else, or can be seen in the standings."""
    match event:
        case events.ShipMoved(_, ship, _, to, by) if by != "approach":
            return f"{_MOVED.get(by, 'moved')} {ship} to {to}"
        case events.ShipPlaced(_, ship, _, at, by) if at:
            return f"{'deployed' if by == 'deploy' else 'put'} {ship} on {at}"
        case events.ShipRolled(_, ship, _, _, number):
            return f"rolled a {number} for {ship}"
        case events.ShipTurned(_, ship, _, number):
            return f"made {ship} a {number}"
        case events.CombatEnded():
            return _combat(event, reader)
        case events.ResearchChanged(_, _, now, "research"):
            return f"{_RESEARCHED} {now}"
        case events.CubePlaced(_, planet, "infamy"):
            return f"placed a cube on {planet} (the reward for dominance 6, which needs no ship there)"
        case events.CubePlaced(_, planet, by):
            return f"chose {planet} as home" if by == "home" else f"placed a cube on {planet}"
        case events.CardTaken(_, card):
            return f"took {card.title()}{_EXPLAINS_WHAT_FOLLOWS.get(card, '')}"
        case events.ActionsEnded(_, unused) if unused:
            return clause(event)
        case events.ShipRemoved(cause="resourceful") | events.CardUsed(card="cerebral" | "tyrannical"):
            return clause(event)
        case events.ActionGained(cause="resourceful"):
            return "gained an action"
        case events.ActionGained() | events.ResearchChanged(cause="brilliant" | "plundering"):
            return clause(event)
    return clause(event) if isinstance(event, _TOLD_IN_FULL) else ""


def _combat(event: events.CombatEnded, reader: Color | None) -> str:
    attacker, defender = event.combat.attacker, event.combat.defender
    fight = f"{_defender(event.combat, reader)} with {attacker.ship}"
    if event.outcome == "dangerous":
        return f"attacked {fight} (Dangerous scrapped both)"
    totals = f"{attacker.total} to {defender.total}"
    if reader in (attacker.player, defender.player):
        totals += f", with rolls of {attacker.roll} and {defender.roll}; {_who_wins(event)}"
    return f"destroyed {fight} ({totals})" if event.outcome == "won" else f"attacked {fight} but lost ({totals})"


def _who_wins(event: events.CombatEnded) -> str:
    if event.combat.attacker.total != event.combat.defender.total:
        return "low wins"
    return "the attacker wins a tie" if event.outcome == "won" else "Stubborn wins a tie"
