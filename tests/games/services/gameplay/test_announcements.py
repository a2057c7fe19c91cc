"""A commit announces what its service asked for, and nothing on account of a column."""

import pytest

from games.models import Game
from games.services.gameplay.locking import lock_game
from tests.support.games import start_game
from tests.support.staging import news_of


def test_a_changed_column_alone_announces_nothing(ann, bob):
    game_id = start_game(ann, bob)
    before = news_of(ann) + news_of(bob)
    with lock_game(game_id) as locked:
        locked.game.join_code = "another"
        locked.game.wait_number += 1
    assert (Game.objects.get().join_code, news_of(ann) + news_of(bob)) == ("another", before)


@pytest.mark.parametrize(("path", "body"), [("pause", {"seconds": 60}), ("abandonment", {})])
def test_a_proposal_and_its_withdrawal_are_each_announced_once(ann, bob, path, body):
    path = f"/games/{start_game(ann, bob)}/{path}"
    for method in ("POST", "DELETE"):
        before = len(news_of(bob, "game_updated"))
        for _ in range(2):
            ann.ok(method, path, body if method == "POST" else None)
        assert len(news_of(bob, "game_updated")) == before + 1
