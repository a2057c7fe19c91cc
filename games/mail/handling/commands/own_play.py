"""Commands that help a player with their own play: the coach, private notes, and what has happened so far."""

from games.mail.handling.commands.registry import handles
from games.mail.handling.exchange import Exchange
from games.outgoing.parts import Attachment, Lines, Link
from games.reader import commands
from games.services.accounts import preferences
from games.services.accounts.preferences import AccountChanges, SeatChanges
from games.services.gameplay import early_answers, story

TURNS_OF_HISTORY = 12
MOST_LINES = 200


@handles(commands.Coach)
def set_coach(exchange: Exchange, command: commands.Coach) -> None:
    wanted = command.on
    preferences.change_account(account=exchange.player(), changes=AccountChanges(coach=wanted))
    if wanted:
        told = "Your turn mails will offer whole turns. Opponents can see that, and rated games have no coach."
    else:
        told = 'Your turn mails will be brief. "coach on" brings it back.'
    exchange.tell(told, headline=f"The coach is {'on' if wanted else 'off'}")


@handles(commands.Note)
def set_note(exchange: Exchange, command: commands.Note) -> None:
    game, seat = exchange.game_and_seat()
    note = command.text
    preferences.change_seat(game_id=game.pk, account=exchange.player(), changes=SeatChanges(note=note))
    exchange.tell(headline="Your note is kept" if note else "Your note is removed")
    if note:
        exchange.tell("Only you will see your note, in this game's turn mails.")
    if seat.note and seat.note != note:
        exchange.tell(Lines([f"Your earlier note was: {seat.note}"]))


@handles(commands.WithdrawAnswers, before_orders=True)
def withdraw_early_answers(exchange: Exchange, _: commands.WithdrawAnswers) -> None:
    early_answers.withdraw(game_id=exchange.this_game(), account=exchange.player())
    told = "What was already played stands. You will be asked the rest, unless you answer ahead again."
    exchange.tell(told, headline="Your early answers are withdrawn")


@handles(commands.History)
def show_history(exchange: Exchange, _: commands.History) -> None:
    game = exchange.game_and_seat()[0]
    game.require_position()
    first = game.turns.get(number=max(0, game.turn - TURNS_OF_HISTORY))
    recent = story.since(game, first.submission - 1)
    lines = recent.lines
    is_whole = first.number == 0 and recent.is_whole and len(lines) <= MOST_LINES
    exchange.tell(Lines(lines[-MOST_LINES:]), headline="The game so far" if is_whole else "The latest turns")
    if not is_whole:
        exchange.tell(Link("The whole game, on the web", f"{game.url}/replay", 'Reply "record" for the whole game.'))


@handles(commands.Record)
def send_record(exchange: Exchange, _: commands.Record) -> None:
    exchange.game_and_seat()[0].require_position()
    told = 'Once the game is over, the program "quantum verify" checks its dice from the .json file.'
    exchange.tell(told, Attachment("record"), headline="The game's record is attached")
