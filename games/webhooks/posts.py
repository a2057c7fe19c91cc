"""What a person is told, in a chat or by a push: news of theirs in a sentence, or a game's latest moves."""

from typing import NamedTuple

from django.conf import settings
from django.utils import timezone

from games import news, words
from games.models import Account, Game, Webhook
from games.services.gameplay import story
from games.services.notifications import channels
from games.words.phrases import series
from rules.events import Event
from rules.position import Position

_HEARD_OF = (news.YourTurn, news.Reminder, news.Invited, news.Said, news.TimedOut, news.GameFinished, news.GameRestored)


class Board(NamedTuple):
    position: Position
    marked: list[Event]


class Post(NamedTuple):
    """All of it is plain text, which each format escapes. Where room is short, the first and last lines are kept."""

    title: str
    lines: list[str]
    link: str = ""
    on_move: Account | None = None
    """Whom a channel mentions."""
    board: Board | None = None


def for_ping(webhook: Webhook) -> Post:
    subject = webhook.game or webhook.competition
    turns = f"the turns of {subject.title}" if subject else "your turns"
    return Post("Quantum by Mail", [f"This is a test from Quantum by Mail. You will hear of {turns} here."])


def for_news(webhook: Webhook, item: news.News) -> Post | None:
    """None for news that a person would not want, or that is no longer true."""
    if webhook.is_channel and not _is_for_the_channel(item, webhook):
        return None
    if isinstance(item, news.CompetitionNews):
        link = f"{settings.QUANTUM_URL}/competitions/{item.competition}"
        text = _of_a_competition(item, webhook.account)
        return Post(item.name, [text], link) if text else None
    game = Game.find(item.game) if isinstance(item, _HEARD_OF) else None
    if game and (text := _of_a_game(item, game, webhook.account)):
        return Post(game.title, [text], game.url)
    return None


def for_channel(channel: Webhook, game: Game) -> Post:
    """What has happened since the channel last heard, and whose move it is."""
    position, names = game.require_position(), game.names
    lines, marked = [f"{game.title}, with {series(names.values())}."], []
    told = channels.told_up_to(channel, game)
    # A new channel's first post has no story yet, and what stands at its version is told with the next move.
    is_unchanged = told == game.version and game.status == "playing"
    for passage in [] if is_unchanged else story.since(game, told).passages:
        if isinstance(passage, story.Spell):
            lines += words.recap(passage.events, passage.names)
            marked += passage.events
        else:
            lines.append(passage.sentence)
    on_move = game.waiting_seat.account if game.status == "playing" and game.waiting_seat else None
    if on_move:
        lines.append(f"Your move, {on_move.name}.{_time_left(game)}")
    return Post(game.title, lines, game.url, on_move, Board(position, marked))


def shortened(text: str, longest: int) -> str:
    """On one line."""
    text = " ".join(text.split())
    return text if len(text) <= longest else f"{text[:longest]}…"


def _is_for_the_channel(item: news.News, channel: Webhook) -> bool:
    """Its news comes from the organiser's feed, of which the group hears only what every entrant is told."""
    match item:
        case news.CompetitionNotice() | news.CompetitionResult() | news.CompetitionSaid(is_announcement=True):
            return item.competition == channel.competition_id
    return False


def _of_a_competition(item: news.News, reader: Account) -> str:
    match item:
        case news.CompetitionInvited():
            return f"Invitation for {reader.name} from {item.by}, to {item.name}."
        case news.CompetitionSaid() if item.is_announcement or item.by != reader.name:
            return f"{item.name}: {item.by} {'announces' if item.is_announcement else 'says'} “{item.text}”"
        case news.CompetitionNotice() | news.CompetitionResult() | news.CompetitionDeclined():
            return f"{item.name}: {item.text}"
    return ""


def _of_a_game(item: news.News, game: Game, reader: Account) -> str:
    names = game.names
    own = seat.color if (seat := game.seat_of(reader)) else None
    against = f"on {game.map_name} against {', '.join(name for color, name in names.items() if color != own)}"
    match item:
        case news.YourTurn() if game.waits_on(reader):
            return f"Your turn, {reader.name}, {against}.{_time_left(game)}"
        case news.Reminder() if game.waits_on(reader):
            return f"It is still your turn, {reader.name}, {against}.{_time_left(game)}"
        case news.Invited() if game.seat_offered_to(reader):
            return f"Invitation for {reader.name} from {item.by}, to a game on {game.map_name}."
        case news.Said() if item.player != own:
            return f"On {game.map_name}, {item.name or names[item.player]} says “{item.text}”"
        case news.GameRestored():
            return f"The server was restored from a backup, so the game {against} may have gone back."
        case news.TimedOut():
            return f"On {game.map_name}, {names[item.player]} ran out of time."
        case news.GameFinished():
            return f"The game {against} is over, and {names[item.winner] if item.winner else 'nobody'} won."
    return ""


def _time_left(game: Game) -> str:
    if game.deadline is None:
        return ""
    return f" You have {words.duration((game.deadline - timezone.now()).total_seconds())}."
