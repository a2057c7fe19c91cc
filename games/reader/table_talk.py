"""Taking table talk out of a reply. What follows "say" is for the other players, and is never read for orders."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from games.reader.words import WRAPPED
from rules.notation.scripts import read_script

# "Say it, please" takes up an offer to pass words on, and has none of its own.
_NOTHING_TO_SAY = (
    r"(?:\W*\b(?:it|that|this|them|those|these|so|words|please|pls|then|always))+"
    r"(?: to \w+)?(?:\W+thank(?:s| you))?\W*$"
)
# "Say I miss a turn. What happens?" and "Say, is that safe?" are questions for the server.
_A_QUESTION = r"(?:,(?!.{0,300}\byou\b)|,? (?:that )?(?:i|we|my|he|she|they|someone|somebody|a|two|there)\b).{0,300}\?"
_OPENING = r"(?:^[\W\d]{0,4}|(?<=[;.!]) )(?:and )?"
_SAY = re.compile(rf"{_OPENING}(say)(?!{_NOTHING_TO_SAY}|{_A_QUESTION})(?: ?[:：] ?|,? )(?=\S)", re.IGNORECASE)
_CONDITION = re.compile(r"\b(?:if|otherwise|else|unless)\b", re.IGNORECASE)
_TO_ONE_LISTENER = re.compile(
    r"\W{0,2}(?:(?:only |just )?(?:to|for) [^:,\n]{1,40}[:,)]|@\w|private|in private|secretly|\w+ only:)", re.I
)
# "Say" is also plain English, as in "Say, what luck", "Say if I am wrong" and "Say which is best". A colon settles it.
_AS_PLAIN_ENGLISH = re.compile(
    r"\bsay(?:,| (?:if|when|whether|so|nothing(?! personal)|something|anything|no more|again|that again|the word|it)\b"
    r"| what\?| (?:what(?! an? )|which|how(?! are )|why|where|who)\b[^?!]*$"
    r"| (?:i|we) (?:do|did|play|played|pick|take|took|go|went|move|attack|build|roll)\b| .*:$| .*\b[a-x]\d\d?\b)",
    re.IGNORECASE,
)
_A_CONFIDENCE = re.compile(r"\breally,? i\b", re.IGNORECASE)
_A_PLEA = re.compile(
    r"\b(?<!\bi )(?:don['’]?t|do not|never|no need to)(?: \w+){0,2}"
    r" (?:tell|send|pass|forward|mention|say|let on)(?:ing)?\b(?! me\b)|\b(?:just|only) the orders\b",
    re.IGNORECASE,
)
_ENDS_UNCLEARLY = "It is unclear where your table talk ends."
_MAY_BE_NO_TALK = 'Those words may not be meant for the others. After "say:", with a colon, you are not asked.'
_ALL_WOULD_READ = "Table talk cannot be sent to one player: everyone in the game would read this."
_MOST_LINES_TRIED = 5
_LONGEST_LOOKED_AT = 500

Test = Callable[[str], bool]


class Parted(NamedTuple):
    rest: str
    """The text with its talk blanked out, so that its other words keep their lines."""
    talk: str
    doubt: str = ""
    """Why the talk may not be meant for the whole table as it stands."""


def with_say_for_tell(text: str, others: Sequence[str]) -> str:
    """A line such as "Tell Bob: …" is table talk. If others would read it too, it is then asked about."""
    if not others:
        return text
    telling = re.compile(rf"^(?:and |please )?tell ({_first_names(others)}) ?: ?(?=\S)", re.IGNORECASE | re.MULTILINE)
    return telling.sub("say: " if len(others) == 1 else r"say: \1: ", text)


def part_talk(text: str, is_understood: Test, ends_in_orders: Test, names: Iterable[str]) -> Parted:
    """Talk runs on to an empty line, or to a line that is understood by itself. `names` are the players'."""
    pieces = re.split(f"([\n{WRAPPED}])", text)
    lines, breaks = pieces[::2], ["\n", *pieces[1::2]]
    said: list[str] = []
    is_talking = is_unclear = may_be_no_talk = False
    tried = 0
    for at, line in enumerate(lines):
        say = _SAY.search(line)
        if say and not _CONDITION.search(line[: say.start()]):
            said.append(line[say.end() :].strip())
            lines[at], is_talking = line[: say.start()], True
            has_a_colon = say[0].rstrip().endswith((":", "："))
            may_be_no_talk = may_be_no_talk or (not has_a_colon and _may_be_no_talk(line[say.start(1) :].strip()))
            is_unclear = is_unclear or any(map(_is_notation, said[-1].split(";")[1:]))
            tried += 1
            is_unclear = is_unclear or (not has_a_colon and tried <= _MOST_LINES_TRIED and ends_in_orders(said[-1]))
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
    talk = "\n".join(said)
    if _names_a_listener(talk, names):
        return Parted(rest, talk, _ALL_WOULD_READ)
    if may_be_no_talk:
        return Parted(rest, talk, _MAY_BE_NO_TALK)
    return Parted(rest, talk, _ENDS_UNCLEARLY if is_unclear else "")


def _may_be_no_talk(line: str) -> bool:
    opening = line[:_LONGEST_LOOKED_AT]
    return bool(_AS_PLAIN_ENGLISH.match(opening) or _A_CONFIDENCE.search(opening)) or asks_to_withhold(opening)


def asks_to_withhold(text: str) -> bool:
    """As "Don't tell Bob!" and "do not send her that bit" do."""
    return _A_PLEA.search(text) is not None


def _names_a_listener(talk: str, names: Iterable[str]) -> bool:
    """As in "say to Mei: …". "Say Mei, well played" is said to her in front of everyone."""
    first_names = _first_names(names)
    by_name = re.compile(rf"to (?:{first_names})\b|(?:{first_names}) ?:", re.IGNORECASE)
    return any(_TO_ONE_LISTENER.match(line) or by_name.match(line) for line in talk.split("\n"))


def _first_names(names: Iterable[str]) -> str:
    return "|".join(re.escape(name.split()[0]) for name in names if name.strip())


def _is_notation(line: str) -> bool:
    script = read_script(line[:200], 20)
    return bool(script.lines) and not script.fault
