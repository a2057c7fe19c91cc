"""The real ASGI application on a loopback port, in this process and on its database. No worker runs."""

import json
import socket
import threading
import time
from contextlib import contextmanager

import uvicorn
from django.db import connection

from tests.support.clients import Client


@contextmanager
def serving():
    from quantum_site.asgi import application

    with socket.create_server(("127.0.0.1", 0)) as listener:
        config = uvicorn.Config(application, log_config=None, lifespan="off", timeout_graceful_shutdown=1)
        server = uvicorn.Server(config)
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


def over(url, player):
    """The same player, over HTTP."""
    return Client(url, player.token, player.name, player.email)


class Stream:
    def __init__(self, response):
        assert response.status_code == 200, response.read()
        self.response, self._lines = response, response.iter_lines()
        self.opening = self.message()

    def message(self):
        """The next message's fields, or None at the end of the stream."""
        fields = {}
        for line in self._lines:
            if not line:
                return fields
            name, _, value = line.partition(":")
            fields[name] = value.strip()
        return None

    def until(self, wanted):
        """The events up to the first that is wanted."""
        events, give_up = [], time.monotonic() + 60
        while not (events and wanted(events[-1])):
            message = self.message()
            assert message is not None, "the stream ended"
            assert time.monotonic() < give_up, f"nothing wanted came after {events}"
            if "data" in message:
                events.append(json.loads(message["data"]))
                assert events[-1]["id"] == message["id"]
        return events

    def until_said(self, text):
        return self.until(lambda event: event.get("text") == text)


@contextmanager
def streaming(client, **options):
    with client.stream("GET", "/events/stream", **options) as response:
        yield Stream(response)


def database_url():
    """The in-process database, for another process to share."""
    found = connection.settings_dict
    if connection.vendor == "sqlite":
        return f"sqlite:///{found['NAME']}"
    return f"postgres://{found['USER']}@{found['HOST']}:{found['PORT']}/{found['NAME']}"
