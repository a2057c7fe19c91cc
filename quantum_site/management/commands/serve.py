import os
import signal
import sys
from argparse import ArgumentParser
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, call_command

from games.mail.listening import listening
from games.services import uptime
from quantum_site.embedded import embedded_celery


class Command(BaseCommand):
    help = "Migrate, then run the web server, Celery's worker and beat, and inbound mail in one process."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument("--smtp-port", type=int, default=2525)

    def handle(self, *args: Any, host: str, port: int, smtp_port: int, **options: Any) -> None:
        from quantum_site.asgi import application

        if not os.environ.get("QUANTUM_URL"):
            settings.QUANTUM_URL = f"http://127.0.0.1:{port}"
        call_command("migrate", verbosity=0)
        uptime.beat(restarted=True)
        # uvicorn raises the signal again once it has stopped; leaving by exception lets the rest stop too.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: sys.exit())
        with embedded_celery(), listening(host, smtp_port) as mail_lines:
            print(f"Quantum by Mail is at {settings.QUANTUM_URL}", *mail_lines, sep="\n", flush=True)
            uvicorn.run(
                application,
                host=host,
                port=port,
                log_config=None,
                access_log=False,
                lifespan="off",
                proxy_headers=False,
                timeout_graceful_shutdown=3,
            )
