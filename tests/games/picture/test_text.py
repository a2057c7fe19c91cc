import re

from games.picture import board_description, board_text
from rules.notation.scripts import read_script
from tests.games.picture.positions import position, random_positions


def test_the_text_shows_ships_planets_the_void_and_gaps():
    state = position([(3, "a2"), (5, None)], [(4, "e1"), (1, "f2")], rows="8* 10/0 .")
    state.players[1].cubes = ("b2", "e2")
    assert board_text(state).splitlines() == [
        "|    a   b   c   d   e   f",
        "|",
        "| 1  .   .   .   .   bA  .",
        "| 2  rA (8)  .   . (10)  bB",
        "| 3  .   .   .   .   .   .",
        "|",
        "| 4  ~   ~   ~",
        "| 5  ~   ~   ~",
        "| 6  ~   ~   ~",
        "",
        "(Key: rA is red's ship A, (8) is a planet",
        "      numbered 8, a dot is empty, ~ is the Void)",
        "",
        "■ red: A is a 3 on a2, B is a 5 off the map",
        "● blue: A is a 4 on e1, B is a 1 on f2",
        "○ b2 (8): cubes of red, blue, full",
        "○ e2 (10): cube of blue, 3 free slots",
    ]


def test_no_line_reads_as_an_order_and_no_ship_as_a_square():
    for state in random_positions(every=40):
        text = board_text(state)
        assert not re.search(r"[A-E]\d", text)
        assert not any(read_script(line, 10).lines for line in text.splitlines())


def test_the_description_gives_the_score():
    assert board_description(position([], [])) == "The board, 9 squares by 9. Cubes left to place: red 4, blue 4."
