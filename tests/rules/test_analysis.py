import pytest

from rules.analysis import MOST_ORDERS
from tests.rules.support import as_json, ask, finished_record, written

DUEL = written(red={"ships": "A3@a1"}, blue={"ships": "A3@c1"})
NEW_GAME = {"map": "7* 7 7/7 8 7/7 7 7*", "cubes": 5}


def test_orders_are_played_for_whoever_is_waited_on_and_given_back_canonical():
    answer = ask(position=DUEL, orders="Attack a1 c1; stay; done\nresearch", dice=[1, 1, 4, 5])
    assert answer["played"] == ["attack A c1 from b1", "retreat", "end", "research"]
    assert (answer["waiting"], answer["dice_left"]) == ({"player": "blue", "decision": "action"}, [5])


@pytest.mark.parametrize("order", ["Mvoe A c3", "Move A  i9.", "attack A c1"])
def test_the_first_failed_order_changes_nothing_and_the_rest_are_not_tried(order):
    answer = ask(position=DUEL, orders=f"research; {order}; end", dice=[1, 1])
    assert answer["error"]["order"] == order
    assert answer | {"error": None} == ask(position=DUEL, orders="research", dice=[1, 1])


def test_a_combat_decision_carries_both_ships_rolls_and_totals():
    start = written(red={"ships": "A3@a1", "cards": "ferocious"}, blue={"ships": "B4@b1", "cards": "cruel"})
    combat = ask(position=start, orders="attack A b1", dice=[2, 5])["waiting"]["combat"]
    shown = [[combat[side][key] for key in ("ship", "number", "roll", "total")] for side in ("attacker", "defender")]
    assert shown == [["A", 3, 2, 4], ["B", 4, 5, 9]]


@pytest.mark.parametrize(
    ("request_", "code"),
    [
        ({"position": DUEL, "dice": [7]}, "invalid_request"),
        ({"position": DUEL, "new_game": NEW_GAME}, "invalid_request"),
        ({"position": DUEL, "seat_changes": [{"after": 0, "player": "green", "retired": True}]}, "invalid_request"),
        ({"new_game": NEW_GAME, "dice": [1, 2, 3]}, "needs_die"),
        ({"position": DUEL, "orders": "end;" * (MOST_ORDERS + 1)}, "too_many_orders"),
    ],
)
def test_an_unusable_request_has_no_order_and_no_position(request_, code):
    answer = ask(**request_)
    assert (answer["position"], answer["error"]["order"], answer["error"]["code"]) == (None, None, code)


def test_conditions_and_undo_work_in_analysis():
    answer = ask(position=DUEL, orders="research; undo; attack A c1\nif won: advance\nif lost: end", dice=[6, 1])
    assert answer["played"] == ["research", "undo", "attack A c1 from b1", "end"]
    assert answer["position"]["players"][0]["research"] == 1


@pytest.mark.parametrize(
    ("orders", "dice", "played"),
    [
        ("reconfigure A\nif A is 5: end\nif A is 3: research; end", [5], ["reconfigure A", "end"]),
        ("reconfigure A\nif A is 5: end\nif A is 2: attack A c1\nif won: stay", [5], ["reconfigure A", "end"]),
        ("attack A c1\nif lost: end\nif won: research", [6, 1], ["attack A c1 from b1", "end"]),
    ],
)
def test_the_other_cases_of_a_turn_that_has_ended_are_not_played_for_the_next_player(orders, dice, played):
    answer = ask(position=DUEL, orders=orders, dice=dice)
    assert (answer["played"], answer["error"]) == (played, None)
    blues = ask(position=DUEL, orders=f"{orders}\nresearch\nif A is 3: end", dice=dice)["played"][len(played) :]
    assert blues == ["research", "end"]


def test_a_record_is_an_analysis_request_that_reaches_the_same_end():
    record = as_json(finished_record())
    answer = ask(**record)
    assert (answer["position"], answer["winner"]) == (record["latest_position"], record["result"]["winner"])
    assert (answer["error"], answer["waiting"], answer["legal"], answer["dice_left"]) == (None, None, [], [])
