"""A game starts in three mails between people who have read nothing: ask, yes, accept."""

import pytest

from games.models import Account, Game
from tests.games.mail.post import everything_in, fresh, headline, page, text

ANN, JOE = "Ann Lee <ann.lee@example.org>", "Joe Lee <joe@example.org>"
ASK = "Hi, I would like to start a game with my dad, joe@example.org"


@pytest.fixture(autouse=True)
def open_to_anyone(settings):
    settings.QUANTUM_SIGNUP = "open"


def invite(post, yes="yes", ask=ASK):
    post.ask(post.answer_to(fresh(ANN, ask)), yes, sender=ANN)
    return post.latest("joe@example.org")


def names():
    return [seat.name for seat in Game.objects.get().seating]


def test_ask_yes_accept(post):
    question = post.answer_to(fresh(ANN, ASK))
    assert headline(question) == "Do you want to start a game with joe@example.org?"
    assert "know you as Ann Lee" in text(question)
    assert not Account.objects.exists()
    post.ask(question, "Yes please, that was me. Thanks so much, how exciting!")
    invitation = post.latest("joe@example.org")
    assert headline(invitation) == "Ann Lee invites you to play Quantum"
    assert page(invitation).count("body=accept") == 1
    post.ask(invitation, "Yes", sender=JOE)
    assert (Game.objects.get().status, names()) == ("playing", ["Ann Lee", "Joe Lee"])
    assert "with Joe Lee" in post.latest("ann.lee@example.org")["Subject"]


def test_a_personal_line_may_follow_the_yes_on_its_line(post):
    assert "Loser buys lunch" in text(invite(post, "Yes please! And say Loser buys lunch, Dad"))


def test_a_message_that_was_not_put_in_the_invitation_is_shown_to_its_sender(post):
    made = post.ask(post.answer_to(fresh(ANN, ASK)), "Yes please! Tell him that the loser buys lunch.", sender=ANN)
    assert "lunch" not in text(post.latest("joe@example.org"))
    assert 'no "say:" before it: Tell him that the loser buys lunch.' in text(made)


@pytest.mark.parametrize(
    "words",
    [
        "ok",
        "Sure!",
        "Oh lovely, yes please!",
        "I'd love to play",
        "Sounds fun, count me in.\n\nLove, Dad",
        "Hello Ann, yes of course. I have never played it, so be gentle with your old man.",
        "yes i want play",
        "Hello. Yes, I want play with Ann. But I am first time, and my english is little.",
        "Ha, Ann you're on. Count me in. No clue how to play this thing though, can I get the short version?",
        "Yes! How long does a game take?",
        "Ola Ann! ok i play with you, but my english is litle. Is possible in portugues?\n\nEnviado do meu telemóvel",
    ],
)
def test_any_plain_yes_accepts(post, words):
    post.ask(invite(post), words, sender=JOE)
    assert Game.objects.get().status == "playing"


@pytest.mark.parametrize(
    "words",
    [
        "Yes, but not until next month",
        "Yes, I got your mail. No thanks, it is not for me.",
        "I'm not sure",
        "Is it free?",
        "Sure, if it only takes a day",
        "Yes. But my wife must agree first.",
        "No. Yes, I am sure.",
        "I'd love to! Unfortunately I have exams.",
        "I'd love to :(",
        "Sounds fun. Rain check?",
        "Sounds interesting. What is it?",
        "Sure, go ahead without me",
        "Sure, once my exams are over",
        "Yeah, I'm out",
    ],
)
def test_anything_less_does_not(post, words):
    post.ask(invite(post), words, sender=JOE)
    assert Game.objects.get().status == "open"


@pytest.mark.parametrize(
    ("sender", "words", "name"),
    [
        ('"Lee, Joe" <joe@example.org>', "yes", "Joe Lee"),
        ("Ann Lee <joe@example.org>", "yes", "Ann Lee 2"),
        (JOE, "Yes, call me Dad", "Dad"),
        (JOE, "And do call me Dad, everyone does. Yes, I accept.", "Dad"),
        (JOE, "accept as Pa", "Pa"),
        (JOE, "Yes, name is Pa", "Pa"),
        (JOE, "yes, name Pa", "Pa"),
        (JOE, "Yes. Name's Pa", "Pa"),
        (JOE, "Sounds fun!\naccept as Pa", "Pa"),
    ],
)
def test_a_newcomers_name(post, sender, words, name):
    post.ask(invite(post), words, sender=sender)
    assert names()[1] == name


@pytest.mark.parametrize("words", ["Yes, call me tomorrow", "yes call me later", "Yes please, call me back"])
def test_a_wish_for_a_call_is_no_name(post, words):
    post.ask(invite(post), words, sender=JOE)
    assert not Account.objects.filter(name__in=words.split()).exists()


def test_a_name_waits_with_an_acceptance_that_is_asked_about(post):
    question = post.ask(invite(post), "Accept, unless it costs money. Call me Dad", sender=JOE)
    post.ask(question, "yes", sender=JOE)
    assert names()[1] == "Dad"


def test_a_yes_can_have_both_a_personal_line_and_a_name(post):
    invitation = invite(post, "yes\nsay Come and lose to me!\ncall me Annie")
    assert "Annie writes: “Come and lose to me!”" in text(invitation)


def test_a_stray_command_beside_a_yes_does_not_lose_the_question(post):
    again = post.ask(post.answer_to(fresh(ANN, ASK)), "Yes it me. Start pls", sender=ANN)
    post.ask(again, "Yes is me. Can start please", sender=ANN)
    assert names()[0] == "Ann Lee"


def test_a_wish_for_a_game_is_not_drowned_by_a_question(post):
    words = "I no understand. How I make account? I want start a game with Joe joe@example.org"
    assert "start a game with joe@example.org" in text(post.answer_to(fresh(ANN, words, subject="Quantum")))


@pytest.mark.parametrize("sender", ["joe@example.org", "joe <joe@example.org>", '"joe@example.org" <joe@example.org>'])
def test_no_name_is_taken_from_an_address(post, sender):
    post.ask(invite(post), "yes", sender=sender)
    assert "joe" not in names()[1].casefold()


@pytest.mark.parametrize(
    "mails",
    [
        {"yes": "yes\nsay Fancy a game, <b>Dad</b>?"},
        {"ask": "new game with joe@example.org\nsay Fancy a game, <b>Dad</b>?"},
    ],
)
def test_an_invitation_carries_a_personal_line(post, mails):
    invitation = invite(post, **mails)
    assert "Ann Lee writes: “Fancy a game, <b>Dad</b>?”" in text(invitation)
    assert "<b>Dad" not in page(invitation)


def test_the_api_gives_a_personal_line_too_but_never_a_link(post, ann, bob):
    terms = {"map": "random", "invite": ["bob"]}
    assert ann.refused("POST", "/games", terms | {"message": "See spam.example/x"}) == (422, "invalid_request")
    ann.ok("POST", "/games", terms | {"message": "Best of three?"})
    assert "Best of three?" in text(post.latest(bob.email))


def test_a_question_about_a_new_game_is_not_filed_under_another(post, game, ann):
    question = post.answer_to(fresh(ann.email, ASK))
    assert game not in everything_in(question)


@pytest.mark.parametrize(
    ("words", "told"),
    [
        ("Hello", "dice are starships"),
        ("Hi, what is this?", "dice are starships"),
        ("A friend told me about this. How do I start a game?", "new game with friend@example.org"),
        ("Hi, can I play against the computer?", "start a game with the captain bot"),
        ("Good morning. What is Quantum, and how does it work?", "dice are starships"),
    ],
)
def test_a_persons_first_mail_gets_a_useful_answer(post, words, told):
    assert told in text(post.answer_to(fresh(ANN, words)))


def test_a_private_server_says_that_it_is_one(post, settings):
    settings.QUANTUM_SIGNUP = "invite"
    assert "by invitation" in text(post.answer_to(fresh(ANN, ASK)))


@pytest.mark.parametrize(
    "words",
    [
        "Play our new casino game today and win big! https://casino.example/play",
        "Dear friend, I am a banker with a confidential proposal for you. Write to me at money@example.org",
        "Hi, I noticed that your website could rank higher. Can I send you a quote?",
        "Are we still on for lunch on Friday?",
    ],
)
def test_other_mail_from_strangers_gets_none(post, words):
    assert post.send(fresh("someone@example.net", words)) == []


def test_a_strangers_reply_to_someone_elses_mail_gets_none(post):
    assert post.send(fresh("someone@example.net", "Hello", subject="Re: Invoice")) == []


def test_both_newcomers_first_mails_of_the_game_say_how_it_is_won(post):
    seated = post.ask(invite(post), "yes", sender=JOE)
    for mail in (seated, post.latest("ann.lee@example.org")):
        assert "to place all their cubes on planets wins" in text(mail)
