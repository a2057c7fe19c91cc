"""Making games, and filling their seats."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Literal

from django.db import transaction
from django.utils import timezone

from games.models import Account, Address, Competition, FormerPlayer, Game, Seat
from games.models.games import UNFINISHED
from games.news import GameCancelled, Notice, NoticeKind
from games.options import GameOptions, NewGame
from games.problems import Problem, no_such_game
from games.services import journal
from games.services.accounts import blocks
from games.services.gameplay import invitations, play, proposals
from games.services.gameplay.locking import LockedGame, lock_game
from games.services.gameplay.new_games import clean_message, options_for
from rules.bots import Level
from rules.names import Color

MOST_GAMES = 1000
UNFILLED_GAMES_EXPIRE = timedelta(days=14)
_STATES = {"playing": "started", "finished": "ended", "cancelled": "been cancelled"}


def create_game(*, maker: Account, wanted: NewGame) -> str:
    """Gives the new game's id."""
    return open_game(
        options_for(wanted),
        maker=maker,
        invite=wanted.invite,
        bots=wanted.bots,
        entropy=wanted.entropy,
        plays=wanted.play,
        message=wanted.message,
    )


@transaction.atomic
def open_game(
    options: GameOptions,
    *,
    maker: Account,
    invite: Sequence[str],
    bots: Sequence[Level],
    entropy: str,
    plays: bool = True,
    message: str = "",
) -> str:
    """Seat the maker if they play, then invitees, then bots. Gives the game's id."""
    require_room(maker)
    game = _create(options, maker=maker)
    with lock_game(game.pk) as locked:
        locked.announce_update()
        if plays:
            locked.seats[0].account, locked.seats[0].entropy = maker, entropy
        for who in invite:
            invitations.invite(locked, _open_seat(locked), who, by=maker, message=clean_message(message))
        for level in bots:
            _open_seat(locked).bot = level
        _start_if_full(locked)
    return game.pk


@transaction.atomic
def start_game(options: GameOptions, players: Sequence[Account], *, competition: Competition | None = None) -> str:
    """Start a game between people who have agreed to it already. Gives its id."""
    game = _create(options, competition=competition)
    with lock_game(game.pk) as locked:
        for seat, account in zip(locked.seats, players, strict=True):
            seat.account = account
        play.start(locked)
    return game.pk


def _create(options: GameOptions, *, maker: Account | None = None, competition: Competition | None = None) -> Game:
    expiry = timezone.now() + UNFILLED_GAMES_EXPIRE
    game = Game.objects.create(maker=maker, competition=competition, options=options, due_at=expiry)
    Seat.objects.bulk_create(Seat(game=game, number=number) for number in range(options.map.seats))
    return game


def offer_seat(*, game_id: str, account: Account, who: str | None, bot: Level | None, color: Color | None) -> None:
    """Invite someone or seat a bot: the maker before the start, or any player in place of one who has left."""
    if (who is None) == (bot is None):
        raise Problem("invalid_request", "Give either a player to invite or a bot's level.")
    with lock_game(game_id) as locked:
        if locked.game.status == "open":
            _require_maker(locked, account)
            seat = locked.game.seat(color) if color else _open_seat(locked)
            if seat.is_taken:
                raise Problem("no_open_seat", f"The {seat.color} seat is taken.")
        else:
            locked.game.require_active_seat(account)
            if locked.game.competition_id:
                raise Problem("seat_not_vacant", "In a competition, only the organiser seats a substitute.")
            seat = _vacant_seat(locked, color)
        locked.announce_update()
        if seat.is_offered:
            journal.note_refusal("invitation_withdrawn", account, game_id, seat.number)
        locked.withdraw_invitation(seat)
        seat.declined = False
        if who:
            invitations.invite(locked, seat, who, by=account)
        elif locked.game.options.rated:
            raise Problem("cannot_be_rated")
        else:
            fill_seat(locked, seat, bot=bot or "")


def take_seat(*, game_id: str, account: Account, join_code: str = "", entropy: str = "") -> None:
    """Accept an invitation, or take an open seat."""
    with lock_game(game_id) as locked:
        game = locked.game
        seat = game.seat_offered_to(account)
        if game.seat_of(account) not in (None, seat):
            raise Problem("already_seated", "You already have a seat in this game.")
        if seat is None:
            if not (game.options.public or game.has_join_code(join_code)):
                raise no_such_game()
            _require_open(game)
            if blocks.blocked_between(account, [seat.account for seat in locked.seats if seat.account]):
                raise Problem("blocked")
            seat = _open_seat(locked)
        elif game.status == "cancelled":
            _require_open(game)
        require_room(account)
        # The dice were fixed at the start, so a substitute adds nothing to them.
        if game.status == "open":
            seat.entropy = entropy
        invitations.drop_others(locked, account, seat)
        fill_seat(locked, seat, account=account)


def fill_seat(locked: LockedGame, seat: Seat, *, account: Account | None = None, bot: Level | Literal[""] = "") -> None:
    """Seat a person or a bot: in an open game, or as a substitute. The `FormerPlayer` keeps any rating at stake."""
    game = locked.game
    locked.announce_update()
    if seat.is_taken and (seat.account, seat.bot) != (account, bot):
        seat.replaced = seat.account
        FormerPlayer.objects.create(
            game=game, account=seat.account, bot=seat.bot, seat=seat.number, until_version=game.version
        )
    seat.account, seat.bot, seat.invitee, seat.invited_address = account, bot, None, None
    seat.declined = False
    if game.status == "open":
        _start_if_full(locked)
        return
    seat.retired, seat.timeouts, seat.bank = "", 0, timedelta(seconds=game.options.clock.start)
    seat.clear_preferences()
    table = play.table_of(locked)
    table.bring_back(seat.color)
    play.store_steps(locked, table, seat, "server")
    locked.tell(Notice(game=game.id, what="substituted", player=seat.color), locked.seats)


def hand_over(
    locked: LockedGame, seat: Seat, what: NoticeKind, *, account: Account | None, bot: Level | Literal[""] = ""
) -> None:
    """Seat a substitute, whether or not the seat's player has left. `what` says on whose authority."""
    if seat is locked.game.waiting_seat:
        # The newcomer gets a wait of their own, with a fresh clock and a turn mail.
        locked.pass_play(None)
    for other in locked.seats:
        if other is seat or (account and other.invitee_id == account.pk):
            locked.withdraw_invitation(other)
    proposals.leave(locked, seat)
    notice = Notice(game=locked.game.id, what=what, player=seat.color)
    locked.tell(notice, [seat], mail_to=[seat])
    fill_seat(locked, seat, account=account, bot=bot)
    locked.record(notice, mail_to=[seat, *locked.game.other_people(seat)])


def give_up_seat(*, game_id: str, who: Account | Address) -> None:
    """Decline an invitation, or leave a game that has not started. If its maker leaves, it is cancelled."""
    with lock_game(game_id) as locked:
        game = locked.game
        locked.announce_update()
        # Someone who has a seat may have been invited to another since, by address.
        seated = isinstance(who, Account) and game.seat_of(who)
        if invitations.turn_down(locked, who) and not (seated and locked.game.status == "open"):
            return
        if isinstance(who, Address):
            raise Problem("not_found", "That invitation is no longer open.")
        journal.note_refusal("seat_given_up", who, game_id)
        if who.pk == game.maker_id:
            _require_open(game)
            call_off(locked, expired=False)
        else:
            seat = game.require_seat(who)
            _require_open(game)
            invitations.tell_inviters(locked, Notice(game=game_id, what="left", player=seat.color))
            seat.account, seat.entropy = None, ""
            seat.clear_preferences()


def cancel_game(*, game_id: str, account: Account) -> None:
    with lock_game(game_id) as locked:
        _require_maker(locked, account)
        _require_open(locked.game)
        journal.note_refusal("seat_given_up", account, game_id)
        call_off(locked, expired=False)


def call_off(locked: LockedGame, *, expired: bool) -> None:
    game = locked.game
    game.status, game.finished_at = "cancelled", locked.now
    locked.announce_update()
    news = GameCancelled(game=game.id, expired=expired)
    for seat in locked.seats:
        locked.tell_invitee(news, seat, by_mail=seat.invitation_was_mailed())
    locked.tell(
        news, locked.seats, mail_to=[seat for seat in locked.seats if expired or seat.account_id != game.maker_id]
    )
    locked.tell_watching_maker(news, by_mail=expired)


def _open_seat(locked: LockedGame) -> Seat:
    for seat in locked.seats:
        if seat.is_open:
            return seat
    raise Problem("no_open_seat")


def _vacant_seat(locked: LockedGame, color: Color | None) -> Seat:
    for seat in locked.seats:
        if seat.retired and color in (None, seat.color):
            return seat
    raise Problem("seat_not_vacant")


def _start_if_full(locked: LockedGame) -> None:
    if all(seat.is_taken for seat in locked.seats):
        play.start(locked)


def _require_open(game: Game) -> None:
    if game.status != "open":
        raise Problem("game_not_open", f"This game has {_STATES[game.status]}.")


def _require_maker(locked: LockedGame, account: Account) -> None:
    if account.pk != locked.game.maker_id:
        locked.game.require_seat(account)
        raise Problem("not_the_maker")


def require_room(account: Account) -> None:
    if account.seats.filter(game__status__in=UNFINISHED, retired="").count() >= MOST_GAMES:
        raise Problem("limit_reached", f"An account can be in {MOST_GAMES} unfinished games at most.")
