from datetime import timedelta
from typing import get_args

import pytest
from django.test import Client

from games.mail.handling.commands import HANDLERS
from games.mail.handling.commands.terms import game_wanted
from games.models import Account, Game
from games.options import NewClock, NewGame
from games.reader import Scene, commands, read
from games.reader import help as grammar_help
from tests.games.mail.post import fresh, headline, reply, text
from tests.support.games import start_game
from tests.support.staging import account_of, pass_time

FRIEND = "marguerite@example.org"
DAY = 86400


@pytest.fixture
def invitation(post, ann):
    ann.ok("POST", "/games", {"map": "alpha-sector", "invite": [FRIEND]})
    return post.latest(FRIEND)


def seat_names(player):
    return [seat["name"] for seat in player.game(Game.objects.get().pk)["seats"]]


def test_the_help_shows_an_example_of_every_command_that_reads_as_that_command(post, turn, ann):
    in_a_game = text(post.ask(turn, "help commands"))
    competition = ann.ok("POST", "/competitions", {"name": "Cup", "format": "knockout"})["id"]
    in_a_competition = text(post.ask(post.ask(turn, f"table {competition}"), "help"))
    shown = set()
    for topic, setting, answer in (("commands", "game", in_a_game), ("competitions", "competition", in_a_competition)):
        for example, _ in grammar_help.entries(topic):
            found = read(example, Scene(settings=frozenset({setting})))
            assert (found.is_exact, example in answer) == (True, True), example
            shown.add(type(found.command))
    # The two that choose mail share one line of the help, and a lesson's words are given in the lesson.
    assert shown | {commands.OtherMail} == set(HANDLERS) == set(get_args(commands.Command)) - {commands.LessonStep}


def test_an_invitation_states_the_clock(invitation):
    assert headline(invitation) == "ann invites you to play Quantum"
    assert "start with 3 days" in text(invitation)


@pytest.mark.parametrize(
    "words", ["accept as Robin Hood", "Accept\nname Robin Hood", "accept as Robin Hood, entropy 7"]
)
def test_a_newcomer_accepts_under_a_name_of_their_choice(post, invitation, ann, words):
    assert headline(post.ask(invitation, words)) == "You have your seat"
    assert seat_names(ann) == ["ann", "Robin Hood"]
    assert Game.objects.get().seats.last().entropy == ("7" if "entropy" in words else "")


@pytest.mark.parametrize("words", ["Yes!", "accept as ann"])
def test_a_newcomer_with_no_name_is_given_one_that_hides_their_address(post, invitation, ann, words):
    answer = post.ask(invitation, words, sender=FRIEND)
    assert FRIEND.partition("@")[0] not in seat_names(ann)[1].casefold()
    assert seat_names(ann)[1] in text(answer)
    post.ask(answer, "name Daisy")
    assert seat_names(ann) == ["ann", "Daisy"]


def test_a_newcomer_can_ask_for_help_and_accept_from_its_answer(post, invitation, ann):
    post.ask(post.ask(post.ask(invitation, "help"), "board"), "accept")
    assert Game.objects.get().status == "playing"


def test_declining_makes_no_account_and_the_maker_can_fill_the_seat(post, invitation, ann):
    assert "declined" in headline(post.ask(invitation, "I decline, thanks"))
    assert "no longer open" in text(post.ask(invitation, "accept"))
    assert Account.objects.count() == 1
    post.ask(post.latest(ann.email), "invite admiral bot")
    assert seat_names(ann) == ["ann", "Admiral bot"]


def test_a_newcomer_whose_mail_is_forwarded_can_play_from_where_they_read_it(post, invitation):
    (question,) = post.send(reply(invitation, "accept", sender="home@example.org"))
    assert (question["To"], Game.objects.get().status) == (FRIEND, "open")
    post.ask(post.ask(question, "confirm", sender="home@example.org"), "accept", sender="home@example.org")
    assert Game.objects.get().status == "playing"


def test_a_cancelled_invitation_cannot_be_accepted(post, invitation, ann):
    ann.ok("POST", f"/games/{Game.objects.get().pk}/cancellation")
    assert "no longer open" in text(post.ask(invitation, "accept"))


@pytest.mark.parametrize("how", ["reply", "one click"])
def test_a_stranger_can_refuse_all_invitations(post, invitation, ann, how):
    if how == "reply":
        post.ask(invitation, "STOP")
    else:
        Client(enforce_csrf_checks=True).post(invitation["List-Unsubscribe"][1:-1], {"List-Unsubscribe": "One-Click"})
    ann.ok("POST", "/games", {"map": "alpha-sector", "invite": [FRIEND]})
    assert FRIEND not in [mail["To"] for mail in post.collect()]


def test_opening_an_unsubscribe_link_changes_nothing_and_a_post_does(post, turn, game, ann, bob, anyone):
    link, browser = turn["List-Unsubscribe"][1:-1], Client(enforce_csrf_checks=True)
    assert b"No mail about this game" in browser.get(link).content
    assert account_of(ann).mail == "every_turn"
    assert browser.post(link.replace("/stop/", "/stop/1")).status_code == 404
    browser.post(link, {"choice": "game"})
    assert (account_of(ann).mail, account_of(ann).seats.get().mail) == ("every_turn", "none")
    browser.post(link, {"List-Unsubscribe": "One-Click"})
    assert account_of(ann).mail == "none"
    ann.play(game, "end"), bob.play(game, "end")
    anyone.ok("POST", "/sign-ins", {"email": ann.email})
    assert [headline(mail) for mail in post.collect()] == ["Your sign-in code"]


def test_invitations_can_be_refused_through_the_api(post, ann, bob):
    ann.ok("PUT", "/me/mail/invitations", {"refused": True})
    assert ann.ok("GET", "/me/mail/invitations") == {"refused": True}
    bob.ok("POST", "/games", {"map": "alpha-sector", "invite": [ann.name]})
    assert post.collect() == []


def test_a_new_game_from_the_bare_mailbox_waits_for_its_sender(post, ann):
    question = post.answer_to(fresh(FRIEND, "", subject=f"new alpha-sector with {ann.email} as Robin"))
    assert (Game.objects.count(), Account.objects.count()) == (0, 1)
    assert headline(post.ask(question, "confirm")) == "Your game is made"
    assert headline(post.latest(ann.email)) == "Robin invites you to play Quantum"


def test_a_confirmation_expires(clock, post, ann):
    question = post.answer_to(fresh(ann.email, "new alpha-sector with bot"))
    clock.shift(timedelta(days=4))
    assert "too late" in text(post.ask(question, "confirm"))
    assert not Game.objects.exists()


def test_mail_is_no_way_round_signing_up_by_invitation(post, settings):
    settings.QUANTUM_SIGNUP = "invite"
    lesson = post.answer_to(fresh(FRIEND, "help"))
    assert "by invitation" in text(post.ask(lesson, "new alpha-sector with bot"))
    assert not Account.objects.exists()


@pytest.mark.parametrize(
    ("typed", "terms"),
    [
        ("Alpha Sector with quick@x.org", {"invite": ("quick@x.org",)}),
        ("game with a bot", {"bots": ("captain",)}),
        (
            "game with Sam Jones and 2 cadet bots",
            {"map": "gamma-sector", "invite": ("Sam Jones",), "bots": ("cadet",) * 2},
        ),
        ("alpha-sector with Al <a@x.org>, quick, rated", {"invite": ("a@x.org",), "quick": True, "rated": True}),
        ("alpha-sector clock 2 days 12 hours with bob", {"invite": ("bob",), "clock": NewClock(2 * DAY, DAY // 2)}),
        (
            "alpha-sector, clock 1w/1d/2w, timeout claim",
            {"clock": NewClock(7 * DAY, DAY, 14 * DAY), "on_timeout": "claim"},
        ),
        ("random for 3 players 4 cubes public", {"map": "random", "players": 3, "cubes": 4, "public": True}),
    ],
)
def test_the_terms_of_a_new_game_are_read(typed, terms):
    found = read(f"new {typed}", Scene())
    assert (found.is_exact, game_wanted(found.command)) == (True, NewGame(**{"map": "alpha-sector"} | terms))


def test_resigning_takes_a_second_reply_and_a_rematch_one(post, turn, game, ann, bob):
    question = post.ask(turn, "resign")
    assert "asked for no confirmation" in text(post.ask(turn, "confirm"))
    assert ann.game(game)["status"] == "playing"
    post.ask(question, "resign")
    result, record = post.latest(bob.email), bob.ok("GET", f"/games/{game}/record")
    assert headline(result) == "You have won!"
    assert record["seed"] in text(result)
    assert record["fingerprint"] in text(result)
    post.ask(result, "rematch")
    post.ask(post.latest(ann.email), "accept")
    assert Game.objects.get(pk=game).rematch.status == "playing"


def test_questions_are_answered(post, turn, game, ann):
    legal = text(post.ask(turn, "legal"))
    assert all(order in legal for order in ann.ok("GET", f"/games/{game}/legal")["orders"])
    for words, expected in {
        "card Agile": "1 square further",
        "card agil": "Did you mean agile?",
        "cards": "Sabotage (gambit)",
        "maps": "alpha-sector",
        "games": f"with bob [{game}]",
        "log": f"your turn, in Alpha Sector ({game}): The mail server accepted it.",
        "new alpha-secter with bob": "Did you mean alpha-sector?",
        "new alpha-sector clock 100 days": "to 90 days",
        "standing clever 9": "a number from 1 to 6",
        "vacation until 31 February": "is not a day",
    }.items():
        assert expected in text(post.ask(turn, words))


@pytest.mark.parametrize("words", ["remind twohours", "remind 1234567", "remind 1234567 hours"])
def test_a_length_that_cannot_be_read_does_not_turn_reminders_off(post, turn, ann, words):
    ann.ok("PATCH", "/me", {"reminders": [DAY]})
    assert 'Write it like "remind 1 day, 2 hours"' in text(post.ask(turn, words))
    assert ann.ok("GET", "/me")["reminders"] == [DAY]


def test_settings_are_changed(clock, post, turn, ann):
    for words in (
        "timezone new york",
        "remind me 1 day and 2 hours before",
        "standing default clever 3",
        "mail digest",
    ):
        post.ask(turn, words)
    post.ask(turn, "standing dangerous above 60%, rerolls ask, sabotage dangerous, agile")
    me = ann.ok("GET", "/me")
    assert (me["time_zone"], me["reminders"], me["mail"]) == ("America/New_York", [DAY, 7200], "digest")
    assert me["standing_orders"] == {"rerolls": "when_losing", "dangerous": "ask", "clever": 3, "sabotage": "ask"}
    own = account_of(ann).seats.get().standing
    assert (own.rerolls, own.dangerous, own.clever, own.sabotage) == ("ask", 60, 3, ("dangerous", "agile"))
    assert "14:00 UTC+2" in text(post.ask(turn, "timezone UTC+2"))
    assert "Friday 5 February 2027 at 23:59" in text(post.ask(turn, "vacation until Friday"))
    assert headline(post.ask(turn, "vacation off")) == "You are not on vacation"


def test_talk_comes_in_the_next_turn_mail_once_unless_muted(post, turn, game, ann, bob):
    post.ask(turn, "say Mind the gap\nend")
    told = post.latest(bob.email)
    assert "ann (red) says: Mind the gap" in text(told)
    post.ask(told, "end")
    post.ask(post.latest(ann.email), "end")
    assert "Mind the gap" not in text(post.latest(bob.email))
    post.ask(post.latest(bob.email), "end\nmute ann")
    post.ask(post.latest(ann.email), "say Hello?\nend")
    assert "Hello?" not in text(post.latest(bob.email))
    assert "Hello?" in text(post.ask(told, "unmute red"))


def test_time_is_given_and_a_pause_and_an_end_are_agreed(clock, post, turn, game, ann, bob):
    post.ask(turn, "pause 2 days")
    assert headline(post.ask(post.latest(bob.email), "pause")) == "The game is paused"
    post.ask(turn, "resume")
    post.ask(post.latest(bob.email), "resume")
    post.ask(post.latest(bob.email), "give ann 12 hours")
    assert (Game.objects.get().paused_until, Game.objects.get().time_left) == (None, timedelta(days=3, hours=12))
    post.ask(turn, "abandon")
    post.ask(post.latest(bob.email), "abandon")
    assert ann.game(game)["ending"] == "abandoned"


def test_a_forfeit_is_claimed_and_a_substitute_invited(clock, post, ann, bob, cat):
    game = start_game(ann, bob, cat, on_timeout="claim")
    pass_time(clock, days=4)
    answer = post.ask(post.latest(bob.email), "claim")
    post.ask(answer, f"substitute {FRIEND} for red")
    assert "take over the red fleet" in headline(post.latest(FRIEND))
    post.ask(post.latest(FRIEND), "accept as Robin")
    assert bob.game(game)["seats"][0]["name"] == "Robin"


def test_a_forged_command_changes_nothing(post, turn, ann):
    for words in ("resign", "stop", "name Fool", "say I cheat", "confirm"):
        assert [mail["To"] for mail in post.send(fresh(ann.email, words))] == [ann.email]
    assert (account_of(ann).mail, Game.objects.get().status, Game.objects.get().messages.count()) == (
        "every_turn",
        "playing",
        0,
    )
