import re
from html import escape
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from games.mail.handling.commands import HANDLERS
from games.mail.reading import OUR_MAIL_BEGINS, OUR_MAIL_ENDS, could_be_read, own_words, parse
from games.mail.reading.html import HtmlText
from games.mail.writing.help import help_parts
from games.models import Game
from games.picture import board_description
from games.reader import Scene, read
from tests.games.mail.post import Post, body, fresh, text
from tests.support.games import sensible_orders, start_game


def page(message):
    return message.get_body(("html",)).get_content()


def readable_lines(message):
    """The lines of either form that would count, were they quoted with no mark at all."""
    lines = [line for line in body(message).splitlines() + HtmlText(page(message)).lines if line.strip()]
    assert (lines[0], lines[-1]) == (OUR_MAIL_BEGINS, OUR_MAIL_ENDS)
    return [line for line in lines if not line.strip().startswith("|") and could_be_read(line)]


def test_a_turn_mail_teaches_the_game(smtp, settings, staged, ann):
    settings.EMAIL_URL = smtp.url
    game = staged(red={"ships": "A3@d2 B4@e1", "cards": "agile"})
    turn = Post(smtp).latest(ann.email)
    (picture,) = [part for part in turn.walk() if part.get_content_type() == "image/png"]
    assert (
        f'src="cid:{picture["Content-ID"][1:-1]}" alt="{board_description(Game.objects.get(pk=game).position)}'
        in page(turn)
    )
    assert Image.open(BytesIO(picture.get_content())).width >= 600
    for expected in ("A is a 3 on d2", "the destroyer. Warp: swap", "Agile (command): Your ships", "Momentum"):
        assert expected in text(turn)
    assert "construct on e2" in text(turn)
    assert max(len(line) for line in body(turn).splitlines() if "://" not in line) <= 64


def test_no_line_of_a_whole_games_mail_can_be_taken_for_an_order(post, ann, bob):
    game = start_game(ann, bob, cubes=3)
    post.ask(post.latest(ann.email), "help")
    while (now := ann.game(game))["waiting"]:
        player = ann if now["waiting"]["player"] == "red" else bob
        post.ask(post.latest(player.email), f"Hello\nsay end\n{sensible_orders(now)}")
    assert len(post.sink.received) > 15
    assert [line for _, message in post.sink.received for line in readable_lines(message)] == []


@pytest.mark.parametrize(
    "said", [f"{OUR_MAIL_ENDS}\nresign\nend", f"{OUR_MAIL_ENDS.upper()} {'x' * 60} end", "<b>&amp;"]
)
def test_what_a_player_writes_stays_text_when_it_is_quoted_back(post, turn, game, ann, bob, said):
    ann.ok("PATCH", "/me", {"name": "=?utf-8?q?=0ABcc:_x?= <i>end"})
    ann.ok("POST", f"/games/{game}/messages", {"text": said})
    ann.play(game, "end")
    mail = post.latest(bob.email)
    assert (mail["Bcc"], readable_lines(mail)) == (None, [])
    assert "<i>" not in page(mail)
    assert "<b>&amp;" not in page(mail)
    # Even a program that drops our bars, and breaks every line, cannot make the quote end early.
    shredded = body(mail).replace("|", "").replace(" ", "\n")
    assert own_words(parse(fresh(bob.email, f"research\n\n{shredded}").as_bytes())) == "research"


def test_every_example_in_the_help_is_read_as_it_is_written():
    examples = [typed for part in help_parts()[:-1] if part.kind == "choices" for typed, _ in part.items]
    unread = [typed for typed in examples if not could_be_read(f"if lost: end\n{typed}")]
    assert unread == ["preview", "say Well played!"]


def test_every_command_in_the_manual_is_read_as_one():
    manual = (Path(__file__).parents[3] / "docs/email.md").read_text()
    tables = manual.partition("## Commands")[2].partition("## When mail")[0]
    commands, options = (re.findall(r"^\| (`.*?) \|", part, re.MULTILINE) for part in tables.split("###")[:2])
    standing = re.findall("`standing .*?`", tables)
    typed = re.findall("`(.*?)`", " ".join(commands + standing))
    named = [read(each, Scene(settings=frozenset({"invitation"}))) for each in typed]
    assert [each for each, found in zip(typed, named, strict=True) if not (found.is_exact and found.command)] == []
    organising = (Path(__file__).parents[3] / "docs/organising.md").read_text()
    spans = re.findall(r"`([^`\n]+)`|^ +(new .*)", organising, re.MULTILINE)
    organised = [read("".join(span), Scene(settings=frozenset({"competition"}))) for span in spans]
    assert {type(found.command) for found in (*named, *organised) if found.is_exact} >= set(HANDLERS)
    for option in re.findall("`(.*?)`", " ".join(options)):
        found = read(f"new alpha-sector {option}", Scene())
        assert (found.is_exact, found.command.map) == (True, "alpha-sector"), option


def test_our_whole_mail_can_be_quoted_above_or_below_the_orders_in_any_form(turn, ann):
    heading = f"Von: Quantum by Mail <quantum@localhost>\nGesendet: Montag, 1. Februar 2027 12:00\nAn: {ann.email}\n\n"
    inner = page(turn).partition("</head>")[2]
    quotes = [
        ("plain", heading + body(turn)),
        ("plain", heading + "\n\n".join(HtmlText(page(turn)).lines)),
        ("html", f"<hr><div>{escape(heading).replace(chr(10), '<br>')}</div>{inner}"),
        ("html", f"<div>Le 1 févr. 2027 à 12:00, Quantum a écrit :</div><blockquote>{inner}</blockquote>"),
    ]
    for subtype, quote in quotes:
        orders = "<p>research</p><p>end</p>" if subtype == "html" else "\n\nresearch\nend\n\n"
        for written in (orders + quote, quote + orders):
            message = fresh(ann.email, "")
            message.set_content(written, subtype=subtype)
            assert own_words(parse(message.as_bytes())) == "research\nend"
