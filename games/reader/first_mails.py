"""Whether a stranger's mail is about playing here. Spam must get no answer, which would go to whomever it forged."""

import re

from games.reader import passages
from games.reader.context import Scene
from games.reader.reading import is_understood

_MOST_WORDS = 150
_MOST_WORDS_OF_A_GREETING = 6
_LIKELY = 0.5
_LINK = re.compile(r"https?://|\bwww\.", re.IGNORECASE)
_GREETING = re.compile(r"\W*(?:hi|hello|hey|hallo|hola|good (?:morning|afternoon|evening))\b", re.IGNORECASE)
_REPLY = re.compile(r"(?:re|aw|fwd?) ?:", re.IGNORECASE)
_OUR_NAME = re.compile(r"\bquantum\b", re.IGNORECASE)
_OF_PLAYING = re.compile(r"\b(?:games?|play\w*|match|opponents?|rules|join|sign up)\b", re.IGNORECASE)
_FOR_NEWCOMERS = (
    "about", "accept", "bot_game", "bots", "competitions", "cost", "find_game", "goal", "help", "invite", "learn",
    "length", "new_game", "server", "show_rules", "web", "writing",
)  # fmt: skip


def is_about_playing(words: str, subject: str) -> bool:
    scene = Scene(settings=frozenset())
    is_in_another_thread = _REPLY.match(subject) and not _OUR_NAME.search(subject)
    if len(words.split()) > _MOST_WORDS or _LINK.search(words) or is_in_another_thread:
        return False
    is_a_short_hello = len(words.split()) <= _MOST_WORDS_OF_A_GREETING and _GREETING.match(words)
    if is_a_short_hello and is_understood(words, scene):
        return True
    whole = passages.passage(words or subject, scene)
    if whole.chance_of("spam") > _LIKELY:
        return False
    if _OUR_NAME.search(subject) and len(subject.split()) <= _MOST_WORDS_OF_A_GREETING:
        return True
    candidates = [whole, passages.passage(subject, scene), *passages.sentences_in(words, scene)]
    names_the_subject = _OF_PLAYING.search(f"{subject} {words}") or _OUR_NAME.search(words)
    if not (names_the_subject or is_a_short_hello):
        return False
    return any(each.chance_of(*_FOR_NEWCOMERS) > _LIKELY for each in candidates)
