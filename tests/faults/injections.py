"""The faults. Each returns once it has undone itself, or the supervisor is doing so."""

import random
import time
from contextlib import contextmanager, nullcontext
from functools import partial
from signal import SIGKILL, SIGTERM

from redis import Redis

from games.models import Mail
from tests.faults.rig import Role


def end(how, *names):
    def fault(rig, ledger):
        roles = [rig.roles[name] for name in names]
        ledger.wait(lambda: all(role.is_up() for role in roles), f"{' and '.join(names)} to start")
        for role in roles:
            role.end(how)

    return fault


@contextmanager
def away(server):
    server.stop()
    try:
        yield
    finally:
        server.start()


def take_away(name, rig, ledger):
    with away(getattr(rig, name)):
        ledger.wait_for_moves(20, f"while {name} is down")
        time.sleep(random.uniform(0, 2))


def flush_redis(rig, ledger):
    with Redis.from_url(rig.redis.url) as redis:
        redis.flushall()


def crash_postgresql(rig, ledger):
    with away(rig.postgres):
        time.sleep(random.uniform(0, 2))
    ledger.wait_for_moves(1, "after PostgreSQL's restart")


def run_two_beats(rig, ledger):
    second = Role(rig, f"beat{ledger.faults.total()}", "beat")
    try:
        ledger.wait(lambda: second.keep_running() or second.is_up(), "a second beat to start")
        time.sleep(3)
    finally:
        second.end(SIGKILL)


def kill_with_smtp_away(rig, ledger):
    with away(rig.smtp):
        ledger.wait_for_moves(20, "while smtp is down")
        end(SIGKILL, "serve")(rig, ledger)


FAULTS = {
    "split": {
        "kill a web process": lambda *both: end(SIGKILL, random.choice(["web1", "web2"]))(*both),
        "kill a worker": lambda *both: end(SIGKILL, random.choice(["worker1", "worker2"]))(*both),
        "kill both workers": end(SIGKILL, "worker1", "worker2"),
        "kill beat": end(SIGKILL, "beat"),
        "kill inbound mail": end(SIGKILL, "inbound"),
        "flush Redis": flush_redis,
        "restart Redis": partial(take_away, "redis"),
        "crash PostgreSQL": crash_postgresql,
        "take SMTP away": partial(take_away, "smtp"),
        "run two beats": run_two_beats,
    },
    "embedded": {
        "kill the server": end(SIGKILL, "serve"),
        "stop the server": end(SIGTERM, "serve"),
        "take SMTP away": partial(take_away, "smtp"),
        "kill the server with SMTP away": kill_with_smtp_away,
    },
}


def in_the_quiet(rig, ledger, table):
    """With no other game to wake a worker, a turn mail is queued while it cannot be sent. It must still come."""
    with away(rig.smtp):
        with away(rig.redis) if rig.mode == "split" else nullcontext():
            game = table.start()
        tried = Mail.objects.filter(game=game["id"], kind="your_turn", fate="waits_for_relay")
        ledger.wait(tried.exists, "a first try at a turn mail")
        # Any wake-up that was held up is spent while the mail still cannot go.
        time.sleep(3)
    ledger.faults["queue mail in the quiet, with nothing to send it"] += 1
    table.players[[seat["color"] for seat in game["seats"]].index(game["waiting"]["player"])].wait_for_mail(game)
    table.play_out(game)
