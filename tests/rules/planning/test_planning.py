from random import Random

import pytest

from rules.chance import RandomChance
from rules.engine import new_game
from rules.events import CombatEnded, ShipRolled
from rules.notation.writing import write_order
from rules.planning.branches import PlanRefused, grow
from rules.planning.scripts import script_for
from rules.standing import Answers, StandingOrders
from rules.submission import play_script
from rules.table import Table
from tests.rules.support import MAP, position, random_plan, random_play, random_position, script

FLEETS = {"red": {"ships": "A3@c4 B4@f4"}, "blue": {"ships": "A4@d4 B5@g4"}}
FIRST, SECOND = "attack A d4 from c4", "attack B g4 from f4"


def tree(branches, **case):
    written = {tuple(filter(None, when.split(","))): orders.split("; ") for when, orders in branches.items()}
    return grow(position(**FLEETS | case), written)


def test_an_attack_forks_with_its_odds():
    won, lost = tree({"": FIRST}).forks
    assert (won.when, won.chance, won.position.waiting.name) == (("won",), 26 / 36, "advance")
    assert (lost.when, lost.chance, lost.position.waiting.name) == (("lost",), 10 / 36, "action")
    assert (won.unknown_ships, lost.unknown_ships) == ({("blue", "A")}, set())


@pytest.mark.parametrize(
    ("branches", "lines"),
    [
        ({"won": "advance; end", "lost": "research"}, ["if won: advance; end", "if lost: research"]),
        ({"lost": "end"}, ["if lost: end"]),
        ({"won": f"advance; {SECOND}", "lost": "research"}, ["if lost: research", f"if won: advance; {SECOND}"]),
        ({"won": f"advance; {SECOND}", "lost": SECOND}, [f"if won: advance; {SECOND}", f"otherwise: {SECOND}"]),
        (
            {"won": f"advance; {SECOND}", "won,won": "retreat", "won,lost": "end", "lost": "research"},
            ["if lost: research", f"if won: advance; {SECOND}", "if won: retreat", "otherwise: end"],
        ),
    ],
)
def test_no_branch_sets_off_the_line_of_another(branches, lines):
    assert script_for(tree({"": FIRST} | branches)).splitlines() == [FIRST, *lines]


def test_a_plan_that_conditions_cannot_express_has_no_script():
    both = {"": FIRST, "won": f"advance; {SECOND}", "lost": SECOND}
    assert script_for(tree(both | {"won,won": "retreat"})) is None
    # After Dangerous, `otherwise` would play the orders that were meant for a loss.
    assert script_for(tree(both, blue=FLEETS["blue"] | {"cards": "dangerous"})) is None


def test_a_reconfigure_forks_by_number():
    root = tree({"": "reconfigure A", "A is 4": "modify A 5", "A is 5": "end"})
    assert [fork.when for fork in root.forks] == [(f"A is {number}",) for number in (1, 2, 4, 5, 6)]
    assert script_for(root) == "reconfigure A\nif A is 5: end\nif A is 4: modify A 5"


def test_a_ship_whose_number_is_not_known_takes_no_orders():
    _, lost = tree({"": FIRST}, blue=FLEETS["blue"] | {"cards": "stubborn"}).forks
    assert {getattr(order, "ship", None) for order in lost.legal()} == {"B", None}


def test_a_draw_ends_a_branch_and_is_not_shown():
    root = tree({"": "construct e5; end; take nomadic"}, red={"ships": "A3@d5 B5@f5"})
    assert (root.ending, root.legal(), root.position.market) == ("luck", [], root.start.market)
    assert script_for(root) == "construct e5\nend\ntake nomadic"


@pytest.mark.parametrize(
    ("branches", "code"),
    [
        ({"": "move A i9"}, "out_of_range"),
        ({"": f"{FIRST}; advance"}, "wrong_decision"),
        ({"": "end; research"}, "wrong_decision"),
        ({"": "research; undo"}, "wrong_decision"),
        ({"": "research", "won": "advance"}, "malformed_condition"),
    ],
)
def test_an_order_with_no_place_is_refused(branches, code):
    with pytest.raises(PlanRefused) as refused:
        tree(branches)
    assert refused.value.fault.code == code


def planned_for(root, steps):
    """The orders of the branches that these steps' dice lead through."""
    events = iter(event for step in steps for event in step.events)
    branch, orders = root, [*root.orders]
    while branch and branch.forks:
        if branch.forks[0].when[-1] in ("won", "lost"):
            result = next((event.outcome for event in events if isinstance(event, CombatEnded)), None)
        else:
            ship = branch.forks[0].condition.ship
            rolls = (event for event in events if isinstance(event, ShipRolled) and event.player == root.color)
            result = next((f"{ship} is {event.number}" for event in rolls if event.ship == ship), None)
        branch = next((fork for fork in branch.forks if fork.when[-1] == result), None)
        orders += branch.orders if branch else []
    return [write_order(order) for order in orders]


def test_whatever_the_dice_and_standing_orders_a_script_plays_just_what_was_planned():
    random, deep = Random(14), 0
    for _ in range(40):
        root = random_plan(random)
        deep += any(len(branch.when) > 1 and branch.orders for branch in root.walk())
        for _ in range(10):
            standing = StandingOrders(dangerous=random.choice(["never", "always"]), clever=3)
            answers = Answers({player.color: standing for player in root.start.players})
            table = Table(root.start, RandomChance(random), answers)
            outcome = play_script(table, root.color, script(script_for(root)))
            assert outcome.error is None
            assert outcome.played == planned_for(root, [moment.step for moment in table.moments])
    assert deep > 3


def test_any_decision_can_be_planned_from_set_up_on():
    random, asked = Random(2), set()
    starts = [new_game(MAP, 2, RandomChance(random))[0], *(random_position(random) for _ in range(20))]
    for start in starts:
        for before, applied in random_play(start, random, 40):
            asked.add(before.waiting.name)
            order = write_order(applied.order)
            assert script_for(grow(before, {(): [order]})) == order
    assert asked >= {"fleet", "home", "place", "action", "reroll", "dangerous", "choose", "advance", "card", "infamy"}
