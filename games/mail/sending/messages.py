"""From a letter to a message: its headers, its thread, its reply address, and both of its forms."""

from datetime import datetime
from email.headerregistry import HeaderRegistry
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime
from functools import cache
from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from games.mail import addressing
from games.mail.sending import mime
from games.mail.writing.attachments import files_of
from games.mail.writing.html import as_html
from games.mail.writing.letters import Letter
from games.mail.writing.links import without_dead_links
from games.mail.writing.text import as_text, sanitize
from games.models import Account, Address, Game, Mail
from games.models.compiled import compiled
from games.outgoing.parts import AnyPart, Attachment, Link, Paragraph, PlanningLink, WriteTo
from games.services.notifications.reply_addresses import Issuer
from games.words.phrases import series

SENDER_NAME = "Quantum by Mail"


class _Policy(type(SMTP)):  # type: ignore[misc]
    def _fold(self, name: str, value: Any, refold_binary: bool = False) -> str:
        # The standard folding turns a long link or Message-ID into encoded words, which nobody reads there.
        if name in ("To", "List-Unsubscribe", "References", "In-Reply-To", "Message-ID"):
            return f"{name}: {value}{self.linesep}"
        return str(super()._fold(name, value, refold_binary))


class _Headers(HeaderRegistry):
    # The standard one makes a new class for each header of each mail.
    __getitem__ = cache(HeaderRegistry.__getitem__)


POLICY = _Policy(linesep="\r\n", cte_type="7bit", header_factory=_Headers())


def blank_message(recipient: str, subject: str, message_id: str) -> EmailMessage:
    message = EmailMessage(POLICY)
    # Parsing a header costs more than all else that is done with it, so those of our own making are set as they are.
    message.set_raw("From", f"{SENDER_NAME} <{settings.QUANTUM_MAIL_ADDRESS}>")
    # Text that looks like an encoded word would be decoded here, into anything at all.
    message.set_raw("To", recipient)
    message["Subject"] = subject.replace("=?", "= ?")
    message.set_raw("Date", format_datetime(timezone.now()))
    message.set_raw("Message-ID", message_id)
    message.set_raw("Auto-Submitted", "auto-generated")
    message.set_raw("X-Auto-Response-Suppress", "OOF, AutoReply, RN, NRN")
    # A reaction in Outlook would come back as a mail.
    message.set_raw("X-MS-Reactions", "disallow")
    return message


def make_answerable(message: EmailMessage, token: str, first_id: str = "", answered_id: str = "") -> None:
    if settings.QUANTUM_MAIL_PLUS:
        message.set_raw("Reply-To", f"{SENDER_NAME} <{addressing.with_tag(token)}>")
    # It names itself, so that a reply still names it where a provider replaces the Message-ID.
    message["References"] = " ".join(filter(None, [first_id, str(message["Message-ID"]), answered_id]))


def message_for(mail: Mail, letter: Letter, address: Address, account: Account | None, issuer: Issuer) -> EmailMessage:
    game = letter.game
    subject, first = sanitize(letter.subject or _subject(letter, account))[:300], None
    if game and not letter.subject:
        subject, first = _thread(mail, game, address, subject)
    message = blank_message(address.email, subject, addressing.message_id_of(mail))
    first_id, answered = addressing.message_id_of(first) if first else "", letter.in_reply_to
    if answered or first_id:
        message["In-Reply-To"] = answered or first_id
    if answered:
        message.replace_header("Auto-Submitted", "auto-replied")
    parts: list[AnyPart] = [part for part in letter.parts if not isinstance(part, Attachment)]
    reply_link = ""
    if mail.content.takes_replies:
        token = issuer.issue(game.pk if game else None, letter.version, letter.choices, is_reply_to=True)
        make_answerable(message, token, first_id, answered)
        reply_link = addressing.mailto(f"Re: {subject}", token)
        parts += [Link("This game on the web", game.url)] if game else []
        about = game.pk if game else mail.competition_id if mail.kind == "competition_summary" else ""
        key = addressing.unsubscribe_key(address, about or "", invitation=mail.content.preference == "invitations")
        parts.append(_offer_unsubscribing(message, key, has_account=account is not None))
    parts = [_addressed(part, issuer) for part in without_dead_links(parts)]
    # Gmail folds away the end of a mail for as far as it repeats an earlier one of the thread.
    parts.append(Paragraph(f"Reference {mail.message_key[:6]}.", "quiet"))
    files = [
        mime.file(text.encode(), 'text/plain; charset="utf-8"', name)
        for part in letter.parts
        if isinstance(part, Attachment)
        for name, text in files_of(part, game).items()
    ]
    words = _both_forms(letter.headline, parts, reply_link, f"{mail.message_key}@{addressing.domain()}")
    mime.set_body(message, mime.multipart("mixed", words, *files))
    return message


def _offer_unsubscribing(message: EmailMessage, key: str, *, has_account: bool) -> Link:
    """Add the header behind a mail program's own button, and give the link for the foot of the mail."""
    page = f"{settings.QUANTUM_URL}/mail/stop/{key}"
    if settings.QUANTUM_MAIL_ONLY:
        message["List-Unsubscribe"] = f"<{addressing.mailto(f'unsubscribe {key}')}>"
    else:
        message["List-Unsubscribe"] = f"<{page}>"
        message["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    return Link("Less mail, or none", page, 'For less mail reply "mail digest", and for none "stop".' * has_account)


def _both_forms(headline: str, parts: list[AnyPart], reply_link: str, id_suffix: str) -> mime.Entity:
    page, pictures = as_html(headline, parts, reply_link, id_suffix)
    inline = (mime.file(png, "image/png", "board.png", content_id) for content_id, png in pictures.items())
    html = mime.multipart("related", mime.text(page, "html"), *inline)
    return mime.multipart("alternative", mime.text(as_text(headline, parts), "plain"), html)


def _addressed(part: AnyPart, issuer: Issuer) -> AnyPart:
    if isinstance(part, PlanningLink):
        # A browser sends a fragment to no server, so the token is in no log and no Referer.
        url = f"{settings.QUANTUM_URL}/plan#{issuer.issue(part.game, part.version, position=part.position)}"
        return Link("Plan it on the board", url)
    if not isinstance(part, WriteTo):
        return part
    link = addressing.mailto(f"Quantum [{part.game}]", issuer.issue(part.game, part.version))
    if part.version is None:
        return Link(part.label or 'For its board, send "board" here', f"{link}&body=board")
    return Link(part.label or "Send your orders for this game here", link)


def _thread(mail: Mail, game: Game, address: Address, subject: str) -> tuple[str, Mail | None]:
    """The subject of the game's thread, and its first mail.

    Gmail and Outlook split a thread when its subject changes, so it changes once at most: to name the opponents.
    """
    # Someone whose invitation was withdrawn is not told who plays.
    since = game.started_at if game.is_visible_to(address.account) else None
    settled = _first_sent(game.pk, address.email, mail.pk, since=since)
    subject = (settled[0].subject if settled else "") or subject
    return subject, next(iter(_first_sent(game.pk, address.email, mail.pk, subject=subject)), None)


@compiled
def _first_sent(
    game_id: str, email: str, but: int, since: datetime | None = None, subject: str | None = None
) -> QuerySet[Mail]:
    """With `since`, the first from then on that names the opponents."""
    earlier = Mail.objects.filter(game=game_id, sent_to=email, status="sent").exclude(pk=but)
    if since:
        earlier = earlier.filter(sent_at__gte=since, subject__startswith="Quantum with ")
    if subject:
        earlier = earlier.filter(subject=subject)
    return earlier.only("subject", "message_key").order_by("sent_at", "pk")[:1]


def _subject(letter: Letter, account: Account | None) -> str:
    if letter.game is None:
        return f"Quantum: {letter.headline}"
    others = [seat.name for seat in letter.game.seating if seat.bot or (seat.account and seat.account != account)]
    return f"Quantum{f' with {series(others)}' if others else ''}: {letter.game.title} [{letter.game.pk}]"
