import re
from datetime import timedelta
from urllib.parse import unquote

import pytest

from games.mail.sending.receipts import LONGEST_HOLD
from games.models import Game, Mail
from games.services.gameplay.bots import move_bots
from games.services.gameplay.talk import BATCHED_FOR
from tests.games.mail.post import (
    PLAYED,
    PLAYED_WITH_MORE_TO_DO,
    body,
    fresh,
    headline,
    page,
    reply,
    reply_address,
    text,
)
from tests.support.games import play_on, start_game
from tests.support.staging import red_to_act


def words_besides_the_board(message):
    """The market's cards, which are there to be looked up, do not count either."""
    shown = re.sub('<p class="entry".*?</p>', "", page(message).partition("</head>")[2], flags=re.DOTALL)
    return re.findall(r"\w{2,}", re.sub("<[^>]*>", " ", shown))


def test_a_turn_mail_opens_with_the_last_turn_and_what_is_wanted(post, turn, game, ann, bob):
    ann.play(game, "end")
    bob.play(game, "end")
    ann.play(game, "move B a2; research; research; end")
    mail = post.latest(bob.email)
    preview = "It is your move ann moved B to a2 and researched to 3. You have 3 actions left. Your deadline is"
    assert text(mail).startswith(preview)
    assert " ".join(re.sub("<[^>]*>", " ", page(mail).partition("</head>")[2]).split()).startswith(preview)


@pytest.mark.parametrize(
    ("orders", "has_a_board"),
    [
        ("move B a2; research; end", False),
        ("research; research; research", False),
        ("research", True),
        ("reconfigure B; end", True),
        ("attack A d3 from c3; if won: advance\nend", True),
    ],
)
def test_a_receipt_has_a_board_only_after_a_roll_or_with_actions_to_spend(post, turn, orders, has_a_board):
    receipt = post.ask(turn, orders)
    assert "were played" in headline(receipt)
    assert ("<img" in page(receipt), "\n|" in body(receipt)) == (has_a_board, has_a_board)
    assert has_a_board or len(words_besides_the_board(receipt)) < 120


def test_a_receipt_begins_in_words_and_keeps_the_notation_for_last(post, turn):
    receipt = text(post.ask(turn, "swap A with B and end my turn\n\nsay: Hello"))
    assert receipt.startswith(f"{PLAYED} You swapped A with B and ended the turn with 3 actions unused. You said")
    assert "Orders played: warp A B; end This game on the web" in receipt


def test_a_receipt_tells_the_orders_from_other_typed_lines(post, turn):
    receipt = text(post.ask(turn, "standing clever 3\nresearch\nend"))
    assert ("clever 3" in receipt, "Orders played: research; end This game" in receipt) == (True, True)


@pytest.mark.parametrize(
    ("orders", "told"),
    [
        ("construct e2; research; end; take agile", "ann (red) took Agile. == The board as it would be"),
        ("construct e2; research; end; take momentum; research", "Momentum. The orders after that are not shown"),
        ("reconfigure B", "What follows depends on the dice, when you roll B. == The board as it is"),
    ],
)
def test_a_preview_tells_the_card_that_is_taken_and_where_it_stops(post, staged, ann, orders, told):
    staged(red={"ships": "A3@d2 B4@e1"}, market="agile cruel eager aggression momentum expansion")
    assert told in text(post.ask(post.latest(ann.email), f"preview\n{orders}"))


def test_a_coached_player_can_end_the_turn_from_a_short_receipt_by_number(post, turn, ann, game):
    post.ask(post.ask(turn, "research; research; research"), "1")
    assert ann.game(game)["waiting"]["player"] == "blue"


def test_a_receipt_has_a_board_after_a_card_is_drawn(post, staged, ann):
    staged(red={"ships": "A3@d2 B4@e1"}, market="agile cruel eager aggression momentum expansion")
    assert "<img" in page(post.ask(post.latest(ann.email), "construct e2; end; take agile"))


def test_a_question_gives_the_deadline_and_its_readings_are_buttons(post, staged, ann):
    staged(red={"ships": "A3@c2 B3@a1"})
    question = post.ask(post.latest(ann.email), "move my 3 to b1")
    assert text(question).index("[2] ") < text(question).index("Your deadline is") < text(question).index("(Key")
    assert re.search(r'body=2"[^>]*>.{0,200}Move B to b1', page(question), re.DOTALL)


def test_with_no_coach_every_turn_mail_of_four_players_is_brief(post, ann, bob, cat, dan):
    players = (ann, bob, cat, dan)
    for other in players[1:]:
        other.ok("PATCH", "/me", {"mail": "none"})
    game = start_game(*players, rated=True, cubes=3)

    def collect(_):
        post.collect()

    play_on(game, *players, until=collect)
    mails = post.sink.mail_to(ann.email)
    assert len(mails) > 5
    assert max(len(words_besides_the_board(mail)) for mail in mails) < 250


def test_an_open_turn_is_the_headline_and_end_is_a_tap_above_the_board(post, turn):
    answer = post.ask(turn, "research")
    assert headline(answer) == PLAYED_WITH_MORE_TO_DO
    assert "body=end" in page(answer).split("<img")[0]
    assert headline(post.ask(answer, "end")) == PLAYED


@pytest.fixture
def against_a_bot(clock, post, ann):
    game = red_to_act(ann, terms={"bots": ["cadet"]}, red={"ships": "A3@a2 B4@a1"}, blue={"ships": "A1@i9"})
    return game, post.latest(ann.email)


def test_against_a_bot_the_receipt_and_the_next_turn_are_one_mail(clock, post, against_a_bot):
    orders = reply(against_a_bot[1], "research; end")
    assert post.send(orders) == []
    move_bots()
    (mail,) = post.collect()
    assert (headline(mail), mail["In-Reply-To"]) == ("It is your move", orders["Message-ID"])
    assert re.match("It is your move You researched to 2.*Cadet bot ", text(mail))
    assert Mail.objects.get(message_key=mail["Message-ID"][1:33]).kind == "your_turn"
    clock.shift(LONGEST_HOLD)
    assert post.collect() == []
    assert headline(post.ask(mail, "research")).startswith(PLAYED)


def test_a_receipt_goes_alone_if_the_bot_is_slow(clock, post, against_a_bot):
    assert post.send(reply(against_a_bot[1], "end")) == []
    clock.shift(LONGEST_HOLD)
    assert [headline(mail) for mail in post.collect()] == [PLAYED]
    move_bots()
    assert [headline(mail) for mail in post.collect()] == ["It is your move"]


@pytest.mark.parametrize("choice", ["digest", "none"])
def test_a_receipt_does_not_wait_for_turn_mail_that_is_held_back(post, ann, against_a_bot, choice):
    ann.ok("PATCH", "/me", {"mail": choice})
    assert headline(post.ask(against_a_bot[1], "end")) == PLAYED


@pytest.mark.parametrize("words", ["construct e2", "construct e2\n\nsay: Good game"])
def test_the_winning_move_gets_one_mail(post, staged, ann, words):
    staged(red={"ships": "A3@d2 B4@e1", "cubes_left": 1})
    mails = post.send(reply(post.latest(ann.email), words))
    assert [headline(mail) for mail in mails if mail["To"] == ann.email] == ["You have won!"]


def test_mail_programs_are_given_what_they_need(clock, post, turn):
    clock.shift(1)
    again = post.ask(turn, "board")
    assert body(again).splitlines()[-1] != body(turn).splitlines()[-1]
    assert turn["Message-ID"] not in turn["References"]
    assert turn["References"].split()[0] == again["References"].split()[0]
    (address,) = set(re.findall(r'"mailto:(.*?)\?', page(turn)))
    assert "+" not in address
    assert unquote(address) == reply_address(turn)
    assert turn["X-MS-Reactions"] == "disallow"


def test_a_started_games_thread_names_the_opponents(post, turn, ann, cat):
    made = post.ask(turn, "new alpha-sector with cat")
    game = Game.objects.get(status="open").pk
    assert made["Subject"] == f"Quantum: Alpha Sector [{game}]"
    cat.ok("POST", f"/games/{game}/seats")
    first = post.latest(ann.email)
    cat.ok("PATCH", "/me", {"name": "Kit"})
    later = post.ask(first, "board")
    assert first["Subject"] == later["Subject"] == f"Quantum with cat: Alpha Sector [{game}]"
    assert first["Message-ID"] in later["References"]


def test_talk_reaches_the_player_on_move_in_batches(clock, post, turn, game, bob):
    for minute in range(12):
        bob.ok("POST", f"/games/{game}/messages", {"text": f"Hint number {minute}."})
        clock.shift(timedelta(minutes=1))
        post.collect()
    clock.shift(BATCHED_FOR)
    post.collect()
    _, first, second = post.sink.mail_to(turn["To"])
    assert [text(mail).count("Hint number") for mail in (first, second)] == [10, 2]
    assert headline(post.ask(second, "end")) == PLAYED


@pytest.mark.parametrize("settings_for_game", [{"muted": ["blue"]}, {"mail": "digest"}, {"mail": "none"}])
def test_talk_is_not_mailed_to_someone_who_does_not_want_it(clock, post, turn, game, ann, bob, settings_for_game):
    ann.ok("PATCH", f"/games/{game}/seats/me", settings_for_game)
    bob.ok("POST", f"/games/{game}/messages", {"text": "Hurry up"})
    clock.shift(BATCHED_FOR)
    assert post.collect() == []


def test_a_note_is_private_and_comes_back_in_the_next_turn_mail(post, turn, game, ann, bob):
    post.ask(post.ask(turn, "note the scout is loose"), "end")
    assert ann.ok("GET", f"/games/{game}/seats/me")["note"] == "the scout is loose"
    assert "loose" not in text(post.latest(bob.email)) + str(bob.game(game)) + str(bob.ok("GET", "/me/export"))
    bob.play(game, "end")
    turn = post.latest(ann.email)
    assert "Your note: the scout is loose" in text(turn)
    assert "Your note:" not in text(post.ask(turn, "note off"))


def test_a_note_that_is_too_long_is_refused_and_the_last_one_stays(post, turn, game, ann):
    ann.ok("PATCH", f"/games/{game}/seats/me", {"note": "first"})
    assert "at most 1000 characters" in text(post.ask(turn, f"note {'watch e5 ' * 120}"))
    assert ann.ok("GET", f"/games/{game}/seats/me")["note"] == "first"


def test_history_tells_every_roll_and_can_be_played_from(post, staged, ann, bob):
    game = staged(dice=(1, 6))
    ann.play(game, "attack A d3 from c3; advance; end")
    told = post.ask(post.latest(bob.email), "history")
    assert "ann (red) rolled 1 for a total of 4" in text(told)
    assert headline(post.ask(told, "end")) == PLAYED


def test_games_is_a_line_each_with_mine_first_and_each_can_be_answered(post, staged, ann, bob, cat):
    theirs, mine = staged(terms={"clock": {"start": 3600, "increment": 60}}), staged()
    ann.play(theirs, "end")
    unstarted = cat.ok("POST", "/games", {"map": "alpha-sector", "invite": ["ann"]})["id"]
    listed = post.ask(post.latest(ann.email), "games")
    links = re.findall(r'href="mailto:(.*?)\?[^"]*body=board"[^>]*>(.*?): (.*?)<', page(listed))
    assert [(state.partition(",")[0], table) for _, state, table in links] == [
        ("Your move", f"Alpha Sector with bob [{mine}]"),
        ("Waiting on bob", f"Alpha Sector with bob [{theirs}]"),
        ("You are invited", f"Alpha Sector with cat [{unstarted}]"),
    ]
    board = post.answer_to(fresh(ann.email, "board", to=unquote(links[0][0])))
    assert (headline(board), mine in board["Subject"]) == ("It is your move", True)
