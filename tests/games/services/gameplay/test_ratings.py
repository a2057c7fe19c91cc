from random import Random

import msgspec
import pytest
from django.db import transaction
from openskill.models import PlackettLuce

from games.models import Account, Game, Rating, Seat
from games.options import NewGame
from games.services.gameplay import bots, lobby, ratings
from games.services.gameplay.locking import lock_game
from games.services.gameplay.new_games import options_for
from rules.record import Record, verify
from tests.support.games import play_on, start_game, start_rated_game
from tests.support.rated_games import construct_cubes, play_empty_turns
from tests.support.staging import account_of, pass_time


def resign(player, game_id):
    return player.ok("POST", f"/games/{game_id}/resignation")


def rating_of(player):
    return player.ok("GET", "/me")["rating"]


def give_rating(player, mu, sigma=3.0, games=10):
    fields = {"mu": mu, "sigma": sigma, "ordinal": mu - 3 * sigma, "games": games}
    Rating.objects.update_or_create(account=account_of(player), defaults=fields)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_rated_game_updates_each_rating_once(ann, bob, cat, dan, anyone, players):
    table = [ann, bob, cat, dan][:players]
    game_id = start_rated_game(*table)
    construct_cubes(game_id, 2)
    for player in table[1:]:
        game = resign(player, game_id)
    assert ann.refused("POST", f"/games/{game_id}/resignation") == (409, "game_not_playing")
    model = PlackettLuce()
    [[won], *_] = model.rate([[model.rating()] for _ in table], ranks=[seat["rank"] for seat in game["seats"]])
    assert anyone.ok("GET", "/players/ANN")["rating"] == pytest.approx(
        {"rating": won.ordinal(), "mu": won.mu, "sigma": won.sigma, "games": 1, "provisional": True}
    )
    for player, seat in zip(table, game["seats"], strict=True):
        assert (rating_of(player)["rating"], rating_of(player)["games"]) == (pytest.approx(seat["rating_change"]), 1)
        assert (seat["rating_change"] > 0) == (player is ann)


def stage_a_win(winner, loser, cubes):
    game_id = start_game(winner, loser, rated=True, quick=True)
    play_empty_turns(game_id)
    construct_cubes(game_id, cubes)
    return resign(loser, game_id)["seats"][0]["rating_change"]


def test_games_in_which_nothing_was_built_do_not_lift_anyone_above_one_real_win(ann, bob, cat, dan, add_player):
    for number in range(6):
        stage_a_win(ann, add_player(f"friend{number}"), cubes=0)
    stage_a_win(cat, dan, cubes=2)
    assert (rating_of(ann)["games"], rating_of(ann)["provisional"]) == (6, True)
    assert [each["name"] for each in ann.ok("GET", "/leaderboard")["results"]][:2] == ["cat", "ann"]


def test_each_meeting_after_two_in_a_month_counts_half_as_much(clock, ann, bob):
    for _ in range(5):
        stage_a_win(ann, bob, cubes=2)
    assert rating_of(ann)["provisional"]
    pass_time(clock, days=31)
    stage_a_win(ann, bob, cubes=1)
    weights = account_of(ann).rating.changes.order_by("pk").values_list("weight", flat=True)
    assert list(weights) == [1, 1, 0.5, 0.25, 0.125, 0.5]


def test_an_unrated_game_changes_no_rating_and_is_never_void(ann, bob):
    assert resign(bob, start_game(ann, bob))["winner"] == "red"
    assert ann.ok("GET", "/leaderboard")["results"] == []


@pytest.mark.parametrize(("players", "turn"), [(2, 0), (2, 1), (2, 2), (4, 0), (4, 4)])
def test_a_game_that_is_left_before_everyone_has_played_a_turn_is_void(ann, bob, cat, dan, players, turn):
    table = [ann, bob, cat, dan][:players]
    game_id = start_game(*table, rated=True)
    play_on(game_id, *table, until=lambda game: game["turn"] >= turn)
    game = resign(bob, game_id)
    assert (game["status"], game["ending"], game["winner"]) == ("finished", "void", None)
    assert {(seat["rank"], seat["rating_change"]) for seat in game["seats"]} == {(None, None)}
    assert not Rating.objects.exists()
    assert [(each["ending"], each["left"]) for each in ann.ok("GET", "/results/bob")["results"]] == [("void", True)]
    assert "replays" in list(verify(msgspec.convert(ann.ok("GET", f"/games/{game_id}/record"), Record)))[-1]


def test_the_last_to_play_cannot_try_an_order_and_then_leave_for_nothing(ann, bob):
    game_id = start_game(ann, bob, rated=True)
    game = play_on(game_id, ann, bob, until=lambda game: game["turn"] == 2)
    second = {"red": ann, "blue": bob}[game["waiting"]["player"]]
    second.play(game_id, "research")
    assert resign(second, game_id)["ending"] == "last_remaining"


@pytest.mark.parametrize("on_timeout", ["autopilot", "forfeit"])
def test_a_player_who_never_comes_gives_no_win_though_the_autopilot_played_their_turns(clock, ann, bob, on_timeout):
    game_id = start_game(ann, bob, rated=True, quick=True, on_timeout=on_timeout)
    while (game := play_on(game_id, ann))["status"] == "playing":
        pass_time(clock, days=8)
        bots.move_bots()
    assert (game["ending"], game["seats"][1]["status"]) == ("void", "forfeited")
    assert on_timeout == "forfeit" or game["turn"] > 2
    assert not Rating.objects.exists()


def test_a_stored_game_that_went_on_after_an_early_leaving_still_counts(ann, bob, cat):
    game_id = start_game(ann, bob, cat)
    resign(cat, game_id)
    with lock_game(game_id) as locked:
        locked.game.options = msgspec.structs.replace(locked.game.options, rated=True)
    assert resign(bob, game_id)["ending"] == "last_remaining"


@transaction.atomic
def rate(players, ranks):
    game = Game.objects.create(options=options_for(NewGame("alpha-sector")))
    game.seating = [Seat(number=n, account=account_of(players[n]), rank=rank) for n, rank in enumerate(ranks)]
    ratings.rate(game, 1)
    return [seat.rating_change for seat in game.seating]


def test_third_of_four_equals_is_no_gain(ann, bob, cat, dan):
    assert [change > 0 for change in rate([ann, bob, cat, dan], [1, 2, 3, 4])] == [True, True, False, False]


def test_what_is_shown_never_rises_on_a_last_place_nor_falls_on_a_win(ann, bob, cat, dan):
    random = Random(1)
    for _ in range(120):
        table = [ann, bob, cat, dan][: random.randint(2, 4)]
        for player in table:
            give_rating(player, random.uniform(5, 45), random.uniform(0.5, 8.4))
        cubes = [0, *(random.randint(1, 3) for _ in table[1:])]
        ranks = [1 + sum(other < own for other in cubes) for own in cubes]
        changes = rate(table, ranks)
        assert changes[0] >= 0
        assert all(change <= 0 for change, rank in zip(changes, ranks, strict=True) if rank == max(ranks))
        assert all(each.ordinal == pytest.approx(each.mu - 3 * each.sigma) for each in Rating.objects.all())


def test_equal_ratings_share_a_rank_across_pages_and_provisional_ones_come_last(ann, bob, cat, dan, add_player):
    give_rating(add_player("eve"), 50, games=4)
    for player, mu in ((ann, 30), (bob, 28.01), (cat, 28.02), (dan, 2)):
        give_rating(player, mu, games=5)
    rows, path = [], "/leaderboard?limit=2"
    while path:
        page = ann.ok("GET", path)
        rows += [(each["rank"], each["name"], each["rating"]["provisional"]) for each in page["results"]]
        path = page["next"] and page["next"].partition("/api/v1")[2]
    assert sorted(rows) == [
        (1, "ann", False),
        (2, "bob", False),
        (2, "cat", False),
        (4, "dan", False),
        (5, "eve", True),
    ]
    assert [rank for rank, *_ in rows] == [1, 2, 2, 4, 5]


@pytest.mark.parametrize("substitute_wins", [True, False])
def test_the_leaver_takes_the_loss_and_the_substitute_risks_nothing(ann, bob, cat, dan, substitute_wins):
    game_id = start_rated_game(ann, bob, cat)
    resign(bob, game_id)
    assert ann.refused("POST", f"/games/{game_id}/invitations", {"bot": "cadet"}) == (422, "cannot_be_rated")
    ann.ok("POST", f"/games/{game_id}/invitations", {"player": "dan"})
    dan.ok("POST", f"/games/{game_id}/seats")
    resign(cat, game_id)
    game = resign(ann if substitute_wins else dan, game_id)
    assert (game["rated"], game["seats"][1]["rating_change"], rating_of(dan)) == (True, None, None)
    assert rating_of(bob)["rating"] < 0
    [result] = bob.ok("GET", "/results/bob")["results"]
    assert (result["rank"], result["left"], result["rating_change"]) == (3, True, rating_of(bob)["rating"])
    assert (rating_of(ann)["rating"] > 0) != substitute_wins


def test_a_seat_handed_on_twice_and_last_to_a_bot_is_lost_by_whoever_began_in_it(ann, bob, cat):
    game_id = start_rated_game(ann, bob)
    for substitute in ({"account": account_of(cat)}, {"bot": "cadet"}):
        with lock_game(game_id) as locked:
            lobby.fill_seat(locked, locked.seats[1], **substitute)
    assert resign(ann, game_id)["winner"] == "blue"
    assert (rating_of(ann)["rating"], rating_of(bob)["rating"] < 0, rating_of(cat)) == (0, True, None)


def test_a_leaver_who_is_let_back_in_is_rated_as_they_finish(ann, bob, cat):
    game_id = start_rated_game(ann, bob, cat)
    resign(bob, game_id)
    ann.ok("POST", f"/games/{game_id}/invitations", {"player": "bob"})
    bob.ok("POST", f"/games/{game_id}/seats")
    resign(ann, game_id), resign(cat, game_id)
    assert rating_of(bob)["rating"] > 0


def test_a_deleted_account_gets_no_rating_back_when_its_game_ends(ann, bob, cat):
    game_id = start_rated_game(ann, bob, cat)
    cat.ok("POST", "/me/deletion", {"name": "cat"})
    resign(bob, game_id)
    assert sorted(Rating.objects.values_list("account__name", flat=True)) == ["ann", "bob"]


def test_an_account_with_no_rating_is_seeded_as_average(ann, bob, cat):
    give_rating(ann, 20), give_rating(cat, 30)
    names = dict(Account.objects.values_list("pk", "name"))
    strengths = ratings.strengths(names)
    assert [names[pk] for pk in sorted(strengths, key=strengths.get)] == ["ann", "bob", "cat"]
