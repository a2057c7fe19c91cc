"""What mail says of the pool."""

from games.mail.writing.letters import Letter
from games.outgoing.kinds import PoolExpired
from games.outgoing.parts import Choices, Paragraph
from games.services.competitions.pool import Queue

BOT_GAME = "new game with bot"


def request_for(queue: Queue) -> str:
    """The command that enters this queue."""
    words = ["new with anyone"]
    if queue.players > 2:
        words.append(f"{queue.players} players")
    if queue.pace != "normal":
        words.append(queue.pace)
    return ", ".join(words)


def expiry_letter(expired: PoolExpired) -> Letter:
    choices = [
        (request_for(Queue(players=expired.players, pace=expired.pace)), "Wait again."),
        ("open games", "See what others are waiting to play."),
        (BOT_GAME, "Play the computer now."),
    ]
    told = "You asked for a game with anyone. That wait has ended with no game, and you are no longer in the pool."
    return Letter("No opponent was found", [Paragraph(f"{told} You can reply with:"), Choices(choices)])
