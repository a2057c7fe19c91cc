import pytest

from rules.bots.features import features_of
from rules.bots.hands import PAIRS
from rules.bots.weights import CARDS
from rules.cards import COMMANDS
from tests.rules.support import position


def blue_standing(red="A6@a1", **blue):
    return features_of(position(red={"ships": red}, blue=blue))[1]


@pytest.mark.parametrize(
    ("ships", "cards", "chance"),
    [
        ("A5@e4 B3@d5", "", 1),
        ("A5@e4 B3@c3", "", 1),
        ("A4@e4 B3@c3", "", 1),
        ("A2@d3 B6@c3", "", 1),
        ("A3@i9 B1@e4 C5@a7", "", 1),
        ("A5@e4 B1@d5", "", 1 / 5 * 2),
        ("A5@e4 B1@d5", "clever", 1),
        ("A5@e4 B2@c4", "", 0),
        ("A5@e4 B2@c4", "intelligent", 1),
        ("A6@c1 B2@f6", "", 0),
        ("A6@c1 B2@f6", "curious", 1),
        ("A5@e4 B3@-", "", 0),
        ("A5@e4 B3@-", "stealthy", 1),
        ("A5@e4 B3@d6", "ingenious", 1),
    ],
)
def test_the_chance_of_constructing_next_turn(ships, cards, chance):
    assert blue_standing(ships=ships, cards=cards).construct == pytest.approx(chance)


def test_the_best_attack_has_its_exact_odds():
    assert blue_standing(red="A3@d4", ships="A3@d6").first_kill == pytest.approx(21 / 36)
    assert blue_standing(red="A3@d4", ships="A3@d6", cards="ferocious").first_kill == pytest.approx(26 / 36)
    assert blue_standing(red="A3@d4", ships="A3@d8").first_kill == 0


def test_every_card_has_a_worth_and_every_pair_can_be_looked_up():
    assert set(CARDS) == set(COMMANDS)
    assert all(first < second for first, second in PAIRS)
