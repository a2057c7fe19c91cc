"""One account's digest cannot keep the mail worker for long."""

from datetime import timedelta

from games.mail.writing import digests
from tests.games.mail.post import text
from tests.support.games import start_game


def test_a_digest_has_every_move_and_a_limited_number_of_other_games(clock, post, ann, monkeypatch):
    monkeypatch.setattr(digests, "MOST_OTHER_GAMES", 2, raising=False)
    ann.ok("PATCH", "/me", {"mail": "digest"})
    games = [start_game(ann, bots=["cadet"]) for _ in range(8)]
    for game_id in games[:5]:
        clock.shift(1)
        ann.ok("POST", f"/games/{game_id}/resignation")
    post.collect()
    clock.shift(timedelta(days=1))
    digest = text(post.latest(ann.email))
    assert [game_id in digest for game_id in games] == [False] * 3 + [True] * 5
    assert "And 3 more games, with no move for you" in digest
