"""Commands that list what is open to anyone, and join it."""

from msgspec.structs import astuple

from games.mail.handling.commands import competitions, newcomers, seating
from games.mail.handling.commands.registry import handles
from games.mail.handling.exchange import Exchange
from games.mail.writing import game_state
from games.mail.writing.competitions import FORMAT_NAMES
from games.mail.writing.pool import request_for
from games.models import Competition, Game
from games.outgoing.parts import AnyPart, Choices, Heading, Paragraph
from games.problems import Problem
from games.reader import commands
from games.services.accounts import sign_up
from games.services.competitions import join_links, pool
from games.services.gameplay import game_links, lobby, open_games
from games.words import duration
from games.words.phrases import counted, series

MOST_LISTED = 20


@handles(commands.OpenGames)
def list_open(exchange: Exchange, _: commands.OpenGames) -> None:
    sign_up.require_welcome(exchange.address)
    exchange.turn_to()
    parts = [*_games(exchange), *_competitions(exchange), *_queues(exchange)]
    exchange.tell(*parts, headline="Open to anyone" if parts else "Nothing is open just now")
    own = [
        ("new with anyone", "Wait for an opponent."),
        ("new alpha-sector public", "Make a game that anyone can join."),
    ]
    exchange.tell(Heading("Start your own"), Choices(own))


def _games(exchange: Exchange) -> list[AnyPart]:
    games = open_games.open_to(exchange.account)
    choices = [(f"join {game.pk}", _summary(game)) for game in games.with_seats()[:MOST_LISTED]]
    more = games.count() - len(choices)
    rest = [Paragraph(f"And {counted(more, 'newer game')}.", "quiet")] if more else []
    return [Heading("Games"), Choices(choices), *rest] if choices else []


def _competitions(exchange: Exchange) -> list[AnyPart]:
    choices = [
        (
            f"join {each.pk}",
            f"{each}: a {FORMAT_NAMES[each.format]} on {each.options.map.name}, organised by {each.organiser}.",
        )
        for each in join_links.open_to(exchange.account)[:MOST_LISTED]
    ]
    return [Heading("Competitions"), Choices(choices)] if choices else []


def _queues(exchange: Exchange) -> list[AnyPart]:
    choices = [
        (request_for(queue), f"{waiting} waiting: {duration(queue.options.clock.increment)} a turn, rated.")
        for queue, waiting in pool.others_waiting(exchange.account)
    ]
    return [Heading("Waiting for anyone"), Choices(choices)] if choices else []


def _summary(game: Game) -> str:
    players = series(seat.name for seat in game.seating if seat.is_taken)
    free = counted(sum(seat.is_open for seat in game.seating), "seat")
    start, increment, _ = map(duration, astuple(game.options.clock))
    return (
        f"{game.title}{f' with {players}' if players else ''}: {free} of {len(game.seating)} open, "
        f"{start} and {increment} a turn, {'rated' if game.options.rated else 'unrated'}."
    )


def _check_joining(exchange: Exchange, command: commands.Join) -> None:
    codes, name = command.codes, command.own_name
    if _competition_to_join(exchange, codes) or (codes and _game_to_join(exchange, codes)):
        newcomers.check(exchange, name)


@handles(commands.Join, check=_check_joining, needs_its_own_mail=True)
def join(exchange: Exchange, command: commands.Join) -> None:
    codes, name = command.codes, command.own_name
    if not codes and exchange.invitation():
        seating.accept(exchange, commands.Accept(name))
    elif competition := _competition_to_join(exchange, codes):
        competitions.enter(exchange, competition, name, competition.join_code if competition.join_code in codes else "")
    elif not codes:
        list_open(exchange, commands.OpenGames())
    else:
        game = _game_to_join(exchange, codes)
        code = game.join_code if game.join_code in codes else ""
        lobby.take_seat(game_id=game.pk, account=newcomers.account_for(exchange, name), join_code=code)
        exchange.turn_to(game.pk)
        joined = exchange.game_and_seat()[0]
        # Until the start, every answer ends with the options.
        exchange.tell(*(game_state.options(joined) if joined.position else []), headline="You have your seat")


def _competition_to_join(exchange: Exchange, codes: tuple[str, ...]) -> Competition | None:
    """The one that a code names, or else that of the mail which is answered, or of the sender's invitation."""
    if codes:
        found = join_links.named_by(codes, exchange.account)
    elif invited := None if exchange.invitation() else exchange.competition_invitation():
        found = invited.competition
    elif exchange.competition_id and exchange.account is None:
        raise Problem("not_found", "That invitation is no longer open: it has begun, or the organiser took it back.")
    else:
        found = Competition.objects.filter(pk=exchange.competition_id or "").first()
        # A reply to last season's mail is a wish to join the new season.
        following = found.next_season if found else None
        found = following if following and following.is_visible_to(exchange.account) else found
    if found and found.join_code in codes and not exchange.address.is_welcome:
        join_links.welcome_holder_of_code(found, exchange.address.email)
        exchange.address.refresh_from_db()
    return found


def _game_to_join(exchange: Exchange, codes: tuple[str, ...]) -> Game:
    game = open_games.named_by(codes, exchange.account)
    if game is None:
        raise Problem(
            "not_found",
            "Nothing that is open has that code. A private game takes its join code or link, until it starts. "
            'Send "open games" for the public ones.',
        )
    if game.join_code in codes and not exchange.address.is_welcome:
        game_links.welcome_holder_of_code(game, exchange.address.email)
        exchange.address.refresh_from_db()
    return game
