"""Reading a mail in set-up, where it may answer questions that have not been asked yet."""

from dataclasses import replace

from games.matching.ahead import Ahead, with_homes_listed
from games.matching.interpretation import LONGEST_TEXT, Interpretation, Scene, interpret
from games.matching.tokens import words_in
from games.matching.vocabulary import DIRECTIONS
from rules.early_answers import can_answer_ahead, home_of, questions_for, starting_planets
from rules.names import Square
from rules.position import Position
from rules.squares import BIT, squares_of


def interpret_ahead(text: str, scene: Scene) -> Interpretation:
    """As `interpret`, but in set-up it also reads early answers. "A north" is for whichever home its author gets."""
    position = scene.position
    if position is None or len(text) > LONGEST_TEXT or not (questions := questions_for(position, scene.color)).ships:
        return interpret(text, scene)
    if not can_answer_ahead(position, scene.color):
        # They are asked for places now, but may be answering a mail from before their fleet and home were settled.
        asked = interpret(text, scene)
        if asked.exact and all(line.startswith(("place", "undo")) for line in "\n".join(asked.readings).splitlines()):
            return asked
    else:
        asked = None
    found = _at_each_home(with_homes_listed(text, position), scene, position, [each.home for each in questions.orbits])
    return asked if asked and not (found.exact or len(found.unread) < len(asked.unread)) else found


def _at_each_home(text: str, scene: Scene, position: Position, homes: list[Square]) -> Interpretation:
    names = {word.token.value for word in words_in(text, {})}
    named = {name for name in names if name in BIT and home_of(name, position)}

    def at(*homes: Square) -> Interpretation:
        squares = named.union(*(squares_of(position.board.planets[home].orbit) for home in homes))
        return interpret(text, replace(scene, start=Ahead(position, scene.color, squares=frozenset(squares))))

    if names.isdisjoint(DIRECTIONS):
        return at(*starting_planets(position))
    each = [at(home) for home in sorted(homes, key=lambda home: home not in names)]
    found = next((one for one in each if one.exact), each[0])
    if not (found.exact and found.readings):
        return found
    lines = found.readings[0].splitlines()
    others = [one.readings[0].splitlines() for one in each if one.exact and one.readings]
    more = [line for other in others if _but_places(other) == _but_places(lines) for line in other if line not in lines]
    # In "b2 with A north, h2 with B south", each side may belong to one home only.
    kinds = [line.split()[0] for line in lines]
    is_clear = not more or "home" not in kinds[kinds.index("place") :] or kinds.count("home") == 1
    return replace(
        found, readings=["\n".join(dict.fromkeys([*lines, *more])) if more else found.readings[0]], exact=is_clear
    )


def _but_places(lines: list[str]) -> list[str]:
    return [line for line in lines if not line.startswith("place")]
