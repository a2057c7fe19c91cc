"""Mail that is not quite what was asked for, and answers that must stay true in odd states of a game."""

import pytest

from games.models import Account, Game, Message
from games.services.gameplay.bots import move_bots
from tests.games.mail.post import PLAYED, fresh, headline, text
from tests.support.staging import pass_time, played, red_to_act

STRANGER = "marguerite@example.org"


@pytest.mark.parametrize(
    "first",
    [
        "Reconfigure A and hope for a 3",
        "research (boring, I know)",
        "Build a cube",
        "Hi Bob, attack his flagship",
        "I'll move my scout two squares down",
        "Déplacer A en c3",
        "Forschen",
        "Morning! Upgrade A",
        "Put a cube on e5",
        "My destroyer goes to h6",
        "Advance A two squares",
        "Kill his scout",
        "a two squares left",
        "Aをh6へ",
        "say I will wait; research",
    ],
)
def test_a_turn_is_not_thrown_away_under_an_order_in_prose(post, turn, first):
    post.ask(turn, f"{first}\nend")
    assert played() == []


@pytest.mark.parametrize(
    "words",
    [
        "Good luck with your research!\nresearch\nend",
        "You rolled a 6\nresearch\nend",
        "That was a nasty attack on my B at d4.\nresearch\nend",
        "Good move! Nice attack on d4. Here is my move:\nresearch\nend",
    ],
)
def test_talk_of_the_game_costs_a_turn_one_word(post, turn, words):
    post.ask(post.ask(turn, words), "yes")
    assert played() == words.splitlines()[1:]


def test_orders_beside_an_acceptance_do_not_hide_that_it_worked(post, ann):
    ann.ok("POST", "/games", {"map": "alpha-sector", "invite": [STRANGER]})
    assert headline(post.ask(post.latest(STRANGER), "accept as Sam\nkeep")) == "You have your seat"


def test_a_substitute_is_not_told_that_they_resigned(post, ann, bob, cat, dan):
    game = red_to_act(ann, bob, cat)
    ann.ok("POST", f"/games/{game}/resignation")
    bob.ok("POST", f"/games/{game}/invitations", {"player": "dan"})
    invitation = post.latest(dan.email)
    assert "ann has left red" in text(invitation)
    welcome = text(post.ask(invitation, "accept"))
    log = " ".join(line for entry in dan.ok("GET", f"/games/{game}/submissions")["results"] for line in entry["story"])
    assert "ann (red) resigned" in log
    assert "dan (red) took up the seat" in log
    assert "ann (red) resigned" in welcome
    assert "dan (red) took up the seat" in welcome
    red = dan.ok("GET", f"/games/{game}/record")["players"][0]
    assert (red["name"], red["replaced"]) == ("dan", ["ann"])


def test_orders_for_no_one_game_get_the_address_of_each(post, staged, ann):
    games = [staged(), staged()]
    answer = text(post.answer_to(fresh(ann.email, "research")))
    assert all(game in answer for game in games)
    assert played() == []


def test_an_invitation_can_be_declined_with_a_reason(post, ann):
    ann.ok("POST", "/games", {"map": "alpha-sector", "invite": [STRANGER]})
    answer = post.ask(post.latest(STRANGER), "Decline, sorry, too busy")
    assert headline(post.ask(answer, "yes")) == "You have declined the invitation"


@pytest.mark.parametrize("words", ["| move B a2", "| move B a2\nend"])
def test_a_suggestion_pasted_with_its_bar_plays_nothing_and_is_explained(post, turn, words):
    assert "behind a bar" in text(post.ask(turn, words))
    assert played() == []


@pytest.mark.parametrize("words", ["give 1 day", "pause 2 days", "abandon"])
def test_orders_can_answer_a_notice(post, turn, game, ann, bob, words):
    ann.play(game, "end")
    post.ask(post.latest(bob.email), "end")
    post.ask(post.latest(bob.email), words)
    notice = post.latest(ann.email)
    assert headline(notice) == "News from the table"
    assert headline(post.ask(notice, "research")).startswith(PLAYED)


def test_orders_can_answer_the_answer_to_an_old_mail(post, turn):
    post.ask(turn, "research")
    post.ask(post.ask(turn, "mail every turn"), "end")
    assert played() == ["research", "end"]


def test_a_late_player_is_told_that_they_stay_claimable(clock, post, staged, ann):
    staged(terms={"on_timeout": "claim"})
    post.collect()
    pass_time(clock, days=8)
    late = post.latest(ann.email)
    answer = post.ask(late, "research")
    assert Game.objects.get().claimable
    assert all("until play passes to someone else" in text(mail) for mail in (late, answer))
    assert "Your time ran out on" in text(answer)
    assert "Your deadline is" not in text(answer)


def test_the_autopilot_is_explained_and_its_moves_are_its_own(clock, post, turn, ann, bob):
    pass_time(clock, days=8)
    late = text(post.latest(ann.email))
    assert "autopilot: a computer player" in late
    assert "What you are asked" not in late
    move_bots()
    assert "The autopilot for ann " in text(post.latest(bob.email))


def test_undone_orders_are_not_told_to_an_opponent(post, turn, game, ann, bob):
    for orders in ("move B a2", "undo", "research", "end"):
        ann.play(game, orders)
    told = text(post.latest(bob.email))
    assert "ann researched to 2" in told
    assert "moved B" not in told
    assert "took back" not in told


@pytest.mark.parametrize("words", ["Yes, that was me.", "Confirmed", "Hi,\nYes, I am sure\nAnn", "OK, go ahead"])
def test_a_plain_yes_confirms(post, turn, ann, words):
    post.ask(post.answer_to(fresh(ann.email, "research")), words)
    assert played() == ["research"]


@pytest.mark.parametrize("after", ["Good luck!", "Thanks for the game,\nAnn", "Sent from my iPhone"])
def test_a_sign_off_under_a_confirmation_does_not_take_it_back(post, turn, after):
    assert headline(post.ask(post.ask(turn, "resign"), f"confirm\n{after}")) == "You have resigned"


@pytest.mark.parametrize(
    "words",
    ["Yes\nbut not yet", "confirm\nActually, don't", "resign\nOn second thoughts I will play on"],
)
def test_a_confirmation_that_is_taken_back_resigns_nobody(post, turn, words):
    again = post.ask(post.ask(turn, "resign"), words)
    assert (headline(again), Game.objects.get().status) == ("Nothing has been done yet", "playing")
    assert headline(post.ask(again, "confirm")) == "You have resigned"


def test_a_yes_that_ends_in_a_no_resigns_nobody(post, turn):
    answer = post.ask(post.ask(turn, "resign"), "Yes\nNo, wait")
    assert (headline(answer), Game.objects.get().status) == ("Nothing was done", "playing")


@pytest.mark.parametrize("words", ["Hmm", "Yes, but not yet", "Sure\nor maybe not"])
def test_any_other_answer_is_asked_again_and_done_once(post, turn, ann, words):
    question = post.answer_to(fresh(ann.email, "research"))
    again = post.ask(post.ask(question, words), words)
    assert (headline(again), played()) == ("Nothing has been done yet", [])
    post.ask(again, "confirm")
    assert "already confirmed" in text(post.ask(question, "confirm"))
    assert played() == ["research"]


def test_orders_that_are_asked_about_again_keep_to_their_position(post, turn, game, ann):
    question = post.answer_to(fresh(ann.email, "end"))
    ann.play(game, "research")
    assert "has moved on" in text(post.ask(post.ask(question, "Hmm"), "confirm"))


@pytest.mark.parametrize(("proposal", "words"), [("pause 2 days", "yes"), ("abandon", "ok")])
def test_a_yes_to_a_proposal_is_told_what_to_send(post, turn, bob, proposal, words):
    post.ask(turn, proposal)
    assert f"its own word: {proposal.split()[0]} " in text(post.ask(post.latest(bob.email), words))


def test_talk_waits_for_orders_that_are_played(post, turn):
    assert "not passed on" in text(post.ask(turn, "move A h9\nsay Take that"))
    assert not Message.objects.exists()


def test_talk_after_the_end_is_mailed_once_and_can_be_answered(post, turn, game, ann, bob):
    post.ask(post.ask(turn, "resign"), "confirm\nsay Well played")
    assert sum("Well played" in text(mail) for mail in post.sink.mail_to(bob.email)) == 1
    for words in ("Thanks", "Another?"):
        bob.ok("POST", f"/games/{game}/messages", {"text": words})
    (heard,) = post.collect()
    assert (heard["To"], "says: Thanks bob (blue) says: Another?" in text(heard)) == (ann.email, True)
    post.ask(heard, "say Tomorrow")
    assert "ann (red) says: Tomorrow" in text(post.latest(bob.email))


def test_the_end_of_a_game_is_told_truly_and_rematch_accepts_a_rematch(post, turn, game, ann, bob):
    post.ask(post.ask(turn, "resign"), "confirm\nsay Well played")
    result = post.latest(bob.email)
    assert "ann (red) resigned. Only one player was left" in text(result)
    assert "Well played" in text(result)
    post.ask(result, "rematch")
    post.ask(post.latest(ann.email), "rematch")
    assert Game.objects.get(pk=game).rematch.status == "playing"


def test_a_pause_and_its_end_are_told_truly(post, turn, ann, bob):
    assert headline(post.ask(turn, "resume")) == "The game is not paused"
    assert headline(post.ask(turn, "abandon off")) == "You have not proposed to abandon the game"
    post.ask(turn, "pause 2 days")
    post.ask(post.latest(bob.email), "pause")
    post.ask(turn, "end")
    assert "The game is paused until" in text(post.latest(bob.email))
    assert headline(post.ask(turn, "resume")) == "You have asked to end the pause"
    assert headline(post.ask(post.latest(bob.email), "resume")) == "The pause is over"


def test_a_refused_preview_does_not_invite_sending_it(post, turn):
    assert "To play these orders" not in text(post.ask(turn, "preview\nmove B h8"))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("new game", "new game with friend@example.org"),
        ("new alpha-sector with Nobody", 'No player is called "Nobody"'),
        ("new alpha-sector with bot as Ann", 'Another player is called "Ann"'),
    ],
)
def test_a_new_game_that_cannot_be_made_is_refused_at_once(post, ann, words, cause):
    answer = post.answer_to(fresh(STRANGER, words))
    assert (headline(answer), Account.objects.count()) == ("That could not be done", 1)
    assert cause in text(answer)


def test_the_options_of_a_new_game_may_have_lines_of_their_own(post):
    words = "new alpha-sector entropy 7\nwith x@example.org\nquick, 4 cubes\nclock 2 days\nas Robin\n\nAs ever,\nR"
    made = post.ask(post.answer_to(fresh(STRANGER, words)), "confirm")
    game = Game.objects.get()
    assert (game.options.quick, game.options.map.cubes, game.options.clock.start, game.seats.first().entropy) == (
        True,
        4,
        2 * 86400,
        "7",
    )
    assert "Robin plays red and blue is offered by mail" in text(made)


@pytest.mark.parametrize("answer", ["Yep go", "sim, yes", "yes\n\nobrigada", "I just meant yes"])
def test_a_yes_in_a_newcomers_words_plays_what_was_asked_about(post, turn, answer):
    assert "Orders played: research; end" in text(post.ask(post.ask(turn, "Reserch and end"), answer))


def test_yes_and_adds_to_what_was_asked_about(post, turn):
    receipt = post.ask(post.ask(turn, "Reserch"), "Yes, and move B to a2.")
    assert "Orders played: research; move B a2" in text(receipt)


def test_a_number_that_the_question_lacks_is_named_as_the_cause(post, turn):
    assert "no choice with that number" in text(post.ask(post.ask(turn, "Reserch"), "7"))


def test_a_choice_of_the_turn_mail_is_asked_about_in_reply_to_a_question_that_shows_no_number(post, turn):
    question = post.ask(post.ask(turn, "Reserch"), "1")
    assert (headline(question), "a choice of the turn mail" in text(question)) == ("Play these orders?", True)
    assert "Orders played: research " not in text(post.ask(question, "yes"))


def test_a_choice_of_the_turn_mail_is_played_after_a_no(post, turn):
    assert headline(post.ask(post.ask(turn, "Reserch"), "Nope. 1")).startswith(PLAYED)


def test_a_question_about_one_order_shows_the_others_that_its_answer_would_play(post, turn):
    question = post.ask(turn, "Reserch, then attack d3 with A")
    assert "this is played: Research and attack" in text(question)


def test_a_stray_ok_is_not_taken_for_the_start_of_a_command(post, turn):
    assert "Write it like" not in text(post.ask(turn, "ok zorp"))
    assert "Write it like" not in text(post.ask(turn, "I will not abandon"))


@pytest.mark.parametrize(("words", "name"), [("name is Robin", "Robin"), ("name is wrong", "ann")])
def test_only_a_capital_shows_a_name_after_is(post, turn, ann, words, name):
    post.ask(turn, words)
    assert ann.ok("GET", "/me")["name"] == name


def test_the_refusal_of_a_guess_says_that_it_is_one(post, turn):
    assert "only the likeliest reading" in text(post.ask(turn, "Frobnicate! Move A to i9."))
    assert "only the likeliest reading" not in text(post.ask(turn, "Move A to i9."))


def test_a_refused_order_that_a_choice_leads_up_to_points_to_that_choice(post, staged, ann):
    staged(red={"ships": "A3@d2 B4@f3"})
    answer = post.ask(post.latest(ann.email), "Put the cube on e2")
    assert 'Choice 1 has "construct e2"' in text(answer)


def test_a_refusal_does_not_point_to_a_number_of_our_question(post, staged, ann):
    staged(red={"ships": "A3@d2 B4@f3"})
    question = post.ask(post.latest(ann.email), "Put B on e3 or e1 and build on e2")
    assert "[2]" in text(question)
    answer = text(post.ask(question, "Put the cube on e2"))
    assert ("needs exactly 7" in answer, "make it possible" in answer) == (True, False)


def test_two_questions_get_two_answers(post, turn):
    answer = text(post.ask(turn, 'What is "strike"? And my C is dead, how it come back?'))
    assert "The battlestation" in answer
    assert "deploy" in answer


@pytest.mark.parametrize("answer", ["Ok, I'll try again", "Right, I didn't know that", "It's ok, thanks"])
def test_an_ok_that_is_only_conversation_does_not_resign(post, turn, game, answer):
    post.ask(post.ask(turn, "resign"), answer)
    assert Game.objects.get(pk=game).status == "playing"


def test_plain_orders_beside_a_question_are_offered(post, turn):
    receipt = post.ask(turn, "research x3")
    question = post.ask(receipt, "Sorry, was at work. I thought you said it would end by itself? End my turn")
    assert "Orders played: end" in text(post.ask(question, "yes"))


def test_over_to_you_ends_a_turn_that_has_no_actions_left(post, turn):
    assert "Orders played: end" in text(post.ask(post.ask(turn, "research x3"), "That's me done. Over to you!"))


def test_a_yes_can_bring_a_condition_for_the_attack_that_was_asked_about(post, staged, ann):
    staged(dice=[1, 6, 2])
    receipt = post.ask(post.ask(post.latest(ann.email), "Atttack d3 with A from c3"), "Yes. If I win, advance.")
    assert "Orders played: attack A d3 from c3; advance" in text(receipt)


@pytest.mark.parametrize("answer", ["a3", "B to a3", "move B a3", "Move B to a3 please"])
def test_the_missing_square_may_come_in_a_whole_sentence(post, turn, answer):
    receipt = post.ask(post.ask(turn, "Move B, research twice and end"), answer)
    assert "Orders played: move B a3; research; research; end" in text(receipt)


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("Research and move my frigate", "and end"),
        ("Research and move my frigate", "end"),
        ("Reserch twice and move B to a3", "Make that B to a2"),
        ("Reserch twice and move B to a3", "B to a2"),
    ],
)
def test_held_orders_are_not_dropped_by_an_answer_that_may_only_mend_them(post, turn, game, words, answer):
    version = Game.objects.get(pk=game).version
    post.ask(post.ask(turn, words), answer)
    assert Game.objects.get(pk=game).version == version


def test_a_question_that_only_repeats_a_wish_gets_no_answer_of_its_own(post, turn):
    answer = post.ask(turn, "I'm away till Monday. Can the game wait for me?")
    assert (headline(answer), "when I am attacked" in text(answer)) == ("Do you want a vacation?", False)


def test_a_long_answer_to_a_missing_square_is_not_mixed_with_the_earlier_words(post, turn):
    answer = "No! I never asked for that at all. Move B to a3."
    assert "read as: Move B to a3." in text(post.ask(post.ask(turn, "Research and move my frigate"), answer))
