"""The `quantum` command."""

import os
import sys
from importlib import import_module

# These need no database, so they start without Django and leave no data folder behind.
OFFLINE = {
    "analyze": "answer analysis requests, one a line on standard input",
    "verify": "check a finished game's record against its seed",
    "arena": "play bots against each other",
}

USAGE = """usage: quantum COMMAND [options]

  serve     run the whole server in one process
  adduser   make an account and print its API token
{offline}

`quantum COMMAND --help` describes one, and `quantum help` lists the rest."""


def main() -> None:
    command = sys.argv[1] if len(sys.argv) > 1 else "--help"
    if command in OFFLINE:
        sys.exit(import_module(f"quantum_site.commands.{command}").main(sys.argv[2:]))
    if command in ("-h", "--help"):
        print(USAGE.format(offline="\n".join(f"  {name:9} {purpose}" for name, purpose in OFFLINE.items())))
        return
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "quantum_site.settings")
    try:
        import_module(os.environ["DJANGO_SETTINGS_MODULE"])
    except ImproperlyConfigured as error:
        sys.exit(f"quantum: {error}")
    execute_from_command_line(["quantum", *sys.argv[1:]])
