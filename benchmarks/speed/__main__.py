"""Run one benchmark on a scratch database: python -m benchmarks.speed NAME [--database postgresql]."""

import os
from argparse import ArgumentParser
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command

from tests.support.servers import Postgres

BENCHMARKS = (
    "submissions",
    "boardgame_io",
    "long_game",
    "many_games",
    "deadlines",
    "competitions",
    "mailed_turn",
    "stored",
    "features",
)


def main() -> None:
    parser = ArgumentParser("python -m benchmarks.speed", description=__doc__)
    parser.add_argument("name", choices=BENCHMARKS)
    parser.add_argument("--database", choices=("sqlite", "postgresql"), default="sqlite")
    parser.add_argument("--no-worker", action="store_true", help="for `submissions` and `boardgame_io`: send no mail")
    arguments = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        environment = {
            "QUANTUM_DATA_DIR": str(folder / "data"),
            "DJANGO_SETTINGS_MODULE": "benchmarks.speed.settings",
            "PYTHONPATH": str(Path(__file__).parents[2]),
            "QUANTUM_RATE_FACTOR": "1000",
            **dict.fromkeys(("DATABASE_URL", "REDIS_URL", "EMAIL_URL", "IMAP_URL", "QUANTUM_URL"), ""),
        }
        if arguments.database == "postgresql" or arguments.name == "boardgame_io":
            postgres = Postgres()
            stack.callback(postgres.remove)
            environment["DATABASE_URL"] = postgres.new_database()
        os.environ.update(environment)
        django.setup()
        site = import_module("tests.support.site").Site(folder, **environment)
        stack.callback(site.close)
        call_command("migrate", run_syncdb=True, verbosity=0)
        options = {"with_worker": False} if arguments.no_worker else {}
        import_module(f"benchmarks.speed.{arguments.name}").run(site, **options)


main()
