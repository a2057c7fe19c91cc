import pytest

from games.words.mended_orders import mended
from tests.rules.support import position


@pytest.mark.parametrize(
    ("red", "typed", "nearest"),
    [
        ({"ships": "A3@a1"}, "move A e1; research; end", "move A d1; research; end"),
        ({"ships": "A3@a1"}, "move a1 e1", "move A d1"),
        ({"ships": "A1@a1 B6@a3"}, "move A f3", "move B f3"),
        ({"ships": "A3@- B1@e3", "cards": "stealthy"}, "deploy A f3", "deploy A f2"),
        ({"ships": "A3@a1 B4@c1"}, "move A a2; move B d1; construct e2", "move A a2; move B d1"),
        (
            {"ships": "A3@a1", "cards": "curious"},
            "research; " * 3 + "move A b1",
            "research; " * 3 + "move A b1 using curious",
        ),
        ({"ships": "A3@g9"}, "attack A i8; if won: advance", "attack A i9 from h9"),
        ({"ships": "A3@a1", "research": 6}, "end; take agile", "end"),
        ({"ships": "A3@a1"}, "construct e2", ""),
        ({"ships": "A3@a1"}, "research; mvoe A b1", ""),
        ({"ships": "A3@a1"}, "research", ""),
    ],
)
def test_refused_orders_are_mended_only_into_orders_like_them(red, typed, nearest):
    assert "; ".join(mended(position(red=red, blue={"ships": "A1@i9"}), "red", typed.split("; "))) == nearest
