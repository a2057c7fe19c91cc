"""What a clause says by itself, with no position: nothing, no, a numbered choice, or an order in the notation."""

import re

from games.matching.clauses import Clause
from games.matching.descriptions import AnyOrder
from games.matching.tokens import misspelt
from games.matching.vocabulary import APPROVAL, BUT, PHRASES, VAGUE, WITHOUT, Token
from rules.notation.reading import read_order
from rules.refusal import Refusal

SILENT = ("filler", "remark", "yes")


def is_silent(clause: Clause) -> bool:
    """Whether it asks for nothing, like "OK then" and "these look good"."""
    tokens = clause.tokens
    approves = APPROVAL in tokens
    return all(
        token.kind in (*SILENT, "preposition")
        or (token.kind == "times" and token.value.endswith("actions"))
        or (token.kind == "name" and (token.value == "mine" or (approves and token.value in VAGUE)))
        for token in tokens
    )


def is_no(clause: Clause) -> bool:
    kinds = {token.kind for token in clause.tokens}
    return Token("no") in clause.tokens and kinds <= {"no", "filler", "opener"}


def pick_in(clause: Clause, previous: Clause | None, following: Clause | None = None) -> tuple[int, bool] | None:
    """The number of the choice that a clause names, and whether it says nothing else."""
    numbers = [token for token in clause.tokens if token.kind in ("name", "pick") and token.value.isdigit()]
    harmless = [Token("name", each) for each in ("mine", "theirs", "it")]
    harmless += [Token("preposition", each) for each in ("with", "as", "to")]
    others = [
        token
        for token in clause.tokens
        if token not in (*numbers, *harmless) and token.kind not in (*SILENT, "opener")
        if not (token.kind == "verb" and token.value in ("choose", "take", "use", "move"))
    ]
    if len(numbers) != 1 or clause.governor:
        return None
    if numbers[0].kind == "name":
        # In "A (3) to c3" and "move the 3", the number is a ship's.
        describes = clause.tie == "and" and previous and previous.has("name")
        if describes and len(clause.tokens) == 1:
            return None
        if Token("verb", "move") in clause.tokens or any(token.kind in ("verb", "name") for token in others):
            return None
        is_changed = following and following.tokens[0] in (BUT, WITHOUT)
        if others and not (is_changed or Token("verb", "choose") in clause.tokens or clause.tokens[0] == numbers[0]):
            return None
    return int(numbers[0].value), not (others or clause.tentative)


def in_notation(group: list[Clause]) -> AnyOrder | None:
    words = [word for clause in group for word in clause.words if word.token.kind != "filler"]
    text = group[0].source[words[0].start : words[-1].end] if words else ""
    try:
        # The notation would take "a ship" for ship A.
        return None if re.search(r"\ba ship", text) or len(text) > 200 else read_order(text)
    except Refusal:
        return None


def mended(tokens: list[Token]) -> list[Token]:
    """The tokens with misspelt words mended, if that leaves none unknown. Otherwise nothing."""
    unknown = [token for token in tokens if token.kind == "unknown"]
    meant = {token: misspelt(token.value) for token in unknown[:3]}
    if not 0 < len(unknown) < 3 or None in meant.values():
        return []
    return [PHRASES[(word,)] if (word := meant.get(token)) else token for token in tokens]
