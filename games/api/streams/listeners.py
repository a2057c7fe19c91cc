"""Who is listening, and what the database has for them."""

from abc import ABC, abstractmethod
from asyncio import Event
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import Any, Protocol, Self

import msgspec
from django.contrib.sessions.models import Session
from django.db.models import OuterRef, Subquery
from django.utils import timezone

from games.api.framework.operation import Call
from games.models import Account, FeedItem, Token
from games.news import News
from games.problems import Problem
from games.services.notifications import feed

BATCH = 200


class Message(Protocol):
    @property
    def id(self) -> str: ...


class Listener(ABC):
    """One stream. Its `cursor` is the id of the last message that it was sent."""

    may_lapse = False
    """Whether the viewer can lose sight of the topic with no change to it, as by leaving its competition."""

    def __init__(self, call: Call, topic: str, cursor: int) -> None:
        self.topic, self.cursor, self.viewer, self.woken = topic, cursor, call.viewer, Event()
        self.token_id = call.token.pk if call.token else None
        self.session_key = call.request.session.session_key if call.viewer and not call.token else None

    @abstractmethod
    def read(self) -> Sequence[Message]:
        """What follows the cursor. Raises a `Problem` if the viewer may no longer see the topic."""

    def frames(self, messages: Sequence[Message]) -> bytes:
        """What it has read, as Server-Sent Events."""
        return _frames(messages)

    @classmethod
    @abstractmethod
    def behind(cls, listeners: Collection[Self]) -> list[Self]:
        """Those that have something to read, in one query."""


class FeedListener(Listener):
    def __init__(self, call: Call, cursor: int, wanted: feed.Wanted) -> None:
        self.account_id, self.wanted = call.account.pk, wanted
        super().__init__(call, feed.account_topic(self.account_id), cursor)

    def read(self) -> list[News]:
        return feed.news_after(self.account_id, self.cursor, BATCH)

    def frames(self, messages: Sequence[Any]) -> bytes:
        news = [each for each in messages if self.wanted.admits(each)]
        if messages and not self.wanted.admits(messages[-1]):
            # A bare id is no event, but a reconnection begins after it.
            return _frames(news) + b"id: %s\n\n" % messages[-1].id.encode()
        return _frames(news)

    @classmethod
    def behind(cls, listeners: Collection[Self]) -> list[Self]:
        newest = Subquery(FeedItem.objects.filter(account=OuterRef("pk")).order_by("-id").values("id")[:1])
        accounts = Account.objects.filter(pk__in={each.account_id for each in listeners})
        latest = dict(accounts.annotate(latest=newest).values_list("pk", "latest"))
        return [each for each in listeners if (latest.get(each.account_id) or 0) > each.cursor]


def _frames(messages: Iterable[Message]) -> bytes:
    return b"".join(b"id: %s\ndata: %s\n\n" % (each.id.encode(), msgspec.json.encode(each)) for each in messages)


def unheard(listener: Listener) -> Sequence[Message] | None:
    """The next messages, or None if the listener may no longer hear them."""
    # Read first and check after, so that nothing made after a revocation gets out.
    try:
        messages = listener.read()
    except Problem:
        return None
    return None if _signed_out([listener]) else messages


def needing_attention(listeners: Collection[Listener]) -> list[Listener]:
    """Those who are behind or no longer admitted, in a few queries however many there are."""
    by_kind = defaultdict(list)
    for listener in listeners:
        by_kind[type(listener)].append(listener)
    return _signed_out(listeners) + [each for kind, alike in by_kind.items() for each in kind.behind(alike)]


def _signed_out(listeners: Collection[Listener]) -> list[Listener]:
    token_ids = {each.token_id for each in listeners if each.token_id}
    tokens = {*Token.objects.unexpired().filter(pk__in=token_ids, account__is_active=True).values_list("pk", flat=True)}
    browsers = {each.session_key: each.viewer.pk for each in listeners if each.session_key and each.viewer}
    active = {*Account.objects.filter(pk__in=browsers.values(), is_active=True).values_list("pk", flat=True)}
    unexpired = Session.objects.filter(pk__in=browsers, expire_date__gt=timezone.now()).values_list("pk", flat=True)
    sessions = {key for key in unexpired if browsers[key] in active}
    return [each for each in listeners if each.viewer and not (each.token_id in tokens or each.session_key in sessions)]
