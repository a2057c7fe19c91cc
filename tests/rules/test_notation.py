import pytest

from rules.notation.reading import read_order
from rules.refusal import Refusal


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("Roll A", "did you mean reconfigure A?"),
        ("Reroll ship b", "did you mean reconfigure B?"),
        ("re-roll C", "did you mean reconfigure C?"),
        ("move rA e1", 'write your own ship as "A"'),
        ("move \u0410 e1", "Cyrillic letter"),
        ("move A \u04351", "Cyrillic letter"),
        ("\u0435nd", "Cyrillic letter"),
        ("warp A \u0392", "Greek letter"),
    ],
)
def test_a_common_mistake_is_refused_with_its_cure(typed, advice):
    with pytest.raises(Refusal) as refused:
        read_order(typed)
    assert advice in refused.value.cause
