"""Telling talk about the game from orders in loose words, so that "Nice cube on b8" is not offered as a build.

A small linear model weighs the scorer's best draft. `python -m benchmarks.replies.train_chat` writes its weights.
"""

import json
from functools import cache
from itertools import pairwise

from games.reader.context import Scene
from games.reader.drafts import Draft
from games.reader.forms import FOLDER
from games.reader.possible_positions import kind_of
from games.reader.slots import players_in
from games.reader.words import Text
from rules.cards import COPIES
from rules.names import SHIP_NAMES
from rules.squares import BIT

WEIGHTS = FOLDER / "chat_weights.json"
# An order that is taken for chat must be written again, while chat that is offered costs nothing. So this is high.
SURELY_CHAT = 1.7
_ENDS_AN_OPENING = {",", ":", ".", "so", "because"}
_SORTS = {
    **dict.fromkeys(BIT, "SQUARE"),
    **dict.fromkeys(COPIES, "CARD"),
    **dict.fromkeys((*SHIP_NAMES.values(), *"bcde"), "SHIP"),
}


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS.read_text("utf-8"))
    return weights


def is_only_chat(draft: Draft, text: Text, scene: Scene) -> bool:
    if is_beyond_doubt(draft, text):
        return False
    return sum(_weights().get(each, 0) for each in features_of(draft, text, scene)) > SURELY_CHAT


def is_beyond_doubt(draft: Draft, text: Text) -> bool:
    """Some orders are offered whatever else is written: a bare yes, the opening words, or a line of their own."""
    used = _used(draft)
    if not draft.used or draft.command:
        return True
    first = draft.used[0]
    following = [word.text for word in text.words[first.stop : first.stop + 1]]
    opens_the_text = first.start == 0 and not _ENDS_AN_OPENING.isdisjoint(following) and used.issuperset(first)
    lines = ([at for at in line if text.words[at].text.isalnum()] for line in text.lines())
    return opens_the_text or any(line and used.issuperset(line) for line in lines)


def _used(draft: Draft) -> set[int]:
    return {at for clause in draft.used for at in clause} - set(draft.unread)


def features_of(draft: Draft, text: Text, scene: Scene) -> set[str]:
    """Only the lines that have orders count, so that a long letter around them does not drown them."""
    players = players_in(scene.names).values
    words = [_sort_of(word.text, is_a_player=word.text in players) for word in text.words]
    used, spanned = _used(draft), {at for clause in draft.used for at in clause}
    near = [at for line in text.lines() if not spanned.isdisjoint(line) for at in line]
    others = [words[at] for at in near if at not in used]
    padded = ["START", *words, "END"]
    return {
        "always",
        f"share used {5 * len(used) // len(near)}",
        f"cost a word {min(6, int(20 * draft.cost / len(near)))}",
        f"clauses {min(4, len(draft.used))}",
        f"unclear {draft.unclear is not None}",
        f"orders {kind_of(draft.turn.entries[0].order)} {min(3, len(draft.turn.entries))}",
        f"picked {bool(draft.picked)}",
        *(f"used {words[at]}" for at in used),
        *(f"other {word}" for word in others),
        *(f"pair {one} {two}" for one, two in pairwise(others)),
        *(f"before {padded[clause.start]}" for clause in draft.used),
        *(f"after {padded[clause.stop + 1]}" for clause in draft.used),
    }


def _sort_of(word: str, *, is_a_player: bool) -> str:
    if is_a_player:
        return "PLAYER"
    return "NUMBER" if word.isdigit() else _SORTS.get(word, word)
