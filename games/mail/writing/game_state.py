"""Where a game stands for one reader: what has happened, the board, and what they are asked."""

from typing import Any, cast

from django.db.models import QuerySet
from django.utils import timezone
from msgspec.structs import astuple

from games import words
from games.mail.writing import early_answers, recent_moves, reply_options
from games.mail.writing.letters import Letter
from games.models import Account, Game, Mail, Message, Seat, Turn
from games.models.compiled import compiled
from games.options import GameOptions
from games.outgoing.parts import (
    AnyPart,
    Board,
    Button,
    Cards,
    Choices,
    Heading,
    Lines,
    Paragraph,
    PlanningLink,
    Players,
)
from games.services.gameplay import history, talk
from games.words import coaching, duration, moment, who
from games.words.phrases import series
from rules import events
from rules.events import Event
from rules.names import Color
from rules.position import Position

MOST_TALK = 50
_BY_CHANCE = (events.ShipRolled, events.CombatRolled, events.CardDrawn, events.MarketRefreshed)
_MAY_STOP = Choices([("end", "Only if you want to do no more in this turn.")])
_STILL_CLAIMABLE = "You can still move, but an opponent may claim the forfeit until play passes to someone else."

# These decisions hold up another player's turn each time that they are asked.
_STANDING_ORDERS = {"choose": "standing clever 3", "dangerous": "standing dangerous 60"}

_ON_TIMEOUT = {
    "autopilot": "the autopilot, a computer player, plays that turn for you, and the third time in a row you forfeit",
    "forfeit": "you forfeit",
    "claim": "an opponent may claim the win, and after 30 days the autopilot, a computer player, plays for you",
}


def headline(game: Game, seat: Seat | None) -> str:
    names = game.names
    if game.status == "open":
        return "The game starts when every seat is taken"
    if game.status == "cancelled":
        return "The game was called off"
    if game.status == "playing":
        waiting = cast(Color, game.waiting_color)
        if game.autopilot:
            return f"The autopilot is playing for {'you' if seat and seat.color == waiting else who(waiting, names)}"
        return (
            "It is your move"
            if seat and game.waits_on(seat.account)
            else f"The game is waiting on {who(waiting, names)}"
        )
    if game.winner is None:
        return "The game is void" if game.ending == "void" else "The game is over, with no winner"
    return "You have won!" if seat and seat.color == game.winner else f"{who(game.winner, names)} has won"


def clock_in_words(options: GameOptions) -> str:
    start, increment, cap = map(duration, astuple(options.clock))
    return (
        f"The clock: you start with {start}, which runs only while the game waits on you. "
        f"You gain {increment} whenever play comes to you, up to {cap}. "
        f"If your time runs out, {_ON_TIMEOUT[options.on_timeout]}."
    )


def options(game: Game) -> list[AnyPart]:
    seats = series(map(_whose, game.seating))
    kind = f"{'public' if game.options.public else 'private'} and {'rated' if game.options.rated else 'unrated'}"
    goal = f"{game.map_name}: each player has {game.options.map.cubes} cubes to place."
    watcher = f" {maker.name}, who made it, can watch." if (maker := game.watching_maker) else ""
    strict = "" if game.options.agreements else " It has no pauses, gifts of time or abandoning."
    return [
        Paragraph(f"{goal} In this game {seats}. It is {kind}.{watcher}"),
        Paragraph(clock_in_words(game.options) + strict),
    ]


def _whose(seat: Seat) -> str:
    if seat.retired:
        return f"{seat.name} has left {seat.color}"
    if seat.is_taken:
        return f"{seat.name} plays {seat.color}"
    if seat.invited_address_id:
        return f"{seat.color} is offered by mail"
    return f"{seat.color} is offered to {seat.name}" if seat.name else f"{seat.color} is open"


def deadline(game: Game, account: Account, *, in_full: bool = False) -> list[AnyPart]:
    """What follows a missed deadline is left out, once the game is under way, unless it may cost the game."""
    parts: list[AnyPart] = []
    now, zone = timezone.now(), account.time_zone
    if game.paused_until and game.paused_until > now:
        parts.append(Paragraph(f"The game is paused until {moment(game.paused_until, zone)}. You may still move."))
    if game.deadline is None:
        return parts
    when = moment(game.deadline, zone)
    if game.deadline > now:
        is_mild = game.options.on_timeout == "autopilot" and game.turn and not game.require_seat(account).timeouts
        then = "" if is_mild and not in_full else f" After that, {_ON_TIMEOUT[game.options.on_timeout]}."
        return [*parts, Paragraph(f"Your deadline is {when}.{then}", "quiet")]
    risk = (
        _STILL_CLAIMABLE
        if game.options.on_timeout == "claim"
        else f"Move at once, or {_ON_TIMEOUT[game.options.on_timeout]}."
    )
    return [*parts, Paragraph(f"Your time ran out on {when}. {risk}", "warning")]


def is_left_open(game: Game, account: Account | None) -> bool:
    """Whether the reader's own orders were the last thing to happen, and left their turn unfinished."""
    seat = game.seat_of(account)
    # The market opens when set-up ends.
    if not (seat and game.waits_on(account) and game.require_position().market):
        return False
    return history.last_move_of(seat) == game.version and not _turns_begun_by(game.pk, game.version)


def add_position(
    letter: Letter, game: Game, account: Account | None, *, by_reply: bool = True, since: int | None = None
) -> None:
    """Add what has happened, what is wanted and by when, the board, the ways to answer, and what the players hold.

    A receipt tells all `since` the version that was played from. Any other letter begins after the reader's last move.
    A reply to the letter then plays from this version.
    """
    seat, position = game.seat_of(account), game.position
    letter.game = game
    if seat is None or account is None:
        return
    if position is None:
        letter.parts += [*options(game), *unheard_talk(letter, seat), Board(history.board_of(game))]
        return
    letter.version = game.version
    after = history.last_move_of(seat) if since is None else since
    is_asked = game.waits_on(account)
    # A letter that has numbered choices already cannot have the coach's too.
    is_coached = is_asked and by_reply and game.is_coached(seat) and not letter.choices
    is_crowded = is_coached and len(position.players) > 2
    story, happened = recent_moves.in_brief(game, seat.color, after, letter.told, is_crowded=is_crowded)
    # A receipt opens with what its orders did.
    letter.parts.insert(len(letter.parts) if since is None else 0, Lines(story))
    letter.parts += unheard_talk(letter, seat)
    # A letter that tells of later moves than the reader's own is not about a turn that they left open.
    is_open = by_reply and (since is not None or after == game.version) and is_left_open(game, account)
    if is_asked:
        letter.parts += _what_is_wanted(letter, game, account, is_open=is_open)
    if since is not None and _is_as_foreseen(game, happened, is_asked=is_asked):
        if is_asked and by_reply:
            letter.parts += reply_options.cards_to_end_with(position)
        _close_a_short_receipt(letter, is_coached=is_coached)
        return
    letter.parts += early_answers.standing(game, seat)
    if is_coached and (threats := coaching.threats(position, seat.color, game.names, searches=True)):
        letter.parts.append(Paragraph(" ".join(threats), "warning"))
    letter.parts.append(Board(position, happened))
    if letter.needs_no_reply:
        _add_what_is_still_free(letter, game, seat, is_coached=is_coached)
        return
    if is_asked:
        has_the_market = by_reply and _needs_the_market(position, is_coached=is_coached, is_open=is_open)
        markets = [_market(position), _market_by_name(position)] if has_the_market and position.market else [[]]
        _add_ways_to_answer(letter, game, seat, markets, by_reply=by_reply, is_coached=is_coached)
        return
    if by_reply:
        early_answers.add_invitation(letter, game, seat)
    letter.add_last(*_players(game, seat.color))


def _needs_the_market(position: Position, *, is_coached: bool, is_open: bool) -> bool:
    if reply_options.is_a_pick(position):
        # With no coach, the choices of a pick are the market.
        return is_coached
    if is_coached and reply_options.cards_to_end_with(position):
        return True
    # In the middle of a turn its player has just seen it, and no other decision hangs on it.
    return position.asking is None and not is_open


def _what_is_wanted(letter: Letter, game: Game, account: Account, *, is_open: bool) -> list[AnyPart]:
    if letter.needs_no_reply:
        return [Choices([("end", "Only if you want play to pass on sooner.")])]
    position = game.require_position()
    parts = [Paragraph(words.wanted(position), "strong"), *deadline(game, account, in_full=letter.is_urgent)]
    if is_open and position.asking is None and not reply_options.cards_to_end_with(position):
        parts.append(_MAY_STOP if position.actions else Button("End your turn", "end"))
    return parts


def _is_as_foreseen(game: Game, happened: list[Event], *, is_asked: bool) -> bool:
    """Whether a turn went as its player wrote it and left nothing to choose, so that its receipt needs no board."""
    position = game.require_position()
    has_a_choice = is_asked and bool(position.asking or position.actions)
    # The market opens when set-up ends.
    is_under_way = game.status == "playing" and bool(position.market)
    return is_under_way and not has_a_choice and not any(isinstance(event, _BY_CHANCE) for event in happened)


def _close_a_short_receipt(letter: Letter, *, is_coached: bool) -> None:
    more = [_let_a_number_end(letter) if is_coached else "", 'Reply "board" to see the position.']
    if letter.needs_no_reply:
        more.append('With "auto end off", your turns wait for "end".')
    letter.parts.append(Paragraph(" ".join(filter(None, more)), "quiet"))


def _let_a_number_end(letter: Letter) -> str:
    """A coached player is used to answering with a number, and all that is left to do is to end the turn."""
    letter.choices = ["end"]
    return 'A reply of 1 is the same as "end".'


def _add_what_is_still_free(letter: Letter, game: Game, seat: Seat, *, is_coached: bool) -> None:
    """Offers would seem to ask for a reply, so they are shown only if the coach would do more than end the turn."""
    players = _players(game, seat.color)
    endings = reply_options.coached_endings(letter, game.require_position(), [players]) if is_coached else []
    if endings and endings[0].choices[0] != "end":
        letter.parts.append(Paragraph("If you like, there is more that you can do with no actions.", "strong"))
        letter.endings = endings
    elif is_coached:
        letter.parts += [*players, Paragraph(_let_a_number_end(letter), "quiet")]
    else:
        letter.parts += players


def _add_ways_to_answer(
    letter: Letter, game: Game, seat: Seat, markets: list[list[AnyPart]], *, by_reply: bool, is_coached: bool
) -> None:
    """And below them the players, and the first of the `markets` that a coached letter has room for."""
    position = game.require_position()
    if seat.note:
        letter.parts.append(Paragraph(f"Your note: {seat.note}", "notable"))
    below = [PlanningLink(game.pk, game.version, position), *_players(game, seat.color)]
    if by_reply and position.turn != seat.color and position.asking and position.asking.name in _STANDING_ORDERS:
        example = _STANDING_ORDERS[position.asking.name]
        below.insert(0, Paragraph(f'To have this answered for you from now on, add a line like "{example}".', "quiet"))
    if is_coached and early_answers.add_invitation(letter, game, seat):
        letter.add_last(*below, Paragraph('You can also reply "hint", "help" or "coach off".', "quiet"))
    elif is_coached and (
        endings := reply_options.coached_endings(letter, position, [below + each for each in markets])
    ):
        letter.endings = endings
    else:
        letter.parts += reply_options.some_orders(position, by_reply=by_reply)
        below += markets[0]
        if by_reply:
            letter.parts += reply_options.cards_to_end_with(position)
            early_answers.add_invitation(letter, game, seat)
            below.append(Paragraph('You can also reply "help", "legal" or "history".', "quiet"))
        letter.add_last(*below)


def holdings(game: Game, reader: Color) -> list[AnyPart]:
    """What the board does not show, with what every card does."""
    position = game.require_position()
    if not position.market:
        return []
    held = Cards([card for sheet in words.sheets(position, {}) for card in sheet.cards], is_minor=True)
    return [*_players(game, reader), held, *_market(position)]


def _market(position: Position) -> list[AnyPart]:
    return [Heading("The market", is_minor=True), Cards(list(dict.fromkeys(words.market(position))), is_minor=True)]


def _market_by_name(position: Position) -> list[AnyPart]:
    names = series(card.title() for card in dict.fromkeys(position.market))
    return [Paragraph(f'The market has {names}. Reply "card {position.market[0]}" to see what one does.', "quiet")]


def _players(game: Game, reader: Color) -> list[AnyPart]:
    position = game.require_position()
    if not position.market:
        return []
    coached = [seat.color for seat in game.seating if seat.color != reader and game.is_coached(seat)]
    return [Players(words.sheets(position, game.names | {reader: "You"}), coached)]


def unheard_talk(letter: Letter, seat: Seat) -> list[AnyPart]:
    """What others have said since the last mail that carried talk to this player."""
    said = _latest_talk(seat.game_id)
    if not said:
        return []
    heard = letter.talk_through or max(_last_talk_carried(seat.game_id, seat.account_id), default=0)
    if said[0] <= heard:
        return []
    unheard = talk.messages_for(seat).filter(pk__gt=heard).exclude(player=seat.color)
    messages = list(unheard.order_by("pk")[:MOST_TALK])
    if not messages:
        return []
    letter.talk_through = messages[-1].pk
    return [Paragraph(f"{each.author.name} ({each.player}) says: {each.text}", "talk") for each in messages]


@compiled
def _turns_begun_by(game_id: str, version: int) -> QuerySet[Turn, int]:
    return Turn.objects.filter(game_id=game_id, submission=version).values_list("pk", flat=True)[:1]


@compiled
def _last_talk_carried(game_id: str, account_id: int | None) -> QuerySet[Mail, Any]:
    sent = Mail.objects.filter(game_id=game_id, account=account_id, status="sent", talk_through__isnull=False)
    return sent.order_by("-talk_through").values_list("talk_through", flat=True)[:1]


@compiled
def _latest_talk(game_id: str) -> QuerySet[Message, int]:
    return Message.objects.filter(game_id=game_id).order_by("-pk").values_list("pk", flat=True)[:1]
