"""What a player with only mail can do that others do on the page."""

import json
from io import StringIO

import pytest
from django.core.management import call_command

from games.models import Account, Address, InboundMail, Mail, MailedCode
from tests.games.mail.post import everything_in, fresh, headline, reply, text

NEW = "ann@new.example"


@pytest.fixture(autouse=True)
def mail_only(settings):
    settings.QUANTUM_MAIL_ONLY = True


def attached(mail):
    return {part.get_filename(): part.get_payload(decode=True).decode() for part in mail.iter_attachments()}


def confirmed(post, mail, words):
    return post.ask(post.ask(mail, words), "yes")


def test_help_names_the_command_that_brings_the_rules(post, turn):
    assert "All of the rules" in text(post.ask(turn, "help"))
    answer = post.ask(turn, "Please send the rules")
    assert "Dominance" in attached(answer)["quantum-rules.txt"]
    assert "<!--" not in "".join(attached(answer).values())
    assert "http://127" not in everything_in(answer)


def test_the_record_is_the_one_that_the_api_gives(post, turn, ann, game):
    answer = post.ask(turn, "research")
    files = attached(post.ask(answer, "record"))
    assert json.loads(files[f"quantum-{game}.json"]) == ann.ok("GET", f"/games/{game}/record")
    assert "research" in files[f"quantum-{game}.txt"]


def test_an_address_is_changed_with_a_yes_from_the_old_one_and_a_code_from_the_new(post, turn, ann):
    question = post.ask(turn, f"address {NEW}")
    assert not MailedCode.objects.exists()
    waiting = post.ask(question, "yes")
    code = post.latest(NEW)["Subject"].split()[0]
    assert headline(post.ask(waiting, f"address {NEW} 00000000")) == "Your address is not changed"
    assert MailedCode.objects.get().wrong_guesses == 1
    changed = post.ask(waiting, f"address <{NEW}> {code}")
    assert ann.ok("GET", "/me")["email"] == NEW
    assert f"{NEW}, where your mail goes" in text(post.ask(changed, "addresses"))
    question = post.ask(changed, f"remove address {ann.email}", sender=NEW)
    post.send(reply(question, "yes"))
    assert [each["email"] for each in ann.ok("GET", "/me/addresses")["results"]] == [NEW]


def test_the_only_address_cannot_be_removed(post, turn, ann):
    assert "main one first" in text(confirmed(post, turn, f"remove address {ann.email}"))


def test_a_player_is_blocked_only_by_words_that_cannot_be_about_the_board(post, turn, ann):
    def blocked():
        return len(ann.ok("GET", "/me/blocks")["results"])

    post.ask(turn, "Block bob")
    assert blocked() == 0
    post.ask(turn, "block player bob")
    assert blocked() == 1
    post.ask(turn, "unblock bob")
    assert blocked() == 0


@pytest.mark.parametrize("with_reply_address", [True, False])
def test_an_account_is_deleted_after_a_yes_and_nothing_of_it_stays(post, turn, ann, bob, game, with_reply_address):
    words = "delete my account"
    question = post.answer_to(reply(turn, words) if with_reply_address else fresh(ann.email, words))
    assert "for good" in text(question)
    assert Account.objects.filter(name="ann").exists()
    assert {mail["To"] for mail in post.send(reply(question, "yes"))} == {bob.email}
    assert bob.game(game)["status"] == "finished"
    for rows in (Address.objects.filter(email=ann.email), InboundMail.objects, Mail.objects.filter(sent_to=ann.email)):
        assert not rows.exists()


def test_the_host_can_export_a_players_data(ann, game):
    printed = StringIO()
    call_command("export", "ann", stdout=printed)
    assert json.loads(printed.getvalue())["games"] == ann.ok("GET", "/me/export")["games"]
