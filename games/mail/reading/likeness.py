"""Whether a line is an order, nearly one, or chat.

A near miss taken for chat would be skipped, and the orders after it would run. Chat taken for a near miss costs the
player a refusal. So a line is nearly an order when its words are the notation's, and chat when only its first is.
"""

import re
from difflib import get_close_matches
from functools import lru_cache

from games.mail.reading.courtesies import bare, is_greeting, is_sign_off
from games.mail.reading.spelling import slips_for
from rules.cards import COPIES
from rules.names import COLORS, SHIP_NAMES
from rules.notation.reading import ALIASES, GRAMMAR, read_order
from rules.notation.words import nearest, tidy, words_of
from rules.refusal import Refusal

# Stands where a line may or may not have been broken by the mail program. No order can be read with it.
DOUBT = "(wrapped?)"

_VERBS = (*GRAMMAR, *ALIASES)
_TAILS = ("using", "from", "drop", "free")
_KEYWORDS = frozenset((*_TAILS, *COLORS, *SHIP_NAMES.values(), "scrapyard", "none", "turn", "my", "in", "for", "fleet"))
_ASIDES = frozenset(
    ("please", "then", "now", "first", "again", "twice", "thanks", "ok", "just", "i", "i'll", "i’ll", "will", "it")
) | {"them", "all", "one", "two", "three", "four", "five", "six", "times", "more", "also", "finally", "ps", "orders"}
_CONDITION_WORDS = ("won", "win", "lost", "lose", "otherwise", "else")
_SQUARE = re.compile(r"[^\W\d]\d{1,2}|\d[a-x]|[a-e][a-x]\d{1,2}")
_ON_THE_MAP = "|".join(verb for verb in _VERBS if re.search(r"\d", GRAMMAR[ALIASES.get(verb, verb)][0]))
# An order with its spaces taken out, for those typed with spaces missing or astray.
_RUN_TOGETHER = re.compile(
    rf"(?:{'|'.join(_VERBS)})(?:.?(?:turn|{'|'.join(COPIES)}))?"
    rf"|(?:{_ON_THE_MAP})(?:{'|'.join(COLORS)})?[a-z]{{0,5}}\d\d?(?:[a-z]{{1,7}}\d\d?)?"
    r"|(?:reconfigure|reorgani[sz]e|resourceful).{1,5}|warp.{1,3}"
)
# Each is one slip from a short order.
_NAMES = frozenset(
    ("Ned", "Ed", "Enid", "Eno", "Eng", "Don", "Dona", "Donn", "Donne", "Dane", "Dene", "Dine", "Dore", "Doni", "Doe")
) | {"Dione", "Tone", "Jone", "Stan", "Stacy", "Stav", "Shay", "Tay", "Kemp", "Kees", "Deep", "Udo", "Uno", "Ando"}
# Each makes chat of a line that ends like an order: "Morning B", "Turn 3", "Room B2", "Very clever".
_CHAT_WORDS = (
    {"morning", "afternoon", "evening", "greetings", "mr", "mrs", "ms", "dr", "love", "thanks", "thank", "cheers"}
    | {"game", "round", "plan", "room", "building", "flat", "floor", "suite", "sorry", "poor"}
    | {"very", "so", "how", "too", "what", "that", "that's", "that’s", "was", "nice", "good", "great"}
    | {"you", "you're", "you’re", "your", "lucky", "another", "damn", "ouch", "rip", "goodbye", "rolled", "lost"}
    | {"feeling", "getting", "enjoy", "only", "day", "zug", "tour", "turno"}
)
# First words that are rare in chat; then "research" in other languages; then words that count only as verbs.
_SPEAKS_OF_ACTION = re.compile(
    r"(?<!your )(?:research|reconfigur|construct|deploy)(?!ed)"
    r"|recherch|forsch|investiga[rc]|ricerc|onderzoek|pesquis|исследов|研究"
    r"|(?:^\W*|[.!,:;] |\b(?:i|i['’]ll|will|let['’]?s|please|just|then|now|first) )"
    r"(?:move|attack|build|strike|transport|warp|modify)\b",
    re.IGNORECASE,
)
_SPEAKS_OF_PIECE = re.compile(
    rf"(?<![a-z])[a-x]\d\d?(?!\d)|(?<= )A\b|\b[B-E]\b(?!-)|(?i:\b(?:cube|{'|'.join(SHIP_NAMES.values())})\b)"
    r"|^[Aa] (?:\w+ ){0,2}(?:north|south|east|west|up|down|left|right)\b"
)
_LONGEST_PIECE = 200


def is_order(piece: str) -> bool:
    try:
        read_order(piece[:_LONGEST_PIECE])
    except Refusal:
        return False
    return True


def opens_condition(piece: str) -> bool:
    return bool(re.match(r"(?:if|otherwise|else)\b", tidy(piece)))


def pieces_of(line: str) -> list[str]:
    return re.split("[;；]", line)


def resembles_orders(line: str) -> bool:
    """Whether any part of the line is an order or nearly one."""
    return DOUBT in line or any(_resembles(piece.strip()[:_LONGEST_PIECE]) for piece in pieces_of(line))


def could_be_meant(line: str) -> bool:
    """A fainter likeness, such as "take speedy". It counts only ahead of the orders, where skipping does harm."""
    words = words_of(line)
    if not 1 <= len(words) <= 3 or is_sign_off(line):
        return False
    return (words[0] in _VERBS and line.islower()) or (len(words) == 1 and words[0] in COPIES)


def has_shape_of_order(line: str) -> bool:
    """A strange verb and what an order would name, such as "Upgrade A". It counts only if orders follow it."""
    typed = re.sub(r"(?i)^(?:ok|okay)\b\W*", "", line[:_LONGEST_PIECE])
    text = bare(typed)
    only_greets = is_greeting(typed) and not re.search(r"[,!.:] \w", typed)
    words = [word for each in words_of(text) if (word := each.strip("()[].!?\"'"))]
    if not 2 <= len(words) <= 5 or only_greets or is_sign_off(text) or text.endswith(":"):
        return False
    if _CHAT_WORDS & set(words[:-1]) or (words[0] == "turn" and words[1].isdigit()):
        return False
    if words[0] in tuple("abcde") and len(words) == 2:
        return _fits(words[1]) or words[1] == "roll"
    # The verb may be two words, as in "level up A".
    return any(all(map(_fits, rest)) and _names_a_piece(rest) for rest in (words[1:], words[2:]))


def speaks_of_action(line: str) -> bool:
    """Chat that may have been meant as an order, such as "Attack his flagship". Only the game can tell."""
    text = bare(line[:_LONGEST_PIECE])
    sentences = (each for each in re.split(r"(?<=[.!?]) ", text) if not is_greeting(each))
    return bool(_SPEAKS_OF_ACTION.search(text)) or any(
        _SPEAKS_OF_PIECE.search(each) and not _CHAT_WORDS & set(words_of(each)) for each in sentences
    )


def _names_a_piece(words: list[str]) -> bool:
    """A ship (perhaps in a Cyrillic or Greek look-alike), square, number or card. "a" may be only the article."""
    named = [word for word in words if word not in _ASIDES]
    return named[-1:] == ["a"] or any(
        word in COPIES or _SQUARE.fullmatch(word) or re.fullmatch("[b-e1-6\u0430\u0432\u0441\u0435\u03b1\u03b2]", word)
        for word in named
    )


@lru_cache(maxsize=1024)
def _resembles(piece: str) -> bool:
    if is_order(piece):
        return True
    heading, colon, rest = piece.replace("：", ":").partition(":")
    words = [word for each in words_of(piece.replace(":", " ")) if (word := each.strip("()[].!?\"'"))]
    if not words:
        return False
    if _is_condition(words_of(heading), bool(colon)) or (is_order(rest) and _hints_at_condition(heading)):
        return True
    if _RUN_TOGETHER.fullmatch("".join(words)) and not piece.endswith((",", ":")):
        return True
    if len(words) == 1:
        return _is_lone_slip(words[0], piece)
    return _starts_like_order(words) or _is_all_notation(words) or _ends_in_order(words)


def _is_condition(words: list[str], colon: bool) -> bool:
    """A condition, even with a slip in it or no colon, but not "If you are not the intended recipient"."""
    first, *rest = [word for word in words if word != "i"] or [""]
    about_ship = bool(re.match(r"[a-e]\b ?(?:\w{1,3}|=) ?(?:a )?\d\b", " ".join(rest)))
    about_combat = bool(rest and slips_for(rest[0], _CONDITION_WORDS))
    if first == "if":
        return about_ship or (about_combat and (colon or len(rest) == 1 or any(word in _VERBS for word in rest)))
    if slips_for(first, ("otherwise", "else", "ifwon", "iflost")):
        return (colon and not rest) or (bool(rest) and rest[0] in _VERBS)
    return colon and (about_ship or (len(rest) == 1 and rest[0] in _CONDITION_WORDS and len(first) <= 4))


def _hints_at_condition(heading: str) -> bool:
    """Whether what stands before ": research" was meant as a condition, unlike "Department"."""
    text = "".join(words_of(heading))
    return opens_condition(heading) or bool(re.search(r"^i?f|won|lost|wise|\d", text) or text == "i")


def _is_lone_slip(word: str, typed: str) -> bool:
    if typed.strip("-–—~.!/ ") in _NAMES or typed.endswith((",", ":")):
        return False
    if re.fullmatch(r"[a-x]\d\d?", word) or word == "free":
        return True
    return any(is_order(verb) or len(verb) >= 9 for verb in slips_for(word, _VERBS))


def _starts_like_order(words: list[str]) -> bool:
    first, *rest = words
    names_square = any(map(_SQUARE.fullmatch, rest[:5]))
    names_card = bool(get_close_matches(rest[0], COPIES, n=1, cutoff=0.72))
    if first in _VERBS:
        names_ship = rest[0] in tuple("bcde") or (rest[0] == "a" and " A" in GRAMMAR[ALIASES.get(first, first)][0])
        ends_turn = first == "end" and bool(slips_for(rest[-1], ("turn",))) and len(rest) <= 2
        return names_square or names_card or ends_turn or (names_ship and len(rest) <= 3) or all(map(_fits, rest))
    if first == "roll" and len(rest) == 1 and rest[0] in tuple("abcde"):
        return True
    if first in _TAILS and names_card and len(rest) == 1:
        return True
    if verbs := slips_for(first, _VERBS):
        fitting = all(map(_fits, rest)) and len(first) > 4
        return names_square or names_card or fitting or any(is_order(" ".join((verb, *rest))) for verb in verbs)
    verb = nearest(first, _VERBS) if len(rest) <= 6 else None
    return bool(verb) and is_order(f"{verb} {' '.join(rest)}") and rest != ["turn"]


def _fits(word: str) -> bool:
    return _is_notation(word) or word in _ASIDES or word in _VERBS or len(word) == 1


def _is_notation(word: str) -> bool:
    return word in _KEYWORDS or word in COPIES or bool(re.fullmatch("[a-e1-6]", word) or _SQUARE.fullmatch(word))


def _is_all_notation(words: list[str]) -> bool:
    """An order with no verb or a strange one ("A to c3", "fly A c3"), or the tail of one ("from d3")."""
    first, *rest = words
    if not (all(map(_is_notation, rest)) and any(map(_SQUARE.fullmatch, rest))):
        return False
    return _is_notation(first) or bool(slips_for(first, _TAILS)) or (len(rest) >= 2 and not rest[0].isdigit())


def _ends_in_order(words: list[str]) -> bool:
    """An order inside a sentence: "I will move A to c3" and "then end", but not "thanks in advance"."""
    while words and words[-1] in _ASIDES:
        words = words[:-1]
    for start in range(1, len(words)):
        if words[start] in _VERBS and is_order(" ".join(words[start:])):
            specific = any(
                _SQUARE.fullmatch(word) or word in COPIES or word in tuple("abcde") for word in words[start + 1 :]
            )
            if specific or (words[0] != "all" and all(word in _ASIDES for word in words[:start])):
                return True
    return False
