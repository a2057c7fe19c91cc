from games.picture import board_text
from games.words import CardLine, ShipLine, market, sheets, state_text
from rules.cards import ABILITIES, EFFECTS
from rules.chance import ScriptedChance
from rules.engine import new_game
from rules.notation.scripts import read_script
from tests.games.picture.positions import position, random_positions


def test_a_sheet_holds_ships_and_cards():
    red, blue = sheets(position([(3, "b1"), (6, None)], [], cards=(("cruel",), ())), {"red": "ann"})
    assert (red.label, blue.label, red.cubes_left) == ("ann (red)", "Blue", 4)
    assert red.ships == [
        ShipLine("A", 3, "destroyer", "b1", "on b1", ABILITIES[3]),
        ShipLine("B", 6, "scout", None, "in the scrapyard", ABILITIES[6]),
    ]
    assert red.cards == [CardLine("cruel", "Cruel", "command", EFFECTS["cruel"])]


def test_ships_are_not_in_the_scrapyard_before_the_game_begins():
    start, _ = new_game("7* 8 7*", 2, ScriptedChance([1, 2, 3, 4, 5, 6]))
    assert {ship.where for sheet in sheets(start, {}) for ship in sheet.ships} == {"not yet placed"}


def test_the_market_names_each_deck():
    assert [card.deck for card in market(position([], []))] == ["command"] * 3 + ["gambit"] * 3


def test_the_text_holds_the_board_the_sheets_and_the_market():
    state = position([(3, "b1")], [])
    state.players[1].retired = True
    text = state_text(state, {"blue": "bob"})
    assert text.startswith(board_text(state))
    assert "● bob (blue), retired: 4 cubes left, research 1, dominance 1" in text
    assert f"[Momentum, gambit] {EFFECTS['momentum']}" in text


def test_no_line_reads_as_an_order_whatever_the_players_are_called():
    for state in random_positions(every=150):
        text = state_text(state, {"red": "end", "blue": "research"})
        assert not any(read_script(line, 10).lines for line in text.splitlines())
