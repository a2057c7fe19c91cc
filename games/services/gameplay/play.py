"""Moving a game on. `submit` is the one way in for orders, whether from the API, a mail or a bot."""

from datetime import datetime, timedelta
from typing import NamedTuple

import msgspec

from games.models import Account, Game, Seat, Submission, Token, Turn
from games.models.log import Source
from games.models.seats import Retirement
from games.news import GameStarted, Notice
from games.problems import OrdersRefused, Problem
from games.services.gameplay import endings, history, proposals
from games.services.gameplay.locking import LockedGame, lock_game
from rules.early_answers import EarlyAnswers, can_answer_ahead, early_order, is_setting_up
from rules.events import TurnBegan
from rules.fair_dice import FairDice, dice_key
from rules.names import Color
from rules.notation.scripts import Fault, Script
from rules.planning.checks import never_playable
from rules.preview import Preview, preview
from rules.record import Ending
from rules.refusal import Refusal
from rules.standing import Answers
from rules.submission import Outcome, play_script
from rules.table import Step, Table


class Submitted(NamedTuple):
    outcome: Outcome
    steps: list[Step]
    game: Game


def submit(
    *,
    game_id: str,
    player: Account | Color,
    version: int,
    script: Script,
    source: Source,
    received_at: datetime | None = None,
    by: Token | None = None,
) -> Submitted:
    """Play a person's orders, or a bot's for a colour. Raises a `Problem` if nothing stands."""
    with lock_game(game_id, received_at=received_at) as locked:
        seat = locked.game.require_active_seat(player) if isinstance(player, Account) else locked.game.seat(player)
        locked.game.require_playing()
        _require_turn(locked.game, seat, version)
        table = table_of(locked, _undos_left(locked.game, seat, script))
        outcome = play_script(table, seat.color, script)
        if not table.moments:
            raise _nothing_stands(outcome)
        if isinstance(player, Account):
            seat.timeouts = 0
            proposals.lapse(locked, seat)
        steps = store_steps(locked, table, seat, source, by=by)
    return Submitted(outcome, steps, locked.game)


def _nothing_stands(outcome: Outcome) -> OrdersRefused:
    unplanned = Refusal("no_orders", "none of the conditions holds, so there is nothing to play")
    return OrdersRefused(outcome.error or Fault.of(None, unplanned), outcome.skipped + outcome.not_played)


def preview_orders(*, game: Game, seat: Seat, version: int | None, script: Script) -> Preview:
    """What the orders would do. It takes no lock, and sees neither the dice nor anyone's standing orders."""
    if game.status != "playing" or game.position is None:
        raise Problem("game_not_playing", version=game.version)
    _require_turn(game, seat, game.version if version is None else version)
    return preview(game.position, seat.color, script, game.undo_point, _undos_left(game, seat, script))


def preview_plan(*, game: Game, seat: Seat, version: int | None, script: Script) -> Preview:
    """Like `preview_orders`, but an order after the first roll that no dice would let be played is an error too."""
    tried = preview_orders(game=game, seat=seat, version=version, script=script)
    if tried.error or not tried.not_played:
        return tried
    fault = never_playable(game.require_position(), seat.color, script, seat.standing, game.undo_point)
    return msgspec.structs.replace(tried, error=fault)


def _undos_left(game: Game, seat: Seat, script: Script) -> int:
    """Counting them means reading the turn's log, so it is done only for a script that has an `undo`."""
    return history.undos_left(game, seat.color) if script.undoes else 0


def _require_turn(game: Game, seat: Seat, version: int) -> None:
    if version != game.version:
        detail = "The game has moved on since these orders were given, so none was played. Look at the board again."
        raise Problem("stale_version", detail, version=game.version)
    if seat.color != game.waiting_color:
        detail = f"The game is waiting on {game.waiting_color}, and you are {seat.color}."
        raise Problem("not_your_turn", detail, version=game.version)


def start(locked: LockedGame) -> None:
    game = locked.game
    game.status, game.started_at = "playing", locked.now
    for seat in locked.seats:
        seat.bank = timedelta(seconds=game.options.clock.start)
    table = Table.new(game.options.map.rows, game.options.map.cubes, _dice(locked), _answers(locked))
    Turn.objects.create(game=game, number=0, submission=game.version + 1, step=0, position=table.position)
    table.answer_automatically()
    # Whoever is asked first has their turn mail instead.
    not_asked = [seat for seat in locked.seats if seat.color != table.waiting_on]
    locked.tell(GameStarted(game=game.id), locked.seats, mail_to=not_asked)
    store_steps(locked, table, None, "server")


def resign(*, game_id: str, account: Account) -> None:
    with lock_game(game_id) as locked:
        resign_seat(locked, locked.game.require_active_seat(account))


def resign_seat(locked: LockedGame, seat: Seat) -> None:
    retire(locked, seat, "resigned")
    if locked.game.status == "playing":
        notice = Notice(game=locked.game.id, what="resigned", player=seat.color)
        locked.tell(notice, locked.seats, mail_to=locked.game.other_people(seat))


def retire(locked: LockedGame, seat: Seat, cause: Retirement) -> None:
    is_void = endings.is_void_if_left(locked.game)
    seat.retired = cause
    proposals.leave(locked, seat)
    table = table_of(locked)
    table.retire(seat.color, cause)
    ending = "void" if is_void else endings.ending_of(locked, table.position)
    if not ending:
        table.answer_automatically()
    store_steps(locked, table, seat, "server", ending)


def table_of(locked: LockedGame, undos_left: int = 0) -> Table:
    game = locked.game
    return Table(game.require_position(), _dice(locked), _answers(locked), game.undo_point, undos_left)


def store_steps(
    locked: LockedGame,
    table: Table,
    seat: Seat | None,
    source: Source,
    ending: Ending | None = None,
    *,
    by: Token | None = None,
) -> list[Step]:
    """Store what happened at the table as one submission, then end the game or pass play as it requires."""
    game = locked.game
    answered_ahead = _play_early_answers(locked, table) if game.turn == 0 and not ending else set()
    steps = [moment.step for moment in table.moments]
    locked.announce_update()
    locked.wake_bot()
    game.version += 1
    game.position, game.undo_point = table.position, table.undo_point
    game.rolls += sum(len(step.dice) for step in steps)
    game.draws += sum(len(step.draws) for step in steps)
    locked.log.append(_log_entry(game, steps, seat, source, by))
    for index, moment in enumerate(table.moments):
        if any(isinstance(event, TurnBegan) for event in moment.step.events):
            game.turn += 1
            place = {"submission": game.version, "step": index}
            locked.log.append(Turn(game_id=game.pk, number=game.turn, position=moment.position, **place))
    if ending := ending or endings.ending_of(locked, table.position):
        endings.finish(locked, ending)
    elif table.waiting_on and {game.waiting_color, *answered_ahead} != {table.waiting_on}:
        # Play that comes back through the others' early answers begins a wait too, with its time and its mail.
        locked.pass_play(game.seat(table.waiting_on))
    return steps


def _log_entry(game: Game, steps: list[Step], seat: Seat | None, source: Source, by: Token | None) -> Submission:
    player = seat.color if seat else ""
    entry = Submission(game_id=game.pk, number=game.version, player=player, source=source, steps=steps)
    entry.size = len(msgspec.json.encode(steps))
    if by and by.is_of_an_app:
        entry.app = by.label
    elif by:
        entry.personal_token = by.pk
    return entry


def _play_early_answers(locked: LockedGame, table: Table) -> set[Color]:
    """Gives whose were played. They follow a script and never join it, so its leftovers cannot run on into a turn."""
    played: list[Step] = []
    while (color := table.waiting_on) and not endings.ending_of(locked, table.position):
        if not (order := early_order(locked.game.seat(color).early_answers, table.position)):
            break
        played.append(table.play(order, automatic=True))
        table.answer_automatically()
    for seat in locked.seats:
        has_rerolled = any((step.player, step.order) == (seat.color, "reroll") for step in played)
        if not is_setting_up(table.position):
            seat.early_answers = EarlyAnswers()
        elif has_rerolled and seat.color != table.waiting_on and can_answer_ahead(table.position, seat.color):
            locked.tell(Notice(game=locked.game.id, what="rerolled", player=seat.color), [seat], mail_to=[seat])
    return {step.player for step in played if step.player}


def _dice(locked: LockedGame) -> FairDice:
    game = locked.game
    return FairDice(dice_key(game.current_seed, (seat.entropy for seat in locked.seats)), game.rolls, game.draws)


def _answers(locked: LockedGame) -> Answers:
    return Answers({seat.color: seat.standing for seat in locked.seats}, locked.game.options.quick)
