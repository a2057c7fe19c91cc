import pytest

from tests.games.api.oauth.flows import App


@pytest.fixture
def app(anyone):
    return App()
