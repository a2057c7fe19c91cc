"""Reading what a player writes. One grammar decides what may be done, and a scorer guesses what to ask."""

from games.reader.context import Gap, Scene
from games.reader.messages import read_message
from games.reader.reading import read
from games.reader.results import Reading
from games.reader.words import WRAPPED

__all__ = ["WRAPPED", "Gap", "Reading", "Scene", "read", "read_message"]
