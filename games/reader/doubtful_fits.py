"""Wishes that fit a legal order, which may still not be the one that was meant. Each doubt makes a question.

To add a doubt, write a function under `@_doubt`, with what the writer is to be told.
"""

from collections.abc import Callable

from games.reader.drafts import Draft
from games.reader.meanings import Wish
from games.reader.orders_so_far import is_combat
from games.reader.possible_positions import AnyOrder
from rules import orders
from rules.decisions import DangerousDecision
from rules.instructions import ShipIs

Test = Callable[[Draft, Wish, AnyOrder], bool]
"""It is given the draft before the order is added."""

_DOUBTS: dict[Test, str] = {}
_WHICH_SHIP = "You may mean another ship."


def with_its_doubt(draft: Draft, wish: Wish, order: AnyOrder) -> Draft:
    for holds, told in _DOUBTS.items():
        if holds(draft, wish, order):
            return draft.assuming(told)
    return draft


def _doubt(told: str) -> Callable[[Test], Test]:
    def add(holds: Test) -> Test:
        _DOUBTS[holds] = told
        return holds

    return add


@_doubt("Your words were taken to end the turn.")
def _may_have_more_to_do(draft: Draft, wish: Wish, order: AnyOrder) -> bool:
    """As "Advance, that's all" may be all of the answer, and "I'm finished" by itself may be a groan."""
    if wish.kinds != ("end",) or not any(each.position.actions for each in draft.turn.live):
        return False
    if wish.needs_no_actions:
        return True
    has_no_order_of_its_own = len(draft.turn.entries) == draft.picked
    if wish.is_an_idiom or wish.is_an_addition:
        return has_no_order_of_its_own
    return wish.follows_orders and (has_no_order_of_its_own or draft.turn.first_action is None)


@_doubt("That would be played in your extra turn.")
def _follows_a_whole_turn(draft: Draft, wish: Wish, order: AnyOrder) -> bool:
    """As in "1. Swap A with C", where choice 1 has that swap and takes Momentum."""
    is_an_action = not any(each.position.asking for each in draft.turn.live)
    return is_an_action and orders.End() in draft.turn.orders[: draft.picked]


@_doubt("You did not say which ship.")
def _is_about_no_ship(draft: Draft, wish: Wish, order: AnyOrder) -> bool:
    """In "Research twice. Make it three.", the "it" is no ship, though the words fit a modify."""
    return _says_it(wish) and isinstance(order, orders.Modify) and not (draft.known and draft.known.it)


@_doubt(_WHICH_SHIP)
def _is_for_the_other_of_a_swap(draft: Draft, wish: Wish, order: AnyOrder) -> bool:
    """In "move C to b3, swap it with A, then move it to c3", only A can still move."""
    is_a_move = isinstance(order, orders.Move | orders.Attack)
    return is_a_move and _says_it(wish) and isinstance(draft.turn.last_order, orders.Warp)


@_doubt(_WHICH_SHIP)
def _passes_over_the_ship_that_rolled(draft: Draft, wish: Wish, order: AnyOrder) -> bool:
    """In "Roll C. If it's a 4, turn the 4 into a 5", only another 4 can do that."""
    condition = draft.turn.conditions[-1] if draft.turn.conditions else None
    if not isinstance(condition, ShipIs) or wish.ship is None or wish.ship.letter or wish.ship.at:
        return False
    return wish.ship.number in condition.numbers and getattr(order, "ship", "") != condition.ship


@_doubt("Those numbers are of the dice that you roll again.")
def _names_a_die_that_is_gone(draft: Draft, wish: Wish, order: AnyOrder) -> bool:
    return bool(wish.ship and wish.ship.number) and orders.Reroll() in draft.turn.orders


@_doubt("Your other card is not used either.")
def _declines_two_cards(draft: Draft, wish: Wish, order: AnyOrder) -> bool:
    has_another_card = any(len(each.legal.get("use", ())) > 1 for each in draft.turn.live)
    return isinstance(order, orders.Decline) and bool(wish.kept) and has_another_card


@_doubt("Your words were taken to say what the ship does after a win.")
def _may_be_a_pause(draft: Draft, wish: Wish, order: AnyOrder) -> bool:
    """After an attack, "I'll stop there" and "I'll follow up" may be about the writer, and not the ship."""
    return wish.is_an_idiom and isinstance(order, orders.Advance | orders.Retreat) and not draft.turn.conditions


@_doubt("That was taken for a strike, which is free. You may mean an ordinary attack.")
def _may_be_an_attack(draft: Draft, wish: Wish, order: AnyOrder) -> bool:
    """As "shoot at d4" may be either."""
    return wish.is_an_idiom and isinstance(order, orders.Strike)


@_doubt("Your words about the dice may mean something else.")
def _may_be_about_other_dice(draft: Draft, wish: Wish, order: AnyOrder) -> bool:
    """A combat's dice and a ship's are rolled in the same words."""
    last = draft.turn.last_order
    match order:
        case orders.Reconfigure():
            return _says_it(wish) and last is not None and is_combat(last)
        case orders.Use():
            return wish.rolls_own_die and any(isinstance(each, orders.Reconfigure) for each in draft.turn.orders)
        case orders.Decline():
            is_attacked = all(isinstance(each.position.asking, DangerousDecision) for each in draft.turn.live)
            return wish.is_an_idiom and not is_attacked
    return False


@_doubt("That was taken for one ship, and not for a count of them.")
def _may_be_a_count(draft: Draft, wish: Wish, order: AnyOrder) -> bool:
    """As in "roll the other two"."""
    is_a_roll = isinstance(order, orders.Reconfigure | orders.Reorganize)
    return is_a_roll and any(ship and ship.is_other and ship.number > 1 for ship in (wish.ship, *wish.ships))


@_doubt("Each side that you name is for every one of your homes.")
def _follows_a_side(draft: Draft, wish: Wish, order: AnyOrder) -> bool:
    """In "home b2, A north. Home h2, B south", each side may belong to one home only."""
    places = [each.ship for each in draft.turn.orders if isinstance(each, orders.Place)]
    has_a_home = any(isinstance(each, orders.Home) for each in draft.turn.orders)
    return isinstance(order, orders.Home) and has_a_home and len(set(places)) < len(places)


def _says_it(wish: Wish) -> bool:
    return wish.ship is not None and wish.ship.is_it
