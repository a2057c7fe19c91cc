"""Declaring what carries a command out. Its words and its help are the grammar's."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Generic, NamedTuple, TypeVar

from games.mail.handling.exchange import Exchange
from games.outgoing.parts import AnyPart
from games.reader.commands import BaseCommand

Given = TypeVar("Given", bound=BaseCommand)


class Caution(NamedTuple):
    """The question that a command asks before it is done."""

    headline: str
    effect: str
    """What a yes would do. If that has changed by the time of the yes, the question is put anew."""
    notes: Sequence[AnyPart | str] = ()


@dataclass
class Handler(Generic[Given]):
    """As a decorator, it declares the function to carry out a kind of command."""

    kind: type[Given]
    _: KW_ONLY
    asks_first: Callable[[Exchange, Given], Caution | None] | None = None
    """Gives its question, when the command must wait for a yes."""
    check: Callable[[Exchange, Given], object] | None = None
    """Refuses, before the sender is asked to confirm, what would be refused afterwards."""
    proposes: Callable[[Exchange, Given, str], tuple[Given, str, str]] | None = None
    """Words its own question, given any table talk. It gives the command to hold, a headline, and its effect."""
    before_orders: bool = False
    adds_up: bool = False
    """Done twice, it makes or gives twice as much, so a second copy of its reply is turned down."""
    needs_its_own_mail: bool = False
    """It turns to something else than the mail's own game, whose lock and commit it cannot share."""
    run: Callable[[Exchange, Given], None] = field(init=False)

    def __call__(self, run: Callable[[Exchange, Given], None]) -> Callable[[Exchange, Given], None]:
        self.run = run
        HANDLERS[self.kind] = self
        return run


HANDLERS: dict[type[BaseCommand], Handler[Any]] = {}
handles = Handler


def handler_of(command: BaseCommand) -> Handler[Any]:
    return HANDLERS[type(command)]
