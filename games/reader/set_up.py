"""Set-up as it is answered ahead: each of its questions can be answered, and a home more than once."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from games.reader.possible_positions import AnyOrder, Possible, kind_of
from rules.early_answers import Placing, SetUpOrder, clash, questions_for, read_answers, starting_planets
from rules.names import Square
from rules.orders import Home, Keep, Place, Reroll
from rules.refusal import Refusal
from rules.squares import squares_of


@dataclass(frozen=True, eq=False)
class SetUp(Possible):
    """The position never changes. What is settled can still be named, so that its author is told so."""

    answered: tuple[AnyOrder, ...] = ()

    @property
    def is_asked(self) -> bool:
        return True

    @property
    def is_past_actions(self) -> bool:
        return True

    @property
    def homes(self) -> list[Square]:
        """The planets that may become the player's home, with those that they have chosen first."""
        free = [orbit.home for orbit in questions_for(self.position, self.color).orbits]
        chosen = [order.planet for order in self.answered if isinstance(order, Home) and order.planet in free]
        return list(dict.fromkeys([*chosen, *free]))

    def after(self, order: AnyOrder) -> list[Possible]:
        if order not in self.legal.get(kind_of(order), ()):
            return []
        return self._results.setdefault(order, [replace(self, answered=(*self.answered, order))])

    def refusal_of(self, order: AnyOrder) -> Refusal | None:
        if not isinstance(order, SetUpOrder):
            return Refusal("wrong_decision", "the game is still being set up")
        try:
            read_answers(
                [each for each in (*self.answered, order) if isinstance(each, SetUpOrder)], self.position, self.color
            )
        except Refusal as refusal:
            return refusal
        return None

    def _legal_orders(self) -> Iterator[AnyOrder]:
        position, planets = self.position, starting_planets(self.position)
        own = position.player(self.color).squares()
        squares = [square for planet in planets for square in squares_of(position.board.planets[planet].orbit & ~own)]
        places = [Place(ship, square) for ship in questions_for(position, self.color).ships for square in squares]
        every: list[AnyOrder] = [Keep(), Reroll(), *map(Home, planets), *places]
        for order in every:
            if not any(self._settles(earlier, order) for earlier in self.answered):
                yield order

    def _settles(self, earlier: AnyOrder, order: AnyOrder) -> bool:
        match earlier, order:
            case Place(one, str(here)), Place(other, str(there)):
                return clash(Placing(one, here), Placing(other, there), self.position)
        return earlier == order or {earlier, order} == {Keep(), Reroll()}
