from rules.preview import preview
from rules.submission import play_script
from tests.rules.support import as_json, position, script, table

RED = {"ships": "A3@a1 B3@i1"}


def test_a_preview_stops_at_the_first_roll_with_exact_odds_and_changes_nothing():
    start = position(red=RED, blue={"ships": "A3@c1", "cards": "stubborn"})
    before = as_json(start)
    shown = preview(start, "red", script("research; Attack a1 c1\nif won: advance"))
    assert (shown.played, shown.needs_chance, shown.error) == (["research"], "Attack a1 c1", None)
    assert shown.not_played == ["Attack a1 c1", "if won: advance"]
    assert (shown.odds.exact, shown.odds.combat.attacker.at, shown.position.actions) == ("5/12", "b1", 2)
    assert as_json(start) == before


def test_a_preview_stops_at_a_draw_or_a_ships_roll_with_no_odds():
    start = position(red=RED | {"research": 6})
    for text in ("end; take aggression", "reconfigure A"):
        shown = preview(start, "red", script(text))
        assert (shown.needs_chance, shown.odds, shown.error) == (text.split("; ")[-1], None, None)


def test_a_preview_leaves_the_defenders_decision_open():
    shown = preview(position(red=RED, blue={"ships": "A3@b1", "cards": "dangerous"}), "red", script("attack A b1; end"))
    assert (shown.waiting.name, shown.not_played) == ("dangerous", ["end"])
    assert (shown.odds.exact, shown.odds.dangerous) == ("7/12", True)


def test_a_preview_shows_an_illegal_order_and_what_led_to_it():
    shown = preview(position(red=RED), "red", script("research; move A i9"))
    assert (shown.played, shown.error.code, shown.needs_chance) == (["research"], "out_of_range", None)


def test_a_preview_in_mid_combat_gives_the_odds_from_the_dice_as_they_lie():
    game = table([6, 2], red=RED | {"cards": "relentless"}, blue={"ships": "A3@b1"})
    play_script(game, "red", script("attack A b1"))
    assert preview(game.position, "red", script("use relentless")).odds.exact == "1/3"


def test_a_preview_can_undo():
    game = table()
    play_script(game, "red", script("research"))
    assert preview(game.position, "red", script("undo"), game.undo_point).position == position()


def test_a_preview_stops_where_a_retired_seats_answer_would_roll():
    blue = {"ships": "A3@b1", "cards": "dangerous", "retired": True}
    shown = preview(position(red=RED, blue=blue, green={}), "red", script("attack A b1; end"))
    assert (shown.error, shown.not_played, shown.odds.exact, shown.odds.dangerous) == (None, ["end"], "7/12", False)


def test_a_preview_stops_where_a_retired_seats_answer_would_draw():
    shown = preview(position(blue={"retired": True, "research": 6}, green={}), "red", script("end"))
    assert (shown.played, shown.error) == (["end"], None)
