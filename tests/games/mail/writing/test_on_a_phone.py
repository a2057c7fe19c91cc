import re

import pytest

from rules.names import COLORS
from tests.games.mail.post import headline, reply, text
from tests.games.mail.viewing import PHONE_WIDTH, on_a_phone
from tests.support.games import play_on, start_game
from tests.support.staging import red_to_act

pytestmark = pytest.mark.services

SIZE = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"


def test_every_mail_of_a_coached_game_fits_the_width_and_each_turn_is_under_1300_pixels(post, ann, bob):
    game = start_game(ann, bob, cubes=3)
    while waiting := ann.game(game)["waiting"]:
        post.send(reply(post.latest((ann if waiting["player"] == "red" else bob).email), "1"))
    with on_a_phone() as show:
        sizes = [("coach's pick" in text(mail), *show(mail).evaluate(SIZE)) for _, mail in post.sink.received]
    assert {width for _, width, _ in sizes} == {PHONE_WIDTH}
    assert max(height for is_coached, _, height in sizes if is_coached) < 1300


@pytest.mark.parametrize(
    ("orders", "rounds", "offered"), [("", 1, 2), ("reconfigure A", 2, 5), ("reconfigure A", 3, 1)]
)
def test_a_question_gives_way_to_talk_too(post, ann, bob, cat, dan, orders, rounds, offered):
    players = (ann, bob, cat, dan)
    if orders:
        game = red_to_act(*players, red={"ships": "A3@c2", "cards": "clever"}, blue={}, green={}, yellow={})
    else:
        game = start_game(*players)
    for player in players[1:] * rounds:
        player.ok("POST", f"/games/{game}/messages", {"text": "Good luck!"})
    if orders:
        ann.play(game, orders)
    asked = post.latest(ann.email)
    assert len(re.findall(r"\[\d\]", text(asked))) == offered
    with on_a_phone() as show:
        assert show(asked).evaluate(SIZE)[1] < 1300


def test_a_crowded_turn_only_names_the_markets_cards_and_is_under_1300_pixels(post, ann, bob, cat, dan):
    game = start_game(ann, bob, cat, dan)
    play_on(game, ann, bob, cat, dan, until=lambda game: game["turn"] > 8 and game["waiting"]["decision"] == "action")
    for player in (ann, bob, cat, dan):
        player.ok("PATCH", "/me", {"name": f"{player.name.title()} Featherstonehaugh"})
        player.ok("POST", f"/games/{game}/messages", {"text": "Good luck!"})
    turn = post.latest((ann, bob, cat, dan)[COLORS.index(ann.game(game)["waiting"]["player"])].email)
    with on_a_phone() as show:
        assert show(turn).evaluate(SIZE)[1] < 1300
    asked = re.search(r'The market has .*? Reply "(card (\w+))"', text(turn))
    assert headline(post.ask(turn, asked[1])) == f"The card {asked[2].title()}"
