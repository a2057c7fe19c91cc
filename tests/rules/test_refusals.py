"""Every refusal code, with the words that a player reads."""

import re
from pathlib import Path
from typing import get_args

import pytest

from rules.notation.scripts import read_script
from rules.refusal import RefusalCode, listed
from rules.submission import play_script
from tests.rules.support import ask, table, written

RELOCATING = {"red": {"research": 6}, "market": "agile cruel eager relocation expansion momentum"}
NEW_GAME = {"map": "7* 7 7/7 8 7/7 7 7*", "cubes": 5}

# Orders of which the last is refused, where they start, and the code and cause.
ORDERS = [
    ("mvoe A c3", {}, "unknown_word", '"mvoe" is not an order; did you mean move?'),
    ("move A", {}, "malformed_order", 'a square is missing; write it like "move A c3".'),
    ("if won advance", {}, "malformed_condition", 'a condition ends with a colon; write "if won:"'),
    (
        "construct b5; end",
        {"red": {"ships": "A3@a5 B6@c5", "cubes_left": 1}},
        "game_over",
        "the game is over: red has won.",
    ),
    ("keep", {}, "wrong_decision", 'nothing is asking for that now; give an action, or send "end" to finish the turn.'),
    (
        "end; research",
        {"red": {"research": 6}},
        "wrong_decision",
        'the game is waiting for red\'s card decision first: "take nomadic", "take ingenious"',
    ),
    (
        "move D c3",
        {"red": {"ships": "A3@a1 B4@-"}},
        "no_such_ship",
        "you have no ship D; yours are A (a1) and B (scrapyard).",
    ),
    ("move A c3", {"red": {"ships": "A3@-"}}, "ship_not_on_map", "A is in your scrapyard; deploy it first."),
    ("deploy A b1", {"red": {"ships": "A3@a1"}}, "ship_not_in_scrapyard", "A is already on the map, on a1."),
    (
        "research; research; construct b5",
        {"red": {"ships": "A3@a5 B6@c5"}},
        "not_enough_actions",
        "it costs 2 actions, and you have 1 left.",
    ),
    (
        "move A b1; move A c1",
        {"red": {"ships": "A3@a1"}},
        "already_moved",
        "A has already moved or attacked this turn.",
    ),
    (
        "modify A 3; warp A B",
        {"red": {"ships": "A4@a1 B1@c1"}},
        "ability_used",
        "A has already used an ability this turn.",
    ),
    ("modify A 5", {"red": {"ships": "A3@a1"}}, "wrong_ship", "only a frigate (4) can modify, and A is 3."),
    ("move A b2", {"red": {"ships": "A3@a1"}}, "off_map", "b2 is a planet, and ships stand on the squares around it."),
    ("move A j1", {"red": {"ships": "A3@i1"}}, "off_map", "j1 is not on the map."),
    ("move A b1", {"red": {"ships": "A3@a1"}, "blue": {"ships": "A1@b1"}}, "square_taken", "blue's ship A is on b1."),
    (
        "move A e1",
        {"red": {"ships": "A3@a1"}},
        "out_of_range",
        "the shortest clear way from a1 with no diagonals is 4 steps",
    ),
    (
        "attack A c1",
        {"red": {"ships": "A3@a1"}, "blue": {"ships": "A1@b1"}},
        "no_enemy",
        "there is no ship on c1; enemies are on b1.",
    ),
    (
        "attack A c1 from d1",
        {"red": {"ships": "A3@a1"}, "blue": {"ships": "A1@c1"}},
        "bad_approach",
        "A can attack c1 only from b1.",
    ),
    (
        "attack A d4",
        {"red": {"ships": "A3@c3"}, "blue": {"ships": "A1@d4"}},
        "ambiguous_approach",
        'say which square to attack from: add "from d3" or "from c4".',
    ),
    (
        "transport A B to b1 drop c1",
        {"red": {"ships": "A2@a1 B1@d1"}},
        "bad_passenger",
        "the passenger must be another ship on one of the 8 squares around a1.",
    ),
    (
        "transport A B to b1 drop d1",
        {"red": {"ships": "A2@a1 B1@a2"}},
        "bad_drop",
        "the drop must be on a square around b1: a1, c1, a2 or c2.",
    ),
    ("modify A 6", {"red": {"ships": "A4@a1"}}, "bad_number", "a frigate can become only a 3 or a 5."),
    (
        "deploy A a1",
        {"red": {"ships": "A4@-"}},
        "cannot_deploy_there",
        "a1 is not in the orbit of a planet with your cube; use b1, a2, c2 or b3.",
    ),
    ("construct e4", {}, "no_such_planet", "e4 is not a planet; the cube may go on e2, h2, b5, e5, h5, b8, e8 or h8."),
    (
        "construct e2",
        {"blue": {"cubes": "e2"}},
        "planet_full",
        "e2 has no free slot; the cube may go on h2, b5, e5, h5, b8, e8 or h8.",
    ),
    (
        "construct b2",
        {},
        "already_has_cube",
        "you already have a cube on b2; the cube may go on e2, h2, b5, e5, h5, b8, e8 or h8.",
    ),
    ("end; take relocation; relocate blue e5 e2", RELOCATING, "no_cube_there", "blue has no cube on e5"),
    (
        "construct e5",
        {"red": {"ships": "A3@e4 B4@d5"}},
        "wrong_sum",
        "your ships in orbit add up to 7 (A is 3, B is 4), and e5 needs exactly 8, so that is 1 short.",
    ),
    (
        "nomadic A e1",
        {"red": {"ships": "A3@a1", "cards": "nomadic"}},
        "not_in_orbit",
        "A is on a1, which is not in a planet's orbit.",
    ),
    (
        "research",
        {"red": {"research": 6}},
        "research_full",
        "your research is already 6, which earns a card when you end the turn.",
    ),
    (
        "tyrannical",
        {"red": {"cards": "tyrannical"}},
        "not_enough_research",
        "Tyrannical needs research of 2 or more, and yours is 1.",
    ),
    (
        "cerebral",
        {"red": {"cards": "cerebral"}},
        "not_enough_dominance",
        "Cerebral needs dominance of 2 or more, and yours is 1.",
    ),
    ("cerebral", {}, "card_not_held", "you do not hold Cerebral."),
    (
        "flexible A 4; flexible A 5",
        {"red": {"ships": "A3@a1", "cards": "flexible"}},
        "card_used",
        "you have already used Flexible this turn.",
    ),
    (
        "move A b1 using curious; strike A c1",
        {"red": {"ships": "A1@a1", "cards": "curious"}, "blue": {"ships": "A1@c1"}},
        "curious_forbids_attack",
        "you used Curious this turn, so you cannot attack or strike.",
    ),
    (
        "attack A b1; use relentless",
        {"red": {"ships": "A3@a1", "cards": "cruel"}, "blue": {"ships": "A1@b1"}},
        "cannot_reroll",
        'you cannot use Relentless on these dice; send "use cruel" or "decline".',
    ),
    (
        "end; take agile",
        {"red": {"research": 6}},
        "not_in_market",
        "has nomadic, ingenious, intelligent, aggression, expansion and momentum.",
    ),
    (
        "end; take nomadic",
        {"red": {"research": 6, "cards": "agile cruel eager"}},
        "must_drop",
        'you hold three command cards, so one of them must go: add "drop agile", "drop cruel" or "drop eager".',
    ),
    (
        "end; take nomadic drop agile",
        {"red": {"research": 6, "cards": "agile"}},
        "cannot_drop",
        'a card is dropped only for a fourth command card; send "take nomadic".',
    ),
    (
        "end; take expansion",
        {"red": {"ships": "A1@- B1@- C1@- D1@- E1@-", "research": 6}},
        "fleet_full",
        "you already have five ships.",
    ),
    (
        "end; take relocation; relocate red b2 e2",
        RELOCATING,
        "not_an_opponent",
        "the cube must be an opponent's: blue.",
    ),
    ("undo", {}, "nothing_to_undo", "you have given no order since the last roll, draw or decision of another player."),
    ("if won: end", {}, "no_combat", "no combat comes before this condition in the same message."),
    (
        "end; refresh",
        {"red": {"research": 6}},
        "not_in_deck",
        "the next of `draws`, sabotage, is not in the deck being drawn from.",
    ),
]
REQUESTS = [
    (
        {"new_game": NEW_GAME, "dice": [1, 1, 1, 6, 6, 6], "orders": "keep; keep; home e5"},
        "not_a_home",
        "home e5: e5 is not a free starting planet; choose b2 or h8.",
    ),
    (
        {"position": written(red={"ships": "A3@a1"}), "orders": "reconfigure A", "dice": [3]},
        "needs_die",
        "reconfigure A: it needs a die roll, and `dice` has none left.",
    ),
    (
        {"position": written(red={"research": 6}), "orders": "end; refresh"},
        "needs_draw",
        "refresh: it needs a card to be drawn, and `draws` has none left.",
    ),
    (
        {"new_game": {"map": "7* 7", "cubes": 2}},
        "invalid_map",
        "A map needs 2 to 4 starting planets, marked *, and this one has 1.",
    ),
    ({"position": written(red={"ships": "A1@a1 B1@a1"})}, "invalid_position", "Two ships are on a1."),
    ({}, "invalid_request", "Give either `position` or `new_game`."),
]
SUBMISSIONS = [
    (" \n ; ", "no_orders", "There are no orders to play."),
    ("end;" * 4, "too_many_orders", "At most 3 orders can be sent at once."),
]


@pytest.mark.parametrize(("orders", "case", "code", "cause"), ORDERS, ids=[row[2] for row in ORDERS])
def test_a_refusal_names_the_order_and_the_cause(orders, case, code, cause):
    error = ask(position=written(**case), orders=orders, dice=[1, 1], draws=["sabotage"])["error"]
    order = orders.split("; ")[-1]
    assert (error["order"], error["code"]) == (order, code)
    assert error["message"].startswith(f"{order}: ")
    assert cause in error["message"]
    assert not re.search(r"\b[A-E][1-6]\b", error["message"]), "typed back, a ship printed so is a square"


@pytest.mark.parametrize(
    ("orders", "red", "ending"),
    [
        ("move A e1", {"ships": "A3@a1"}, "A's range is 3; it gets as far as d1."),
        ("move A f1", {"ships": "A3@a1", "cards": "agile"}, "A's range with Agile is 4; it gets as far as e1."),
        ("move A c1 using tactical", {"ships": "A3@a1", "cards": "tactical"}, "Tactical is 1; it gets as far as b1."),
        ("move A d1", {"ships": "A3@a1 B1@b1 C1@a2"}, "block every way from a1 to d1."),
        ("deploy A b1", {"ships": "A3@- B1@b1"}, "your ship B is on b1; use a2, c2 or b3."),
        (
            "deploy A f3",
            {"ships": "A3@- B1@e3", "cards": "stealthy"},
            "Stealthy allows it only with no ship next to it, but there is one on e3; "
            "the nearest squares that would do are f2, g3, f4 and f1.",
        ),
        (
            "construct e5",
            {"ships": "A4@e4 B4@d5 C1@f5"},
            "needs exactly 8, so that is 1 too many; it would be right with C out of orbit.",
        ),
        ("construct e5", {"ships": "A4@e4", "cards": "intelligent"}, "7, 8 or 9 with Intelligent, so that is 3 short."),
        ("construct e5", {"ships": "A4@e4 B1@d4", "cards": "ingenious"}, "cannot make that up with Ingenious."),
        ("warp A B; warp A B; warp A B", {"ships": "A3@a1 B1@c1", "cards": "cunning"}, "you have used Cunning too."),
        (
            "attack A i9; use relentless",
            {"ships": "A3@h9", "cards": "rational cruel relentless"},
            'since nobody can re-roll Rational\'s 3; send "use cruel" or "decline".',
        ),
    ],
)
def test_a_refusal_says_what_would_do_and_names_the_card_that_bears_on_it(orders, red, ending):
    error = ask(position=written(red=red, blue={"ships": "A1@i9"}), orders=orders, dice=[1])["error"]
    assert error["message"].endswith(ending)


@pytest.mark.parametrize(("request_", "code", "message"), REQUESTS, ids=[row[1] for row in REQUESTS])
def test_a_refused_request_gives_the_cause(request_, code, message):
    error = ask(**request_)["error"]
    assert (error["code"], error["message"]) == (code, message)


@pytest.mark.parametrize(("text", "code", "message"), SUBMISSIONS, ids=[row[1] for row in SUBMISSIONS])
def test_a_refused_submission_gives_the_cause(text, code, message):
    error = play_script(table(), "red", read_script(text, 3)).error
    assert (error.order, error.code, error.message) == (None, code, message)


def test_every_code_is_tested():
    # The rules never raise these two. The tests of the API's readings have them.
    of_own_words = {"ambiguous_orders", "nothing_fits"}
    assert {row[-2] for row in ORDERS + REQUESTS + SUBMISSIONS} == set(get_args(RefusalCode)) - of_own_words


def test_the_notation_page_lists_every_code_once():
    page = (Path(__file__).parents[2] / "docs/notation.md").read_text(encoding="utf-8")
    listed_codes = re.findall(r"`(\w+)`", page.partition("## Refusal codes")[2])
    assert sorted(listed_codes) == sorted(get_args(RefusalCode))


def test_a_long_list_of_choices_is_cut_short():
    assert [listed(range(count), most=3) for count in range(5)] == ["", "0", "0 or 1", "0, 1 or 2", "0, 1 or 2 more"]
