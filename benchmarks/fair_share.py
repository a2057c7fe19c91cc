"""What one greedy player on each way in does to a bystander: `python -m benchmarks.fair_share`.

Each case is a fresh `quantum serve` on a copy of one database, with a real SMTP server for its mail. The greedy player
has a few seconds' start, in which they use their allowance. Then bystanders move, get turn mail and run out of time.
"""

import os
import shutil
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from datetime import datetime
from itertools import cycle, islice
from pathlib import Path
from random import uniform
from secrets import token_hex
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import django
import httpx
import psutil

from tests.running.replies import reply_to
from tests.support.games import play_on, start_game
from tests.support.servers import SmtpSink, eventually

PAIRS, ENTRANTS, REVIEWS = 4, 1000, 4
# Of the server's processor time, for each greedy player: a little more than the allowance.
HEAD_START_SECONDS = 4
COSTLY_WORDS = "move a ship near the planet then atack something or maybe reconfigure one and " * 35
MEASURES = ("move", "turn mail", "timeout")


class World(NamedTuple):
    tokens: dict[str, str]
    games: dict[str, str]
    """Each pair's running game, by its first player's name."""
    finished: list[str]
    ladder: str


class Case(NamedTuple):
    world: World
    site: Any
    sink: Any

    def player(self, name: str) -> Any:
        from tests.support.clients import Client

        client = Client(self.site.url, self.world.tokens[name], name, f"{name}@example.org")
        client.event_hooks = {}
        return client


def by_mail(case: Case) -> None:
    """150 costly replies."""
    writer, partner = case.player("writer"), case.player("partner")
    start_game(writer, partner)
    mail = eventually(lambda: case.sink.mail_to(writer.email))[-1]
    for number in range(150):
        reply_to(mail, f"{COSTLY_WORDS} {number}", case.site.smtp_port)


def by_api(case: Case) -> None:
    """Pictures and costly readings, from 8 connections with no pause."""
    arguments = [case.site.url, case.world.tokens["caller"], case.world.games["caller"]]
    command = [sys.executable, "-m", "benchmarks.fair_share", "--flood", *arguments]
    case.site.processes.append(subprocess.Popen(command, start_new_session=True))


def by_bots(case: Case) -> None:
    """30 games against two marshals on a 2-second clock, which are then left."""
    leaver = case.player("leaver")
    for _ in range(30):
        start_game(leaver, bots=["marshal", "marshal"], clock={"start": 2, "increment": 2})


def by_reviews(case: Case) -> None:
    """Reviews of four whole games."""
    for game_id in case.world.finished:
        case.player("student").ok("GET", f"/games/{game_id}/review")


def by_competitions(case: Case) -> None:
    """The start of a ladder of 1,000."""
    case.player("organiser").ok("POST", f"/competitions/{case.world.ladder}/start")


GREED: dict[str, list[Callable[[Case], None]]] = {
    "mail": [by_mail],
    "api": [by_api],
    "bots": [by_bots],
    "reviews": [by_reviews],
    "competitions": [by_competitions],
    "all": [by_mail, by_api, by_bots, by_reviews, by_competitions],
}


def flood(url: str, token: str, game_id: str) -> None:
    def call(_: int) -> None:
        with httpx.Client(base_url=f"{url}/api/v1", timeout=None, trust_env=False) as client:
            client.headers["Authorization"] = f"Bearer {token}"
            position = client.get(f"/games/{game_id}").json()["position"]
            while True:
                client.get(f"/games/{game_id}/board.png")
                client.post("/readings", json={"position": position, "text": COSTLY_WORDS})

    with ThreadPoolExecutor(8) as pool, suppress(httpx.TransportError):
        list(pool.map(call, range(8)))


def make_world() -> World:
    from django.conf import settings
    from django.core.management import call_command
    from django.db import connection

    from games.models import Account, Address, Entrant, Mail
    from games.services.accounts import addresses, sign_up, tokens
    from tests.support.clients import Client

    call_command("migrate", verbosity=0)
    settings.ALLOWED_HOSTS.append("testserver")
    pairs = [(f"ann{number}", f"bob{number}") for number in range(PAIRS)]
    silent = ("late", "later", "caller", "partner", "student")
    players = {}
    for name in [*(name for pair in pairs for name in pair), *silent, "writer", "leaver", "organiser"]:
        account = sign_up.create_account(name=name, address=addresses.get_or_create(f"{name}@example.org"))
        players[name] = Client(token=tokens.issue(account=account, label="")[1], name=name)
        players[name].event_hooks = {}
    Account.objects.update(coaching="off")
    Account.objects.filter(name__in=silent).update(mail="none", mail_invitations=False)

    def played(one: str, other: str, turns: int) -> str:
        game_id: str = start_game(players[one], players[other], quick=True)
        play_on(game_id, players[one], players[other], until=lambda game: game["turn"] > turns)
        return game_id

    games = {one: played(one, other, 0) for one, other in [*pairs, ("caller", "partner")]}
    finished = [played("student", "partner", 1000) for _ in range(REVIEWS)]
    ladder = players["organiser"].ok("POST", "/competitions", {"name": "Open", "format": "ladder"})["id"]
    crowd = Account.objects.bulk_create(Account(name=f"e{each}", handle=f"e{each}") for each in range(ENTRANTS))
    Address.objects.bulk_create(Address(email=f"{each}@example.org", account=each, is_main=True) for each in crowd)
    Entrant.objects.bulk_create(Entrant(competition_id=ladder, status="entered", account=each) for each in crowd)
    Mail.objects.all().delete()
    connection.close()
    return World({name: player.token for name, player in players.items()}, games, finished, ladder)


def time_a_move(case: Case, one: Any, other: Any) -> tuple[float, float]:
    """Until it is answered, and until the other player's turn mail has arrived."""
    game = one.game(case.world.games[one.name])
    mover, told = (one, other) if game["waiting"]["player"] == "red" else (other, one)
    before, began = len(case.sink.mail_to(told.email)), time.perf_counter()
    mover.ok("POST", f"/games/{game['id']}/submissions", {"version": game["version"], "orders": "end"})
    answered = time.perf_counter()
    while len(case.sink.mail_to(told.email)) == before:
        time.sleep(0.005)
    return answered - began, time.perf_counter() - began


def lateness(player: Any, game_id: str) -> float:
    game = eventually(lambda: (game := player.game(game_id))["finished_at"] and game)
    lasted = datetime.fromisoformat(game["finished_at"]) - datetime.fromisoformat(game["started_at"])
    return lasted.total_seconds() - 2


def measure(case: Case, greed: list[Callable[[Case], None]], samples: int) -> tuple[list[list[float]], float]:
    """The samples of each measure, and the part of a core that the server used meanwhile."""
    server = psutil.Process(case.site.serve().pid)
    pairs = [(case.player(f"ann{number}"), case.player(f"bob{number}")) for number in range(PAIRS)]
    late, later = case.player("late"), case.player("later")
    time_a_move(case, *pairs[-1])
    head_start_ends = sum(server.cpu_times()[:2]) + HEAD_START_SECONDS * len(greed)
    for begin in greed:
        begin(case)
    eventually(lambda: sum(server.cpu_times()[:2]) >= head_start_ends, "the allowances to be used", 300)
    server.cpu_percent()
    moves, unplayed = [], []
    for pair in islice(cycle(pairs), samples):
        time.sleep(uniform(0.2, 0.6))
        moves.append(time_a_move(case, *pair))
        time.sleep(uniform(0.1, 0.3))
        unplayed.append(start_game(late, later, clock={"start": 2}, on_timeout="forfeit"))
    busy = server.cpu_percent() / 100
    return [*map(list, zip(*moves, strict=True)), [lateness(late, each) for each in unplayed]], busy


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=list(GREED), help=f"some of {', '.join(GREED)}")
    parser.add_argument("--samples", type=int, default=21)
    parser.add_argument("--rate-factor", default="1", help="1000 takes the allowance away, to show what it does")
    parser.add_argument("--flood", nargs=3, help="used by the benchmark itself")
    options = parser.parse_args()
    if options.flood:
        return flood(*options.flood)
    with TemporaryDirectory() as scratch:
        os.environ |= {"QUANTUM_DATA_DIR": f"{scratch}/world", "DJANGO_SETTINGS_MODULE": "quantum_site.settings"}
        django.setup()
        from tests.support.site import Site

        world, quiet = make_world(), list[float]()
        print("Medians, their ratio to a quiet server's, and the slowest.")
        for name in ("quiet", *options.cases):
            sink, folder = SmtpSink(), Path(scratch, name)
            shutil.copytree(f"{scratch}/world", folder / "data")
            # With no webhook, each timeout would wait some seconds for the listener's heartbeat, and hide any delay.
            variables = {"QUANTUM_MAIL_WEBHOOK_SECRET": f"unused:{token_hex()}", "EMAIL_URL": sink.url}
            with closing(Site(folder, QUANTUM_RATE_FACTOR=options.rate_factor, **variables)) as site:
                times, busy = measure(Case(world, site, sink), GREED.get(name, []), options.samples)
            sink.stop()
            quiet = quiet or [median(each) for each in times]
            figures = [
                f"{what} {1000 * median(each):4.0f} ms x{median(each) / usual:.1f} ({1000 * max(each):4.0f})"
                for what, each, usual in zip(MEASURES, times, quiet, strict=True)
            ]
            print(f"{name:13}", *figures, f"server {busy:.0%} busy", sep="  ", flush=True)
    return None


if __name__ == "__main__":
    main()
