"""Removing what a reply quotes. Quotes are known by their shape, so that the language does not matter."""

import re

from games.mail.reading import limits
from games.mail.reading.unmarked_quotes import Quote, Wording

ORIGINAL_FOLLOWS = "-----Original Message-----"

_QUOTED = re.compile("[>＞]")
_ADDRESS = re.compile(r"\w@[\w-]+\.\w")
_DATE = re.compile(r"\d[:：]\d\d|\b(?:19|20)\d\d(?!\d)|\d[./-]\d\d?[./-]\d\d")
_FIELD = re.compile(r"\*?([^\W\d][^:：@<\d]{0,24}?)\s*[:：](?!//)")
_FROM = re.compile(r"from|von|de|da|van|från|fra|od|от|від|lähettäjä|feladó|kimden|από|发件人|寄件者|差出人|보낸 ?사람")
_RULE = re.compile(r"[-_=—─*]{5,}")
_TITLED_RULE = re.compile(r"[-_=—]{2,} ?[^\W\d_].{0,60}?[-_=—]{2,}")
_ORIGINAL = re.compile(
    r"origin|forward|reply|ursprüng|weitergeleitet|oorspronk|oprind|opprinn|oryginal|transféré|reenviad|исходн|пересыл"
    r"|原始|元のメ|원본"
)
_WROTE = re.compile(
    r"wrote|writes|schrieb|écrit|escri|escrev|scritto|schreef|skrev|kirjoitti|napisa|писал|пишет|写道|작성"
)
_LONGEST_HEADING = 400
_MOST_PASTED = 3


def letters(text: str) -> str:
    """What is left of a text however it is wrapped, spaced or emphasised."""
    return re.sub(r"[\W_]+", "", text).casefold()


def without_quotes(lines: list[str], wording: Wording) -> tuple[list[str], dict[int, str]]:
    """The sender's lines, with an empty one for each that is not theirs, and those that were typed into our own mail.

    `wording` is that of the mail that is answered.
    """
    lines = _with_from_unescaped([line.strip() for line in lines])
    own = ["" if _QUOTED.match(line) else line for line in lines]
    quotes = [
        index for index, line in enumerate(lines) if line and not own[index] and any(own[max(index - 4, 0) : index])
    ]
    limits.check(len(quotes), limits.MOST_QUOTES, "separate quotes")
    limits.check(sum(map(bool, own)), limits.MOST_UNMARKED_LINES, "lines of text")
    ours = wording.find_in(own)
    _erase_parted_attributions(own, lines, ours)
    for index in quotes:
        _erase_attribution(own, lines, index)
    enclosed = _erase_originals(own, lines, ours)
    # Some programs mark a quote with bars. A few such lines may have been pasted by the sender.
    if sum(line.startswith("|") for line in own) > _MOST_PASTED:
        own = ["" if line.startswith("|") else line for line in own]
    _erase_signature_above_quote(own, lines)
    added = [enclosed[place] for place in wording.added_to([lines[index] for index in enclosed])]
    return own, {index: lines[index] for index in added}


def _with_from_unescaped(lines: list[str]) -> list[str]:
    """Some mail programs put ">" before a line that begins with "From ", as an mbox file needs. It is no quote."""
    is_quoted = [False, *(bool(_QUOTED.match(line)) for line in lines), False]
    return [
        line[1:] if line.startswith(">From ") and not (is_quoted[at] or is_quoted[at + 2]) else line
        for at, line in enumerate(lines)
    ]


def _erase_attribution(own: list[str], lines: list[str], quote: int) -> None:
    """Erase "On Monday, Sam wrote:" above a quote. It may be wrapped over three lines."""
    last = next(index for index in range(quote - 1, -2, -1) if index < 0 or lines[index])
    line = own[last][-_LONGEST_HEADING:]
    if not (line.endswith((":", "：")) or _TITLED_RULE.fullmatch(line)):
        return
    for first in range(last, max(last - 3, -1), -1):
        text = " ".join(own[first : last + 1])[-_LONGEST_HEADING:]
        if _DATE.search(own[first][:_LONGEST_HEADING]) and len(own[first]) > 25 and all(own[first:last]):
            own[first : last + 1] = [""] * (last + 1 - first)
            return
        if first == last and (
            _ADDRESS.search(text) or _WROTE.search(text) or not line.endswith(":") or _DATE.search(text)
        ):
            own[last] = ""


def _erase_parted_attributions(own: list[str], lines: list[str], ours: Quote) -> None:
    """Erase "On Monday, Sam wrote:" where the sender has typed between it and its quote.

    Where a second heading comes before the quote, the first opens somebody's unmarked mail, and is left to do so.
    """
    headings: list[int] = []
    for index, line in enumerate(lines):
        # Yahoo's unmarked quote opens with the style sheet of our mail.
        is_our_style = line.startswith(("#yiv", "@media"))
        if index in ours.beginnings or is_our_style or _QUOTED.match(line):
            if len(headings) == 1 and _is_parted_from_quote(lines[headings[0] + 1 : index]):
                _erase_attribution(own, lines, headings[0] + 1)
                if is_our_style:
                    own[index] = ORIGINAL_FOLLOWS
            headings = []
        elif _ends_attribution(lines, index):
            headings.append(index)


def _ends_attribution(lines: list[str], last: int) -> bool:
    """Whether a line ends an attribution of up to three lines."""
    if not lines[last].endswith((":", "：")):
        return False
    text = lines[last][-_LONGEST_HEADING:]
    for above in reversed(lines[max(last - 2, 0) : last]):
        if not above or above.endswith((":", "：")):
            break
        text = f"{above[-_LONGEST_HEADING:]} {text}"
    return _is_attribution([text])


def _is_parted_from_quote(between: list[str]) -> bool:
    """Whether there are lines between an attribution and a quote, and none of them is another mail's heading."""
    typed = [line[:_LONGEST_HEADING] for line in between if line]
    if any(line.endswith((":", "：")) and _WROTE.search(line) for line in typed):
        return False
    return bool(typed) and not any(_opens_original(typed[place : place + 7]) for place in range(len(typed)))


def _erase_signature_above_quote(own: list[str], written: list[str]) -> None:
    """Someone who writes under the quote may have a program that signs above it."""
    mark = next((index for index, line in enumerate(own) if line), 0)
    if own[mark : mark + 1] == ["--"]:
        quote = next((index for index in range(mark, len(own)) if written[index] and not own[index]), mark)
        own[mark:quote] = [""] * (quote - mark)


def _erase_originals(own: list[str], written: list[str], ours: Quote) -> list[int]:
    """An unmarked quote runs to the last line of our mail or, failing that, to the end. A marked one ends itself.

    Gives the indexes of the lines that lay within our mail.
    """
    filled = [index for index, line in enumerate(own) if line]
    lines = [own[index][:_LONGEST_HEADING] for index in filled]
    quoting = in_heading = False
    for place, index in enumerate(filled):
        if in_heading and any(line.startswith(">") for line in written[filled[place - 1] : index]):
            quoting = False
        if quoting:
            in_heading = in_heading and bool(_FIELD.match(lines[place]))
        else:
            in_heading = _opens_original(lines[place : place + 7])
            quoting = in_heading or index in ours.beginnings
        if quoting:
            own[index] = ""
        quoting = quoting and index != ours.end
    if not ours.beginnings or ours.end is None:
        return []
    within = range(min(ours.beginnings), ours.end + 1)
    return [index for index in filled if index in within and not own[index]]


def _opens_original(lines: list[str]) -> bool:
    first, *rest = lines
    if _TITLED_RULE.fullmatch(first) and _ORIGINAL.search(first.casefold()):
        return True
    if _TITLED_RULE.fullmatch(first) or _RULE.fullmatch(first) or first.casefold() == "begin forwarded message:":
        return _is_header_block(rest) or _is_attribution([first])
    return _is_header_block(lines) or _is_attribution(lines[:2])


def _is_header_block(lines: list[str]) -> bool:
    """From, Sent, To and Subject in any language, but not the Phone and Email of a signature."""
    if not lines or not (first := _FIELD.match(lines[0])):
        return False
    fields = [line for line in lines if _FIELD.match(line)]
    if len(fields) < 2 or not any(map(_FIELD.match, lines[1:3])):
        return False
    dated, addressed = any(map(_DATE.search, fields[:4])), any(map(_ADDRESS.search, lines[:5]))
    if _FROM.fullmatch(first[1].casefold()):
        return dated or addressed or len(fields) >= 3
    unbroken = len(fields) >= 3 and bool(_FIELD.match(lines[1]) or _ADDRESS.search(lines[1]))
    return unbroken and dated and (addressed or len(fields) >= 4)


def _is_attribution(lines: list[str]) -> bool:
    """A dated line that names a writer and ends in a colon, here or in the line that it wraps into."""
    text = lines[0] if lines[0].endswith((":", "：")) else " ".join(lines)
    if not (text.endswith((":", "：")) and _DATE.search(lines[0])):
        return False
    return bool(_ADDRESS.search(text) or _WROTE.search(text))
