"""The kinds of mail that carry a game's news."""

from typing import Any, Self, get_args

import msgspec

from games import news
from games.outgoing.policy import MailKind, Preference, Priority


class NewsMail(MailKind):
    item: news.News
    version: int | None = None
    """The game's, when the news was told. A seat may change hands before the mail is written."""

    def as_data(self) -> dict[str, Any]:
        data: dict[str, Any] = msgspec.to_builtins(self.item)
        return data

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        return cls(msgspec.convert(data, news.News), data.get("version"))


class Invited(NewsMail):
    kind = "invited"
    preference = "invitations"

    item: news.Invited


class GameStarted(NewsMail):
    kind = "game_started"
    priority = Priority.TURN
    carries_receipt = True


class YourTurn(NewsMail):
    kind = "your_turn"
    priority = Priority.TURN
    holds_clock = True
    is_never_given_up = True
    carries_receipt = True


class Reminder(NewsMail):
    kind = "reminder"
    preference = "reminders"
    priority = Priority.TURN


class TimedOut(NewsMail):
    kind = "timed_out"


class Notice(NewsMail):
    kind = "notice"

    item: news.Notice

    def preference_for(self, *, is_seated: bool) -> Preference:
        return "invitations" if self.item.what == "withdrawn" else "turns"


class Said(NewsMail):
    """Table talk after the end, when no turn mail is left to carry it."""

    kind = "said"


class GameFinished(NewsMail):
    kind = "game_finished"
    carries_receipt = True


class GameCancelled(NewsMail):
    kind = "game_cancelled"

    def preference_for(self, *, is_seated: bool) -> Preference:
        return "turns" if is_seated else "invitations"


AnyGameNews = Invited | GameStarted | YourTurn | Reminder | TimedOut | Notice | Said | GameFinished | GameCancelled

_KINDS = {each.kind: each for each in get_args(AnyGameNews)}


def mail_of(item: news.News) -> AnyGameNews:
    content: AnyGameNews = _KINDS[item.kind](item)
    return content
