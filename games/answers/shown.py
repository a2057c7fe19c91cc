"""The coach's choices that the answered mail showed."""

from games.reader import Scene
from games.words import coaching
from games.words.coaching import Offer


def shown_in(scene: Scene) -> list[Offer]:
    """An uncoached player has none, and so gets no advice."""
    if not (scene.position and scene.choices and scene.titles()):
        return []
    return [offer for offer in coaching.offers(scene.position) if offer.script in scene.choices]
