"""The answer to a player's mail. Its words are fixed when the mail is played, and the board is added as it is sent."""

from datetime import datetime

import msgspec
from msgspec import Struct

from games.mail.reading import Command
from games.mail.writing import situation
from games.mail.writing.letters import AnyPart, Heading, Letter
from games.models import Account, Game, Mail


class Pending(Struct):
    """What a reply of `confirm` will do."""

    command: Command
    expires_at: datetime
    done: bool = False


class Answer(Struct):
    headline: str
    parts: list[AnyPart] = []
    with_board: bool = False
    played: bool = False
    pending: Pending | None = None
    version: int | None = None
    """With no board shown, the version of the mail that was answered, so that a reply to this does as well."""
    in_reply_to: str = ""


def read_answer(mail: Mail) -> Answer:
    return msgspec.convert(mail.data, Answer)


def answer_letter(mail: Mail, game: Game | None, account: Account | None) -> Letter:
    answer = read_answer(mail)
    letter = Letter(answer.headline, answer.parts, game, answer.version)
    if game and account and answer.with_board and (seat := situation.seat_of(game, account)):
        state = situation.headline(game, seat)
        letter.parts += [Heading(state)] if letter.headline else []
        letter.headline = letter.headline or state
        letter.parts += situation.deadline(game, account) if situation.is_waited_on(game, seat) else []
        situation.add_situation(letter, game, account, in_full=game.status == "playing")
    letter.headline = letter.headline or "You have no seat in this game"
    return letter
