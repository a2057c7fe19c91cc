"""What a release left on disk, in mid-use, opens on this code. `make_installation.py` writes the files."""

import pytest

from tests.games.mail.post import PLAYED
from tests.running.replies import answer_to, words_of
from tests.stored.migrating import KEPT_AS, held_in, install
from tests.support.clients import Client
from tests.support.games import play_on


def without_clocks(game):
    """The time that the server was stopped for is given back, and it has another port."""
    seats = [seat | {"time_bank": None} for seat in game["seats"]]
    waiting = game["waiting"] and game["waiting"] | {"deadline": None}
    return game | {"url": None, "updated_at": None, "seats": seats, "waiting": waiting}


def with_fields_of(released, game):
    """Games and seats have gained fields since the release. Every field that it gave is still compared."""
    seats = [{name: seat[name] for name in old} for seat, old in zip(game["seats"], released["seats"], strict=True)]
    return {name: game[name] for name in released} | {"seats": seats}


@pytest.mark.parametrize("kept_as", KEPT_AS)
@pytest.mark.parametrize("release", ["0.1.0", "7745f1d"])
def test_it_opens_whole_and_plays_on_with_what_the_players_hold(make_site, request, release, kept_as):
    held, site = held_in(release), install(release, kept_as, make_site, request)
    site.serve(at=held["stopped_at"])
    ann, bob, cat = (Client(site.url, token, name) for name, token in held["tokens"].items())
    ids, mails = {name: game["id"] for name, game in held["games"].items()}, held["mails"]

    for name, game in held["games"].items():
        assert without_clocks(with_fields_of(game, ann.game(game["id"]))) == without_clocks(game), name
    for name, record in held["records"].items():
        assert ann.ok("GET", f"/games/{ids[name]}/record") == record, name
    assert [game["id"] for game in cat.ok("GET", "/games?public=true")["results"]] == [ids["won"]]

    assert PLAYED in words_of(answer_to(site, mails["waiting"], "keep"))
    for name in ("asked", "asked again"):
        assert "You have resigned" in words_of(answer_to(site, mails[name], "confirm"))
        assert ann.game(ids[name])["status"] == "finished"
    for name in ("asked first", "confirmed"):
        assert "You have already confirmed that" in words_of(answer_to(site, mails[name], "confirm"))
    assert "Your game is made" in words_of(answer_to(site, mails["new"], "confirm"))
    assert "You have your seat" in words_of(answer_to(site, mails["invited"], "accept"))

    ann.ok("POST", f"/games/{ids['open']}/seats")
    assert ann.refused("POST", f"/games/{ids['open']}/cancellation") == (403, "not_the_maker")
    assert bob.ok("POST", f"/games/{ids['open']}/cancellation")["status"] == "cancelled"
    again = bob.ok("POST", f"/games/{ids['won']}/rematch")
    options = ("map", "clock", "on_timeout", "public", "rated", "quick")
    assert [again[name] for name in options] == [held["games"]["won"][name] for name in options]
    assert play_on(ids["waiting"], ann, bob, until=lambda game: game["turn"] > 2)["turn"] > 2
    assert "None differs" in site.quantum("audit")
