from games.models import Rating
from tests.support.competitions import names_in
from tests.support.games import play_on
from tests.support.staging import hours_left, mail_kinds, news_of


def test_time_is_given_once_in_each_game_and_in_public(club, clock):
    club.start("bob cat dan")
    game = club.game_of("bob cat")
    before = hours_left(club["bob"], game)
    club.do("time-gifts", {"player": "bob", "seconds": 86400, "reason": "In hospital."})
    assert hours_left(club["bob"], game) == before + 24
    assert [each.what for each in news_of(club["bob"], "notice")] == ["time_granted"] * 2
    told = "The organiser gave bob 1 day more in each of their games. The reason given: In hospital."
    assert club.log()[-1] == news_of(club["dan"], "competition_notice")[-1].text == told


def test_settling_ends_a_running_game_with_no_change_of_rating(club):
    club.start("bob cat dan", rated=True)
    game = club.game_of("bob cat")
    club.do("settlements", {"game": game, "ranking": ["cat"]})
    ended = club["bob"].game(game)
    assert (ended["ending"], ended["winner"]) == ("settled", "blue")
    assert club.table("points")[0] == ("cat", 1)
    assert not Rating.objects.exists()
    assert len(news_of(club.ann, "competition_result")) == 1
    assert club.refusal("settlements", {"game": game, "ranking": ["dan"]})[0] == "not_a_player"


def test_a_finished_game_can_be_overruled_or_voided_and_played_again(club):
    club.start("bob cat dan")
    game = club.beat("bob", "cat")
    club.do("settlements", {"game": game, "ranking": []})
    assert dict(club.table("points")) == {"bob": 0.5, "cat": 0.5, "dan": 0}
    club.do("voidings", {"game": game, "replay": True})
    assert club.refusal("voidings", {"game": game, "replay": True})[0] == "result_stands"
    assert dict(club.table("played")) == {"bob": 0, "cat": 0, "dan": 0}
    assert club.pairs() == ["bob cat", "bob dan", "cat dan"]


def test_a_void_game_of_a_knockout_is_played_again_and_a_result_stands_once_the_next_round_begins(club):
    club.start("bob cat dan eve", format="knockout")
    void = club.game_of("bob eve")
    club.do("voidings", {"game": void})
    assert club.ann.game(void)["ending"] == "voided"
    first = club.beat("bob", "eve")
    club.do("settlements", {"game": first, "ranking": ["eve"]})
    club.beat("cat", "dan")
    assert club.pairs() == ["cat eve"]
    assert club.refusal("settlements", {"game": first, "ranking": ["bob"]})[0] == "result_stands"


def test_a_substitute_takes_over_the_place_its_points_and_its_games_only_by_joining(club):
    club.start("bob cat dan", rated=True)
    club.beat("bob", "cat")
    assert not Rating.objects.exists()
    game = club.game_of("bob dan")
    play_on(game, *(club[name] for name in names_in(club.ann.game(game))), until=lambda game: game["turn"] > 2)
    club.do("substitutes", {"player": "bob", "substitute": club["eve"].email})
    assert (club.table()[0], club.view("eve")["offered_place"]) == ("bob", "bob")
    club.do("entrants", by="eve")
    assert club.table("points")[0] == ("eve", 1)
    assert sorted(names_in(club["eve"].game(game))) == ["dan", "eve"]
    assert club.refusal("entrants", by="bob")[0] == "removed_from_competition"
    assert club.log()[-1] == "eve took over the place of bob, at the organiser's invitation."
    club.beat("dan", "eve")
    assert not Rating.objects.exists()


def test_a_substitute_for_someone_who_has_gone_plays_the_games_that_were_walked_over(club):
    club.start("bob cat dan eve", at_once=1)
    club.do("removals", {"player": "bob"})
    assert dict(club.table("points")) == {"bob": 0, "cat": 1, "dan": 1, "eve": 1}
    assert "competition_notice" in mail_kinds(club["bob"])[2:]
    club.do("substitutes", {"player": "bob", "substitute": club["fay"].name})
    club.do("entrants", by="fay")
    club.play_out(max)
    assert dict(club.table("points")) == {"fay": 2, "eve": 2, "dan": 1, "cat": 1}


def test_nobody_takes_the_place_of_someone_who_is_knocked_out(club):
    club.start("bob cat dan", format="knockout")
    club.do("substitutes", {"player": "dan", "substitute": club["eve"].name})
    club.beat("cat", "dan")
    assert club.refusal("entrants", by="eve")[0] == "seat_not_vacant"
    assert club.refusal("substitutes", {"player": "bob", "substitute": "dan"})[0] == "already_entered"


def test_someone_who_was_removed_comes_back_only_by_invitation(club):
    club.start("bob cat", format="ladder", public=True)
    club.do("removals", {"player": "bob"})
    assert club.refusal("entrants", by="bob")[0] == "removed_from_competition"
    club.do("invitations", {"players": ["bob"]})
    club.do("entrants", by="bob")
    assert club.table() == ["cat", "bob"]
