"""Refusing again, on a restored database, what the journal says was refused after its backup."""

from typing import Any

import msgspec
from django.db.models import Model

from games.models import Account, Address, Block, Competition, Seat
from games.models.base import StructField
from games.models.restores import RefusedAddress
from games.services import journal
from games.services.competitions import entries, organising
from games.services.competitions.locking import lock_competition
from games.services.gameplay import invitations, lobby
from games.services.gameplay.locking import lock_game
from games.services.journal import Entry
from games.services.notifications import delivery_preferences


def repeat_for_account(entry: Entry, account: Account) -> None:
    other = Account.objects.filter(pk=entry.subject, deleted_at=None).first()
    match entry.change:
        case "blocked" if other:
            Block.objects.get_or_create(account=account, blocked=other)
        case "unblocked":
            account.blocks.filter(blocked=entry.subject).delete()
        case "choices_made" if entry.place:
            account.seats.filter(game=entry.place).update(**_as_stored(Seat, entry.choices))
        case "choices_made":
            delivery_preferences.save_settings(account, _as_stored(Account, entry.choices))
        case "games_follow_account":
            account.seats.filter(mail__in=("every_turn", "digest")).update(mail="")
        case "seat_given_up":
            lobby.give_up_seat(game_id=entry.place, who=account)
        case "invitation_withdrawn":
            _withdraw_invitation(entry)
        case _:
            _repeat_in_competition(entry, account, other)
            _decline(entry, account)


def repeat_for_address(entry: Entry) -> None:
    """For someone who had no account when the backup was made."""
    unowned = Address.objects.filter(account=None).iterator()
    address = next((each for each in unowned if journal.digest_of(each.email) == entry.address), None)
    refuses = entry.choices.get("refuses_invitations")
    if "mail_invitations" in entry.choices:
        refuses = not entry.choices["mail_invitations"]
    if refuses is None:
        if address:
            _decline(entry, address)
    elif address:
        delivery_preferences.choose(address, invitations=not refuses)
    elif refuses:
        RefusedAddress.objects.get_or_create(digest=entry.address)
    else:
        RefusedAddress.objects.filter(digest=entry.address).delete()


def _repeat_in_competition(entry: Entry, account: Account, other: Account | None) -> None:
    match entry.change:
        case "competition_ended" if Competition.objects.unfinished().filter(pk=entry.place).exists():
            organising.end(competition_id=entry.place, account=account)
        case "entrant_removed" if other:
            entries.remove(competition_id=entry.place, account=account, player=other.name)
        case "summaries_chosen":
            entries.choose_summaries(competition_id=entry.place, account=account, wanted=bool(entry.subject))


def _decline(entry: Entry, who: Account | Address) -> None:
    """Someone who accepted and then left, both in the lost time, is only invited in the backup."""
    match entry.change:
        case "invitation_declined" | "seat_given_up":
            with lock_game(entry.place) as locked:
                invitations.turn_down(locked, who)
        case "competition_left":
            entries.leave(competition_id=entry.place, who=who)


def _withdraw_invitation(entry: Entry) -> None:
    """The subject is an entrant's id in a competition, and a seat's number in a game."""
    if Competition.objects.filter(pk=entry.place).exists():
        with lock_competition(entry.place) as held:
            held.competition.entrants.filter(pk=entry.subject, status="invited").delete()
        return
    with lock_game(entry.place) as locked:
        locked.withdraw_invitation(locked.seats[entry.subject])


def _as_stored(model: type[Model], choices: dict[str, Any]) -> dict[str, Any]:
    stored = dict(choices)
    for name, value in choices.items():
        field = model._meta.get_field(name)
        if isinstance(field, StructField) and value is not None:
            stored[name] = field.to_python(msgspec.json.encode(value).decode())
    return stored
