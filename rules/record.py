"""A game written down, and the offline check of it."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules import RULES_VERSION
from rules.analysis import NewGameSetup
from rules.cards import Card
from rules.chance import Chance
from rules.events import OrdersUndone, PlayerRetired, PlayerReturned
from rules.fair_dice import ReseededDice, commitment, dice_key
from rules.names import Color, Face
from rules.notation.reading import read_order
from rules.position import Position
from rules.refusal import Refusal
from rules.standing import Answers
from rules.table import SeatChange, Step, Table

Ending = Literal["cubes", "last_remaining", "no_person_left", "abandoned", "void", "settled", "voided", "cut_short"]


class RecordedPlayer(Struct, frozen=True):
    """A seat, and the entropy that it added to the dice."""

    color: Color
    name: str
    entropy: str
    rank: int | None
    replaced: Annotated[
        tuple[str, ...], Meta(description="The people and bots who held the seat before, in order.")
    ] = ()


class Result(Struct, frozen=True):
    """How a game ended: by the last cube, with one seat or no person left playing, abandoned by consent, or void.

    In a competition it may also be settled or voided by the organiser, or cut short by the competition's end.
    """

    winner: Color | None
    ending: Ending


class NewSeed(Struct, frozen=True):
    """A seed that took over when a backup was restored, since the rolls to come may have been seen."""

    first_roll: Annotated[int, Meta(ge=0, description="The number of its first roll, counting from 0.")]
    first_draw: Annotated[int, Meta(ge=0, description="The number of its first draw.")]
    seed_hash: Annotated[str, Meta(description="The SHA-256 of the seed, published at the restore.")]
    seed: Annotated[str | None, Meta(description="Null until the game ends.")]


class Record(Struct, frozen=True, omit_defaults=True):
    """The game so far, without undone orders. It is also an analysis request."""

    new_game: NewGameSetup
    orders: Annotated[str, Meta(description="One a line.")]
    dice: list[Face]
    draws: list[Card]
    seat_changes: list[SeatChange]
    players: list[RecordedPlayer]
    result: Result | None
    latest_position: Position
    fingerprint: Annotated[str, Meta(description="The SHA-256 of `orders`, for players to compare.")]
    rules_version: int
    seed_hash: Annotated[str, Meta(description="The SHA-256 of the seed, published when the game was made.")]
    seed: Annotated[str | None, Meta(description="Null until the game ends.")]
    new_seeds: Annotated[tuple[NewSeed, ...], Meta(description="Only if a backup was restored.")] = ()


class Mismatch(Exception):
    """A record is not what it claims to be."""


def steps_that_stand(steps: Iterable[Step]) -> list[tuple[int, Step]]:
    """The steps not undone, with their places. An `undo` stays only if it reaches back before the first of them.

    It never reaches past the start of a turn, or a change of seats.
    """
    undos: list[tuple[int, Step]] = []
    standing: list[tuple[int, Step]] = []
    for place, step in enumerate(steps):
        match step.events[:1]:
            case [OrdersUndone(count=count)]:
                if len(standing) < count:
                    undos.append((place, step))
                del standing[-count:]
            case _:
                standing.append((place, step))
    return undos + standing


def orders_that_stand(steps: Iterable[Step]) -> tuple[str, list[SeatChange]]:
    """The orders of a whole game that were not undone. It keeps no step, so no long log is held in memory."""
    orders: list[str] = []
    changes = []
    for step in steps:
        match step.events[:1]:
            case [OrdersUndone(count=count)]:
                del orders[-count:]
            case [PlayerRetired() | PlayerReturned() as event]:
                changes.append(SeatChange(len(orders), event.player, isinstance(event, PlayerRetired)))
            case _ if step.order:
                orders.append(step.order)
    return "\n".join(orders), changes


def fingerprint(orders: str) -> str:
    return hashlib.sha256(orders.encode()).hexdigest()


def verify(record: Record) -> Iterator[str]:
    """Yield a sentence for each check that passes, and raise `Mismatch` at the first that does not."""
    if record.seed is None:
        raise Mismatch("The record has no seed, which is revealed only when the game ends.")
    if commitment(record.seed) != record.seed_hash:
        raise Mismatch("The seed does not match the hash that was published when the game was made.")
    yield f"The seed matches its hash, {record.seed_hash}."

    seeds = [record.seed]
    for new, earlier in zip(record.new_seeds, [None, *record.new_seeds], strict=False):
        seeds.append(_checked_seed(new, earlier, record))
        yield (
            f"After a restore, a new seed took over from roll {new.first_roll} and draw {new.first_draw}. "
            f"It matches its hash, {new.seed_hash}."
        )

    dice = dice_of(record, seeds)
    for number, claimed in enumerate(record.dice):
        if claimed != (derived := dice.roll()):
            raise Mismatch(f"Roll {number} is recorded as {claimed}, and the seed gives {derived}.")
    yield f"All {len(record.dice)} rolls follow from the seed and the players' entropy."

    if fingerprint(record.orders) != record.fingerprint:
        raise Mismatch("The orders do not match the record's fingerprint.")
    yield f"The orders match the fingerprint, {record.fingerprint}."

    if record.rules_version != RULES_VERSION:
        yield (
            f"The game was played under rules version {record.rules_version} and version {RULES_VERSION} is "
            "installed, so it was not replayed, and its draws were not checked."
        )
        return
    replay(record, dice_of(record, seeds))
    yield f"The game replays to the recorded position and result, with all {len(record.draws)} draws from the seed."


def _checked_seed(new: NewSeed, earlier: NewSeed | None, record: Record) -> str:
    if new.seed is None or commitment(new.seed) != new.seed_hash:
        raise Mismatch(f"The seed from roll {new.first_roll} does not match the hash published at its restore.")
    rolls, draws = (earlier.first_roll, earlier.first_draw) if earlier else (0, 0)
    if not (rolls <= new.first_roll <= len(record.dice) and draws <= new.first_draw <= len(record.draws)):
        raise Mismatch("A new seed begins before the one that it follows, or after the game's end.")
    return new.seed


def dice_of(record: Record, seeds: Sequence[str]) -> ReseededDice:
    """The game's dice from the start, given its first seed and then each new one."""
    entropy = [player.entropy for player in record.players]
    starts = [(0, 0), *((new.first_roll, new.first_draw) for new in record.new_seeds)]
    return ReseededDice((dice_key(seed, entropy), *start) for seed, start in zip(seeds, starts, strict=True))


def replay(record: Record, dice: Chance) -> None:
    """Play the record again from its seed. Raises `Mismatch` if anything comes out differently."""
    orders = record.orders.splitlines()
    played = 0
    try:
        table = Table.new(record.new_game.map, record.new_game.cubes, dice, Answers({}))
        for played in range(len(orders) + 1):
            table.change_seats(change for change in record.seat_changes if change.after == played)
            if played < len(orders):
                table.play(read_order(orders[played]))
    except Refusal as refusal:
        raise Mismatch(f"The game cannot be replayed past order {played}: {refusal}.") from None
    steps = [moment.step for moment in table.moments]
    if [die for step in steps for die in step.dice] != record.dice:
        raise Mismatch("The orders use other rolls than those recorded.")
    if [card for step in steps for card in step.draws] != record.draws:
        raise Mismatch("The seed gives other draws than those recorded.")
    if table.position != record.latest_position:
        raise Mismatch("The orders lead to another position than the one recorded.")
    if not _could_end_so(table.position, record.result):
        raise Mismatch("The orders lead to another result than the one recorded.")


def _could_end_so(position: Position, result: Result | None) -> bool:
    if position.winner:
        return result == Result(position.winner, "cubes")
    remaining = [player.color for player in position.players if not player.retired]
    if result is None:
        return True
    if result.ending == "last_remaining":
        return remaining == [result.winner]
    return result.ending != "cubes" and result.winner in (None, *remaining)
