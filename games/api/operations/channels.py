from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from games.api.framework.operation import Call, operation
from games.api.operations.webhooks import Url
from games.api.schemas.competitions import CompetitionId
from games.api.schemas.games import GameId
from games.models import Competition, Game
from games.models.webhooks import ChatFormat, WebhookFormat
from games.services.competitions import competition_channels
from games.services.gameplay import game_channels
from games.services.notifications import channels

_ATTACHING_ERRORS = ("invalid_webhook_url", "limit_reached")


class NewChannel(Struct, frozen=True, forbid_unknown_fields=True):
    """The address of a Discord or Slack webhook. Only another service that imitates one needs `format`."""

    url: Url
    format: ChatFormat | None = None


class Channel(Struct, frozen=True):
    """A chat channel. Its address is a password, which only its adder sees, among their webhooks."""

    format: WebhookFormat
    added_by: Annotated[str, Meta(description="A player's name.")]
    added_at: datetime
    working: Annotated[bool, Meta(description="False while its posts fail, and once it is switched off.")]


class ChannelSetting(Struct, frozen=True):
    """Where a game or a competition is posted."""

    channel: Channel | None


@operation("GET", "games/{id}/channel", scope="read", anonymous=True)
def get_game_channel(call: Call, id: GameId) -> ChannelSetting:
    """See whether a game has a chat channel.

    A competition's game is also posted to the competition's channel, if that has one.
    """
    return _show(Game.objects.get_visible(id, call.viewer))


@operation("PUT", "games/{id}/channel", scope="play", errors=("not_a_player", "game_not_playing", *_ATTACHING_ERRORS))
def set_game_channel(call: Call, id: GameId, body: NewChannel) -> ChannelSetting:
    """Post a game to a Discord or Slack channel.

    Whenever play comes to a person, the channel gets what happened and, on Discord, the board. It mentions that
    player if they have set `discord_id` or `slack_id`. Table talk is never posted. The other players are told, and
    this replaces any channel that the game had. Revoking the token removes it.
    """
    game_channels.attach(game_id=id, account=call.account, by=call.token, url=body.url, format=body.format)
    return get_game_channel(call, id)


@operation("DELETE", "games/{id}/channel", scope="play", status=204, errors=("not_a_player",))
def remove_game_channel(call: Call, id: GameId) -> None:
    """Remove a game's chat channel.

    Any of its players can.
    """
    game_channels.detach(game_id=id, account=call.account)


@operation("GET", "competitions/{id}/channel", scope="read", anonymous=True)
def get_competition_channel(call: Call, id: CompetitionId) -> ChannelSetting:
    """See whether a competition has a chat channel.

    Anyone who sees the competition can.
    """
    return _show(Competition.objects.get_visible(id, call.viewer))


@operation(
    "PUT",
    "competitions/{id}/channel",
    scope="organise",
    errors=("not_the_organiser", "competition_not_open", *_ATTACHING_ERRORS),
)
def set_competition_channel(call: Call, id: CompetitionId, body: NewChannel) -> ChannelSetting:
    """Post a competition to a Discord or Slack channel.

    It gets the competition's log, results and announcements, and each of its games as a game's channel would.
    """
    competition_channels.attach(
        competition_id=id, account=call.account, by=call.token, url=body.url, format=body.format
    )
    return get_competition_channel(call, id)


@operation("DELETE", "competitions/{id}/channel", scope="organise", status=204, errors=("not_the_organiser",))
def remove_competition_channel(call: Call, id: CompetitionId) -> None:
    """Remove a competition's chat channel.

    Only its organiser can.
    """
    competition_channels.detach(competition_id=id, account=call.account)


def _show(subject: Game | Competition) -> ChannelSetting:
    if found := channels.of(subject):
        is_working = found.enabled and not found.failures
        return ChannelSetting(Channel(found.format, found.account.name, found.created_at, is_working))
    return ChannelSetting(None)
