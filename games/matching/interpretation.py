"""What a whole text means against a position: its readings, and how far they can be trusted."""

import re
from dataclasses import dataclass, field, replace
from itertools import groupby

from games.matching.changes import changed
from games.matching.clauses import Clause, clauses_in, text_of
from games.matching.descriptions import names_in
from games.matching.drafts import Draft
from games.matching.guesses import guesses
from games.matching.picks import odds_in, titled
from games.matching.plain_clauses import SILENT, mended
from games.matching.reader import MOST_READINGS, Reader
from games.matching.scenes import Scene
from games.matching.tokens import WRAPPED, is_hesitant
from games.matching.vocabulary import PARTICULAR, VAGUE, Token
from rules import orders
from rules.names import COLORS
from rules.notation.scripts import Line, Written, read_script
from rules.notation.writing import write_order
from rules.submission import MOST_ORDERS

# Matching costs time, so what lies past these is left unread. Each is several times what a long turn needs.
LONGEST_TEXT = 5_000
MOST_CLAUSES = 100
_FEWEST_GUESSES = 2
_MOST_REORDERED = 4


@dataclass
class Interpretation:
    readings: list[str] = field(default_factory=list)
    """What the orders may be, in the notation."""
    exact: bool = True
    """Every word is accounted for, in one way."""
    unread: list[str] = field(default_factory=list)
    whole: bool = True
    """No word that was not understood could give, change or take back an order."""
    guesses: list[str] = field(default_factory=list)
    """What else may be meant besides the readings. Each is only to be offered."""
    undoable: str = ""
    """If it is not exact: its exact orders, when they come first and `undo` could take them all back."""
    rest: list[str] = field(default_factory=list)
    """The readings of what follows those."""
    cheaper: str = ""
    """The first reading with a scout's free roll, if it pays for a roll that would be free."""
    lines: set[int] = field(default_factory=set)
    """The lines that gave orders."""
    picked: bool = False
    yes: bool = False
    no: bool = False


def interpret(text: str, scene: Scene) -> Interpretation:
    clauses = clauses_in(text[:LONGEST_TEXT], scene.players)
    if len(text) <= LONGEST_TEXT and len(clauses) <= MOST_CLAUSES:
        found = _read(text, Reader(scene, clauses))
        # Only some futures are followed, so a deep branch may be matched in the wrong one.
        if (plan := _canonical_plan(text)) and not (found.exact and found.readings == [plan]):
            return Interpretation([plan], lines={clause.line for clause in clauses})
        return found
    if not read_script(text, MOST_ORDERS).fault:
        return Interpretation([text], lines=set(range(text.count("\n") + 1)))
    found = _read(text[:LONGEST_TEXT], Reader(scene, clauses[:MOST_CLAUSES]))
    unread = [*found.unread, "(the rest, which is too long to read)"]
    return replace(found, exact=False, whole=False, undoable="", unread=unread)


def _canonical_plan(text: str) -> str:
    """The text, if it has conditions and is spelt just as the server writes orders."""
    script = read_script(text.replace(WRAPPED, " "), MOST_ORDERS)
    lines = [Line(tuple(Written.of(each.order) for each in line.orders), line.condition) for line in script.lines]
    plan = "\n".join(line.text for line in lines)
    return plan if any(line.condition for line in lines) and plan.split() == text.split() else ""


def _read(text: str, reader: Reader) -> Interpretation:
    done = reader.finished(reader.openings)
    fewest = min(draft.misses for draft in done)
    drafts, alone = [draft for draft in done if draft.misses == fewest], len(done) == 1
    if not done[0].picked and (by_title := _by_title(text, reader, drafts)):
        return _summary(reader, by_title, alone=len(by_title) == 1)
    if fewest and not done[0].picked and (described := _choices_described(reader)):
        drafts, alone = described, False
    elif fewest and (reordered := _reordered(reader)):
        return reordered
    found = _summary(reader, drafts, alone=alone)
    others = [] if found.whole else [draft.text() for draft in _with_changes(reader, drafts[0])]
    if others and drafts[0].picked and any(map(is_hesitant, _tokens(_after_the_pick(reader)))):
        found.readings, found.picked, others = others[:1], False, [*others[1:], *found.readings]
    if len(drafts) == 1 and reader.clauses and reader.clauses[-1] in drafts[0].unread:
        others += _ended(drafts[0])
    if len(found.readings) != 1 or not found.whole:
        others += guesses(text, reader.clauses, reader.scene, found.readings)
    others = [each for each in dict.fromkeys(others) if each not in found.readings]
    found.guesses = others[: max(_FEWEST_GUESSES, MOST_READINGS - len(found.readings))]
    return found


def _by_title(text: str, reader: Reader, own: list[Draft]) -> list[Draft]:
    """The choices that the text is the title of. An order in the notation, such as "research", is just that."""
    scene = reader.scene
    own = [draft for draft in own if draft.entries and not (draft.misses or draft.unread or odds_in(text))]
    if own and (len(own[0].entries) > 1 or (scene.position and scene.position.asking)):
        return []
    if own and not read_script(text, MOST_ORDERS).fault:
        return []
    scripts = titled(text, reader.clauses, scene)
    is_bare_verb = [token.kind for token in _tokens(reader.clauses) if token.kind not in SILENT] == ["verb"]
    exact = bool(odds_in(text)) or not is_bare_verb
    drafts = [scene.picking(script, reader.clauses[0].line, exact=exact) for script in scripts]
    return [*drafts, *(draft for draft in own if draft.text() not in scripts)] if drafts else []


def _choices_described(reader: Reader) -> list[Draft]:
    """Words that fit no legal order may name a choice by what it does, as in "place a cube on b5"."""
    named = {token.value for token in _tokens(reader.clauses)} & PARTICULAR
    return [
        draft
        for draft in reader.finished([reader.scene.picking(script) for script in reader.scene.choices])
        if not draft.misses and len(draft.entries) == draft.picked
        if not named or any(names_in(entry.order) & named for entry in draft.entries)
    ]


def _reordered(reader: Reader) -> Interpretation | None:
    """In "build after moving A", the orders are not written as they are to be played."""
    clauses = reader.clauses
    if len(clauses) > _MOST_REORDERED or not re.search(r"(?i)\b(?:after|before|first)\b", clauses[0].source):
        return None
    for at in range(1, len(clauses)):
        other = Reader(reader.scene, [*clauses[at:], *clauses[:at]])
        if drafts := [draft for draft in other.finished(other.openings) if draft.entries and not draft.misses]:
            return replace(_summary(other, drafts, alone=False), whole=False, undoable="")
    return None


def _ended(draft: Draft) -> list[str]:
    """Last words that were not understood may be a way to say `end`."""
    if not draft.entries or draft.condition or not draft.leaves_the_turn_open:
        return []
    return [f"{draft.text()}\n{write_order(orders.End())}"]


def _after_the_pick(reader: Reader) -> list[Clause]:
    numbered = (at for at, clause in enumerate(reader.clauses) if any(each.value.isdigit() for each in clause.tokens))
    picks = (at for at, clause in enumerate(reader.clauses) if clause in reader.picks)
    return reader.clauses[next(picks, next(numbered, -1)) + 1 :]


def _tokens(clauses: list[Clause]) -> list[Token]:
    return [token for clause in clauses for token in clause.tokens]


def _with_changes(reader: Reader, draft: Draft) -> list[Draft]:
    """A choice as the words beside it change it, or orders as the words after a "no" or a "but" do."""
    if draft.picked:
        naming = [each for each in reader.picks if any(token.value in PARTICULAR for token in each.tokens)]
        # In "instead of moving B", the second half seems only to say what the choice does.
        rest = [each for each in (*naming, *_after_the_pick(reader)) if each in draft.unread or each.tie == "nothing"]
        return changed(draft, rest)
    clauses = reader.clauses
    first = draft.entries[0].at + 1 if draft.entries else len(clauses)
    turn = next((at for at in range(first, len(clauses)) if any(map(is_hesitant, clauses[at].tokens))), None)
    return changed(draft.redone([each for each in draft.entries if each.at < turn]), clauses[turn:]) if turn else []


def _summary(reader: Reader, drafts: list[Draft], *, alone: bool) -> Interpretation:
    drafts = list({draft.text(): draft for draft in drafts}.values())[:MOST_READINGS]
    first = drafts[0]
    unread = {clause for draft in drafts for clause in draft.unread}
    result = Interpretation(
        readings=[text for draft in drafts if (text := draft.text())],
        exact=alone and first.plain is None,
        unread=_quoted(reader.clauses, unread),
        whole=not any(_drops_something(first, clause) for clause in first.unread),
        cheaper=first.cheaper(),
        lines={entry.line for draft in drafts for entry in draft.entries},
        picked=all(draft.picked for draft in drafts),
        yes=reader.yes and not reader.no,
        no=reader.no and not reader.yes,
    )
    plain = min(len(draft.entries) if draft.plain is None else draft.plain for draft in drafts)
    if not result.exact and plain and _can_be_undone(drafts, plain, unread):
        result.undoable = first.text(stop=plain)
        result.rest = [text for draft in drafts if (text := draft.text(plain))]
    return result


def _drops_something(draft: Draft, clause: Clause) -> bool:
    """Whether a clause that was not understood may give or take back more than the draft has of it."""
    if clause.tentative or clause.condition or any(map(is_hesitant, clause.tokens)):
        return True
    names = {token.value for token in clause.tokens if token.kind == "name"} - {*VAGUE, *COLORS, "theirs"}
    return clause not in draft.padded and bool(names or clause.has("verb", "pick", "times") or mended(clause.tokens))


def _can_be_undone(drafts: list[Draft], plain: int, unread: set[Clause]) -> bool:
    """Whether the first orders are all the exact ones, can be taken back, and are not put in doubt by the rest."""
    first = drafts[0]
    if first.picked or len({draft.text(stop=plain) for draft in drafts}) > 1:
        return False
    if any(entry.exact for draft in drafts for entry in draft.entries[plain:]):
        return False
    if any(each.tentative or each.condition or any(map(is_hesitant, each.tokens)) for each in unread):
        return False
    after = first.entries[plain].before if plain < len(first.entries) else first.futures
    return bool(after) and not any(future.final for future in after)


def _quoted(every: list[Clause], unread: set[Clause]) -> list[str]:
    """The clauses as they were typed, with neighbours in a line together."""
    runs = groupby(every, key=lambda clause: (clause.line, clause in unread))
    quoted = []
    for (_, is_unread), run in runs:
        if is_unread:
            clauses = list(run)
            stop = re.match(r"[.!?]*", clauses[-1].source[clauses[-1].words[-1].end :])
            quoted.append(text_of(clauses) + (stop[0] if stop else ""))
    return quoted
