"""A player's say over their mail: who may reply for them, and how much is sent."""

from django.db import transaction
from django.db.models import Q, QuerySet

from games.models import Account, Address, Game, Seat
from games.models.accounts import MailChoice
from games.models.mail import Alias, ReplyAddress
from games.problems import Problem
from games.services import finding, mail_log
from games.services.outbox import queue_mail


@transaction.atomic
def revoke_reply_addresses(*, account: Account, game_id: str | None = None) -> None:
    """Each game that waits on the player sends a new one, so that nobody is left unable to move."""
    live = ReplyAddress.objects.filter(mail__in=mail_log.sent_to(account), revoked=False)
    if game_id:
        finding.visible_game(game_id, account)
        live = live.filter(game_id=game_id)
    for game in Game.objects.filter(pk__in=live.values("game"), waiting_account=account, autopilot=False):
        queue_mail("new_reply_address", {}, account=account, game=game)
    live.update(revoked=True)


def aliases_of(account: Account) -> QuerySet[Alias]:
    return Alias.objects.filter(owner__account=account)


def remove_alias(*, account: Account, alias_id: int) -> None:
    if not aliases_of(account).filter(pk=alias_id).delete()[0]:
        raise Problem("not_found", "You have no such alias.")


def refuses_invitations(account: Account) -> bool:
    return account.addresses.filter(refuses_invitations=True).exists()


def refuse_invitations(*, address: Address, refused: bool) -> None:
    """For every address of the same account."""
    same = Q(account=address.account_id) if address.account_id else Q(pk=address.pk)
    Address.objects.filter(same).update(refuses_invitations=refused)


@transaction.atomic
def choose_for_everything(*, address: Address, choice: MailChoice) -> None:
    """One choice for the account and each of its games. With no account, all the mail there can be is invitations."""
    if address.account_id is None or choice != "none":
        refuse_invitations(address=address, refused=choice == "none")
    if address.account_id:
        Account.objects.filter(pk=address.account_id).update(mail=choice)
        Seat.objects.filter(account=address.account_id).exclude(mail="").update(mail="")
