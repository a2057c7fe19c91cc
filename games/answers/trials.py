"""The answer to "can I …?" or "what if I …?" about any order: it is read as an order, and previewed."""

import re
from dataclasses import replace

from games import words
from games.answers.manual import Told
from games.answers.prospects import with_the_move
from games.reader import Scene, read
from games.words.scripts import script_in_words
from rules.notation.scripts import read_script
from rules.preview import preview
from rules.submission import MOST_ORDERS

_VERBS = (
    "deplo|swap|warp|switch|modif|turn|chang|recon|re-?roll|roll|resea|transp|carr|take|pick|use|put|bring|make|end"
)
# The words before an order's verb are what makes a question of it: "why can't I", "is it wise to".
_FRAME = re.compile(
    rf"^.*?\b(?:i|we|me|to|about|worth|possible|not|cant|can't|should|can) (?=(?:\w+ )?(?:{_VERBS}))", re.I
)


def about_an_order(typed: str, scene: Scene) -> Told | None:
    if scene.position is None:
        return None
    is_waited_on = scene.position.waiting is not None and scene.position.waiting.player == scene.color
    position = scene.position if is_waited_on else with_the_move(scene.position, scene.color)
    against = replace(scene.with_no_question(), position=position)
    reading = read(_as_an_order(typed), against)
    if reading.refusal:
        return Told("That cannot be done now", reading.refusal.message, shows_board=True)
    if not reading.orders:
        return None
    script = reading.orders[0]
    outcome = preview(position, scene.color, read_script(script, MOST_ORDERS), scene.undo_point)
    if outcome.error:
        return Told("That cannot be done now", outcome.error.message, shows_board=True)
    told = [script_in_words(script, position)]
    if outcome.needs_chance:
        told.append("What follows hangs on a roll or a draw.")
    elif outcome.position.turn == scene.color and outcome.position.asking is None:
        told.append(words.wanted(outcome.position).replace("You have", "You would have"))
    if not is_waited_on:
        return Told("You could do that on your turn", " ".join(told), shows_board=True)
    return Told("Yes, you can do that", " ".join(told), reading.orders, shows_board=True)


def _as_an_order(typed: str) -> str:
    return _FRAME.sub("", typed).replace("?", ".")
