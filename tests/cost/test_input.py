"""One request costs no more than its size, however it is written."""

import unicodedata

import msgspec
import pytest

from games.reader import Scene, read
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


@pytest.mark.parametrize(
    "piece",
    [
        "take a ",
        "A B C 1 2 3 ",
        "move it to ",
        "attack d4 with A, if I win advance. ",
        "roll A. if 3 roll A otherwise roll A. ",
        "1 but not 2, no wait, research. ",
        "new game with Tom Quick and ",
        "note I will let's please ",
        "zzz say hi\n",
    ],
)
def test_the_work_of_reading_is_bounded_whatever_is_repeated(piece):
    scene = Scene(position(red={"ships": "A3@c4 B2@c3 C5@a1"}, blue={"ships": "A4@d4"}), choices=["research\nend"] * 2)
    read(piece, scene)
    assert max(lines_run(lambda size=size: read(piece * (size // len(piece)), scene)) for size in (1600, 20_000)) < 15e6
