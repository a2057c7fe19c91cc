"""What a submission may hold besides plain orders: conditional lines, and `undo`."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.names import Face, Letter
from rules.orders import BaseOrder, Order


class BaseCondition(Struct, frozen=True, forbid_unknown_fields=True, tag_field="type"):
    pass


class Won(BaseCondition, frozen=True, tag="won"):
    """You won the submission's latest combat: `if won:`."""


class Lost(BaseCondition, frozen=True, tag="lost"):
    """You lost the submission's latest combat: `if lost:`."""


class ShipIs(BaseCondition, frozen=True, tag="ship_is"):
    """Your ship now shows one of these numbers: `if A is 3 or 5:`."""

    ship: Letter
    numbers: Annotated[tuple[Face, ...], Meta(min_length=1, max_length=6)]


class Otherwise(BaseCondition, frozen=True, tag="otherwise"):
    """None of the conditions just above held: `otherwise:`."""


Condition = Won | Lost | ShipIs | Otherwise


class Conditional(BaseOrder, frozen=True, tag="if"):
    """Orders to play only if the condition holds: `if won: advance; construct e5`."""

    condition: Condition
    then: Annotated[tuple[Order, ...], Meta(min_length=1, max_length=50)]


class Undo(BaseOrder, frozen=True):
    """Take your orders back to the last roll, draw or decision of another player: `undo`."""

    last: Annotated[bool, Meta(description="Take back only the latest of them: `undo last`.")] = False


Instruction = Order | Conditional | Undo
