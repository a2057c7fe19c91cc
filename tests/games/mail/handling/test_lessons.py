"""Lessons, puzzles and hints by mail."""

import pytest

from games import lessons
from games.mail.handling import reply_quotas
from games.mail.sending.host_limits import PRIORITY, Priority
from games.models import Account, Entrant, Game, Mail
from tests.games.mail.post import fresh, headline, reply, text
from tests.support.competitions import make_competition

NEWCOMER = "new@example.org"
IN_OWN_WORDS = [
    "fly to e1 please",
    "Move the 6 to e1 and build",
    "make my 4 a 5, move it to d2 then construct",
    "swap the 3 with the 2, build a cube",
    "attack the blue 4 with my 3",
    "deploy on c2 and then move it to d2",
    "strike the 5",
    "advance and put my cube on e2",
    "research twice and end my turn",
    "Agile",
    "use flexible to make B a 2, move it to d2, construct",
    "move my 1 to d2 and end turn",
    "4 to e1, build, end, take ferocious",
]


def learn(post, words="learn", sender=NEWCOMER):
    return post.answer_to(fresh(sender, words))


def invitation(post, maker):
    game = maker.ok("POST", "/games", {"map": "alpha-sector", "invite": [NEWCOMER]})["id"]
    return game, post.latest(NEWCOMER)


def test_an_invitee_goes_from_the_invitation_through_every_lesson_to_a_seat(post, ann):
    game, mail = invitation(post, ann)
    assert "learn Take short lessons first" in text(mail)
    assert "/learn" in text(mail)
    mail, headlines = post.ask(mail, "I'd like to learn"), []
    for words in IN_OWN_WORDS:
        assert "accept Take your seat" in text(mail)
        mail = post.ask(mail, f"{words}\n\nSent from my iPhone")
        headlines.append(headline(mail))
    assert headlines.count("Well done") == len(lessons.of_kind("lesson")), headlines
    assert "You are ready for a game" in text(mail)
    assert (Game.objects.count(), Account.objects.filter(addresses__email=NEWCOMER).count()) == (1, 0)
    post.send(reply(mail, "accept as Robin"))
    assert ann.game(game)["seats"][1]["name"] == "Robin"


def test_an_invitee_can_accept_in_the_middle_of_the_lessons(post, ann):
    game, mail = invitation(post, ann)
    post.send(reply(post.ask(post.ask(mail, "learn"), "skip"), "accept"))
    assert ann.game(game)["status"] == "playing"


def test_an_invitee_to_a_competition_joins_from_a_lesson_only_by_saying_so(post, ann):
    competition = make_competition(ann, [], invite=[NEWCOMER])
    mail = post.latest(NEWCOMER)
    assert "learn Take short lessons first" in text(mail)
    mail = post.ask(post.ask(post.ask(mail, "lesson 10"), "ok"), "move A d2\nend")
    assert headline(mail) == "Well done"
    assert Entrant.objects.filter(competition=competition, status="invited").exists()
    post.send(reply(mail, "join"))
    assert not Entrant.objects.filter(competition=competition, status="invited").exists()


def test_a_wrong_try_is_told_why_and_starts_afresh(post):
    wrong = post.ask(learn(post, "lesson 2"), "move the 5 to e3 and construct")
    assert headline(wrong) == "Not that way"
    assert "you have 2 + 5 = 7, and it needs exactly 8" in text(wrong)
    solved = post.ask(wrong, "move B e1; construct e2")
    assert (headline(solved), solved["Subject"]) == ("Well done", "Quantum: Lesson 3 of 11: Change a number")


@pytest.mark.parametrize("rest", ["construct", "move B to e1 and construct on e2"])
def test_half_an_answer_can_be_finished_or_sent_again_whole(post, rest):
    half = post.ask(learn(post, "lesson 2"), "move B to e1")
    assert headline(half) == "Good so far, but you are not done"
    assert headline(post.ask(half, rest)) == "Well done"


def test_a_build_with_the_wrong_sum_is_told_the_sum(post):
    answer = text(post.ask(learn(post, "lesson 3"), "4 to d2 and build"))
    assert "add up to 7 (A is 3, B is 4), and e2 needs exactly 8" in answer


def test_an_unclear_order_is_asked_about_by_number(post):
    asked = post.ask(learn(post, "lesson 5"), "attack the 2 with B")
    assert headline(asked) == "Which do you mean?"
    assert "wins only 42%" in text(post.ask(asked, "2"))


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("hint please", "two of those are in range"),
        ("I give up", "Move A to e1."),
        ("Next lesson", "Lesson 2 of 11"),
        ("move A to f3", "A's range is 4"),
        ("zxq?", "No order was found"),
    ],
)
def test_a_reply_that_solves_nothing_still_helps(post, words, told):
    assert told in text(post.ask(learn(post), words))


def test_a_puzzle_is_solved_by_the_words_of_its_solution(post):
    mail = learn(post, "puzzle 7")
    solution = lessons.resume(lessons.of_kind("puzzle")[6]).solution()
    assert solution in text(post.ask(mail, "solution"))
    assert "Puzzle 8 of" in post.ask(mail, solution)["Subject"]
    assert "They run from 1 to" in text(learn(post, "puzzle 999"))


@pytest.mark.parametrize("words", ["research", "end", "resign", "research in game {game}"])
def test_no_reply_to_a_lesson_touches_the_game_that_waits(post, turn, game, ann, words):
    version, lesson = ann.game(game)["version"], post.ask(turn, "learn")
    assert "A game is waiting on you" in text(lesson)
    assert game not in lesson["Subject"]
    post.ask(post.ask(lesson, words.format(game=game)), "yes")
    assert (ann.game(game)["version"], ann.game(game)["status"]) == (version, "playing")


def test_a_card_can_be_looked_up_without_losing_ones_place(post):
    assert headline(post.ask(post.ask(learn(post), "card agile"), "move A e1")) == "Well done"


def test_orders_beside_learn_are_played_and_answered_in_their_game(post, turn, game, ann):
    answer = post.ask(turn, "research\nlearn")
    assert "in a mail of its own" in text(answer)
    assert game in answer["Subject"]


def test_stop_in_a_lesson_asks_before_it_stops_a_games_mail(post, turn, ann):
    asked = post.ask(post.ask(turn, "learn"), "stop")
    assert "would stop your games' mail too" in text(asked)
    assert ann.ok("GET", "/me")["mail"] == "every_turn"


def test_a_closed_server_mails_lessons_only_to_its_guests(post, settings, ann):
    settings.QUANTUM_SIGNUP = "invite"
    answer = text(learn(post))
    assert "/learn" in answer
    assert "Your task" not in answer
    invitation(post, ann)
    assert "Your task" in text(learn(post))


def test_a_mail_that_may_be_forged_gets_none_of_its_words_back(post):
    assert "pills" not in text(learn(post, "learn\nBuy pills now"))


@pytest.mark.parametrize(("words", "most"), [("Thank you for ticket {n}", 12), ("hint", 5), ("next", 11)])
def test_a_robot_that_answers_every_mail_runs_out_of_them(post, words, most):
    mail = learn(post)
    for n in range(40):
        if not (answers := post.send(reply(mail, words.format(n=n)))):
            break
        [mail] = answers
    assert most <= n <= most + 6


def test_strangers_share_one_quota_which_leaves_players_theirs(post, ann, monkeypatch):
    monkeypatch.setattr(reply_quotas, "TO_STRANGERS", reply_quotas.TO_STRANGERS._replace(most=1))
    last = post.ask(post.ask(learn(post), "skip"), "skip")
    assert "/learn/modify" in text(last)
    assert "Your task" not in text(last)
    assert "Your task" in text(post.ask(learn(post, sender=ann.email), "skip"))


def test_lessons_go_out_behind_other_answers(post):
    post.ask(learn(post, "help"), "learn")
    priorities = Mail.objects.annotate(priority=PRIORITY).order_by("pk").values_list("priority", flat=True)
    assert list(priorities) == [Priority.OTHER, Priority.AGAINST_BOTS]


def test_a_hint_gives_a_turn_and_its_reason_and_its_number_plays_it(post, staged, ann):
    game = staged(red={"ships": "A3@c2 B4@e1"})
    version, hint = ann.game(game)["version"], post.ask(post.latest(ann.email), "Can I have a hint?")
    assert "[1] Place a cube on e2" in text(hint)
    assert "Why: It places a cube" in text(hint)
    assert ann.game(game)["version"] == version
    post.send(reply(hint, "1"))
    assert ann.game(game)["position"]["players"][0]["cubes_left"] == 3


def test_a_seat_with_no_coach_gets_no_hint(post, turn, ann):
    refused = text(post.ask(post.ask(turn, "coach off"), "hint"))
    assert "your seat has none" in refused
    assert "Why:" not in refused
