"""Model-written replies to the first mail of a game."""

import pytest

from games import reader
from rules.chance import ScriptedChance
from rules.engine import new_game
from rules.maps import MAPS
from tests.games.reader.scenes import is_played

MAP = MAPS["beta-sector"]
POSITION = new_game(MAP.rows, MAP.cubes, ScriptedChance([1, 2, 3, 3, 5, 6, 4, 4, 2]))[0]
CHOICE = "keep\nhome b2\nhome h2\nhome e8\nplace A b1"


def read(words):
    return reader.read(words, reader.Scene(POSITION, "blue", choices=[CHOICE, "reroll"]))


@pytest.mark.parametrize(
    ("words", "orders"),
    [
        ("keep them. home b2, or h2 if thats taken", "keep; home b2; home h2"),
        ("Keep them please. I'd like b2, or h2 if that's taken.", "keep; home b2; home h2"),
        ("keep\nhome e8 h2 b2", "keep; home e8; home h2; home b2"),
        ("Reroll. First choice e8, second choice b2", "reroll; home e8; home b2"),
        ("Keep. e8 is my first choice, b2 is my second choice", "keep; home e8; home b2"),
        ("Homes in order of preference: e8, h2", "home e8; home h2"),
        ("Home on h2, otherwise e8, failing that b2", "home h2; home e8; home b2"),
        ("Don't reroll. b2 > h2", "keep; home b2; home h2"),
        ("I want the top left planet, then the top right", "home b2; home h2"),
        ("Take e8. Put the scout on e7 and the 5 on d8", "home e8; place C e7; place B d8"),
        ("b2\nA on b1\nIf b2 is taken, h2\nA on h1", "home b2; place A b1; home h2; place A h1"),
        ("e8 but not b2", "home e8"),
        ("A above", "place A b1; place A h1; place A e7"),
        ("b2. A north of b2", "home b2; place A b1"),
        ("keep; home e5", "keep; home e5"),
        ("1", CHOICE.replace("\n", "; ")),
        ("Option 1 please, b2", CHOICE.replace("\n", "; ")),
    ],
)
def test_plain_words_are_read_exactly(words, orders):
    found = read(words)
    assert (found.is_exact, found.orders) == (True, (orders.replace("; ", "\n"),))


@pytest.mark.parametrize(
    "words",
    [
        "second choice e8, first choice b2",
        "b2 first, e8 third, h2 second",
        "h2 if b2 is taken",
        "I don't want b2 or h2",
        "keep, anything but b2",
        "keep or reroll, whatever",
        "home b2, A north. home h2, B south",
        "1, home h2",
        "b1",
    ],
)
def test_an_order_of_choice_or_a_place_is_never_guessed(words):
    assert not is_played(read(words))
