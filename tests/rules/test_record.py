from random import Random

import pytest
from msgspec.structs import replace

from rules.fair_dice import FairDice, commitment, dice_key
from rules.instructions import Undo
from rules.record import Mismatch, Result, fingerprint, verify
from rules.standing import Answers
from rules.table import Table
from tests.rules.support import SEED, finished_record, random_order, record_of

OTHER_SEED = "f" * 64


@pytest.fixture(scope="module")
def record():
    return finished_record()


def rejection(record, **changes):
    with pytest.raises(Mismatch) as mismatch:
        list(verify(replace(record, **changes)))
    return str(mismatch.value)


@pytest.mark.parametrize(("rows", "seats"), [("8* 8/8 8*", 2), ("9* 9*/9* 9", 3), ("9* 9*/9* 9*", 4)])
def test_a_finished_game_is_verified(rows, seats):
    *_, last = verify(finished_record(rows, entropy=["é", "", "x", "x"][:seats]))
    assert last.startswith("The game replays to the recorded position and result")


def test_any_one_changed_die_is_rejected(record):
    for number, die in enumerate(record.dice):
        dice = [*record.dice[:number], die % 6 + 1, *record.dice[number + 1 :]]
        assert rejection(record, dice=dice).startswith(f"Roll {number} is recorded as")


def test_a_missing_die_or_a_changed_draw_is_rejected(record):
    assert "other rolls" in rejection(record, dice=record.dice[:-1])
    assert "other draws" in rejection(record, draws=record.draws[::-1])


def test_a_changed_order_is_rejected_even_with_a_fingerprint_to_match(record):
    orders = record.orders.replace("reroll", "keep", 1) if "reroll" in record.orders else "reroll" + record.orders[4:]
    assert "fingerprint" in rejection(record, orders=orders)
    assert "cannot be replayed" in rejection(record, orders=orders, fingerprint=fingerprint(orders))


def test_a_changed_seed_or_entropy_is_rejected(record):
    assert "does not match the hash" in rejection(record, seed=OTHER_SEED)
    assert "the seed gives" in rejection(record, seed=OTHER_SEED, seed_hash=commitment(OTHER_SEED))
    assert "the seed gives" in rejection(record, players=record.players[::-1])


def test_a_changed_result_or_position_is_rejected(record):
    loser = "red" if record.result.winner == "blue" else "blue"
    for result in (Result(loser, "cubes"), Result(loser, "last_remaining"), Result(None, "abandoned"), None):
        assert "another result" in rejection(record, result=result)
    assert "another position" in rejection(record, latest_position=replace(record.latest_position, actions=9))


def test_a_running_game_cannot_be_verified(record):
    assert "revealed only when the game ends" in rejection(record, seed=None)


def test_under_another_rules_version_the_rolls_are_checked_and_it_says_that_the_rest_is_not(record):
    assert "it was not replayed" in list(verify(replace(record, rules_version=0)))[-1]
    assert "Roll 0" in rejection(record, rules_version=0, dice=[record.dice[0] % 6 + 1])


def test_a_game_with_undos_a_substitute_and_resignations_is_verified_only_for_its_true_winner():
    random, entropy = Random(1), ("", "", "")
    game = Table.new("10* 10*/10* 10", 5, FairDice(dice_key(SEED, entropy)), Answers({}))
    for number in range(80):
        if number == 30:
            game.retire("blue", "forfeited")
        if number == 50:
            game.bring_back("blue")
        game.answer_automatically()
        game.play(Undo() if game.undo_point and number % 3 == 0 else random_order(game.position, random))
    game.retire("red", "resigned")
    game.retire("green", "resigned")
    record = record_of(game, 5, entropy, Result("blue", "last_remaining"))
    assert any(moment.step.order == "undo" for moment in game.moments)
    assert len(list(verify(record))) == 4
    for result in (Result("red", "last_remaining"), Result("red", "no_person_left"), Result(None, "cubes")):
        assert "another result" in rejection(record, result=result)
