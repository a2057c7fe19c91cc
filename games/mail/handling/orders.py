"""A mail's orders: playing them, and telling why they cannot be played."""

from collections.abc import Sequence

from games.mail.handling import asking, early_answers, open_turns, previews
from games.mail.handling.exchange import Exchange
from games.models import Game
from games.outgoing.parts import AnyPart, Choices, Heading, Lines, Paragraph
from games.problems import OrdersRefused, Problem
from games.services.gameplay import play
from games.words.mended_orders import mended
from games.words.questions import ONE_MOVE
from games.words.scripts import script_in_words
from rules.decisions import AdvanceDecision
from rules.early_answers import questions_for
from rules.notation.scripts import Fault, read_script
from rules.position import Position
from rules.preview import preview
from rules.submission import MOST_ORDERS, Outcome, Stop

_WHY_STOPPED: dict[Stop, str] = {
    "refused": "A roll is never taken back, so what came before it stands.",
    "unplanned": "That is as far as the orders go for this result, so the next choice is yours.",
    "play_passed": "Play passed to someone else before these.",
}
_OUTDATED = (
    "The game has moved on since the mail that you answered, so your orders may no longer be what you want. "
    "The board as it is now is below."
)


def play_orders(exchange: Exchange, text: str) -> bool:
    """Gives whether anything was played or kept."""
    try:
        if answers := early_answers.answers_in(exchange, text):
            early_answers.give(exchange, answers)
            return True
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
        return False
    exchange.answer.played, exchange.answer.orders = True, list(outcome.played)
    left = _worth_listing(outcome)
    headline = "Some of your orders were played" if left else "Your orders were played"
    exchange.tell(headline=headline)
    if _has_met_a_question(outcome, game.require_position()):
        _ask_for_the_choice(exchange, game, left)
    elif outcome.error:
        exchange.answer.opening.append(Paragraph(outcome.error.message, "warning"))
        exchange.tell(*_not_played(left), _WHY_STOPPED["refused"])
    elif outcome.stopped and (left or outcome.stopped == "unplanned"):
        exchange.tell(*_not_played(left), _WHY_STOPPED[outcome.stopped])
    elif _is_still_their_turn(exchange, game):
        exchange.tell("Another player has a choice to make first. You will then be asked for the rest of your turn.")
    open_turns.note_played(exchange, game)
    return True


def _worth_listing(outcome: Outcome) -> list[str]:
    """Of the orders that were not played. None matters once the game is over."""
    if outcome.stopped == "game_over":
        return []
    # Once play has passed on, or no condition has held, the conditions that are left were for other rolls.
    none_held = outcome.stopped == "unplanned" and bool(outcome.skipped)
    passed = none_held or outcome.stopped == "play_passed"
    return [line for line in outcome.not_played if not (passed and line.startswith(("if ", "otherwise:")))]


def _has_met_a_question(outcome: Outcome, position: Position) -> bool:
    """Whether the orders stopped only because the game now asks something. That is no mistake."""
    error = outcome.error
    # If orders were taken back, the refusal was about a later position than this.
    is_next = error is not None and error.code == "wrong_decision" and outcome.not_played[:1] == [error.order]
    return is_next and position.asking is not None


def _ask_for_the_choice(exchange: Exchange, game: Game, left: list[str]) -> None:
    """After a win, each answer is offered with the rest of the orders, so that they need not be written again."""
    position, color = game.require_position(), game.require_seat(exchange.player()).color
    has_won = isinstance(position.asking, AdvanceDecision)
    ways = ["\n".join([answer, *left]) for answer in ("advance", "retreat")] if has_won else []
    legal = [way for way in ways if not preview(position, color, read_script(way, MOST_ORDERS)).error]
    if legal:
        exchange.answer.choices = legal
        choices = [(str(number), script_in_words(way, position)) for number, way in enumerate(legal, 1)]
        exchange.tell("You won, so the rest waits until you choose. To play it too, reply:", Choices(choices))
        return
    first = "You won, so say first whether to advance or stay." if has_won else "You have a choice to make first."
    exchange.tell(f"{first} The rest was not played, and you can send it again after your answer.", *_not_played(left))


def _is_still_their_turn(exchange: Exchange, game: Game) -> bool:
    position, seat = game.require_position(), game.require_seat(exchange.player())
    is_under_way = game.status == "playing" and bool(position.market)
    return is_under_way and position.turn == seat.color and not game.waits_on(exchange.account)


def refuse(exchange: Exchange, problem: Problem, typed: list[str], *, comes_first: bool = True) -> None:
    """Orders that were only asked about do not come first, since the question does."""
    cause = _OUTDATED if problem.code == "stale_version" else problem.detail
    told = exchange.answer.opening if comes_first else exchange.answer.parts
    told.append(Paragraph(cause, "warning"))
    if isinstance(problem, OrdersRefused):
        told += [*_behind_the_refusal(problem.error, typed), *_what_would_work(exchange, typed)]
    exchange.tell(*_not_played(typed), headline="Nothing was played")


def _what_would_work(exchange: Exchange, typed: list[str]) -> list[AnyPart]:
    """Only what is near to the orders. The ways to answer, further down, have the rest."""
    game = exchange.running_game()
    if not (game and game.waits_on(exchange.account) and game.version == exchange.version):
        return []
    nearest = mended(game.require_position(), game.require_seat(exchange.player()).color, typed)
    if not nearest or nearest == typed:
        return []
    # They may have another ship or square than was asked for, which is easy to overlook in the notation.
    script = "\n".join(nearest)
    asking.offer_orders(exchange, (script,))
    told = f"These are the nearest orders that would work now: {previews.in_english(exchange, script)}"
    return [Paragraph(told), Choices([("yes", f"Play them: {'; '.join(nearest)}")])]


def _behind_the_refusal(fault: Fault, typed: list[str]) -> list[Paragraph]:
    """The engine speaks of the earlier orders as done, though the board is as it was."""
    is_an_attack = (fault.order or "").startswith("attack ")
    told = [ONE_MOVE] if fault.code == "already_moved" and is_an_attack else []
    if fault.order in typed[1:]:
        told.append("Each order is checked as if those before it had been played, but none of them was.")
    return [Paragraph(" ".join(told))] if told else []


def legal_readings(exchange: Exchange, readings: Sequence[str]) -> list[str]:
    """Those that are legal as far as the first roll. Raises the cause if there are none, or no turn to play."""
    if not readings:
        require_a_turn(exchange)
        return []
    errors = [previews.preview_of(exchange, each).error for each in readings]
    if errors[0] and all(errors):
        raise OrdersRefused(errors[0], readings[0].splitlines())
    return [each for each, error in zip(readings, errors, strict=True) if not error]


def require_a_turn(exchange: Exchange) -> None:
    """Words for another position, or out of turn, are refused for that. Set-up can be answered ahead."""
    game, seat = exchange.game_and_seat()
    if not (game.status == "playing" and questions_for(game.require_position(), seat.color).ships):
        previews.preview_of(exchange, "")


def _not_played(typed: list[str]) -> list[Heading | Lines]:
    return [Heading("Not played"), Lines([line[:200] for line in typed[:MOST_ORDERS]], typed=True)] if typed else []
