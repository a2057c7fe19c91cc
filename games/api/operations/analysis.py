from random import SystemRandom
from typing import Annotated, NoReturn

from msgspec import Meta, Struct
from msgspec.structs import replace

from games import reader
from games.api.framework import rate_limits
from games.api.framework.arguments import json_of
from games.api.framework.operation import Call, operation
from games.api.operations.playing import Actions, AttackOdds, OrdersText, attack_odds
from games.api.schemas.log import SeatNames
from games.picture import board_svg
from games.problems import OrdersRefused, Problem
from games.services.gameplay.typed_orders import read_in_scene
from games.words import question, tell_events
from rules.analysis import Analysis, AnalysisRequest, analyze, with_ignored_fields
from rules.chance import RandomChance
from rules.engine import legal_orders
from rules.events import Event
from rules.instructions import Conditional
from rules.names import COLORS, Color
from rules.notation.scripts import Fault, count_orders, read_script
from rules.position import Position
from rules.refusal import Refusal
from rules.submission import MOST_ORDERS
from rules.validation import WrittenPosition, load_position


class BoardRequest(Struct, frozen=True, forbid_unknown_fields=True):
    """A position to draw."""

    position: WrittenPosition


class Trial(Struct, frozen=True, forbid_unknown_fields=True):
    """Orders to try from a position."""

    position: WrittenPosition
    orders: OrdersText = ""
    actions: Actions = []
    names: SeatNames = SeatNames()


class Scene(Struct, frozen=True, forbid_unknown_fields=True):
    """A position, and the events that led to it."""

    position: WrittenPosition
    events: Annotated[list[Event], Meta(max_length=1000)] = []
    names: SeatNames = SeatNames()


class Description(Struct, frozen=True):
    """A scene in English and as a picture. The wording may change."""

    story: list[str]
    question: Annotated[str | None, Meta(description="What the waiting player is being asked.")]
    attacks: list[AttackOdds]
    svg: str


@operation("POST", "analysis", scope=None, errors=("orders_refused",), idempotency_key=False)
def analyze_orders(call: Call, body: AnalysisRequest) -> Analysis:
    """See what happens if some orders are played.

    It needs no game: you give the position, the dice and the draws. A refused order is reported in `error`, with
    a 200. A request that cannot be used at all gets a 422 with the same `error`.
    """
    _spend_orders(call, body)
    return with_ignored_fields(_usable(analyze(body)), json_of(call.request))


@operation("POST", "analysis/trials", scope=None, errors=("orders_refused",), idempotency_key=False)
def try_orders(call: Call, body: Trial) -> Analysis:
    """Try some orders with random luck.

    As `POST /analysis`, but the server rolls and draws at random, and the orders may be in any words that have
    exactly one meaning. No game's dice are used or revealed.
    """
    request = AnalysisRequest(position=body.position, orders=body.orders, actions=body.actions)
    _spend_orders(call, request)
    script = read_in_scene(body.orders, lambda: scene_of(load_or_refuse(body.position), body.names))
    is_in_own_words = not body.actions and script != read_script(body.orders, MOST_ORDERS)
    if is_in_own_words:
        request = replace(request, orders="\n".join(line.text for line in script.lines))
    analysis = _usable(analyze(request, MOST_ORDERS, RandomChance(SystemRandom())))
    return replace(analysis, error=script.fault) if is_in_own_words and script.fault else analysis


def scene_of(position: Position, names: SeatNames) -> reader.Scene:
    """For words from whoever is waited on."""
    return reader.Scene(
        position, position.waiting.player if position.waiting else position.turn, names=_by_color(names)
    )


def _by_color(names: SeatNames) -> dict[Color, str]:
    return {color: name for color in COLORS if (name := getattr(names, color))}


@operation("POST", "analysis/descriptions", scope=None, errors=("orders_refused",), idempotency_key=False)
def describe_position(call: Call, body: Scene) -> Description:
    """Describe any position.

    The events in English, the question that is open, the odds of each attack, and the board with the events marked.
    """
    rate_limits.DRAWINGS.spend(rate_limits.caller(call))
    position = load_or_refuse(body.position)
    names = _by_color(body.names)
    try:
        story, svg = tell_events(body.events, names), board_svg(position, body.events)
    except (LookupError, ValueError, ArithmeticError, Refusal):
        raise Problem("invalid_request", "These events cannot have led to this position.") from None
    asked = question(position) if position.waiting else None
    return Description(story, asked, attack_odds(position, legal_orders(position)), svg)


@operation(
    "POST",
    "analysis/board.svg",
    scope=None,
    errors=("orders_refused",),
    media_type="image/svg+xml",
    idempotency_key=False,
)
def draw_position(call: Call, body: BoardRequest) -> str:
    """Draw any position as SVG.

    For replays and analysis boards.
    """
    rate_limits.DRAWINGS.spend(rate_limits.caller(call))
    return board_svg(load_or_refuse(body.position))


def _spend_orders(call: Call, request: AnalysisRequest) -> None:
    typed = sum(len(each.then) if isinstance(each, Conditional) else 1 for each in request.actions)
    rate_limits.ANALYSED_ORDERS.spend(rate_limits.caller(call), count_orders(request.orders) + typed)


def load_or_refuse(written: WrittenPosition) -> Position:
    try:
        return load_position(written)[0]
    except Refusal as refusal:
        _refuse(Fault.of(None, refusal))


def _usable(analysis: Analysis) -> Analysis:
    if analysis.position is None and analysis.error:
        _refuse(analysis.error)
    return analysis


def _refuse(error: Fault) -> NoReturn:
    refused = OrdersRefused(error, [])
    refused.extra["position"] = None
    raise refused
