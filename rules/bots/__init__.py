"""Computer players. They see a position and nothing else, and the same position always gets the same orders."""

from typing import Literal, NamedTuple, get_args

from rules.bots.collector import without_collector
from rules.bots.quick_search import QuickSearch
from rules.bots.reflexes import reflex
from rules.bots.search import Search, best_line
from rules.orders import Order
from rules.position import Position
from rules.refusal import Refusal

Level = Literal["cadet", "captain", "admiral", "marshal"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Style(NamedTuple):
    positions: int
    """How many it may judge at the start of a turn. With none, it looks one order ahead."""
    wary: bool
    """It weighs what the other players can do in their next turns."""
    replies: bool
    """It plays out the next turn of a player who is close to winning."""
    learned: bool = False
    """It judges by the network, and puts off orders that have done badly."""


STYLES: dict[Level, Style] = {
    "cadet": Style(0, wary=False, replies=False),
    "captain": Style(500, wary=False, replies=False),
    "admiral": Style(1600, wary=True, replies=True),
    "marshal": Style(2000, wary=True, replies=True, learned=True),
}

_UNCROWDED = 12


def plan(level: Level, position: Position, *, autopilot: bool = False) -> list[Order]:
    """Orders for whoever is waited on, up to the first that rolls, draws or passes play.

    On `autopilot` it is playing for a person, and never gives up one of their command cards by choice.
    """
    return plan_in_style(STYLES[level], position, keep_cards=autopilot)


@without_collector()
def plan_in_style(style: Style, position: Position, *, keep_cards: bool = False) -> list[Order]:
    decision = position.waiting
    if decision is None:
        raise Refusal("game_over", f"the game is over: {position.winner} has won")
    if order := reflex(position, decision):
        return [order]
    kind = QuickSearch if style.learned else Search
    search = kind(decision.player, wary=style.wary, replies=style.replies, keep_cards=keep_cards)
    return best_line(search.run(position, int(style.positions * search_share(position))))


def search_share(position: Position) -> float:
    """Each roll brings a new search, so each gets less as the turn goes on. A crowded position is slower to judge."""
    pieces = sum(len(player.ships) for player in position.players) + len(position.board.planets) / 4
    spent = len(position.moved) + len(position.used_ability) + len(position.used_cards)
    return (1 + min(position.actions, 3)) / 4 * 0.8**spent * min(1, _UNCROWDED / pieces)
