import pytest

from tests.support.servers import Postgres
from tests.support.site import AT_FULL_SPEED


@pytest.fixture
def own_postgres():
    """A server that the test may stop."""
    server = Postgres(fsync=False)
    yield server
    server.remove()


@pytest.fixture
def mailed_site(make_site, smtp):
    """`quantum serve`, with SMTP both ways, for players who answer at once."""
    limits = AT_FULL_SPEED | {"QUANTUM_MAIL_PER_HOUR": "0"}
    site = make_site(EMAIL_URL=smtp.url, QUANTUM_MAIL_ADDRESS="quantum@localhost", **limits)
    site.serve()
    return site
