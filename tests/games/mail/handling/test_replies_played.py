from datetime import timedelta

import pytest

from games.mail.handling import inbox, reply_quotas
from games.mail.receiving.store import store
from games.models import Address, Game, InboundMail, ReplyAddress
from tests.games.mail.post import MAILBOX, PLAYED, body, bounce_of, fresh, headline, reply, reply_address, text
from tests.support.staging import at_once, pass_time, played

ELSEWHERE = "ann@work.example.org"


def test_a_reply_is_played_and_gets_one_answer_with_a_fresh_address(post, turn, ann, bob):
    passed_on, answer = post.send(reply(turn, "Hi!\n\nMove B to a2\nend\n\nTake care,\nAnn"))
    assert played() == ["move B a2", "end"]
    assert (answer["To"], headline(answer)) == (ann.email, PLAYED)
    assert "Take care" not in text(answer)
    assert "You moved B to a2" in text(answer)
    assert reply_address(answer) != reply_address(turn)
    assert (passed_on["To"], headline(passed_on)) == (bob.email, "It is your move")
    assert "ann moved" in text(passed_on)


def test_a_number_plays_the_choice_that_it_stands_for(post, turn):
    ReplyAddress.objects.update(choices=("research", "move B a2\nend"))
    post.ask(turn, "2")
    assert played() == ["move B a2", "end"]


def test_a_mistyped_order_plays_nothing(post, turn):
    answer = post.ask(turn, "mvoe A c3\nend")
    assert (played(), headline(answer)) == ([], "Play these orders?")
    assert "read as: Move A to c3 and end the turn." in text(answer)


def test_a_roll_stands_and_the_answer_tells_what_did_not(post, staged, ann):
    staged(dice=(6, 1))
    answer = post.ask(post.latest(ann.email), "attack A d3 from c3\nadvance\nend")
    assert played() == ["attack A d3 from c3"]
    assert headline(answer) == "Some of your orders were played, but your turn is not over"
    assert "== Not played == advance end" in text(answer)
    assert "with rolls of 6 and " in text(answer)


def test_conditions_follow_the_dice(post, staged, ann):
    staged(dice=(1, 6))
    answer = post.ask(post.latest(ann.email), "attack A d3 from c3\nif won: advance\notherwise: research\nend")
    assert played() == ["attack A d3 from c3", "advance", "end"]
    assert "attack A d3 from c3; advance; end" in text(answer)
    assert "Not played" not in text(answer)


def test_a_preview_gives_the_odds_plays_nothing_and_can_be_answered(post, turn):
    answer = post.ask(turn, "preview\nmove B a2\nattack A d3 from c3")
    assert "chance of winning this one fight is 83% (5/6)" in text(answer)
    assert "B is a 4 on a2" in text(answer)
    assert played() == []
    post.ask(post.ask(answer, "move B a2"), "undo")
    assert played() == ["move B a2", "undo"]


def test_a_reply_to_an_outdated_mail_plays_nothing_and_gets_the_board(post, turn, game, ann, bob):
    ann.play(game, "move B a2; end"), bob.play(game, "end")
    answer = post.ask(turn, "end")
    assert ("has moved on" in text(answer), played()) == (True, [])
    post.ask(answer, "end")
    assert played() == ["end"]


def test_a_reply_address_survives_a_change_of_case(post, turn):
    shouted = reply(turn, "end", sender="Ann <ANN@Example.org>")
    shouted.replace_header("To", reply_address(turn).upper())
    post.send(shouted)
    assert played() == ["end"]


@pytest.mark.parametrize("path", ["/me/reply-addresses", "/games/{}/reply-addresses"])
def test_a_revoked_address_plays_nothing_and_a_new_one_is_sent(post, turn, game, ann, path):
    ann.ok("DELETE", path.format(game))
    new = post.latest(ann.email)
    assert "not valid any more" in text(post.ask(turn, "research"))
    assert post.send(reply(turn, "research", sender=ELSEWHERE)) == []
    post.ask(new, "end")
    assert played() == ["end"]


def test_another_sender_plays_nothing_and_only_the_owner_is_told(post, turn, ann, bob):
    for sender in (ELSEWHERE, bob.email):
        (warning,) = post.send(reply(turn, "end", sender=sender))
        assert warning["To"] == ann.email
        assert sender in text(warning)
    assert played() == []


def test_the_owner_adds_an_address_by_answering(post, turn, ann):
    (warning,) = post.send(reply(turn, "research", sender=ELSEWHERE))
    post.ask(warning, "confirm")
    answer = post.ask(turn, "research", sender=ELSEWHERE)
    assert (played(), answer["To"]) == (["research"], ELSEWHERE)
    # Its From line could have been forged until it answered a mail that went there.
    assert [each["email"] for each in ann.ok("GET", "/me/addresses")["results"]] == [ann.email]
    post.ask(answer, "end")
    assert [each["email"] for each in ann.ok("GET", "/me/addresses")["results"]] == [ann.email, ELSEWHERE]


def test_a_removed_alias_plays_no_more(post, turn, ann):
    post.ask(post.send(reply(turn, "end", sender=ELSEWHERE))[0], "yes")
    (alias,) = ann.ok("GET", "/me/aliases")["results"]
    ann.ok("DELETE", f"/me/aliases/{alias['id']}")
    post.send(reply(turn, "end", sender=ELSEWHERE))
    assert played() == []


def test_a_forwarded_mail_cannot_add_its_reader(post, turn, ann):
    for words in ("end", "confirm", "end"):
        assert {mail["To"] for mail in post.send(reply(turn, words, sender=ELSEWHERE))} == {ann.email}
    assert played() == []


def test_a_message_delivered_twice_has_one_effect_and_one_answer(post, turn):
    message = reply(turn, "research")
    assert len(post.send(message)) == 1
    message["Received"] = "by another road"
    assert post.send(message) == []
    assert played() == ["research"]


def test_several_workers_play_a_message_once(post, turn):
    store(reply(turn, "say hello").as_bytes(), sender=None, recipient=reply_address(turn))
    at_once(*[inbox.play_mail] * 4)
    assert (len(post.collect()), Game.objects.get().messages.count()) == (1, 1)


def test_a_fault_takes_the_move_back_with_it_and_the_mail_is_tried_again(clock, post, turn, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(reply_quotas, "answer_within", None)
        assert (post.send(reply(turn, "research")), played()) == ([], [])
    clock.shift(timedelta(seconds=5))
    assert (len(post.collect()), played()) == (1, ["research"])


def test_a_mail_that_always_breaks_the_server_is_given_up_and_its_owner_told(clock, post, turn, monkeypatch):
    monkeypatch.setattr(inbox, "read", None)
    told = post.send(reply(turn, "research"))
    for _ in range(inbox.MOST_FAILURES):
        clock.shift(timedelta(hours=1))
        told += post.collect()
    assert [headline(mail) for mail in told] == ["Your mail was not played"]


def test_a_forwarded_question_about_an_address_lets_nobody_in(post, turn, ann):
    (warning,) = post.send(reply(turn, "end", sender=ELSEWHERE))
    post.send(reply(warning, "confirm\nend", sender=ELSEWHERE))
    assert (played(), ann.ok("GET", "/me/aliases")["results"]) == ([], [])


@pytest.mark.parametrize("words", ["research", "standing rerolls ask\nsay phew\nresearch"])
def test_a_reply_counts_from_when_it_was_received(clock, post, turn, game, ann, words):
    pass_time(clock, days=2, hours=23)
    store(reply(turn, words).as_bytes(), sender=None, recipient=reply_address(turn))
    pass_time(clock, hours=2)
    post.collect()
    assert played() == ["research"]
    assert Game.objects.get().time_left == timedelta(hours=1)


@pytest.mark.parametrize("header", [{"Auto_Submitted": "auto-replied"}, {"List_Id": "<x.example.org>"}])
def test_machine_mail_plays_nothing_and_gets_no_answer(post, turn, header):
    assert (post.send(reply(turn, "end", **header)), played()) == ([], [])


@pytest.mark.parametrize("words", ["I am away until Monday. Ticket {}.", "help", "end of year closure\nresearch b{}"])
def test_a_robot_with_no_telltale_header_provokes_few_mails(post, turn, game, ann, bob, words):
    unanswered, provoked = [turn], 0
    while unanswered:
        answers = post.send(reply(unanswered.pop(), words.format(provoked // 4 % 2)))
        provoked, unanswered = provoked + len(answers), unanswered + answers
        assert provoked <= 11
    assert headline(post.ask(turn, "end")) == PLAYED
    bob.play(game, "end")
    assert headline(post.latest(ann.email)) == "It is your move"


@pytest.mark.parametrize(
    "words",
    [
        "Vacation until 10 January\nThis is an automatic reply.",
        "*** Auto-Reply ***\nSay hello to our help desk while I am away.",
        "Hallo, dies ist eine automatisch erstellte Antwort.\nIch bin im Urlaub.",
        "Ceci est une réponse automatique.",
        "このメールは自動返信です。",
    ],
)
def test_mail_that_calls_itself_automatic_does_nothing_and_gets_no_answer(post, turn, ann, words):
    assert post.send(reply(turn, words)) == []
    assert "sent by a program" in ann.ok("GET", "/me/mail/received")["results"][0]["fate"]


def test_orders_in_mail_that_calls_itself_automatic_are_not_played_and_the_sender_is_told(post, turn):
    answer = text(post.ask(turn, "This is an automated response.\nEnd"))
    assert ("calls itself an automatic reply" in answer, "No order" in answer) == (True, False)
    assert played() == []


@pytest.mark.parametrize("chat", ["Sorry about the automatic reply!", "say This is an automatic reply, beep"])
def test_talk_of_automatic_replies_spoils_no_turn(post, turn, chat):
    post.ask(turn, f"{chat}\nresearch")
    assert played() == ["research"]


def test_an_opponent_cannot_make_a_reply_look_automatic(post, game, ann, bob):
    bob.ok("POST", f"/games/{game}/messages", {"text": "This is an automatic reply. " * 9})
    turn = post.latest(ann.email)
    assert "This is an automatic reply" in text(turn)
    post.answer_to(fresh(ann.email, f"research\n\n{body(turn)}", reply_address(turn)))
    assert played() == ["research"]


def test_a_hard_bounce_pauses_mail_until_the_player_signs_in(post, turn, game, anyone, ann, bob):
    assert post.send(bounce_of(turn)) == []
    assert ann.ok("GET", "/me/addresses")["results"][0]["paused_at"]
    ann.play(game, "end"), bob.play(game, "end")
    assert post.collect() == []
    assert "paused" in ann.ok("GET", "/me/mail/sent")["results"][0]["fate"]
    anyone.ok("POST", "/sign-ins", {"email": ann.email})
    anyone.ok("POST", "/tokens", {"email": ann.email, "code": post.latest(ann.email)["Subject"][:8], "label": "x"})
    post.send(bounce_of(turn))
    assert not Address.objects.exclude(paused_at=None).exists()


def test_a_reply_lifts_a_pause(post, turn):
    post.send(bounce_of(turn))
    assert headline(post.ask(turn, "board")) == "It is your move"


def test_a_bounce_is_known_by_its_reply_address_when_the_message_id_was_replaced(post, turn):
    turn.replace_header("Message-ID", "<theirs@provider.example.org>")
    post.send(bounce_of(turn))
    assert Address.objects.exclude(paused_at=None).exists()


def test_other_bounces_pause_nothing(post, turn, ann, bob):
    never_sent = fresh(MAILBOX, "", to=ann.email)
    for bounce in (
        bounce_of(never_sent),
        bounce_of(turn, recipient=bob.email),
        *(bounce_of(turn, status) for status in ("4.4.1", "5.2.2", "5.7.1")),
    ):
        assert post.send(bounce) == []
    assert not Address.objects.exclude(paused_at=None).exists()


def test_orders_inside_an_unmarked_quote_are_asked_about(post, turn, ann):
    inside = body(turn).replace("== The market", "move B a2\n\n== The market")
    answer = post.answer_to(fresh(ann.email, f"{inside}\nend", to=reply_address(turn)))
    assert played() == []
    assert "read as: Move B to a2 and end the turn." in text(answer)


def test_mail_past_a_limit_is_answered_with_the_limit(post, turn):
    assert "20,000 characters" in text(post.ask(turn, "research\n" + "chatter and more\n" * 2000))
    assert played() == []


def test_odd_bytes_are_played_and_logged(post, turn, ann):
    head = f"From: {ann.email}\nTo: {reply_address(turn)}\nMessage-ID: <=?utf-8?q?=0D=0ABcc:x@y?=>\n".encode()
    store(
        head + b"Subject: \xff\x00\n\nresearch\nsay \xfe\x00 hi\n\x00", sender="\udcff", recipient=reply_address(turn)
    )
    (answer,) = post.collect()
    assert (played(), answer["Bcc"]) == (["research"], None)
    assert ann.ok("GET", "/me/mail/received")["results"][0]["fate"] == "Your orders were played. It was answered."


def test_orders_to_the_bare_mailbox_wait_for_a_confirmation(post, turn, ann):
    question = post.answer_to(fresh(ann.email, "research"))
    assert (headline(question), played()) == ("Was this you?", [])
    post.ask(question, "confirm")
    assert "already confirmed" in text(post.ask(question, "yes"))
    assert played() == ["research"]


def test_spam_and_made_up_tokens_get_no_answer(post, turn):
    assert post.send(fresh("spam@example.com", "Buy now")) == []
    assert post.send(fresh("spam@example.com", "end", to=f"quantum+{'a' * 24}@localhost")) == []
    assert not InboundMail.objects.exclude(account=None).exists()


def test_no_flood_holds_up_another_players_reply(post, turn, game, ann, bob, monkeypatch):
    ann.play(game, "end")
    theirs, made_up, order, read = post.latest(bob.email), f"quantum+{'a' * 24}@localhost", [], inbox.read
    for _ in range(3):
        store(fresh("spam@example.com", "Buy now", to=made_up).as_bytes(), sender=None, recipient=made_up)
        store(reply(turn, "board").as_bytes(), sender=None, recipient=reply_address(turn))
    store(reply(theirs, "end").as_bytes(), sender=None, recipient=reply_address(theirs))
    monkeypatch.setattr(inbox, "read", lambda row, ours: order.append(row.envelope_recipient) or read(row, ours))
    inbox.play_mail()
    assert (set(order[:3]), len(order)) == ({reply_address(turn), reply_address(theirs), made_up}, 7)


def test_forged_mail_cannot_use_up_a_players_answers(post, turn, ann):
    answers = [mail for number in range(20) for mail in post.send(fresh(ann.email, f"card {'x' * (number + 1)}"))]
    assert len(answers) == reply_quotas.WITH_NO_TOKEN.most + 1
    assert headline(answers[-1]) == "No more answers to such mail for now"
    assert headline(post.ask(turn, "card agile")) == "The card Agile"
