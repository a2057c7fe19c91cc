from typing import Annotated

from msgspec import Meta, Struct, field

from games.api.framework import rate_limits
from games.api.framework.operation import Call, operation
from games.api.operations.analysis import load_or_refuse
from games.api.operations.playing import AttackOdds, attack_odds
from games.picture import board_svg
from games.problems import OrdersRefused, Problem
from games.services.gameplay import mailed_positions
from games.words.questions import wanted, wanted_in_a_plan
from rules.decisions import Decision
from rules.names import Color, Letter
from rules.notation.writing import write_order
from rules.orders import Order
from rules.planning.branches import Branch, Ending, PlanRefused, grow
from rules.planning.scripts import script_for
from rules.position import Position
from rules.submission import MOST_ORDERS
from rules.validation import WrittenPosition

_When = Annotated[
    tuple[Annotated[str, Meta(max_length=10)], ...],
    Meta(max_length=10, description="The results that lead to the branch, each `won`, `lost` or like `A is 3`."),
]


class BranchOrders(Struct, frozen=True, forbid_unknown_fields=True):
    """The orders of one branch of a plan, up to its roll. The first branch has an empty `when`."""

    when: _When
    orders: Annotated[list[Annotated[str, Meta(max_length=80)]], Meta(max_length=50)]


class NewPlan(Struct, frozen=True, forbid_unknown_fields=True):
    """A plan for whoever the position waits on, and the branch of it to `show`."""

    position: WrittenPosition
    branches: Annotated[list[BranchOrders], Meta(max_length=50)] = []
    show: _When = ()


class PlannedBranch(Struct, frozen=True):
    """One branch of a plan."""

    when: _When
    orders: list[str]
    chance: Annotated[float | None, Meta(description="Of its last result, where that is known.")]
    ending: Annotated[Ending, Meta(description="`luck` is a draw or a roll that no condition can name.")]


class UnknownShip(Struct, frozen=True):
    """A ship that is destroyed in the plan. Its new number is only a sample."""

    player: Color
    ship: Letter


class ShownBranch(Struct, frozen=True):
    """Where one branch leads, and what can be added to it. Any dice in it are samples."""

    when: _When
    position: Position
    waiting: Decision | None
    question: str | None
    orders: list[str]
    actions: list[Order]
    attacks: list[AttackOdds]
    unknown_ships: list[UnknownShip]
    may_interrupt: Annotated[list[Color], Meta(description="Opponents who may be asked something on the way here.")]
    svg: str


class PlanView(Struct, frozen=True):
    """A plan, with every branch that its rolls open."""

    script: Annotated[str | None, Meta(description="The orders to submit. Null if conditions cannot express the plan.")]
    branches: list[PlannedBranch]
    shown: ShownBranch


class LinkHeaders(Struct, frozen=True):
    key: Annotated[str, Meta(max_length=100, description="What follows the `#` in a turn mail's planning link.")] = (
        field(name="Link-Key", default="")
    )


class MailedSeat(Struct, frozen=True):
    """A seat as a mail named it."""

    color: Color
    name: str


class MailedPosition(Struct, frozen=True):
    """What one turn mail showed."""

    game: str
    map_name: str
    version: int
    position: Position
    seats: list[MailedSeat]
    you: Annotated[Color, Meta(description="The seat of the mail's reader.")]
    subject: str
    is_current: Annotated[bool, Meta(description="False once the game has moved on or ended.")]
    is_yours: Annotated[bool, Meta(description="You are signed in as the mail's reader.")]


@operation("POST", "analysis/plans", scope=None, errors=("orders_refused",), idempotency_key=False, tag="analysis")
def plan_turn(call: Call, body: NewPlan) -> PlanView:
    """Plan a turn, with a branch for each result of a roll.

    An attack or a reconfigure ends its branch and opens others. The answer writes the whole as orders with conditions,
    and plays nothing. If the branch to `show` has forked, its first result is shown.
    """
    count = sum(len(branch.orders) for branch in body.branches)
    written = {branch.when: branch.orders for branch in body.branches}
    if count > MOST_ORDERS or len(written) < len(body.branches):
        raise Problem("invalid_request", f"A plan has at most {MOST_ORDERS} orders, and names each branch once.")
    rate_limits.DRAWINGS.spend(rate_limits.caller(call))
    try:
        root = grow(load_or_refuse(body.position), written)
    except PlanRefused as refused:
        raise OrdersRefused(refused.fault, []) from None
    shown = next((each for each in root.walk() if each.when[: len(body.show)] == body.show and not each.forks), None)
    if shown is None:
        raise Problem("invalid_request", "The plan has no such branch to show.")
    branches = [
        PlannedBranch(each.when, [*map(write_order, each.orders)], each.chance, each.ending) for each in root.walk()
    ]
    return PlanView(script_for(root), branches, _show(shown))


def _show(branch: Branch) -> ShownBranch:
    position, legal = branch.position, branch.legal()
    ask = wanted_in_a_plan if branch.trail else wanted
    return ShownBranch(
        when=branch.when,
        position=position,
        waiting=position.waiting,
        question=ask(position) if legal else None,
        orders=[write_order(order) for order in legal],
        actions=legal,
        attacks=attack_odds(position, legal),
        unknown_ships=[UnknownShip(*ship) for ship in sorted(branch.unknown_ships)],
        may_interrupt=sorted({color for move in branch.trail for color in move.asked} - {branch.color}),
        svg=board_svg(position, [event for move in branch.trail for event in move.events]),
    )


@operation("GET", "mailed-position", scope=None, errors=("not_found", "invalid_request"), tag="mail log")
def get_mailed_position(call: Call, headers: LinkHeaders) -> MailedPosition:
    """Get the position that a turn mail showed.

    It needs only the key from the mail's planning link, which goes in a header to stay out of logs. The key shows
    nothing that came later, and stops working when reply addresses are revoked.
    """
    mailed = mailed_positions.find(headers.key)
    return MailedPosition(
        game=mailed.game.pk,
        map_name=mailed.game.map_name,
        version=mailed.version,
        position=mailed.position,
        seats=[MailedSeat(*seat) for seat in mailed.game.names_by_version()(mailed.version).items()],
        you=mailed.color,
        subject=mailed.subject,
        is_current=mailed.is_current,
        is_yours=call.viewer == mailed.reader,
    )
