"""What the sender of a mail wrote in it."""

from email.message import Message
from html import unescape
from itertools import pairwise

from games.mail.reading import limits
from games.mail.reading.bodies import Body, read_body, shows
from games.mail.reading.pictures import without_pictures
from games.mail.reading.quotes import letters, without_quotes
from games.mail.reading.signatures import without_signature
from games.mail.reading.unmarked_quotes import Wording
from games.mail.reading.unreadable_formats import refuse_if_sealed
from games.reader import WRAPPED
from rules.notation.scripts import read_script

# Programs break lines between these columns, most at 72 to 78.
_NARROWEST, _WIDEST = 58, 80


def own_words(message: Message, wording: bytes = b"", *, opening_only: bool = False) -> str:
    """The sender's lines, without quotes or a signature. One that a program may have broken ends in `WRAPPED`.

    `wording` is the packed one of the mail that it answers, if that is known.
    """
    lines = _best_lines(message, Wording.unpacked(wording), opening_only)
    refuse_if_sealed(message, [line.removesuffix(WRAPPED) for line in lines])
    return "\n".join(lines).strip()


def could_be_read(line: str) -> bool:
    """Whether a line is in the notation."""
    script = read_script(line[:200], 20)
    return bool(script.lines) and not script.fault


def _best_lines(message: Message, wording: Wording, opening_only: bool) -> list[str]:
    plain = []
    if shows(message, "text/plain"):
        plain = _own_lines(read_body(message, "text/plain", opening_only), wording)
    if shows(message, "text/html"):
        # HTML is never wrapped, and some programs leave the line breaks out of the plain part.
        html = read_body(message, "text/html", opening_only)
        typed = _own_lines(html, wording)
        agree = letters("".join(typed)) == letters(unescape("".join(plain)))
        if agree or not any(plain) or html.leaves_out_text:
            return typed
    return [_marked_if_full(line, below) for line, below in pairwise([*plain, ""])]


def _marked_if_full(line: str, below: str) -> str:
    if below and len(line) <= _WIDEST and len(f"{line} {below.split()[0]}") > _NARROWEST:
        return line + WRAPPED
    return line


def _own_lines(body: Body, wording: Wording) -> list[str]:
    own, enclosed = without_quotes(body.lines, wording)
    for index, line in list(enclosed.items())[: limits.MOST_QUOTES]:
        # An order that was written into our own mail is shown with a bar, so that it is asked about.
        if could_be_read(line):
            own[index] = f"| {line}"
    length = sum(len(line) + 1 for line in own if line)
    limits.check(length, limits.LONGEST_OWN_WORDS, "characters besides what it quotes")
    own = without_signature(without_pictures(own))
    return [line for above, line in pairwise(["", *own]) if above or line]
