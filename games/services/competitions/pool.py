"""The pool: players who will take on anyone wait here, by number of players and pace, until a game can start."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from games.models import Account, Address, Heartbeat, Mail, PoolEntry
from games.news import PoolExpired
from games.options import DAY, GameOptions, NewClock, NewGame, Pace
from games.outgoing import kinds
from games.problems import Problem
from games.services.accounts import blocks
from games.services.competitions import pairing
from games.services.gameplay import lobby, new_games, ratings
from games.services.notifications import feed
from games.services.notifications.outbox import queue_mail
from games.words import duration
from games.words.phrases import counted
from rules.maps import BASIC_MAPS

CLOCKS: dict[Pace, NewClock] = {
    "fast": NewClock(DAY, DAY // 2, 3 * DAY),
    "normal": NewClock(),
    "slow": NewClock(7 * DAY, 3 * DAY, 21 * DAY),
}
LONGEST_WAIT = timedelta(days=7)
LOOK_EVERY = timedelta(minutes=5)
# Leaving early costs no rating, so this is what keeps anyone from trying opponents and rolls until they like one.
MOST_VOIDED, VOIDS_COUNT_FOR = 3, timedelta(days=7)


class Queue(NamedTuple):
    players: int
    pace: Pace

    @property
    def options(self) -> GameOptions:
        return new_games.options_for(NewGame(BASIC_MAPS[self.players], clock=CLOCKS[self.pace], rated=True))

    @property
    def entries(self) -> QuerySet[PoolEntry]:
        return PoolEntry.objects.filter(players=self.players, pace=self.pace)


def enter(*, account: Account, queue: Queue, by_mail: bool = False) -> str | None:
    """Gives the game's id if one starts at once. An account waits in one queue; asking again keeps its place."""
    lobby.require_room(account)
    _require_good_standing(account)
    with _locked() as now:
        waiting_since = queue.entries.filter(account=account).values_list("created_at", flat=True).first()
        PoolEntry(
            account=account,
            **queue._asdict(),
            hears_by_mail=by_mail or account.mail != "none",
            created_at=waiting_since or now,
            expires_at=now + LONGEST_WAIT,
            due_at=now + LOOK_EVERY,
        ).save()
        game_id = _start_a_game(queue, now)
        return None if entry_of(account) else game_id


def leave(account: Account) -> bool:
    """Gives whether the account was waiting."""
    with _locked():
        return bool(PoolEntry.objects.filter(account=account).delete()[0])


def entry_of(account: Account) -> PoolEntry | None:
    return _with_reachability(PoolEntry.objects.filter(account=account)).first()


def hold_on(entry: PoolEntry) -> str | None:
    """Why the player is not matched for now: they might not learn of the game. Read it from `entry_of`."""
    account = entry.account
    if account.away_until:
        return "You are on vacation, so you are not matched until you are back."
    if entry.hears_by_mail and account.mail == "none":
        return "Your turn mail is off, so you are not matched until it is on again."
    if entry.hears_by_mail and getattr(entry, "is_bouncing"):  # noqa: B009
        return "Mail is not reaching you, so you are not matched until it does."
    return None


def why_unmatched(entry: PoolEntry) -> str | None:
    """Why there is no game yet, though others wait for the same kind. Read the entry from `entry_of`."""
    now = timezone.now()
    others = _ready(_possible_opponents(entry.account).filter(players=entry.players, pace=entry.pace), now)
    if hold_on(entry) or not others:
        return None
    if (missing := entry.players - 1 - len(others)) > 0:
        return f"The game needs {counted(missing, 'more player')}."
    own, *rivals = _seekers([entry, *others], now)
    waits = sorted(min(own.time_to_reach(rival), rival.time_to_reach(own)) for rival in rivals)
    if wait := waits[entry.players - 2]:
        return (
            "Your rating is far from that of the others who wait, so someone nearer is looked for. "
            f"If nobody comes, you are matched in about {duration((wait + LOOK_EVERY).total_seconds() // 60 * 60)}."
        )
    return "Those who wait do not yet make a table."


def others_waiting(account: Account | None) -> list[tuple[Queue, int]]:
    """How many possible opponents each queue has, if any."""
    ready = _ready(_possible_opponents(account), timezone.now())
    return sorted(Counter(Queue(each.players, each.pace) for each in ready).items())


def _possible_opponents(account: Account | None) -> QuerySet[PoolEntry]:
    apart = {account.pk, *blocks.kept_apart_from(account)} if account else set()
    return PoolEntry.objects.filter(account__is_bot=bool(account and account.is_bot)).exclude(account__in=apart)


def due() -> QuerySet[PoolEntry]:
    return PoolEntry.objects.filter(due_at__lte=timezone.now())


def run_pool() -> None:
    """End the waits that are over, and match those whose reach has grown. Any number of workers may do so at once."""
    for queue in map(Queue._make, set(due().values_list("players", "pace"))):
        with _locked() as now:
            queue.entries.update(due_at=now + LOOK_EVERY)
        # Each has a commit of its own, since two would take their feeds' locks in an order that could deadlock.
        while _do_one_thing(queue):
            pass


def end_every_wait() -> None:
    now = timezone.now()
    PoolEntry.objects.update(expires_at=now, due_at=now)


@contextmanager
def _locked() -> Iterator[datetime]:
    """One row stands for the whole pool, so that two who enter together see each other. It comes before any game's."""
    with transaction.atomic():
        Heartbeat.note("pool", timezone.now())
        yield timezone.now()


def _do_one_thing(queue: Queue) -> bool:
    with _locked() as now:
        if entry := queue.entries.filter(expires_at__lte=now).select_related("account").first():
            _expire(entry)
            return True
        return _start_a_game(queue, now) is not None


def _expire(entry: PoolEntry) -> None:
    account, news = entry.account, PoolExpired(players=entry.players, pace=entry.pace)
    entry.delete()
    queue_mail(kinds.PoolExpired(news.players, news.pace), account=account)
    feed.publish_now([(account.pk, news)])


def _start_a_game(queue: Queue, now: datetime) -> str | None:
    """A program that says it is one meets only others, since those who ask for anyone expect a person."""
    entries = {entry.pk: entry for entry in _ready(queue.entries, now)}
    for is_bot in (False, True):
        seekers = _seekers([entry for entry in entries.values() if entry.account.is_bot == is_bot], now)
        if table := pairing.next_table(seekers, queue.players):
            PoolEntry.objects.filter(pk__in=table).delete()
            return lobby.start_game(queue.options, [entries[pk].account for pk in table])
    return None


def _seekers(entries: list[PoolEntry], now: datetime) -> list[pairing.Seeker]:
    ids = [entry.pk for entry in entries]
    strengths, established, apart = ratings.strengths(ids), ratings.established_among(ids), blocks.among(ids)
    return [
        pairing.Seeker(each.pk, strengths[each.pk], now - each.created_at, apart[each.pk], each.pk not in established)
        for each in entries
    ]


def _ready(entries: QuerySet[PoolEntry], now: datetime) -> list[PoolEntry]:
    live = _with_reachability(entries.filter(account__is_active=True, expires_at__gt=now))
    return [entry for entry in live.order_by("created_at", "pk") if hold_on(entry) is None]


def _with_reachability(entries: QuerySet[PoolEntry]) -> QuerySet[PoolEntry]:
    paused = Address.objects.filter(account=OuterRef("account"), is_main=True, paused_at__isnull=False)
    returned = Mail.objects.unsent().filter(account=OuterRef("account"), undeliverable=True)
    return entries.select_related("account").annotate(is_bouncing=Exists(paused) | Exists(returned))


def _require_good_standing(account: Account) -> None:
    now = timezone.now()
    left = account.seats.filter(game__ending="void", game__finished_at__gt=now - VOIDS_COUNT_FOR).exclude(retired="")
    latest = left.order_by("-game__finished_at").values_list("game__finished_at", flat=True)
    if oldest := latest[MOST_VOIDED - 1 : MOST_VOIDED].first():
        wait = int((oldest + VOIDS_COUNT_FOR - now).total_seconds()) + 1
        detail = (
            f"You have lately left {MOST_VOIDED} games as they began. You can ask for anyone again in {duration(wait)}."
        )
        raise Problem("rate_limited", detail, retry_after=wait)
