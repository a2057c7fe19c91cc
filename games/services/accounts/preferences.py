"""A player's own choices, for their account and for one game."""

import re
from datetime import timedelta
from functools import cache
from typing import TYPE_CHECKING, Annotated, Any
from zoneinfo import available_timezones

from django.db import transaction
from msgspec import UNSET, Meta, Struct, UnsetType, defstruct
from msgspec.structs import asdict, fields, replace

from games.models import Account, Game, Seat
from games.models.accounts import MailChoice
from games.problems import Problem
from games.services import journal
from games.services.accounts import display_names
from games.services.notifications import delivery_preferences
from games.sleeping_hours import LONGEST_SLEEP, SleepingHours
from rules.names import MOST_PLAYERS, Color
from rules.standing import StandingOrders

GAMES_COACHED = 3
LONGEST_NOTE = 1000
# Neither service lets a webhook mention someone by name. For each: the form of an id, and where people find theirs.
_CHAT_IDS = {
    "discord_id": (
        r"[1-9][0-9]{16,18}",
        "A Discord user ID is a long number, not your name. In Discord's settings, turn on Developer Mode under "
        "Advanced; then open your profile and choose Copy User ID.",
    ),
    "slack_id": (
        r"[UW][A-Z0-9]{8,19}",
        "A Slack member ID looks like U012AB3CD, and is not your name. Open your profile in Slack, then the three "
        "dots, and choose Copy member ID.",
    ),
}

Coach = Annotated[
    bool,
    Meta(
        description="Turn mails of unrated games explain, warn of threats and offer whole turns. "
        "Unless you set it, it is on until you have finished three games."
    ),
]
Note = Annotated[str, Meta(max_length=LONGEST_NOTE, description="For your eyes only. It is in your turn mails.")]
Reminders = Annotated[
    tuple[Annotated[int, Meta(ge=1, le=30 * 24 * 3600)], ...],
    Meta(max_length=5, description="How many seconds before a deadline to be reminded."),
]
TurnMail = Annotated[MailChoice, Meta(description="How turns and other news of your games are mailed.")]
MailReminders = Annotated[
    bool, Meta(description="Reminders are mailed, whatever `mail` is. Your feed has them anyway.")
]
MailInvitations = Annotated[
    bool, Meta(description="Invitations are mailed, whatever `mail` is. They reach you anyway.")
]
PassesChat = Annotated[bool, Meta(description="Small talk in your replies goes to the table without a question.")]
EndsTurns = Annotated[
    bool, Meta(description="A turn that your mail leaves with no actions ends by itself after an hour.")
]
DiscordId = Annotated[
    str, Meta(max_length=100, description="Your Discord user ID, by which channels mention you. Empty for none.")
]
SlackId = Annotated[
    str, Meta(max_length=100, description="Your Slack member ID, by which channels mention you. Empty for none.")
]
TalkRead = Annotated[int, Meta(ge=0, description="The `id` of the latest message that you have read. It only rises.")]

if TYPE_CHECKING:
    StandingChanges = StandingOrders
else:
    StandingChanges = defstruct(
        "StandingChanges",
        [(each.name, each.type | UnsetType, UNSET) for each in fields(StandingOrders)],
        namespace={"__doc__": "Standing orders. What is left out stays as it is."},
        frozen=True,
        forbid_unknown_fields=True,
    )


class AccountChanges(Struct, frozen=True, forbid_unknown_fields=True):
    """What is left out stays as it is."""

    name: display_names.Name | UnsetType = UNSET
    is_bot: (
        Annotated[bool, Meta(description="Tell other players that a program plays for this account.")] | UnsetType
    ) = UNSET
    time_zone: Annotated[str, Meta(max_length=64, description="Such as `Europe/Paris`.")] | UnsetType = UNSET
    mail: TurnMail | UnsetType = UNSET
    mail_reminders: MailReminders | UnsetType = UNSET
    mail_invitations: MailInvitations | UnsetType = UNSET
    coach: Coach | UnsetType = UNSET
    reminders: Reminders | UnsetType = UNSET
    sleeping_hours: SleepingHours | UnsetType | None = UNSET
    standing_orders: StandingChanges | UnsetType = UNSET
    passes_chat: PassesChat | UnsetType = UNSET
    ends_turns: EndsTurns | UnsetType = UNSET
    discord_id: DiscordId | UnsetType = UNSET
    slack_id: SlackId | UnsetType = UNSET


class SeatChanges(Struct, frozen=True, forbid_unknown_fields=True):
    """What is left out stays as it is. Null follows the account."""

    standing_orders: StandingChanges | UnsetType | None = UNSET
    mail: MailChoice | UnsetType | None = UNSET
    muted: Annotated[tuple[Color, ...], Meta(max_length=MOST_PLAYERS)] | UnsetType = UNSET
    note: Note | UnsetType = UNSET
    talk_read: TalkRead | UnsetType = UNSET


@transaction.atomic
def change_account(*, account: Account, changes: AccountChanges) -> None:
    given = _given(replace(changes, name=UNSET, coach=UNSET))
    given |= {field: _chat_id(field, given[field]) for field in given.keys() & _CHAT_IDS}
    if changes.coach is not UNSET:
        given["coaching"] = "on" if changes.coach else "off"
    if changes.standing_orders is not UNSET:
        before = account.standing_orders or StandingOrders()
        given["standing_orders"] = replace(before, **_given(changes.standing_orders))
    if changes.time_zone is not UNSET:
        given["time_zone"] = _zone_named(changes.time_zone)
    if changes.reminders is not UNSET:
        given["reminders"] = tuple(sorted(set(changes.reminders), reverse=True))
    if changes.sleeping_hours:
        _require_a_night(changes.sleeping_hours)
    if given.keys() & {"reminders", "sleeping_hours", "time_zone"}:
        Game.objects.waiting_on(account).recheck_clocks()
    # Games are locked before the account, as in a move.
    if changes.name is not UNSET:
        display_names.rename(account, changes.name)
    delivery_preferences.save_settings(account, given)


@transaction.atomic
def change_seat(*, game_id: str, account: Account, changes: SeatChanges) -> Seat:
    """Change the preferences for one game. It takes no lock and reads no clock, so opponents see no trace of it."""
    game = Game.objects.get_visible(game_id, account)
    seat = game.require_seat(account)
    if changes.standing_orders is not UNSET:
        seat.standing_orders = changes.standing_orders and replace(seat.standing, **_given(changes.standing_orders))
    if changes.mail is not UNSET:
        seat.mail = changes.mail or ""
    if changes.muted is not UNSET:
        seat.muted = tuple(each.color for each in game.seating if each != seat and each.color in changes.muted)
    if changes.note is not UNSET:
        if len(changes.note) > LONGEST_NOTE:
            raise Problem(
                "invalid_request", f"A note is at most {LONGEST_NOTE} characters; this is {len(changes.note)}."
            )
        seat.note = changes.note.replace("\0", "").strip()
    if changes.talk_read is not UNSET:
        latest = game.messages.order_by("-pk").values_list("pk", flat=True).first() or 0
        seat.talk_read = max(seat.talk_read, min(changes.talk_read, latest))
    journal.note_choices(account, seat.changes(), game_id)
    Seat.objects.filter(pk=seat.pk, account=account).update(**seat.changes())
    if changes.mail is not UNSET:
        delivery_preferences.reconsider(account)
    return seat


def count_finished_game(account: Account) -> None:
    """End the coaching of a newcomer, unless they chose it, if the game that is ending completes their first few."""
    if account.coaching == "at_first" and account.seats.filter(game__status="finished").count() + 1 >= GAMES_COACHED:
        Account.objects.filter(pk=account.pk, coaching="at_first").update(coaching="off")


def _given(changes: Struct) -> dict[str, Any]:
    return {field: value for field, value in asdict(changes).items() if value is not UNSET}


def _require_a_night(hours: SleepingHours) -> None:
    if not timedelta() < hours.length <= LONGEST_SLEEP:
        detail = f"Sleeping hours last up to 12 hours, and {hours.start} to {hours.end} does not."
        raise Problem("invalid_request", detail, field="sleeping_hours")


def _chat_id(field: str, typed: str) -> str:
    """People also paste a whole mention, such as `<@U012AB3CD>`."""
    form, advice = _CHAT_IDS[field]
    bare = typed.strip().strip("<@!>")
    if typed.strip() and not re.fullmatch(form, bare):
        raise Problem("invalid_request", advice, field=field)
    return bare


@cache
def time_zones() -> set[str]:
    """Listing them opens each one's file."""
    return available_timezones()


def _zone_named(typed: str) -> str:
    wanted = "_".join(typed.casefold().split())
    for zone in time_zones():
        if zone.casefold() == wanted:
            return zone
    detail = f'"{typed}" is not a time zone. Name one like Europe/Paris or America/New_York.'
    raise Problem("invalid_request", detail, field="time_zone")
