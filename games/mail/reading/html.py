"""An HTML body as the lines that a reader sees, quoted as in plain mail."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

from games.mail.reading import limits
from games.mail.reading.quotes import ORIGINAL_FOLLOWS

_CONTAINERS = frozenset(("div", "blockquote", "pre", "ol", "ul", "table", "section", "article"))
# These may be left unclosed, so they do not count towards the depth.
_BREAKS = frozenset(("p", "li", "tr", "hr", "dt", "dd", "h1", "h2", "h3", "h4", "h5", "h6", "center", "address"))
_UNSEEN = frozenset(("style", "script", "title", "xml", "s", "strike", "del"))
_QUOTE = re.compile(r"gmail_attr|yahoo_quoted|zmail_extra|moz-forward-container|OLK_SRC_BODY_SECTION")
# Outlook does not wrap the original in anything: it runs from one of these to the end.
_ORIGINAL = re.compile(r"divRplyFwdMsg|stopSpelling|mail-editor-reference-message-container")
_HIDDEN = re.compile(r"display:\s*none|line-through")
STRUCK = re.compile(r"<(?:s|strike|del)\b|line-through", re.IGNORECASE)
_KEEPS_LINES = re.compile(r"white-space:\s*(?:pre|break-spaces)")
_INDENT_ONLY = re.compile(r"border:\s*(?:medium )?none(?!.*border-left)")
_LONGEST_ATTRIBUTE = 1_000


class _Box(NamedTuple):
    tag: str
    quoted: bool = False
    hidden: bool = False
    keeps_lines: bool = False


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self.line: list[str] = []
        self.boxes = [_Box("")]
        self.span_keeps_lines = False
        self.hidden_spans = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: (value or "")[:_LONGEST_ATTRIBUTE] for name, value in attrs}
        names, style = f"{given.get('class')} {given.get('id')}", given.get("style", "").lower()
        if tag == "br" or tag in _CONTAINERS or tag in _BREAKS:
            self._end_line(even_if_empty=tag == "br")
        elif tag in ("td", "th"):
            self.handle_data(" ")
        elif tag == "span":
            self.span_keeps_lines |= bool(_KEEPS_LINES.search(style))
            self.hidden_spans += bool(self.hidden_spans or _HIDDEN.search(style))
        outer = self.boxes[-1]
        if _ORIGINAL.search(names) and not outer.quoted:
            self.lines.append(ORIGINAL_FOLLOWS)
        if tag in _CONTAINERS or tag in _UNSEEN:
            limits.check(len(self.boxes), limits.DEEPEST_HTML, "levels of HTML")
            # Gmail's indent button makes a blockquote with no border.
            quote = tag == "blockquote" and (given.get("type") == "cite" or not _INDENT_ONLY.search(style))
            box = _Box(
                tag,
                quoted=outer.quoted or quote or bool(_QUOTE.search(names)),
                hidden=outer.hidden or tag in _UNSEEN or bool(_HIDDEN.search(style)),
                keeps_lines=outer.keeps_lines or tag == "pre" or bool(_KEEPS_LINES.search(style)),
            )
            self.boxes.append(box)

    def handle_endtag(self, tag: str) -> None:
        if tag in _CONTAINERS or tag in _BREAKS:
            self._end_line()
        elif tag == "span":
            self.span_keeps_lines = False
            self.hidden_spans = max(0, self.hidden_spans - 1)
        if tag in _CONTAINERS or tag in _UNSEEN:
            tags = [box.tag for box in reversed(self.boxes)]
            if tag in tags:
                del self.boxes[-1 - tags.index(tag) :]

    def handle_data(self, data: str) -> None:
        box = self.boxes[-1]
        if not (box.hidden or self.hidden_spans):
            first, *rest = data.split("\n") if box.keeps_lines or self.span_keeps_lines else [data]
            self.line.append(first)
            for line in rest:
                self._end_line(even_if_empty=True)
                self.line.append(line)

    def parse_marked_section(self, i: int, report: int = 1) -> int:
        """Word writes `<![if ...]>`. Browsers skip any such section, where Python raises on an unknown one."""
        end = self.rawdata.find(">", i)
        return end + 1 if end >= 0 else -1

    def _end_line(self, even_if_empty: bool = False) -> None:
        text = " ".join("".join(self.line).split())
        self.line = []
        if text or even_if_empty:
            self.lines.append(f"> {text}" if self.boxes[-1].quoted else text)


def html_lines(html: str) -> list[str]:
    reader = _Reader()
    # The last tag flushes the text. `close` would too, but takes quadratic time over unfinished tags.
    reader.feed(re.sub(r"&#\d{10,}", "\ufffd", html) + "<p>")
    return reader.lines
