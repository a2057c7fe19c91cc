"""Deleting an account. Its seats stay, under no name, so that opponents keep their games whole."""

import logging
from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import (
    Account,
    Address,
    Block,
    Competition,
    Entrant,
    Erasure,
    Game,
    InboundMail,
    Mail,
    MailedCode,
    Rating,
    Seat,
)
from games.models.erasures import Traces
from games.models.games import UNFINISHED
from games.outgoing.kinds import NewAddressCode
from games.problems import Problem
from games.services import fair_share, journal
from games.services.accounts import addresses, aliases, name_claims
from games.services.accounts.display_names import DELETED_NAME
from games.services.competitions import entries, organising, pool
from games.services.gameplay import lobby, play
from games.services.notifications import mail_log
from games.services.upkeep.erasure.rewriting import erase
from games.services.workers import wake

logger = logging.getLogger(__name__)

LEASE = timedelta(minutes=10)


def delete_account(account: Account) -> None:
    """The name goes first, so that the news of the player's leaving is written without it."""
    with transaction.atomic():
        erasure = {"traces": _traces_of(account), "due_at": timezone.now() + LEASE}
        Erasure.objects.get_or_create(account=account, defaults=erasure)
        account.name = DELETED_NAME
        account.save(update_fields=["name"])
    _close(account)


def finish_deletions() -> None:
    """Erase deleted players from what others were told, and complete any deletion that a crash cut short."""
    for erasure in list(Erasure.objects.filter(due_at__lte=timezone.now()).select_related("account")):
        row = Erasure.objects.filter(pk=erasure.pk)
        if not row.filter(due_at=erasure.due_at).update(due_at=timezone.now() + LEASE):
            continue
        try:
            if erasure.account.deleted_at:
                erase(erasure.account, erasure.traces)
                row.delete()
            else:
                _close(erasure.account)
        except Exception:
            logger.exception("The deletion of account %s could not be finished", erasure.pk)


def _traces_of(account: Account) -> Traces:
    mailed = list(mail_log.sent_to(account).values_list("game", "competition").distinct())
    games = {*Game.objects.involving(account).values_list("pk", flat=True), *(game for game, _ in mailed)}
    competitions = {*Competition.objects.involving(account).values_list("pk", flat=True)}
    competitions.update(competition for _, competition in mailed)
    return Traces(
        name=account.name,
        addresses=tuple(_emails_of(account)),
        games=tuple(filter(None, games)),
        competitions=tuple(filter(None, competitions)),
        blockers=tuple(Block.objects.filter(blocked=account).values_list("account", flat=True)),
    )


def _emails_of(account: Account) -> set[str]:
    """The player's addresses, past and present, and those that they never proved, unless one is another player's."""
    own = {each.email for each in (*account.addresses.all(), *account.former_addresses.all())}
    unproven = {alias.email for alias in aliases.of_account(account)}
    unproven.update(_codes_asked_for(account).values_list("address__email", flat=True))
    taken = Address.objects.filter(email__in=unproven, account__isnull=False).values_list("email", flat=True)
    return own | (unproven - set(taken))


def _codes_asked_for(account: Account) -> QuerySet[Mail]:
    """The mail to addresses that the player began to add."""
    live_codes = list(MailedCode.objects.filter(for_account=account).values_list("pk", flat=True))
    asked = Q(payer=fair_share.player(account.pk)) | Q(data__code__in=live_codes)
    return Mail.objects.filter(asked, account=None, kind=NewAddressCode.kind)


def _close(account: Account) -> None:
    leave_every_game(account)
    with transaction.atomic():
        erasure = Erasure.objects.get(account=account)
        name_claims.hold_after_deletion(account)
        _delete_mail_and_addresses(account, erasure.traces.addresses)
        Block.objects.filter(Q(account=account) | Q(blocked=account)).delete()
        Rating.objects.filter(account=account).delete()
        for rows in (account.authorizations, account.tokens, account.webhooks, account.feed, account.vacations):
            rows.all().delete()
        account.seats.update(standing_orders=None, mail="", muted=(), note="")
        # No name can hold an @, so nobody can take this handle.
        blank = Account(pk=account.pk, name=DELETED_NAME, handle=f"@{account.pk}", created_at=account.created_at)
        blank.is_active, blank.deleted_at, blank.mail = False, timezone.now(), "none"
        blank.save()
        journal.note("account_deleted", account)
        erasure.due_at = timezone.now()
        erasure.save(update_fields=["due_at"])
        wake("finish_deletions")


def _delete_mail_and_addresses(account: Account, emails: tuple[str, ...]) -> None:
    _codes_asked_for(account).delete()
    Mail.objects.filter(account=account).delete()
    MailedCode.objects.filter(for_account=account).delete()
    account.mail_received.all().delete()
    # Mail from before the player signed up names only the address.
    InboundMail.objects.filter(account=None, sender__in=emails).delete()
    # A removed address that has been invited since is that invitation's to keep.
    removed = account.former_addresses.exclude(invitations__game__status__in=UNFINISHED).filter(entries=None)
    own = Address.objects.filter(Q(account=account) | Q(pk__in=list(removed.values_list("pk", flat=True))))
    Seat.objects.filter(Q(invitee=account) | Q(invited_address__in=own)).update(invitee=None, invited_address=None)
    Entrant.objects.filter(Q(account=account) | Q(invited_address__in=own), status="invited").delete()
    own.delete()
    account.former_addresses.update(removed_from=None)
    # An address that was never proven may be someone else's, so it goes only if nothing else needs it.
    addresses.unused().filter(email__in=emails).delete()


def leave_every_game(account: Account) -> None:
    """Decline, leave or resign each unfinished game, one commit for each. What could begin more goes first."""
    pool.leave(account)
    organising.call_off_unstarted(account)
    entries.leave_all(account)
    unfinished = Game.objects.involving(account).unfinished()
    for game_id in list(unfinished.values_list("pk", flat=True)):
        with suppress(Problem):
            lobby.give_up_seat(game_id=game_id, who=account)
        with suppress(Problem):
            play.resign(game_id=game_id, account=account)
