"""Removing the marks that stand for pictures in a mail's text. Some change with every mail."""

import re

_FILE = r"[^\s<>\[\]]{1,500}\.(?:png|jpe?g|gif|bmp|webp|heic|svg|tiff?)"
# A description may be wrapped into a second line.
_DESCRIPTION = r"[^\[\]\n]{0,300}(?:\n[^\[\]\n]{0,300})?"
_LINK = r" ?<(?:https?|mailto):[^\s<>]{1,2000}>"
_MARK = re.compile(
    rf"(?:\[(?:cid:|image:|inline image\b|image removed by sender){_DESCRIPTION}\]"
    rf"|\[(?:{_FILE}|signature_\d+|image)\]|<{_FILE}>|<cid:[^\s<>]{{1,300}}>|\ufffc)(?:{_LINK})? ?",
    re.IGNORECASE,
)


def without_pictures(lines: list[str]) -> list[str]:
    return [line.strip() for line in _MARK.sub(_gap, "\n".join(lines)).split("\n")]


def _gap(mark: re.Match[str]) -> str:
    """The words on either side of a picture stay apart, by one space."""
    if mark.string.endswith(" ", 0, mark.start()):
        return ""
    return " "
