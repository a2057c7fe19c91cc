import pytest

from tests.games.mail.post import headline, reply
from tests.games.mail.viewing import PHONE_WIDTH, on_a_phone
from tests.support.games import start_game

pytestmark = pytest.mark.services

SIZE = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"


def test_every_mail_of_a_coached_game_fits_the_width_and_each_turn_is_under_1300_pixels(post, ann, bob):
    game = start_game(ann, bob, cubes=3)
    while waiting := ann.game(game)["waiting"]:
        post.send(reply(post.latest((ann if waiting["player"] == "red" else bob).email), "1"))
    with on_a_phone() as show:
        sizes = [(headline(mail), *show(mail).evaluate(SIZE)) for _, mail in post.sink.received]
    assert {width for _, width, _ in sizes} == {PHONE_WIDTH}
    assert max(height for title, _, height in sizes if title == "It is your move") < 1300
