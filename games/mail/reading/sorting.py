"""Sorting a sender's lines into table talk, commands, and the rest, which is for matching with the legal orders."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from itertools import count

from games.mail.reading.commands import Command, Grammar, read_command, split_command
from games.mail.reading.greetings import without_greetings
from games.mail.reading.own_words import could_be_read
from games.matching import WRAPPED

_SAY = re.compile(r"(?:^[\W\d]{0,4}|(?<=[;.!]) )say(?: ?[:：] ?|,? )(?=\S)", re.IGNORECASE)
_PREVIEW = re.compile(r"preview ?[:;]", re.IGNORECASE)
_CONDITION = re.compile(r"\b(?:if|otherwise|else|unless)\b", re.IGNORECASE)
_SENTENCE, _CLAUSE = re.compile(r"[^;.!?]+\??"), re.compile(r"[^,;.!?]+\??")
_MOST_LINES_OF_TALK = 30
_MOST_MATCHED = 5


@dataclass
class Sorted:
    rest: list[str]
    """As many lines as were given, without what was sorted out or set aside."""
    commands: list[tuple[Command, str]] = field(default_factory=list)
    """Each with its words as typed."""
    talk: list[str] = field(default_factory=list)
    talk_is_unclear: bool = False
    """Some of the talk may be meant as orders, or some of the orders as talk."""
    preview: bool = False


def sort_lines(lines: list[str], names: Collection[str], grammar: Grammar, is_order: Callable[[str], bool]) -> Sorted:
    typed = [line.strip() for line in lines]
    found = Sorted(without_greetings(typed, names))
    looks = count()

    def is_meant(line: str) -> bool:
        # Matching costs time, so after a few lines only the notation ends the talk.
        reads = is_order if next(looks) < _MOST_MATCHED else could_be_read
        return reads(line) or bool(read_command(line, grammar))

    for index, line in enumerate(typed):
        if found.rest[index] and (say := _SAY.search(line)) and not _CONDITION.search(line[: say.start()]):
            found.talk.append(line[say.end() :])
            found.talk_is_unclear |= any(map(could_be_read, line[say.end() :].split(";")[1:]))
            found.rest[index] = line[: say.start()]
            _take_paragraph(found, lines, index, is_meant)
        found.rest[index] = _without_commands(found, found.rest[index], grammar)
    return found


def _take_paragraph(found: Sorted, lines: list[str], first: int, is_meant: Callable[[str], bool]) -> None:
    """Talk runs on to an empty line, a sign-off, an order or a command."""
    for index in range(first + 1, min(len(lines), first + _MOST_LINES_OF_TALK)):
        above, line = lines[index - 1], lines[index].strip()
        wrapped = above.endswith(WRAPPED) and not above.rstrip().endswith(tuple(".!?"))
        goes_on = wrapped or above.endswith(",")
        if not (line and (found.rest[index] or goes_on)) or _SAY.search(line):
            return
        if is_meant(line):
            found.talk_is_unclear |= wrapped
            return
        found.talk[-1] += f"{' ' if wrapped else chr(10)}{line}"
        found.talk_is_unclear |= not goes_on
        found.rest[index] = ""


def _without_commands(found: Sorted, line: str, grammar: Grammar) -> str:
    if preview := _PREVIEW.match(line):
        found.preview, line = True, line[preview.end() :]
    for pieces in (re.compile(".+"), _SENTENCE, _CLAUSE):
        end = condition.start() if (condition := _CONDITION.search(line)) and pieces.pattern != ".+" else len(line)
        for piece in [each[0] for each in pieces.finditer(line) if each.end() <= end]:
            if command := read_command(piece, grammar):
                found.commands.append((command, piece.strip()))
            elif split_command(piece) in (("preview", ""), ("preview", "this")):
                found.preview = True
            else:
                continue
            line = line.replace(piece, "", 1)
    return line.strip()
