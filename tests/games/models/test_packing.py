from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.models.packing import DICTIONARY, pack, unpack


def test_the_dictionary_is_the_one_that_stored_rows_need():
    assert sha256(DICTIONARY).hexdigest() == "e8fdc2cea472e06d73d81b5010fe665fac431ed4d63ce886b2642d6dbc7069f7"


@given(st.binary(), st.integers(0, 2000))
def test_anything_comes_back_as_it_was(piece, times):
    data = piece * times + DICTIONARY[times:]
    assert unpack(pack(data)) == data


def test_damage_is_a_value_error():
    with pytest.raises(ValueError, match="cannot be unpacked"):
        unpack(b"\xff\xff")
