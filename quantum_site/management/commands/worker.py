from argparse import ArgumentParser, ArgumentTypeError
from typing import Any

from games.task_queues import QUEUES
from quantum_site.running.background import build_worker, start_worker
from quantum_site.running.lifetime import Role, stopping
from quantum_site.running.preflight import check_role

EVERY_QUEUE = list(dict.fromkeys(QUEUES.values()))


class Command(Role):
    help = "Run a Celery worker. Every queue needs at least one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--queues", "-Q", type=_queues, help=f"some of {','.join(EVERY_QUEUE)} (default: all)")

    def run(self, **options: Any) -> None:
        queues = options["queues"] or EVERY_QUEUE
        check_role()
        start_worker(build_worker(queues))
        print(f"Working on {', '.join(queues)}.", flush=True)
        stopping.wait()


def _queues(text: str) -> list[str]:
    names = text.lower().replace(",", " ").split()
    if not names or not set(names) <= set(EVERY_QUEUE):
        raise ArgumentTypeError(f"the queues are {', '.join(EVERY_QUEUE)}")
    return names
