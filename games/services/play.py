"""Moving a game on. `submit` is the one way in for orders, whether from the API, a mail or a bot."""

from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from games.models import Account, Game, Seat, Submission, Turn
from games.models.log import Source
from games.news import GameStarted, Notice
from games.problems import OrdersRefused, Problem
from games.services import clocks, endings, history
from games.services.sittings import Sitting, locked
from rules.events import TurnBegan
from rules.fair_dice import FairDice, dice_key
from rules.names import Color
from rules.notation.scripts import Fault, Script
from rules.preview import Preview, preview
from rules.refusal import Refusal
from rules.standing import Answers
from rules.submission import Outcome, play_script
from rules.table import Step, Table


class Submitted(NamedTuple):
    outcome: Outcome
    steps: list[Step]
    game: Game
    seats: list[Seat]


def submit(
    *,
    game_id: str,
    player: Account | Color,
    version: int,
    script: Script,
    source: Source,
    received_at: datetime | None = None,
) -> Submitted:
    """Play a person's orders, or a bot's for a colour. Raises a `Problem` if nothing stands."""
    with locked(game_id, received_at=received_at) as sitting:
        seat = sitting.active_seat_of(player) if isinstance(player, Account) else sitting.seat(player)
        sitting.require_playing()
        _require_turn(sitting.game, seat, version)
        table = table_of(sitting)
        outcome = play_script(table, seat.color, script)
        if not table.moments:
            raise _nothing_stands(outcome)
        if isinstance(player, Account):
            seat.timeouts = 0
            _lapse_proposals(sitting, seat)
        steps = record(sitting, table, seat, source)
    return Submitted(outcome, steps, sitting.game, sitting.seats)


def _nothing_stands(outcome: Outcome) -> OrdersRefused:
    unplanned = Refusal("no_orders", "none of the conditions holds, so there is nothing to play")
    return OrdersRefused(outcome.error or Fault.of(None, unplanned), outcome.skipped + outcome.not_played)


def preview_orders(*, game: Game, seat: Seat, version: int | None, script: Script) -> Preview:
    """What the orders would do. It takes no lock, and sees neither the dice nor anyone's standing orders."""
    if game.status != "playing" or game.position is None:
        raise Problem("game_not_playing", version=game.version)
    _require_turn(game, seat, game.version if version is None else version)
    return preview(game.position, seat.color, script, game.anchor)


def _require_turn(game: Game, seat: Seat, version: int) -> None:
    if version != game.version:
        detail = f"These orders are for version {version}, and the game is at version {game.version}."
        raise Problem("stale_version", detail, version=game.version)
    if seat.color != game.waiting_color:
        detail = f"The game is waiting on {game.waiting_color}, and you are {seat.color}."
        raise Problem("not_your_turn", detail, version=game.version)


def _lapse_proposals(sitting: Sitting, mover: Seat) -> None:
    """As with a draw offer in chess, playing on without agreeing is a refusal, and so is leaving."""
    for seat in sitting.seats:
        if not (mover.wants_pause or sitting.game.paused_until):
            seat.wants_pause = None
        if not mover.wants_abandon:
            seat.wants_abandon = False


def start(sitting: Sitting) -> None:
    game = sitting.game
    game.status, game.started_at = "playing", sitting.now
    for seat in sitting.seats:
        seat.bank = timedelta(seconds=game.clock_start)
    sitting.tell(GameStarted(game=game.id), sitting.seats)
    table = Table.new(game.rows, game.cubes, _dice(sitting), _answers(sitting))
    Turn.objects.create(game=game, number=0, submission=1, step=0, position=table.position)
    table.answer_automatically()
    record(sitting, table, None, "server")


def resign(*, game_id: str, account: Account) -> None:
    with locked(game_id) as sitting:
        seat = sitting.active_seat_of(account)
        retire(sitting, seat, "resigned")
        if sitting.game.status == "playing":
            notice = Notice(game=game_id, what="resigned", player=seat.color)
            sitting.tell(notice, sitting.seats, mail_to=sitting.others(seat))


def retire(sitting: Sitting, seat: Seat, cause: Literal["resigned", "forfeited"]) -> None:
    seat.retired, seat.wants_pause, seat.wants_abandon = cause, None, False
    _lapse_proposals(sitting, seat)
    clocks.end_pause_if_unwanted(sitting.game, sitting.seats, sitting.now)
    table = table_of(sitting)
    table.retire(seat.color, cause)
    if not endings.ending_of(sitting, table.position):
        table.answer_automatically()
    record(sitting, table, seat, "server")


def table_of(sitting: Sitting) -> Table:
    game = sitting.game
    return Table(history.position_of(game), _dice(sitting), _answers(sitting), game.anchor)


def record(sitting: Sitting, table: Table, seat: Seat | None, source: Source) -> list[Step]:
    """Store what happened at the table as one submission, then end the game or pass play as it requires."""
    game = sitting.game
    steps = [moment.step for moment in table.moments]
    game.version += 1
    game.position, game.anchor = table.position, table.anchor
    game.rolls += sum(len(step.dice) for step in steps)
    game.draws += sum(len(step.draws) for step in steps)
    player = seat.color if seat else ""
    sitting.log.append(Submission(game_id=game.pk, number=game.version, player=player, source=source, steps=steps))
    for index, moment in enumerate(table.moments):
        if any(isinstance(event, TurnBegan) for event in moment.step.events):
            game.turn += 1
            place = {"submission": game.version, "step": index}
            sitting.log.append(Turn(game_id=game.pk, number=game.turn, position=moment.position, **place))
    if ending := endings.ending_of(sitting, table.position):
        endings.finish(sitting, ending)
    elif table.waiting_on and table.waiting_on != game.waiting_color:
        clocks.pass_play(game, sitting.waiting, sitting.seat(table.waiting_on), sitting.now)
    return steps


def _dice(sitting: Sitting) -> FairDice:
    game = sitting.game
    return FairDice(dice_key(game.seed, (seat.entropy for seat in sitting.seats)), game.rolls, game.draws)


def _answers(sitting: Sitting) -> Answers:
    return Answers({seat.color: seat.standing for seat in sitting.seats}, sitting.game.quick)
