from datetime import timedelta

import pytest
from django.db import connection

import rules.bots
from games.models import Game, Submission
from games.services.gameplay import bots
from rules.orders import Construct
from tests.support.games import play_on, start_game
from tests.support.staging import at_once, mail_kinds


def bot_to_move(ann):
    game_id = start_game(ann, bots=["cadet"])
    assert ann.play(game_id, "keep")["game"]["waiting"] == {"player": "blue", "decision": "fleet", "deadline": None}
    return game_id


def test_a_person_finishes_a_game_against_a_bot(ann):
    game_id = start_game(ann, bots=["captain"], cubes=3)
    while play_on(game_id, ann)["status"] == "playing":
        bots.move_bots()
    assert (ann.game(game_id)["ending"], mail_kinds(ann)[-1]) == ("cubes", "game_finished")


def crash(*_, **__):
    raise RuntimeError


@pytest.mark.parametrize("plan", [crash, lambda *_, **__: [Construct("a1")], lambda *_, **__: []])
def test_a_bot_that_fails_is_logged_and_the_game_goes_on(ann, monkeypatch, caplog, plan):
    game_id = bot_to_move(ann)
    monkeypatch.setattr(rules.bots, "plan", plan)
    bots.move_bots()
    assert ann.game(game_id)["waiting"]["player"] == "red"
    assert f"The bot in game {game_id}" in caplog.text


def test_a_bot_thinks_outside_the_lock_and_its_stale_orders_play_nothing(ann, monkeypatch):
    game_id, plan = bot_to_move(ann), rules.bots.plan

    def resign_meanwhile(*arguments, **options):
        assert not connection.in_atomic_block
        at_once(lambda: ann.ok("POST", f"/games/{game_id}/resignation"))
        return plan(*arguments, **options)

    monkeypatch.setattr(rules.bots, "plan", resign_meanwhile)
    bots.move_bots()
    assert ann.game(game_id)["status"] == "finished"
    assert not Submission.objects.filter(source="bot").exists()


def test_another_worker_takes_over_when_a_lease_runs_out(clock, ann, monkeypatch):
    game_id = bot_to_move(ann)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):  # noqa: PT012
        patch.setattr(rules.bots, "plan", lambda *_, **__: exit())
        bots.move_bots()
    bots.move_bots()
    assert Game.objects.get().version == 2
    clock.shift(bots.LEASE + timedelta(seconds=1))
    bots.move_bots()
    assert ann.game(game_id)["waiting"]["player"] == "red"
