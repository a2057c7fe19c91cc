from argparse import ArgumentParser
from typing import Any

from quantum_site.running.inbound import add_smtp_port_argument, taking_mail
from quantum_site.running.lifetime import Role, stopping
from quantum_site.running.preflight import check_role


class Command(Role):
    help = "Take mail in, and store it for a worker to play."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: 127.0.0.1)")
        add_smtp_port_argument(parser)

    def run(self, **options: Any) -> None:
        check_role()
        with taking_mail(options["host"], options["smtp_port"]) as lines:
            print(*lines, sep="\n", flush=True)
            stopping.wait()
