"""A release's competitions and ratings open unchanged, play on, and take rulings. `make_competitions.py` wrote them."""

from datetime import datetime, timedelta

import pytest

from tests.stored.migrating import KEPT_AS, held_in, install
from tests.support.clients import Client
from tests.support.competitions import games_of, table_of
from tests.support.servers import eventually

RELEASE = "7745f1d-competitions"


@pytest.mark.parametrize("kept_as", KEPT_AS[1:])
def test_they_open_unchanged_and_take_rulings(make_site, request, kept_as):
    held, site = held_in(RELEASE), install(RELEASE, kept_as, make_site, request)
    site.serve(at=(datetime.fromisoformat(held["stopped_at"]) + timedelta(hours=2)).isoformat())
    ann, bob, cat, _, eve = (Client(site.url, token, name) for name, token in held["tokens"].items())
    games, (ladder, league, cup) = held["games"], (each["id"] for each in held["competitions"].values())

    for released in held["competitions"].values():
        # Games that waited for a vacation begin meanwhile.
        fields = released["standings"][0].keys() - {"playing"}
        rows = ann.ok("GET", f"/competitions/{released['id']}")["standings"]
        assert [[row[name] for name in fields] for row in rows] == [
            [row[name] for name in fields] for row in released["standings"]
        ]
    assert ann.ok("GET", "/leaderboard")["results"] == held["leaderboard"]
    assert [ann.game(games[name])["rated"] for name in ("dan v bob", "ann v cat")] == [True, False]

    def settle(game, winner):
        ann.ok("POST", f"/competitions/{ladder}/settlements", {"game": games[game], "ranking": [winner]})
        return table_of(ann, ladder)

    assert settle("eve beat cat", "eve") == ["bob", "eve", "cat", "dan", "ann"]
    assert ann.ok("GET", "/leaderboard")["results"] == held["leaderboard"]
    assert settle("dan v bob", "dan") == ["dan", "bob", "eve", "cat", "ann"]
    assert settle("eve beat cat", "cat") == ["dan", "bob", "cat", "eve", "ann"]
    assert [player.ok("GET", "/me")["rating"] for player in (cat, eve)] == [None, None]
    own_loss = {"game": games["dan beat ann"]}
    assert ann.refused("POST", f"/competitions/{ladder}/voidings", own_loss) == (409, "result_stands")

    eventually(lambda: len(games_of(ann, league)) == 5, "the games that waited for a vacation")
    [semi_final] = games_of(ann, cup)
    cat.ok("POST", f"/games/{semi_final['id']}/resignation")
    eventually(lambda: any(game["title"].endswith(", final") for game in games_of(bob, cup)), "the final")
