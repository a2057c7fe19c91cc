from argparse import ArgumentParser
from typing import Any

from quantum_site.running.lifetime import Role
from quantum_site.running.ports import add_host, add_port
from quantum_site.running.preflight import check_role
from quantum_site.running.web import claim_address, load_application, serve_web


class Command(Role):
    help = "Serve the web page and the API. Run one for each core, each on its own port."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_host(parser)
        add_port(parser)

    def run(self, **options: Any) -> None:
        claimed = claim_address(options["host"], options["port"])
        check_role()
        serve_web(load_application(), claimed, [f"Serving the web on {options['host']} port {options['port']}."])
