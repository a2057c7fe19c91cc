"""A bot that accepts every invitation and plays from the event stream. It needs only Python.

QUANTUM_URL=http://127.0.0.1:8000 QUANTUM_TOKEN=qbm_... python bot.py
"""

import json
import os
import random
import time
from collections.abc import Iterator
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

API = os.environ.get("QUANTUM_URL", "http://127.0.0.1:8000").rstrip("/") + "/api/v1"
HEADERS = {"Authorization": f"Bearer {os.environ['QUANTUM_TOKEN']}", "Content-Type": "application/json"}
LIKES = {"construct": 9, "deploy": 4, "take": 3, "research": 2, "move": 2, "attack": -9, "strike": -9, "end": -1}


def call(path: str, body: object = None) -> Any:
    """GET, or POST a body."""
    request = Request(API + path, None if body is None else json.dumps(body).encode(), HEADERS)
    with urlopen(request, timeout=60) as response:
        return json.load(response)


def choose(legal: Any) -> str:
    """Your cleverness goes here. This builds when it can, and attacks at good odds."""
    for attack in legal["attacks"]:
        if attack["odds"]["win"] > 0.6 and random.random() < 0.8:
            return str(attack["order"])
    return str(max(legal["orders"], key=lambda order: LIKES.get(order.split()[0], 0) + 2 * random.random()))


def play(game_id: str) -> None:
    game = call(f"/games/{game_id}")
    while game["waiting"] and game["waiting"]["player"] == game["you"]:
        legal = call(f"/games/{game_id}/legal")
        if legal["version"] == game["version"]:
            call(f"/games/{game_id}/submissions", {"version": legal["version"], "orders": choose(legal)})
        game = call(f"/games/{game_id}")


def handle(kind: str, game_id: str) -> None:
    try:
        if kind == "invited":
            call(f"/games/{game_id}/seats", {})
        elif kind == "your_turn":
            play(game_id)
    except HTTPError as error:
        if error.code == 429 or error.code >= 500:
            raise
        print(game_id, json.load(error)["detail"])
        if error.code == 409 and kind == "your_turn":  # The game moved on meanwhile, so look again.
            handle(kind, game_id)


def backlog() -> Iterator[tuple[str, str]]:
    """What came while the bot was away."""
    for kind, query in (("invited", "invited=true"), ("your_turn", "waiting_on=me")):
        link = f"/games?{query}"
        while link:
            page = call(link.split("/api/v1")[-1])
            yield from ((kind, game["id"]) for game in page["results"])
            link = page["next"]


def listen() -> None:
    # The stream is opened first, so that nothing falls between it and the backlog.
    with urlopen(Request(f"{API}/events/stream", headers=HEADERS), timeout=60) as stream:
        print("Listening.", flush=True)
        for kind, game_id in backlog():
            handle(kind, game_id)
        for line in stream:
            if line.startswith(b"data:"):
                event = json.loads(line[5:])
                handle(event["type"], event["game"])


if __name__ == "__main__":
    while True:
        try:
            listen()
        except HTTPError as error:
            if error.code in (401, 403):
                raise SystemExit(json.load(error)["detail"]) from None
            time.sleep(int(error.headers.get("Retry-After", 0)))
        except (OSError, HTTPException) as error:
            print("Reconnecting:", error)
        time.sleep(2)
