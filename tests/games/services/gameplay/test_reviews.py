from datetime import timedelta

import pytest

from games.models import Game, Review
from games.problems import Problem
from games.services import quotas
from games.services.gameplay import bots, history, reviews
from games.services.gameplay.review_reports import report_of
from rules.analysis import AnalysisRequest, analyze
from rules.coach import advice
from rules.review import choices
from tests.support.games import play_on, start_game
from tests.support.staging import pass_time


@pytest.fixture(autouse=True)
def _short_searches(monkeypatch):
    monkeypatch.setattr(advice, "POSITIONS", 60)
    monkeypatch.setattr(advice, "_POSITIONS_AFTER_THE_ROLL", 20)
    monkeypatch.setattr(choices, "_POSITIONS_AT_A_GLANCE", 60)
    monkeypatch.setattr(choices, "_POSITIONS_AFTER_A_GLANCE", 20)
    monkeypatch.setattr(choices, "_POSITIONS_TO_COMPARE", 20)


def ask(game_id):
    return reviews.request(Game.objects.get(pk=game_id), asker="anyone")


def report(game_id):
    ask(game_id)
    reviews.make_reviews()
    made = report_of(Game.objects.get(pk=game_id), ask(game_id))
    for seat in made.seats:
        assert seat.initial + seat.luck + seat.skill == pytest.approx(seat.result)
        assert seat.initial == 1 / len(made.seats)
    assert [sum(seat.luck for seat in made.seats), sum(seat.result for seat in made.seats)] == pytest.approx([0, 1])
    assert len(made.turns) == Game.objects.get(pk=game_id).turn + 1
    return made


def resigned(ann, bob, turns=2):
    game_id = start_game(ann, bob)
    play_on(game_id, ann, bob, until=lambda game: game["turn"] > turns)
    bob.ok("POST", f"/games/{game_id}/resignation")
    return game_id


def test_a_game_played_to_its_end(ann, bob):
    game_id = start_game(ann, bob, cubes=3)
    winner = play_on(game_id, ann, bob)["winner"]
    assert {seat.color: seat.result for seat in report(game_id).seats if seat.result} == {winner: 1}


def test_a_player_who_only_ends_turns_is_shown_three_of_them_each_at_its_place_in_the_record(ann, bob):
    game_id = start_game(ann, bob, quick=True)
    while (game := play_on(game_id, ann))["status"] == "playing" and game["turn"] < 9:
        if game["waiting"]["decision"] == "action":
            bob.play(game_id, "research")
            bob.play(game_id, "undo")
            bob.play(game_id, "end")
        else:
            play_on(game_id, ann, bob, until=lambda now, version=game["version"]: now["version"] > version)
    ann.post(f"/games/{game_id}/resignation")
    costly, record = report(game_id).seats[1].costly_turns, history.record_of(Game.objects.get(pk=game_id))
    assert [(turn.name, turn.played) for turn in costly] == [("bob", "End the turn.")] * 3
    assert [turn.cost for turn in costly] == sorted((turn.cost for turn in costly), reverse=True)
    for turn in costly:
        orders = "\n".join(record.orders.splitlines()[: turn.order])
        request = AnalysisRequest(new_game=record.new_game, orders=orders, dice=record.dice, draws=record.draws)
        assert analyze(request).position == turn.position


def test_a_game_that_ends_in_set_up(ann, bob):
    game_id = start_game(ann, bob)
    ann.ok("POST", f"/games/{game_id}/resignation")
    assert [seat.result for seat in report(game_id).seats] == [0, 1]


def test_a_game_with_no_winner_ends_at_its_last_chances(ann, bob):
    game_id = start_game(ann, bob)
    play_on(game_id, ann, bob, until=lambda game: game["turn"] > 1)
    for player in (ann, bob):
        player.ok("POST", f"/games/{game_id}/abandonment")
    assert all(0 < seat.result < 1 for seat in report(game_id).seats)


def test_a_game_with_timeouts_and_a_substitute(clock, ann, bob, cat):
    game_id = start_game(ann, bob, cat, quick=True)
    play_on(game_id, ann, bob, cat, until=lambda game: game["turn"] > 1)
    cat.ok("POST", f"/games/{game_id}/resignation")
    play_on(game_id, ann, bob, until=lambda game: game["turn"] > 4)
    ann.ok("POST", f"/games/{game_id}/invitations", {"bot": "cadet"})
    pass_time(clock, days=30)
    bots.move_bots()
    for player in (ann, bob):
        player.post(f"/games/{game_id}/resignation")
    made, game = report(game_id), Game.objects.get(pk=game_id)
    assert {"autopilot", "bot"} & set(game.submissions.values_list("source", flat=True))
    assert made.turns[3].chances[2] < 0.001 < made.turns[1].chances[2]
    assert made.turns[-1].order <= len(history.record_of(game).orders.splitlines())


def test_a_running_game_is_never_reviewed(ann, bob):
    with pytest.raises(Problem, match="played to an end"):
        ask(start_game(ann, bob))
    assert not Review.objects.exists()


def test_a_review_goes_on_after_its_worker_dies_and_comes_out_the_same(clock, ann, bob, monkeypatch, woken):
    game_id, add_turn = resigned(ann, bob, turns=4), reviews._add_turn
    whole = report(game_id)
    Review.objects.all().delete()
    ask(game_id)
    with monkeypatch.context() as patch, pytest.raises(SystemExit):  # noqa: PT012
        patch.setattr(reviews, "_TURNS_AT_ONCE", 2)
        patch.setattr(reviews, "_add_turn", lambda *given: add_turn(*given) if given[-1] < 3 else exit())
        reviews.make_reviews()
    reviews.make_reviews()
    assert (len(ask(game_id).turns), ask(game_id).is_made) == (2, False)
    clock.shift(reviews.LEASE + timedelta(seconds=1))
    assert "make_reviews" in woken()
    assert report(game_id) == whole


def test_a_review_is_made_while_someone_elses_bots_have_moves_to_make(ann, bob, cat):
    game_id = resigned(ann, bob)
    ask(game_id)
    cat.play(start_game(cat, bots=["cadet"]), "keep")
    reviews.make_reviews()
    assert ask(game_id).is_made


def test_a_fault_in_one_review_is_logged_and_holds_up_no_other(ann, bob, caplog):
    broken, sound = resigned(ann, bob), resigned(ann, bob)
    Game.objects.get(pk=broken).turns.filter(number=1).delete()
    ask(broken)
    assert report(sound)
    assert (ask(broken).is_made, f"Game {broken} could not be reviewed" in caplog.text) == (False, True)


def test_only_new_reviews_are_rationed(ann, bob, monkeypatch):
    monkeypatch.setattr(quotas, "REVIEWS", quotas.REVIEWS._replace(most=1))
    first, second = resigned(ann, bob, turns=0), resigned(ann, bob, turns=0)
    assert ask(first) == ask(first)
    with pytest.raises(Problem, match="The limit is 1 new reviews"):
        ask(second)
    assert Review.objects.count() == 1
