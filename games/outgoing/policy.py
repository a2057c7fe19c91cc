"""What each kind of mail declares about its own delivery."""

from enum import IntEnum
from typing import Any, ClassVar, Literal, Self

import msgspec
from msgspec import Struct

# Which of a reader's choices covers a mail. `always` is what they asked for or must know, and `any` goes unless they
# have turned all mail off.
Preference = Literal["always", "turns", "reminders", "invitations", "competitions", "any"]


class Priority(IntEnum):
    CODE = 0
    """Someone is sitting and waiting for it."""
    WARNING = 1
    """It tells of trouble, perhaps that other mail cannot go."""
    TURN = 2
    """A game between people waits for it."""
    OTHER = 3
    AGAINST_BOTS = 4
    """Games against bots, and lessons. They go last, since no other person is waiting."""


class MailKind(Struct):
    """A kind of mail. Its fields are what the outbox stores, and its class variables are its policy."""

    kind: ClassVar[str]
    """The name under which it is stored, and which the mail log shows."""
    preference: ClassVar[Preference] = "turns"
    priority: ClassVar[Priority] = Priority.OTHER
    can_wait_for_digest: ClassVar[bool] = True
    holds_clock: ClassVar[bool] = False
    """While it is late, its reader's clock is held."""
    is_never_given_up: ClassVar[bool] = False
    """It is sent again for as long as it is true."""
    carries_receipt: ClassVar[bool] = False
    """The answer to its reader's own orders may ride in it."""
    takes_replies: ClassVar[bool] = True
    reaches_closed_account: ClassVar[bool] = False
    is_code: ClassVar[bool] = False
    """Its subject is a secret, and it is tried even where mail is paused."""

    def preference_for(self, *, is_seated: bool) -> Preference:
        return self.preference

    def as_data(self) -> dict[str, Any]:
        data: dict[str, Any] = msgspec.to_builtins(self)
        return data

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        return msgspec.convert(data, cls)
