"""Slips of the finger. Stricter than the notation's "did you mean", since names and chat must not pass for slips."""

from collections.abc import Iterable


def slips_for(word: str, vocabulary: Iterable[str]) -> list[str]:
    """The words that are one slip away, or two if they are long."""
    return [each for each in vocabulary if _within(word, each, 2 if len(each) >= 8 else 1)]


def _within(typed: str, meant: str, slips: int) -> bool:
    """A slip adds, drops or changes a letter, or swaps two."""
    if abs(len(typed) - len(meant)) > slips:
        return False
    while typed and typed[:1] == meant[:1]:
        typed, meant = typed[1:], meant[1:]
    if typed == meant or not slips:
        return typed == meant
    repairs = [(typed[1:], meant), (typed, meant[1:]), (typed[1:], meant[1:])]
    if typed[:2] == meant[1::-1]:
        repairs.append((typed[2:], meant[2:]))
    return any(_within(*repair, slips - 1) for repair in repairs)
