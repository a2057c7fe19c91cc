"""A player's webhooks, and the addresses that the server will call."""

import re
import secrets
from base64 import b64encode
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime, timedelta
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from string import punctuation
from typing import Annotated, Any
from urllib.parse import quote, urlsplit

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone
from msgspec import Meta, Struct

from games.domain_names import ascii_domain
from games.models import Account, ChannelPlace, FeedItem, Game, Token, Webhook
from games.models.compiled import compiled
from games.models.webhooks import PushKeys, WebhookFormat
from games.news import News
from games.problems import Problem
from games.services import journal
from games.services.notifications import feed, web_push
from games.services.quotas import Quota
from games.services.workers import wake

MOST_WEBHOOKS = 10
LONGEST_URL = 2000
PINGS = Quota("webhook tests and changes", 120, timedelta(hours=1))

# All public IPv6 addresses are in this block, which leaves out the mapped, translated and local forms.
_GLOBAL_IPV6 = ip_network("2000::/3")
# Special ranges that some versions of Python count as global.
_SPECIAL = [ip_network(each) for each in ("192.0.0.0/24", "192.88.99.0/24", "2001::/23", "2002::/16", "3fff::/20")]
DISCORD = re.compile(
    r"(?P<api>https://(?:\w+\.)?discord(?:app)?\.com/api)/(?:v\d+/)?(?P<webhook>webhooks/\d+/[\w-]+)"
    r"(?P<as_slack>/slack)?/?(?P<query>\?.*)?"
)
_SLACK = re.compile(r"https://hooks\.slack(-gov)?\.com/.*")


class Recipient(Struct, frozen=True):
    """Whose event it is, for an address that serves several players."""

    id: str
    name: str


class WebhookMessage(Struct, frozen=True):
    """What a webhook in the standard format is sent."""

    type: Annotated[str, Meta(description="The type of `data`, or `ping`.")]
    timestamp: datetime
    data: Annotated[News | None, Meta(description="Null in a ping.")]
    recipient: Recipient


def message_for(account: Account, news: News | None) -> WebhookMessage:
    """With no news, a ping."""
    kind, at = (news.kind, news.at) if news else ("ping", timezone.now())
    return WebhookMessage(kind, at, news, Recipient(account.player_id, account.name))


def may_call(address: IPv4Address | IPv6Address) -> bool:
    if any(address in network for network in settings.QUANTUM_WEBHOOK_NETWORKS):
        return True
    if isinstance(address, IPv6Address) and address not in _GLOBAL_IPV6:
        return False
    return address.is_global and not address.is_multicast and not any(address in network for network in _SPECIAL)


def clean_url(typed: str) -> str:
    """The address in ASCII. A name is not looked up here: what it stands for is checked at each connection."""
    try:
        parts = urlsplit(typed.strip())
        host, port = ascii_domain(parts.hostname or ""), parts.port
        rest = quote(parts.path + (f"?{parts.query}" if parts.query else ""), punctuation)
    except ValueError:
        raise Problem("invalid_webhook_url", "That is not a web address.") from None
    if parts.scheme not in ("http", "https") or not re.fullmatch(r"[\w.:-]{1,253}", host) or port == 0:
        raise Problem("invalid_webhook_url", "A webhook's address looks like https://example.org/hook.")
    if parts.username is not None:
        raise Problem("invalid_webhook_url", "The address cannot hold a password. Check the signature instead.")
    with suppress(ValueError):
        if not may_call(ip_address("127.0.0.1" if host == "localhost" else host)):
            detail = f"{host} is a private or special address. The host can allow it in QUANTUM_WEBHOOK_NETWORKS."
            raise Problem("invalid_webhook_url", detail)
    url = f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{f':{port}' if port else ''}{rest}"
    if len(url) > LONGEST_URL:
        raise Problem("invalid_webhook_url", f"A webhook's address is at most {LONGEST_URL} characters, once encoded.")
    return url


@transaction.atomic
def create(
    *,
    account: Account,
    by: Token | None,
    url: str,
    format: WebhookFormat | None,
    types: Collection[str],
    keys: PushKeys | None = None,
    quiets_mail: bool = False,
) -> Webhook:
    """Add a webhook, which is sent what happens from now on. With `keys`, it is a Web Push subscription."""
    url = clean_url(url)
    format = format or ("webpush" if keys else format_of(url))
    if (format == "webpush") != (keys is not None):
        raise Problem("invalid_request", "The webpush format needs `keys`, and no other takes them.", field="keys")
    list(Account.objects.select_for_update(no_key=True).filter(pk=account.pk).values("pk"))
    if keys:
        web_push.require_usable(url, keys)
        # Apps hand their subscription in at every start, and must not then be told everything twice.
        for earlier in visible(account, by).filter(format="webpush", url=url):
            end(earlier)
    if account.webhooks.personal().count() >= MOST_WEBHOOKS:
        raise Problem("limit_reached", f"An account has {MOST_WEBHOOKS} webhooks at most.")
    types = tuple(sorted(set(types)))
    return add(account, made_by=by, url=url, format=format, types=types, keys=keys, quiets_mail=quiets_mail)


def add(account: Account, **fields: object) -> Webhook:
    secret = f"whsec_{b64encode(secrets.token_bytes(32)).decode()}"
    return account.webhooks.create(secret=secret, cursor=feed.latest_cursor(account.pk), **fields)


def visible(account: Account, to: Token | None) -> QuerySet[Webhook]:
    """A token without the `account` scope has only those that it made."""
    every = account.webhooks.select_related("made_by").order_by("pk")
    return every if to is None or to.allows("account") else every.filter(made_by=to)


def owned(account: Account, by: Token | None, webhook_id: int) -> Webhook:
    if webhook := visible(account, by).filter(pk=webhook_id).first():
        return webhook
    raise Problem("not_found", "You have no such webhook.")


def change(
    webhook: Webhook,
    *,
    by: Token | None,
    url: str | None,
    enabled: bool | None,
    types: Collection[str] | None,
    quiets_mail: bool | None,
) -> None:
    """A new address, or switching it on, has it tried at once with all that it has missed."""
    changes: dict[str, Any] = {}
    if url is not None and (url := clean_url(url)) != webhook.url:
        if webhook.is_channel or webhook.keys:
            raise Problem("invalid_webhook_url", "A channel or a push subscription keeps its address. Make a new one.")
        # Without this, a token could point another's webhook at itself, and go on hearing after it was revoked.
        changes |= {"url": url, "format": format_of(url), "made_by": by} | fresh_start()
    if enabled is not None:
        changes |= {"enabled": enabled} | fresh_start()
    if types is not None:
        changes["types"] = tuple(sorted(set(types)))
    if quiets_mail is not None:
        changes["quiets_mail"] = quiets_mail
    PINGS.spend(webhook.account_id)
    Webhook.objects.filter(pk=webhook.pk).update(**changes)
    if "url" in changes or enabled is False:
        journal.note("webhook_stopped", webhook.account, webhook.pk)
    wake("deliver_webhooks")


@transaction.atomic
def ping(webhook: Webhook) -> str:
    """Have a test message sent, and give its id. Asking again before it has gone gives the same one."""
    PINGS.spend(webhook.account_id)
    row = Webhook.objects.filter(pk=webhook.pk)
    fresh = f"ping_{secrets.token_hex(12)}"
    waiting = row.select_for_update(no_key=True).values_list("ping", flat=True).first()
    row.update(ping=waiting or fresh)
    wake("deliver_webhooks")
    return waiting or fresh


def delete(*, account: Account, by: Token | None, webhook_id: int) -> None:
    end(owned(account, by, webhook_id))


def end(webhook: Webhook) -> None:
    journal.note("webhook_deleted", webhook.account, webhook.pk)
    webhook.delete()


def fresh_start() -> dict[str, Any]:
    """The fields of a webhook that has not failed."""
    return {"failures": 0, "failing_since": None, "not_before": timezone.now()}


def due() -> list[int]:
    """The ids of the webhooks with something to send now, that no worker has. The longest idle come first."""
    return _due_at(timezone.now())


@compiled
def _due_at(now: datetime) -> QuerySet[Webhook, int]:
    undelivered = FeedItem.objects.filter(account=OuterRef("account"), id__gt=OuterRef("cursor"))
    has_news = Q(Exists(undelivered), game=None) | _has_untold_game()
    behind = has_news & Q(enabled=True, not_before__lte=now)
    free = Webhook.objects.filter(behind | ~Q(ping=""), leased_until__lte=now, account__is_active=True)
    return free.exclude(made_by__in=Token.objects.over(now)).order_by("leased_until").values_list("pk", flat=True)


def untold_games(channel: Any) -> QuerySet[Game]:
    """The games in which play has come to a person, or has ended, since a channel last heard of them.

    `channel` is a row or a reference to one. The caller narrows the games to that channel's own.
    """
    place = ChannelPlace.objects.filter(webhook=channel, game=OuterRef("pk"))
    is_told = Exists(place.filter(wait_number=OuterRef("wait_number")))
    waits_on_a_person = Q(status="playing", waiting_account__isnull=False, autopilot=False)
    return Game.objects.filter((waits_on_a_person & ~is_told) | Q(Exists(place), status="finished"))


def _has_untold_game() -> Q:
    games = untold_games(OuterRef(OuterRef("pk")))
    return Q(Exists(games.filter(pk=OuterRef("game"))) | Exists(games.filter(competition=OuterRef("competition"))))


def format_of(url: str) -> WebhookFormat:
    if discord := DISCORD.fullmatch(url):
        return "slack" if discord["as_slack"] else "discord"
    return "slack" if _SLACK.fullmatch(url) else "standard"
