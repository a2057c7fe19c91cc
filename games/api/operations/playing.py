from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType
from msgspec.structs import asdict

from games.api.framework.operation import Call, operation
from games.api.schemas.games import GameId, GameView, show_game, show_game_now
from games.api.schemas.log import SeatSettings, SubmissionTurn, show_settings
from games.models import Game
from games.problems import Problem
from games.services.accounts import preferences
from games.services.accounts.preferences import SeatChanges
from games.services.gameplay import play
from games.services.gameplay.typed_orders import read_typed
from games.words import question, tell, tell_events
from rules.engine import legal_orders
from rules.engine.costs import action_cost
from rules.events import Event, TurnBegan
from rules.instructions import Instruction
from rules.names import Color
from rules.notation.scripts import Fault, Script, script_of
from rules.notation.writing import write_order
from rules.odds import combat_for
from rules.orders import Attack, Order, Strike
from rules.position import Position
from rules.preview import Odds, Preview, odds_of
from rules.submission import MOST_ORDERS, Stop

Version = Annotated[int, Meta(ge=0, description="The game's version that the orders were written against.")]
OrdersText = Annotated[
    str,
    Meta(
        max_length=20_000,
        description="Orders in the notation, split by new lines or `;`, or in any words that have exactly one meaning.",
    ),
]
Actions = Annotated[list[Instruction], Meta(max_length=MOST_ORDERS, description="The same, typed.")]
Story = Annotated[list[str], Meta(description="`events` in English. The wording may change.")]

_TURN_ERRORS = ("not_a_player", "game_not_playing", "stale_version", "not_your_turn")


class NewSubmission(Struct, frozen=True, forbid_unknown_fields=True):
    """Either `orders` or `actions`."""

    version: Version
    orders: OrdersText | None = None
    actions: Actions | None = None


class NewPreview(Struct, frozen=True, forbid_unknown_fields=True):
    """Either `orders` or `actions`. With no `version`, they are tried on the latest."""

    version: Version | None = None
    orders: OrdersText | None = None
    actions: Actions | None = None
    legal: Annotated[bool, Meta(description="Also list the orders that could follow.")] = False


class SubmissionResult(Struct, frozen=True):
    """What came of a submission."""

    played: Annotated[list[str], Meta(description="Your orders that stand, canonical.")]
    not_played: Annotated[list[str], Meta(description="Those that were refused, taken back or left over.")]
    skipped: Annotated[list[str], Meta(description="The conditional lines that did not hold.")]
    stopped: Annotated[Stop | None, Meta(description="Why your orders were not followed to their end.")]
    error: Annotated[Fault | None, Meta(description="The order that was refused, after some that stand.")]
    events: Annotated[list[Event], Meta(description="All that happened, automatic answers included.")]
    game: GameView
    story: Story
    version: Annotated[int, Meta(description="The version that it made, by which the log has it.")]
    turn: SubmissionTurn


class AttackOdds(Struct, frozen=True):
    """The odds of one legal attack or strike."""

    order: str
    odds: Odds


class Legal(Struct, frozen=True):
    """What the waiting player can do. `undo` is not listed; see the game's `can_undo`."""

    version: int
    player: Color | None
    question: Annotated[str | None, Meta(description="What they are being asked, in English.")]
    orders: list[str]
    actions: Annotated[list[Order], Meta(description="`orders` in the typed form, in the same order.")]
    attacks: list[AttackOdds]
    costs: Annotated[list[int], Meta(description="The actions that each order takes, in the same order.")]


class PreviewView(Preview, frozen=True):
    """The result of some orders up to the first roll or draw. Nothing has been played."""

    story: Story
    legal: (
        Annotated[Legal, Meta(description="If asked for. It is empty at a roll or draw, and once play has passed.")]
        | UnsetType
    ) = UNSET


@operation("GET", "games/{id}/legal", scope="read", anonymous=True)
def list_legal_orders(call: Call, id: GameId) -> Legal:
    """List the legal orders.

    Every order that the waiting player can give now, as text and typed, with the odds of each attack. The lists are
    empty unless the game is being played.
    """
    return show_legal(Game.objects.get_visible(id, call.viewer))


def show_legal(game: Game) -> Legal:
    return _legal_in(game.position if game.status == "playing" else None, game.version)


def _legal_in(position: Position | None, version: int) -> Legal:
    if position is None or position.waiting is None:
        return Legal(version, None, None, [], [], [], [])
    actions = legal_orders(position)
    return Legal(
        version=version,
        player=position.waiting.player,
        question=question(position),
        orders=[write_order(order) for order in actions],
        actions=actions,
        attacks=attack_odds(position, actions),
        costs=[action_cost(position, order) for order in actions],
    )


def attack_odds(position: Position, orders: list[Order]) -> list[AttackOdds]:
    attacks = (order for order in orders if isinstance(order, Attack | Strike))
    return [AttackOdds(write_order(order), odds_of(position, combat_for(position, order))) for order in attacks]


def _script(call: Call, id: str, body: NewSubmission | NewPreview) -> Script:
    if body.orders is not None and body.actions is None:
        return read_typed(body.orders, game_id=id, account=call.account, version=body.version)
    if body.actions is not None and body.orders is None:
        return script_of(body.actions, MOST_ORDERS)
    raise Problem("invalid_request", "Give either `orders` or `actions`.")


@operation(
    "POST",
    "games/{id}/submissions",
    scope="play",
    status=201,
    errors=(*_TURN_ERRORS, "seat_retired", "orders_refused"),
    prepare=_script,
    location="games/{game[id]}/submissions/{game[version]}",
)
def submit_orders(call: Call, id: GameId, body: NewSubmission, prepared: Script) -> SubmissionResult:
    """Play orders.

    If any order is unreadable, nothing is played. If one is illegal, what stands is everything up to the last order
    that rolled, drew or passed play, since a roll is never taken back. The answer is 201 if anything stands, and 422
    if nothing does. Orders left over when play passes on or the game ends come back without an error.
    Words that are not exact play nothing, and the 422 has what they may mean in `readings`.
    """
    outcome, steps, game = play.submit(
        game_id=id, player=call.account, version=body.version, script=prepared, source="api", by=call.token
    )
    events = [event for step in steps for event in step.events]
    shown = show_game(game, call.account, may_play=True)
    return SubmissionResult(
        outcome.played,
        outcome.not_played,
        outcome.skipped,
        outcome.stopped,
        outcome.error,
        events,
        shown,
        tell(steps, game.names),
        game.version,
        game.turn - sum(isinstance(event, TurnBegan) for event in events),
    )


@operation("POST", "games/{id}/previews", scope="read", errors=_TURN_ERRORS, idempotency_key=False)
def preview_orders(call: Call, id: GameId, body: NewPreview) -> PreviewView:
    """Try orders without playing them.

    The answer shows the result up to the first roll or draw, with the exact odds of a combat. It changes nothing, and
    reveals neither dice nor standing orders. With `legal`, a turn can be put together at one request for each order.
    Each branch beyond the roll is checked too, and `error` names an order there that no dice would let be played.
    """
    game = Game.objects.get_visible(id, call.account)
    seat = game.require_seat(call.account)
    tried = play.preview_plan(game=game, seat=seat, version=body.version, script=_script(call, id, body))
    goes_on = tried.waiting and tried.waiting.player == seat.color and not tried.needs_chance
    legal = _legal_in(tried.position if goes_on else None, game.version) if body.legal else UNSET
    return PreviewView(**asdict(tried), story=tell_events(tried.events, game.names), legal=legal)


@operation(
    "POST",
    "games/{id}/resignation",
    scope="play",
    status=201,
    errors=("not_a_player", "game_not_playing", "seat_retired"),
)
def resign(call: Call, id: GameId) -> GameView:
    """Resign.

    Your pieces stay and your turns are ended for you. The game ends if only one seat, or no person, remains.
    """
    play.resign(game_id=id, account=call.account)
    return show_game_now(id, call.account)


@operation("GET", "games/{id}/seats/me", scope="read", errors=("not_a_player",))
def get_seat_settings(call: Call, id: GameId) -> SeatSettings:
    """Get your settings for a game.

    Your standing orders, mail choice, muted players, note and place in the talk. Nobody else can see them.
    """
    return show_settings(Game.objects.get_visible(id, call.account).require_seat(call.account))


@operation("PATCH", "games/{id}/seats/me", scope="play", errors=("not_a_player",))
def change_seat_settings(call: Call, id: GameId, body: SeatChanges) -> SeatSettings:
    """Change your settings for a game.

    Standing orders apply from the next decision that comes to you.
    """
    return show_settings(preferences.change_seat(game_id=id, account=call.account, changes=body))
