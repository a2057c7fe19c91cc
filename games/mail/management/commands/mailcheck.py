from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from games.mail.mail_check import CheckFailed, MailCheck


class Command(BaseCommand):
    help = "Send mail to this server, and say how far it got and what was changed. Run it beside the running server."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--wait", type=int, default=120, help="seconds to wait for each leg (default 120)")
        parser.add_argument("--to", help="also send a mail here, to see whether it passes SPF, DKIM and DMARC")
        parser.add_argument("--reply", action="store_true", help="wait for your reply to the mail sent --to you")
        parser.add_argument("--smtp-port", type=int, default=2525, help="the listener's port, used with no EMAIL_URL")

    def handle(self, *args: Any, wait: int, to: str | None, reply: bool, smtp_port: int, **options: Any) -> None:
        if reply and not (to and settings.EMAIL_URL):
            raise CommandError("--reply needs --to and EMAIL_URL.")
        try:
            with MailCheck(self.stdout.write, wait, smtp_port) as check:
                check.go_round()
                if settings.QUANTUM_MAIL_PLUS and not check.takes_plus_addresses():
                    advice = "Have addresses with a + reach the same place, or set QUANTUM_MAIL_PLUS=no."
                    raise CheckFailed("plus addresses", "mail to one did not come back", advice)
                check.read_headers(has_plus=settings.QUANTUM_MAIL_PLUS)
                if to and settings.EMAIL_URL:
                    check.write_to(to, await_reply=reply)
                check.look_in_spam()
                check.see_it_read()
        except CheckFailed as failure:
            raise CommandError(failure) from None
        self.stdout.write("Mail makes the round trip.")
