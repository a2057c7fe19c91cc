"""What a turn mail's planning link shows. Its key is the token of a reply address that kept the mail's position."""

from typing import NamedTuple

from games.models import Account, Game
from games.problems import Problem
from games.services.notifications import reply_addresses
from rules.names import Color
from rules.position import Position


class Mailed(NamedTuple):
    game: Game
    reader: Account
    color: Color
    version: int
    position: Position
    subject: str

    @property
    def is_current(self) -> bool:
        return self.game.version == self.version and self.game.status == "playing"


def find(key: str) -> Mailed:
    """A revoked key gets the same answer as one that never was."""
    link = reply_addresses.find(key)
    if link and not link.revoked and link.position and link.version is not None:
        reader, waiting = link.owner, link.position.waiting
        if reader and reader.is_active and waiting:
            game = Game.objects.with_seats().get(pk=str(link.game_id))
            return Mailed(game, reader, waiting.player, link.version, link.position, link.mail.subject)
    raise Problem("not_found", "This link is incomplete, revoked or too old. Use the one in the game's latest mail.")
