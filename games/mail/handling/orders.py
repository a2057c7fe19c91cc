"""Playing or previewing a mail's orders, and saying what came of them."""

from fractions import Fraction

from games import words
from games.mail.handling.exchange import Exchange
from games.mail.writing.letters import Board, Heading, Lines, Paragraph
from games.problems import OrdersRefused, Problem
from games.services.gameplay import play
from games.words.phrases import chance
from rules.notation.scripts import Script, read_script
from rules.orders import Attack, Construct, Deploy, End, Move, Reconfigure, Research, Transport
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
_HOW_TO_PLAY = "To play these orders, send them in a reply, on their own."
_NO_POSITION = "The mail that you answered showed no position to play from. Please answer this one."
_USUAL_COSTS: dict[type, int] = {Construct: 2} | dict.fromkeys(
    (Move, Attack, Transport, Deploy, Reconfigure, Research), 1
)


def play_orders(exchange: Exchange, text: str) -> None:
    if exchange.reply.stray_comes_first:
        raise Problem("invalid_request", "Some of your orders are inside the quoted mail, and others come after it.")
    script = read_script(text, MOST_ORDERS)
    try:
        _require_none_skipped(exchange, script)
        submitted = play.submit(
            game_id=exchange.this_game(),
            player=exchange.player(),
            version=-1 if exchange.version is None else exchange.version,
            script=script,
            source="mail",
            received_at=exchange.received_at,
        )
    except Problem as problem:
        exchange.warn(_cause(exchange, problem), "Nothing was played")
        unplayed = problem.not_played if isinstance(problem, OrdersRefused) else text.splitlines()
        exchange.tell(*_listed("Not played", unplayed))
        return
    outcome = submitted.outcome
    exchange.answer.played = True
    # Once play has passed on, the conditions that are left were for other rolls.
    passed = outcome.stopped in ("play_passed", "game_over")
    left = [line for line in outcome.not_played if not (passed and line.startswith(("if ", "otherwise:")))]
    headline = "Some of your orders were played" if left else "Your orders were played"
    exchange.tell(Lines(["; ".join(outcome.played)], typed=True), headline=headline)
    if outcome.error:
        exchange.warn(outcome.error.message)
    if outcome.stopped and (left or outcome.stopped == "unplanned"):
        exchange.tell(*_listed("Not played", left), _WHY_STOPPED[outcome.stopped])


def _require_none_skipped(exchange: Exchange, script: Script) -> None:
    """Refuse to end a turn with actions unused while an unread line seems to be an order, since that is final."""
    if not exchange.reply.hints or script.fault:
        return
    game, seat = exchange.game_and_seat()
    if not (game.position and game.version == exchange.version and game.position.turn == seat.color):
        return
    kinds = [type(written.order) for line in script.lines for written in line.orders]
    if End in kinds and sum(_USUAL_COSTS.get(kind, 0) for kind in kinds) < game.position.actions:
        doubt = f'"{exchange.reply.hints[0][:80]}" may be meant as an order, and the rest would leave actions unused.'
        raise Problem("invalid_request", f"{doubt} Write each order on a line of its own, or leave that line out.")


def preview_orders(exchange: Exchange) -> None:
    game, seat = exchange.game_and_seat()
    script = read_script(exchange.reply.orders, MOST_ORDERS)
    try:
        preview = play.preview_orders(game=game, seat=seat, version=exchange.version, script=script)
    except Problem as problem:
        raise Problem(problem.code, _cause(exchange, problem)) from None
    exchange.version, exchange.answer.with_board = game.version, False
    exchange.tell(Lines(preview.played, typed=True), headline="A preview: nothing was played")
    if story := words.tell_events(preview.events, game.names):
        exchange.tell(Heading("What would happen"), Lines(story))
    if preview.error:
        exchange.warn(preview.error.message)
    if preview.needs_chance:
        exchange.tell(f'The preview stops at "{preview.needs_chance}", which is legal and needs a roll or a draw.')
    if odds := preview.odds:
        dangerous = " The defender may use Dangerous in place of fighting." if odds.dangerous else ""
        text = f"The attacker's chance of winning is {chance(Fraction(odds.exact))}, cards included.{dangerous}"
        exchange.tell(Paragraph(text, "notable"))
    exchange.tell(*_listed("Not previewed", preview.not_played), Heading("The board as it would be"))
    advice = "Correct your orders before you send them." if preview.error else _HOW_TO_PLAY
    exchange.tell(Board(preview.position, preview.events), advice)


def _cause(exchange: Exchange, problem: Problem) -> str:
    if problem.code == "stale_version":
        return _NO_POSITION if exchange.version is None else _OUTDATED
    return problem.detail


def _listed(heading: str, typed: list[str]) -> list[Heading | Lines]:
    return [Heading(heading), Lines([line[:200] for line in typed[:MOST_ORDERS]], typed=True)] if typed else []
