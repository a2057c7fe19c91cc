"""The players' chapters of the manual, as pages."""

import re
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils.text import slugify
from django.views.decorators.http import require_safe
from markdown_it import MarkdownIt
from markdown_it.token import Token

from games.web.illustrations import EXAMPLES, before_and_after
from games.web.pages import page

_MANUAL = files("games.web") / "manual"
CHAPTERS = {
    "start-playing": "Start playing",
    "questions": "Questions",
    "rules": "Rules",
    "notation": "Notation",
    "email": "Playing by email",
    "grammar": "Your own words",
    "long-games": "Clocks and ratings",
    "learning": "Learning",
    "organising": "Organising",
    "dice": "Dice",
}
# The manual's stand-in for the server's own address.
_EXAMPLE_ADDRESS = "quantum@example.org"
# A comment that names a picture, and its caption. A drawing in text may follow, for readers of the file.
_PICTURE = re.compile(
    r"<p>&lt;!-- picture: ([\w-]+) --&gt;\n(.*?)</p>\n(?:<pre><code[^>]*language-board.*?</pre>)?", re.DOTALL
)
# A comment that says which mailed questions an entry answers.
_TOPICS = re.compile(r"^<!-- topics: .* -->\n", re.MULTILINE)

_markdown = MarkdownIt("commonmark", {"html": False}).enable("table")


class Heading(NamedTuple):
    tag: str
    anchor: str
    text: str


class Chapter(NamedTuple):
    title: str
    sections: list[Heading]
    html: str


@require_safe
def chapter(request: HttpRequest, name: str) -> HttpResponse:
    return page(request, "chapter", name=name, chapter=_read(name, settings.QUANTUM_MAIL_ADDRESS), chapters=CHAPTERS)


@cache
def _read(name: str, mail_address: str) -> Chapter:
    source = (_MANUAL / f"{name}.md").read_text(encoding="utf-8")
    tokens = _markdown.parse(_TOPICS.sub("", source).replace(_EXAMPLE_ADDRESS, mail_address))
    headings = []
    for token, following in zip(tokens, [*tokens[1:], None], strict=True):
        if token.type == "heading_open" and following:
            text = "".join(child.content for child in following.children or ())
            headings.append(Heading(token.tag, slugify(text), text))
            token.attrSet("id", headings[-1].anchor)
        elif token.type in ("table_open", "fence"):
            # A wide one scrolls, and the keyboard must be able to reach it.
            token.attrSet("tabindex", "0")
        elif token.type in ("th_open", "td_open"):
            # Alignment comes as an inline style, which the Content-Security-Policy forbids.
            token.attrs.pop("style", None)
        elif token.children:
            token.children = _relinked(token.children)
    html = _PICTURE.sub(_figure, _markdown.renderer.render(tokens, _markdown.options, {}))
    return Chapter(headings[0].text, [heading for heading in headings if heading.tag == "h2"], html)


def _figure(found: re.Match[str]) -> str:
    example = EXAMPLES[found[1]]
    before, after = before_and_after(example)
    parts = {"before": before, "after": after, "caption": found[2], "orders": example.orders}
    return render_to_string("web/illustration.html", parts)


def _relinked(tokens: list[Token]) -> list[Token]:
    """Links to chapters lead to their pages. Other files of the repository are not served, so their links go."""
    kept, unlinking = [], False
    for token in tokens:
        if token.type == "link_open":
            file, hash_sign, anchor = str(token.attrs["href"]).partition("#")
            if (name := file.removesuffix(".md")) in CHAPTERS:
                token.attrSet("href", f"/{name}{hash_sign}{anchor}")
            unlinking = bool(file) and name not in CHAPTERS and "://" not in file
        if token.type != "image" and not (unlinking and token.type in ("link_open", "link_close")):
            kept.append(token)
    return kept
