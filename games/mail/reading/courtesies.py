"""The words that people put around their orders."""

import re

_MARKER = r"(?:(?:\(?\d{1,3}[.)]|[-*•·–—])\s*)?"
_HELLO = r"hi|hello|hey|dear|hallo|hola|bonjour|salut|ciao|hej|привет|ok|okay"
_THANKS = r"please|pls|thanks|thank you|thx|cheers|danke|merci|gracias|grazie|спасибо"

SAY = re.compile(rf"\s*{_MARKER}say(?:\s*[:：]\s*|,?\s+)(?=\S)", re.IGNORECASE)
SIGNATURE_FOLLOWS = re.compile("--")

_OPENING = re.compile(rf"^{_MARKER}(?:(?:{_HELLO})\b(?:[^,!.:]{{0,25}}[,!.:])? ?)?(?:please,? )?", re.IGNORECASE)
_CLOSING = re.compile(rf"[,.!]? (?:{_THANKS})$", re.IGNORECASE)
_WRAPPING = "\"'`“”‘’«»„*.!?。 "
_SIGN_OFF = re.compile(
    rf"(?:{_THANKS}|(?:best|kind|warm) \w+|best|regards|yours|love|bye|good luck|sent from .*|take care|take it easy"
    r"|(?:keep|stay) (?:well|safe|warm|cool|tuned|in touch|it up|going|smiling|healthy))[.!]*|[^,;]{1,30}[,，]",
    re.IGNORECASE,
)


def bare(line: str) -> str:
    """The line without its greeting, please, thanks, quotes and stops."""
    text = _OPENING.sub("", " ".join(line.split()), count=1).strip(_WRAPPING)
    return _CLOSING.sub("", text).strip(_WRAPPING + ",")


def is_sign_off(line: str) -> bool:
    """A known farewell or, in any language, a few words and a comma."""
    return bool(_SIGN_OFF.fullmatch(line))
