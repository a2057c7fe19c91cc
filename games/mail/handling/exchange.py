"""One mail's sender and subject, and the answer to it as it is put together."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

import msgspec
from django.db.models import Q, QuerySet

from games import lessons
from games.models import Account, Address, Confirmation, Entrant, Game, Mail, Seat
from games.models.compiled import compiled
from games.outgoing.answers import Answer, LessonPlace
from games.outgoing.parts import AnyPart, Paragraph
from games.problems import Problem
from rules.names import Color

_ABOUT_ONE_GAME = (
    "That is about one game, so send it to that game's address, or in reply to its mail. If it is about a competition, "
    "reply to one of that competition's mails."
)


@dataclass
class Exchange:
    received_at: datetime
    address: Address
    """Where the answer goes."""
    account: Account | None
    game_id: str | None = None
    version: int | None = None
    answered: Mail | None = None
    """The mail whose reply address was used. With none, the sender may be forged."""
    choices: tuple[str, ...] = ()
    """The orders that a reply of 1, 2 and so on stands for."""
    sender_name: str = ""
    """The name in the From line."""
    stated_name: str = ""
    """What the mail's words ask that its sender be called."""
    answer: Answer = field(default_factory=lambda: Answer("", with_board=True))

    competition_id: str | None = None
    """What the mail is about, if that is no game."""
    has_orders: bool = False
    """The mail has orders, whose fate is then the answer's headline."""
    asks: Confirmation | None = None
    """What the answer asks its reader to confirm."""
    remarks: tuple[str, ...] = ()
    """The mail's words that are fit to be passed on."""
    unread: str = ""
    """The words that the answer offers to pass on as table talk."""
    handled_talk: list[str] = field(default_factory=list)
    """The talk that was passed on, or refused with a cause of its own."""

    _games_as_read: dict[str | None, Game | None] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.competition_id = self.answered.competition_id if self.answered else None

    @property
    def zone(self) -> str:
        return self.account.time_zone if self.account else "UTC"

    @property
    def offered_talk(self) -> str:
        """The words that the answered mail offered to pass on."""
        return str(self.answered.data.get("unread", "")) if self.answered else ""

    @property
    def can_talk(self) -> bool:
        """Whether the sender is proven, and has a seat in this game."""
        game = self.game_as_read() if self.answered else None
        return game is not None and game.seat_of(self.account) is not None

    @property
    def confirmation(self) -> Confirmation | None:
        """What the answered mail asked its reader to confirm."""
        return self.answered.confirmation if self.answered else None

    @cached_property
    def lesson_place(self) -> LessonPlace | None:
        """The lesson that the answered mail showed."""
        is_free = self.answered and self.game_id is None and self.confirmation is None
        place = self.answered.data.get("lesson") if self.answered and is_free else None
        return msgspec.convert(place, LessonPlace) if place else None

    @cached_property
    def attempt(self) -> lessons.Attempt | None:
        place = self.lesson_place
        return lessons.resume(lessons.find(place.id), place.played) if place else None

    def tell(self, *parts: AnyPart | str, headline: str = "") -> None:
        """Add to the answer. The first headline stands."""
        self.answer.headline = self.answer.headline or headline
        self.answer.parts += [Paragraph(part) if isinstance(part, str) else part for part in parts]

    def warn(self, text: str, headline: str = "") -> None:
        self.tell(Paragraph(text, "warning"), headline=headline)

    def turn_to(self, game_id: str | None = None, *, competition_id: str | None = None) -> None:
        """Make the answer, and so a reply to it, about another game, or a competition, or nothing."""
        self.game_id, self.version, self.competition_id = game_id, None, competition_id

    def player(self) -> Account:
        if self.account is None:
            raise Problem("not_authenticated", "You have no account yet. Accept an invitation, or start a game.")
        return self.account

    def this_game(self) -> str:
        if self.game_id is None:
            raise Problem("invalid_request", _ABOUT_ONE_GAME)
        return self.game_id

    def game_and_seat(self) -> tuple[Game, Seat]:
        game = Game.objects.get_visible(self.this_game(), self.player())
        return game, game.require_seat(self.player())

    def game_as_read(self) -> Game | None:
        """This game as it stood before the mail did anything. It is loaded once, for all that reading needs of it."""
        if self.game_id not in self._games_as_read:
            self._games_as_read[self.game_id] = Game.find(self.game_id)
        return self._games_as_read[self.game_id]

    def running_game(self) -> Game | None:
        """This game if it is being played, whether or not the sender has a seat in it."""
        game = Game.find(self.game_id)
        return game if game and game.status == "playing" else None

    def invitation(self) -> Seat | None:
        """The seat in this game that is on offer to the sender."""
        offered_to = {"invitee": self.account.pk} if self.account else {"invited_address": self.address.pk}
        return next(iter(_seats_on_offer(self.game_id or "", **offered_to)), None)

    def competition_invitation(self) -> Entrant | None:
        """The sender's invitation to this competition. A fresh mail is about their only one."""
        whose = Q(account=self.account) if self.account else Q(invited_address=self.address)
        which = Q(competition=self.competition_id or "") if self.competition_id or self.answered else Q()
        found = list(Entrant.objects.filter(whose, which, status="invited").select_related("competition")[:2])
        return found[0] if len({each.competition_id for each in found}) == 1 else None

    def color_named(self, who: str) -> Color:
        seats = self.game_and_seat()[0].seating
        by_color = [seat for seat in seats if seat.color == who.casefold()]
        for seat in by_color or [seat for seat in seats if (seat.name or "").casefold() == who.casefold()]:
            return seat.color
        raise Problem("unknown_player", f'Nobody in this game is called "{who}". You can name a colour.')


@compiled
def _seats_on_offer(game_id: str, **offered_to: int) -> QuerySet[Seat]:
    return Seat.objects.filter(game_id=game_id, **offered_to).exclude(game__status="cancelled")
