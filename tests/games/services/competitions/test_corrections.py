"""A corrected result leaves no trace, and an organiser's powers cost nobody a rating."""

import pytest

from games.models import Game, Rating
from games.services.competitions.match_games import run_competitions
from games.services.gameplay import play
from games.services.gameplay.locking import lock_game
from tests.support.rated_games import construct_cubes, play_empty_turns
from tests.support.staging import news_of, pass_time

RATED = {"rated": True, "quick": True}


def win_a_rated_game(club, winner, loser):
    game = club.game_of(f"{winner} {loser}")
    play_empty_turns(game)
    construct_cubes(game, 2)
    return club.beat(winner, loser)


def rated_players():
    return dict(Rating.objects.values_list("account__name", "games"))


def match_of(club, game, viewer="ann"):
    return next(each for each in club[viewer].ok("GET", f"{club.path}/matches")["results"] if each["game"] == game)


def offers(club, game):
    return {each["label"]: each["effect"] for each in match_of(club, game)["rulings"]}


@pytest.mark.parametrize(
    ("what", "body"), [("settlements", {"ranking": ["bob"]}), ("settlements", {"ranking": []}), ("voidings", {})]
)
def test_a_climb_that_is_overruled_is_undone(club, what, body):
    club.start("bob cat dan eve", format="ladder")
    club.do("challenges", {"player": "bob"}, by="eve")
    game = club.beat("eve", "bob")
    assert club.table() == ["eve", "bob", "cat", "dan"]
    club.do(what, {"game": game} | body)
    assert club.table() == ["bob", "cat", "dan", "eve"]


def test_confirming_an_old_result_of_a_ladder_moves_nobody(club):
    club.start("bob cat", format="ladder")
    club.do("challenges", {"player": "bob"}, by="cat")
    first = club.beat("cat", "bob")
    club.do("challenges", {"player": "cat"}, by="bob")
    club.beat("bob", "cat")
    assert offers(club, first)["A win for cat"] == "cat wins. That is its result already, so nothing changes."
    club.do("settlements", {"game": first, "ranking": ["cat"]})
    assert club.table() == ["bob", "cat"]


@pytest.mark.parametrize("has_joined_again", [False, True])
def test_a_forfeit_that_is_voided_gives_the_rung_back(club, has_joined_again):
    club.start("bob cat dan", format="ladder")
    game = club.do("challenges", {"player": "bob"}, by="dan")["id"]
    with lock_game(game) as locked:
        play.retire(locked, locked.seats[1], "forfeited")
    run_competitions()
    assert club.table() == ["dan", "cat"]
    if has_joined_again:
        club.do("entrants", by="bob")
    club.do("voidings", {"game": game})
    assert club.table("status") == [("bob", "entered"), ("cat", "entered"), ("dan", "entered")]


def test_an_overruled_game_gives_its_change_of_rating_back_and_its_replay_is_unrated(club):
    club.start("bob cat dan", **RATED)
    confirmed = win_a_rated_game(club, "bob", "dan")
    before = club["bob"].ok("GET", "/me")["rating"]
    game = win_a_rated_game(club, "bob", "cat")
    assert "The changes of rating that it made are taken back." in offers(club, game)["Void, and play it again"]
    club.do("settlements", {"game": confirmed, "ranking": ["bob"]})
    club.do("voidings", {"game": game, "replay": True})
    assert club["bob"].ok("GET", "/me")["rating"] == pytest.approx(before)
    shown = club["bob"].game(game)
    assert (shown["rated"], [seat["rating_change"] for seat in shown["seats"]]) == (False, [None, None])
    win_a_rated_game(club, "cat", "bob")
    assert rated_players() == {"bob": 1, "dan": 1}


def test_the_organisers_own_games_are_unrated_and_a_ruling_on_one_says_so(club):
    club.start("ann bob cat", **RATED)
    game = win_a_rated_game(club, "bob", "ann")
    assert (club.ann.game(game)["rated"], rated_players()) == (False, {})
    club.do("voidings", {"game": game})
    assert club.log()[-1].endswith("void. The organiser plays in that game.")


@pytest.mark.parametrize("map", ["alpha-sector", "beta-sector"])
def test_a_removal_gives_nobody_a_rated_win_or_loss(club, map):
    club.start("bob cat dan", map=map, at_once=1, **RATED)
    play_empty_turns(club.game_of("bob cat"))
    game = club.game_of("bob cat")
    club.do("removals", {"player": "bob"})
    club.play_out()
    assert (club.ann.game(game)["status"], rated_players()) == ("finished", {})


def test_an_organiser_can_give_themselves_a_week_in_all(club):
    club.start("ann bob")
    club.do("time-gifts", {"player": "ann", "seconds": 5 * 86400})
    assert club.refusal("time-gifts", {"player": "ann", "seconds": 3 * 86400}) == (
        "no_time_left",
        "An organiser can give themselves 7 days in all, and you have 2 days left.",
    )


def test_an_organiser_who_takes_a_place_reads_none_of_the_earlier_talk(club):
    club.start("bob cat")
    path = f"/games/{club.game_of('bob cat')}/messages"
    club["cat"].ok("POST", path, {"text": "Between us."})
    club.do("substitutes", {"player": "bob", "substitute": "ann"})
    club.do("entrants")
    assert club.ann.ok("GET", path)["results"] == []


@pytest.mark.parametrize("format", ["league", "knockout"])
def test_the_last_game_can_be_corrected_for_two_weeks(club, clock, format):
    club.start("bob cat", format=format)
    game = club.beat("bob", "cat")
    ended = club.view()["finished_at"]
    pass_time(clock, days=13)
    view = club.do("settlements", {"game": game, "ranking": ["cat"]})
    assert (view["winner"], view["finished_at"]) == ("cat", ended)
    assert news_of(club["bob"], "competition_notice")[-1].what == "winner_changed"
    pass_time(clock, days=2)
    assert offers(club, game) == {}
    assert "ended over 14 days ago" in club.refusal("settlements", {"game": game, "ranking": ["bob"]})[1]


@pytest.mark.parametrize("format", ["league", "knockout"])
def test_a_replay_of_the_last_game_opens_the_competition_again(club, format):
    club.start("bob cat", format=format)
    game = club.beat("bob", "cat")
    view = club.do("voidings", {"game": game, "replay": True})
    assert (view["status"], view["winner"]) == ("running", None)
    club.beat("cat", "bob")
    assert club.view()["winner"] == "cat"


def test_no_replay_begins_for_an_account_that_was_closed_after_the_end(club):
    club.start("bob cat")
    game = club.beat("bob", "cat")
    club["bob"].ok("POST", "/me/deletion", {"name": "bob"})
    assert (club.do("voidings", {"game": game, "replay": True})["winner"], club.games()) == ("cat", [])


def test_nothing_is_replayed_after_an_early_end_or_corrected_once_the_next_season_has_begun(club):
    club.start("bob cat dan", at_once=1)
    game = club.beat("bob", "cat")
    club.do("end")
    assert list(offers(club, game)) == ["A win for bob", "A win for cat", "A tie", "Void"]
    assert club.refusal("voidings", {"game": game, "replay": True})[0] == "result_stands"
    following = f"/competitions/{club.do('next-season')['id']}"
    for name in ("bob", "cat"):
        club[name].ok("POST", f"{following}/entrants")
    club.ann.ok("POST", f"{following}/start")
    assert club.refusal("voidings", {"game": game})[1] == "The next season has begun on these results."


def test_a_semi_final_that_led_to_a_walkover_can_be_corrected_and_the_final_is_then_played(club):
    club.start("bob cat dan eve", format="knockout")
    game = club.beat("bob", "eve")
    club.do("removals", {"player": "bob"})
    club.beat("cat", "dan")
    assert club.view()["winner"] == "cat"
    club.do("settlements", {"game": game, "ranking": ["eve"]})
    assert club.pairs() == ["cat eve"]


def test_those_who_are_removed_from_a_semi_final_are_placed_last(club):
    club.start("bob cat dan eve", format="knockout")
    for name in ("bob", "eve"):
        club.do("removals", {"player": name})
    club.beat("cat", "dan")
    assert club.table("round") == [
        ("cat", "final"),
        ("dan", "semi-final"),
        ("eve", "semi-final"),
        ("bob", "semi-final"),
    ]


@pytest.mark.parametrize(
    ("format", "names"), [("knockout", "bob cat dan"), ("knockout", "bob cat"), ("league", "bob cat")]
)
def test_nobody_wins_what_is_ended_at_once(club, format, names):
    club.start(names, format=format)
    assert (club.do("end")["winner"], club.log()[-1]) == (None, "It ended, and nobody won.")


def test_a_bye_wins_no_knockout_that_ends_before_its_final(club):
    club.start("bob cat dan eve fay", format="knockout")
    club.beat("cat", "dan")
    assert club.do("end")["winner"] is None


def test_a_ruling_says_what_it_does_to_the_others_at_the_table_and_a_tie_has_one_winner(club):
    club.start("bob cat dan", format="knockout", map="beta-sector")
    game = Game.objects.get().pk
    assert offers(club, game)["A win for cat"].startswith("cat wins, and bob and dan tie for last place.")
    assert "The match goes to bob, as the higher seed." in offers(club, game)["A tie"]
    assert match_of(club, game, "bob")["rulings"] == []
    club.do("settlements", {"game": game, "ranking": []})
    assert [each["name"] for each in match_of(club, game)["players"] if each["wins"]] == ["bob"]


def test_a_game_keeps_the_name_of_who_played_it(club):
    club.start("bob cat dan")
    game = club.beat("cat", "bob")
    club.do("substitutes", {"player": "bob", "substitute": club["eve"].name})
    club.do("entrants", by="eve")
    assert match_of(club, game)["result"] == "cat beat bob."
    assert dict(club.table("took_over_from"))["eve"] == "bob"
    club.do("settlements", {"game": game, "ranking": ["bob"]})
    assert club.table("points")[0] == ("eve", 1)
