"""What is asked and told when a win is near, or a plan meets a rule."""

import re

import pytest

from games.mail.handling.orders import ONE_MOVE
from games.models import Game
from tests.games.mail.post import headline, reply, text

MARKET = "strategic plundering rational expansion relocation momentum"
ONE_CUBE_SHORT = {
    "red": {"ships": "A5@i8 B2@i3 C5@i2 D2@g8", "cubes": "h8 h5", "cubes_left": 3},
    "blue": {"ships": "A1@e7 B6@d8 C2@d7 D3@e6", "cubes": "b2 e2 e5 e8", "cubes_left": 1, "dominance": 4},
    "market": MARKET,
}
TWO_CUBES_SHORT = {
    "red": {"ships": "A2@e7 B3@d2 C6@- D2@-", "cubes": "b2 e2 e5 e8", "cubes_left": 1, "cards": "flexible"},
    "blue": {"ships": "A2@b4 B3@g5 C5@e6 D3@g2", "cubes": "h8 h5 h2", "cubes_left": 2, "dominance": 4},
    "market": "strategic plundering rational aggression relocation momentum",
}


@pytest.mark.parametrize("case", [ONE_CUBE_SHORT, TWO_CUBES_SHORT])
@pytest.mark.parametrize(
    "question",
    [
        "How can bob win next turn when she still has two cubes left?",
        "how i can stop her",
        "what i must do for she not win?",
        "she win next turn?? how i can stop her",
        "How do I stop bob from winning?",
        "Am I in danger?",
    ],
)
def test_an_answer_repeats_the_warning_and_says_how_the_rival_would_win(post, staged, ann, case, question):
    staged(**case)
    turn = post.latest(ann.email)
    warning = re.search(r"bob threatens to win [^.]*", text(turn))[0]
    answer = text(post.ask(turn, question))
    assert answer.count(warning) == 1
    assert re.search(r"To win, bob could [^.]*(construct on|place a cube on) \w\d[^.]*\.", answer)


def test_the_choice_that_best_stops_a_win_is_named_and_its_number_still_plays(post, staged, ann):
    game = staged(**TWO_CUBES_SHORT)
    version = Game.objects.get(pk=game).version
    answer = post.ask(post.latest(ann.email), "How do I stop him?")
    assert "take Aggression and place a cube on b2 for reaching dominance 6." in text(answer)
    post.ask(answer, re.search(r'Choice (\d), "Attack on e6 [^"]+", cuts their chance most', text(answer))[1])
    assert Game.objects.get(pk=game).version > version


def test_a_sum_that_a_flagship_can_make_is_one_order_away(post, staged, ann):
    staged(**ONE_CUBE_SHORT)
    assert "bob could construct on b8" in text(post.ask(post.latest(ann.email), "Am I in danger?"))


def test_a_question_about_moving_up_to_attack_gets_the_rule(post, staged, ann):
    staged(red={"ships": "A5@h1 B2@g2 C5@i2"}, blue={"ships": "A3@i3 B2@f6"})
    answer = post.ask(post.latest(ann.email), "my 2 is strong. B go near and atack her ship i3. is possible?")
    assert headline(answer) == "B cannot attack i3 now"
    assert "cannot move first and then attack" in text(answer)


@pytest.mark.parametrize("question", ["How do I stop him?", "Can bob win next turn?"])
def test_a_player_with_no_coach_gets_no_search_and_no_false_comfort(post, staged, ann, question):
    staged(**TWO_CUBES_SHORT)
    turn = post.latest(ann.email)
    post.ask(turn, "coach off")
    answer = text(post.ask(post.ask(turn, "board"), question))
    assert not re.search("To win, |Choice |unlikely", answer)


def test_a_refusal_does_not_speak_as_if_the_earlier_orders_stood(post, staged, ann):
    staged(red={"ships": "B2@g2 A5@a1"}, blue={"ships": "A3@i3"})
    answer = text(post.ask(post.latest(ann.email), "move B h3\nattack B i3"))
    assert "it cannot move first and then attack. Each order is checked as if those before it" in answer


def test_a_won_combat_that_awaits_its_answer_is_no_refusal(post, staged, ann):
    staged(dice=(1, 6))
    answer = post.ask(post.latest(ann.email), "attack A d3 from c3\nresearch")
    assert "the rest waits until you choose" in text(answer)
    assert not re.search("decision first|never taken back", text(answer))
    assert "Orders played: retreat; research" in text(post.ask(answer, "2"))


def test_orders_that_end_at_a_roll_blame_nobody(post, staged, ann):
    staged(dice=(6, 1))
    answer = text(post.ask(post.latest(ann.email), "attack A d3 from c3\nif won: advance; end"))
    assert "That is as far as the orders go for this result, so the next choice is yours." in answer


def test_the_receipt_of_a_bare_end_says_that_the_turn_is_over(post, turn):
    receipt = post.ask(post.ask(turn, "research; research; research"), "end")
    assert "Your turn is over. The game is waiting on bob (blue)" in text(receipt)


def test_a_win_comes_before_the_winners_talk_and_spare_orders(post, staged, ann):
    staged(red={"ships": "A3@d2 B4@e1", "cubes_left": 1})
    post.send(reply(post.latest(ann.email), "construct e2\nend\nsay: Good game"))
    result = post.latest(ann.email)
    assert headline(result) == "You have won!"
    assert text(result).index("The last cube was placed") < text(result).index("to the others: Good game")


@pytest.mark.parametrize(
    ("question", "told", "not_told"),
    [
        ("Where I can put my last cube? What I need for this?", "Your cube can go on", "It costs 1 to move"),
        ("How does B get from a 4 to a 5, by the way?", "become a 3 or a 5", "cannot attack"),
        ("why my ship die?? how i take him back?", "deploy it", "undo"),
        ("Can I take my move back?", "undo", "deploy it"),
    ],
)
def test_a_newcomers_question_gets_its_own_answer(post, staged, ann, question, told, not_told):
    staged(red={"ships": "A3@c2 B4@i9 C2@-", "cubes": "b2"}, blue={"ships": "A5@d3 B6@h7"})
    answer = text(post.ask(post.latest(ann.email), question))
    assert (told in answer, not_told in answer) == (True, False)


def test_a_rival_with_clever_is_not_said_to_roll(post, staged, ann):
    staged(blue={"ships": "A3@d2 B1@f2", "cards": "clever", "cubes_left": 1})
    answer = text(post.ask(post.latest(ann.email), "How can Bob win next turn?"))
    assert "To win, bob could" in answer
    assert "roll a 3 for A" not in answer


def test_a_second_move_is_not_told_the_rule_about_attacks(post, turn):
    assert ONE_MOVE not in text(post.ask(turn, "move A c3; move A c4"))
