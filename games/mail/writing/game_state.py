"""Where a game stands for one reader: what has happened, the board, and what they are asked."""

from typing import Any, cast

from django.db.models import QuerySet
from django.utils import timezone
from msgspec.structs import astuple

from games import words
from games.mail.writing import asking, early_answers, recent
from games.mail.writing.letters import Letter
from games.models import Account, Game, Mail, Message, Seat
from games.models.compiled import compiled
from games.options import GameOptions
from games.outgoing.parts import AnyPart, Board, Cards, Choices, Heading, Lines, Paragraph, PlanningLink, Score
from games.services.gameplay import history, talk
from games.words import Sheet, coaching, duration, moment, who
from games.words.phrases import series
from rules.decisions import CardDecision
from rules.names import Color

MOST_TALK = 50
STILL_CLAIMABLE = "You can still move, but an opponent may claim the forfeit until play passes to someone else."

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
        STILL_CLAIMABLE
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
    return history.last_move_of(seat) == game.version and not game.turns.filter(submission=game.version).exists()


def add_position(
    letter: Letter, game: Game, account: Account | None, *, by_reply: bool = True, since: int | None = None
) -> None:
    """Add what is wanted, the score, what has happened `since` a version or the reader's last move, and the board.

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
    is_asked = game.waits_on(account)
    # A letter that has numbered choices already cannot have the coach's too.
    is_coached = is_asked and by_reply and game.is_coached(seat) and not letter.choices
    story, marked = recent.in_brief(
        game, seat.color, history.last_move_of(seat) if since is None else since, letter.told
    )
    if is_asked:
        letter.parts.append(Paragraph(words.wanted(position)))
    letter.parts += early_answers.standing(game, seat)
    if by_reply and position.asking is None and is_left_open(game, account):
        letter.parts.append(
            Choices([("end", f"Finish your turn{', and lose what is left' * bool(position.actions)}.")])
        )
    letter.parts += [score(game, seat.color), Lines(story)]
    if is_coached and (threats := coaching.threats(position, seat.color, game.names)):
        letter.parts.append(Paragraph(" ".join(threats), "warning"))
    planning = [PlanningLink(game.pk, game.version, position)] if is_asked else []
    letter.parts += [Board(position, marked), *planning, *unheard_talk(letter, seat)]
    if not is_asked:
        if by_reply:
            early_answers.add_invitation(letter, game, seat)
        return
    if seat.note:
        letter.parts.append(Lines([f"Your note: {seat.note}"]))
    if not (is_coached and (early_answers.add_invitation(letter, game, seat) or asking.add_offers(letter, position))):
        letter.parts += asking.some_orders(position, by_reply=by_reply)
    if by_reply and not is_coached:
        early_answers.add_invitation(letter, game, seat)
    if by_reply:
        letter.parts += holdings(game, seat.color, explained=is_coached)
        more = '"hint", "help", "history" or "coach off"' if is_coached else '"help", "legal", "cards" or "history"'
        letter.parts.append(Paragraph(f"You can also reply {more}.", "quiet"))


def score(game: Game, reader: Color) -> Score:
    names = game.names | {reader: "you"}
    players = game.require_position().players
    return Score([(player.color, names[player.color], player.cubes_left) for player in players])


def holdings(game: Game, reader: Color, *, explained: bool) -> list[AnyPart]:
    """What the board does not show. `explained` adds what the reader's ships and everyone's cards do."""
    position = game.require_position()
    if not position.market:
        return []
    sheets = words.sheets(position, game.names | {reader: "You"})
    lines = [_holding(sheet, game.is_coached(game.seat(sheet.color)) and sheet.color != reader) for sheet in sheets]
    if not isinstance(position.asking, CardDecision):
        lines.append(f"Market: {', '.join(card.name for card in words.market(position))}.")
    parts: list[AnyPart] = [Heading("Holdings"), Lines(lines)]
    if explained:
        abilities = words.abilities(position.player(reader))
        parts += [Cards([card for sheet in sheets for card in sheet.cards]), Heading("Your ships"), Lines(abilities)]
    return parts


def _holding(sheet: Sheet, is_coached: bool) -> str:
    facts = [f"research {sheet.research}", f"dominance {sheet.dominance}", *(card.name for card in sheet.cards)]
    if scrapped := [f"{ship.letter} (a {ship.number})" for ship in sheet.ships if not ship.square]:
        facts.append(f"{series(scrapped)} off the map")
    return f"{sheet.label}{', retired' if sheet.retired else ', coached' * is_coached}: {', '.join(facts)}."


def unheard_talk(letter: Letter, seat: Seat) -> list[AnyPart]:
    """What others have said since the last mail that carried talk to this player."""
    heard = letter.talk_through or max(_last_talk_carried(seat.game_id, seat.account_id), default=0)
    if not _talk_after(seat.game_id, heard):
        return []
    unheard = talk.messages_for(seat).filter(pk__gt=heard).exclude(player=seat.color)
    messages = list(unheard.order_by("pk")[:MOST_TALK])
    if not messages:
        return []
    letter.talk_through = messages[-1].pk
    return [
        Heading("Table talk"),
        Lines([f"{each.author.name} ({each.player}) says: {each.text}" for each in messages]),
    ]


@compiled
def _last_talk_carried(game_id: str, account_id: int | None) -> QuerySet[Mail, Any]:
    sent = Mail.objects.filter(game_id=game_id, account=account_id, status="sent", talk_through__isnull=False)
    return sent.order_by("-talk_through").values_list("talk_through", flat=True)[:1]


@compiled
def _talk_after(game_id: str, message_id: int) -> QuerySet[Message, int]:
    return Message.objects.filter(game_id=game_id, pk__gt=message_id).values_list("pk", flat=True)[:1]
