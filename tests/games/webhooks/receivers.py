"""A webhook receiver on loopback."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from games.webhooks.delivery import deliver_webhooks
from tests.support.servers import free_port


class Received(NamedTuple):
    path: str
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Receiver:
    """`answer` is a status, or a function that writes to the connection."""

    def __init__(self, tls=None):
        self.port, self.tls = free_port(), tls
        self.url = f"{'https' if tls else 'http'}://hooks.example:{self.port}/hook"
        self.received, self.answer, self.headers = [], 204, {}
        self.start()

    def start(self):
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                receiver.received.append(Received(self.path, dict(self.headers), body))
                if callable(receiver.answer):
                    with suppress(OSError):
                        receiver.answer(self.wfile)
                    return
                self.send_response_only(receiver.answer)
                for header in receiver.headers.items():
                    self.send_header(*header)
                self.end_headers()

        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), Handler)
        if self.tls:
            self._server.socket = self.tls.wrap_socket(self._server.socket, server_side=True)
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def texts(self):
        return [each.json["data"]["text"] for each in self.received if each.json["type"] == "said"]


def deliver():
    """Run the task, and wait for what it starts."""
    for thread in deliver_webhooks():
        thread.join()
