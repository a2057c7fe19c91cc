"""What a mail asks for, as far as it was understood."""

from dataclasses import dataclass, field

from games.mail.reading import Command
from games.matching import Interpretation


@dataclass
class Request:
    orders: Interpretation = field(default_factory=Interpretation)
    command: Command | None = None
    talk: str = ""
    preview: bool = False
    passes_on: bool = False
    """It is the one word that passes the unread words of the mail before on as table talk."""
    unread: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    """Reasons to ask first besides unread words, as the sender is told them."""
    signatures: list[str] = field(default_factory=list)
    """Digests of the closing lines that a yes would show to be a signature."""
    closings: list[str] = field(default_factory=list)
    """Digests of those that would be one if the answer to a question closed with them too."""
    signed: str = ""
    """The digest of the signature that was set aside."""

    @property
    def is_exact(self) -> bool:
        return self.orders.exact and not self.unread

    @property
    def asks_something(self) -> bool:
        return bool(self.orders.readings or self.command or self.talk)
