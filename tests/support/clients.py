"""A player at the API, in this process or over HTTP. Every answer is checked against the schema."""

import json
from functools import cache
from urllib.parse import unquote

import httpx
from django.core.handlers.wsgi import WSGIHandler

from tests.support.contract import check_answer


def check_response(response):
    content_type = response.headers.get("content-type", "")
    path = unquote(response.request.url.raw_path.decode().partition("?")[0])
    if path.startswith("/api/v1/") and not content_type.startswith("text/event-stream"):
        check_answer(response.request.method, path, response.status_code, content_type, response.read())


@cache
def _application():
    """One for all clients, since making it looks at every static file."""
    return WSGIHandler()


class Client(httpx.Client):
    """Paths are relative to /api/v1. With no `url`, requests go straight to Django's WSGI application."""

    def __init__(self, url=None, token=None, name=None, email=None):
        super().__init__(
            base_url=f"{url or 'http://testserver'}/api/v1",
            headers={"Authorization": f"Bearer {token}"} if token else {},
            transport=None if url else httpx.WSGITransport(_application()),
            event_hooks={"response": [check_response]},
            timeout=60,
            trust_env=False,
            verify=False,
        )
        self.token, self.name, self.email = token, name, email

    def ok(self, method, path, body=None, **options):
        """The JSON of a request that must succeed."""
        response = self.request(method, path, json=body, **options)
        assert response.is_success, f"{method} {path}: {response.status_code} {response.text}"
        return json.loads(response.content or "null")

    def refused(self, method, path, body=None, **options):
        """The status and code of a request that must fail."""
        response = self.request(method, path, json=body, **options)
        assert response.is_error, f"{method} {path} succeeded"
        return response.status_code, response.json()["code"]

    def game(self, game_id):
        return self.ok("GET", f"/games/{game_id}")

    def submit(self, game_id, orders, **options):
        """Send orders against the latest version, and give the response."""
        body = {"version": self.game(game_id)["version"], "orders": orders}
        return self.post(f"/games/{game_id}/submissions", json=body, **options)

    def play(self, game_id, orders):
        response = self.submit(game_id, orders)
        assert response.status_code == 201, response.text
        return response.json()
