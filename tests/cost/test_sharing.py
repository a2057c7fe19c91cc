"""No caller can hold up the rest: in the web process's threads, its processor time, or the bots' queue."""

import asyncio
import time
from itertools import count
from threading import Event
from types import SimpleNamespace

import pytest
from django.db import connection

import rules.bots
from games.api.operations import boards, reference
from games.services import fair_share
from games.services.gameplay import bots
from rules.standing import plain_answer
from tests.support.games import start_game


async def get(path, address, token=None, send=None):
    """Call the ASGI application as its server does, and give the status."""
    from quantum_site.asgi import application

    headers = [(b"host", b"testserver")] + [(b"authorization", f"Bearer {token}".encode())] * bool(token)
    scope = {"type": "http", "http_version": "1.1", "method": "GET", "path": path, "query_string": b""}
    sent = []

    async def receive():
        return {"type": "http.request"}

    async def keep(message):
        sent.append(message)
        if send:
            await send(message)

    await application(scope | {"headers": headers, "client": (address, 1)}, receive, keep)
    return sent[0]["status"]


class SlowMaps:
    """Drawing a map holds its thread until the test lets go."""

    path = "/api/v1/maps/alpha-sector/board.svg"

    def __init__(self):
        self.begun, self.let_go = [], Event()

    def __call__(self, rows):
        connection.close()
        self.begun.append(rows)
        self.let_go.wait()
        return "<svg/>"

    def beside(self, flood, other):
        """The other request's status, how many of the flood had threads by then, and the flood's statuses."""

        async def run():
            flooding = asyncio.gather(*flood)
            try:
                while len(self.begun) < 2:
                    await asyncio.sleep(0.01)
                answered, begun = await asyncio.wait_for(other, 20), len(self.begun)
            finally:
                self.let_go.set()
            return answered, begun, await flooding

        return asyncio.run(run())


@pytest.fixture
def slow(anyone, monkeypatch):
    monkeypatch.setattr(reference, "map_svg", SlowMaps())
    return reference.map_svg


def test_a_strangers_flood_waits_its_turn_and_a_player_at_the_same_address_is_served(slow, ann):
    flood = [get(slow.path, "192.0.2.1") for _ in range(203)]
    answered, begun, statuses = slow.beside(flood, get("/api/v1/me", "192.0.2.1", ann.token))
    assert (answered, begun) == (200, 2)
    assert statuses == [200] * 200 + [429] * 3


def test_one_address_gets_half_the_threads_whatever_its_tokens(slow, add_player):
    flood = [get(slow.path, f"2001:db8::{each}", add_player(f"p{each}").token) for each in range(10)]
    answered, begun, statuses = slow.beside(flood, get("/api/v1/ships", "192.0.2.2"))
    assert (answered, statuses) == (200, [200] * 10)
    assert begun <= 4


def test_a_client_that_stops_reading_gives_up_its_lane(anyone, monkeypatch):
    monkeypatch.setattr("games.api.concurrency_limits.STALL_SECONDS", 0.05)

    async def run():
        stalled = [get("/api/v1/ships", "192.0.2.1", send=lambda _: asyncio.Event().wait()) for _ in range(2)]
        return await asyncio.wait_for(asyncio.gather(*stalled, get("/api/v1/ships", "192.0.2.1")), 20)

    assert asyncio.run(run())[-1] == 200


@pytest.mark.parametrize(("path", "status"), [("/ships", 200), ("/games/nosuchgame/record", 404)])
def test_processor_time_is_limited_for_each_caller(clock, ann, bob, monkeypatch, path, status):
    monkeypatch.setattr(time, "thread_time", count(step=8).__next__)
    assert [ann.get(path).status_code for _ in range(4)] == [status] * 3 + [429]
    assert bob.get(path).status_code == status
    clock.shift(int(ann.get(path).headers["Retry-After"]))
    assert ann.get(path).status_code == status


def test_ordinary_requests_spend_no_processor_time(clock, ann, monkeypatch, settings):
    settings.QUANTUM_RATE_FACTOR = 0.002
    monkeypatch.setattr(time, "thread_time", count(step=0.015).__next__)
    assert {ann.get("/ships").status_code for _ in range(20)} == {200}


def test_a_caller_in_excess_waits_between_requests_and_nobody_else_does(ann, bob, settings, monkeypatch):
    settings.QUANTUM_PROCESSOR_ALLOWANCE, rests = 6, []
    monkeypatch.setattr(fair_share, "_usages", {})
    now = [0]

    def thread_time():
        """It is read twice in each request, which so takes four seconds of the clock, and two of the processor."""
        now[0] += 2
        return now[0]

    monkeypatch.setattr(fair_share, "time", SimpleNamespace(thread_time=thread_time, monotonic=lambda: now[0]))

    async def rest(seconds):
        rests.append(seconds)

    monkeypatch.setattr(
        "games.api.concurrency_limits.asyncio",
        SimpleNamespace(sleep=rest, Semaphore=asyncio.Semaphore, timeout=asyncio.timeout),
    )

    async def run():
        return [await get("/api/v1/me", "192.0.2.1", player.token) for player in (bob, ann, ann)]

    assert asyncio.run(run()) == [200] * 3
    assert [seconds > 0 for seconds in rests] == [False, False, True]


def test_other_requests_get_as_long_between_two_pictures_as_one_took(ann, bob, monkeypatch):
    game_id, passed, now = start_game(ann, bob), [], time.monotonic()
    # Only the painter's clock, since the thread that wakes workers sleeps too.
    painters_time = SimpleNamespace(
        monotonic=lambda: now + sum(seconds for _, seconds in passed),
        sleep=lambda seconds: passed.append(("rest", seconds)),
    )
    monkeypatch.setattr(boards, "time", painters_time)
    monkeypatch.setattr(boards, "board_png", lambda *_: passed.append(("paint", 0.25)) or b"png")
    for player in (ann, bob):
        player.get(f"/games/{game_id}/board.png")
    assert passed[-3:] == [("paint", 0.25), ("rest", pytest.approx(0.25)), ("paint", 0.25)]


@pytest.fixture
def thoughts(monkeypatch):
    """The level of each bot that thinks, in order. They think of nothing much."""
    levels = []
    monkeypatch.setattr(
        rules.bots, "plan", lambda level, position, **_: levels.append(level) or [plain_answer(position)]
    )
    return levels


def wait_on(level, player, games):
    for _ in range(games):
        player.play(start_game(player, bots=[level]), "keep")


def test_a_player_with_many_bot_games_takes_turns_with_another(ann, bob, thoughts):
    wait_on("marshal", ann, 12)
    wait_on("cadet", bob, 3)
    bots.move_bots()
    assert thoughts[:6] == ["marshal", "cadet"] * 3
    assert {game["waiting"]["player"] for each in (ann, bob) for game in each.ok("GET", "/games")["results"]} == {"red"}


def test_a_player_who_comes_while_the_bots_are_busy_is_in_the_next_round(ann, bob, thoughts, monkeypatch):
    wait_on("marshal", ann, 12)
    plan = rules.bots.plan
    monkeypatch.setattr(fair_share, "_LIST_KEPT_FOR", 0)

    def bob_moves_meanwhile(*arguments, **options):
        if not thoughts:
            wait_on("cadet", bob, 1)
        return plan(*arguments, **options)

    monkeypatch.setattr(rules.bots, "plan", bob_moves_meanwhile)
    bots.move_bots()
    assert thoughts.index("cadet") <= 2
