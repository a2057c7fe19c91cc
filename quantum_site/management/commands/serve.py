import gc
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.db import connection

from games.mail.listening import listening
from games.services import journal, workers
from games.services.upkeep import restarts
from quantum_site.running.background import build_worker, start_beat, start_worker
from quantum_site.running.lifetime import Role
from quantum_site.running.ports import add_host, add_port, add_smtp_port
from quantum_site.running.preflight import check_database
from quantum_site.running.web import claim_address, load_application, serve_web


class Command(Role):
    help = "Migrate, then run the web server, Celery's worker and beat, and inbound mail in one process."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_host(parser)
        add_port(parser)
        add_smtp_port(parser)

    def run(self, **options: Any) -> None:
        claimed = claim_address(options["host"], options["port"])
        call_command("migrate", verbosity=0)
        check_database()
        journal.begin()
        # The clocks run again from `resume`, so what is slow to load comes first.
        application, worker = load_application(), build_worker()
        # Python lets garbage grow to a quarter of the objects that it watches, so it stops watching what is loaded.
        gc.collect()
        gc.freeze()
        with listening(options["host"], options["smtp_port"]) as mail_lines:
            restarts.resume()
            connection.close()
            if not settings.REDIS_URL:
                workers.work_alone()
            start_worker(worker)
            start_beat()
            serve_web(application, claimed, _greeting(mail_lines))


def _greeting(mail_lines: list[str]) -> list[str]:
    url = settings.QUANTUM_URL
    if settings.QUANTUM_SIGNUP == "open":
        first = f"Open {url}, sign in with any address, and start a game against a bot."
    elif settings.QUANTUM_MAIL_ONLY:
        first = (
            "With no public QUANTUM_URL, mail has no links to the page. Sign-up is by invitation: from the "
            'address that you gave `quantum setup` or `quantum invite`, mail "new game with FRIEND@ADDRESS" to '
            f"{settings.QUANTUM_MAIL_ADDRESS}."
        )
    else:
        first = f"Sign-up is by invitation: run `quantum invite YOUR@ADDRESS`, then sign in at {url}."
    return [
        "Quantum by Mail is running.",
        "",
        f"  Web page   {url}",
        f"  API docs   {url}/api/docs",
        f"  Data       {settings.DATA_DIR}",
        "",
        *mail_lines,
        "",
        first,
        "For an API token, run `quantum adduser NAME EMAIL`. Ctrl-C stops the server.",
    ]
