"""Model-written replies, and which of the three things each gets."""

import random
import textwrap

import pytest

from games.mail.handling import reply_quotas
from games.models import Account, Confirmation, Game, Message, ReplyAddress
from games.models.mail import Signature
from games.words import coaching
from tests.games.mail.post import NOT_PLAYED, fresh, headline, reply, reply_address, text
from tests.games.reader.scenes import SCENES
from tests.support.staging import account_of, pass_time, played

TURN = ["move B e3", "construct e2", "end"]
WHOLE = "\n".join(TURN)
FRIEND = "marguerite@example.org"
ODD_SIGNATURE = "Dr A. Byron\nHead of Engines\nIf this is not for you, delete it."


@pytest.fixture
def game(staged):
    red = {"ships": "A3@d2 B4@f3 C6@b4 D5@g5"}
    return staged(dice=(1, 6), red=red, blue={"ships": "A2@h7 B4@g4"})


def at(scene):
    Game.objects.update(position=SCENES[scene])


@pytest.mark.parametrize(
    ("words", "after_yes"),
    [
        ("Go somewhere\nend", ["end"]),
        ("What a week I have had at work.\nDone!", ["end"]),
        (f"Can you check this for me?\n{WHOLE}", TURN),
        (f"Hi Bob,\n\n{WHOLE}\n\nCheers,\nSam", TURN),
        ("move B e3\ncontsruct e2", TURN[:2]),
        ("move C b3\nresearch\nend\nOh and I want to roll A too", ["move C b3", "research", "reconfigure A", "end"]),
        (f"{WHOLE}\nActually no, put the scout on the other side instead", TURN),
        (f"{WHOLE}\nIs that a good idea? Just asking, don't play it yet", TURN),
        ("reserch\nend", ["research", "end"]),
        ("move B e3\nNo, wait", ["move B e3"]),
        ("| move B e3\nend", ["move B e3", "end"]),
        ("say I will wait; research\nend", ["end"]),
        ("Stop!\nresearch\nend", ["research", "end"]),
    ],
)
def test_orders_beside_a_guess_are_asked_about_and_a_yes_plays_them(post, turn, words, after_yes):
    question = post.ask(turn, words)
    assert (headline(question), played()) == ("Play these orders?", [])
    assert "The board as it would be" in text(question)
    post.ask(question, "Yes please")
    assert played() == after_yes


@pytest.mark.parametrize(
    ("words", "number", "orders"),
    [
        ("Go north\nend", None, None),
        ("Shoot his big ship\nend", None, None),
        ("Fly my interceptor over to the middle planet please", 1, ["move D e4"]),
        ("reconfigure C", 2, ["reconfigure C free"]),
    ],
)
def test_a_number_picks_among_readings(post, turn, words, number, orders):
    question = post.ask(turn, words)
    assert (headline(question).endswith("?"), played()) == (True, [])
    if number:
        post.ask(question, str(number))
        assert played() == orders


def test_two_ships_that_fit_are_asked_about_and_a_yes_picks_neither(post, turn):
    at("twins")
    question = post.ask(turn, "move the 5 to e3")
    assert "[1] Move A to e3. [2] Move B to e3." in text(question)
    again = post.ask(question, "yes")
    assert played() == []
    post.ask(again, "The second one, thanks")
    assert played() == ["move B e3"]


@pytest.mark.parametrize(
    ("scene", "words", "orders"),
    [
        ("fleet", "Keep please", ["keep"]),
        ("fleet", "Keep them", ["keep"]),
        ("home", "b2", ["home b2"]),
        ("place", "A on b1, B on a2, C on c2", ["place A b1", "place B a2", "place C c2"]),
        ("place", "place A b1, place B a2, place C c2", ["place A b1", "place B a2", "place C c2"]),
        ("card", "I'll take Flexible", ["take flexible"]),
        ("card", "Expansion", ["take expansion"]),
        ("advance", "If I win, retreat", ["retreat"]),
        ("", "Then move B to h3", ["move B h3"]),
        ("", "move B e3 👍", ["move B e3"]),
        ("", "move the 5 to f5", ["move D f5"]),
        ("", "move interceptor to f7", ["move D f7"]),
        ("", "move rB e3", ["move B e3"]),
        ("", "attack g4 with D", ["attack D g4 from g5"]),
        ("", "attack blue's 4 with D\nIf I win, retreat", ["attack D g4 from g5", "retreat"]),
        ("", "research x2", ["research", "research"]),
        ("", f"Hi Bob,\n\n{WHOLE}\n\nCheers,\nAnn\n\nSent from my iPhone", TURN),
    ],
)
def test_exact_orders_are_played_at_once(post, turn, scene, words, orders):
    if scene:
        at(scene)
    answer = post.ask(turn, words)
    assert played() == orders
    assert "iPhone" not in text(answer)


def test_a_move_can_be_taken_back_in_passing(post, turn):
    post.ask(post.ask(turn, "move B e3"), "Oops! undo")
    assert played() == ["move B e3", "undo"]


@pytest.mark.parametrize("width", [60, 72, 78])
def test_a_mail_program_may_break_the_lines_anywhere(post, turn, width):
    words = "I will attack the blue frigate on g4 with my interceptor. If I win, advance, then research twice and end."
    post.ask(turn, textwrap.fill(words, width))
    assert played() == ["attack D g4 from g5", "advance", "research", "research", "end"]


@pytest.mark.parametrize(
    ("scene", "words", "cause", "example"),
    [("home", "Somewhere warm", "Somewhere warm", "home b2"), ("", "Fly my frigate to a9", "range is 4", "move ")],
)
def test_an_explanation_gives_the_cause_and_a_legal_reply(post, turn, scene, words, cause, example):
    if scene:
        at(scene)
    answer = post.ask(turn, words)
    assert (headline(answer), played()) == (NOT_PLAYED, [])
    assert cause in text(answer)
    assert example in text(answer).partition("would work now")[2][:60]


def test_a_cry_of_stop_switches_off_no_mail(post, turn, ann):
    question = post.ask(turn, "Hi Bob,\nyou are killing me.\nStop!")
    assert account_of(ann).mail == "every_turn"
    post.ask(question, "yes")
    assert account_of(ann).mail == "none"


def test_a_reply_to_the_list_of_games_plays_nothing_and_the_question_names_the_game(post, turn, game, staged, ann):
    other = staged()
    listing = post.ask(turn, "games")
    assert headline(post.ask(listing, "research")) == NOT_PLAYED
    question = post.ask(listing, f"Game {other}:\nresearch")
    assert (f"(game {other})" in text(question), played()) == (True, [])
    post.ask(question, "yes")
    assert [Game.objects.get(pk=each).position.players[0].research for each in (game, other)] == [1, 2]


def test_an_invitation_can_be_accepted_in_ones_own_words(post, ann):
    ann.ok("POST", "/games", {"map": "alpha-sector", "invite": [FRIEND]})
    question = post.ask(post.latest(FRIEND), "What a lovely idea, it would be a pleasure to take part in your game")
    assert headline(post.ask(question, "yes")).startswith("You have your seat")


def test_talk_is_a_paragraph(post, turn):
    post.ask(turn, "say Hi all,\nsorry I was slow this week.")
    assert Message.objects.get().text == "Hi all,\nsorry I was slow this week."


@pytest.mark.parametrize(("words", "orders"), [("", []), ("research", ["research"]), (WHOLE, TURN)])
def test_unread_words_are_passed_on_with_one_word(post, turn, words, orders):
    post.ask(post.ask(turn, f"{words}\nWhat lovely weather we had today."), "say")
    assert (Message.objects.get().text, played()) == ("What lovely weather we had today.", orders)


def test_a_preview_says_that_the_reply_would_be_held(post, turn):
    assert "you would be asked about it first" in text(post.ask(turn, f"preview\nWhat a day\n{WHOLE}"))
    assert "To play these orders" in text(post.ask(turn, f"preview\n{WHOLE}"))
    assert played() == []


def test_an_emoji_reaction_gets_no_answer(post, turn):
    gmail = reply(turn, "👍\n\nAnn reacted via Gmail")
    gmail.add_alternative('{"emoji": "👍", "version": 1}', subtype="vnd.google.email-reaction+json")
    standard = reply(turn, "👍")
    standard["Content-Disposition"] = "reaction"
    for reaction in (gmail, standard, reply(turn, "[like]  Ann reacted to your message:")):
        assert post.send(reaction) == []


def test_an_order_in_the_subject_is_asked_about(post, turn, ann):
    question = post.answer_to(fresh(ann.email, "", reply_address(turn), subject="move B e3"))
    assert played() == []
    post.ask(question, "yes")
    assert played() == ["move B e3"]


def test_a_second_reply_to_a_mail_is_asked_about(post, turn):
    post.ask(turn, "research")
    question = post.ask(turn, "research")
    assert ("already played" in text(question), played()) == (True, ["research"])
    post.ask(question, "yes")
    assert played() == ["research"] * 2


def test_a_number_that_is_tapped_twice_plays_once(post, turn):
    ReplyAddress.objects.update(choices=("research",))
    post.ask(turn, "1")
    assert ("has moved on" in text(post.ask(turn, "1")), played()) == (True, ["research"])


def test_a_number_keeps_its_meaning_in_answer_to_a_question_about_another(post, turn):
    ReplyAddress.objects.update(choices=("research", WHOLE))
    post.ask(post.ask(turn, "Maybe option 2"), "Actually, 1")
    assert played() == ["research"]


def test_talk_beside_a_command_that_asks_first_is_passed_on_once(post, turn):
    post.ask(post.ask(turn, "resign\nsay Well played"), "yes")
    assert (Game.objects.get().status, Message.objects.count()) == ("finished", 1)


def test_abandoning_a_game_against_a_bot_is_asked_about(post, ann):
    ann.ok("POST", "/games", {"map": "alpha-sector", "bots": ["cadet"]})
    question = post.ask(post.latest(ann.email), "abandon")
    assert Game.objects.get().status == "playing"
    post.ask(question, "yes")
    assert Game.objects.get().status != "playing"


@pytest.mark.parametrize("answer", ["yes", f"yes\n{ODD_SIGNATURE}"])
def test_an_odd_signature_costs_one_question_once(post, turn, game, ann, bob, answer):
    post.ask(post.ask(turn, f"end\n{ODD_SIGNATURE}"), answer)
    bob.play(game, "end")
    post.ask(post.latest(ann.email), f"research\nend\n{ODD_SIGNATURE}")
    assert played() == ["end", "research", "end"]


def test_a_signature_that_holds_an_order_is_learned_when_it_is_repeated(post, turn):
    signature = "Jan de Vries\nResearch\nAcme Ltd"
    answer = post.ask(post.ask(turn, f"move B e3\n{signature}"), f"no\n{signature}")
    post.ask(answer, f"{WHOLE}\n{signature}")
    assert played() == TURN


def test_second_thoughts_are_never_learned_as_a_signature(post, turn):
    post.ask(post.ask(turn, "end\nActually no"), "yes")
    assert (played(), Signature.objects.count()) == (["end"], 0)


def test_a_question_is_asked_once_more_after_an_hour(clock, post, turn):
    post.ask(turn, "reserch")
    pass_time(clock, minutes=59)
    assert post.collect() == []
    pass_time(clock, minutes=2)
    (again,) = post.collect()
    pass_time(clock, hours=2)
    assert post.collect() == []
    post.ask(again, "yes")
    assert played() == ["research"]


def test_a_question_that_the_game_has_left_behind_is_not_asked_again(clock, post, turn, game, ann):
    post.ask(turn, "reserch")
    ann.play(game, "research")
    pass_time(clock, hours=2)
    assert post.collect() == []


def test_each_different_mail_is_answered_up_to_fifteen_in_a_wait(post, turn):
    answers = [mail for number in range(18) for mail in post.send(reply(turn, f"Zxq vrrb, attempt no{number}"))]
    assert len(answers) == reply_quotas.UNCLEAR.most + 1 == 16
    assert headline(answers[-1]) == "No more answers to such mail for now"
    assert "is always played" in text(answers[-1])
    post.ask(answers[-1], "research")
    assert played() == ["research"]


UNREAD = """Go north|Shoot his big ship|Actually no|Wait|Hmm, is that wise?|Forschen|Upgrade A|Déplacer A en c3
Aをh6へ|Thanks for nothing, undo that|Hi, scrap all this|Regards to the scout|Don't|Cheers, Cancel|Just kidding
Acme Ltd|research (boring, I know)|Nice attack on g4!|only if it is safe|not yet|Kill him|or maybe not|❌"""
FINAL = [WHOLE, "end", "attack D g4", "reconfigure A", "research\nvacation 3 days", "stop", "name Zed", "1"]


def test_no_unread_line_wherever_it_is_put_lets_anything_happen(post, turn, monkeypatch):
    monkeypatch.setattr("tests.games.mail.post.send_mail", lambda: None)
    monkeypatch.setattr(reply_quotas, "limits_for", lambda *_: [])
    ReplyAddress.objects.update(choices=(WHOLE,))
    chance, unread = random.Random(13), UNREAD.replace("\n", "|").split("|")
    settings = list(Account.objects.values())
    for _ in range(120):
        lines = chance.choice(FINAL).split("\n")
        gibberish = " ".join("".join(chance.choices("abcdeimnorstuz", k=6)) for _ in range(chance.randint(1, 4)))
        lines.insert(chance.randint(0, len(lines)), chance.choice([*unread, *[gibberish] * 8]))
        words = chance.choice(["{}", "Hi Bob,\n{}", "{}\nThanks,\nAnn", "Hello\n\n{}\n\nAnn"])
        words = words.format(chance.choice(["\n", "\n", "\n\n", "; ", ". "]).join(lines))
        post.send(reply(turn, words))
        assert (played(), list(Account.objects.values())) == ([], settings), words
    assert Confirmation.objects.count() > 90


def test_exact_words_work_in_the_api_and_it_never_guesses(game, ann):
    def send(path, orders):
        return ann.post(f"/games/{game}/{path}", json={"version": ann.game(game)["version"], "orders": orders})

    assert send("previews", "Move my frigate to e3, then build").json()["played"] == TURN[:2]
    for words in ("reserch", "research\nwhat a day", "move to f4"):
        assert send("submissions", words).status_code == 422
    assert len(send("submissions", "move to f4").json()["readings"]) > 1
    assert send("submissions", "research x2 and end").json()["played"] == ["research", "research", "end"]


@pytest.mark.parametrize("words", ["reserch\nend", "move to f4", "Over to you", "Well done!"])
def test_nothing_unconfirmed_is_played_at_the_deadline(clock, post, turn, words):
    post.ask(turn, words)
    pass_time(clock, days=8)
    assert played() == []


def test_the_title_of_an_offer_picks_it(post, turn):
    offer = coaching.offers(Game.objects.get().position)[0]
    post.ask(turn, offer.title)
    assert played()[:1] == offer.script.splitlines()[:1]
