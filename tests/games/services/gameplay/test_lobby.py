from functools import partial

import pytest

from games.models import Address, Game, Mail
from games.services.accounts import addresses
from games.services.gameplay import lobby
from tests.support.games import start_game
from tests.support.staging import at_once, mail_kinds, news_of, pass_time

ALPHA = {"map": "alpha-sector"}


def seats(game):
    return [(seat["name"], seat["status"]) for seat in game["seats"]]


def test_only_a_map_is_needed(ann):
    game = ann.ok("POST", "/games", ALPHA)
    assert seats(game) == [("ann", "taken"), (None, "open")]
    assert (game["status"], game["you"], game["public"], game["on_timeout"]) == ("open", "red", False, "autopilot")
    assert game["clock"] == {"start": 3 * 86400, "increment": 86400, "cap": 7 * 86400}
    assert (game["position"], game["waiting"], game["seed"]) == (None, None, None)


def test_a_game_starts_when_its_last_seat_is_taken(ann, bob):
    game = ann.ok("POST", "/games", {"map": "Beta Sector", "invite": ["BOB"], "bots": ["cadet"]})
    assert seats(game) == [("ann", "taken"), ("bob", "invited"), ("Cadet bot", "taken")]
    assert mail_kinds(bob) == ["invited"]
    game = bob.ok("POST", f"/games/{game['id']}/seats")
    assert (game["status"], game["you"], game["version"]) == ("playing", "blue", 1)
    assert (game["waiting"]["player"], game["waiting"]["decision"]) == ("red", "fleet")
    assert mail_kinds(ann) == ["your_turn"]


def test_an_invitation_by_address_does_not_show_whose_it_is(ann, bob):
    known, unknown = (ann.post("/games", json=ALPHA | {"invite": [who]}) for who in (bob.email, "x@example.org"))
    assert seats(known.json()) == seats(unknown.json()) == [("ann", "taken"), ("invited", "invited")]
    assert "bob" not in known.text.replace(bob.email, "")
    assert seats(bob.ok("POST", f"/games/{known.json()['id']}/seats"))[1] == ("bob", "taken")


def test_only_the_maker_sees_the_address_that_they_typed_and_that_it_was_refused(ann, bob, anyone):
    terms = {"map": "beta-sector", "invite": ["Typo@example.org", "bob"], "public": True}
    game_id = ann.ok("POST", "/games", terms)["id"]
    bob.ok("POST", f"/games/{game_id}/seats")
    assert ann.game(game_id)["seats"][1]["invitation"] == {"email": "typo@example.org", "undeliverable": False}
    addresses.pause("typo@example.org")
    assert ann.game(game_id)["seats"][1]["invitation"]["undeliverable"]
    for other in (bob, anyone):
        assert "example.org" not in other.get(f"/games/{game_id}").text


def test_an_invitation_that_was_never_mailed_ends_with_no_mail(ann):
    Address.objects.create(email="x@example.org", refuses_invitations=True)
    game_id = ann.ok("POST", "/games", ALPHA | {"invite": ["x@example.org"]})["id"]
    ann.ok("POST", f"/games/{game_id}/cancellation")
    assert not Mail.objects.exists()


def test_a_private_games_open_seat_needs_the_join_code(ann, bob):
    game = ann.ok("POST", "/games", ALPHA)
    path = f"/games/{game['id']}"
    assert bob.refused("POST", f"{path}/seats") == (404, "not_found")
    assert bob.refused("POST", f"{path}/seats", {"join_code": "wröng"}) == (404, "not_found")
    assert bob.ok("GET", path, params={"join_code": game["join_code"]})["join_code"] is None
    assert bob.ok("POST", f"{path}/seats", {"join_code": f" {game['join_code'].upper()}"})["status"] == "playing"


def test_the_join_code_shows_nothing_once_the_game_has_started(ann, cat):
    game = ann.ok("POST", "/games", ALPHA)
    ann.ok("POST", f"/games/{game['id']}/invitations", {"bot": "cadet"})
    assert cat.refused("GET", f"/games/{game['id']}", params={"join_code": game["join_code"]}) == (404, "not_found")


def test_a_reserved_seat_is_not_open(ann, bob, cat):
    game_id = ann.ok("POST", "/games", ALPHA | {"invite": ["bob"], "public": True})["id"]
    assert cat.refused("POST", f"/games/{game_id}/seats") == (409, "no_open_seat")


def test_one_of_many_takes_the_last_seat(ann, add_player):
    game_id = ann.ok("POST", "/games", ALPHA | {"public": True})["id"]
    answers = at_once(*(partial(add_player(f"p{n}").post, f"/games/{game_id}/seats") for n in range(6)))
    assert sorted(answer.status_code for answer in answers) == [201] + [409] * 5


def test_declining_opens_the_seat_and_tells_the_maker(ann, bob, cat):
    game_id = ann.ok("POST", "/games", ALPHA | {"invite": ["bob"]})["id"]
    bob.ok("DELETE", f"/games/{game_id}/seats/me")
    assert seats(ann.game(game_id))[1] == (None, "open")
    assert (mail_kinds(ann), news_of(ann, "notice")[0].what) == (["notice"], "declined")
    assert bob.refused("GET", f"/games/{game_id}") == (404, "not_found")
    assert ann.game(game_id)["seats"][1]["declined"]
    assert seats(ann.ok("POST", f"/games/{game_id}/invitations", {"player": "cat"}))[1] == ("cat", "invited")


def test_an_invitee_hears_that_their_seat_was_offered_to_another(ann, bob, cat):
    game_id = ann.ok("POST", "/games", {"map": "alpha-sector", "invite": ["bob"]})["id"]
    ann.ok("POST", f"/games/{game_id}/invitations", {"player": "cat", "color": "blue"})
    assert [(news.game, news.what) for news in news_of(bob, "notice")] == [(game_id, "withdrawn")]
    assert news_of(cat, "notice") == []


def test_a_player_can_leave_only_before_the_start(ann, bob, cat):
    game_id = start_game(ann, bob, map="beta-sector")
    bob.ok("DELETE", f"/games/{game_id}/seats/me")
    assert seats(ann.game(game_id))[1] == (None, "open")
    assert bob.refused("DELETE", f"/games/{start_game(ann, bob)}/seats/me") == (409, "game_not_open")


def test_only_the_maker_cancels(ann, bob, cat):
    game_id = ann.ok("POST", "/games", {"map": "beta-sector", "invite": ["bob", "cat"]})["id"]
    bob.ok("POST", f"/games/{game_id}/seats")
    assert bob.refused("POST", f"/games/{game_id}/cancellation") == (403, "not_the_maker")
    ann.ok("POST", f"/games/{game_id}/cancellation")
    assert bob.game(game_id)["status"] == "cancelled"
    assert mail_kinds(bob) == ["invited", "game_cancelled"]
    assert cat.refused("POST", f"/games/{game_id}/seats") == (409, "game_not_open")
    assert cat.ok("GET", "/games?invited=true")["results"] == []
    assert [news.kind for news in news_of(cat)] == ["invited", "game_cancelled"]


def test_an_unfilled_game_expires_and_a_running_one_does_not(ann, bob, clock):
    unfilled, running = ann.ok("POST", "/games", ALPHA)["id"], start_game(ann, bob, clock={"start": 90 * 86400})
    pass_time(clock, days=13)
    assert ann.game(unfilled)["status"] == "open"
    pass_time(clock, days=1)
    assert (ann.game(unfilled)["status"], ann.game(running)["status"]) == ("cancelled", "playing")
    assert news_of(ann, "game_cancelled")[0].expired


@pytest.mark.parametrize(
    ("terms", "refusal"),
    [
        ({"map": "alpha-sectr"}, (422, "unknown_map")),
        ({"map": "7* 7*"}, (422, "invalid_map")),
        ({"map": "7* . 10 10 7*"}, (422, "invalid_map")),
        ({"map": "10* 11 10*"}, (422, "invalid_map")),
        (ALPHA | {"cubes": 9}, (422, "invalid_map")),
        (ALPHA | {"invite": ["bob"], "bots": ["cadet"]}, (422, "too_many_players")),
        (ALPHA | {"invite": ["nobody"]}, (422, "unknown_player")),
        (ALPHA | {"invite": ["ann"]}, (409, "already_seated")),
        (ALPHA | {"invite": ["ann@example.org"]}, (409, "already_seated")),
        ({"map": "beta-sector", "invite": ["bob", "Bob"]}, (409, "already_seated")),
        (ALPHA | {"clock": {"start": 1}}, (422, "invalid_request")),
        (ALPHA | {"clock": {"start": 100, "cap": 50}}, (422, "invalid_clock")),
        (ALPHA | {"rated": True, "clock": {"increment": 3600}}, (422, "cannot_be_rated")),
        (ALPHA | {"rated": True, "bots": ["cadet"]}, (422, "cannot_be_rated")),
    ],
)
def test_bad_terms_make_nothing(ann, bob, terms, refusal):
    assert ann.refused("POST", "/games", terms) == refusal
    assert not Game.objects.exists()
    assert not Mail.objects.exists()


def test_a_game_on_your_own_map(ann):
    game = ann.ok("POST", "/games", {"map": " 8*  9 /\n9 8*", "cubes": 3, "bots": ["cadet"]})
    assert game["map"] == {"id": "custom", "name": "Custom map", "rows": "8* 9/9 8*", "cubes": 3}
    assert game["position"]["map"] == "8* 9/9 8*"


def test_a_start_may_be_starred_before_its_number(ann):
    assert ann.ok("POST", "/games", {"map": "*8 9/9 *8", "cubes": 3})["map"]["rows"] == "8* 9/9 8*"


def test_a_clock_is_refused_in_days_and_hours(ann):
    refusal = ann.post("/games", json=ALPHA | {"clock": {"start": 3 * 86400, "cap": 86400}}).json()
    assert "start with 3 days and save up only 1 day" in refusal["detail"]


def test_a_random_map_repeats_with_its_seed(ann):
    first, again, other = (
        ann.ok("POST", "/games", {"map": "random", "players": 3, "map_seed": seed}) for seed in (1, 1, 2)
    )
    assert first["map"]["rows"] == again["map"]["rows"] != other["map"]["rows"]
    assert len(first["seats"]) == 3


def test_quick_setup_goes_straight_to_placing(ann, bob):
    game = ann.game(start_game(ann, bob, quick=True))
    assert game["waiting"]["decision"] == "place"
    assert all(player["cubes"] for player in game["position"]["players"])
    assert (mail_kinds(ann) + mail_kinds(bob)).count("your_turn") == 1


def test_an_address_that_refuses_invitations_gets_none_and_nobody_can_tell(ann):
    Address.objects.create(email="x@example.org", refuses_invitations=True)
    assert seats(ann.ok("POST", "/games", ALPHA | {"invite": ["x@example.org"]}))[1] == ("invited", "invited")
    assert not Mail.objects.exists()


def test_invitations_by_address_are_rationed(ann):
    for number in range(16):
        ann.ok("POST", "/games", {"map": "gamma-sector", "invite": [f"{x}{number}@example.org" for x in "abc"]})
    terms = {"map": "gamma-sector", "invite": [f"{x}@example.org" for x in "abc"]}
    assert ann.refused("POST", "/games", terms) == (429, "rate_limited")


def test_an_account_has_a_limit_of_unfinished_games(ann, monkeypatch):
    monkeypatch.setattr(lobby, "MOST_GAMES", 1)
    game_id = ann.ok("POST", "/games", ALPHA)["id"]
    assert ann.refused("POST", "/games", ALPHA) == (409, "limit_reached")
    ann.ok("POST", f"/games/{game_id}/cancellation")
    ann.ok("POST", "/games", ALPHA)


def test_lists_show_my_games_those_waiting_on_me_and_public_ones(ann, bob, cat):
    mine, theirs = start_game(ann, bob), start_game(bob, ann)
    public, _ = (cat.ok("POST", "/games", ALPHA | {"public": public})["id"] for public in (True, False))

    def listed(query):
        return [game["id"] for game in ann.ok("GET", f"/games?{query}")["results"]]

    assert listed("") == [theirs, mine]
    assert listed("waiting_on=me") == [mine]
    assert listed("public=true&status=open") == [public]
    assert listed("status=open") == []
    own = ann.ok("POST", "/games", ALPHA | {"public": True})["id"]
    reserved = cat.ok("POST", "/games", ALPHA | {"public": True, "invite": ["bob"]})["id"]
    assert listed("public=true&open_seat=true") == [own, public]
    assert listed("public=true&others=true") == [reserved, public]


def test_a_rematch_is_one_request_for_each_player(ann, bob):
    game_id = start_game(ann, bob, map="null-hypothesis", clock={"start": 600}, on_timeout="claim")
    assert bob.refused("POST", f"/games/{game_id}/rematch") == (409, "game_not_finished")
    before = ann.ok("POST", f"/games/{game_id}/resignation")
    offered = bob.ok("POST", f"/games/{game_id}/rematch")
    assert bob.ok("POST", f"/games/{game_id}/rematch")["id"] == ann.game(game_id)["rematch"] == offered["id"]
    again = ann.ok("POST", f"/games/{game_id}/rematch")
    assert (again["id"], again["status"], again["you"]) == (offered["id"], "playing", "blue")
    assert all(again[key] == before[key] for key in ("map", "clock", "on_timeout"))
    assert again["seed_hash"] != before["seed_hash"]


def test_rematches_offered_at_once_make_one_game(ann, bob):
    game_id = start_game(ann, bob)
    ann.ok("POST", f"/games/{game_id}/resignation")
    games = at_once(*(partial(player.ok, "POST", f"/games/{game_id}/rematch") for player in (ann, bob)))
    assert games[0]["id"] == games[1]["id"]


@pytest.mark.parametrize("order", [1, -1], ids=["name first", "address first"])
def test_accepting_one_of_two_invitations_opens_the_other_seat_and_tells_the_maker(ann, bob, order):
    game_id = ann.ok("POST", "/games", {"map": "beta-sector", "invite": ["bob", bob.email][::order]})["id"]
    game = bob.ok("POST", f"/games/{game_id}/seats")
    assert (seats(game)[1:], game["invited_as"]) == ([("bob", "taken"), (None, "open")], None)
    assert bob.ok("GET", "/games?invited=true")["results"] == []
    assert [(news.what, news.player) for news in news_of(ann, "notice")] == [("invited_twice", "green")]
    assert mail_kinds(ann) == ["notice"]


def test_someone_invited_twice_leaves_altogether(ann, bob):
    game_id = ann.ok("POST", "/games", {"map": "beta-sector", "invite": ["bob"]})["id"]
    bob.ok("POST", f"/games/{game_id}/seats")
    ann.ok("POST", f"/games/{game_id}/invitations", {"player": bob.email})
    bob.ok("DELETE", f"/games/{game_id}/seats/me")
    assert seats(ann.game(game_id))[1:] == [(None, "open")] * 2
