"""What words that gave no order may still be about. These are only ever offered, by number."""

import re

from games.matching.clauses import Clause, clauses_in
from games.matching.descriptions import AnyOrder, names_in, verbs_of
from games.matching.futures import Future
from games.matching.picks import odds_in
from games.matching.reader import MOST_READINGS
from games.matching.scenes import Scene
from games.matching.tokens import ordinals_in
from games.matching.vocabulary import LATER, OVER, PARTICULAR, Token
from games.words.phrases import percent
from rules import orders
from rules.instructions import Undo
from rules.names import SHIP_NAMES
from rules.notation.writing import write_order
from rules.odds import attacker_odds, combat_for

_OF_A_CHOICE = re.compile(
    r"(?i)\b(?:coach|option|choice|suggest|recommend|the (?:\w+ )?one\b|you (?:pick|choose|decide))"
)
_EMPTY = {Token("verb", "take"), Token("name", "theirs"), Token("name", "it")}


def guesses(text: str, clauses: list[Clause], scene: Scene, readings: list[str]) -> list[str]:
    """What to offer beside the readings, or in want of any. The likeliest comes first."""
    now = scene.now
    tokens = {token for clause in clauses if LATER not in clause.tokens for token in _not_turned_down(clause)}
    tokens |= set() if readings else {Token("pick", str(number)) for number in ordinals_in(text)}
    if now is None or not now.legal or not (odds_in(text) or any(token.kind != "filler" for token in tokens)):
        return []
    legal = [order for kind, each in now.legal.items() if kind is not Undo for order in each]
    is_either_or = now.position.asking is not None and len(legal) <= 2
    found = _choices_mentioned(text, tokens, scene)
    if is_either_or:
        return [*found, *(scene.choices or map(write_order, legal))]
    if not readings or (len(readings) == 1 and "\n" not in readings[0]):
        found += map(write_order, _mentioned(text, tokens, legal, now))
    if readings:
        return found
    if OVER in tokens and orders.End in now.legal:
        found.append(write_order(orders.End()))
    # What is spoken of beside a "not" may be just what is not wanted.
    if (
        _OF_A_CHOICE.search(text)
        or (found and any(token.kind == "no" for token in tokens))
        or (now.position.asking and not found)
    ):
        found += scene.choices
    if now.position.asking and not found and len(legal) <= MOST_READINGS:
        found += map(write_order, legal)
    return found


def _not_turned_down(clause: Clause) -> list[Token]:
    """Its tokens, without a name that comes straight after "not"."""
    pairs = zip(clause.tokens, [Token("break"), *clause.tokens], strict=False)
    return [token for token, before in pairs if not (before.kind == "no" and token.kind in ("name", "pick"))]


def _choices_mentioned(text: str, tokens: set[Token], scene: Scene) -> list[str]:
    """By number, by odds, by a word of the title, or by a card that is taken."""
    titles = scene.titles() if scene.choices else {}

    def likeness(number: int, script: str) -> int:
        title = titles.get(script, "")
        words = {token for clause in clauses_in(title, {}) for token in clause.tokens}
        words |= {Token("name", card) for card in re.findall(r"take (\w+)", script)}
        words |= {Token("name", str(number)), Token("pick", str(number))}
        shared = [each for each in words & tokens if each.kind in ("verb", "name", "pick", "unknown")]
        return len(set(shared) - _EMPTY) + 2 * len(odds_in(text) & odds_in(title))

    likenesses = {script: likeness(number, script) for number, script in enumerate(scene.choices, 1)}
    return sorted(filter(likenesses.__getitem__, likenesses), key=lambda script: -likenesses[script])


def _mentioned(text: str, tokens: set[Token], legal: list[AnyOrder], now: Future) -> list[AnyOrder]:
    """The legal orders that have the most in common with the words, if they are few."""
    names = {token.value for token in tokens if token.kind == "name" and token.value in PARTICULAR}
    names |= {ship.id for ship in now.position.player(now.color).ships if SHIP_NAMES[ship.number] in names}
    verbs, odds = {token.value for token in tokens if token.kind == "verb"}, odds_in(text)

    def likeness(order: AnyOrder) -> int:
        has_verb = bool(verbs & verbs_of(type(order), now.position).own)
        shared = len(names & names_in(order)) + 2 * bool(odds and _odds(order, now) in odds)
        # An action needs more to go on than an answer, which the question has made likely.
        return shared + has_verb if now.position.asking or shared + has_verb > 1 else 0

    likenesses = {order: likeness(order) for order in legal}
    most = max(likenesses.values(), default=0)
    best = [order for order in legal if most and likenesses[order] == most]
    return best if len(best) <= MOST_READINGS else []


def _odds(order: AnyOrder, now: Future) -> str:
    if not isinstance(order, orders.Attack | orders.Strike):
        return ""
    return percent(attacker_odds(now.position, combat_for(now.position, order))).removesuffix("%")
