import socket
from ipaddress import ip_network

import pytest

from games.webhooks import http_client
from tests.games.webhooks.receivers import Receiver
from tests.games.webhooks.stand_ins import Discord, PushService, Slack


@pytest.fixture(autouse=True)
def names(monkeypatch, settings):
    """A fake resolver, and a stop on any connection but to loopback, whatever the guard lets through."""
    known = {"hooks.example": ["127.0.0.1"]}
    connect = socket.create_connection

    def resolve(host, port):
        if host not in known:
            raise socket.gaierror
        return known[host]

    def connect_to_loopback(address, *arguments, **options):
        assert address[0] == "127.0.0.1", f"the guard let {address} through"
        return connect(address, *arguments, **options)

    monkeypatch.setattr(http_client, "resolve", resolve)
    monkeypatch.setattr(socket, "create_connection", connect_to_loopback)
    settings.QUANTUM_WEBHOOK_NETWORKS = [ip_network("127.0.0.1")]
    return known


@pytest.fixture
def make_receiver():
    made = []

    def make(**options):
        made.append(Receiver(**options))
        return made[-1]

    yield make
    for each in made:
        each.stop()


@pytest.fixture
def receiver(make_receiver):
    return make_receiver()


@pytest.fixture(params=[Discord, Slack])
def chat(request):
    yield from _running(request.param())


@pytest.fixture
def discord():
    yield from _running(Discord())


@pytest.fixture
def push(anyone):
    yield from _running(PushService(anyone.ok("GET", "/")["push_key"]))


def _running(stand_in):
    yield stand_in
    stand_in.stop()
    assert stand_in.faults == []
