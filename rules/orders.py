"""Every order, in its typed form. `rules.notation` turns these to and from text."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.cards import Card, Command
from rules.names import Color, Face, ShipName, Square


class BaseOrder(Struct, frozen=True, forbid_unknown_fields=True, gc=False, tag_field="type", tag=str.lower):
    pass


class Keep(BaseOrder, frozen=True):
    """Keep the fleet as rolled: `keep`."""


class Reroll(BaseOrder, frozen=True):
    """Roll the whole fleet again and keep the result: `reroll`."""


class Home(BaseOrder, frozen=True):
    """Take a starting planet: `home b2`."""

    planet: Square


class Place(BaseOrder, frozen=True):
    """Place a waiting ship: `place A b1`. A null `at` is `place A scrapyard`."""

    ship: ShipName
    at: Square | None


class Move(BaseOrder, frozen=True):
    """Move a ship: `move A c3`."""

    ship: ShipName
    to: Square
    using: Literal["curious", "tactical"] | None = None


class Attack(BaseOrder, frozen=True):
    """Attack from the `approach`, which may be left out when it is plain: `attack A d4 from d3`."""

    ship: ShipName
    target: Square
    approach: Square | None = None
    using: Literal["tactical"] | None = None


class Reconfigure(BaseOrder, frozen=True):
    """Roll a ship to a new number: `reconfigure A`, or a scout's `reconfigure A free`."""

    ship: ShipName
    free: bool = False


class Deploy(BaseOrder, frozen=True):
    """Bring a ship from the scrapyard: `deploy A b1`."""

    ship: ShipName
    at: Square


class Construct(BaseOrder, frozen=True):
    """Place a cube on a planet that your ships orbit: `construct e5`."""

    planet: Square


class Research(BaseOrder, frozen=True):
    """Gain 1 research: `research`."""


class End(BaseOrder, frozen=True):
    """End the action phase: `end`."""


class Strike(BaseOrder, frozen=True):
    """A battlestation's free attack: `strike A d4`."""

    ship: ShipName
    target: Square


class Transport(BaseOrder, frozen=True):
    """A flagship's move with a passenger: `transport A B to c3 drop c4`."""

    ship: ShipName
    passenger: ShipName
    to: Square
    drop: Square
    using: Literal["curious", "tactical"] | None = None


class Warp(BaseOrder, frozen=True):
    """A destroyer swaps squares with another ship: `warp A B`."""

    ship: ShipName
    other: ShipName


class Modify(BaseOrder, frozen=True):
    """A frigate becomes a 3 or a 5: `modify A 3`."""

    ship: ShipName
    number: Face


class Cerebral(BaseOrder, frozen=True):
    """Trade 1 dominance for 3 research: `cerebral`."""


class Tyrannical(BaseOrder, frozen=True):
    """Trade 1 research for 1 dominance: `tyrannical`."""


class Flexible(BaseOrder, frozen=True):
    """Turn a ship to the next number up or down: `flexible A 4`."""

    ship: ShipName
    number: Face


class Resourceful(BaseOrder, frozen=True):
    """Scrap a ship for an action: `resourceful A`."""

    ship: ShipName


class Nomadic(BaseOrder, frozen=True):
    """Jump to an adjoining planet's orbit: `nomadic A e4`."""

    ship: ShipName
    to: Square


class Use(BaseOrder, frozen=True):
    """Use a card when asked: `use cruel`."""

    card: Literal["dangerous", "cruel", "relentless", "scrappy"]


class Decline(BaseOrder, frozen=True):
    """Use no card when asked: `decline`."""


class Choose(BaseOrder, frozen=True):
    """Choose a ship's number with Clever: `choose 4`."""

    number: Face


class Advance(BaseOrder, frozen=True):
    """Take the destroyed ship's square: `advance`."""


class Retreat(BaseOrder, frozen=True):
    """Stay on the approach: `retreat`."""


class Infamy(BaseOrder, frozen=True):
    """Place the cube that dominance earned: `infamy e5`."""

    planet: Square


class Take(BaseOrder, frozen=True):
    """Take a market card: `take agile`, or with three cards held `take agile drop cruel`."""

    card: Card
    drop: Command | None = None


class Refresh(BaseOrder, frozen=True):
    """Spend a pick on a whole new market: `refresh`."""


class Discard(BaseOrder, frozen=True):
    """Give up a card to Sabotage: `discard cruel`."""

    card: Command


class Relocate(BaseOrder, frozen=True):
    """Move another player's cube: `relocate blue e5 h8`."""

    owner: Color
    origin: Square
    to: Square


class Reorganize(BaseOrder, frozen=True):
    """Name the ships to lift and roll: `reorganize A C`, or `reorganize none`."""

    ships: Annotated[tuple[ShipName, ...], Meta(max_length=5)]


Order = (
    Keep
    | Reroll
    | Home
    | Place
    | Move
    | Attack
    | Reconfigure
    | Deploy
    | Construct
    | Research
    | End
    | Strike
    | Transport
    | Warp
    | Modify
    | Cerebral
    | Tyrannical
    | Flexible
    | Resourceful
    | Nomadic
    | Use
    | Decline
    | Choose
    | Advance
    | Retreat
    | Infamy
    | Take
    | Refresh
    | Discard
    | Relocate
    | Reorganize
)
