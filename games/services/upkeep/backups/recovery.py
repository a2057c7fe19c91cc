"""Making a restored database safe to play on, given that play went on after its backup and is now lost."""

import logging
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.apps import apps
from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from games.models import Account, Competition, Confirmation, Game, Mail, MailedCode, ReplyAddress, Restore
from games.models.games import Resumption, new_seed
from games.news import GameRestored
from games.outgoing import kinds
from games.services import journal
from games.services.accounts import connections
from games.services.clocks import outages
from games.services.competitions import entries, pool
from games.services.gameplay import lobby
from games.services.gameplay.locking import LockedGame, lock_game
from games.services.notifications.outbox import queue_mail
from games.services.upkeep.backups import journal_replay, row_ids
from rules.early_answers import EarlyAnswers

logger = logging.getLogger(__name__)

# Nobody is waiting at the board when a restore ends, however quick their clock.
LEAST_TIME_TO_ANSWER = timedelta(days=1)
# Seconds since then stay below the API's highest version until 2094.
_VERSIONS_EPOCH = datetime(2026, 1, 1, tzinfo=UTC)


@transaction.atomic
def recover(*, backup_made_at: datetime, journals: Iterable[Path] = ()) -> journal_replay.Replayed:
    """Take every step that follows a restore, on the current database, which no server may be using."""
    restore = Restore.objects.create(backup_made_at=backup_made_at)
    outages.beat(restarted=True)
    _skip_lost_ids(restore.at)
    _end_passing_credentials(backup_made_at)
    # A wait may have been given up, or met, in the lost time.
    pool.end_every_wait()
    # New dice come first, since a resignation that the journal repeats may roll some.
    for game in list(Game.objects.unfinished().only("version", "rolls", "draws", "resumptions")):
        _resume_with_new_dice(game, restore.at)
    replayed = journal_replay.replay(journal.entries_since(backup_made_at, journals))
    # The backup's refresh tokens may have been used since. This follows the journal, which may spare what they made.
    connections.end_all()
    for account in list(Account.objects.filter(is_active=True)):
        queue_mail(kinds.Restored(restore.pk), account=account)
    for game_id in list(Game.objects.unfinished().values_list("pk", flat=True)):
        try:
            _announce_afresh(game_id, restore)
        except (ValueError, LookupError) as error:
            logger.error("Game %s is damaged, so its wait is not announced: %s", game_id, error)
    for competition_id in list(Competition.objects.unfinished().values_list("pk", flat=True)):
        entries.invite_again(competition_id)
    return replayed


def _skip_lost_ids(now: datetime) -> None:
    """Clients hold feed cursors and other ids from the lost time. Nothing else says how high, so the clock does."""
    for model in apps.get_app_config("games").get_models():
        if row_ids.are_counted(model):
            row_ids.set_last(model, max(row_ids.last(model) or 0, int(now.timestamp() * 1000)))


def _end_passing_credentials(backup_made_at: datetime) -> None:
    """Any of these may have been ended or used since the backup, and all are easily had again."""
    Session.objects.all().delete()
    MailedCode.objects.all().delete()
    Confirmation.objects.filter(confirmed=False).update(expires_at=backup_made_at, ask_again_at=None)
    ReplyAddress.objects.update(revoked=True)
    Game.objects.exclude(share_code=None).update(share_code=None)


def _resume_with_new_dice(game: Game, now: datetime) -> None:
    """The version leaps past any that the lost time can have used, so that no order written then is played."""
    version = max(game.version + 1, int((now - _VERSIONS_EPOCH).total_seconds()))
    resumption = Resumption(new_seed(), game.rolls, game.draws, version, skipped=version - game.version)
    Game.objects.filter(pk=game.pk).update(version=version, resumptions=(*game.resumptions, resumption))


def _announce_afresh(game_id: str, restore: Restore) -> None:
    with lock_game(game_id) as locked:
        game = locked.game
        for seat in locked.seats:
            # These may have been changed, withdrawn or refused in the lost time.
            seat.early_answers = EarlyAnswers()
            if not game.paused_until:
                seat.withdraw_proposals()
        locked.record(GameRestored(game=game_id, version=game.version, as_of=restore.backup_made_at))
        _invite_again(locked)
        if game.status == "open":
            game.due_at = timezone.now() + lobby.UNFILLED_GAMES_EXPIRE
        else:
            _begin_new_wait(locked)


def _begin_new_wait(locked: LockedGame) -> None:
    """Everyone gets the time, so that the restore favours nobody. A turn that went to the autopilot stays with it."""
    game = locked.game
    waiting = None if game.autopilot else game.waiting_seat
    locked.wake_bot()
    if waiting:
        locked.pass_play(None)
    for seat in locked.seats:
        if seat.is_active_person:
            seat.bank = max(seat.bank, timedelta(seconds=game.options.clock.start), LEAST_TIME_TO_ANSWER)
    if waiting:
        locked.pass_play(waiting)


def _invite_again(locked: LockedGame) -> None:
    """An invitee may have accepted in the lost time. One who was never mailed, as after a block, is not now."""
    for seat in locked.seats:
        if seat.is_offered:
            same = Q(address=seat.invited_address_id) if seat.invited_address_id else Q(account=seat.invitee_id)
            if sent := Mail.objects.filter(same, game=locked.game, kind="invited").order_by("pk").last():
                locked.announce_invitation(seat, by=sent.data["by"])
