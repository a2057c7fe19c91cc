"""Building a mail's HTML. Any string that was not built here is escaped."""

from html import escape

from games.mail.writing.styles import INLINE
from games.mail.writing.text import sanitize

_HAVE_NO_END_TAG = ("img", "br")


class Markup(str):
    """HTML, which is taken as it stands."""


def joined(*children: str) -> Markup:
    """With white space between them."""
    return Markup(_inner(children))


def _inner(children: tuple[str, ...]) -> str:
    return "\n".join([each if isinstance(each, Markup) else escape(sanitize(each)) for each in children if each])


def tag(name: str, style: str, *children: str, **attributes: str | int) -> Markup:
    """`style` is the name of one in `styles.py`, or empty."""
    written = ""
    for key, value in attributes.items():
        written += f' {key}="{escape(str(value))}"'
    if style:
        written += f' class="{style}" style="{INLINE[style]}"'
    if name in _HAVE_NO_END_TAG:
        return Markup(f"<{name}{written}>")
    return Markup(f"<{name}{written}>{_inner(children)}</{name}>")


def layout(style: str, *rows: list[Markup]) -> Markup:
    """A table of these cells. Outlook lays out nothing else side by side, and pads nothing else."""
    lines = (tag("tr", "", *cells) for cells in rows)
    return tag("table", style, *lines, role="presentation", width="100%", cellpadding=0, cellspacing=0)
