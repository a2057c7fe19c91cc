from fractions import Fraction
from itertools import product
from random import Random

import msgspec
import pytest

from rules.chance import ScriptedChance
from rules.engine import apply, legal_orders
from rules.events import CombatEnded
from rules.names import FACES
from rules.odds import attacker_odds, attacker_stake, best_reroll, combat_for
from rules.orders import Attack, Decline, Use
from rules.refusal import Refusal
from tests.rules.support import position

ATTACK = Attack("A", "b1", "a1")
CARDS = ("cruel", "relentless", "scrappy", "rational", "ferocious", "strategic", "stubborn")


def duel(attacker, defender, red="", blue=""):
    return position(
        red={"ships": f"A{attacker}@a1 B1@a2", "cards": red}, blue={"ships": f"A{defender}@b1 B1@c1", "cards": blue}
    )


def brute_force(start, order, known, dice=()):
    """The attacker's chance after this order, trying every die and both sides' every answer in the engine."""
    try:
        applied = apply(start, order, ScriptedChance(dice))
    except Refusal:
        return sum(brute_force(start, order, known, (*dice, face)) for face in FACES) / 6
    for event in applied.events:
        if isinstance(event, CombatEnded):
            return Fraction(event.outcome == "won")
    after, asked = applied.position, applied.position.waiting
    if asked not in known:
        best = max if asked.player == "red" else min
        known[asked] = after, best(brute_force(after, answer, known) for answer in legal_orders(after))
    return known[asked][1]


def random_duels(count):
    random = Random(1)
    for _ in range(count):
        cards = random.sample(CARDS, 6)
        red, blue = " ".join(cards[: random.randint(1, 3)]), " ".join(cards[3 : random.randint(4, 6)])
        yield random.randint(2, 5), random.randint(2, 5), red, blue


@pytest.mark.parametrize(
    "sides", [(3, 3, "scrappy cruel", "relentless"), (4, 2, "scrappy cruel relentless", ""), *random_duels(25)], ids=str
)
def test_odds_and_best_rerolls_equal_brute_force_through_the_engine(sides):
    start, known = duel(*sides), {}
    assert attacker_odds(start, combat_for(start, ATTACK)) == brute_force(start, ATTACK, known)
    for asked, (now, odds) in list(known.items()):
        card = best_reroll(now, asked.combat, attacking=asked.player == "red")
        assert brute_force(now, Use(card) if card else Decline(), known) == odds
        assert attacker_odds(now, asked.combat) == odds


@pytest.mark.parametrize(
    ("sides", "odds"),
    [((3, 3), "7/12"), ((1, 6), "1"), ((6, 1), "1/36"), ((3, 3, "", "stubborn"), "5/12"), ((3, 3, "rational"), "2/3")],
)
def test_odds_that_can_be_worked_out_on_paper(sides, odds):
    start = duel(*sides)
    assert attacker_odds(start, combat_for(start, ATTACK)) == Fraction(odds)


def test_a_retired_defenders_rerolls_do_not_count():
    start = duel(3, 3, "", "cruel relentless")
    start.players[1] = msgspec.structs.replace(start.players[1], retired=True)
    assert attacker_odds(start, combat_for(start, ATTACK)) == Fraction(7, 12)


def test_the_stake_is_what_the_engine_takes_from_a_loser():
    seen = set()
    hands = ("", "stubborn", "stubborn ravenous")
    for cards, dominance, cubes_left, retired in product(hands, (3, 4, 5), (1, 2), (False, True)):
        start = duel(6, 1, blue=cards)
        blue = start.player("blue")
        blue.dominance, blue.cubes_left, blue.retired = dominance, cubes_left, retired
        after = apply(start, ATTACK, ScriptedChance([6, 1, 3])).position
        if after.asking:
            after = apply(after, legal_orders(after)[0], ScriptedChance()).position
        lost = "game" if after.winner else "nothing" if after.player("red").ship("A").at else "ship"
        assert attacker_stake(start, "b1") == lost, (cards, dominance, cubes_left, retired)
        seen.add(lost)
    assert seen == {"nothing", "ship", "game"}
