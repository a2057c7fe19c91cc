"""Answering the server's mail, as a player's mail program would."""

import smtplib
from email.message import EmailMessage
from email.utils import make_msgid

from tests.support.servers import eventually


def words_of(message):
    return message.get_body(("plain",)).get_content()


def turn_mail(messages, game_id):
    """The latest mail of a game that shows its board."""
    of_the_game = [each for each in messages if game_id in each["Subject"]]
    return next((each for each in reversed(of_the_game) if "your move" in words_of(each).lower()), None)


def reply_to(mail, orders, smtp_port, message_id=None):
    reply = EmailMessage()
    reply["From"], reply["To"], reply["Subject"] = mail["To"], mail["Reply-To"], f"Re: {mail['Subject']}"
    reply["Message-ID"], reply["In-Reply-To"] = message_id or make_msgid(domain="example.org"), mail["Message-ID"]
    reply.set_content(orders)
    with smtplib.SMTP("127.0.0.1", smtp_port, "localhost", timeout=60) as server:
        server.send_message(reply)


def answer_to(site, mail, words):
    """Reply, and give the server's answer."""
    message_id = make_msgid(domain="example.org")
    reply_to(mail, words, site.smtp_port, message_id)
    answers = eventually(lambda: [each for each in site.mail_to(mail["To"]) if each["In-Reply-To"] == message_id])
    return answers[0]


def kept(mail):
    """The headers that a reply needs."""
    return {name: str(mail[name]) for name in ("To", "Reply-To", "Subject", "Message-ID")}
