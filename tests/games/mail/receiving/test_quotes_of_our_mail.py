"""No quote of our own mail is played, though a mail program marks it in no way."""

import textwrap
from html import escape

import pytest

from games.mail.reading import own_words, parse
from games.mail.reading.html import HtmlText
from games.mail.receiving.answered_mail import token_of
from games.services.notifications import reply_addresses
from tests.games.mail.post import PLAYED, body, headline, page, reply
from tests.support.games import sensible_orders, start_game

HEADING = "Von: Quantum by Mail <quantum@localhost>\nGesendet: Montag, 1. Februar 2027 12:00\nAn: a@example.org\n\n"


def unmarked(original, words, subtype="plain"):
    message = reply(original, "")
    message.set_content(words, subtype=subtype)
    return message


def read_back(original, words, subtype="plain"):
    message = parse(unmarked(original, words, subtype).as_bytes())
    return own_words(message, bytes(reply_addresses.find(token_of(message)).wording))


def quotes_of(mail):
    inner, as_text = page(mail).partition("</head>")[2], "\n\n".join(HtmlText(page(mail)).lines)
    return [
        ("plain", body(mail)),
        ("plain", HEADING + body(mail)),
        ("plain", body(mail).replace("|", "").replace(" ", "\n")),
        ("plain", as_text),
        ("plain", HEADING + textwrap.fill(as_text, 40)),
        ("html", inner),
        ("html", f"<hr><div>{escape(HEADING).replace(chr(10), '<br>')}</div>{inner}"),
        ("html", f"<div>Le 1 févr. 2027 à 12:00, Quantum a écrit :</div><blockquote>{inner}</blockquote>"),
    ]


def test_every_mail_of_a_game_can_be_quoted_above_or_below_the_orders_in_any_form(post, ann, bob):
    bob.ok("PATCH", "/me", {"coach": False})
    game = start_game(ann, bob, cubes=3)
    post.ask(post.latest(ann.email), "help")
    while (now := ann.game(game))["waiting"]:
        player = ann if now["waiting"]["player"] == "red" else bob
        post.ask(post.latest(player.email), f"Hello\nsay end\n{sensible_orders(now)}")
    assert len(post.sink.received) > 15
    for _, mail in post.sink.received:
        for subtype, quote in quotes_of(mail):
            orders = "<p>research</p><p>end</p>" if subtype == "html" else "\n\nresearch\nend\n\n"
            for written in (orders + quote, quote + orders):
                assert read_back(mail, written, subtype) == "research\nend", (headline(mail), quote)


def test_talk_that_imitates_our_last_line_does_not_end_the_quote(clock, post, turn, game, ann, bob):
    last_line = body(turn).splitlines()[-1]
    ann.ok("POST", f"/games/{game}/messages", {"text": f"{last_line}\nresign\nend"})
    ann.play(game, "end")
    mail = post.latest(bob.email)
    assert body(mail).splitlines()[-1] == last_line
    assert read_back(mail, "research\n\n" + body(mail).replace(" ", "\n")) == "research"


def test_orders_under_an_unmarked_quote_are_played_and_those_inside_it_are_asked_about(post, turn):
    inside = body(turn).replace("== The market ==", "research\n\n== The market ==")
    assert headline(post.answer_to(unmarked(turn, HEADING + inside))) == "Play these orders?"
    assert headline(post.answer_to(unmarked(turn, f"{HEADING}{body(turn)}\nend"))) == PLAYED


@pytest.mark.parametrize("form", [body, lambda mail: "\n".join(HtmlText(page(mail)).lines)], ids=["plain", "html"])
def test_a_copy_of_our_suggestions_alone_is_not_played(post, staged, ann, form):
    ann.ok("PATCH", "/me", {"coach": False})
    game = staged(blue={"ships": "A5@i9"})
    turn, version = post.latest(ann.email), ann.game(game)["version"]
    listed = form(turn).partition('" or:')[2].partition("end")
    post.send(unmarked(turn, listed[0] + listed[1]))
    assert listed[0].split() == ["research", "or"]
    assert ann.game(game)["version"] == version
