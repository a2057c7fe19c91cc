"""What mail a player wants. An account has three choices that do not touch each other, and a game may have its own.

`Account.mail` covers turns and other news of games, and `mail_reminders` and `mail_invitations` cover those.
An address with no account gets only invitations, and keeps its own refusal of them.
"""

from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games import news
from games.models import Account, Address, Game, Mail, Webhook
from games.models.accounts import MailChoice
from games.models.compiled import compiled
from games.models.games import UNFINISHED
from games.outgoing.game_news import YourTurn
from games.outgoing.policy import MailKind
from games.services import journal
from games.services.notifications import digests
from games.services.workers import wake

# The sweep's second, a receiver's ten, and some to spare.
PUSH_AWAITED = timedelta(seconds=20)


def choice_for(content: MailKind, game: Game | None, account: Account | None, address: Address | None) -> MailChoice:
    """Whether this mail goes at once, in the digest, or not at all."""
    seat = game.seat_of(account) if game else None
    preference = content.preference_for(is_seated=seat is not None)
    if preference == "always":
        return "every_turn"
    if account is None:
        return _at_once_if(not (address and address.refuses_invitations))
    match preference:
        case "invitations":
            return _at_once_if(account.mail_invitations)
        case "competitions":
            return _at_once_if(account.mail != "none")
        case "reminders":
            return _at_once_if(account.mail_reminders and not (seat and seat.mail == "none"))
        case "turns" if game:
            return _choice_in_game(content, game, account)
    return _at_once_if(account.mail != "none" or account.mail_reminders or account.mail_invitations)


def _choice_in_game(content: MailKind, game: Game, account: Account) -> MailChoice:
    choice = game.mail_choice_of(account)
    if choice == "digest" and not digests.can_carry(content, game, account):
        return "every_turn"
    return choice


def _at_once_if(is_wanted: bool) -> MailChoice:
    return "every_turn" if is_wanted else "none"


def push_awaited_until(mail: Mail, account: Account | None) -> datetime | None:
    """A turn mail waits a moment for a push that would replace it. It then goes, unless `note_pushed` drops it."""
    until = mail.created_at + PUSH_AWAITED
    if mail.kind != YourTurn.kind or account is None or until <= timezone.now():
        return None
    is_coming = any(not types or YourTurn.kind in types for types in _types_of_quieting_webhooks(account.pk))
    return until if is_coming else None


@compiled
def _types_of_quieting_webhooks(account_id: int) -> QuerySet[Webhook, tuple[str, ...]]:
    working = Webhook.objects.filter(account=account_id, enabled=True, failures=0, game=None, competition=None)
    return working.filter(quiets_mail=True).values_list("types", flat=True)


def note_pushed(account: Account, turn: news.YourTurn) -> None:
    """Drop the mail for a turn that its player's app has been told of."""
    mails = account.mail_sent.filter(kind=YourTurn.kind, game=turn.game, status="pending", data__version=turn.version)
    mails.exclude(fate="being_sent").update(status="dropped", fate="pushed", due_at=None)


@transaction.atomic
def choose(
    address: Address, *, turns: MailChoice | None = None, reminders: bool | None = None, invitations: bool | None = None
) -> None:
    """Change these choices of whoever reads an address, and no others."""
    if account := address.account:
        given = {"mail": turns, "mail_reminders": reminders, "mail_invitations": invitations}
        save_settings(account, {field: value for field, value in given.items() if value is not None})
    elif invitations is not None:
        address.refuses_invitations = not invitations
        address.save(update_fields=["refuses_invitations"])
        journal.note_choices(address, {"refuses_invitations": address.refuses_invitations})


def save_settings(account: Account, settings: dict[str, Any]) -> None:
    """Write these fields of an account, and apply them to the mail that waits."""
    for field, value in settings.items():
        setattr(account, field, value)
    account.save(update_fields=settings)
    journal.note_choices(account, settings)
    if settings.keys() & {"mail", "time_zone"}:
        reconsider(account)


@transaction.atomic
def stop_all(address: Address) -> None:
    """Turn off every choice, a game's own too."""
    if address.account:
        address.account.seats.filter(mail__in=("every_turn", "digest")).update(mail="")
        journal.note("games_follow_account", address.account)
    choose(address, turns="none", reminders=False, invitations=False)


def start_all(address: Address) -> None:
    """Go back to what a new account gets. A game keeps its own choice."""
    choose(address, turns="every_turn", reminders=True, invitations=True)


def games_mailed_anyway(account: Account) -> list[str]:
    """With the account's turn mail off, the unfinished games whose own choice still sends it."""
    if account.mail != "none":
        return []
    seats = account.seats.filter(mail__in=("every_turn", "digest"), game__status__in=UNFINISHED)
    return list(seats.values_list("game", flat=True))


def drop_choices_of_games(address: Address) -> None:
    if address.account:
        address.account.seats.exclude(mail="").update(mail="")
        journal.note("games_follow_account", address.account)


def reconsider(account: Account) -> None:
    """Apply changed choices to the games that wait already, so that no move goes untold between two choices."""
    now = timezone.now()
    untold = Q(digest=None) | Q(digest__ready_at__gt=now) | Q(digest__status="dropped")
    turns = account.mail_sent.filter(untold, kind="your_turn", status="dropped", wait_number=F("game__wait_number"))
    if turns.filter(~Q(fate="pushed"), game__waiting_account=account).update(
        status="pending", digest=None, fate="queued", ready_at=now, due_at=now
    ):
        wake("send_mail")
    digests.drop_unwanted(account)
    digests.follow_time_zone(account)
    digests.plan(account)
