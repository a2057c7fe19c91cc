from datetime import timedelta

from django.utils import timezone

from games.models import Token
from games.services.accounts import connections
from tests.games.api.table import operations, send, table
from tests.games.api.world import undone
from tests.support.clients import Client

TOMORROW = "2027-02-02T12:00:00Z"


def token_of(player, **limits):
    made = player.ok("POST", "/me/tokens", {"label": "assistant", "scopes": ["read", "play"]} | limits)
    return Client(token=made["token"])


def test_a_token_stops_at_its_expiry_and_so_does_one_that_it_made(clock, ann):
    brief = token_of(ann, scopes=["read", "account"], expires_at=TOMORROW)
    child = token_of(brief, scopes=["read"])
    assert [each["expires_at"] for each in ann.ok("GET", "/me/tokens")["results"]] == [TOMORROW, TOMORROW, None]
    assert child.ok("GET", "/me")
    clock.shift(timedelta(days=1))
    assert {each.get("/me").json()["detail"] for each in (brief, child)} == {
        "This token has expired. Make another in Settings."
    }
    connections.purge(timezone.now())
    assert Token.objects.get().label == "tests"


def test_limits_that_make_no_sense_are_refused_by_field(world):
    for limits, field in (
        ({"expires_at": "2020-01-01T00:00:00Z"}, "expires_at"),
        ({"game": world.playing, "scopes": ["read", "notify"]}, "scopes"),
        ({"game": ""}, "game"),
        ({"game": world.league_game}, "game"),
    ):
        answer = world.invitee.post("/me/tokens", json={"label": "", "scopes": ["read"]} | limits)
        assert (answer.status_code, answer.json()["field"]) == (422, field)


def test_a_token_for_one_game_plays_it_and_learns_of_no_other(world):
    limited = token_of(world.owner, game=world.playing)
    others = [world.open, world.finished, world.overdue, world.league_game, world.league]
    allowed = set()
    for name, row in table(world).items():
        with undone():
            answer = send(limited, name, row)
        assert [each for each in others if each in answer.text] == [], name
        if answer.is_success and operations()[name].scope and row.path.get("id") != world.playing:
            allowed.add(name)
    assert allowed == {"getMe", "listGames", "listGameSummaries", "listEvents", "streamEvents"}
    assert {each["game"] for each in limited.ok("GET", "/events?limit=200")["results"]} == {world.playing}
    assert limited.refused("GET", f"/events?game={world.open}") == (403, "missing_scope")
    limited.play(world.playing, "research")


def test_a_token_for_one_game_starts_no_rematch(world):
    limited = token_of(world.owner, game=world.finished)
    assert limited.refused("POST", f"/games/{world.finished}/rematch") == (403, "missing_scope")
