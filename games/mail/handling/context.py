"""What the database says of a mail: the scene that its words are read in, and the facts that its fate is decided on."""

import re
from dataclasses import replace
from functools import partial
from typing import Literal

from games.mail.handling import early_answers, lessons
from games.mail.handling.decide import Facts, Question
from games.mail.handling.exchange import Exchange
from games.mail.reading import could_be_read
from games.models import Game, Seat
from games.models.mail import Pending
from games.reader import Reading, Scene, commands, read
from games.reader.context import Setting
from games.reader.orders_so_far import count_of
from games.reader.prose import speaks_of_orders
from games.services.accounts import display_names
from games.words import coaching
from rules.notation.scripts import read_script
from rules.submission import MOST_ORDERS

_MOST_GAMES_SEARCHED = 100
_NO_POSITION = "The mail that you answered showed no position."
_ALREADY_PLAYED = "You have already played from the mail that you answered. These would come on top."


def scene_of(exchange: Exchange) -> Scene:
    own_names = exchange.sender_name, exchange.account.name if exchange.account else ""
    if exchange.attempt:
        return replace(exchange.attempt.scene, choices=exchange.choices, own_names=own_names)
    question, game = exchange.confirmation, exchange.game_as_read()
    seat = game.seat_of(exchange.account) if game and game.status == "playing" else None
    settings = settings_of(exchange, game)
    scene = Scene(
        names=game.names if game else {},
        own_names=own_names,
        settings=settings,
        choices=exchange.choices,
        is_asked=question is not None,
        players_among=display_names.taken_among,
        may_join=_may_join(exchange, settings),
        passes_chat=bool(exchange.account and exchange.account.passes_chat and exchange.can_talk),
        own_address=exchange.address.email,
    )
    if game is None or seat is None:
        return scene
    if question:
        pending = question.pending
        scene = replace(scene, yes_means=pending.orders, is_an_offer=pending.is_an_offer)
        if question.is_open_at(exchange.received_at) and not pending.is_an_offer:
            scene = replace(scene, gap=pending.gap, held_orders=_held_orders(pending), held_talk=pending.talk)
    if game.position and exchange.version == game.version and not _lists_its_own_numbers(exchange):
        scene = replace(scene, titles=partial(coaching.titles, game.position))
    return replace(scene, position=game.position, color=seat.color, undo_point=game.undo_point)


def _lists_its_own_numbers(exchange: Exchange) -> bool:
    """Whether a number stands for a reading that a question showed, rather than for a choice of the turn mail."""
    question = exchange.confirmation
    return question is not None and bool(exchange.choices) and set(exchange.choices) <= set(question.pending.readings)


def _held_orders(pending: Pending) -> int:
    if pending.gap:
        return pending.gap.orders
    scripts = [read_script(each, MOST_ORDERS) for each in pending.readings]
    return max((count_of(each.order for line in script.lines for each in line.orders) for script in scripts), default=0)


def _may_join(exchange: Exchange, settings: frozenset[Setting]) -> bool:
    if question := exchange.confirmation:
        return isinstance(question.pending.command, commands.NewGame | commands.Accept | commands.Join)
    return "invitation" in settings or ("competition" in settings and exchange.competition_invitation() is not None)


def settings_of(exchange: Exchange, game: Game | None) -> frozenset[Setting]:
    if game and game.status == "playing" and game.seat_of(exchange.account):
        return frozenset({"game"} if exchange.answered else ())
    if exchange.competition_id and not exchange.game_id:
        return frozenset({"competition"})
    return frozenset({"invitation"} if exchange.game_id and exchange.invitation() else ())


def find_game(exchange: Exchange, text: str) -> None:
    """Turn to the game that the text names. A reply that belongs to no game may name one loosely, or have only one."""
    said = text.casefold()
    named = re.findall(r"\b[a-z0-9]{10}\b", said)[:_MOST_GAMES_SEARCHED]
    if exchange.account is None or exchange.confirmation or (exchange.game_id and not named):
        return
    # A reply to a competition's mail is about a game only if it is plainly orders.
    is_plain = any(map(could_be_read, text.split("\n"))) if exchange.competition_id else speaks_of_orders(text)
    if not is_plain:
        return
    waiting = Game.objects.waiting_on(exchange.account).with_seats()
    games = list(waiting.filter(pk__in=named))
    if not games and exchange.game_id is None:
        every = list(waiting[:_MOST_GAMES_SEARCHED])
        names = {game: {game.map_name, *game.names.values()} - {exchange.account.name} for game in every}
        games = [game for game in every if any(name.casefold() in said for name in names[game])] or every
    if len(games) != 1 or games[0].pk == exchange.game_id:
        return
    if exchange.game_id or not read(text, scene_of(exchange)).command:
        exchange.game_id, exchange.version, exchange.choices = games[0].pk, None, ()


def facts_of(exchange: Exchange, reading: Reading) -> Facts:
    """What `decide` needs to know. If the orders may be for an older position, the exchange moves on to the latest."""
    is_in_a_lesson = exchange.attempt is not None
    return Facts(
        is_proved=exchange.answered is not None,
        question=_question(exchange),
        invitation=None if reading.gives_orders or is_in_a_lesson else _invitation(exchange),
        answers_the_invitation=exchange.answered is not None and exchange.answered.content.preference == "invitations",
        offered_talk=exchange.offered_talk,
        offers_only_talk=bool(exchange.answered and exchange.answered.data.get("offers_only_talk")),
        doubt_of_position=_catch_up(exchange, reading) if reading.gives_orders and not reading.is_picked else "",
        has_games_beside_a_lesson=is_in_a_lesson and bool(exchange.account or lessons.open_invitation(exchange)),
    )


def _question(exchange: Exchange) -> Question | None:
    asked = exchange.confirmation
    if asked is None:
        return None
    pending = asked.pending
    is_open = asked.is_open_at(exchange.received_at)
    needs_a_plain_yes = pending.is_an_offer or (pending.is_repeated and pending.command is not None)
    return Question(
        is_open,
        asked.holds_orders,
        pending.orders,
        pending.command,
        pending.talk,
        pending.is_an_offer,
        needs_a_plain_yes,
        pending.readings,
        shows_a_number=not set(pending.readings).isdisjoint(exchange.choices),
    )


def _invitation(exchange: Exchange) -> Literal["game", "rematch", "competition"] | None:
    if exchange.competition_id and exchange.competition_invitation():
        return "competition"
    if exchange.invitation():
        return "rematch" if Game.objects.filter(rematch=exchange.game_id).exists() else "game"
    return None


def _catch_up(exchange: Exchange, reading: Reading) -> str:
    game = exchange.game_as_read()
    seat = game.seat_of(exchange.account) if game and game.status == "playing" else None
    if game is None or seat is None or exchange.version == game.version:
        return ""
    # Early answers count however many others have moved since.
    is_ahead = bool(reading.orders and early_answers.answers_in(exchange, reading.orders[0]))
    if (is_ahead and exchange.version is not None) or not (is_ahead or game.waits_on(exchange.account)):
        return ""
    if exchange.version is None:
        doubt = _NO_POSITION if exchange.answered else ""
    elif _only_they_have_moved(game, seat, since=exchange.version):
        doubt = _ALREADY_PLAYED
    else:
        return ""
    exchange.version, exchange.choices = game.version, ()
    return doubt


def _only_they_have_moved(game: Game, seat: Seat, *, since: int) -> bool:
    later = game.submissions.filter(number__gt=since)
    return not later.exclude(player=seat.color, source__in=("mail", "api")).exists()
