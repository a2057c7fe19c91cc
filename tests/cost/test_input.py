"""One request costs no more than its size, however it is written."""

import unicodedata

import msgspec
import pytest

from games.matching.clauses import clauses_in
from tests.cost.counting import lines_run
from tests.rules.support import position

DUEL = msgspec.to_builtins(position(red={"ships": "A3@c4"}, blue={"ships": "A4@d4"}))
# Two classes in turn, so that normalizing has to sort them.
MARKS = "\u0301\u0316"


@pytest.fixture
def normalized(monkeypatch):
    """The length of each text that is normalized, which takes time by its square."""
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(unicodedata, "normalize", lambda form, text: lengths.append(len(text)) or normalize(form, text))
    return lengths


def test_an_overlong_order_is_refused_unread(anyone, normalized):
    answer = anyone.post("/analysis", json={"position": DUEL, "orders": "research\na" + MARKS * 2000})
    assert (answer.status_code, normalized) == (422, [])
    assert answer.json()["detail"].startswith('An order is at most 1,000 characters, and "a')


def test_marks_in_an_order_are_normalized_in_short_runs(anyone, normalized):
    analysis = anyone.ok("POST", "/analysis", {"position": DUEL, "orders": "a" + MARKS * 499})
    assert analysis["error"]["code"] == "unknown_word"
    assert max(normalized) <= 200


def test_marks_in_a_name_are_normalized_in_short_runs(db, client, normalized):
    for path in ("/players/", "/api/v1/players/", "/api/v1/results/"):
        assert client.get(f"{path}a{MARKS * 2000}").status_code == 404
    assert max(normalized) <= 200


def test_blanks_between_orders_cost_nothing(anyone, normalized):
    orders = " " * 2000 + "research" + " " * 2000 + "；\n;" * 10_000 + "end"
    assert anyone.ok("POST", "/analysis", {"position": DUEL, "orders": orders})["played"] == ["research", "end"]
    assert len(normalized) < 10


@pytest.mark.parametrize(
    ("field", "item"), [("moved", "B"), ("used_ability", "B"), ("used_cards", "cruel"), ("dormant", "cruel")]
)
def test_a_position_cannot_bring_a_long_list_for_every_order_to_copy(anyone, field, item):
    body = {"position": DUEL | {field: [item] * 5000}, "orders": "move A c3; undo"}
    assert anyone.refused("POST", "/analysis", body) == (422, "invalid_request")


def test_a_long_clause_is_cut_in_linear_time():
    short, long = (lines_run(lambda words=words: clauses_in("take" + " a" * words, {})) for words in (50, 500))
    assert long < 11 * short
