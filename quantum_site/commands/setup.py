"""`quantum setup`: from a mailbox's address and password to saved settings that have made the round trip."""

import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module

import django
from django.conf import settings
from django.core.management import call_command

from quantum_site import environment, settings_file
from quantum_site.commands.setup_questions import Answers, ask_all, ask_for_password
from quantum_site.running.preflight import plain_refusals


def main(arguments: Sequence[str]) -> int:
    parser = ArgumentParser("quantum setup", description="Host with a plain mailbox: ask for it, try it, and save it.")
    parser.add_argument("--wait", type=int, default=120, help="seconds to wait for the test mail (default 120)")
    seconds = parser.parse_args(arguments).wait
    print("The game needs a mailbox with SMTP and IMAP. A spare one is best. Enter takes an answer in [brackets].")
    inherited = dict(os.environ)
    with plain_refusals():
        folder = environment.data_folder()
        try:
            answers = ask_all(Answers.saved_in(settings_file.read(folder)))
            _start_django(answers)
            chosen = _settings_that_work(answers, seconds)
        except EOFError:
            sys.exit("\nquantum: the questions were not all answered, so nothing was saved")
        print(f"\nSaved in {settings_file.save(folder, chosen)}")
        if chosen["QUANTUM_HOST_ADDRESS"]:
            call_command("invite", chosen["QUANTUM_HOST_ADDRESS"])
    if overriding := [name for name, value in chosen.items() if inherited.get(name, value) != value]:
        print(f"Unset {', '.join(overriding)} in your environment, which wins over that file.")
    print("Now run `quantum service install`, or `quantum serve`. A server that is running must be started afresh.")
    return 0


def _start_django(answers: Answers) -> None:
    os.environ.update(answers.as_settings())
    import_module(os.environ.setdefault("DJANGO_SETTINGS_MODULE", "quantum_site.settings"))
    django.setup()
    call_command("migrate", verbosity=0)


def _settings_that_work(answers: Answers, seconds: int) -> dict[str, str]:
    # Its models can be imported only once the settings are known.
    from games.mail.mail_check import CheckFailed

    while True:
        chosen = answers.as_settings()
        for name in ("QUANTUM_MAIL_ADDRESS", "EMAIL_URL", "IMAP_URL"):
            setattr(settings, name, chosen[name])
        settings.QUANTUM_MAILBOX_SHARED = answers.is_shared == "yes"
        try:
            return chosen | {"QUANTUM_MAIL_PLUS": "yes" if _try_the_mailbox(seconds) else "no"}
        except CheckFailed as failure:
            print(f"{failure}\n\nNothing was saved. Your answers are kept for another try, and Ctrl-C gives up.")
            password = failure.refuses_login and ask_for_password("The password again (Enter to change other answers)")
        if password:
            answers.password = password
        else:
            answers = ask_all(answers)


def _try_the_mailbox(seconds: int) -> bool:
    """Gives whether plus addresses work."""
    from games.mail.mail_check import CheckFailed, MailCheck

    print("\nSending a mail to the mailbox, and waiting for it. This can take a few minutes.", flush=True)
    settings.QUANTUM_MAIL_PLUS = True
    with MailCheck(print, seconds) as check:
        try:
            check.go_round()
        except CheckFailed as failure:
            if not failure.refuses_mail:
                raise
            print("note: the mail was refused, so it is tried with no Reply-To.")
            settings.QUANTUM_MAIL_PLUS = False
            check.go_round()
        has_plus = settings.QUANTUM_MAIL_PLUS and check.takes_plus_addresses()
        if not has_plus:
            print("note: plus addresses do not arrive, so replies are known by their thread.")
        check.read_headers(has_plus=has_plus)
        check.look_in_spam()
    return bool(has_plus)
