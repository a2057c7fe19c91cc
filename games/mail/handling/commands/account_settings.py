"""Commands that change a player's own settings."""

import re
from contextlib import suppress

import msgspec
from django.utils import timezone
from msgspec.structs import asdict

from games.mail.handling.commands.periods import seconds_of
from games.mail.handling.commands.registry import handles
from games.mail.handling.exchange import Exchange
from games.mail.handling.senders import own_address
from games.mail.writing import mail_choices
from games.models import Address
from games.models.accounts import MailChoice
from games.outgoing.parts import Lines
from games.problems import Problem
from games.reader import commands
from games.services.accounts import preferences
from games.services.accounts.preferences import AccountChanges, SeatChanges
from games.services.clocks import vacations
from games.services.gameplay import lobby
from games.services.notifications import delivery_preferences, reply_addresses
from games.sleeping_hours import SleepingHours
from games.words import duration, moment
from rules.standing import StandingOrders

_STANDING_FORMS = {
    "rerolls": '"ask" or "when losing"',
    "dangerous": '"ask", "never", "always", or a percentage such as 60',
    "clever": '"ask", or a number from 1 to 6',
    "sabotage": '"ask", or command cards in the order in which to discard them',
}


@handles(commands.Rename)
def rename(exchange: Exchange, command: commands.Rename) -> None:
    preferences.change_account(account=exchange.player(), changes=AccountChanges(name=command.name))
    exchange.tell(f"The others now know you as {exchange.player().name}.", headline="Your name is changed")


@handles(commands.TimeZone)
def set_time_zone(exchange: Exchange, command: commands.TimeZone) -> None:
    """The zone may be given by its name, its city, or whole hours from UTC."""
    account, typed = exchange.player(), command.zone.casefold()
    zone, city = command.zone, "/" + "_".join(typed.split())
    if offset := re.fullmatch(r"(?:utc|gmt) ?([+-]\d\d?)(?::00)?", typed):
        # The sign in these names is the reverse of the usual one.
        zone = f"Etc/GMT{-int(offset[1]):+}"
    elif re.match(r"(?:utc|gmt) ?[+-]", typed):
        raise Problem("invalid_request", 'Give that zone by its city, as in "timezone Kolkata".')
    elif typed not in ("utc", "gmt"):
        zone = min((each for each in preferences.time_zones() if each.casefold().endswith(city)), default=zone)
    preferences.change_account(account=account, changes=AccountChanges(time_zone=zone))
    now = moment(timezone.now(), account.time_zone)
    exchange.tell(
        f"In {typed.upper() if offset else account.time_zone} it is now {now}.", headline="Your time zone is set"
    )


# Reminders touch other games, whose locks come before the feed's.
@handles(commands.Remind, before_orders=True)
def remind(exchange: Exchange, command: commands.Remind) -> None:
    wanted = {"reminders": command.leads, "mail_reminders": True} if command.leads else {"reminders": []}
    try:
        changes = msgspec.convert(wanted, AccountChanges)
    except msgspec.ValidationError:
        raise Problem("invalid_request", "You can have five reminders, each from a second to 30 days ahead.") from None
    preferences.change_account(account=exchange.player(), changes=changes)
    leads = ", and again ".join(map(duration, exchange.player().reminders))
    told = f"You are reminded {leads} before a deadline." if leads else "You get no reminders."
    exchange.tell(told, headline="Your reminders are set")


@handles(commands.Vacation)
def vacation(exchange: Exchange, command: commands.Vacation) -> None:
    account = exchange.player()
    if command.off:
        vacations.end_vacation(account=account)
    elif command.period:
        vacations.begin_vacation(account=account, seconds=seconds_of(command.period, account.time_zone))
    if until := account.away_until:
        told = f'Your clocks stand still until {moment(until, account.time_zone)}, or until you reply "vacation off".'
        exchange.tell(told, headline="You are on vacation")
    left = duration(vacations.budget_left(account).total_seconds())
    exchange.tell(f"You have {left} of vacation left this year.", headline="You are not on vacation")


@handles(commands.Sleep)
def sleep(exchange: Exchange, command: commands.Sleep) -> None:
    account = exchange.player()
    hours = SleepingHours(command.start, command.end) if command.start else None
    preferences.change_account(account=account, changes=AccountChanges(sleeping_hours=hours))
    if hours:
        told = f"No deadline of yours falls from {hours.start} to {hours.end}, in the time zone {account.time_zone}."
        exchange.tell(told, headline="Your sleeping hours are set")
    else:
        exchange.tell("Your deadlines may fall at any hour.", headline="You have no sleeping hours")


@handles(commands.TurnMail)
def choose_turn_mail(exchange: Exchange, command: commands.TurnMail) -> None:
    address, is_for_one_game = own_address(exchange.account, exchange.address), command.scope == "this game"
    turns: MailChoice = "every_turn" if command.choice == "on" else command.choice
    if is_for_one_game:
        preferences.change_seat(
            game_id=exchange.this_game(), account=exchange.player(), changes=SeatChanges(mail=turns)
        )
    elif turns == "none":
        delivery_preferences.stop_all(address)
    else:
        if command.choice == "on" or address.account is None:
            delivery_preferences.start_all(address)
        if command.scope == "all games":
            delivery_preferences.drop_choices_of_games(address)
        delivery_preferences.choose(address, turns=turns)
    _tell_mail_choices(exchange, address)
    if turns == "none":
        again = "mail on for this game" if is_for_one_game else "mail on"
        exchange.tell(f'To get mail again, reply "{again}".')


@handles(commands.OtherMail)
def choose_other_mail(exchange: Exchange, command: commands.OtherMail) -> None:
    address = own_address(exchange.account, exchange.address)
    if command.kind == "reminders":
        delivery_preferences.choose(address, reminders=command.on)
    else:
        delivery_preferences.choose(address, invitations=command.on)
    _tell_mail_choices(exchange, address)


def _tell_mail_choices(exchange: Exchange, address: Address) -> None:
    exchange.answer.with_board = exchange.answer.played
    exchange.tell(Lines(mail_choices.summary(address, exchange.game_id)), headline="Your mail is set")


@handles(commands.Chat)
def pass_chat_on(exchange: Exchange, command: commands.Chat) -> None:
    preferences.change_account(account=exchange.player(), changes=AccountChanges(passes_chat=command.on))
    if command.on:
        told = (
            "From now on, a paragraph of small talk in your reply goes to the table, and you are not asked. "
            "One that speaks of the game, or that may be a second thought, is still asked about. "
            '"chat off" stops this.'
        )
    else:
        told = 'Only what follows "say" goes to the table.'
    exchange.tell(told, headline="" if exchange.has_orders or exchange.offered_talk else "Your chat is set")


@handles(commands.AutoEnd, before_orders=True)
def end_turns(exchange: Exchange, command: commands.AutoEnd) -> None:
    preferences.change_account(account=exchange.player(), changes=AccountChanges(ends_turns=command.on))
    if command.on:
        told = "When your mail uses a turn's last action, the turn ends an hour later, unless you write again."
    else:
        told = 'A turn of yours ends only when you send "end".'
    exchange.tell(told, headline="" if exchange.has_orders else "That is set")


@handles(commands.Stop)
def stop(exchange: Exchange, _: commands.Stop) -> None:
    exchange.tell(headline="Mail is stopped")
    choose_turn_mail(exchange, commands.TurnMail("none"))
    if exchange.invitation():
        with suppress(Problem):
            lobby.give_up_seat(game_id=exchange.this_game(), who=exchange.account or exchange.address)
            exchange.tell("The invitation is declined.")


@handles(commands.Revoke)
def revoke(exchange: Exchange, _: commands.Revoke) -> None:
    if exchange.account:
        reply_addresses.revoke(account=exchange.account)
    else:
        reply_addresses.revoke_for_invitee(exchange.address)
    exchange.tell("No earlier mail can be played from. This one can.", headline="Your reply addresses are revoked")


@handles(commands.Standing, before_orders=True)
def standing(exchange: Exchange, command: commands.Standing) -> None:
    """For this game, or with "default" for every game that has none of its own."""
    account, everywhere = exchange.player(), exchange.game_id is None or command.by_default
    before = (account.standing_orders or StandingOrders()) if everywhere else exchange.game_and_seat()[1].standing
    orders = _with_changes(before, command)
    if orders != before and everywhere:
        preferences.change_account(account=account, changes=AccountChanges(standing_orders=orders))
    elif orders != before:
        preferences.change_seat(
            game_id=exchange.this_game(), account=account, changes=SeatChanges(standing_orders=orders)
        )
    shown = [f"{name} {_as_typed(value)}" for name, value in asdict(orders).items()]
    exchange.tell(
        f"Your standing orders {'by default' if everywhere else 'in this game'} are:", Lines(shown, typed=True)
    )
    exchange.tell(headline="" if exchange.has_orders else "Your standing orders")


def _with_changes(orders: StandingOrders, command: commands.Standing) -> StandingOrders:
    for name, advice in _STANDING_FORMS.items():
        if (value := getattr(command, name)) is not None:
            try:
                orders = msgspec.convert(asdict(orders) | {name: value}, StandingOrders)
            except msgspec.ValidationError:
                raise Problem("invalid_request", f'After "{name}" comes {advice}.') from None
    return orders


def _as_typed(value: object) -> str:
    return ", ".join(value) if isinstance(value, tuple) else str(value).replace("_", " ")
