"""Making games, and filling their seats."""

from datetime import timedelta
from hmac import compare_digest

from django.db import transaction

from games.models import Account, Address, FormerPlayer, Game, Seat
from games.news import GameCancelled, Invited, Notice
from games.problems import Problem
from games.services import accounts, addresses, allowances, play
from games.services.sittings import Sitting, locked, no_such_game
from games.services.terms import NewGame, draft_game
from rules.bots import Level
from rules.names import Color

MOST_GAMES = 1000
_STATES = {"playing": "started", "finished": "ended", "cancelled": "been cancelled"}


def create_game(*, maker: Account, terms: NewGame) -> str:
    """Gives the new game's id."""
    game, seats = draft_game(terms)
    return open_game(game, seats, maker=maker, terms=terms)


@transaction.atomic
def open_game(game: Game, seats: int, *, maker: Account, terms: NewGame) -> str:
    _require_room(maker)
    game.save(force_insert=True)
    Seat.objects.bulk_create(Seat(game=game, number=number) for number in range(seats))
    with locked(game.pk) as sitting:
        sitting.seats[0].account, sitting.seats[0].entropy = maker, terms.entropy
        for who in terms.invite:
            _invite(sitting, _open_seat(sitting), who, by=maker)
        for level in terms.bots:
            _open_seat(sitting).bot = level
        _start_if_full(sitting)
    return game.pk


def offer_seat(*, game_id: str, account: Account, who: str | None, bot: Level | None, color: Color | None) -> None:
    """Invite someone or seat a bot: the maker before the start, or any player in place of one who has left."""
    if (who is None) == (bot is None):
        raise Problem("invalid_request", "Give either a player to invite or a bot's level.")
    with locked(game_id) as sitting:
        if sitting.game.status == "open":
            _require_maker(sitting, account)
            seat = sitting.seat(color) if color else _open_seat(sitting)
            if seat.is_taken:
                raise Problem("no_open_seat", f"The {seat.color} seat is taken.")
        else:
            sitting.active_seat_of(account)
            seat = _vacant_seat(sitting, color)
        sitting.withdraw_invitation(seat)
        if who:
            _invite(sitting, seat, who, by=account)
        elif sitting.game.rated:
            raise Problem("cannot_be_rated")
        else:
            fill_seat(sitting, seat, bot=bot or "")


def take_seat(*, game_id: str, account: Account, join_code: str = "", entropy: str = "") -> None:
    """Accept an invitation, or take an open seat."""
    with locked(game_id) as sitting:
        game = sitting.game
        seat = next((seat for seat in sitting.seats if seat.invitee_id == account.pk), None)
        if any(other.account_id == account.pk and other is not seat for other in sitting.seats):
            raise Problem("already_seated", "You already have a seat in this game.")
        if seat is None:
            if not (game.public or has_join_code(game, join_code)):
                raise no_such_game()
            _require_open(game)
            if accounts.blocked_between(account, [seat.account for seat in sitting.seats if seat.account]):
                raise Problem("blocked")
            seat = _open_seat(sitting)
        elif game.status == "cancelled":
            _require_open(game)
        _require_room(account)
        # The dice were fixed at the start, so a substitute adds nothing to them.
        if game.status == "open":
            seat.entropy = entropy
        fill_seat(sitting, seat, account=account)


def fill_seat(sitting: Sitting, seat: Seat, *, account: Account | None = None, bot: str = "") -> None:
    """Seat a person or a bot: in an open game, or as the substitute for a retired seat."""
    game = sitting.game
    if seat.is_taken and (seat.account, seat.bot) != (account, bot):
        seat.replaced = seat.account
        FormerPlayer.objects.create(
            game=game, account=seat.account, bot=seat.bot, seat=seat.number, until_version=game.version
        )
    seat.account, seat.bot, seat.invitee, seat.invited_address = account, bot, None, None
    if game.status == "open":
        _start_if_full(sitting)
        return
    seat.retired, seat.timeouts, seat.bank = "", 0, timedelta(seconds=game.clock_start)
    seat.standing_orders, seat.mail, seat.muted = None, "", ()
    table = play.table_of(sitting)
    table.bring_back(seat.color)
    play.record(sitting, table, seat, "server")
    sitting.tell(Notice(game=game.id, what="substituted", player=seat.color), sitting.seats)


def give_up_seat(*, game_id: str, who: Account | Address) -> None:
    """Decline an invitation, or leave a game that has not started. If its maker leaves, it is cancelled."""
    with locked(game_id) as sitting:
        by_address = isinstance(who, Address)
        offered = [
            each for each in sitting.seats if who.pk == (each.invited_address_id if by_address else each.invitee_id)
        ]
        for seat in offered:
            seat.invitee = seat.invited_address = None
            if sitting.game.status != "cancelled":
                maker = [each for each in sitting.seats[:1] if each.is_active_person]
                sitting.tell(Notice(game=game_id, what="declined", player=seat.color), sitting.seats, mail_to=maker)
        # Someone invited both by name and by address may hold a seat as well.
        seated = not by_address and any(each.account_id == who.pk for each in sitting.seats)
        if offered and not (seated and sitting.game.status == "open"):
            return
        if isinstance(who, Address):
            raise Problem("not_found", "That invitation is no longer open.")
        seat = sitting.seat_of(who)
        _require_open(sitting.game)
        if seat.number == 0:
            call_off(sitting, expired=False)
        else:
            sitting.tell(Notice(game=game_id, what="left", player=seat.color), sitting.seats, mail_to=sitting.seats[:1])
            seat.account, seat.entropy, seat.standing_orders, seat.mail, seat.muted = None, "", None, "", ()


def cancel_game(*, game_id: str, account: Account) -> None:
    with locked(game_id) as sitting:
        _require_maker(sitting, account)
        _require_open(sitting.game)
        call_off(sitting, expired=False)


def call_off(sitting: Sitting, *, expired: bool) -> None:
    game = sitting.game
    game.status, game.finished_at = "cancelled", sitting.now
    news = GameCancelled(game=game.id, expired=expired)
    for seat in sitting.seats:
        sitting.tell_invitee(news, seat, by_mail=False)
    sitting.tell(news, sitting.seats, mail_to=sitting.seats if expired else sitting.seats[1:])


def has_join_code(game: Game, typed: str) -> bool:
    return compare_digest(typed.strip().casefold().encode(), game.join_code.encode())


def _invite(sitting: Sitting, seat: Seat, who: str, *, by: Account) -> None:
    address = None
    if "@" in who:
        allowances.INVITATIONS_BY_ADDRESS.spend(by.pk)
        address = addresses.invite(who)
        invitee = address.account
        if invitee == by or any(other.invited_address_id == address.pk for other in sitting.seats):
            raise Problem("already_seated", f"{address.email} already has a seat or an invitation.")
        # No answer may show whose an address is, or what its owner has chosen. The seat just stays unanswered.
        if address.refuses_invitations or (invitee and accounts.blocked_between(by, [invitee])):
            seat.invited_address = address
            return
    else:
        allowances.INVITATIONS_BY_NAME.spend(by.pk)
        invitee = accounts.named(who)
        others = [other for other in sitting.seats if other is not seat]
        if any(
            invitee == other.account or (invitee == other.invitee and not other.invited_address_id) for other in others
        ):
            raise Problem("already_seated", f"{invitee.name} already has a seat or an invitation.")
        if accounts.blocked_between(by, [invitee]):
            raise Problem("blocked", f"You cannot invite {invitee.name}.")
    seat.invitee, seat.invited_address = invitee, address
    sitting.tell_invitee(Invited(game=sitting.game.id, by=by.name, color=seat.color), seat, by_mail=True)


def _open_seat(sitting: Sitting) -> Seat:
    for seat in sitting.seats:
        if not (seat.is_taken or seat.is_offered):
            return seat
    raise Problem("no_open_seat")


def _vacant_seat(sitting: Sitting, color: Color | None) -> Seat:
    for seat in sitting.seats:
        if seat.retired and color in (None, seat.color) and not sitting.game.rated:
            return seat
    raise Problem("seat_not_vacant")


def _start_if_full(sitting: Sitting) -> None:
    if all(seat.is_taken for seat in sitting.seats):
        play.start(sitting)


def _require_open(game: Game) -> None:
    if game.status != "open":
        raise Problem("game_not_open", f"This game has {_STATES[game.status]}.")


def _require_maker(sitting: Sitting, account: Account) -> None:
    if sitting.seat_of(account).number != 0:
        raise Problem("not_the_maker")


def _require_room(account: Account) -> None:
    if account.seats.filter(game__status__in=("open", "playing"), retired="").count() >= MOST_GAMES:
        raise Problem("limit_reached", f"An account can be in {MOST_GAMES} unfinished games at most.")
