"""The answer to a player's mail. Its words are fixed when the mail is played, and the board is added as it is sent."""

from datetime import datetime

import msgspec
from msgspec import Struct

from games.mail.reading import Command
from games.mail.writing import situation
from games.mail.writing.letters import AnyPart, Heading, Letter
from games.models import Account, Game, Mail, Seat


class Pending(Struct):
    """What a reply of `confirm` will do."""

    command: Command
    expires_at: datetime
    done: bool = False
    effect: str = ""


class Answer(Struct):
    headline: str
    parts: list[AnyPart] = []
    with_board: bool = False
    played: bool = False
    pending: Pending | None = None
    repeats: int | None = None
    """The mail whose question this one asks again. Its `pending` is the one that counts, so that it is done once."""
    version: int | None = None
    """With no board shown, the version of the mail that was answered, so that a reply to this does as well."""
    in_reply_to: str = ""


def read_answer(mail: Mail) -> Answer:
    return msgspec.convert(mail.data, Answer)


def answer_letter(mail: Mail, game: Game | None, account: Account | None) -> Letter:
    answer = read_answer(mail)
    letter = Letter(answer.headline, answer.parts, game, answer.version)
    seat = situation.seat_of(game, account) if game else None
    if game and account and seat and (answer.with_board or _needs_board(answer, game, seat)):
        state = situation.headline(game, seat)
        letter.parts += [Heading(state)] if letter.headline else []
        letter.headline = letter.headline or state
        letter.parts += situation.deadline(game, account) if situation.is_waited_on(game, seat) else []
        situation.add_situation(letter, game, account, in_full=game.status == "playing")
    letter.headline = letter.headline or "You have no seat in this game"
    return letter


def _needs_board(answer: Answer, game: Game, seat: Seat) -> bool:
    """The latest mail must do to play from. But orders that await a yes stay bound to the position that they met."""
    holds_orders = answer.pending is not None and answer.pending.command.name == "orders"
    return situation.is_waited_on(game, seat) and answer.version != game.version and not holds_orders
