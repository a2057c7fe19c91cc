import msgspec
import pytest

from games.models import Rating
from games.services.gameplay import bots
from rules.record import Record, verify
from tests.support.games import play_on, start_game
from tests.support.staging import mail_kinds, red_to_act


def resign(player, game_id):
    return player.ok("POST", f"/games/{game_id}/resignation")


def ranks(game):
    return [seat["rank"] for seat in game["seats"]]


def test_the_last_seat_left_wins(ann, bob):
    game = resign(bob, start_game(ann, bob))
    assert (game["winner"], game["ending"], game["waiting"], ranks(game)) == ("red", "last_remaining", None, [1, 2])
    assert ann.ok("GET", f"/games/{game['id']}/legal")["orders"] == []


def test_a_resigned_seats_pieces_stay_and_its_turns_are_ended(ann, bob, cat):
    game_id = red_to_act(ann, bob, cat, blue={"ships": "A3@d4"}, green={})
    resign(bob, game_id)
    game = ann.play(game_id, "end")["game"]
    assert (game["waiting"]["player"], game["position"]["players"][1]["ships"][0]["at"]) == ("green", "d4")
    assert bob.submit(game_id, "end").json()["code"] == "seat_retired"
    assert ("your_turn" in mail_kinds(bob), mail_kinds(cat)[-2:]) == (False, ["notice", "your_turn"])


def test_a_resigned_seat_never_wins(ann, bob, cat):
    blue = {"ships": "A1@d4", "cards": "stubborn", "dominance": 5, "cubes_left": 1}
    game_id = red_to_act(ann, bob, cat, red={"ships": "A6@c4"}, blue=blue, green={})
    resign(bob, game_id)
    game = ann.play(game_id, "attack A d4")["game"]
    assert (game["status"], game["position"]["players"][1]["cubes_left"]) == ("playing", 1)


@pytest.mark.parametrize(("resigns", "expected"), [(False, [1, 2, 2]), (True, [1, 3, 2])])
def test_seats_rank_by_cubes_left_with_ties_shared_and_the_resigned_last(ann, bob, cat, resigns, expected):
    red = {"ships": "A5@e4 B3@d5", "cubes_left": 1}
    game_id = red_to_act(ann, bob, cat, red=red, blue={"cubes_left": 2}, green={"cubes_left": 4 if resigns else 2})
    if resigns:
        resign(bob, game_id)
    assert ranks(ann.play(game_id, "construct e5")["game"]) == expected


def test_a_game_ends_when_no_person_remains(ann):
    game_id = red_to_act(ann, terms={"bots": ["cadet", "cadet"]}, red={"cubes_left": 1}, green={"cubes_left": 2})
    game = resign(ann, game_id)
    assert (game["ending"], game["winner"], ranks(game)) == ("no_person_left", "green", [3, 2, 1])


def test_a_game_is_abandoned_by_common_consent(ann, bob, cat):
    game_id = start_game(ann, bob, cat, rated=True)
    for player in (ann, bob):
        assert player.ok("POST", f"/games/{game_id}/abandonment")["status"] == "playing"
    game = cat.ok("POST", f"/games/{game_id}/abandonment")
    assert (game["status"], game["ending"], game["winner"], ranks(game)) == ("finished", "abandoned", None, [None] * 3)
    assert not Rating.objects.exists()


def test_an_offer_to_abandon_does_not_outlast_the_opponents_next_move(ann, bob):
    game_id = start_game(ann, bob)
    bob.ok("POST", f"/games/{game_id}/abandonment")
    ann.play(game_id, "keep")
    assert ann.ok("POST", f"/games/{game_id}/abandonment")["status"] == "playing"


def test_a_substitute_takes_over_and_the_record_still_verifies(ann, bob, cat, dan):
    game_id = start_game(ann, bob, cat, cubes=3)
    path = f"/games/{game_id}"
    assert ann.refused("POST", f"{path}/invitations", {"player": "dan"}) == (409, "seat_not_vacant")
    resign(bob, game_id)
    play_on(game_id, ann, bob, cat, until=lambda game: game["turn"] > 1)
    ann.ok("POST", f"{path}/invitations", {"player": "dan"})
    seat = dan.ok("POST", f"{path}/seats", {"entropy": "too late"})["seats"][1]
    assert (seat["name"], seat["status"], seat["replaced"], seat["entropy"]) == ("dan", "taken", "bob", "")
    assert bob.submit(game_id, "end").json()["code"] == "not_a_player"
    assert play_on(game_id, ann, dan, cat)["ending"] == "cubes"
    record = msgspec.convert(bob.ok("GET", f"{path}/record"), Record)
    assert [change.retired for change in record.seat_changes] == [True, False]
    assert "replays" in list(verify(record))[-1]


def test_a_bot_can_be_the_substitute(ann, bob, cat):
    game_id = start_game(ann, bob, cat)
    resign(bob, game_id)
    cat.ok("POST", f"/games/{game_id}/invitations", {"bot": "cadet"})
    ann.play(game_id, "keep")
    bots.move_bots()
    log = ann.ok("GET", f"/games/{game_id}/submissions")["results"]
    assert (log[-1]["player"], log[-1]["source"]) == ("blue", "bot")


def test_a_profile_shows_only_results_that_the_viewer_may_see(ann, bob, cat):
    private, public = (resign(bob, start_game(ann, bob, public=public))["id"] for public in (False, True))
    assert [each["game"] for each in bob.ok("GET", "/results/ann")["results"]] == [public, private]
    [result] = cat.ok("GET", "/results/ann")["results"]
    assert (result["game"], result["rank"], result["opponents"]) == (public, 1, ["bob"])


def test_friends_can_let_a_player_back_in(ann, bob, cat):
    game_id = start_game(ann, bob, cat)
    resign(bob, game_id)
    assert bob.refused("POST", f"/games/{game_id}/seats") == (409, "already_seated")
    ann.ok("POST", f"/games/{game_id}/invitations", {"player": "bob"})
    seat = bob.ok("POST", f"/games/{game_id}/seats")["seats"][1]
    assert (seat["name"], seat["status"], seat["replaced"]) == ("bob", "taken", None)


def test_everyone_who_held_a_seat_keeps_the_game(ann, bob, cat, dan):
    game_id = start_game(ann, bob, cat)
    resign(ann, game_id)
    bob.ok("POST", f"/games/{game_id}/invitations", {"player": "dan"})
    dan.ok("POST", f"/games/{game_id}/seats")
    resign(dan, game_id)
    bob.ok("POST", f"/games/{game_id}/invitations", {"bot": "cadet"})
    for former in (ann, dan):
        assert former.game(game_id)["you"] is None
        assert [game["id"] for game in former.ok("GET", "/games")["results"]] == [game_id]


def test_proposals_lapse_when_the_last_holdout_leaves(ann, bob, cat):
    game_id = start_game(ann, bob, cat)
    for player in (ann, bob):
        player.ok("POST", f"/games/{game_id}/abandonment")
        player.ok("POST", f"/games/{game_id}/pause", {"seconds": 600})
    assert {(seat["wants_pause"], seat["wants_abandon"]) for seat in resign(cat, game_id)["seats"]} == {(None, False)}


def test_a_pause_ends_when_the_last_who_wants_it_leaves(ann, bob, cat):
    game_id = start_game(ann, bob, cat)
    for player in (ann, bob, cat):
        player.ok("POST", f"/games/{game_id}/pause", {"seconds": 600})
    for player in (ann, bob):
        assert player.ok("DELETE", f"/games/{game_id}/pause")["paused_until"]
    assert resign(cat, game_id)["paused_until"] is None
