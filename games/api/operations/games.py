from typing import Annotated

from msgspec import Meta, Struct

from games.api.framework.operation import Call, operation
from games.api.schemas.games import GameId, GameView, show_game, show_game_now
from games.models import Game
from games.options import Entropy, NewGame, Who
from games.services.gameplay import game_links, invitations, lobby, rematches
from rules.bots import Level
from rules.names import Color

JoinCode = Annotated[str, Meta(max_length=40, description="From a player of a private game that has an open seat.")]

_INVITING_ERRORS = ("invalid_address", "unknown_player", "already_seated", "blocked", "cannot_be_rated")


class GameQuery(Struct, frozen=True):
    join_code: JoinCode = ""


class NewSeat(Struct, frozen=True, forbid_unknown_fields=True):
    """Nothing is needed to accept an invitation or to join a public game."""

    join_code: JoinCode = ""
    entropy: Entropy = ""


class NewInvitation(Struct, frozen=True, forbid_unknown_fields=True):
    """Either `player` or `bot`. `color` picks the seat; by default it is the first that can be offered."""

    player: Who | None = None
    bot: Level | None = None
    color: Color | None = None


class NewRefusal(Struct, frozen=True, forbid_unknown_fields=True):
    """Nothing is needed."""

    reason: Annotated[
        str, Meta(max_length=invitations.LONGEST_REASON, description="Plain text, for whoever invited you.")
    ] = ""


class NewRematch(Struct, frozen=True, forbid_unknown_fields=True):
    """Nothing is needed."""

    entropy: Entropy = ""


@operation(
    "POST",
    "games",
    scope="play",
    status=201,
    location="games/{id}",
    errors=(*_INVITING_ERRORS, "unknown_map", "invalid_map", "too_many_players", "invalid_clock", "limit_reached"),
)
def create_game(call: Call, body: NewGame) -> GameView:
    """Make a game.

    It starts when every seat is taken, so at once against bots. One that is not full after 14 days is cancelled.
    """
    return show_game_now(lobby.create_game(maker=call.account, wanted=body), call.account)


@operation("GET", "games/{id}", scope="read", anonymous=True)
def get_game(call: Call, id: GameId, query: GameQuery) -> GameView:
    """Get a game.

    A private game is not found by anyone but its maker, players and invitees, its competition's organiser and
    entrants, and holders of its join code while it is open.
    """
    game = Game.objects.get_visible(id, call.viewer, query.join_code)
    return show_game(game, call.viewer, may_play=call.may("play"))


@operation(
    "POST",
    "games/{id}/cancellation",
    scope="play",
    status=201,
    errors=("not_a_player", "not_the_maker", "game_not_open"),
)
def cancel_game(call: Call, id: GameId) -> GameView:
    """Cancel a game that has not started.

    Only its maker can. It stays readable, with the status `cancelled`.
    """
    lobby.cancel_game(game_id=id, account=call.account)
    return show_game_now(id, call.account)


@operation(
    "POST",
    "games/{id}/seats",
    scope="play",
    status=201,
    errors=("already_seated", "game_not_open", "no_open_seat", "blocked", "limit_reached"),
)
def take_seat(call: Call, id: GameId, body: NewSeat) -> GameView:
    """Accept an invitation, or take an open seat.

    An open seat in a private game needs its `join_code`.
    """
    lobby.take_seat(game_id=id, account=call.account, join_code=body.join_code, entropy=body.entropy)
    return show_game_now(id, call.account)


@operation("DELETE", "games/{id}/seats/me", scope="play", status=204, errors=("not_a_player", "game_not_open"))
def give_up_seat(call: Call, id: GameId) -> None:
    """Decline an invitation, or leave a game that has not started.

    The seat becomes open. If the maker leaves, the game is cancelled.
    """
    lobby.give_up_seat(game_id=id, who=call.account)


@operation("POST", "games/{id}/refusal", scope="play", status=204, errors=("not_a_player", "already_seated"))
def decline_invitation(call: Call, id: GameId, body: NewRefusal) -> None:
    """Decline an invitation, with a reason.

    The seat becomes open. Whoever invited you gets the reason by mail, and in a `declined` notice.
    """
    invitations.decline(game_id=id, who=call.account, reason=body.reason)


@operation(
    "POST",
    "games/{id}/invitations",
    scope="play",
    status=201,
    errors=(
        *_INVITING_ERRORS,
        *("not_a_player", "not_the_maker", "no_open_seat", "seat_not_vacant", "game_not_playing", "seat_retired"),
    ),
)
def offer_seat(call: Call, id: GameId, body: NewInvitation) -> GameView:
    """Offer a seat to a person or a bot.

    Before the start, the maker fills an open seat, or replaces an unanswered invitation by naming its colour. In a
    running game, any player may offer a resigned or forfeited seat to a substitute, who in a rated one is a person.
    """
    lobby.offer_seat(game_id=id, account=call.account, who=body.player, bot=body.bot, color=body.color)
    return show_game_now(id, call.account)


@operation(
    "POST",
    "games/{id}/rematch",
    scope="play",
    for_one_game=False,
    status=201,
    errors=("not_a_player", "game_not_finished", "blocked", "limit_reached"),
)
def rematch(call: Call, id: GameId, body: NewRematch) -> GameView:
    """Play again.

    This makes a game with the same options and invites the same players. If an opponent already has, it accepts.
    """
    return show_game_now(rematches.rematch(game_id=id, account=call.account, entropy=body.entropy), call.account)


@operation(
    "POST",
    "games/{id}/replay-link",
    scope="play",
    status=201,
    errors=("not_a_player", "game_not_started"),
    still_there=lambda call, shared: show_game_now(shared["id"], call.account).replay_link == shared["replay_link"],
)
def share_replay(call: Call, id: GameId) -> GameView:
    """Share a private game's replay.

    Anyone with the game's `replay_link` can follow its moves, but not its table talk. The code in the link also stands
    for the game's id wherever a spectator may read.
    """
    game_links.share_replay(game_id=id, account=call.account, by=call.token)
    return show_game_now(id, call.account)


@operation("DELETE", "games/{id}/replay-link", scope="play", status=204, errors=("not_a_player",))
def revoke_replay_link(call: Call, id: GameId) -> None:
    """Revoke a game's replay link.

    Any of its players can. Sharing again makes a new link.
    """
    game_links.revoke_replay_link(game_id=id, account=call.account)
