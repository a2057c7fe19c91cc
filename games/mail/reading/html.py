"""An HTML body as the lines that a reader sees, quoted as in plain mail."""

import re
from enum import Enum, auto

from justhtml import Element

from games.mail.reading.html_events import BLOCKS, CELLS, Closed, Opened, Page, Text
from games.mail.reading.quotes import ORIGINAL_FOLLOWS
from games.mail.reading.styles import Styles

_STRUCK = frozenset(("s", "strike", "del"))
_NEVER_SHOWN = frozenset(("xml", "template"))
_QUOTE = re.compile(r"yahoo_quoted|zmail_extra|moz-forward-container|OLK_SRC_BODY_SECTION")
# Outlook does not wrap the original in anything: it runs from one of these to the end.
_ORIGINAL = re.compile(r"divRplyFwdMsg|stopSpelling|mail-editor-reference-message-container")
# Only Thunderbird's signature box is cut. People type inside those of Gmail, Outlook and Apple Mail.
_SIGNATURE = re.compile(r"moz-signature")
_ATTRIBUTION = re.compile(r"gmail_attr")
_NO_BORDER = re.compile(r"border:\s*(?:medium )?none")


class _Role(Enum):
    QUOTE = auto()
    ATTRIBUTION = auto()
    LEFT_OUT = auto()
    NEVER_SHOWN = auto()


class HtmlText:
    def __init__(self, html: str) -> None:
        self.lines: list[str] = []
        self.leaves_out_text = False
        """Whether any text was struck out, hidden or marked as a signature. A plain part would not show that."""
        page = Page(html)
        self._styles = Styles(page.style_sheets, len(html))
        self._line: list[str] = []
        self._within: dict[_Role, set[Element]] = {role: set() for role in _Role}
        for event in page.events:
            match event:
                case Opened(element):
                    self._open(element)
                case Closed(element):
                    self._close(element)
                case Text(text, element):
                    self._add_text(text, element)
        self._end_line()

    def _open(self, element: Element) -> None:
        names = f"{element.attrs.get('class')} {element.attrs.get('id')}"
        is_quote = _is_blockquote(element) or bool(_QUOTE.search(names))
        if element.name in BLOCKS or element.name == "br" or is_quote:
            self._end_line(even_if_empty=element.name == "br")
        elif element.name in CELLS:
            self._line.append(" ")
        if element.name in _NEVER_SHOWN:
            self._within[_Role.NEVER_SHOWN].add(element)
        if self._within[_Role.QUOTE]:
            return
        if _ORIGINAL.search(names):
            self.lines.append(ORIGINAL_FOLLOWS)
        if is_quote:
            self._within[_Role.QUOTE].add(element)
        if _ATTRIBUTION.search(names):
            self._within[_Role.ATTRIBUTION].add(element)
        if self._styles.of(element).hides_all_within or element.name in _STRUCK or _SIGNATURE.search(names):
            self._within[_Role.LEFT_OUT].add(element)

    def _close(self, element: Element) -> None:
        if element.name in BLOCKS or element in self._within[_Role.QUOTE]:
            self._end_line()
        for elements in self._within.values():
            elements.discard(element)

    def _add_text(self, text: str, element: Element) -> None:
        if self._within[_Role.NEVER_SHOWN]:
            return
        # A quote is most of a reply and is cut anyway, so its styles are not worked out.
        if self._within[_Role.QUOTE]:
            self._line.append(text)
            return
        style = self._styles.of(element)
        if self._within[_Role.LEFT_OUT] or style.hides_own_text:
            self.leaves_out_text |= bool(text.strip())
        elif style.keeps_lines:
            first, *rest = text.split("\n")
            self._line.append(first)
            for line in rest:
                self._end_line(even_if_empty=True)
                self._line.append(line)
        else:
            self._line.append(text)

    def _end_line(self, even_if_empty: bool = False) -> None:
        text = " ".join("".join(self._line).split())
        self._line = []
        if self._within[_Role.ATTRIBUTION] and text.endswith((":", "：")):
            # Whatever else is in Gmail's box for "Sam wrote:" was typed there.
            self._within[_Role.ATTRIBUTION].clear()
            self.lines.append(f"> {text}")
        elif self._within[_Role.QUOTE] and (text or even_if_empty):
            self.lines.append(f"> {text}")
        elif text or even_if_empty:
            self.lines.append(text)


def _is_blockquote(element: Element) -> bool:
    """Gmail's indent button makes one with no border, which is no quote."""
    if element.name != "blockquote":
        return False
    style = (element.attrs.get("style") or "").lower()
    only_indents = bool(_NO_BORDER.search(style)) and "border-left" not in _NO_BORDER.split(style)[-1]
    return element.attrs.get("type") == "cite" or not only_indents
