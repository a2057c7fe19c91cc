"""A letter as HTML, with its boards and graphs as inline pictures."""

from collections.abc import Sequence

from django.template.loader import render_to_string

from games.mail.reading import OUR_MAIL_BEGINS, OUR_MAIL_ENDS
from games.outgoing.parts import AnyPart, Board, Graph
from games.picture import board_in_words, board_png
from games.picture.graph import GRAPH_IN_WORDS, graph_png


def as_html(headline: str, parts: Sequence[AnyPart], mailto: str, id_suffix: str) -> tuple[str, dict[str, bytes]]:
    """Gives the page, and its pictures by Content-ID. `mailto` opens a reply, to which an order can be added."""
    pictures: dict[str, bytes] = {}
    shown = []
    for part in parts:
        picture = None
        if isinstance(part, Board):
            picture = {"id": f"board{len(pictures)}.{id_suffix}", "alt": board_in_words(part.position)}
            pictures[picture["id"]] = board_png(part.position, part.recent)
        elif isinstance(part, Graph):
            picture = {"id": f"graph{len(pictures)}.{id_suffix}", "alt": GRAPH_IN_WORDS}
            pictures[picture["id"]] = graph_png(part.course)
        shown.append((part, picture))
    context = {"first": OUR_MAIL_BEGINS, "last": OUR_MAIL_ENDS, "headline": headline, "parts": shown, "mailto": mailto}
    page = render_to_string("mail/letter.html", context)
    return "\n".join(filter(None, map(str.strip, page.splitlines()))), pictures
