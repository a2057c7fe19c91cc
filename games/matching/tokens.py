"""From a line of text to tokens."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from rapidfuzz.distance import OSA

from games.matching.vocabulary import BUT, DIRECTIONS, GAME_WORDS, LONGEST_PHRASE, OVER, PHRASES, SHIPS, SO, Token
from rules.names import COLORS, Color
from rules.squares import BIT

WRAPPED = "\v"
"""Stands for a line break that a mail program may have made."""

_ORDINALS = {"first": "1", "1st": "1", "second": "2", "2nd": "2", "third": "3", "3rd": "3", "fourth": "4"}
_COUNTS = {"one": "1", "two": "2", "both": "2", "three": "3", "four": "4", "five": "5"}
_COUNT, _ORDINAL = rf"[1-5]|{'|'.join(_COUNTS)}", "|".join(_ORDINALS)
_IF = r"(?:if|assuming|provided|when|should)(?: (?:i|we|you|it|that|this|(?:the|my|that) attack))?"
_FIGHT = r"(?: (?:it|that|(?:the|that) (?:fight|combat|battle|attack)))?"
_FACES = r"(?:an? )?[1-6](?:(?:, ?|,? or | ?[/–-] ?| to )(?:an? )?[1-6]\b(?! ?(?:to|attack)))*"
_PIECE = re.compile(
    rf"""(?P<won>{_IF} (?:wins?|won|works|succeeds?|(?:am |is )?successful){_FIGHT}|on a win)\b
    |(?P<lost>{_IF} (?:loses?|lost|fails?|(?:do|does)(?:n't| not) (?:win|work)){_FIGHT}|on a loss)\b
    |(?P<otherwise>otherwise|(?<!nothing )(?:or )?else|if not)\b
    |(?P<face>if (?P<ship>[a-e]|it|i)(?:'s| ?=| (?:is|becomes|rolls?|gets?|comes up|lands on)) ?(?P<faces>{_FACES}))\b
    |(?P<roll>(?:^|(?<=[.;!] ))on (?P<rolls>a {_FACES})(?=[,:]))
    |(?P<nth_action>(?:(?:with|for|as|use|using) )?(?:(?:my|the) )?(?:{_ORDINAL}|last|final|next) action|action \d)\b
    |(?P<actions>(?:(?:with|for|use|using) )?(?P<which>(?:(?:all|my|the|of|rest|remaining|other|last) ){{0,4}})
        (?P<many>(?:{_COUNT}|an) )?(?:remaining )?action(?P<plural>s)?(?: left)?)\b
    |(?P<times>[x×] ?(?P<after>[2-5])|(?P<before>{_COUNT})(?: ?[x×]| (?:more )?times?))(?!\w)
    |(?P<pick>(?:the )?(?P<ordinal>{_ORDINAL}|last) (?:one|option|choice|plan|suggestion)|the (?P<bare>{_ORDINAL}))\b
    |(?P<noise>\d+ ?%(?: chance)?(?: to win)?|(?<!\S)[:;]-?[()dp](?!\S))
    |(?P<word>[^\W_]+(?:'[^\W_]+)?)
    |(?P<mark>[-–—=]{{1,8}}>|(?<=\s)[-–—]+(?=\s)|\S|\v)""".replace("\n    |", "|")
    .replace("\n        ", "")
    .replace(" ", r"[ \v]"),
    re.IGNORECASE,
)
_MARKS = {
    **dict.fromkeys(".!…。", Token("break", ".")),
    **dict.fromkeys(",()[]–—&+", Token("break", "and")),
    **{mark: Token("break", mark) for mark in (";", ":", "?", WRAPPED)},
    **dict.fromkeys("→>➡", Token("preposition", "to")),
    **dict.fromkeys("❌👎🚫⛔🛑❓🤔", Token("doubt")),
    "=": Token("preposition", "as"),
    "@": Token("preposition", "on"),
    "#": Token("filler"),
}
_DECORATION = "-‐‑\"'`“”‘«»„*_•"


class Word(NamedTuple):
    token: Token
    start: int
    end: int


def words_in(line: str, players: Mapping[Color, str]) -> list[Word]:
    """`players` may be named in place of their colours."""
    named = {tuple(name.casefold().split()): Token("name", color) for color, name in players.items()}
    pieces = [piece for piece in _PIECE.finditer(line) if not _is_decoration(piece)]
    stems = [_stem(piece["word"] or "") for piece in pieces]
    words: list[Word] = []
    at = 0
    while at < len(pieces):
        phrases = (tuple(stems[at : at + size]) for size in range(LONGEST_PHRASE, 0, -1))
        phrase = next((each for each in phrases if each in PHRASES or each in named), ())
        tokens = [PHRASES.get(phrase) or named[phrase]] if phrase else _tokens_of(pieces[at], stems[at])
        last = at + (len(phrase) or 1) - 1
        words += [Word(token, pieces[at].start(), pieces[last].end()) for token in tokens]
        at = last + 1
    return list(_paired(list(_in_context(_handing_over(words, line), line))))


def means_something(text: str) -> bool:
    """Whether the text has a word that could give, change or take back an order."""
    harmless = ("unknown", "filler", "break", "preposition")
    return any(word.token.kind not in harmless for word in words_in(text, {}))


def ordinals_in(text: str) -> set[int]:
    return {int(_ORDINALS[word]) for word in re.findall(rf"\b(?:{_ORDINAL})\b", text.casefold())}


def has_verb(text: str) -> bool:
    return any(word.token.kind == "verb" for word in words_in(text, {}))


def hesitates(text: str) -> bool:
    """Whether the text may take back or question what stands beside it."""
    return any(is_hesitant(word.token) for word in words_in(text, {}))


def is_hesitant(token: Token) -> bool:
    return token.kind in ("no", "opener") or token in (Token("doubt"), BUT, Token("break", "?"))


def misspelt(word: str, vocabulary: Iterable[str] = GAME_WORDS) -> str | None:
    """The word that is one slip away, or two if it is long."""
    near = (each for each in vocabulary if OSA.distance(word, each, score_cutoff=2) <= 1 + (len(each) >= 8))
    return next(near, None) if len(word) >= 3 else None


def _is_decoration(piece: re.Match[str]) -> bool:
    mark = piece["mark"] or ""
    if len(mark) != 1 or mark in _MARKS:
        return bool(piece["noise"])
    spaced = piece.string[piece.start() - 1 : piece.end() + 1] == " - "
    return (
        (mark in _DECORATION and not spaced) or unicodedata.category(mark) in ("So", "Mn", "Me", "Cf") or mark >= "🏻"
    )


def _stem(word: str) -> str:
    word = word.casefold()
    return "not" if word.endswith("n't") else word.partition("'")[0]


def _tokens_of(piece: re.Match[str], stem: str) -> list[Token]:
    match piece.lastgroup:
        case "won" | "lost" | "otherwise" as condition:
            return [Token("condition", condition)]
        case "face" | "roll":
            ranges = re.findall(r"(\d)(?: ?(?:[–-]|to) ?(\d))?", piece["faces"] or piece["rolls"])
            faces = "".join(str(face) for low, high in ranges for face in range(int(low), int(high or low) + 1))
            return [Token("condition", f"{(piece['ship'] or 'it').upper()} {faces}") if faces else Token("doubt")]
        case "nth_action":
            return [Token("filler")]
        case "actions":
            count = (piece["many"] or "").strip().casefold()
            count = _COUNTS.get(count, count if count.isdigit() else "all" if piece["plural"] else "1")
            return [Token("times", f"{count} actions")]
        case "times":
            count = piece["after"] or piece["before"].casefold()
            return [Token("times", _COUNTS.get(count, count))]
        case "pick":
            # The last one is 0.
            return [Token("pick", _ORDINALS.get((piece["ordinal"] or piece["bare"]).casefold(), "0"))]
        case "mark":
            mark = piece["mark"]
            return [_MARKS.get(mark[-1], Token("break", "and") if mark[0] == "-" else Token("unknown", mark))]
    if stem in BIT or re.fullmatch("[a-e]|[1-9]|10", stem):
        return [Token("name", stem.upper() if len(stem) == 1 else stem)]
    if stem[0] in "abcde" and stem[1:] in BIT:
        return [Token("name", stem[0].upper()), Token("name", stem[1:])]
    if re.fullmatch("[rbgy][A-E]|[rbgy][bcd]|[rbg]a", piece["word"].partition("'")[0]):
        color = next(each for each in COLORS if each[0] == stem[0])
        return [Token("name", color), Token("name", stem[1].upper())]
    return [Token("unknown", stem)]


def _in_context(words: list[Word], line: str) -> Iterator[Word]:
    """Settle the words whose sense hangs on a neighbour."""
    tokens = [Token("break"), *(word.token for word in words), Token("break")]
    moves = Token("verb", "move") in tokens
    for word, before, after in zip(words, tokens, tokens[2:], strict=False):
        token, typed = word.token, line[word.start : word.end]
        is_article = typed == "a" and _follows_an_article(after)
        is_number, preceding = (
            token.kind == "name" and token.value.isdigit(),
            line[max(0, word.start - 15) : word.start],
        )
        is_noun = typed.casefold() == "turn" and (
            before.kind == "verb" or after.kind != "name" or (after.value.isdigit() and before.kind == "filler")
        )
        # As in "the top left one", and not in "move A left one".
        is_pronoun = typed == "one" and before.value in (*DIRECTIONS, "middle") and not moves
        # As in "end your turn".
        is_object = token == OVER and before.kind == "verb"
        if is_article or is_noun or is_pronoun or is_object or (token == SO and before.kind in ("break", "opener")):
            token = Token("filler")
        elif typed.casefold() == "roll" and re.search(r"(?i)\b(?:that|his|their|your) $", preceding):
            token = Token("name", "ship")
        elif typed.casefold() in ("is", "are") and word.start == 0:
            token = Token("doubt")
        elif typed.casefold() == "right" and before.kind == after.kind == "break" and word.start == 0:
            token = Token("remark")
        elif is_number and re.search(r"(?i)(?:option|choice|plan|suggestion|reading|#|\w turn) ?#?$", preceding):
            token = Token("pick", token.value)
        elif is_number and after == Token("verb", "research"):
            token = Token("times", token.value)
        yield word._replace(token=token)


def _handing_over(words: list[Word], line: str) -> list[Word]:
    """In "Over to Bob" and "Your go, Ann", the name is no part of an order."""
    kept: list[Word] = []
    for word, after in zip(words, [*words[1:], None], strict=False):
        if kept and word.token.value in COLORS and (after is None or after.token.kind == "break"):
            opens = len(kept) == 1 or kept[-2].token.kind == "break"
            if opens and line[kept[-1].start : kept[-1].end].casefold() in ("over to", "back to"):
                kept[-1] = kept[-1]._replace(token=OVER)
            if OVER in (each.token for each in kept[-2:]):
                word = word._replace(token=Token("filler"))
        kept.append(word)
    return kept


def _paired(words: list[Word]) -> Iterator[Word]:
    """Read "A and B on c1 and c2" as "A on c1 and B on c2"."""
    shape = "".join(map(_shape, (word.token for word in words)))
    at = 0
    for found in re.finditer(r"(?<!q,)(s(?:,{1,2}s){1,4})(v?p)(q(?:,{1,2}q){1,4})", shape):
        ships, squares = ([i for i in range(*found.span(part)) if shape[i] != ","] for part in (1, 3))
        if len(ships) == len(squares):
            yield from words[at : found.start()]
            for ship, square in zip(ships, squares, strict=True):
                yield from [words[ship - 1]] * (ship != ships[0])
                yield from (words[ship], *words[slice(*found.span(2))], words[square])
            at = found.end()
    yield from words[at:]


def _shape(token: Token) -> str:
    if token.kind == "name":
        return "s" if token.value in SHIPS else "q" if token.value in BIT else "-"
    return "," if token == Token("break", "and") else {"preposition": "p", "verb": "v"}.get(token.kind, "-")


def _follows_an_article(token: Token) -> bool:
    if token.kind == "name":
        return token.value not in BIT and not token.value.isupper() and token.value not in DIRECTIONS
    return token.kind in ("unknown", "remark") or token.value in ("cube", "research", "roll", "reconfigure", "strike")
