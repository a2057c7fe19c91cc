"""The files that a letter can carry. They are made as it is sent, so that no row holds them."""

import re
from importlib.resources import files

import msgspec
from django.conf import settings

from games.models import Game
from games.outgoing.parts import Attachment
from games.services.gameplay import history, story


def files_of(part: Attachment, game: Game | None) -> dict[str, str]:
    """Each file's text, by its name."""
    if part.what == "rules":
        guide = f"{_chapter('start-playing')}\n{_chapter('email')}"
        return {"quantum-rules.txt": _chapter("rules"), "quantum-by-email.txt": guide}
    if game is None:
        return {}
    return {
        f"quantum-{game.pk}.json": msgspec.json.encode(history.record_of(game)).decode(),
        f"quantum-{game.pk}.txt": "\n".join(story.since(game, -1).lines),
    }


def _chapter(name: str) -> str:
    """Without the markup that means nothing outside the manual."""
    text = (files("games") / "web/manual" / f"{name}.md").read_text(encoding="utf-8")
    text = re.sub(r"^(?:<!--.*-->|```.*)\n", "", text, flags=re.MULTILINE)
    return re.sub(r"\[([^][]+)\]\([^()]+\)", r"\1", text).replace("quantum@example.org", settings.QUANTUM_MAIL_ADDRESS)
