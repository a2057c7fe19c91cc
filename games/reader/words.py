"""From text to words. A mark of punctuation is a word too, in one spelling for each sense."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from games.reader.forms import SPELLINGS
from rules.notation.words import folded, visible

WRAPPED = "\v"
"""Stands for a line break that a mail program may have made."""

# A template cannot spell a line break, a semicolon, a bar or an angle bracket, so these stand for them.
NEW_LINE, SEMICOLON, BAR, ARROW, SWAP = "¶", "⁏", "¦", "→", "↔"
ELLIPSIS, STAR = "…", "*"
ENDS_A_SENTENCE = (".", "?", NEW_LINE)
PAUSES = (",", ":", SEMICOLON)

# `\w` lacks the joiners and vowel marks of Arabic and Indic scripts, and accents that are typed apart.
LETTER = r"[^\W_]|[\u0300-\u036f\u0610-\u061a\u064b-\u065f\u0900-\u0963\u0966-\u0dff\u200c\u200d]"
_SQUARE = r"[a-x](?:1\d|2[0-4]|[1-9])"
_PIECE = re.compile(
    rf"""
    (?P<whole>
        (?:"[^"\n]{{1,80}}"\ ?)?(?<![^\s<>,;:()\[\]])<?[^\s<>@,;:()\[\]"]{{1,64}}@[\w-]+(?:\.[\w-]+)+>?  # An address.
        |<?https?://[^\s<>]*[^\s<>.,!?]>?
    )
    |(?P<smiley>(?<!\S)[:;]-?[)dp](?!\w))
    |(?P<word>(?:{LETTER})+(?:['’](?:{LETTER})+)?)
    |(?P<mark>(?<!\S):-?\((?!\w)|<[-=]?>|[-–—=]{{1,3}}>|:=|\.{{2,}}|\S|[\n\v])
    """,
    re.IGNORECASE | re.VERBOSE,
)
_LIST_MARKER = re.compile(r"^ *(?:\(?\d{1,2}[.)]|[-*•·–—◦▪]) +(?=\S)", re.MULTILINE)
_MAILTO = re.compile(r" ?<mailto:[^<>]*>|\[([^][]*)\]\(mailto:[^()]*\)")
_JOINER_IN_A_NAME = re.compile(r"(?<=[\u0600-\u0dff])([\u200c\u200d])")
_MARKS = {
    **dict.fromkeys((".", "!", "。"), "."),
    **dict.fromkeys(",()[]/", ","),
    **dict.fromkeys((">", "→", "➡", "⇒"), ARROW),
    **dict.fromkeys(("<>", "<->", "<=>", "↔"), SWAP),
    **dict.fromkeys(("=", ":="), "="),
    **dict.fromkeys("&+", "and"),
    ";": SEMICOLON,
    "@": "at",
    "×": "x",
    "...": ELLIPSIS,
    "\n": NEW_LINE,
}
# Only these are decoration. Any other sign may be a doubt, so it is an unknown word.
_DECORATION = "\"'`“”‘’«»„_\ufe0f\u20e3🏻🏼🏽🏾🏿🙂😊😀😃😄😁😎😉🎲🚀🤞🙏❤♥✨🎉💥🔥"
_DASHES = "-‐‑–—−"
_RUN_TOGETHER = re.compile(rf"([a-e])?(x)({_SQUARE})|([a-e])({_SQUARE})")
# Persian, Arabic and Indic keyboards have digits of their own.
_FOREIGN_DIGIT = re.compile(r"(?![0-9])\d")
_BOARD_LABEL = re.compile(r"[rbgy][A-E]|[rbgy][bcd]|[rbg]a")
_COLORS = {"r": "red", "b": "blue", "g": "green", "y": "yellow"}
_SQUARE_OR_SHIP = re.compile(rf"{_SQUARE}|[a-e]|[1-6]")
_TAKES_AN_IS = ("that", "it", "let", "he", "she", "here", "what", "whatever", "there", "who", "how", "where")
_GOES_ON_BELOW = (",", "with", "and")


class Word(NamedTuple):
    text: str
    """In lower case, and in the grammar's spelling."""
    start: int
    end: int
    follows_a_break: bool = False
    """A line break that may mean nothing stands before it."""


@dataclass(frozen=True)
class Text:
    source: str
    words: tuple[Word, ...]

    def typed(self, start: int, end: int) -> str:
        """Some words as they were typed."""
        return " ".join(self.source[self.words[start].start : self.words[end - 1].end].split())

    def lines(self) -> list[list[int]]:
        """The places of the words of each line that has any."""
        runs = groupby(range(len(self.words)), lambda at: self.words[at].text == NEW_LINE)
        return [list(line) for is_a_break, line in runs if not is_a_break]


def read_words(typed: str) -> Text:
    source = _without_list_markers(_visible(_MAILTO.sub(r"\1", typed)))
    words: list[Word] = []
    follows_a_break = False
    for piece in _PIECE.finditer(source):
        goes_on = piece[0] == "\n" and words and words[-1].text in _GOES_ON_BELOW
        if piece[0] == WRAPPED or goes_on:
            follows_a_break = True
            continue
        for text in _words_of(piece, words):
            words.append(Word(text, piece.start(), piece.end(), follows_a_break))
            follows_a_break = False
    return Text(source, tuple(words))


def _visible(text: str) -> str:
    """Without invisible characters, but for the joiners with which Persian and Indic names are spelt."""
    pieces = _JOINER_IN_A_NAME.split(text)
    pieces[::2] = map(visible, pieces[::2])
    return "".join(pieces)


def _without_list_markers(text: str) -> str:
    """One number with a stop after it is no list, and may be a choice."""
    markers = _LIST_MARKER.findall(text)
    if (len(markers) == 1 and any(map(str.isdigit, markers[0]))) or is_numbered_out_of_order(text):
        return text
    return _LIST_MARKER.sub("", text)


def is_numbered_out_of_order(text: str) -> bool:
    numbers = [int(digits) for marker in _LIST_MARKER.findall(text) for digits in re.findall(r"\d+", marker)]
    return numbers != sorted(numbers)


def _words_of(piece: re.Match[str], earlier: list[Word]) -> Iterator[str]:
    if piece["whole"]:
        yield piece[0].casefold()
    elif piece["word"]:
        yield from _spelt_out(piece[0])
    elif piece["mark"] and (mark := _sense_of_mark(piece, earlier)):
        yield mark


def _spelt_out(typed: str) -> list[str]:
    if _BOARD_LABEL.fullmatch(typed):
        return [_COLORS[typed[0]], typed[1].lower()]
    in_our_digits = _FOREIGN_DIGIT.sub(lambda digit: str(int(digit[0])), folded(typed))
    stem, _, ending = in_our_digits.replace("’", "'").partition("'")
    if ending == "s" and stem not in _TAKES_AN_IS:
        return [*_spelt_out(stem), "s"]
    if joined := _RUN_TOGETHER.fullmatch(stem + ending):
        return [part for part in joined.groups() if part]
    # The apostrophe is all that tells "we'll" from "well".
    word = f"i{ending}" if stem == "we" and ending == "ll" else stem + ending
    return SPELLINGS.get(word, word).split()


def _sense_of_mark(piece: re.Match[str], earlier: list[Word]) -> str:
    mark = piece[0] if piece[0] == "\n" else folded(piece[0])
    before, after = piece.string[piece.start() - 1 : piece.start()], piece.string[piece.end() : piece.end() + 4]
    opens_a_line = not earlier or earlier[-1].text == NEW_LINE
    # A plus by itself is a yes in much of eastern Europe.
    if mark == "+" and not earlier and not piece.string[piece.end() :].partition("\n")[0].strip():
        return "👍"
    if mark in _MARKS:
        return _MARKS[mark]
    if mark.startswith(".."):
        return ELLIPSIS
    if mark.endswith(">"):
        return ARROW
    if mark == "|":
        return BAR if opens_a_line else SEMICOLON
    if mark == "*":
        # A star that is never closed marks a correction. A pair is emphasis.
        return STAR if piece.string.count("*") == 1 else ""
    if mark in _DASHES:
        return _sense_of_dash(before, after, earlier)
    return "" if mark in _DECORATION else mark


def _sense_of_dash(before: str, after: str, earlier: list[Word]) -> str:
    if not (before.isalnum() and after[:1].isalnum()):
        return ","
    following = re.split(r"\W", after.casefold())[0]
    joins_squares = _SQUARE_OR_SHIP.fullmatch(earlier[-1].text) and _SQUARE_OR_SHIP.fullmatch(following)
    return ARROW if joins_squares else ""
