import pytest

from tests.games.api.live import serving
from tests.games.api.world import build_world


@pytest.fixture
def live(anyone):
    """The URL of the ASGI application, on the in-process database."""
    with serving() as url:
        yield url


@pytest.fixture
def world(add_player, clock):
    return build_world(add_player, clock)
