from random import Random

import pytest

from games.reader import Scene, read
from rules import orders
from rules.chance import RandomChance
from rules.engine import apply
from rules.names import SHIP_NAMES
from rules.notation.reading import read_order
from rules.notation.writing import write_order
from tests.rules.support import random_play, random_position


def in_prose(order, position, random):
    def ship(letter):
        own = position.player(position.waiting.player).ship(letter)
        return random.choice([f"ship {letter}", f"my {SHIP_NAMES[own.number]}", f"the {own.number}"])

    match order:
        case orders.Move(letter, to, None):
            return f"I'll fly {ship(letter)} to {to}"
        case orders.Attack(letter, target, approach, None):
            owner, enemy = position.ship_at(target)
            return f"Attack {owner.color}'s {enemy.number} with {ship(letter)}, from {approach}"
        case orders.Place(letter, str(at)) | orders.Deploy(letter, at):
            return f"Put {ship(letter)} on {at}"
        case orders.Warp(letter, other):
            return f"Use {ship(letter)} to swap with {ship(other)}"
        case orders.Modify(letter, number):
            return f"Turn {ship(letter)} into a {number}"
        case orders.Transport(letter, passenger, to, drop, None):
            return f"Carry {ship(passenger)} with {ship(letter)} to {to} and drop it on {drop}"
    return f"Please {write_order(order)}, thanks"


@pytest.mark.parametrize("seed", range(4))
def test_words_for_a_legal_order_are_never_taken_for_another(seed):
    random, exact, tried = Random(seed), 0, 0
    for _ in range(5):
        for position, applied in random_play(random_position(random), random, 30):
            order = applied.order
            scene = Scene(position, position.waiting.player)
            assert read(write_order(order), scene).orders == (write_order(order),)
            found = read(text := in_prose(order, position, random), scene)
            if found.is_exact:
                assert apply(position, read_order(found.orders[0]), RandomChance(random)).order == order, text
            exact, tried = exact + found.is_exact, tried + 1
    assert exact > 0.8 * tried
