"""Where a game stands for one reader: what has happened, the board, and what they are asked."""

from django.db.models import Max
from django.utils import timezone
from msgspec.structs import replace

from games import words
from games.mail.writing.letters import AnyPart, Board, Cards, Choices, Heading, Letter, Lines, Paragraph, Sheets
from games.models import Account, Game, Mail, Seat
from games.services import finding, history, talk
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


def seat_of(game: Game, account: Account | None) -> Seat | None:
    return next((seat for seat in game.seats.all() if account and seat.account_id == account.pk), None)


def is_waited_on(game: Game, seat: Seat | None) -> bool:
    return bool(seat and game.status == "playing" and game.waiting_color == seat.color and not game.autopilot)


def headline(game: Game, seat: Seat | None) -> str:
    names = finding.names_of(game)
    if game.status == "open":
        return "The game starts when every seat is taken"
    if game.status == "cancelled":
        return "The game was called off"
    if game.status == "playing":
        waiting = next(each.color for each in game.seats.all() if each.color == game.waiting_color)
        if game.autopilot:
            return f"The autopilot is playing for {'you' if seat and seat.color == waiting else who(waiting, names)}"
        return "It is your move" if is_waited_on(game, seat) else f"The game is waiting on {who(waiting, names)}"
    winner = next((each for each in game.seats.all() if each.color == game.winner), None)
    if winner is None:
        return "The game is over, with no winner"
    return "You have won!" if winner == seat else f"{who(winner.color, names)} has won"


def terms(game: Game) -> list[AnyPart]:
    clock = (
        f"The clock: you start with {duration(game.clock_start)}, which runs only while the game waits on you. "
        f"You gain {duration(game.clock_increment)} whenever play comes to you, up to {duration(game.clock_cap)}. "
        f"If your time runs out, {_ON_TIMEOUT[game.on_timeout]}."
    )
    seats = series(map(_whose, game.seats.all()))
    kind = f"{'public' if game.public else 'private'} and {'rated' if game.rated else 'unrated'}"
    goal = f"{game.map_name}: each player has {game.cubes} cubes to place."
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
        return [*parts, Paragraph(f"Your deadline is {when}. After that, {_ON_TIMEOUT[game.on_timeout]}.", "quiet")]
    risk = STILL_CLAIMABLE if game.on_timeout == "claim" else f"Move at once, or {_ON_TIMEOUT[game.on_timeout]}."
    return [*parts, Paragraph(f"Your time ran out on {when}. {risk}", "warning")]


def add_situation(
    letter: Letter, game: Game, account: Account | None, *, in_full: bool = True, by_reply: bool = True
) -> None:
    """A reply to the letter then plays from this version."""
    seat, position = seat_of(game, account), game.position
    letter.game = game
    if seat is None or account is None:
        return
    if position is None:
        letter.parts += [*terms(game), *unheard_talk(letter, seat), Board(history.board_of(game))]
        return
    letter.version = game.version
    names, last_move = finding.names_of(game), history.last_move_of(seat)
    steps, story = _story_since(game, last_move)
    if story:
        earlier = ["(Earlier turns are on the game's page.)"] if len(story) > LONGEST_STORY else []
        letter.parts += [Heading("Since your last move" if last_move else "So far")]
        letter.parts += [Lines(earlier + story[-LONGEST_STORY:])]
    recent = [event for step in steps or history.steps_between(game, game.version - 1) for event in step.events]
    letter.parts += [*unheard_talk(letter, seat), Board(position, recent)]
    if is_waited_on(game, seat):
        letter.parts += _asking(position, seat, by_reply)
    if in_full:
        letter.parts += fleets(position, seat.color, names)


def _story_since(game: Game, version: int) -> tuple[list[Step], list[str]]:
    """The steps that stand, and their telling."""
    steps: list[Step] = []
    tellers: list[words.Names] = []
    names_at = finding.names_over_time(game)
    for each in game.submissions.filter(number__gt=version, number__lte=game.version).order_by("number"):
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
