"""The words that people put around their orders."""

import re

from rules.notation.words import visible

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
_YES = (
    r"(?:yes|y|yep|yeah|yup|sure|correct|(?:i )?confirm(?:ed)?|go ahead|do (?:it|that)|i do|i(?: am|'m) sure"
    r"|(?:that|it|this)(?: was| is|'s) (?:me|mine|right|correct)|it (?:was|is)|that address is mine(?: too)?)"
)
_SECOND_THOUGHTS = re.compile(r"\b(?:no|not|never|but|wait|cancel)\b|n['’]t\b", re.IGNORECASE)
# Narrower, so that "No hard feelings" and a footer's "Do not print this" take nothing back.
_TAKES_BACK = re.compile(
    r"\W*(?:(?:oh|um|hm+|sorry|actually|but|or|please)\W+){0,3}"
    r"(?:(?:no|nope|wait|stop|cancel|don['’]?t|do not)(?:\W*$|[,.!:…]| (?:wait|no|a|do|that|it|resign|add)\b)"
    r"|(?:maybe |rather )?not(?:\W*$| (?:yet|now|today))|(?:hold|hang) on\b|on second thought|scratch that"
    r"|never ?mind|i(?:['’]ve| have)? changed my mind|i take (?:it|that) back)",
    re.IGNORECASE,
)
_PLAIN_YES = re.compile(rf"(?:(?:ok|okay|please) )?{_YES}(?: (?:{_YES}|{_THANKS})){{0,4}}", re.IGNORECASE)


def bare(line: str) -> str:
    """The line without its greeting, please, thanks, quotes and stops."""
    text = _OPENING.sub("", " ".join(visible(line).split()), count=1).strip(_WRAPPING)
    return _CLOSING.sub("", text).strip(_WRAPPING + ",")


def is_greeting(line: str) -> bool:
    return bool(re.match(rf"(?:{_HELLO})\b", line, re.IGNORECASE)) and len(line.split()) <= 3


def is_name(line: str) -> bool:
    has_shape = line.istitle() and re.fullmatch(r"[\w.'’ -]{0,40}[^\W\d]", line)
    return bool(has_shape) and not (is_greeting(line) or is_sign_off(line))


def is_plain_yes(line: str) -> bool:
    """Only words of agreement, such as "Yes, that was me". A lone "ok" may mean no more than "I have read it"."""
    words = " ".join(re.findall(r"[\w']+", line[:200].replace("’", "'")))
    return bool(_PLAIN_YES.fullmatch(words))


def sounds_doubtful(line: str) -> bool:
    return bool(_SECOND_THOUGHTS.search(line)) or takes_it_back(line)


def takes_it_back(line: str) -> bool:
    return bool(_TAKES_BACK.match(line[:200]))


def is_sign_off(line: str) -> bool:
    """A known farewell or, in any language, a few words and a comma."""
    return bool(_SIGN_OFF.fullmatch(line))
