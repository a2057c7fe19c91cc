"""From a letter to a message: its headers, its thread, its reply address, and both of its forms."""

from collections.abc import Sequence
from datetime import datetime
from email.headerregistry import HeaderRegistry
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db.models import QuerySet
from django.db.models.functions import Left
from django.utils import timezone

from games.mail import addressing
from games.mail.reading.unmarked_quotes import Wording
from games.mail.sending import mime
from games.mail.writing.attachments import files_of
from games.mail.writing.html import HtmlForm, as_html
from games.mail.writing.letters import Letter, Page
from games.mail.writing.links import without_dead_links
from games.mail.writing.text import as_text, sanitize
from games.models import Account, Address, Game, Mail
from games.models.compiled import compiled
from games.outgoing.competitions import RoutineMail
from games.outgoing.parts import AnyPart, Attachment, Link, PlanningLink, WriteTo
from games.services.accounts.display_names import DELETED_NAME
from games.services.notifications.reply_addresses import Issuer
from games.words.phrases import series

SENDER_NAME = "Quantum by Mail"
_WITH = "Quantum with "


class _Policy(type(SMTP)):  # type: ignore[misc]
    def header_fetch_parse(self, name: str, value: str) -> str:
        # Writing a message out looks at its headers again and again, and the standard one parses them each time.
        return value

    def _fold(self, name: str, value: Any, refold_binary: bool = False) -> str:
        # The standard folding turns a long link or Message-ID into encoded words, which nobody reads there.
        if name in ("To", "List-Unsubscribe", "References", "In-Reply-To", "Message-ID"):
            return f"{name}: {value}{self.linesep}"
        return str(super()._fold(name, value, refold_binary))


class _Headers(HeaderRegistry):
    # The standard one makes a new class for each header of each mail.
    __getitem__ = cache(HeaderRegistry.__getitem__)


POLICY = _Policy(linesep="\r\n", cte_type="7bit", header_factory=_Headers())


def blank_message(recipient: str, subject: str, message_id: str, *, is_an_answer: bool = False) -> EmailMessage:
    message = EmailMessage(POLICY)
    # Parsing a header costs more than all else that is done with it, so those of our own making are set as they are.
    message.set_raw("From", f"{SENDER_NAME} <{settings.QUANTUM_MAIL_ADDRESS}>")
    # Text that looks like an encoded word would be decoded here, into anything at all.
    message.set_raw("To", recipient)
    subject = subject.replace("=?", "= ?")
    if subject.isascii() and subject.isprintable():
        message.set_raw("Subject", subject)
    else:
        message["Subject"] = subject
    message.set_raw("Date", format_datetime(timezone.now()))
    message.set_raw("Message-ID", message_id)
    message.set_raw("Auto-Submitted", "auto-replied" if is_an_answer else "auto-generated")
    message.set_raw("X-Auto-Response-Suppress", "OOF, AutoReply, RN, NRN")
    # A reaction in Outlook would come back as a mail.
    message.set_raw("X-MS-Reactions", "disallow")
    return message


def make_answerable(message: EmailMessage, token: str, earlier: Sequence[str] = (), answered_id: str = "") -> None:
    """`earlier` are the ids that its thread begins with."""
    if settings.QUANTUM_MAIL_PLUS:
        message.set_raw("Reply-To", f"{SENDER_NAME} <{addressing.with_tag(token)}>")
    # The mail lists itself in References, so that a reply still names it if a provider replaces the Message-ID.
    itself = addressing.reference_to(message["Message-ID"])
    message.set_raw("References", " ".join([*earlier, itself, answered_id]).rstrip())


def message_for(mail: Mail, letter: Letter, address: Address, account: Account | None, issuer: Issuer) -> EmailMessage:
    game = letter.game
    subject, earlier = sanitize(letter.subject or _subject(letter, account))[:300], list[str]()
    if game and not letter.subject:
        subject, earlier = _thread(mail, game, address, subject)
    message = blank_message(
        address.email, subject, addressing.message_id_of(mail), is_an_answer=bool(letter.in_reply_to)
    )
    if letter.in_reply_to:
        message.set_raw("In-Reply-To", letter.in_reply_to)
    elif earlier:
        message.set_raw("In-Reply-To", earlier[-1])
    reply_link, footer = "", list[AnyPart]()
    if mail.content.takes_replies:
        token = issuer.issue(game.pk if game else None, letter.version, letter.choices, is_reply_to=True)
        make_answerable(message, token, earlier, letter.in_reply_to)
        reply_link = addressing.mailto(f"Re: {subject}", token)
        if game:
            footer.append(Link("This game on the web", game.url))
        footer.append(_offer_unsubscribing(message, _unsubscribe_key(mail, game, address), has_account=bool(account)))
    parts = [_addressed(part, issuer) for part in without_dead_links(letter.parts) if not isinstance(part, Attachment)]
    page = Page(letter.headline, parts, without_dead_links(footer), _last_line(account))
    plain, html = as_text(page), as_html(page, reply_link, f"{mail.message_key}@{addressing.domain()}")
    issuer.note_wording(Wording.of([plain, html.text], page.last_line).packed())
    mime.set_body(message, mime.multipart("mixed", _both_forms(plain, html), *_files(letter)))
    return message


def _last_line(account: Account | None) -> str:
    """Gmail folds away the end of a mail for as far as it repeats an earlier one, so no two end alike."""
    now = timezone.now().astimezone(ZoneInfo(account.time_zone if account else "UTC"))
    return f"Sent by {SENDER_NAME} on {now.day} {now:%b %Y at %H:%M:%S %Z}"


def _unsubscribe_key(mail: Mail, game: Game | None, address: Address) -> str:
    about = ""
    if game:
        about = game.pk
    elif isinstance(mail.content, RoutineMail):
        about = mail.competition_id or ""
    return addressing.unsubscribe_key(address, about, invitation=mail.content.preference == "invitations")


def _offer_unsubscribing(message: EmailMessage, key: str, *, has_account: bool) -> Link:
    """Add the header behind a mail program's own button, and give the link for the foot of the mail."""
    page = f"{settings.QUANTUM_URL}/mail/stop/{key}"
    if settings.QUANTUM_MAIL_ONLY:
        message.set_raw("List-Unsubscribe", f"<{addressing.unsubscribe_mailto(key)}>")
    else:
        message.set_raw("List-Unsubscribe", f"<{page}>")
        message.set_raw("List-Unsubscribe-Post", "List-Unsubscribe=One-Click")
    by_mail = 'For less mail reply "mail digest", and for none "stop".' if has_account else ""
    return Link("Less mail, or none", page, by_mail)


def _both_forms(plain: str, html: HtmlForm) -> mime.Entity:
    inline = (mime.file(png, "image/png", "board.png", content_id) for content_id, png in html.pictures.items())
    related = mime.multipart("related", mime.text(html.markup, "html"), *inline)
    return mime.multipart("alternative", mime.text(plain, "plain"), related)


def _files(letter: Letter) -> list[mime.Entity]:
    return [
        mime.file(text.encode(), 'text/plain; charset="utf-8"', name)
        for part in letter.parts
        if isinstance(part, Attachment)
        for name, text in files_of(part, letter.game).items()
    ]


def _addressed(part: AnyPart, issuer: Issuer) -> AnyPart:
    if isinstance(part, PlanningLink):
        # A browser sends a fragment to no server, so the token is in no log and no Referer.
        url = f"{settings.QUANTUM_URL}/plan#{issuer.issue(part.game, part.version, position=part.position)}"
        return Link("Plan it on the board", url, is_button=True)
    if not isinstance(part, WriteTo):
        return part
    link = addressing.mailto(f"Quantum [{part.game}]", issuer.issue(part.game, part.version))
    if part.version is None:
        return Link(part.label or 'For its board, send "board" here', f"{link}&body=board")
    return Link(part.label or "Send your orders for this game here", link)


def _thread(mail: Mail, game: Game, address: Address, subject: str) -> tuple[str, list[str]]:
    """The subject of the game's thread, and the ids of its root and its first mail.

    Gmail and Outlook split a thread when its subject changes, so it changes only to name the opponents, and to drop
    the name of one who has deleted their account.
    """
    # Someone whose invitation was withdrawn is not told who plays.
    since = game.started_at if game.is_visible_to(address.account) else None
    first = _first_sent(game.pk, address.email, mail.pk, since=since)
    if first and first[0].subject and DELETED_NAME not in subject + first[0].subject:
        subject = first[0].subject
    else:
        first = _first_sent(game.pk, address.email, mail.pk, subject=subject)
    return subject, [addressing.thread_of(game.pk), *map(addressing.message_id_of, first)]


@compiled
def _first_sent(
    game_id: str, email: str, but: int, since: datetime | None = None, subject: str | None = None
) -> QuerySet[Mail]:
    """With `since`, the first from then on that names the opponents."""
    earlier = Mail.objects.filter(game=game_id, sent_to=email, status="sent").exclude(pk=but)
    if since:
        # With `startswith`, SQLite would plan the query afresh each time.
        earlier = earlier.alias(opening=Left("subject", len(_WITH))).filter(sent_at__gte=since, opening=_WITH)
    if subject:
        earlier = earlier.filter(subject=subject)
    return earlier.only("subject", "message_key").order_by("sent_at", "pk")[:1]


def _subject(letter: Letter, account: Account | None) -> str:
    if letter.game is None:
        return f"Quantum: {letter.headline}"
    others = [seat.name for seat in letter.game.seating if seat.bot or (seat.account and seat.account != account)]
    return f"{_WITH + series(others) if others else 'Quantum'}: {letter.game.title} [{letter.game.pk}]"
