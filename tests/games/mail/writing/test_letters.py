import re
from io import BytesIO
from pathlib import Path

from PIL import Image

from games.mail.handling.commands import HANDLERS
from games.mail.reading import could_be_read
from games.mail.writing.help import every_order
from games.models import Game
from games.picture import board_description
from games.reader import Scene, read
from tests.games.mail.post import body, page, text


def pictures(message):
    images = (part for part in message.walk() if part.get_content_type() == "image/png")
    return {part["Content-ID"][1:-1]: Image.open(BytesIO(part.get_content())) for part in images}


def test_a_coached_turn_mail_teaches_the_game(post, staged, ann):
    game = staged(red={"ships": "A3@d2 B4@e1", "cards": "agile"})
    turn = post.latest(ann.email)
    name, board = next(iter(pictures(turn).items()))
    assert f'src="cid:{name}" alt="{board_description(Game.objects.get(pk=game).position)}' in page(turn)
    assert board.width >= 600
    for expected in ("A is a 3 on d2", "Your 3 swaps", "A cube costs 2", "dominance 1, Agile", "construct on e2"):
        assert expected in text(turn)
    assert max(len(line) for line in body(turn).splitlines() if "://" not in line) <= 64


def test_each_of_the_coachs_turns_is_a_button_with_a_picture_of_its_own(turn):
    buttons = re.findall(r'<a href="mailto:[^"]*body=(\d)"[^>]*><img src="cid:([^"]*)"', page(turn))
    assert [number for number, _ in buttons] == re.findall(r"^\[(\d)\]", body(turn), re.MULTILINE) != []
    assert len({pictures(turn)[name].tobytes() for _, name in buttons}) > 1


def test_both_forms_have_the_players_and_the_market(post, staged, ann):
    market = "cruel agile eager momentum aggression expansion"
    staged(blue={"ships": "A5@d3 B6@h7", "research": 4, "dominance": 3}, market=market)
    turn = post.latest(ann.email)
    # Roundcube quotes the HTML without its pictures.
    seen = " ".join(re.sub("<[^>]*>", " ", page(turn)).split())
    assert "bob (blue) 4 ●●●● 4 ●●●● ○○ 3 ●●● ○○○ A: 5 on d3 · B: 6 on h7" in seen
    assert "bob (blue), coached: 4 cubes left, research 4, dominance 3." in text(turn)
    for form in (seen, text(turn)):
        assert "Once a combat, make your opponent re-roll." in form


def test_the_plain_part_has_its_choices_above_the_board_and_asks_for_no_tap(post, turn):
    for mail, choice in ((turn, "[1]"), (post.ask(turn, "coach off"), "such as")):
        assert body(mail).index("3 actions left") < body(mail).index(choice) < body(mail).index("\n|")
        assert not re.search(r"\btap\b", text(mail), re.IGNORECASE)


def test_the_html_has_nothing_that_outlook_lacks(turn):
    assert ":not(" not in page(turn)
    assert not [link for link in re.findall("<a .*?</a>", page(turn), re.DOTALL) if re.search("<(div|p|table)", link)]


def test_what_a_player_writes_stays_text(post, turn, game, ann, bob):
    ann.ok("PATCH", "/me", {"name": "=?utf-8?q?=0ABcc:_x?= <i>end"})
    ann.ok("POST", f"/games/{game}/messages", {"text": "<b>&amp;"})
    ann.play(game, "end")
    mail = post.latest(bob.email)
    assert mail["Bcc"] is None
    assert "<i>" not in page(mail)
    assert "says: &lt;b&gt;&amp;amp;" in page(mail)


def test_every_example_in_the_help_is_read_as_it_is_written():
    examples = [typed for part in every_order() if part.kind == "choices" for typed, _ in part.items]
    unread = [typed for typed in examples if not could_be_read(f"if lost: end\n{typed}")]
    assert unread == ["preview", "say Well played!"]


def read_where_it_belongs(typed):
    """In reply to an invitation, or else to a competition's mail."""
    found = read(typed, Scene(settings=frozenset({"invitation"})))
    return found if found.is_exact and found.command else read(typed, Scene(settings=frozenset({"competition"})))


def test_every_command_in_the_manual_is_read_as_one():
    manual = (Path(__file__).parents[4] / "docs/email.md").read_text()
    tables = manual.partition("## Commands")[2].partition("## When mail")[0]
    commands, options = (re.findall(r"^\| (`.*?) \|", part, re.MULTILINE) for part in tables.split("###")[:2])
    standing = re.findall("`standing .*?`", tables)
    typed = re.findall("`(.*?)`", " ".join(commands + standing))
    named = [read_where_it_belongs(each) for each in typed]
    assert [each for each, found in zip(typed, named, strict=True) if not (found.is_exact and found.command)] == []
    organising = (Path(__file__).parents[4] / "docs/organising.md").read_text()
    spans = re.findall(r"`([^`\n]+)`|^ +(new .*)", organising, re.MULTILINE)
    organised = [read("".join(span), Scene(settings=frozenset({"competition"}))) for span in spans]
    assert {type(found.command) for found in (*named, *organised) if found.is_exact} >= set(HANDLERS)
    for option in re.findall("`(.*?)`", " ".join(options)):
        found = read(f"new alpha-sector {option}", Scene())
        assert (found.is_exact, found.command.map) == (True, "alpha-sector"), option
