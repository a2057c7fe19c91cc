"""The answer to a player's mail."""

from msgspec import Struct

from games.outgoing.parts import AnyPart
from games.outgoing.policy import MailKind


class LessonPlace(Struct, frozen=True):
    """Where a reply to a lesson's mail goes on from."""

    id: str
    played: list[str]
    invitation: str | None
    """The game whose invitation led to the lessons."""


class Answer(MailKind):
    """Its words are fixed when the mail is played, and the board is added as it is sent."""

    kind = "answer"
    preference = "always"
    # An answer may say that orders were refused, and until it comes its reader cannot know that it is still their move.
    holds_clock = True

    headline: str
    parts: list[AnyPart] = []
    with_board: bool = False
    played: bool = False
    orders: list[str] = []
    """Those that were played, in the notation."""
    version: int | None = None
    """With no board shown, the version of the mail that was answered, so that a reply to this does as well."""
    choices: list[str] = []
    """The orders that a reply of 1, 2 and so on stands for."""
    in_reply_to: str = ""
    unread: str = ""
    """The words that a reply of "say" passes on as table talk."""
    offers_only_talk: bool = False
    """Passing them on is all that the answer is about, so a yes does it too."""
    lesson: LessonPlace | None = None
    subject: str = ""
    opening: list[AnyPart] = []
    """What its reader must not miss, such as why orders were refused. It stands above the answers to questions."""
    ends_by_itself: bool = False
    """The turn that its orders left open will end in good time, if its reader does not write again."""

    @property
    def all_parts(self) -> list[AnyPart]:
        return self.opening + self.parts

    @property
    def played_from(self) -> int | None:
        return self.version if self.played else None
