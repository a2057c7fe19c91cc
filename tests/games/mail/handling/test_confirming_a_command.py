"""What a reply to a question about a command does: only what was shown, and only if it plainly says so."""

from datetime import timedelta

import pytest

from games.models import Account, Game, Message, Seat
from games.services.competitions.match_games import run_competitions
from tests.games.mail.post import PLAYED, fresh, headline, text
from tests.support.competitions import game_between, make_competition, start_competition
from tests.support.games import play_on, start_game

ASKED_AGAIN = "Nothing has been done yet"
HAS_CHANGED = "Things have changed since you were asked"
LOOSE = ["Great", "Fine, thanks", "Count me in", "I'm in", "yeah right", "Thanks, sounds good", "Go on", "👍", "ok"]
FIRM = ["yes", "Yes please, thanks", "Yes, I'm sure.", "confirm", "Sí", "do it"]


def status():
    return Game.objects.get().status


def is_invited():
    return Seat.objects.filter(invitee__name="bob").exists()


@pytest.fixture
def invitation(post, ann, bob):
    ann.ok("POST", "/games", {"map": "alpha-sector", "invite": ["bob"]})
    return post.latest(bob.email)


@pytest.mark.parametrize("words", LOOSE)
def test_a_loose_yes_does_not_resign_and_is_told_why(post, turn, words):
    again = post.ask(post.ask(turn, "resign"), words)
    assert (headline(again), status(), 'not a plain "yes"' in text(again)) == (ASKED_AGAIN, "playing", True)
    assert headline(post.ask(again, "yes")) == "You have resigned"


@pytest.mark.parametrize("words", [*FIRM, "resign", "Yes, resign"])
def test_a_firm_yes_resigns(post, turn, words):
    assert headline(post.ask(post.ask(turn, "resign"), words)) == "You have resigned"


@pytest.mark.parametrize("words", LOOSE)
def test_a_loose_yes_deletes_no_account(post, turn, words):
    post.ask(post.ask(turn, "delete my account"), words)
    assert not Account.objects.exclude(deleted_at=None).exists()


def test_a_loose_yes_still_confirms_what_ends_nothing(post, turn):
    assert headline(post.ask(post.ask(turn, "I'm away till Friday"), "Great")) == "You are on vacation"


@pytest.mark.parametrize("words", ["Yes, I want to play", "I'm in", "Count me in!", "Yes, I'm in", "Let's play"])
def test_wanting_to_play_accepts_even_when_asked_about_staying_out(post, invitation, words):
    question = post.ask(invitation, "No way! Awesome!")
    assert headline(question) == "Do you want to stay out of this game?"
    post.ask(question, words)
    assert status() == "playing"


@pytest.mark.parametrize(("words", "declines"), [("I'd love to", False), ("Why not?", False), ("yes", True)])
def test_only_a_firm_yes_declines(post, invitation, words, declines):
    post.ask(post.ask(invitation, "No way! Awesome!"), words)
    assert is_invited() != declines


def test_no_worries_is_no_refusal(post, invitation):
    post.ask(invitation, "No worries, I'm in")
    assert status() == "playing"


def test_wanting_to_play_joins_a_competition_too(post, ann, bob):
    make_competition(ann, [], invite=["bob"])
    question = post.ask(post.latest(bob.email), "No way! Awesome!")
    assert headline(post.ask(question, "Count me in!")) == "You are in Club League"


def test_playing_on_turns_resigning_down(post, turn):
    question = post.ask(turn, "resign")
    assert headline(post.ask(question, "research, end")) == PLAYED
    assert ("too late" in text(post.ask(question, "yes")), status()) == (True, "playing")


def test_a_no_counts_for_both_copies_of_a_question_and_for_no_other(post, turn):
    first, second, other = (post.ask(turn, words) for words in ("resign", "resign", "I'm away till Friday"))
    post.ask(second, "no")
    assert ("too late" in text(post.ask(first, "yes")), status()) == (True, "playing")
    assert headline(post.ask(other, "yes")) == "You are on vacation"


def test_a_resignation_that_would_no_longer_be_void_is_asked_about_anew(post, ann, bob):
    game = start_game(ann, bob, rated=True)
    question = post.ask(post.latest(ann.email), "resign")
    assert "the game is void" in text(question)
    play_on(game, ann, bob, until=lambda game: game["turn"] > 2)
    anew = post.ask(question, "yes")
    assert (HAS_CHANGED in text(anew), "void" in text(anew), status()) == (True, False, "playing")
    assert headline(post.ask(anew, "yes")) == "You have resigned"


def test_a_settlement_that_would_now_replace_a_result_is_asked_about_anew(post, ann, bob, cat, dan):
    league = start_competition(ann, [bob, cat, dan])
    game = game_between(ann, league, "bob", "cat")
    question = post.ask(post.latest(ann.email), f"settle {game} for bob")
    bob.ok("POST", f"/games/{game}/resignation")
    run_competitions()
    anew = text(post.ask(question, "yes"))
    assert (HAS_CHANGED in anew, "This replaces its result." in anew) == (True, True)


def test_a_removal_that_would_now_resign_games_is_asked_about_anew(post, ann, bob, cat, dan):
    league = make_competition(ann, [bob, cat, dan])
    question = post.answer_to(fresh(ann.email, "remove bob"))
    ann.ok("POST", f"/competitions/{league}/start")
    run_competitions()
    anew = post.ask(question, "yes")
    assert (headline(anew), HAS_CHANGED in text(anew)) == ("Remove bob?", True)
    still_running = text(post.ask(anew, "yes")).partition("The running games' ids")[2]
    assert ("cat" in still_running, "bob" in still_running) == (True, False)


@pytest.mark.parametrize("words", ["I'm away until tomorrow", "I'm away till Tuesday"])
def test_a_day_is_the_one_that_the_question_showed(clock, post, turn, words):
    question = post.ask(turn, words)
    assert "until Tuesday 2 February" in text(question)
    clock.shift(timedelta(hours=20))
    assert "until Tuesday 2 February" in text(post.ask(question, "yes"))


def test_a_day_that_has_passed_begins_no_vacation(clock, post, turn):
    question = post.ask(turn, "I'm away till Tuesday")
    clock.shift(timedelta(days=2))
    assert headline(post.ask(question, "yes")) == "That could not be done"
    assert Account.objects.get(name="ann").away_until is None


def test_a_pause_that_has_grown_is_not_agreed_to_unseen(clock, post, turn, game, ann, bob):
    def propose(days):
        clock.shift(timedelta(minutes=1))
        bob.ok("POST", f"/games/{game}/pause", {"seconds": days * 86400})
        return post.latest(ann.email)

    first = propose(2)
    propose(25)
    question = post.ask(first, "pause")
    assert ("for 25 days" in text(question), Game.objects.get().paused_until) == (True, None)
    assert headline(post.ask(question, "yes")) == "The game is paused"


def test_a_pause_that_the_mail_showed_is_agreed_to_at_once(clock, post, turn, game, ann, bob):
    clock.shift(timedelta(minutes=1))
    bob.ok("POST", f"/games/{game}/pause", {"seconds": 86400})
    assert headline(post.ask(post.latest(ann.email), "pause")) == "The game is paused"


def test_the_last_vote_to_abandon_is_not_called_a_proposal(post, turn, game, bob):
    bob.ok("POST", f"/games/{game}/abandonment")
    assert "End this game now, with no result." in text(post.ask(turn, "Abandon? Never!"))


@pytest.mark.parametrize(
    ("words", "effect"),
    [
        ("abandon off", "Take back your agreement"),
        ("chat off", 'Pass on only what follows "say".'),
        ("auto end on", "end by itself after an hour"),
        ("auto end off", 'wait for your "end"'),
        ("note off", "Remove your note."),
        ("sleep off", "at any hour"),
        ("leave pool", "Stop waiting"),
    ],
)
def test_a_question_about_turning_something_off_says_so(post, turn, words, effect):
    assert effect in text(post.ask(turn, f"Hmm, {words}"))


def test_a_league_can_be_made_from_a_turn_mail(post, turn, bob):
    question = post.ask(turn, f"new league Spring League with {bob.email}")
    assert headline(post.ask(question, "yes")) == "Spring League is made"


@pytest.mark.parametrize("answer", ["yes", "no"])
@pytest.mark.parametrize("words", ["Sorry, no", "I'm away till Friday"])
def test_an_answer_to_a_lapsed_question_is_none_to_the_invitation(clock, post, invitation, words, answer):
    question = post.ask(invitation, words)
    clock.shift(timedelta(hours=80))
    assert "Your invitation is open" in text(post.ask(question, answer))
    assert (status(), is_invited()) == ("open", True)


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_a_second_answer_to_a_question_is_none_to_the_invitation(post, invitation, answer):
    question = post.ask(invitation, "I'm away till Friday")
    post.ask(question, answer), post.ask(question, answer)
    assert (status(), is_invited()) == ("open", True)


@pytest.mark.parametrize("words", ["I'm out", "Count me out, thanks", "I'll pass", "Not this time"])
def test_an_everyday_refusal_declines_or_is_asked_about_that(post, invitation, words):
    answer = post.ask(invitation, words)
    if is_invited():
        assert headline(answer) == "Do you want to stay out of this game?"
        post.ask(answer, words)
    assert (status(), is_invited()) == ("open", False)


@pytest.mark.parametrize(("words", "told"), [("No, keep it", "Nothing was done"), ("Keep it", "Play these orders?")])
def test_an_answer_that_reads_as_an_order_plays_nothing(post, ann, bob, words, told):
    game = start_game(ann, bob)
    player = {"red": ann, "blue": bob}[ann.game(game)["waiting"]["player"]]
    question, version = post.ask(post.latest(player.email), "delete my account"), Game.objects.get().version
    assert (headline(post.ask(question, words)), Game.objects.get().version) == (told, version)


def test_a_no_calls_no_game_off_and_nor_does_our_advice(post, turn, cat):
    made = post.ask(turn, "new game with cat")
    post.ask(post.ask(made, "delete my account"), "no, leave")
    assert not Game.objects.filter(status="cancelled").exists()
    assert "Write it like" not in text(post.ask(post.ask(made, "vacation 3 days"), "Cancel that"))


@pytest.mark.parametrize(("answer", "heard"), [("yes", ["Good game"]), ("no", [])])
def test_talk_waits_with_a_resignation(post, turn, answer, heard):
    question = post.ask(turn, "say Good game\nresign")
    assert not Message.objects.exists()
    post.ask(question, answer)
    assert list(Message.objects.values_list("text", flat=True)) == heard


@pytest.mark.parametrize("words", ["give bob 2 days", "invite dan", "cancel"])
def test_a_command_that_needs_a_game_is_not_asked_about_without_one(post, ann, bob, cat, dan, words):
    start_competition(ann, [bob, cat])
    answer = post.answer_to(fresh(ann.email, words))
    assert (headline(answer), "that competition's mails" in text(answer)) == ("That could not be done", True)


def test_declining_a_competition_shows_the_words_that_nobody_got(post, ann, bob):
    make_competition(ann, [], invite=["bob"])
    told = text(post.ask(post.latest(bob.email), "decline\nsay sorry, too busy"))
    assert ("were not passed on" in told, "no such competition" in told) == (True, False)
