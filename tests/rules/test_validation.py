import copy
from random import Random

import msgspec
import pytest

from rules.analysis import analyze_json
from rules.chance import RandomChance
from rules.engine import apply, legal_orders, new_game
from rules.notation.writing import write_order
from tests.rules.support import as_json, ask, load, random_play, random_position, written


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ({"red": {"ships": "A1@a1"}, "blue": {"ships": "A1@a1"}}, "Two ships are on a1"),
        ({"red": {"ships": "A1@a1 A2@b1"}}, "two ships with one letter"),
        ({"red": {"ships": "A1@b2"}}, "ship A is on b2, which is a planet"),
        ({"red": {"ships": "A1@j1"}}, "ship A is on j1, which is not on the map"),
        ({"red": {"cubes": "e2 e2"}}, "The planet e2 has 2 cubes, and room for 1"),
        ({"red": {"cubes": "a1"}}, "a1, which is not a planet"),
        ({"red": {"cubes_left": 0}}, "cubes_left must be 1 to 9"),
        ({"red": {"dominance": 6}}, "dominance must be 1 to 5"),
        ({"red": {"cards": "agile"}, "discards": "agile"}, "Agile appears 2 times, and the game has 1"),
        ({"discards": "sabotage sabotage sabotage"}, "Sabotage appears 3 times"),
        ({"market": "agile cruel eager warlike momentum momentum"}, "three command cards and three gambits"),
        ({"market": ""}, "three command cards and three gambits"),
        ({"turn": "green"}, "Green is not in this game"),
        ({"red": {"research": 7}}, "$.position.players[0].research"),
        ({"red": {"cubes_left": 10}}, "$.position.players[0].cubes_left"),
        ({"red": {"ships": "F1@a1"}}, "$.position.players[0].ships[0].id"),
        ({"red": {"cards": "momentum"}}, "$.position.players[0].cards[0]"),
        ({"red": {"cards": "agile cruel eager warlike"}}, "$.position.players[0].cards"),
        ({"red": {"reserch": 2}}, "unknown field `reserch`"),
        ({"map": "8 6"}, '"6" is not a tile'),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(case, cause):
    answer = ask(position=written(**case))
    assert (answer["position"], answer["error"]["order"]) == (None, None)
    assert cause in answer["error"]["message"]


def test_seats_must_be_in_order_from_red():
    position = written()
    position["players"].reverse()
    assert ask(position=position)["error"]["message"] == "The seats must be red and blue, in order."


def test_only_a_position_without_actions_gets_the_start_step():
    position = written(red={"cards": "brilliant"})
    assert (load(position).actions, load(position).players[0].research) == (3, 3)
    assert (load(position | {"actions": 0}).actions, load(position | {"actions": 0}).players[0].research) == (0, 1)


def test_a_position_in_mid_combat_must_match_its_ships():
    start = written(red={"ships": "A3@a1", "cards": "cruel"}, blue={"ships": "A3@b1"})
    position = ask(position=start, orders="attack A b1", dice=[6, 1])["position"]
    position["players"][1]["ships"][0]["number"] = 6
    assert "not as the combat describes it" in ask(position=position)["error"]["message"]


def places(value):
    """Every (container, key) within a JSON value."""
    if isinstance(value, dict | list):
        for key in value.keys() if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def mutate(request, donor, random):
    """Mostly graft on a value from the same field of another request, which gets past the types to the rules."""
    container, key = random.choice(list(places(request)))
    grafts = [other[name] for other, name in places(donor) if name == key]
    junk = [None, True, -1, 0, 7, 10**30, 1.5, "", "a1\n", "x24", "yellow", "E", "\0", [], {}, [[]], [None]]
    match random.randrange(6):
        case 0:
            container[key] = random.choice(junk)
        case 1:
            del container[key]
        case 2 if isinstance(container, list):
            container.append(copy.deepcopy(container[key]))
        case 3 if isinstance(request.get("position"), dict):
            field = random.choice(["asking", "agenda", "turn", "market", "winner", "regular_turn"])
            request["position"][field] = copy.deepcopy(donor["position"][field])
        case _:
            container[key] = copy.deepcopy(random.choice(grafts or junk))


def requests_by_decision(random):
    starts = [new_game("8* 9*/9* 8", 3, RandomChance(random))[0], *(random_position(random) for _ in range(40))]
    found = {}
    for start in starts:
        for position, applied in random_play(start, random, 40):
            request = {"position": as_json(position), "orders": write_order(applied.order), "dice": [1, 2, 3, 4]}
            request |= {"draws": ["expansion"], "seat_changes": [{"after": 1, "player": "blue", "retired": True}]}
            found.setdefault(position.waiting.name, []).append(request)
    return list(found.values())


def test_any_mutated_request_is_answered_and_any_position_let_in_can_be_played_on():
    random = Random(1)
    groups, accepted = requests_by_decision(random), 0
    for _ in range(4000):
        request = as_json(random.choice(random.choice(groups)))
        for _ in range(random.randint(1, 3)):
            mutate(request, random.choice(random.choice(groups)), random)
        answer = analyze_json(msgspec.json.encode(request))
        assert msgspec.json.encode(answer)
        assert answer.position or answer.error.message
        if position := answer.position:
            accepted += 1
            for _ in range(6):
                if not position.winner:
                    position = apply(position, random.choice(legal_orders(position)), RandomChance(random)).position
    assert 500 < accepted < 3500


@pytest.mark.parametrize(
    "line",
    [
        b"",
        b"null",
        b"[]",
        b"3",
        b"{",
        b"\xff\xfe",
        b'{"orders": "\xff"}',
        b'{"orders": "\\ud800"}',
        b'{"dice": [1e999]}',
    ],
)
def test_a_line_that_is_no_request_is_refused(line):
    assert analyze_json(line).error.code == "invalid_request"


def test_endless_nesting_is_refused():
    assert analyze_json(b'{"ignored": ' + b"[" * 200_000).error.code == "invalid_request"
