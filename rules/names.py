"""The small named types that orders, events and positions share."""

from typing import Annotated, Literal, get_args

from msgspec import Meta

Color = Literal["red", "blue", "green", "yellow"]
COLORS: tuple[Color, ...] = get_args(Color)
FEWEST_PLAYERS, MOST_PLAYERS = 2, len(COLORS)
PLAYER_COUNTS = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)

LETTERS = ("A", "B", "C", "D", "E")
FACES = (1, 2, 3, 4, 5, 6)
SHIP_NAMES = {1: "battlestation", 2: "flagship", 3: "destroyer", 4: "frigate", 5: "interceptor", 6: "scout"}

_SQUARE = "[a-x](?:[1-9]|1[0-9]|2[0-4])"

Square = Annotated[str, Meta(pattern=f"^{_SQUARE}$", description="A square: `a1` is top left.")]
Letter = Annotated[str, Meta(pattern="^[A-E]$", max_length=1, description="A ship's letter.")]
ShipName = Annotated[
    str, Meta(pattern=f"^(?:[A-E]|{_SQUARE})$", description="One of your ships, by its letter or its square.")
]
PlayerCount = Annotated[int, Meta(ge=FEWEST_PLAYERS, le=MOST_PLAYERS)]
Face = Annotated[int, Meta(ge=1, le=6)]
