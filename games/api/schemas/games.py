"""A game as one viewer sees it."""

from datetime import datetime
from typing import Annotated, Literal

from django.utils import timezone
from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import asdict

from games.api.schemas.waiting import Waiting, with_deadline
from games.models import Account, Game, Seat
from games.models.games import Proposal, Status
from games.models.seats import Departure
from games.options import Agreements, Clock, GameMap, OnTimeout
from rules.bots import Level
from rules.fair_dice import commitment
from rules.names import Color
from rules.position import Position
from rules.record import Ending, NewSeed

GameId = Annotated[str, Meta(min_length=1, max_length=40, description="The game's id.")]
SeatStatus = Literal["open", "invited", "taken", "resigned", "forfeited"]
YouLeft = Annotated[Departure, Meta(description="Only if you have stopped playing in it.")]


class InvitationView(Struct, frozen=True):
    """An invitation by address, as the player who made it sees it, with the `play` scope."""

    email: str
    undeliverable: Annotated[bool, Meta(description="Its mail server has refused the address.")]


class SeatView(Struct, frozen=True):
    """One place at the table."""

    color: Color
    name: Annotated[str | None, Meta(description="Null while open, and `invited` for an invitation by address.")]
    player_id: Annotated[str | None, Meta(description="The stable id of the person who has taken it.")]
    status: SeatStatus
    bot: Annotated[Level | None, Meta(description="The level, if the server's own bot plays the seat.")]
    is_bot: Annotated[bool, Meta(description="The server's bot, or an account that says it is a program.")]
    coached: Annotated[bool, Meta(description="Its turn mails offer whole turns. Never in a rated game.")]
    time_bank: Annotated[float | None, Meta(description="Seconds. For the waiting seat, go by the deadline.")]
    timeouts: Annotated[int, Meta(description="In a row. The third forfeits.")]
    autopilot: Annotated[bool, Meta(description="A bot is playing for it, after a timeout.")]
    unreachable: Annotated[bool, Meta(description="It is waited on, and its turn mail is not getting through.")]
    vacation_until: datetime | None
    wants_pause: Annotated[int | None, Meta(description="The seconds of pause that it has agreed to.")]
    wants_abandon: bool
    offered: Annotated[bool, Meta(description="Someone has been invited to take it.")]
    replaced: Annotated[str | None, Meta(description="The person who played it before the substitute.")]
    entropy: str
    rank: int | None
    rating_change: float | None
    invitation: Annotated[InvitationView, Meta(description="Only for the maker, until the start.")] | UnsetType = UNSET
    declined: Annotated[bool, Meta(description="Only if the latest invitation was declined.")] | UnsetType = UNSET


class GameView(Struct, frozen=True):
    """A game."""

    id: str
    url: Annotated[str, Meta(description="Its web page.")]
    status: Status
    version: Annotated[int, Meta(description="Rises when the position changes. Submissions name it.")]
    turn: Annotated[int, Meta(description="The turn's number; 0 is the set-up.")]
    map: GameMap
    seats: list[SeatView]
    you: Annotated[Color | None, Meta(description="Your seat.")]
    made_by_you: Annotated[bool, Meta(description="You can fill its seats or cancel it, until it starts.")]
    invited_as: Annotated[Color | None, Meta(description="The seat that you are invited to take.")]
    position: Position | None
    waiting: Waiting | None
    can_undo: Annotated[bool, Meta(description="The waiting player has orders that `undo` would take back.")]
    claimable: Annotated[bool, Meta(description="The waiting player is out of time, and an opponent may claim.")]
    paused_until: datetime | None
    winner: Color | None
    ending: Ending | None
    clock: Clock
    on_timeout: OnTimeout
    public: bool
    rated: bool
    quick: bool
    title: Annotated[str, Meta(description="Its maker's title for it, or its competition's name. Often empty.")]
    agreements: Agreements
    competition: Annotated[str | None, Meta(description="The id of the competition that it is part of.")]
    join_code: Annotated[str | None, Meta(description="Takes an open seat. For its players and maker, with `play`.")]
    seed_hash: Annotated[str, Meta(description="The SHA-256 of the dice seed.")]
    seed: Annotated[str | None, Meta(description="Revealed when the game is over.")]
    rematch: Annotated[str | None, Meta(description="The rematch's id, for its players.")]
    created_at: datetime
    updated_at: Annotated[datetime, Meta(description="When its position, seats or clocks last changed.")]
    started_at: datetime | None
    finished_at: datetime | None
    new_seeds: Annotated[tuple[NewSeed, ...], Meta(description="Only if a backup was restored.")] | UnsetType = UNSET
    replay_link: Annotated[str, Meta(description="While shared, for its players, with `play`.")] | UnsetType = UNSET
    proposals: Annotated[list[Proposal], Meta(description="Only while any is open.")] | UnsetType = UNSET
    you_left: YouLeft | UnsetType = UNSET


def show_game(game: Game, viewer: Account | None, *, may_play: bool = False) -> GameView:
    """Only a caller who `may_play` sees the codes that let others in, and the addresses that were invited."""
    own, offered = game.seat_of(viewer), game.seat_offered_to(viewer)
    you, is_maker = own.color if own else None, viewer is not None and viewer.pk == game.maker_id
    sees_join_code = may_play and game.status == "open" and (own is not None or is_maker)
    # Before the start only the maker invites, so each address is one that they typed.
    sees_addresses = sees_join_code and is_maker
    decision = game.position.waiting if game.position and game.status == "playing" else None
    paused_until = game.paused_until if game.paused_until and game.paused_until > timezone.now() else None
    pause_is_over = bool(game.paused_until and not paused_until)
    return GameView(
        id=game.id,
        url=game.url,
        status=game.status,
        version=game.version,
        turn=game.turn,
        seats=[
            _show_seat(game, seat, with_address=sees_addresses, pause_is_over=pause_is_over) for seat in game.seating
        ],
        you=you,
        you_left=game.departure_of(viewer) or UNSET,
        made_by_you=is_maker,
        invited_as=offered.color if offered else None,
        position=game.position,
        waiting=with_deadline(decision, game.deadline) if decision else None,
        can_undo=game.undo_point is not None,
        claimable=game.claimable and not paused_until,
        paused_until=paused_until,
        winner=game.winner,
        ending=game.ending or None,
        join_code=game.join_code if sees_join_code else None,
        competition=game.competition_id,
        replay_link=(may_play and you and game.shared_replay_url) or UNSET,
        seed_hash=commitment(game.seed),
        seed=game.revealed_seed,
        new_seeds=game.new_seeds or UNSET,
        proposals=[each for each in (game.pause_proposal, game.abandon_proposal) if each] or UNSET,
        rematch=game.rematch_id if you else None,
        created_at=game.created_at,
        updated_at=game.updated_at,
        started_at=game.started_at,
        finished_at=game.finished_at,
        **asdict(game.options),
    )


def show_game_now(game_id: str, viewer: Account) -> GameView:
    """The answer to a change, which took the `play` scope."""
    return show_game(Game.objects.get_visible(game_id, viewer), viewer, may_play=True)


def _show_seat(game: Game, seat: Seat, *, with_address: bool, pause_is_over: bool) -> SeatView:
    waited_on, playing = seat.color == game.waiting_color, game.status == "playing"
    bank = max(0.0, (game.time_left if waited_on else seat.bank).total_seconds())
    return SeatView(
        color=seat.color,
        name=seat.name,
        player_id=seat.account.player_id if seat.account and not seat.account.deleted_at else None,
        status=seat.retired or ("taken" if seat.is_taken else "invited" if seat.is_offered else "open"),
        bot=seat.bot or None,
        is_bot=seat.account.is_bot if seat.account else bool(seat.bot),
        coached=game.is_unfinished and game.is_coached(seat),
        time_bank=round(bank, 3) if playing and seat.is_active_person else None,
        timeouts=seat.timeouts,
        autopilot=waited_on and game.autopilot,
        unreachable=waited_on and game.unreachable,
        vacation_until=seat.account.away_until if seat.account and playing else None,
        wants_pause=None if pause_is_over else seat.wants_pause,
        wants_abandon=seat.wants_abandon,
        offered=seat.is_offered,
        invitation=_show_invitation(seat) if with_address else UNSET,
        declined=seat.declined or UNSET,
        replaced=seat.replaced.name if seat.replaced else None,
        entropy=seat.entropy,
        rank=seat.rank,
        rating_change=seat.rating_change,
    )


def _show_invitation(seat: Seat) -> InvitationView | UnsetType:
    if address := seat.invited_address:
        return InvitationView(address.email, undeliverable=address.paused_at is not None)
    return UNSET
