import pytest

from tests.support.servers import Postgres


@pytest.fixture
def own_postgres():
    """A server that the test may stop."""
    server = Postgres(fsync=False)
    yield server
    server.remove()
