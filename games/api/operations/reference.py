from typing import Annotated, NoReturn

from msgspec import Meta, Struct

from games.api.framework import rates
from games.api.framework.operation import Call, operation
from games.api.framework.pages import Page, whole
from games.picture import board_svg, map_svg
from games.problems import OrdersRefused, Problem
from rules.analysis import Analysis, AnalysisRequest, analyze
from rules.cards import ABILITIES, COPIES, EFFECTS, Card, Deck, deck_of
from rules.maps import MAPS, Map
from rules.names import SHIP_NAMES
from rules.notation.scripts import Fault
from rules.refusal import Refusal
from rules.validation import WrittenPosition, load_position

MapId = Annotated[str, Meta(min_length=1, max_length=40, description="Such as `alpha-sector`.")]


class CardView(Struct, frozen=True):
    """An advance card."""

    id: Card
    name: str
    deck: Deck
    copies: int
    effect: str


class ShipKind(Struct, frozen=True):
    """What a ship is while it shows a number."""

    number: int
    name: str
    ability: str


class BoardRequest(Struct, frozen=True, forbid_unknown_fields=True):
    """A position to draw."""

    position: WrittenPosition


@operation("GET", "maps", scope=None)
def list_maps(call: Call) -> Page[Map]:
    """List the published maps.

    All 46, on one page. A game can also be made on a random map, or on rows of your own.
    """
    return whole(list(MAPS.values()))


@operation("GET", "maps/{id}/board.svg", scope=None, media_type="image/svg+xml")
def get_map_svg(call: Call, id: MapId) -> str:
    """Get a published map as SVG.

    The empty board, with its starting planets marked.
    """
    if id not in MAPS:
        raise Problem("not_found", "There is no such map.")
    return map_svg(MAPS[id].rows)


@operation("GET", "cards", scope=None)
def list_cards(call: Call) -> Page[CardView]:
    """List the cards.

    The 31 command cards and 6 gambits, on one page.
    """
    return whole([CardView(card, card.title(), deck_of(card), COPIES[card], EFFECTS[card]) for card in COPIES])


@operation("GET", "ships", scope=None)
def list_ships(call: Call) -> Page[ShipKind]:
    """List the kinds of ship.

    A ship's number is its range, and gives it one of six abilities.
    """
    return whole([ShipKind(number, name, ABILITIES[number]) for number, name in SHIP_NAMES.items()])


@operation("POST", "analysis", scope=None, errors=("orders_refused",), idempotency_key=False)
def analyze_orders(call: Call, body: AnalysisRequest) -> Analysis:
    """See what happens if some orders are played.

    It needs no game: you give the position, the dice and the draws. A refused order is reported in `error`, with
    a 200. A request that cannot be used at all gets a 422 with the same `error`.
    """
    rates.ANALYSED_ORDERS.spend(rates.caller(call), 1 + body.orders.count("\n") + body.orders.count(";"))
    analysis = analyze(body)
    if analysis.position is None and analysis.error:
        _refuse(analysis.error)
    return analysis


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
    try:
        return board_svg(load_position(body.position)[0])
    except Refusal as refusal:
        _refuse(Fault.of(None, refusal))


def _refuse(error: Fault) -> NoReturn:
    refused = OrdersRefused(error, [])
    refused.extra["position"] = None
    raise refused
