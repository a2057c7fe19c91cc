"""Orders that later words change: "option 1, but take Agile", or "move A to f5. No, e6"."""

from collections.abc import Iterator
from itertools import groupby, takewhile
from typing import NamedTuple

from msgspec import structs

from games.matching.clauses import Clause
from games.matching.descriptions import VERBS, AnyOrder, names_in
from games.matching.drafts import Draft, Entry
from games.matching.fitting import best_fits, candidates, phrase_of
from games.matching.tokens import Word
from games.matching.vocabulary import THAN, Token
from rules import orders
from rules.cards import COPIES
from rules.names import LETTERS
from rules.squares import BIT

# Each change that is tried plays the whole turn out again.
_MOST_CLAUSES = 4
_MOST_ENTRIES = 20
_MOST_TRIED = 6
_MOST_KEPT = 2
_MOST_WORDS = 20


class _Change(NamedTuple):
    likeness: float
    entries: list[Entry]


def changed(draft: Draft, clauses: list[Clause]) -> list[Draft]:
    """The likeliest legal drafts that the clauses make of this one. Nothing, if they change nothing."""
    drafts = [draft]
    speaking = [each for each in clauses if each.has("verb", "name") and len(each.words) <= _MOST_WORDS]
    for old, new in _old_and_new(speaking)[:_MOST_CLAUSES] if len(draft.entries) <= _MOST_ENTRIES else ():
        drafts = _legal(drafts[0], old, new) or drafts
    return [each for each in drafts if each.text() != draft.text()]


def _old_and_new(clauses: list[Clause]) -> list[tuple[list[Token], list[Token]]]:
    """The words for what is to go, and for what is to come."""
    parts: list[tuple[list[Token], list[Token]]] = []
    goes_on = False
    for clause in clauses:
        # To the reader, "instead of" is the verb that drops a card.
        tokens = [THAN if _is_instead_of(word, clause) else word.token for word in clause.words]
        new = list(takewhile(_is_wanted, tokens))
        old = tokens[len(new) + 1 :]
        if parts and (tokens[0] == THAN or (goes_on and clause.tie != "sentence")):
            parts[-1][0].extend(tokens)
        else:
            parts.append((old, new))
        goes_on = not _is_wanted(tokens[-1])
    return parts


def _is_instead_of(word: Word, clause: Clause) -> bool:
    return word.token == Token("verb", "drop") and clause.source[word.start : word.end].casefold().startswith("in")


def _is_wanted(token: Token) -> bool:
    return token.kind != "no" and token != Token("verb", "pass")


def _legal(draft: Draft, old: list[Token], new: list[Token]) -> list[Draft]:
    ranked = sorted(_changes(draft, old, new), key=lambda change: -change.likeness)
    different = {tuple(entry.order for entry in change.entries): change for change in reversed(ranked)}
    kept: list[Draft] = []
    for change in sorted(different.values(), key=lambda change: -change.likeness)[:_MOST_TRIED]:
        if len(kept) < _MOST_KEPT and (redone := draft.redone(change.entries)).entries and not redone.misses:
            kept.append(redone)
    return kept


def _changes(draft: Draft, old: list[Token], new: list[Token]) -> Iterator[_Change]:
    entries = draft.entries
    for order, entry in {entry.order: entry for entry in entries}.items():
        unwanted, meant = _likeness(order, old), _likeness(order, new)
        others = _fitting(draft, entry, new)
        if order in others:
            continue
        if unwanted and not any(token.kind in ("verb", "name") for token in new):
            yield _Change(unwanted, [each for each in entries if each.order != order])
            others = _fitting(draft, entry, [Token("no", "not"), *old])
        is_answer = any(future.position.asking for future in entry.before)
        # Words that give an order of another kind do not just rename a part of this one.
        is_another = any(type(other) is not type(order) for other in others)
        for other in [*others, *(() if is_another else _renamed(order, [token.value for token in new]))]:
            likeness = 2 * unwanted + meant + (other in others) + (type(other) is type(order) or is_answer)
            if likeness > 1 or other not in others:
                yield _Change(
                    likeness, [each._replace(order=other) if each.order == order else each for each in entries]
                )
    yield from _additions(draft, new)


def _additions(draft: Draft, new: list[Token]) -> Iterator[_Change]:
    """One more order, before each `end` or after everything."""
    ends = [entry for entry in draft.entries if entry.order == orders.End()]
    last = ends[0] if ends else draft.entries[-1]._replace(before=draft.live)
    for order in _fitting(draft, last, new)[:_MOST_KEPT]:
        entries: list[Entry] = []
        for is_end, run in groupby(draft.entries, key=lambda entry: entry.order == orders.End()):
            first, *rest = run
            entries += [first._replace(order=order), first, *rest] if is_end else [first, *rest]
        yield _Change(1.5, entries if ends else [*entries, last._replace(order=order)])


def _likeness(order: AnyOrder, tokens: list[Token]) -> int:
    verbs = {token.value for token in tokens if token.kind == "verb"}
    return len(names_in(order) & {token.value for token in tokens}) + bool(verbs & VERBS[type(order)].own)


def _fitting(draft: Draft, entry: Entry, tokens: list[Token]) -> list[AnyOrder]:
    """The orders that the words give in full, where the entry stands."""
    phrase = phrase_of(tokens, is_first=True)
    fits = best_fits(candidates(phrase, entry.before[:1]), draft.known())
    return [fit.order for fit in fits if not (fit.gaps or fit.skipped)]


def _renamed(order: AnyOrder, names: list[str]) -> Iterator[AnyOrder]:
    """The order with another ship, square or card in place of one of its own."""
    for field in order.__struct_fields__:
        for kind in (LETTERS, BIT, COPIES):
            if isinstance(value := getattr(order, field), str) and value in kind:
                others = [name for name in names if name and name in kind and name not in names_in(order)]
                yield from (structs.replace(order, **{field: name}) for name in others)
