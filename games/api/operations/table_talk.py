from typing import Annotated

from msgspec import Meta, Struct

from games.api.framework.operation import Call, operation
from games.api.framework.pagination import Page, PageQuery, each, page_of
from games.api.schemas.games import GameId
from games.api.schemas.log import MessageView, show_message
from games.models import Game
from games.services.gameplay import talk


class NewMessage(Struct, frozen=True, forbid_unknown_fields=True):
    """Plain text."""

    text: Annotated[str, Meta(min_length=1, max_length=talk.LONGEST_MESSAGE)]


@operation("POST", "games/{id}/messages", scope="play", status=201, errors=("not_a_player",))
def say(call: Call, id: GameId, body: NewMessage) -> MessageView:
    """Say something at the table.

    It reaches the other players' feeds at once, and their next turn mail. The player who is on move is mailed it
    within ten minutes. The game's version does not change.
    """
    return show_message(talk.say(game_id=id, account=call.account, text=body.text))


@operation("GET", "games/{id}/messages", scope="read", errors=("not_a_player",))
def list_messages(call: Call, id: GameId, query: PageQuery) -> Page[MessageView]:
    """List a game's table talk.

    Oldest first, without players whom you have muted or blocked. Only the game's players can read it.
    """
    seat = Game.objects.get_visible(id, call.account).require_seat(call.account)
    return page_of(call, query, talk.messages_for(seat), "id", each(show_message))
