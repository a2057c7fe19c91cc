import mailbox
from argparse import ArgumentParser
from email.message import EmailMessage
from email.utils import make_msgid, parseaddr
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from games.mail.receiving.store import store
from games.mail.sending.transport import maildir


class Command(BaseCommand):
    help = "While there is no EMAIL_URL, answer the latest local mail to an address, as its reader would."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("address", help="whose mail to answer")
        parser.add_argument("lines", nargs="+", help="the reply, such as 'move A c3' end")

    def handle(self, *args: Any, address: str, lines: list[str], **options: Any) -> None:
        if settings.EMAIL_URL:
            raise CommandError("EMAIL_URL is set, so mail goes to real mailboxes. Answer it from there.")
        files = sorted(maildir().glob("*/*"), key=lambda file: file.stat().st_mtime_ns, reverse=True)
        theirs = (mail for mail in map(_read, files) if mail["To"] == address.lower() and mail["Reply-To"])
        recipient = next((parseaddr(mail["Reply-To"])[1] for mail in theirs), settings.QUANTUM_MAIL_ADDRESS)
        reply = EmailMessage()
        reply["From"], reply["To"], reply["Message-ID"] = address, recipient, make_msgid(domain="localhost")
        reply.set_content("\n".join(lines))
        store(reply.as_bytes(), sender=address, recipient=recipient)
        self.stdout.write(f"Sent to {recipient}. The running server prints its answer.")


def _read(file: Path) -> mailbox.Message:
    return mailbox.Message(file.read_bytes())
