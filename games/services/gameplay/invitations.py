"""Inviting someone to a seat, and their declining it."""

from msgspec import UNSET
from msgspec.structs import replace

from games.models import Account, Address, Seat
from games.news import Notice
from games.problems import Problem
from games.services import journal
from games.services.accounts import blocks, invitees
from games.services.gameplay.locking import LockedGame, lock_game

LONGEST_REASON = 300


def invite(locked: LockedGame, seat: Seat, who: str, *, by: Account, message: str = "") -> None:
    invitee = invitees.find(who, by=by)
    invitees.spend_quota(invitee, by=by)
    account, address = invitee.account, invitee.address
    others = [other for other in locked.seats if other is not seat]
    # An address is not compared with the names at the table, since the answer would show whose it is.
    if address:
        is_seated_self = account == by and locked.game.seat_of(by) is not None
        is_there = is_seated_self or any(each.invited_address_id == address.pk for each in others)
    else:
        named = [each for each in others if not each.invited_address_id]
        is_there = any(each.account == account for each in others) or any(each.invitee == account for each in named)
    if is_there:
        raise Problem("already_seated", f"{address.email if address else account} already has a seat or an invitation.")
    seat.invited_address = address
    if not invitee.is_unwilling:
        seat.invitee = account
        locked.announce_invitation(seat, by=by.name, message=message)


def decline(*, game_id: str, who: Account | Address, reason: str = "") -> None:
    reason = " ".join(reason.split())
    if len(reason) > LONGEST_REASON:
        raise Problem("invalid_request", f"A reason is at most {LONGEST_REASON} characters, and this is {len(reason)}.")
    with lock_game(game_id) as locked:
        if turn_down(locked, who, reason):
            return
        if isinstance(who, Address):
            raise Problem("not_found", "That invitation is no longer open.")
        locked.game.require_seat(who)
        raise Problem("already_seated", "You have taken your seat, so there is no invitation to decline.")


def turn_down(locked: LockedGame, who: Account | Address, reason: str = "") -> bool:
    """Whether there was an invitation."""
    by_address = isinstance(who, Address)
    offered = [each for each in locked.seats if who.pk == (each.invited_address_id if by_address else each.invitee_id)]
    for seat in offered:
        locked.announce_update()
        invitee, seat.invitee, seat.invited_address = seat.invitee, None, None
        seat.declined = True
        if locked.game.status != "cancelled":
            notice = Notice(game=locked.game.id, what="declined", player=seat.color, reason=reason or UNSET)
            tell_inviters(locked, notice, invitee)
    if offered:
        journal.note_refusal("invitation_declined", who, locked.game.pk)
    return bool(offered)


def drop_others(locked: LockedGame, account: Account, taken: Seat) -> None:
    """Someone who is invited both by name and by address can take only one seat, so the rest fall open."""
    for seat in locked.seats:
        if seat is not taken and seat.invitee_id == account.pk:
            seat.invitee = seat.invited_address = None
            tell_inviters(locked, Notice(game=locked.game.id, what="invited_twice", player=seat.color))


def tell_inviters(locked: LockedGame, notice: Notice, author: Account | None = None) -> None:
    """Tell that a seat has fallen open.

    The mail and any reason are for the maker, or with no maker at the table for those who are.
    """
    game, plain = locked.game, replace(notice, reason=UNSET)
    playing = [seat for seat in locked.seats if seat.is_active_person]
    makers = [seat for seat in playing if seat.account_id == game.maker_id]
    inviters = makers if makers or game.status == "open" else playing
    readers = [each for each in (game.maker, *(seat.account for seat in inviters)) if each]
    if notice.reason and author and blocks.blocked_between(author, readers):
        notice = plain
    if game.status == "open":
        locked.tell_watching_maker(notice, by_mail=True)
    locked.tell(notice, inviters, mail_to=inviters)
    locked.tell(plain, [seat for seat in locked.seats if seat not in inviters])
