from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from games.api.framework.operation import Call, operation
from games.api.schemas.games import GameId
from games.models import Game, Seat
from games.services.gameplay import early_answers
from games.words.early_answers import misfits, summary
from rules.early_answers import EarlyAnswers, FleetChoice, Placing, Questions, numbers_of, questions_for
from rules.names import Square

Homes = Annotated[tuple[Square, ...], Meta(max_length=4, description="Starting planets, first choice first.")]
Places = Annotated[tuple[Placing, ...], Meta(max_length=12, description="For as many homes as you like.")]


class NewEarlyAnswers(Struct, frozen=True, forbid_unknown_fields=True):
    """What is left out is withdrawn."""

    version: Annotated[int, Meta(ge=0, description="That in which you saw your fleet, latest or not.")]
    fleet: FleetChoice | None = None
    homes: Homes = ()
    places: Places = ()


class EarlyAnswersView(Struct, frozen=True):
    """Your answers that wait to be asked for. Nobody else can see them."""

    version: int
    fleet: FleetChoice | None
    homes: Homes
    places: Places
    questions: Questions
    summary: Annotated[list[str], Meta(description="What will happen at each question, in English.")]
    warnings: Annotated[list[str], Meta(description="Why an answer came too late, or no longer fits.")]


@operation("GET", "games/{id}/seats/me/early-answers", scope="read", errors=("not_a_player", "game_not_started"))
def get_early_answers(call: Call, id: GameId) -> EarlyAnswersView:
    """Get your early answers.

    With them come the questions that set-up has still to ask you. After set-up there are none of either.
    """
    game = Game.objects.get_visible(id, call.account)
    return _show(game, game.require_seat(call.account))


@operation(
    "PUT",
    "games/{id}/seats/me/early-answers",
    scope="play",
    errors=("not_a_player", "game_not_playing", "seat_retired", "set_up_over", "orders_refused"),
)
def set_early_answers(call: Call, id: GameId, body: NewEarlyAnswers) -> EarlyAnswersView:
    """Answer set-up ahead.

    These replace your earlier answers. Each is played when it is asked for, which may be at once. One that no longer
    fits is not played, and the game waits on you as usual.
    """
    orders = EarlyAnswers(body.fleet, body.homes, body.places).orders()
    given = early_answers.give(
        game_id=id, account=call.account, version=body.version, orders=orders, source="api", amend=False
    )
    return _show(given.game, given.seat, given.too_late)


def _show(game: Game, seat: Seat, too_late: Sequence[str] = ()) -> EarlyAnswersView:
    position, answers, color = game.require_position(), seat.early_answers, seat.color
    if game.status != "playing":
        return EarlyAnswersView(game.version, None, (), (), Questions(), [], [])
    questions = questions_for(position, color)
    # Sent back as they are shown, places for an earlier fleet would pass for places for this one.
    fitting = answers.places if answers.numbers == numbers_of(position.player(color)) else ()
    return EarlyAnswersView(
        version=game.version,
        fleet=answers.fleet if questions.fleet else None,
        homes=answers.homes if questions.homes else (),
        places=tuple(each for each in fitting if each.ship in questions.ships),
        questions=questions,
        summary=summary(answers, position, color),
        warnings=[*too_late, *misfits(answers, position, color)],
    )
