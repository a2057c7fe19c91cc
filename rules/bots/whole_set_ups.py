"""A coach's answers to all that set-up has still to ask one player."""

from rules.agenda import OpenMarket, PlaceFleet
from rules.bots import Style, plan_in_style
from rules.bots.reflexes import homes_by_promise, keep_or_reroll
from rules.decisions import PlaceDecision
from rules.early_answers import EarlyAnswers, Placing, numbers_of, questions_for
from rules.engine.setup import free_homes
from rules.names import Color, Square
from rules.orders import Keep, Place
from rules.position import Position

_PLACING = Style(500, wary=True, replies=False, learned=True)


def whole_set_ups(position: Position, color: Color) -> list[EarlyAnswers]:
    """The best first. A re-roll comes with no places, since they hang on its numbers."""
    questions, player = questions_for(position, color), position.player(color)
    homes = tuple(homes_by_promise(position)) if questions.homes else ()
    places = tuple(each for orbit in questions.orbits for each in _places(position, color, orbit.home))
    orders_of_choice = [homes, (*homes[1::-1], *homes[2:])] if homes[1:] else [homes]
    kept = [
        EarlyAnswers("keep" if questions.fleet else None, each, places, numbers_of(player)) for each in orders_of_choice
    ]
    if not questions.fleet:
        return kept
    rerolled = EarlyAnswers("reroll", homes)
    return [kept[0], rerolled, *kept[1:]] if keep_or_reroll(position, player) == Keep() else [rerolled, *kept]


def _places(position: Position, color: Color, home: Square) -> list[Placing]:
    """As if the player were asked now, with that home, and the others had the planets that are left."""
    imagined = position.copy()
    left = [planet for planet in free_homes(position) if planet != home]
    for player in imagined.players:
        if not player.cubes:
            player.cubes, player.cubes_left = (home if player.color == color else left.pop(),), player.cubes_left - 1
    unplaced = [each.color for each in imagined.players if each.color != color and not each.squares()]
    imagined.asking = PlaceDecision(color, questions_for(position, color).ships, home)
    imagined.agenda = (*map(PlaceFleet, unplaced), OpenMarket())
    placed = [order for order in plan_in_style(_PLACING, imagined) if isinstance(order, Place)]
    return [Placing(order.ship, order.at) for order in placed if order.at]
