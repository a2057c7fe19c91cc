import pytest

from tests.games.api.live import serving


@pytest.fixture
def live(anyone):
    """The URL of the ASGI application, on the in-process database."""
    with serving() as url:
        yield url
