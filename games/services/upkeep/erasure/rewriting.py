"""Rewriting each kind of row that can name a deleted player. Every step can be repeated, and needs no long commit."""

import msgspec
from django.contrib.admin.models import LogEntry
from django.db.models import Q
from django.utils import timezone
from msgspec.structs import astuple

from games.models import (
    Account,
    Broadcast,
    Confirmation,
    FeedItem,
    Game,
    InboundMail,
    Mail,
    MailFault,
)
from games.models.erasures import Traces
from games.models.mail import Pending
from games.news import CompetitionNews, News
from games.outgoing.game_news import NewsMail
from games.outgoing.kinds import KINDS
from games.services.accounts.display_names import DELETED_NAME
from games.services.notifications import feed
from games.services.upkeep.erasure.former_names import former_names
from games.services.upkeep.erasure.places import Places, places_of
from games.services.upkeep.erasure.redaction import Redaction, with_names_changed


def erase(account: Account, traces: Traces) -> None:
    places = places_of(account, traces)
    names = {traces.name, *former_names(account, places)} - {""}
    longer_names = [other for name in names for other in _names_containing(name)]
    redaction = Redaction(names - set(longer_names), traces.addresses, longer_names)
    _rewrite_game_subjects(account)
    for reader in places.readers:
        _rewrite_feed(reader, redaction, places)
        _rewrite_sent_mail(Q(account=reader), redaction, places)
        _rewrite_received_mail(reader, redaction)
        _close_questions(Q(address__account=reader), redaction)
    for invitee in places.invitees:
        _rewrite_sent_mail(Q(account=None, address=invitee), redaction, places)
        _close_questions(Q(address=invitee), redaction)
    for competition in places.competitions:
        for broadcast in Broadcast.objects.filter(competition=competition, news__isnull=False):
            redacted = broadcast.news and _redacted(broadcast.news, redaction, places)
            Broadcast.objects.filter(pk=broadcast.pk).update(news=redacted)
    _delete_strangers_mail(traces, places)
    _rewrite_hosts_records(account, redaction, traces, places)


def _names_containing(name: str) -> list[str]:
    return list(Account.objects.filter(name__contains=name, deleted_at=None).values_list("name", flat=True))


def _redacted(item: News, redaction: Redaction, places: Places) -> News:
    """A name may be an ordinary word, so the sentences of other competitions are left alone."""
    if isinstance(item, CompetitionNews) and item.competition not in places.competitions:
        return item
    return with_names_changed(item, redaction.name, redaction.sentence)


def _rewrite_game_subjects(account: Account) -> None:
    """A game's mails keep their first subject, so it may have a name that the player gave up long ago."""
    for game in Game.objects.involving(account).only("options").iterator():
        subject = f"Quantum with {DELETED_NAME}: {game.title} [{game.pk}]"
        Mail.objects.filter(game=game, subject__startswith="Quantum with ").update(subject=subject)
        InboundMail.objects.filter(game=game, subject__contains="Quantum with ").update(subject=f"Re: {subject}")


def _rewrite_feed(reader: int, redaction: Redaction, places: Places) -> None:
    for pk, item in feed.stored_news(reader):
        if (redacted := _redacted(item, redaction, places)) != item:
            FeedItem.objects.filter(pk=pk).update(news=redacted)


def _rewrite_sent_mail(whose: Q, redaction: Redaction, places: Places) -> None:
    for mail in list(Mail.objects.filter(whose).only("kind", "data", "subject")):
        if issubclass(KINDS[mail.kind], NewsMail):
            item = NewsMail.from_data(mail.data).item
            redacted = _redacted(item, redaction, places)
            data = mail.data if redacted == item else mail.data | msgspec.to_builtins(redacted)
        else:
            data = redaction.answer(mail.data)
        subject = redaction.sentence(mail.subject)[:300]
        if (data, subject) != (mail.data, mail.subject):
            Mail.objects.filter(pk=mail.pk).update(data=data, subject=subject)


def _rewrite_received_mail(reader: int, redaction: Redaction) -> None:
    """A raw message may quote the name in any encoding, so it goes now, and not at the end of its week."""
    dealt_with = InboundMail.objects.filter(account=reader, due_at=None)
    dealt_with.exclude(raw=b"").update(raw=b"")
    for pk, subject, fate in list(dealt_with.values_list("pk", "subject", "fate")):
        new_subject, new_fate = redaction.sentence(subject)[:300], redaction.sentence(fate)[:300]
        if (new_subject, new_fate) != (subject, fate):
            dealt_with.filter(pk=pk).update(subject=new_subject, fate=new_fate)


def _delete_strangers_mail(traces: Traces, places: Places) -> None:
    """Mail of no account is in nobody's log. It may be an invitee's reply, or a bounce from one of the addresses."""
    strangers = InboundMail.objects.filter(account=None, due_at=None)
    emails = [each.encode() for each in traces.addresses]
    telling = [
        pk
        for pk, game, address, raw in strangers.values_list("pk", "game", "reply_address__address", "raw").iterator(50)
        if game in places.games or address in places.invitees or any(each in bytes(raw).lower() for each in emails)
    ]
    for pk in telling:
        strangers.filter(pk=pk).delete()


def _close_questions(whose: Q, redaction: Redaction) -> None:
    """A command that names the player is not reworded, since a yes would then do what nobody ordered."""
    for question in list(Confirmation.objects.filter(whose)):
        stored = Confirmation.objects.filter(pk=question.pk)
        command = question.pending.command
        arguments = msgspec.json.encode(astuple(command) if command else ()).decode()
        words = f"{question.effect} {question.pending.command_words} {arguments}"
        if redaction.sentence(words) == words:
            continue
        stored.update(effect=redaction.sentence(question.effect))
        if command:
            stored.update(pending=Pending(), expires_at=min(question.expires_at, timezone.now()), ask_again_at=None)


def _rewrite_hosts_records(account: Account, redaction: Redaction, traces: Traces, places: Places) -> None:
    """The admin's history, and the refusals of a mail server, which quote addresses."""
    LogEntry.objects.filter(content_type__model="account", object_id=str(account.pk)).update(object_repr=DELETED_NAME)
    for entry in LogEntry.objects.filter(content_type__model="game"):
        if entry.object_id in places.games:
            LogEntry.objects.filter(pk=entry.pk).update(change_message=redaction.sentence(entry.change_message))
    addresses_only = Redaction((), traces.addresses, ())
    for model in (Mail, MailFault):
        for pk, cause in list(model.objects.filter(cause__contains="@").values_list("pk", "cause")):
            model.objects.filter(pk=pk, cause=cause).update(cause=addresses_only.sentence(cause)[:300])
    _rewrite_sent_mail(Q(account__is_staff=True, kind="mail_fault"), addresses_only, places)
