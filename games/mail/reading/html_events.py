"""Where each element of an HTML body opens and closes, though its tags be missing or out of order.

justhtml reads the tags, but does not nest them. A browser's parser copies each unclosed `<b>` into every later
paragraph, so 27 kB of HTML can take a gigabyte. Here nothing is copied, and an element may outlast its parent.
"""

from collections.abc import Set
from typing import NamedTuple

from justhtml import Element, stream

from games.mail.reading import limits

CELLS = frozenset(("td", "th"))
BLOCKS = (
    frozenset(("div", "p", "blockquote", "pre", "hr", "center", "address", "h1", "h2", "h3", "h4", "h5", "h6"))
    | {"section", "article", "header", "footer", "main", "aside", "nav", "figure", "ol", "ul", "li", "dl", "dt", "dd"}
    | {"table", "caption", "thead", "tbody", "tfoot", "tr"}
)
_BLOCKS_AND_CELLS = BLOCKS | CELLS
_EMPTY = frozenset(("br", "hr", "img", "wbr", "col", "input", "area", "source", "embed", "param", "track"))
_NOT_IN_THE_BODY = frozenset(("html", "head", "body", "meta", "link", "base", "style", "script", "title"))
# Left unclosed, these go on into the next paragraph.
_FORMATTING = frozenset(("b", "i", "u", "s", "strike", "em", "strong", "font", "big", "small", "tt", "code"))
# The start of each key also ends these, whose end tags are optional.
_ENDS = {"li": {"li"}, "dt": {"dt", "dd"}, "dd": {"dt", "dd"}, "td": CELLS, "th": CELLS, "tr": CELLS | {"tr"}}


class Opened(NamedTuple):
    element: Element


class Closed(NamedTuple):
    element: Element


class Text(NamedTuple):
    text: str
    element: Element


class Page:
    def __init__(self, html: str) -> None:
        self.events: list[Opened | Closed | Text] = []
        self.style_sheets: list[str] = []
        self._open: list[Element] = []
        self._open_element("html", {})
        self._open_element("body", {})
        self._read(html)

    def _read(self, html: str) -> None:
        limits.check(html.count("<"), limits.MOST_HTML_TAGS, "HTML tags")
        begun = ""
        for event in stream(html):
            if event[0] == "start":
                begun, attributes = event[1]
                self._start_tag(begun, attributes)
            elif event[0] == "end":
                begun = ""
                self._end_tag(event[1])
            elif event[0] == "text" and begun == "style":
                self.style_sheets.append(event[1])
            elif event[0] == "text" and begun not in ("script", "title"):
                self.events.append(Text(event[1], self._open[-1]))

    def _start_tag(self, name: str, attributes: dict[str, str | None]) -> None:
        limits.check(len(attributes), limits.MOST_HTML_ATTRIBUTES, "attributes in one HTML tag")
        if name == "body":
            body = self._open[1]
            body.attrs = attributes | body.attrs
        if name in _NOT_IN_THE_BODY:
            return
        if name in _BLOCKS_AND_CELLS:
            self._close_blocks({"p", *_ENDS.get(name, ())})
        self._open_element(name, attributes)
        if name in _EMPTY:
            self._close(len(self._open) - 1)

    def _end_tag(self, name: str) -> None:
        if name in _NOT_IN_THE_BODY:
            return
        if depth := self._innermost({name}):
            self._close(depth)
        elif name in ("p", "br"):
            # A browser breaks the line at these end tags, even with no start tag.
            self._open_element(name, {})
            self._close(len(self._open) - 1)

    def _open_element(self, name: str, attributes: dict[str, str | None]) -> None:
        limits.check(len(self._open), limits.DEEPEST_HTML, "levels of HTML")
        element = Element(name, attributes, "html")
        if self._open:
            self._open[-1].append_child(element)
        self._open.append(element)
        self.events.append(Opened(element))

    def _close_blocks(self, names: Set[str]) -> None:
        while (depth := self._innermost(_BLOCKS_AND_CELLS)) and self._open[depth].name in names:
            self._close(depth)

    def _close(self, depth: int) -> None:
        element, *inner = self._open[depth:]
        if element.name in CELLS or element.name in ("tr", "table"):
            lasting = []
        elif element.name not in BLOCKS and any(each.name in BLOCKS for each in inner):
            lasting = inner
        else:
            lasting = [each for each in inner if each.name in _FORMATTING]
        self._open[depth:] = lasting
        ended = set(inner).difference(lasting)
        self.events += [Closed(each) for each in reversed(inner) if each in ended]
        self.events.append(Closed(element))

    def _innermost(self, names: Set[str]) -> int:
        """The depth of the innermost open element with one of the names, or 0."""
        for depth in range(len(self._open) - 1, 0, -1):
            if self._open[depth].name in names:
                return depth
        return 0
