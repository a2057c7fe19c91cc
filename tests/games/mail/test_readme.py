"""The README's turn is a real one. With REDRAW=1, this also draws its picture again, which needs Chromium."""

import os
import re
from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.games.mail.post import PLAYED, headline, text
from tests.games.mail.viewing import on_a_phone
from tests.support.staging import red_to_act

ROOT = Path(__file__).parents[3]


def test_the_readmes_reply_is_played_and_gets_its_receipt(clock, post, add_player):
    ann, bob = add_player("Ann"), add_player("Bob")
    red_to_act(
        ann,
        bob,
        dice=(2, 4),
        map="7* 7 7/7 8 7/7 7 7*",
        market="agile cruel warlike aggression expansion momentum",
        red={"ships": "A3@c2 B5@b3 C2@b1"},
        blue={"ships": "A6@g8 B4@h7 C1@i8"},
    )
    post.ask(post.latest("ann@example.org"), "move B d5; move A e3; research; end")
    post.ask(post.latest("bob@example.org"), "move A e4; move B g6; research; end")
    turn = post.latest("ann@example.org")
    if os.environ.get("REDRAW"):
        draw(turn, ROOT / "docs/turn-mail.png")

    quotes = re.findall(r"(?:^> .*\n)+", (ROOT / "README.md").read_text(), re.MULTILINE)
    words, receipt = (" ".join(re.findall(r"> (.*)", quote)) for quote in quotes)
    answer = post.ask(turn, words)
    assert headline(answer) == PLAYED
    assert receipt in text(answer)


def draw(mail, path):
    """Its first screen in the light colours, beside the rest in the dark ones."""
    with on_a_phone() as show:
        screen = show(mail)
        light = Image.open(BytesIO(screen.screenshot(full_page=True)))
        screen.emulate_media(color_scheme="dark")
        dark = Image.open(BytesIO(screen.screenshot(full_page=True)))
        cut = round(2 * screen.locator(".offer").nth(1).bounding_box()["y"]) - 2
    gap, height = 24, max(cut, light.height - cut)
    both = Image.new("RGB", (2 * light.width + gap, height), "white")
    both.paste(light.crop((0, 0, light.width, cut)))
    both.paste("#070a16", (light.width + gap, 0, both.width, height))
    both.paste(dark.crop((0, cut, dark.width, dark.height)), (light.width + gap, 0))
    both.save(path, optimize=True)
