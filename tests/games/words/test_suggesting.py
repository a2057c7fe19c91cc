import re

from games.words import suggestions
from rules.engine import legal_orders
from rules.notation.writing import write_order
from tests.games.picture.positions import played, position, random_positions


def notes(state, most=8):
    return {each.order: each.note for each in suggestions(state, most)}


def must_be_offered(orders):
    words = [order.split() for order in orders]
    return {each[2] for each in words if each[0] in ("attack", "strike")} | {
        " ".join(each) for each in words if each[0] in ("construct", "end")
    }


def test_suggestions_are_legal_and_leave_out_no_construct_target_or_end():
    for state in random_positions(every=7):
        legal = [write_order(order) for order in legal_orders(state)]
        offered = [each.order for each in suggestions(state, most=4)]
        assert bool(offered) == bool(legal)
        assert len(set(offered)) == len(offered) <= max(4, len(must_be_offered(legal)))
        assert set(offered) <= set(legal)
        assert must_be_offered(offered) == must_be_offered(legal)


def test_a_promised_construct_can_be_played():
    promises = [
        (state, f"{order}; construct {found[1]}")
        for state in random_positions(every=7)
        for order, note in notes(state).items()
        if (found := re.search(r"construct on (\w+) this turn", note))
    ]
    assert len(promises) > 5
    for state, orders in promises:
        assert played(state, orders).position.player(state.turn).cubes_left < state.player(state.turn).cubes_left


def test_the_move_that_sets_up_a_cube_comes_first():
    order, note = next(iter(notes(position([(3, "e4"), (5, "a4")], [])).items()))
    assert order.startswith("move B")
    assert note == "Flies your interceptor there, for 1 action. You could then construct on e5 this turn."


def test_nothing_is_suggested_that_breaks_up_a_construct():
    assert list(notes(position([(3, "e4"), (5, "d5")], []))) == ["construct e5", "research", "end"]


def test_a_target_is_offered_to_the_ship_with_the_best_odds():
    found = notes(position([(6, "b1"), (3, "d1")], [(4, "e1")]), most=0)
    assert found == {
        "attack B e1 from d1": "Your 3 against blue's 4, for 1 action: 72% (13/18) to win the fight.",
        "end": "Finishes your turn. Unused actions are lost.",
    }


def test_a_free_strike_is_preferred_and_the_defenders_cards_are_named():
    note = notes(position([(1, "d1")], [(1, "e1")], cards=((), ("dangerous", "stubborn"))))["strike A e1"]
    assert note == (
        "Your 1 against blue's 1, free: 42% (5/12) to win the fight. "
        "They may instead use Dangerous, which scraps both ships. "
        "They are Stubborn: if you lose, your ship is destroyed."
    )


def test_every_market_card_and_refresh_are_offered_to_a_full_hand():
    start = position([(3, "e4"), (5, "d5")], [], cards=(("cruel", "clever", "brilliant"), ()))
    offered = notes(played(start, "construct e5; end").position)
    assert {order.split()[1] for order in offered if order != "refresh"} == set(start.market)
    assert "refresh" in offered
