"""The `sleep` command."""

import re

from games.mail.handling.commands.registry import OFF, command, is_off
from games.mail.handling.exchange import Exchange
from games.problems import Problem
from games.services.accounts import preferences
from games.services.accounts.preferences import AccountChanges
from games.sleeping_hours import SleepingHours

_TIME = r"(\d\d?)(?:[:.h](\d\d))? ?(?:([ap])\.?m\.?)?"


@command(
    "sleep",
    'Hours in which no deadline falls, or "sleep off".',
    example="sleep 23:00 to 7:30",
    argument=rf"{OFF}|(?:from )?{_TIME} ?(?:to|until|till|[-–—]) ?{_TIME}",
    aliases=("sleeping hours",),
)
def sleep(exchange: Exchange, argument: str) -> None:
    account = exchange.player()
    times = [_clock_time(*found) for found in re.findall(_TIME, argument.casefold())]
    hours = None if is_off(argument) else SleepingHours(*times)
    preferences.change_account(account=account, changes=AccountChanges(sleeping_hours=hours))
    if hours:
        told = f"No deadline of yours falls from {hours.start} to {hours.end}, in the time zone {account.time_zone}."
        exchange.tell(told, headline="Your sleeping hours are set")
    else:
        exchange.tell("Your deadlines may fall at any hour.", headline="You have no sleeping hours")


def _clock_time(hour: str, minute: str, half: str) -> str:
    if int(hour) > (12 if half else 24) or int(minute or 0) > 59:
        raise Problem("invalid_request", 'Give two times of day, as in "sleep 23:00 to 7:30" or "sleep 11pm to 7am".')
    hours = int(hour) % 12 + 12 * (half == "p") if half else int(hour) % 24
    return f"{hours:02}:{int(minute or 0):02}"
