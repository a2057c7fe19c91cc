"""The rule cases of conformance.toml, through the analysis protocol."""

import tomllib
from pathlib import Path

import pytest

from tests.rules.support import ask, written

CASES = tomllib.loads(Path(__file__).with_name("conformance.toml").read_text(encoding="utf-8"))


def answer_to(case, orders):
    start = {"new_game": case["new_game"]} if "new_game" in case else {"position": written(**case)}
    return ask(**start, orders=orders, dice=case.get("dice", []), draws=case.get("draws", "").split())


def facts(answer):
    """An answer in the words of a case's `then`."""
    position, waiting = answer["position"], answer["waiting"]
    found = answer | position | {player["color"]: player for player in position["players"]}
    for player in position["players"]:
        player["ships"] = [f"{ship['id']}{ship['number']}@{ship['at'] or '-'}" for ship in player["ships"]]
    return found | {"waiting": f"{waiting['player']} {waiting['decision']}" if waiting else ""}


def assert_holds(expected, found):
    for key, value in expected.items():
        if isinstance(value, dict):
            assert_holds(value, found[key])
        elif isinstance(found[key], list) and key != "played":
            assert sorted(found[key]) == sorted(value.split() if isinstance(value, str) else value), key
        else:
            assert found[key] == value, key


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_the_case_holds(case):
    orders = case.get("orders", "")
    answer = answer_to(case, orders)
    assert answer["error"] is None
    if "refused" in case:
        refused = answer_to(case, f"{orders}\n{case['refused']}")
        assert refused["error"]["order"] == case["refused"]
        assert case["refused"] not in refused["legal"]
        assert refused | {"error": None} == answer
    else:
        assert answer["dice_left"] == []
    assert_holds(case.get("then", {}), facts(answer))
