"""Writing and reading mail as a player does."""

from email.message import EmailMessage
from email.utils import make_msgid, parseaddr

from games.mail.handling.inbox import play_mail
from games.mail.receiving.store import store
from games.mail.sending.delivery import send_mail

MAILBOX = "quantum@localhost"
# The headlines by which most tests know what became of a reply.
PLAYED = "Your orders were played"
PLAYED_WITH_MORE_TO_DO = "Your orders were played, but your turn is not over"
NOT_PLAYED = "Nothing was played"


def body(message):
    return message.get_body(("plain",)).get_content().replace("\r\n", "\n")


def text(message):
    """The plain part as one line."""
    return " ".join(body(message).split())


def everything_in(message):
    """Its headers and every text, decoded."""
    texts = [part.get_content() for part in message.walk() if part.get_content_maintype() == "text"]
    return "\n".join([*map(str, message.values()), *texts])


def headline(message):
    return " ".join(body(message).split("\n\n")[0].split())


def page(message):
    return message.get_body(("html",)).get_content()


def reply_address(message):
    return parseaddr(message["Reply-To"] or message["From"])[1]


def fresh(sender, words, to=MAILBOX, subject="Hello", **headers):
    message = EmailMessage()
    fields = {"From": sender, "To": to, "Subject": subject, "Message-ID": make_msgid(domain="example.org")}
    for name, value in (fields | {name.replace("_", "-"): value for name, value in headers.items()}).items():
        message[name] = value
    message.set_content(words)
    return message


def reply(original, words, sender=None, to=None, **headers):
    """Top-posted over the whole quoted mail."""
    quoted = "".join(f"> {line}\n" for line in body(original).splitlines())
    written = f"{words}\n\nOn 1 Feb 2027 at 12:00, Quantum by Mail <{MAILBOX}> wrote:\n{quoted}"
    thread = f"{original['References'] or ''} {original['Message-ID']}".strip()
    headers = {"In_Reply_To": original["Message-ID"], "References": thread} | headers
    to = to or reply_address(original)
    return fresh(sender or original["To"], written, to, f"Re: {original['Subject']}", **headers)


def bounce_of(original, status="5.1.1", recipient=None, words=""):
    returned = "".join(f"{name}: {original[name]}\n" for name in ("Message-ID", "Reply-To", "To") if name in original)
    return (
        f"From: MAILER-DAEMON@example.org\nTo: {MAILBOX}\nSubject: Undelivered Mail\n"
        'Content-Type: multipart/report; report-type=delivery-status; boundary="b"\n\n'
        "--b\nContent-Type: text/plain\n\nIt did not arrive.\n"
        "--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; example.org\n\n"
        f"Final-Recipient: rfc822; {recipient or original['To']}\nAction: failed\nStatus: {status}\n"
        f"Diagnostic-Code: smtp; 550 {words}\n\n"
        f"--b\nContent-Type: text/rfc822-headers\n\n{returned}\n--b--\n"
    ).encode()


class Post:
    """Runs the two tasks in this process, with a real SMTP server for what goes out."""

    def __init__(self, sink):
        self.sink = sink

    def collect(self):
        """The mail that goes out now."""
        before = len(self.sink.received)
        play_mail()
        send_mail()
        return [message for _, message in self.sink.received[before:]]

    def latest(self, address):
        self.collect()
        return self.sink.mail_to(address)[-1]

    def send(self, message):
        """Gives the mail that it provokes."""
        self.collect()
        if isinstance(message, bytes):
            store(message, sender="", recipient=MAILBOX)
        else:
            store(message.as_bytes(), sender=str(message["From"]), recipient=str(message["To"]))
        return self.collect()

    def answer_to(self, message):
        """Its one answer."""
        (answer,) = [each for each in self.send(message) if each["In-Reply-To"] == message["Message-ID"]]
        return answer

    def ask(self, original, words, **options):
        return self.answer_to(reply(original, words, **options))
