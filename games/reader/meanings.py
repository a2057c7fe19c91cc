"""What a phrase of the grammar can mean, besides a command. A field that is left empty was not said."""

from typing import Literal

from msgspec import Struct

from rules.names import Square
from rules.notation.scripts import Line

Side = Literal["north", "south", "east", "west"]
Outcome = Literal["won", "lost", "otherwise", "rolled"]
LAST_ACTION = 9


class Place(Struct, frozen=True):
    """A square or a planet, as someone describes it."""

    square: Square = ""
    side: Side | Literal[""] = ""
    """Of a planet that is orbited, of the map, or with `steps` the way to go."""
    second_side: Side | Literal[""] = ""
    of_planet: Square = ""
    steps: int = 0
    number: int = 0
    """A planet's."""
    is_planet: bool = False
    is_central: bool = False
    is_empty: bool = False
    """The planet has no cube."""
    is_here: bool = False
    """Where the ship stands."""
    is_scrapyard: bool = False


class Ship(Struct, frozen=True):
    """A ship, as someone describes it."""

    letter: str = ""
    number: int = 0
    at: Square = ""
    owner: str = ""
    """A colour, "mine" or "theirs"."""
    side: Side | Literal["", "beside"] = ""
    """Where it stands, as seen from the ship that acts."""
    is_it: bool = False
    """It is the one that was spoken of last."""
    is_other: bool = False
    is_off_map: bool = False
    is_plural: bool = False


class Wish(Struct, frozen=True):
    """An order in a player's words. Which order it is depends on the position."""

    kinds: tuple[str, ...]
    """The orders that it may be, by their first word in the notation. An earlier one that is legal wins."""
    needs: tuple[str, ...] = ()
    """The fields that the verb calls for."""
    ship: Ship | None = None
    which: Ship | None = None
    """A second description of the same ship."""
    other: Ship | None = None
    """A passenger, or the ship that a destroyer swaps with."""
    target: Ship | None = None
    to: Place | None = None
    origin: Place | None = None
    drop: Place | None = None
    number: int = 0
    card: str = ""
    dropped: str = ""
    kept: str = ""
    """A card that is not to be discarded, or not to be used."""
    also_kept: str = ""
    owner: str = ""
    is_free: bool = False
    rolls_own_die: bool = False
    times: int = 0
    uses_all_actions: bool = False
    ships: tuple[Ship, ...] = ()
    spared: tuple[Ship, ...] = ()
    is_every_ship: bool = False
    is_no_ship: bool = False
    places: tuple[Place, ...] = ()
    """One for each of `ships`, or homes in order of choice."""
    rank: int = 0
    """Which choice of home it is."""
    is_fallback: bool = False
    """It is a home to take if an earlier one is gone."""
    instead_of: "Ship | Place | str | int | None" = None
    is_negated: bool = False
    outcome: Outcome | Literal[""] = ""
    """With `roller` and `numbers`, a condition that is written after the order. See `When`."""
    roller: Ship | None = None
    numbers: tuple[int, ...] = ()
    anyway: bool = False
    has_no_verb: bool = False
    nth_action: int = 0
    """Which of the turn's actions it is said to be."""
    replaces: bool = False
    """It is said to be "instead" of something."""
    is_an_addition: bool = False
    """It has "also" or "too"."""
    is_a_contrast: bool = False
    """It follows "but"."""
    is_for_now: bool = False
    """More orders are to follow in another mail."""
    follows_a_roll: bool = False
    """The words say what is to happen after a roll, as "let me see" does. Elsewhere they are a hesitation."""
    is_an_idiom: bool = False
    """The words have other senses too, as "I'm finished" has."""
    follows_orders: bool = False
    """The words are an order only after other orders, as "that's all" is."""
    needs_no_actions: bool = False
    """The words surely end the turn only once its actions are spent, as "done for now" does."""


class Pick(Struct, frozen=True):
    """One of the mail's numbered choices, by its number or by its rank in the list. The last has rank -1."""

    number: int = 0
    rank: int = 0
    is_a_bare_title: bool = False
    is_negated: bool = False


class When(Struct, frozen=True):
    """A condition, which governs the orders after it in its sentence."""

    outcome: Outcome
    roller: Ship | None = None
    """The ship that fought, or was rolled."""
    numbers: tuple[int, ...] = ()
    is_negated: bool = False


class ConditionalLine(Struct, frozen=True):
    """A line with a condition in the notation, which means just what the notation says."""

    line: Line


class Change(Struct, frozen=True):
    """Another square, card or number for an earlier order."""

    value: Place | str | int
    instead_of: Ship | Place | str | int | None = None


SignalKind = Literal[
    "pause",  # A comma, or a word such as "and".
    "opener",  # A word such as "actually", which further on would take something back.
    "cry",  # An opener such as "wow", after which only an action or a yes is sure to be meant.
    "stop",  # The end of a sentence.
    "question",  # A question mark.
    "courtesy",  # A greeting, a thank-you or a sign-off.
    "remark",  # A courtesy such as "that was close", beside which a yes or an "ok" may be only conversation.
    "secret",  # The other words of the mail before are not to be passed on.
    "signature",  # The writer's name. What follows it may be a job title.
    "yes",
    "approval",  # A yes to a question of ours, and otherwise only a courtesy.
    "no",
    "anyway",
    "halt",  # "Otherwise ask me": play stops after a roll that no condition covers.
    "shrug",  # "If not, never mind": nothing is ordered for a roll that no condition covers.
    "but",
    "amendment",  # What follows changes the numbered choice before it.
    "reason",  # A remark such as "too slow". It is harmless beside the order that it speaks for.
    "correction",
    "reversal",  # "The other way round": the last two ships change their squares.
    "ditto",  # "Do the same": this branch goes on as the first did.
    "after",  # What follows is to be done before what it follows.
    "preview",
    "pass_on",  # The word that passes earlier words on as table talk.
]


class Signal(Struct, frozen=True):
    """Words that give no order, but join orders or answer a question."""

    kind: SignalKind
    supports: tuple[str, ...] = ()
    """For a reason, the orders that it speaks for."""
    is_plain: bool = False
    """It is a yes or a no that answers any question. "That's right" and 👍 answer only some."""
    is_firm: bool = False
    """It is a yes that can confirm a resignation or the like, as a plain one can."""
    wants_to_play: bool = False
    """It is a yes to the game itself, whatever was asked."""
    may_only_agree: bool = False
    """After a refusal or an answer, it may mean no more than "I see"."""
