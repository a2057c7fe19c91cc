"""Text that is all in the notation. It means what `docs/notation.md` says, and needs no grammar."""

import re

from games.reader.context import Scene
from games.reader.words import WRAPPED, is_numbered_out_of_order
from rules.early_answers import is_setting_up
from rules.notation.scripts import Line, Script, Written, read_script
from rules.notation.words import tidy, words_of
from rules.orders import End, Reroll, Take
from rules.preview import preview
from rules.submission import MOST_ORDERS

# The notation passes over "the" and "ship", and would take "a ship" for ship A.
_ANY_SHIP = re.compile(r"\ba ship")


def script_in(text: str) -> Script | None:
    """None for "The end" and "Reconfigure a ship" too, which are the notation only by accident."""
    script = read_script(text.replace(WRAPPED, "\n"), MOST_ORDERS)
    if script.fault or not script.lines or _ANY_SHIP.search(text) or is_numbered_out_of_order(text):
        return None
    opens_with_its_verb = all(tidy(each.text).startswith(words_of(each.text)[0]) for each in _written(script))
    return script if opens_with_its_verb else None


def is_canonical(script: Script) -> bool:
    """Whether each order is spelt as the server writes it. It then has no other meaning, legal or not."""
    return all(tidy(each.text) == tidy(Written.of(each.order).text) for each in _written(script))


def canonical(script: Script) -> str:
    lines = [Line(tuple(Written.of(each.order) for each in line.orders), line.condition) for line in script.lines]
    return "\n".join(line.text for line in lines)


def stands_as_written(script: Script, scene: Scene) -> bool:
    """Whether to take a script as the notation reads it. If not, the grammar tries, as for "attack d4 with d3"."""
    position = scene.position
    if position is None:
        return False
    # Outside set-up, "reroll" is about a combat's die.
    if not is_setting_up(position) and any(each.order == Reroll() for each in _written(script)):
        return False
    if position.asking is None and _takes_a_card_with_no_end(script):
        return False
    has_no_approach = any(getattr(each.order, "approach", "") is None for each in _written(script))
    if is_canonical(script) and not has_no_approach:
        return True
    if is_setting_up(position):
        return False
    error = preview(position, scene.color, script, scene.undo_point).error
    return error is None or (is_canonical(script) and error.code != "ambiguous_approach")


def _takes_a_card_with_no_end(script: Script) -> bool:
    """The grammar supplies the `end`, if no action is left."""
    kinds = {type(each.order) for each in _written(script)}
    return Take in kinds and End not in kinds


def _written(script: Script) -> list[Written]:
    return [written for line in script.lines for written in line.orders]
