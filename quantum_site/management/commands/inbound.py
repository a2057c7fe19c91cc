from argparse import ArgumentParser
from typing import Any

from games.mail.listening import listening
from quantum_site.running.lifetime import Role, stopping
from quantum_site.running.ports import add_host, add_smtp_port
from quantum_site.running.preflight import check_role


class Command(Role):
    help = "Take mail in, and store it for a worker to play."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_host(parser)
        add_smtp_port(parser)

    def run(self, **options: Any) -> None:
        check_role()
        with listening(options["host"], options["smtp_port"]) as lines:
            print(*lines, sep="\n", flush=True)
            stopping.wait()
