from typing import Annotated

from msgspec import Meta, Struct

from games import lessons
from games.api.framework.operation import Call, operation
from games.api.framework.pagination import Page, ShortListQuery, page_of_list
from games.api.operations.playing import OrdersText
from games.api.schemas.games import GameId
from games.lessons.attempts import Verdict
from games.models import Game
from games.services.gameplay import hints
from games.services.gameplay.typed_orders import read_in_scene
from rules.decisions import Decision
from rules.engine import legal_orders
from rules.events import Event
from rules.notation.scripts import Fault
from rules.notation.writing import write_order
from rules.orders import Order
from rules.position import Position

LessonId = Annotated[str, Meta(min_length=1, max_length=40, description="Such as `construct`.")]


class Hint(Struct, frozen=True):
    """A whole turn, or the answer to the decision that is open. The wording may change."""

    version: Annotated[int, Meta(description="The one to submit `orders` against.")]
    title: str
    plan: Annotated[str, Meta(description="The orders in words.")]
    reason: str
    orders: Annotated[str, Meta(description="In the notation, with conditions for its roll.")]


class LessonView(Struct, frozen=True):
    """A lesson, or a puzzle. The learner is red."""

    id: str
    kind: lessons.Kind
    label: Annotated[str, Meta(description="Such as `Lesson 2 of 11`.")]
    title: str
    teaching: str
    task: str
    by_tap: Annotated[str, Meta(description="How its orders are given on the web page.")]
    example: Annotated[str, Meta(description="How they are typed. It is not the answer.")]
    hint: str
    depth: Annotated[int | None, Meta(description="For a puzzle, the fewest orders that are sure to win.")]
    next: Annotated[str | None, Meta(description="The id of the next of its kind.")]


class NewAttempt(Struct, frozen=True, forbid_unknown_fields=True):
    """With neither field, the answer is the starting position."""

    played: Annotated[
        list[Annotated[str, Meta(max_length=100)]],
        Meta(max_length=100, description="The `played` of the last answer, to go on from there."),
    ] = []
    orders: OrdersText = ""


class AttemptView(Struct, frozen=True):
    """How a try at a lesson stands."""

    lesson: LessonView
    verdict: Annotated[Verdict, Meta(description="`wrong` is a legal order after which the goal is no longer sure.")]
    message: Annotated[str, Meta(description="How the task stands, why an order was wrong or refused, or the moral.")]
    played: Annotated[list[str], Meta(description="The orders that stand, canonical. A wrong one is left out.")]
    events: Annotated[list[Event], Meta(description="What `orders` did.")]
    position: Annotated[Position, Meta(description="It shows a wrong order too, unless that rolls or ends the turn.")]
    waiting: Decision | None
    legal: Annotated[list[str], Meta(description="Empty once the try is `solved` or `wrong`.")]
    actions: Annotated[list[Order], Meta(description="`legal` in the typed form, in the same order.")]
    solution: Annotated[str | None, Meta(description="A shortest way on from `played`, in words.")]
    error: Annotated[Fault | None, Meta(description="With `refused`: the cause, and what the words may mean.")]


@operation(
    "GET",
    "games/{id}/hint",
    scope="read",
    errors=("not_a_player", "not_coached", "seat_retired", "game_not_playing", "not_your_turn"),
)
def get_hint(call: Call, id: GameId) -> Hint:
    """Get a hint.

    The coach's first choice, with its reason, while the game waits on your coached seat. It sees the position, and
    never the dice. Nothing is played.
    """
    game = Game.objects.get_visible(id, call.account)
    offer = hints.hint_for(game=game, seat=game.require_seat(call.account))
    return Hint(game.version, offer.title, offer.plan, offer.reason, offer.script)


@operation("GET", "lessons", scope=None)
def list_lessons(call: Call, query: ShortListQuery) -> Page[LessonView]:
    """List the lessons and puzzles.

    On one page, in the order in which they are meant to be tried.
    """
    return page_of_list(call, query, [_show(each) for each in lessons.exercises()])


@operation("POST", "lessons/{id}/attempts", scope=None, idempotency_key=False)
def attempt_lesson(call: Call, id: LessonId, body: NewAttempt) -> AttemptView:
    """Try a lesson or puzzle.

    Nothing is stored, and the same request always gets the same answer. Any orders that reach the goal solve it. A
    refused order is reported in `verdict`, with a 200.
    """
    attempt = lessons.resume(lessons.find(id), body.played)
    if body.orders.strip():
        attempt.play(read_in_scene(body.orders, lambda: attempt.scene))
    position = attempt.position
    legal = legal_orders(position) if attempt.verdict in ("open", "refused") else []
    return AttemptView(
        _show(attempt.exercise),
        attempt.verdict,
        attempt.message,
        attempt.played,
        attempt.events,
        position,
        position.waiting,
        [write_order(order) for order in legal],
        legal,
        None if attempt.verdict == "solved" else attempt.solution(),
        attempt.refusal,
    )


def _show(each: lessons.Exercise) -> LessonView:
    following = lessons.following(each)
    return LessonView(
        each.id,
        each.kind,
        lessons.label(each),
        each.title,
        each.teaching,
        each.task,
        each.by_tap,
        each.example,
        each.hint,
        each.depth,
        following.id if following else None,
    )
