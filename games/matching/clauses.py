"""Cutting text into clauses, each with the condition that governs it. A clause is at most one order."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Literal, NamedTuple

from games.matching.tokens import WRAPPED, Word, words_in
from games.matching.vocabulary import BUT, REASON, SHIPS, SO, WITHOUT, Kind, Token
from rules.names import Color
from rules.notation.words import normalized, visible
from rules.squares import BIT

_LIST_MARKER = re.compile(r"^\s*(?:\(?\d{1,3}[.)]|[-*•·–—◦▪])\s*(?=[^\W\d])")
# "2 - attack" alone picks a choice, so these mark a list only when there are several.
_COUNTED = re.compile(r"^\s*\d\s*[-–—:]\s+")

# How a clause is tied to the one before it. `aside` is a second verb in mid-phrase: "move A to e4 to build".
Tie = Literal["sentence", "then", "and", "nothing", "aside"]


class Governor(NamedTuple):
    """A condition as it was written once. The same condition may be written again."""

    condition: str
    serial: int
    in_prose: bool = False
    """It has no colon, so it reaches only to the end of its sentence."""


@dataclass(eq=False)
class Clause:
    source: str
    line: int
    tie: Tie
    words: list[Word] = field(default_factory=list)
    governor: Governor | None = None
    tentative: bool = False
    """It is a question, or it is unclear which condition governs it."""
    anyway: bool = False
    """It is wanted whichever way the conditions before it fall."""
    follows_on: bool = False
    """It opens with "then" or "and"."""

    @property
    def tokens(self) -> list[Token]:
        return [word.token for word in self.words]

    def has(self, *kinds: Kind) -> bool:
        return any(word.token.kind in kinds for word in self.words)

    @property
    def condition(self) -> str:
        """A condition always opens its clause."""
        return next((word.token.value for word in self.words[:1] if word.token.kind == "condition"), "")


def text_of(clauses: list[Clause]) -> str:
    """Neighbouring clauses of one line, as they were typed."""
    return " ".join(clauses[0].source[clauses[0].words[0].start : clauses[-1].words[-1].end].split())


def clauses_in(text: str, players: Mapping[Color, str]) -> list[Clause]:
    lines = visible(normalized(text)).replace("’", "'").split("\n")
    if sum(bool(_COUNTED.match(line)) for line in lines) > 1:
        lines = [_COUNTED.sub("", line) for line in lines]
    serials = count()
    clauses: list[Clause] = []
    for number, line in enumerate(lines):
        line = re.sub(r"[^\S\v]+", " ", _LIST_MARKER.sub("", line))
        clauses += _governed(list(_cut(line, number, players)), serials)
    _reach_to_otherwise(clauses)
    return clauses


def _cut(line: str, number: int, players: Mapping[Color, str]) -> Iterator[tuple[str, Clause]]:
    """Each clause, with the breaks that stand before it."""
    sentence: list[Clause] = []
    breaks, has_verb = ".", False
    for word in words_in(line, players):
        token = word.token
        if token.kind == "break":
            for clause in sentence if token.value == "?" else ():
                clause.tentative = True
            sentence = [] if token.value in ".?" else sentence
            breaks += f" {token.value}"
            continue
        tie: Tie | None = None
        if breaks:
            tie = "sentence" if not sentence else "then" if re.search(";|then|anyway", breaks) else "and"
        elif token.kind == "condition" or sentence[-1].condition:
            tie = "nothing"
        elif token in (REASON, SO):
            tie = "aside"
        elif token in (BUT, WITHOUT):
            tie = "then"
        elif _starts_anew(sentence[-1], token, has_verb=has_verb):
            tie = "nothing"
        elif token.kind == "verb" and has_verb and sentence[-1].words[0].token != REASON:
            tie = "nothing" if sentence[-1].words[-1].token.kind in ("name", "verb", "times") else "aside"
        if tie:
            sentence.append(Clause(line, number, tie))
            yield breaks, sentence[-1]
            breaks, has_verb = "", False
        sentence[-1].words.append(word)
        has_verb |= token.kind == "verb"


def _starts_anew(clause: Clause, token: Token, *, has_verb: bool) -> bool:
    """Whether another order may begin here with nothing to mark it, as in "A h7 B h9 research" and "h7 h9"."""
    first, last = clause.words[0].token, clause.words[-1].token
    if last.value not in BIT:
        return False
    if first.value in BIT:
        return len(clause.words) == 1 and token.value in BIT
    return (token.kind == "name" and token.value in SHIPS) or (token.kind == "verb" and not has_verb)


def _governed(cut: list[tuple[str, Clause]], serials: Iterator[int]) -> list[Clause]:
    """A condition governs the rest of its sentence, or after a colon the rest of its line, or the clause it ends."""
    clauses: list[Clause] = []
    governor, to_line_end, nested = None, False, False
    for index, (breaks, clause) in enumerate(cut):
        clause.anyway, clause.follows_on = "anyway" in breaks, "then" in breaks or "and" in breaks
        if clause.anyway or breaks == f" {WRAPPED}" or (clause.tie == "sentence" and not to_line_end):
            governor, nested = None, False
        if not clause.condition:
            clause.governor, clause.tentative = governor, clause.tentative or nested
            clauses.append(clause)
            continue
        next_breaks, following = cut[index + 1] if index + 1 < len(cut) else (".", None)
        is_last = following is None or following.tie == "sentence"
        written = Governor(clause.condition, next(serials), in_prose=":" not in next_breaks)
        if (
            clause.tie != "sentence"
            and clauses
            and (is_last or (not breaks and next_breaks and ":" not in next_breaks))
        ):
            _govern_backwards(clauses, written)
        elif is_last or (following and following.condition):
            clauses.append(clause)
        else:
            # Conditions on different rolls cannot be nested in the notation.
            subjects = {each.condition.partition(" ")[1] for each in (written, governor or written)}
            nested = len(subjects) > 1 and written.condition != "otherwise"
            governor, to_line_end = written, ":" in next_breaks
    return clauses


def _govern_backwards(clauses: list[Clause], governor: Governor) -> None:
    """As in "advance if I win". In "move B and build if I win", it may govern the move too."""
    first = len(clauses) - 1
    while first and clauses[first].tie in ("nothing", "aside"):
        first -= 1
    before = {token.value for token in clauses[first - 1].tokens} if clauses[first].tie == "and" and first else None
    unclear = before is not None and not before & {"attack", "strike", "reconfigure", "roll", "advance", "retreat"}
    for clause in clauses[first:]:
        clause.tentative |= unclear or clause.governor is not None
        clause.governor = governor


def _reach_to_otherwise(clauses: list[Clause]) -> None:
    """In "If I win, advance. Then build. Otherwise research", the building belongs to the win."""
    governor, since = None, []
    for clause in clauses:
        if clause.governor is None:
            since.append(clause)
            continue
        if governor and clause.governor.condition == "otherwise":
            for each in since:
                each.governor, each.tentative = governor, True
        governor, since = clause.governor, []
