"""Commands about a running game, besides its orders."""

from games.mail.handling.commands import wishes
from games.mail.handling.commands.periods import seconds_of
from games.mail.handling.commands.registry import Caution, handles
from games.mail.handling.exchange import Exchange
from games.outgoing.parts import Choices
from games.problems import Problem
from games.reader import commands
from games.services.accounts import preferences
from games.services.accounts.preferences import SeatChanges
from games.services.clocks import agreements, timeouts
from games.services.gameplay import endings, play
from games.words import duration, moment


def _ask_to_resign(exchange: Exchange, _: commands.Resign) -> Caution:
    game, seat = exchange.game_and_seat()
    if game.status == "open":
        raise Problem("game_not_playing", 'This game has not started. To give up your seat, send "leave".')
    if game.status != "playing" or seat.retired:
        raise Problem("game_not_playing", "You are no longer playing this game.")
    effect = "Resign this game. It cannot be undone."
    if endings.is_void_if_left(game):
        effect += " Not everyone has played a turn, so the game is void, and the others are told that you left it."
    return Caution("Do you want to resign?", effect)


def _ask_to_abandon(exchange: Exchange, command: commands.Abandon) -> Caution | None:
    """Against bots alone nobody else has to agree, so the one word would end the game."""
    game, seat = exchange.game_and_seat()
    if command.off or game.status != "playing" or game.other_people(seat):
        return None
    return wishes.ABANDONS_AT_ONCE


def _ask_to_pause(exchange: Exchange, command: commands.Pause) -> Caution | None:
    """A bare "pause" agrees to the length that the answered mail showed, and that may have been changed since."""
    game = exchange.game_and_seat()[0]
    proposal, shown_at = game.pause_proposal, exchange.answered and exchange.answered.sent_at
    if command.period or not (proposal and proposal.seconds and shown_at):
        return None
    if not agreements.was_pause_proposed_after(game, shown_at):
        return None
    note = "This proposal is newer than the mail that you answered."
    return Caution("Do you agree to this pause?", f"Agree to stop the clocks for {duration(proposal.seconds)}.", [note])


@handles(commands.Resign, asks_first=_ask_to_resign)
def resign(exchange: Exchange, _: commands.Resign) -> None:
    play.resign(game_id=exchange.this_game(), account=exchange.player())
    exchange.tell(headline="You have resigned")


@handles(commands.Pause, asks_first=_ask_to_pause)
def pause(exchange: Exchange, command: commands.Pause) -> None:
    account = exchange.player()
    seconds = seconds_of(command.period, account.time_zone) if command.period else None
    agreements.agree_to_pause(game_id=exchange.this_game(), account=account, seconds=seconds)
    if until := exchange.game_and_seat()[0].paused_until:
        exchange.tell(
            f"The clocks stand still until {moment(until, account.time_zone)}.", headline="The game is paused"
        )
    else:
        exchange.tell("The clocks stop once everyone has agreed.", headline="You have asked for a pause")


@handles(commands.Resume)
def resume(exchange: Exchange, _: commands.Resume) -> None:
    game, seat = exchange.game_and_seat()
    agreements.withdraw_from_pause(game_id=exchange.this_game(), account=exchange.player())
    if exchange.game_and_seat()[0].paused_until:
        exchange.tell("The pause ends when the others say so too.", headline="You have asked to end the pause")
    elif game.paused_until:
        exchange.tell("The clocks run again.", headline="The pause is over")
    elif seat.wants_pause:
        exchange.tell("The clocks run.", headline="You no longer ask for a pause")
    else:
        exchange.tell("The clocks run.", headline="The game is not paused")


@handles(commands.Abandon, asks_first=_ask_to_abandon)
def abandon(exchange: Exchange, command: commands.Abandon) -> None:
    if command.off:
        had_agreed = exchange.game_and_seat()[1].wants_abandon
        agreements.withdraw_from_abandoning(game_id=exchange.this_game(), account=exchange.player())
        if had_agreed:
            exchange.tell(headline="You no longer propose to abandon the game")
        else:
            told = "It cannot be abandoned unless you agree, and playing on turns a proposal down."
            exchange.tell(told, headline="You have not proposed to abandon the game")
    else:
        game, seat = exchange.game_and_seat()
        stance = "agree" if any(other.wants_abandon for other in game.seating if other != seat) else "propose"
        agreements.agree_to_abandon(game_id=exchange.this_game(), account=exchange.player())
        exchange.tell("It ends with no result once everyone has agreed.", headline=f"You {stance} to abandon the game")


def ways_to_agree(exchange: Exchange) -> list[tuple[str, str]]:
    """The word for each open proposal, and what it does."""
    game = exchange.running_game()
    mine = game.seat_of(exchange.account) if game else None
    if game is None or mine is None or mine.retired:
        return []
    seats = game.seating
    choices = []
    if not (mine.wants_pause or game.paused_until) and any(seat.wants_pause for seat in seats):
        choices.append(("pause", "Agree to stop the clocks."))
    if not mine.wants_abandon and any(seat.wants_abandon for seat in seats):
        choices.append(("abandon", "Agree to end the game with no result."))
    return choices


def tell_how_to_agree(exchange: Exchange) -> bool:
    """Name the word for each open proposal, and give whether there is one. A bare yes may mean something else."""
    if choices := ways_to_agree(exchange):
        told = "To agree to what is proposed, reply with its own word:"
        exchange.tell(told, Choices(choices), headline="Nothing is agreed yet")
    return bool(choices)


@handles(commands.Claim)
def claim(exchange: Exchange, _: commands.Claim) -> None:
    timeouts.claim_forfeit(game_id=exchange.this_game(), account=exchange.player())
    exchange.tell(headline="You have claimed the forfeit")


@handles(commands.Give, check=lambda exchange, _: exchange.this_game(), adds_up=True)
def give(exchange: Exchange, command: commands.Give) -> None:
    to, seconds = exchange.color_named(command.person) if command.person else None, command.seconds
    agreements.give_time(game_id=exchange.this_game(), account=exchange.player(), to=to, seconds=seconds)
    exchange.tell(f"You have given {to or 'your opponent'} {duration(seconds)} more.", headline="The time is given")


@handles(commands.Mute)
def mute(exchange: Exchange, command: commands.Mute) -> None:
    color, seat = exchange.color_named(command.person), exchange.game_and_seat()[1]
    if not command.on:
        _change(exchange, SeatChanges(muted=tuple(each for each in seat.muted if each != color)))
        exchange.tell(headline="They are no longer muted")
        return
    if color == seat.color:
        raise Problem("invalid_request", f"You are {color} yourself.")
    _change(exchange, SeatChanges(muted=(*seat.muted, color)))
    exchange.tell(f"You will not be sent what {color} says in this game.", headline="They are muted")


def _change(exchange: Exchange, changes: SeatChanges) -> None:
    preferences.change_seat(game_id=exchange.this_game(), account=exchange.player(), changes=changes)
