"""Every kind of mail. To add one, give it a type here, and a letter in `mail/writing/compose.py`."""

from collections.abc import Callable
from typing import get_args

from games.options import Pace
from games.outgoing.answers import Answer
from games.outgoing.competitions import AnyCompetitionMail
from games.outgoing.game_news import AnyGameNews
from games.outgoing.policy import MailKind, Priority


class CodeMail(MailKind):
    preference = "always"
    priority = Priority.CODE
    takes_replies = False
    is_code = True

    code: int


class SignInCode(CodeMail):
    kind = "sign_in"


class NewAddressCode(CodeMail):
    kind = "new_address"


class NewReplyAddress(MailKind):
    """It stands in for a turn mail whose reply address was revoked."""

    kind = "new_reply_address"
    priority = Priority.TURN
    can_wait_for_digest = False
    holds_clock = True


class Nudge(MailKind):
    """A turn was left open with no actions to spend."""

    kind = "nudge"
    can_wait_for_digest = False

    turn: int


class Talk(MailKind):
    """What was said while the game waits on the reader."""

    kind = "talk"
    can_wait_for_digest = False


class Digest(MailKind):
    kind = "digest"
    # No choice holds a digest back as a whole. It leaves out each game whose mail is off.
    preference = "always"
    priority = Priority.TURN


class Review(MailKind):
    kind = "review"
    preference = "always"


class PoolExpired(MailKind):
    kind = "pool_expired"
    preference = "any"

    players: int
    pace: Pace


class WebhookDisabled(MailKind):
    kind = "webhook_disabled"
    preference = "any"

    host: str


class SignInRevoked(MailKind):
    """An app's sign-in was ended, since a token that had been replaced was used again."""

    kind = "sign_in_revoked"
    preference = "always"

    app: str


class Restored(MailKind):
    kind = "restored"
    preference = "always"

    restore: int


class Banned(MailKind):
    kind = "banned"
    preference = "always"
    takes_replies = False
    reaches_closed_account = True


class BanLifted(MailKind):
    kind = "ban_lifted"
    preference = "always"


class MailFault(MailKind):
    """It tells an admin that mail cannot go out or come in."""

    kind = "mail_fault"
    preference = "always"
    priority = Priority.WARNING

    text: str


class HostNotice(MailKind):
    """It tells an admin of anything else that needs them."""

    kind = "host_notice"
    preference = "always"
    priority = Priority.WARNING

    headline: str
    text: str


class Delayed(MailKind):
    """It tells a player that their mail waits for the host's limit."""

    kind = "delayed"
    preference = "any"
    priority = Priority.WARNING

    until: str
    is_own_doing: bool


class MailCheck(MailKind):
    """`quantum mailcheck` sends this one itself. Its row only holds a reply address."""

    kind = "mailcheck"


AnyKind = (
    AnyGameNews
    | AnyCompetitionMail
    | Answer
    | SignInCode
    | NewAddressCode
    | NewReplyAddress
    | Nudge
    | Talk
    | Digest
    | Review
    | PoolExpired
    | WebhookDisabled
    | SignInRevoked
    | Restored
    | Banned
    | BanLifted
    | MailFault
    | HostNotice
    | Delayed
    | MailCheck
)

KINDS: dict[str, type[AnyKind]] = {each.kind: each for each in get_args(AnyKind)}


def kinds_where(has_policy: Callable[[type[MailKind]], bool]) -> tuple[str, ...]:
    """The names of the kinds with some policy, for a query."""
    return tuple(name for name, each in KINDS.items() if has_policy(each))
