"""Unfinished work as plain data, so that a game can stop for a week at any decision."""

from msgspec import Struct

from rules.decisions import AdvanceDecision, DiscardDecision, FleetDecision, HomeDecision, PlaceDecision
from rules.names import Color, Face, Letter


class BaseChore(Struct, frozen=True, forbid_unknown_fields=True, tag_field="chore"):
    pass


class Ask(BaseChore, frozen=True, tag="ask"):
    """Put a decision to a player, unless it has no answer by then."""

    decision: FleetDecision | HomeDecision | PlaceDecision | AdvanceDecision | DiscardDecision


class FindFirstPlayer(BaseChore, frozen=True, tag="find_first_player"):
    """Compare the fleets."""


class PlaceFleet(BaseChore, frozen=True, tag="place_fleet"):
    """Have a player place their ships at home."""

    player: Color


class OpenMarket(BaseChore, frozen=True, tag="open_market"):
    """Draw the market and begin the first turn."""


class RollShip(BaseChore, frozen=True, tag="roll_ship"):
    """Roll a ship, to any number but `unlike`."""

    player: Color
    ship: Letter
    unlike: Face | None = None


class CheckInfamy(BaseChore, frozen=True, tag="check_infamy"):
    """See whether a player's dominance has reached 6."""

    player: Color


class NextPick(BaseChore, frozen=True, tag="next_pick"):
    """Ask for the next pick that is owed, or begin the next turn."""


Chore = Ask | FindFirstPlayer | PlaceFleet | OpenMarket | RollShip | CheckInfamy | NextPick
