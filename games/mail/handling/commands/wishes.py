"""How a command is asked about when it was only guessed at: as a plain question, with what a yes would do."""

from datetime import timedelta

from django.utils import timezone

from games.mail.handling.commands.periods import seconds_of
from games.mail.handling.commands.registry import Caution
from games.mail.handling.exchange import Exchange
from games.reader import commands
from games.reader import help as grammar_help
from games.reader.commands import Command
from games.reader.times import Period
from games.services.accounts.preferences import time_zones
from games.services.clocks import agreements
from games.words import duration, moment
from games.words.phrases import series

_NOT_AHEAD = "It cannot be booked ahead, so for a later trip, write as you leave."
ABANDONS_AT_ONCE = Caution(
    "Do you want to abandon the game?", "End this game now, with no result. It cannot be undone."
)
_TURN_MAIL = {
    "digest": ("Do you want one mail each morning?", "Gather my turns in a daily digest. Urgent ones come at once."),
    "every_turn": ("Do you want a mail for each of your turns?", "Mail me whenever it is my move."),
}


def question_about(exchange: Exchange, command: Command) -> tuple[str, str]:
    """A headline, and the effect of a yes."""
    effect = grammar_help.meaning_of(command)
    match command:
        case commands.Vacation(period=Period() as period):
            until = _end_of(period, exchange.zone)
            return "Do you want a vacation?", f"Stop my clock in every game, from now until {until}. {_NOT_AHEAD}"
        case commands.Vacation(off=True):
            return "Are you back from your vacation?", "Let my clocks run again."
        case commands.Pause(period=Period() as period):
            until = _end_of(period, exchange.zone)
            return "Do you want a pause?", f"Ask the others to stop this game's clocks until {until}."
        case commands.Give(seconds):
            return f"Do you want to give {duration(seconds)}?", "Add that to my opponent's clock."
        case commands.Rename(name):
            return f"Shall we call you {name}?", "Show me by that name in all my games."
        case commands.TimeZone(zone):
            return (
                "Do you want your own time zone?",
                f"Show my deadlines in the time of {zone}.{_there(exchange, zone)}",
            )
        case commands.Remind(leads=()):
            return "Do you want no reminders?", "Send me none before a deadline."
        case commands.Remind(leads):
            return "Do you want reminders?", f"Remind me {series(map(duration, leads))} before each deadline."
        case commands.TurnMail(choice, scope="") if choice in _TURN_MAIL:
            return _TURN_MAIL[choice]
        case commands.OtherMail(kind, on):
            return (
                f"Do you want {'mailed' if on else 'no more'} {kind}?",
                f"Turn the mailing of {kind} {'on' if on else 'off'}.",
            )
        case commands.Accept():
            return "Do you want to join this game?", effect
        case commands.Abandon(off=False) if _others_would_abandon(exchange):
            return ABANDONS_AT_ONCE.headline, ABANDONS_AT_ONCE.effect
        case commands.Abandon(off=False):
            return "Do you want to propose abandoning the game?", effect
        case commands.Rematch():
            return "Do you want a rematch?", effect
        case commands.Mute(person, on=True):
            return f"Do you want to mute {person}?", "Hide their table talk in this game."
        case commands.Block(person, on=True):
            return f"Do you want to block {person}?", "Never match me with them, and stop their invitations and talk."
        case commands.Invite(person) if person:
            return f"Do you want to invite {person}?", "Offer them an open seat in this game."
        case commands.Leave(pool=False):
            return "Do you want to stay out of this game?", "Turn it down, or give up my seat."
        case commands.Stop():
            return "Do you want no more mail?", "Turn it all off. My games and their clocks go on."
        case commands.Coach(on):
            return f"Do you want the coach {'on' if on else 'off'}?", effect
    return "Is this what you want?", effect


def _others_would_abandon(exchange: Exchange) -> bool:
    game = exchange.running_game()
    seat = game.seat_of(exchange.account) if game else None
    return game is not None and seat is not None and agreements.is_last_to_abandon(game, seat)


def _there(exchange: Exchange, zone: str) -> str:
    game = exchange.running_game()
    if game and game.deadline and game.waits_on(exchange.account) and zone in time_zones():
        return f" This one is {moment(game.deadline, zone)}."
    return ""


def _end_of(period: Period, zone: str) -> str:
    return moment(timezone.now() + timedelta(seconds=seconds_of(period, zone)), zone)
