from games.models import Rating
from games.services.competitions.match_games import run_competitions
from tests.support.staging import account_of, mail_kinds, pass_time


def challenge(club, challenger, defender):
    return club.do("challenges", {"player": defender}, by=challenger)["id"]


def test_a_knockout_is_seeded_by_rating_and_a_match_begins_when_its_players_are_known(club):
    Rating.objects.create(account=account_of(club["fay"]), mu=40, sigma=2, ordinal=34, games=20)
    club.start("bob cat dan eve fay", format="knockout")
    assert club.pairs() == ["bob cat", "dan eve"]
    assert sorted(game["title"] for game in club.games()) == ["Club League, quarter-final", "Club League, semi-final"]
    club.beat("eve", "dan")
    assert club.pairs() == ["bob cat", "eve fay"]
    club.play_out()
    assert club.table("round", "beaten") == [
        ("bob", "final", False),
        ("eve", "final", True),
        ("fay", "semi-final", True),
        ("cat", "semi-final", True),
        ("dan", "quarter-final", True),
    ]


def test_a_winner_who_leaves_a_knockout_gives_the_next_opponent_a_walkover(club):
    club.start("bob cat dan eve", format="knockout")
    club.beat("bob", "eve")
    club["bob"].ok("DELETE", f"{club.path}/entrants/me")
    club.beat("dan", "cat")
    assert club.view()["winner"] == "dan"


def test_a_ladders_winner_takes_the_losers_place_and_the_rules_of_challenging_are_explained(club):
    club.start("bob cat dan eve", format="ladder", reach=2, challenges=1)
    assert club.view("eve")["may_challenge"] == ["cat", "dan"]
    assert club.refusal("challenges", {"player": "bob"}, by="eve") == (
        "cannot_challenge",
        "bob is not among the 2 players above you. You can challenge cat or dan.",
    )
    challenge(club, "eve", "cat")
    assert "already playing" in club.refusal("challenges", {"player": "cat"}, by="eve")[1]
    assert "You have made 1 challenge" in club.refusal("challenges", {"player": "dan"}, by="eve")[1]
    assert "cat is answering 1 challenge" in club.refusal("challenges", {"player": "cat"}, by="dan")[1]
    assert club.refusal("challenges", {"player": "dan"}, by="dan")[0] == "cannot_challenge"
    club.beat("eve", "cat")
    assert club.table() == ["bob", "eve", "cat", "dan"]


def test_those_who_beat_someone_who_has_left_the_ladder_still_climb(club):
    club.start("bob cat dan eve", format="ladder")
    challenge(club, "dan", "bob")
    challenge(club, "eve", "bob")
    club["bob"].ok("DELETE", f"{club.path}/entrants/me")
    assert "has left the ladder" in club.refusal("challenges", {"player": "bob"}, by="cat")[1]
    club.beat("eve", "bob")
    club.beat("dan", "bob")
    assert club.table() == ["eve", "dan", "cat"]
    club.do("entrants", by="bob")
    assert club.table() == ["eve", "dan", "cat", "bob"]


def test_a_timeout_reaches_the_ladder_even_before_any_move_of_a_rated_game(club, clock):
    club.start("bob cat", format="ladder", on_timeout="forfeit", rated=True)
    game = club["cat"].game(challenge(club, "cat", "bob"))
    club["cat"].ok("POST", f"/games/{game['id']}/submissions", {"version": game["version"], "orders": "keep"})
    pass_time(clock, days=5)
    run_competitions()
    assert club.table("won") == [("cat", 1)]
    assert club.view("bob")["you"] == "forfeited"
    assert mail_kinds(club["bob"])[-1] == "competition_notice"
    assert club.log()[-1] == f"bob ran out of time, and forfeited game {game['id']}."


def test_results_that_wait_together_count_in_the_order_in_which_the_games_ended(club, clock):
    club.start("bob cat dan", format="ladder")
    games = [challenge(club, "cat", "bob"), challenge(club, "dan", "bob")]
    for game in reversed(games):
        club["bob"].ok("POST", f"/games/{game}/resignation")
        pass_time(clock, seconds=1)
    run_competitions()
    assert club.table() == ["dan", "cat", "bob"]


def test_a_ladder_ends_when_its_organiser_says_and_its_next_season_keeps_the_order(club):
    club.start("bob cat", format="ladder")
    challenge(club, "cat", "bob")
    club.beat("cat", "bob")
    assert club.do("end")["winner"] == "cat"
    club.id = club.do("next-season")["id"]
    club.path = f"/competitions/{club.id}"
    for name in ("bob", "cat"):
        club.do("entrants", by=name)
    club.do("start")
    assert club.table() == ["cat", "bob"]
