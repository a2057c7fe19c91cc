"""Reading mail as people really send it, and telling it from machines' mail. Pure functions, with no Django."""

from games.mail.reading.auto_replies import calls_itself_automatic
from games.mail.reading.bounces import Bounce, bounce
from games.mail.reading.charsets import storable
from games.mail.reading.headers import ancestors, message_id, recipients, sender, sender_name, subject
from games.mail.reading.limits import UnreadableMail
from games.mail.reading.machine_mail import is_machine_mail
from games.mail.reading.own_words import could_be_read, own_words
from games.mail.reading.parsing import parse, parse_headers

__all__ = [
    "Bounce",
    "UnreadableMail",
    "ancestors",
    "bounce",
    "calls_itself_automatic",
    "could_be_read",
    "is_machine_mail",
    "message_id",
    "own_words",
    "parse",
    "parse_headers",
    "recipients",
    "sender",
    "sender_name",
    "storable",
    "subject",
]
