"""The best chance of winning the game in this turn, with every second try counted.

It asks the network nothing, so it is several times quicker than the main search, and its chances are exact for the
lines that it has tried. It tries those with no preparation first, then those with one, and so on.
"""

from collections.abc import Hashable

from msgspec import Struct

from rules import orders
from rules.bots.outcomes import Outcome, outcomes
from rules.bots.search import key_of
from rules.bots.win_bounds import ways_to_win
from rules.bots.win_orders import WinOrders, ships_of
from rules.dice_outcomes import faces_after
from rules.names import Color, Letter
from rules.orders import Order
from rules.position import Position

CERTAIN = 0.9999
# A longer way must add this much to be preferred.
_LEAST_GAIN = 0.002
_MOST_PREPARATIONS = 6


class Try(Struct, gc=False):
    """The best that is known for one position."""

    chance: float = 0
    order: Order | None = None
    preparations: int = -1
    """Every line with this many has been tried."""


_NO_TRY = Try()


class _OutOfPlays(Exception):
    pass


class WinSearch:
    def __init__(self, color: Color, *, gambles: bool = True) -> None:
        self.color, self.gambles = color, gambles
        self.plays = 0
        """The orders' outcomes that have been played."""
        self._limit = 0
        self._tries: dict[Hashable, Try] = {}

    def run(self, position: Position, plays: int) -> Try:
        """Search until about so many more outcomes have been played."""
        self._limit = self.plays + plays
        try:
            for preparations in range(_MOST_PREPARATIONS + 1):
                self._chance(position, preparations)
        except _OutOfPlays:
            pass
        return self.known(position)

    def prefer_no_luck(self, position: Position, plays: int) -> None:
        """Of two sure wins, one with no roll to plan for is the plainer."""
        steady = WinSearch(self.color, gambles=False)
        if steady.run(position, plays).chance > CERTAIN:
            self._tries |= {key: found for key, found in steady._tries.items() if found.chance > CERTAIN}

    def follow(self, position: Position, line: tuple[Order, ...], plays: int) -> float:
        """Try some orders that are legal whatever is rolled, and search on from their end."""
        if position.winner:
            return float(position.winner == self.color)
        if not line:
            return self.run(position, plays).chance
        results = outcomes(position, line[0], self.color)
        share = plays // len(results)
        chance = sum(result.odds * self.follow(result.position, line[1:], share) for result in results)
        if chance > self.known(position).chance:
            self._tries[key_of(position, False)] = Try(chance, line[0])
        return chance

    def known(self, position: Position) -> Try:
        if not self._tries:
            return _NO_TRY
        return self._tries.get(key_of(position, False), _NO_TRY)

    def _chance(self, position: Position, preparations: int, prepared: tuple[Letter, ...] = ()) -> float:
        if position.turn != self.color or not (ways := ways_to_win(position)):
            return 0
        key = key_of(position, False)
        if (best := self._tries.get(key)) is None:
            best = self._tries[key] = Try()
        if best.preparations >= preparations or best.chance > CERTAIN:
            return best.chance
        helpful = WinOrders(position, ways, may_prepare=preparations > 0)
        for order, prepares in helpful.worth_trying(prepared):
            to_beat = min(best.chance + _LEAST_GAIN, CERTAIN)
            is_last_try = isinstance(order, orders.Attack) and not order.using and not helpful.can_spare_an_action
            if is_last_try and helpful.odds_of(order) <= to_beat:
                continue
            chance = self._chance_by(position, order, preparations - prepares, to_beat)
            if chance > to_beat:
                best.chance, best.order = chance, order
            if best.chance > CERTAIN:
                break
        if not prepared:
            best.preparations = preparations
        return best.chance

    def _chance_by(self, position: Position, order: Order, preparations: int, to_beat: float) -> float:
        """It gives up, with 0, once the order cannot beat that chance."""
        if self.plays > self._limit:
            raise _OutOfPlays
        results = outcomes(position, order, self.color)
        self.plays += len(results)
        if len(results) > 1 and not self.gambles:
            return 0
        if may_roll_again(position, order):
            return with_a_second_roll([self._chance_after(result, preparations) for result in results])
        if (ships := ships_of(order)) and results[0].certain and not results[0].position.asking:
            return self._chance(results[0].position, preparations, ships)
        chance = 1.0
        # A lost combat and a high number come last, and are the likeliest to rule an order out.
        for result in reversed(results):
            chance -= result.odds * (1 - self._chance_after(result, preparations))
            if chance <= to_beat:
                return 0
        return chance

    def _chance_after(self, result: Outcome, preparations: int) -> float:
        if result.position.winner or result.turn_over:
            return float(result.position.winner == self.color)
        return self._chance(result.position, preparations)


def may_roll_again(position: Position, order: Order) -> bool:
    has_scrappy = "scrappy" in position.player(position.turn).cards
    return has_scrappy and not position.asking and bool(faces_after(position, order))


def with_a_second_roll(chances: list[float]) -> float:
    """Scrappy rolls a ship again whenever that is better than keeping its number."""
    again = sum(chances) / len(chances)
    return sum(max(chance, again) for chance in chances) / len(chances)
