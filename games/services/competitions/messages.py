"""The organiser's announcements, and the entrants' talk. Only those who are in it read them, in a public one too."""

from datetime import timedelta

from django.db.models import Q, QuerySet

from games.models import Account, Block, Competition, CompetitionMessage
from games.models.competitions import no_such_competition
from games.news import CompetitionSaid
from games.outgoing import competitions as mails
from games.problems import Problem
from games.services import quotas
from games.services.competitions.locking import LockedCompetition, lock_competition
from games.services.gameplay.talk import clean_message

# Talk is mailed when the first answers have had time to come, and then no more than once a day.
GATHERED_FOR, MAILED_EVERY = timedelta(minutes=15), timedelta(days=1)


def announce(*, competition_id: str, account: Account, text: str) -> CompetitionMessage:
    with lock_competition(competition_id) as locked:
        locked.require_organiser(account)
        message = _add(locked, account, text, is_announcement=True)
        quotas.ANNOUNCEMENTS.spend(competition_id)
        locked.announce.tell_everyone(mails.CompetitionAnnouncement(message.pk), _as_news(message), by=account)
        return message


def say(*, competition_id: str, account: Account, text: str) -> CompetitionMessage:
    with lock_competition(competition_id) as locked:
        require_member(locked.competition, account)
        message = _add(locked, account, text, is_announcement=False)
        quotas.COMPETITION_MESSAGES.spend(f"{competition_id} {account.pk}")
        blockers = set(Block.objects.filter(blocked=account).values_list("account", flat=True))
        listeners = [each for each in locked.announce.following(None) if each.pk not in blockers]
        locked.announce.tell(_as_news(message), listeners)
        _mail_in_a_batch(locked)
        return message


def _add(locked: LockedCompetition, author: Account, text: str, *, is_announcement: bool) -> CompetitionMessage:
    return locked.competition.messages.create(
        author=author, text=clean_message(text), is_announcement=is_announcement, created_at=locked.now
    )


def _as_news(message: CompetitionMessage) -> CompetitionSaid:
    return CompetitionSaid(
        competition=message.competition_id,
        name=message.competition.title,
        by=message.author.name,
        text=message.text,
        is_announcement=message.is_announcement,
    )


def _mail_in_a_batch(locked: LockedCompetition) -> None:
    competition, last = locked.competition, locked.competition.talk_mailed_at
    if last and last > locked.now:
        return
    due_at = locked.now + GATHERED_FOR
    if last:
        due_at = max(due_at, last + MAILED_EVERY)
    competition.talk_mailed_at = due_at
    locked.announce.tell_everyone(mails.CompetitionTalk(since=locked.now, until=due_at), at=due_at)


def is_member(competition: Competition, account: Account | None) -> bool:
    if account is None:
        return False
    entries = account.entries.filter(competition=competition, status__in=("entered", "forfeited"))
    return competition.is_organised_by(account) or entries.exists()


def require_member(competition: Competition, account: Account) -> None:
    if is_member(competition, account):
        return
    if not competition.is_visible_to(account):
        raise no_such_competition()
    raise Problem("not_an_entrant", f"Only those who are in {competition} can talk there, or read what is said.")


def messages_for(competition: Competition, reader: Account) -> QuerySet[CompetitionMessage]:
    """A block hides talk, but not an announcement, which may bear on the reader's games."""
    require_member(competition, reader)
    is_hidden = Q(author__in=reader.blocks.values("blocked"), is_announcement=False)
    return competition.messages.exclude(is_hidden).select_related("author")
