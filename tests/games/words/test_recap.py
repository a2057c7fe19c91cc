import pytest

from games.words import recap
from rules import events


@pytest.mark.parametrize(
    ("event", "told"),
    [
        (events.CubePlaced("red", "e2", "construct", 2), "You placed a cube on e2."),
        (
            events.CubePlaced("red", "e2", "infamy", 2),
            "You placed a cube on e2 (the reward for dominance 6, which needs no ship there).",
        ),
        (events.TieRolled("red", 2), "You rolled 2 to break the tie for first player."),
        (events.CardTaken("red", "sabotage"), "You took Sabotage (which makes each rival discard a card)."),
    ],
)
def test_a_recap_gives_a_cause_that_the_board_does_not_show(event, told):
    assert recap([event], {}, "red") == [told]
