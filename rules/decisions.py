"""What a game can wait for. Each decision carries all that is needed to make it."""

from typing import Annotated

from msgspec import Meta, Struct

from rules.cards import RerollCard
from rules.names import Color, Face, Letter, Square


class Combatant(Struct, frozen=True, forbid_unknown_fields=True):
    """One side of a combat. Its total is its number plus its roll, less its bonus; both are null before the roll."""

    player: Color
    ship: Letter
    number: Face
    at: Square
    bonus: Annotated[int, Meta(ge=0, le=3)]
    roll: Face | None
    total: int | None


class Combat(Struct, frozen=True, forbid_unknown_fields=True):
    """Two ships in combat, and the re-roll cards used so far. The lower total wins."""

    attacker: Combatant
    defender: Combatant
    used: Annotated[tuple[RerollCard, ...], Meta(max_length=100)]


class BaseDecision(
    Struct,
    frozen=True,
    forbid_unknown_fields=True,
    tag_field="decision",
    tag=lambda name: name.removesuffix("Decision").lower(),
):
    player: Color

    @property
    def name(self) -> str:
        return str(self.__struct_config__.tag)


class FleetDecision(BaseDecision, frozen=True):
    """Keep the opening fleet, or re-roll it."""


class HomeDecision(BaseDecision, frozen=True):
    """Pick a starting planet."""


class PlaceDecision(BaseDecision, frozen=True):
    """Place any one of these ships: in the orbit of `home` during set-up, else as if deployed or in the scrapyard."""

    ships: Annotated[tuple[Letter, ...], Meta(max_length=5)]
    home: Square | None


class ActionDecision(BaseDecision, frozen=True):
    """Give orders, until `end`."""


class DangerousDecision(BaseDecision, frozen=True):
    """Use Dangerous on the attacker, or fight."""

    combat: Combat


class RerollDecision(BaseDecision, frozen=True):
    """Re-roll a die of the `combat`, or with no combat roll the `ship` once more, to any number but `unlike`."""

    ship: Letter
    combat: Combat | None
    unlike: Face | None


class ChooseDecision(BaseDecision, frozen=True):
    """Choose the ship's number with Clever: any but `unlike`."""

    ship: Letter
    unlike: Face | None


class AdvanceDecision(BaseDecision, frozen=True):
    """Move the victorious ship into the defender's square, or stay."""

    ship: Letter
    combat: Combat


class InfamyDecision(BaseDecision, frozen=True):
    """Place a cube for reaching dominance 6."""


class CardDecision(BaseDecision, frozen=True):
    """Spend a pick."""


class DiscardDecision(BaseDecision, frozen=True):
    """Give up a command card to Sabotage."""


class RelocateDecision(BaseDecision, frozen=True):
    """Move another player's cube."""


class ReorganizeDecision(BaseDecision, frozen=True):
    """Name the ships to lift and roll."""


Decision = (
    FleetDecision
    | HomeDecision
    | PlaceDecision
    | ActionDecision
    | DangerousDecision
    | RerollDecision
    | ChooseDecision
    | AdvanceDecision
    | InfamyDecision
    | CardDecision
    | DiscardDecision
    | RelocateDecision
    | ReorganizeDecision
)
