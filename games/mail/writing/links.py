"""Keeping dead links out of the mail of a server whose pages no player can open."""

import re
from collections.abc import Iterable

from django.conf import settings

from games.outgoing.parts import AnyPart, Link, Paragraph, PlanningLink


def without_dead_links(parts: Iterable[AnyPart]) -> list[AnyPart]:
    if not settings.QUANTUM_MAIL_ONLY:
        return list(parts)
    kept: list[AnyPart] = []
    for part in parts:
        if isinstance(part, Link) and not part.url.startswith("mailto:"):
            kept += [Paragraph(part.otherwise, "quiet")] if part.otherwise else []
        elif not isinstance(part, PlanningLink):
            kept.append(part)
    return kept


def without_dead_urls(text: str) -> str:
    """On a server that has only mail, put the mailbox's address in place of any link to a page."""
    if "://" not in text or not settings.QUANTUM_MAIL_ONLY:
        return text
    return re.sub(rf"{re.escape(settings.QUANTUM_URL)}(?:/\S*[\w/]|/)?", settings.QUANTUM_MAIL_ADDRESS, text)
