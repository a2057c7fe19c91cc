"""Taking table talk out of a reply. What follows "say" is for the other players, and is never read for orders."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from games.reader.words import WRAPPED
from rules.notation.scripts import read_script

# "Say it, please" takes up an offer to pass words on, and has none of its own.
_NOTHING_TO_SAY = r"(?:\W*\b(?:it|that|this|them|those|these|so|words|please|pls|then))+(?:\W+thank(?:s| you))?\W*$"
_SAY = re.compile(rf"(?:^[\W\d]{{0,4}}|(?<=[;.!]) )say(?!{_NOTHING_TO_SAY})(?: ?[:：] ?|,? )(?=\S)", re.IGNORECASE)
_CONDITION = re.compile(r"\b(?:if|otherwise|else|unless)\b", re.IGNORECASE)
_TO_ONE_LISTENER = re.compile(
    r"\W{0,2}(?:(?:only |just )?(?:to|for) [^:,\n]{1,40}[:,)]|@\w|private|in private|secretly)", re.I
)
_MOST_LINES_TRIED = 5


class Parted(NamedTuple):
    rest: str
    """The text with its talk blanked out, so that its other words keep their lines."""
    talk: str
    is_unclear: bool
    """Some of the talk may be meant as orders."""


def part_talk(text: str, is_understood: Callable[[str], bool]) -> Parted:
    """Talk runs on to an empty line, or to a line that is understood by itself."""
    pieces = re.split(f"([\n{WRAPPED}])", text)
    lines, breaks = pieces[::2], ["\n", *pieces[1::2]]
    said: list[str] = []
    is_talking = is_unclear = False
    tried = 0
    for at, line in enumerate(lines):
        say = _SAY.search(line)
        if say and not _CONDITION.search(line[: say.start()]):
            said.append(line[say.end() :].strip())
            lines[at], is_talking = line[: say.start()], True
            is_unclear = is_unclear or any(map(_is_notation, said[-1].split(";")[1:]))
        elif is_talking and line.strip():
            is_wrapped = breaks[at] == WRAPPED and not said[-1].endswith(tuple(".!?"))
            goes_on = is_wrapped or said[-1].endswith(",")
            tried += 1
            stands_alone = is_understood(line) if tried <= _MOST_LINES_TRIED else _is_notation(line)
            is_unclear = is_unclear or (is_wrapped if stands_alone else not goes_on)
            if stands_alone:
                is_talking, breaks[at] = False, "\n"
            else:
                said[-1] += (" " if is_wrapped else "\n") + line.strip()
                lines[at] = ""
        else:
            is_talking = False
    rest = "".join(mark + line for mark, line in zip(breaks, lines, strict=True))[1:]
    return Parted(rest, "\n".join(said), is_unclear)


def names_a_listener(talk: str, names: Iterable[str]) -> bool:
    """As in "say to Mei: …". "Say Mei, well played" is said to her in front of everyone."""
    first_names = "|".join(re.escape(name.split()[0]) for name in names if name.strip())
    by_name = re.compile(rf"to (?:{first_names})\b|(?:{first_names}) ?:", re.IGNORECASE)
    return any(_TO_ONE_LISTENER.match(line) or by_name.match(line) for line in talk.split("\n"))


def _is_notation(line: str) -> bool:
    script = read_script(line[:200], 20)
    return bool(script.lines) and not script.fault
