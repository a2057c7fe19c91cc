"""A mail's orders: playing them, and telling when they must be asked about or cannot be played."""

from games import words
from games.mail.handling import ahead, previews
from games.mail.handling.exchange import Exchange
from games.mail.writing.letters import Choices, Heading, Lines
from games.problems import OrdersRefused, Problem
from games.services.gameplay import play
from rules.notation.scripts import read_script
from rules.submission import MOST_ORDERS, Stop

_WHY_STOPPED: dict[Stop, str] = {
    "refused": "A roll is never taken back, so what came before it stands.",
    "unplanned": "Things turned out in a way that your orders did not plan for, so they stopped there.",
    "play_passed": "Play passed to someone else before these.",
    "game_over": "The game was over before these.",
}
_OUTDATED = (
    "The game has moved on since the mail that you answered, so your orders may no longer be what you want. "
    "The board as it is now is below."
)


def play_orders(exchange: Exchange, text: str) -> int | None:
    """Gives the game's new version, if anything was played or kept."""
    try:
        if answers := ahead.answers_in(exchange, text):
            return ahead.give(exchange, answers)
        outcome, _, game = play.submit(
            game_id=exchange.this_game(),
            player=exchange.player(),
            version=-1 if exchange.version is None else exchange.version,
            script=read_script(text, MOST_ORDERS),
            source="mail",
            received_at=exchange.received_at,
        )
    except Problem as problem:
        refuse(exchange, problem, problem.not_played if isinstance(problem, OrdersRefused) else text.splitlines())
        return None
    exchange.answer.played = True
    # Once play has passed on, the conditions that are left were for other rolls.
    passed = outcome.stopped in ("play_passed", "game_over")
    left = [line for line in outcome.not_played if not (passed and line.startswith(("if ", "otherwise:")))]
    headline = "Some of your orders were played" if left else "Your orders were played"
    exchange.tell(Lines(["; ".join(outcome.played)], typed=True), headline=headline)
    if outcome.error:
        exchange.warn(outcome.error.message)
    if outcome.stopped and (left or outcome.stopped == "unplanned"):
        exchange.tell(*_not_played(left), _WHY_STOPPED[outcome.stopped])
    return game.version


def refuse(exchange: Exchange, problem: Problem, typed: list[str]) -> None:
    exchange.warn(_OUTDATED if problem.code == "stale_version" else problem.detail, "Nothing was played")
    exchange.tell(*_not_played(typed))
    show_a_legal_reply(exchange)


def show_a_legal_reply(exchange: Exchange) -> None:
    game = exchange.running_game()
    if game and game.waits_on(exchange.account):
        example = words.suggestions(game.require_position())[0]
        exchange.tell("This is one reply that would work now:", Choices([(example.order, example.note)]))


def note_slips(exchange: Exchange) -> None:
    """Add the reasons to ask about orders however exact they are. They are then for the game as it is now."""
    request = exchange.request
    game, seat = exchange.game_and_seat()
    early_answers = ahead.answers_in(exchange, request.orders.readings[0])
    if exchange.version is not None and early_answers:
        return
    is_asked = game.waits_on(exchange.account) or early_answers
    if exchange.version != game.version and is_asked and not request.orders.picked:
        since = game.submissions.filter(number__gt=exchange.version or 0)
        if exchange.version is None:
            request.doubts += ["The mail that you answered showed no position."] * bool(exchange.answered)
            exchange.version, exchange.choices = game.version, ()
        elif not since.exclude(player=seat.color, source__in=("mail", "api")).exists():
            request.doubts.append("You have already played from the mail that you answered. These would come on top.")
            exchange.version, exchange.choices = game.version, ()
    if request.orders.cheaper:
        request.doubts.append("That spends an action on a scout that can still roll itself for free.")


def legal_readings(exchange: Exchange, readings: list[str]) -> list[str]:
    """Those that are legal as far as the first roll. Raises the cause if there are none."""
    errors = [previews.preview_of(exchange, each).error for each in readings]
    if errors[0] and all(errors):
        raise OrdersRefused(errors[0], readings[0].splitlines())
    return [each for each, error in zip(readings, errors, strict=True) if not error]


def legal_guesses(exchange: Exchange) -> list[str]:
    try:
        return [each for each in exchange.request.orders.guesses if not previews.preview_of(exchange, each).error]
    except Problem:
        return []


def _not_played(typed: list[str]) -> list[Heading | Lines]:
    return [Heading("Not played"), Lines([line[:200] for line in typed[:MOST_ORDERS]], typed=True)] if typed else []
