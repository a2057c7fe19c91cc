"""Where a game stands for one reader: what has happened, the board, and what they are asked."""

from typing import cast

from django.db.models import Max
from django.utils import timezone
from msgspec.structs import astuple, replace

from games import words
from games.mail.writing.letters import AnyPart, Board, Cards, Choices, Heading, Letter, Lines, Paragraph, Sheets
from games.models import Account, Game, Mail, Seat, Submission
from games.services.gameplay import history, talk
from games.words import Sheet, duration, moment, who
from games.words.phrases import series
from rules.names import Color
from rules.position import Position
from rules.table import Step

LONGEST_STORY = 120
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
        return "The game is over, with no winner"
    return "You have won!" if seat and seat.color == game.winner else f"{who(game.winner, names)} has won"


def options(game: Game) -> list[AnyPart]:
    start, increment, cap = map(duration, astuple(game.options.clock))
    clock = (
        f"The clock: you start with {start}, which runs only while the game waits on you. "
        f"You gain {increment} whenever play comes to you, up to {cap}. "
        f"If your time runs out, {_ON_TIMEOUT[game.options.on_timeout]}."
    )
    seats = series(map(_whose, game.seating))
    kind = f"{'public' if game.options.public else 'private'} and {'rated' if game.options.rated else 'unrated'}"
    goal = f"{game.map_name}: each player has {game.options.map.cubes} cubes to place."
    return [Paragraph(f"{goal} In this game {seats}. It is {kind}."), Paragraph(clock)]


def _whose(seat: Seat) -> str:
    if seat.retired:
        return f"{seat.name} has left {seat.color}"
    if seat.is_taken:
        return f"{seat.name} plays {seat.color}"
    if seat.invited_address_id:
        return f"{seat.color} is offered by mail"
    return f"{seat.color} is offered to {seat.name}" if seat.name else f"{seat.color} is open"


def deadline(game: Game, account: Account) -> list[AnyPart]:
    parts: list[AnyPart] = []
    now, zone = timezone.now(), account.time_zone
    if game.paused_until and game.paused_until > now:
        parts.append(Paragraph(f"The game is paused until {moment(game.paused_until, zone)}. You may still move."))
    if game.deadline is None:
        return parts
    when = moment(game.deadline, zone)
    if game.deadline > now:
        return [
            *parts,
            Paragraph(f"Your deadline is {when}. After that, {_ON_TIMEOUT[game.options.on_timeout]}.", "quiet"),
        ]
    risk = (
        STILL_CLAIMABLE
        if game.options.on_timeout == "claim"
        else f"Move at once, or {_ON_TIMEOUT[game.options.on_timeout]}."
    )
    return [*parts, Paragraph(f"Your time ran out on {when}. {risk}", "warning")]


def add_position(
    letter: Letter, game: Game, account: Account | None, *, in_full: bool = True, by_reply: bool = True
) -> None:
    """Add the story, talk, board and question. A reply to the letter then plays from this version."""
    seat, position = game.seat_of(account), game.position
    letter.game = game
    if seat is None or account is None:
        return
    if position is None:
        letter.parts += [*options(game), *unheard_talk(letter, seat), Board(history.board_of(game))]
        return
    letter.version = game.version
    names, last_move = game.names, history.last_move_of(seat)
    log = history.recent_log(game, last_move)
    steps, story = _story_of(game, log.entries)
    if story or not log.is_whole:
        is_cut = len(story) > LONGEST_STORY or not log.is_whole
        earlier = ["(Earlier turns are on the game's page.)"] if is_cut else []
        letter.parts += [Heading("Since your last move" if last_move else "So far")]
        letter.parts += [Lines(earlier + story[-LONGEST_STORY:])]
    recent = [event for step in steps or history.recent_log(game, game.version - 1).steps for event in step.events]
    letter.parts += [*unheard_talk(letter, seat), Board(position, recent)]
    if game.waits_on(account):
        letter.parts += _asking(position, seat, by_reply)
    if in_full:
        letter.parts += fleets(position, seat.color, names)


def _story_of(game: Game, entries: list[Submission]) -> tuple[list[Step], list[str]]:
    """The steps that stand, and their telling."""
    steps: list[Step] = []
    tellers: list[words.Names] = []
    names_at = game.names_by_version()
    for each in entries:
        names = names_at(each.number)
        stood_in = {color: f"The autopilot for {name}" for color, name in names.items() if color == each.player}
        steps += each.steps
        tellers += [{**names, **stood_in} if each.source == "autopilot" else names] * len(each.steps)
    standing = words.not_undone(steps)
    story = [line for place in standing for line in words.tell([steps[place]], tellers[place])]
    return [steps[place] for place in standing], story


def _asking(position: Position, seat: Seat, by_reply: bool) -> list[AnyPart]:
    how = "Reply to this mail with your orders" if by_reply else "Send your orders to the address below"
    return [
        Heading(f"What you are asked, as {seat.color}"),
        Paragraph(words.question(position), "notable"),
        Paragraph(f"{how}, one on each line. Each of these is legal now:"),
        Choices([(each.order, each.note) for each in words.suggestions(position)], ready=by_reply),
        Paragraph('You can also reply "help" for how to play, or "legal" for every legal order.', "quiet"),
    ]


def fleets(position: Position, color: Color, names: words.Names) -> list[AnyPart]:
    sheets = words.sheets(position, names)
    parts: list[AnyPart] = [Heading("Your fleet"), Sheets([each for each in sheets if each.color == color])]
    parts += [Heading("Against you"), Sheets([_in_brief(each) for each in sheets if each.color != color])]
    return parts + ([Heading("The market"), Cards(words.market(position))] if position.market else [])


def _in_brief(sheet: Sheet) -> Sheet:
    return replace(sheet, ships=[replace(ship, ability="") for ship in sheet.ships])


def unheard_talk(letter: Letter, seat: Seat) -> list[AnyPart]:
    """What others have said since the last mail that carried talk to this player."""
    sent = Mail.objects.filter(game_id=seat.game_id, account=seat.account, status="sent")
    heard = sent.aggregate(last=Max("talk_through"))["last"] or 0
    unheard = talk.messages_for(seat).filter(pk__gt=heard).exclude(player=seat.color)
    messages = list(unheard.order_by("pk")[:MOST_TALK])
    if not messages:
        return []
    letter.talk_through = messages[-1].pk
    return [
        Heading("Table talk"),
        Lines([f"{each.author.name} ({each.player}) says: {each.text}" for each in messages]),
    ]
