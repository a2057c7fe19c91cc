"""The `quantum` command."""

import os
import sys
from importlib import import_module

ON_ANY_SYSTEM = ("analyze", "verify", "arena")
# These start without Django, though `setup` starts it once it has the settings.
STANDALONE = (*ON_ANY_SYSTEM, "setup", "service")
# These use the tables as they find them, so they are stopped if a migration is due.
ON_THE_TABLES = ("admin", "audit", "export", "invite", "rekey")

USAGE = """usage: quantum COMMAND [options]

  setup     host with a plain mailbox: ask for it, try it, and save the settings
  service   keep the server running with systemd: install, check, stop, start or remove
  serve     run the whole server in one process
  adduser   make an account and print its API token
  invite    let an address sign up
  admin     let a player into the admin pages
  mailcheck send mail to the running server, and say how far it got
  export    print all that is kept about a player
  backup    write everything to one file, even while the server runs
  restore   go back to a backup, or read one into a new database
  audit     replay every stored game on the installed code

In place of serve, as separate processes: migrate, then web, worker, beat and inbound.

With no server:
  analyze   answer analysis requests, one a line on standard input
  verify    check a finished game's record against its seed
  arena     play bots against each other

`quantum COMMAND --help` describes one, and `quantum help` lists Django's as well."""


def main() -> None:
    command = sys.argv[1] if len(sys.argv) > 1 else "--help"
    try:
        if sys.platform == "win32" and command not in (*ON_ANY_SYSTEM, "-h", "--help", "--version"):
            sys.exit("quantum: the server runs on Linux and macOS. On Windows, install it under WSL.")
        elif command in STANDALONE:
            sys.exit(import_module(f"quantum_site.commands.{command}").main(sys.argv[2:]))
        elif command in ("-h", "--help"):
            print(USAGE)
        elif command == "--version":
            print(import_module("importlib.metadata").version("quantum-by-mail"))
        else:
            _run_in_django(command)
    except KeyboardInterrupt:
        sys.exit(130)


def _run_in_django(command: str) -> None:
    import django
    from django.core.management import execute_from_command_line

    from quantum_site.running.lean_imports import import_rest_framework_without_extras
    from quantum_site.running.preflight import check_migrations, plain_refusals

    with plain_refusals():
        # Django would put off a fault in the settings, and then show it as a traceback.
        import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", "quantum_site.settings"))
        import_rest_framework_without_extras()
        if command in ON_THE_TABLES and not {"-h", "--help"} & set(sys.argv):
            django.setup()
            check_migrations()
        execute_from_command_line(["quantum", *sys.argv[1:]])
