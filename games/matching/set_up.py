"""Reading a mail in set-up, where it may answer questions that have not been asked yet."""

from dataclasses import replace

from games.matching.ahead import Ahead, with_homes_listed
from games.matching.interpretation import LONGEST_TEXT, Interpretation, interpret
from games.matching.scenes import Scene
from games.matching.tokens import words_in
from games.matching.vocabulary import DIRECTIONS
from rules.early_answers import can_answer_ahead, home_of, questions_for, starting_planets
from rules.names import Square
from rules.position import Position
from rules.squares import BIT, squares_of


def interpret_ahead(text: str, scene: Scene) -> Interpretation:
    """As `interpret`, but in set-up it also reads early answers."""
    position = scene.position
    if position is None or len(text) > LONGEST_TEXT or not questions_for(position, scene.color).ships:
        return interpret(text, scene)
    if can_answer_ahead(position, scene.color):
        return _as_early_answers(text, scene, position)
    # They are asked for places now, but may be answering a mail from before their fleet and home were settled.
    asked = interpret(text, scene)
    if asked.exact and all(line.startswith(("place", "undo")) for line in _lines(asked)):
        return asked
    early = _as_early_answers(text, scene, position)
    return early if early.exact or len(early.unread) < len(asked.unread) else asked


def _as_early_answers(text: str, scene: Scene, position: Position) -> Interpretation:
    written, text = text, with_homes_listed(text, position)
    names = {word.token.value for word in words_in(text, {})}
    squares = frozenset(name for name in names if name in BIT and home_of(name, position))

    def at(*homes: Square) -> Interpretation:
        orbits = (squares_of(position.board.planets[home].orbit) for home in homes)
        return interpret(text, replace(scene, start=Ahead(position, scene.color, squares=squares.union(*orbits))))

    homes = [orbit.home for orbit in questions_for(position, scene.color).orbits]
    if names.isdisjoint(DIRECTIONS):
        found = at(*homes)
    else:
        found = _for_every_home([at(home) for home in sorted(homes, key=lambda home: home not in names)])
    if found.picked and not found.exact and scene.choices and not any(map(str.isdigit, names)):
        # A numbered choice names every home, so any words about one may seem to describe it.
        plain = _as_early_answers(written, replace(scene, choices=()), position)
        return plain if plain.exact and plain.readings else found
    if found.picked and found.exact:
        # In "1, home h2", the home may be meant in place of the choice's first.
        first = [line.split()[1] for line in _lines(found) if line.startswith("home")][:1]
        found.exact = not first or names.isdisjoint({*starting_planets(position), *DIRECTIONS} - {*first})
    return found


def _for_every_home(each: list[Interpretation]) -> Interpretation:
    """Join what the words mean at each home, since "A north" is for whichever its author gets."""
    found = next((one for one in each if one.exact), each[0])
    lines = _lines(found)
    alike = [_lines(one) for one in each if one.exact and _but_places(one) == _but_places(found)]
    if not (more := [line for other in alike for line in other if line not in lines]):
        return found
    # In "b2 with A north, h2 with B south", each side may belong to one home only.
    kinds = [line.split()[0] for line in lines]
    is_clear = kinds.count("home") < 2 or "place" not in kinds[: len(kinds) - kinds[::-1].index("home")]
    return replace(found, readings=["\n".join(dict.fromkeys([*lines, *more]))], exact=is_clear)


def _lines(found: Interpretation) -> list[str]:
    return found.readings[0].splitlines() if found.readings else []


def _but_places(found: Interpretation) -> list[str]:
    return [line for line in _lines(found) if not line.startswith("place")]
