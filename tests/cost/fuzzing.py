"""Seeded input for the parsers. `test_fuzzing.py` looks for crashes with it, and `benchmarks/parsers.py` for time."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from games.mail import reading
from games.reader import Scene, read
from rules.analysis import AnalysisRequest, NewGameSetup, analyze
from rules.maps import MAPS, count_seats
from rules.notation.reading import GRAMMAR, read_order
from rules.notation.scripts import read_script
from rules.refusal import Refusal
from tests.cost import mail_samples
from tests.rules.support import position

# Marks of two classes, a letter that normalizes to 18, a wide semicolon, odd spaces and line breaks, and odd digits.
ODD = [*"\u0301\u0316\ufdfa；：\u200b\u202e\u00a0\u2028\x85\x1c\0\t\r\n ²٣ßİ😀", "\u0301\u0316", "\u0f73", "9" * 30]
ORDERS = [example for example, _ in GRAMMAR.values()]
SCRIPTS = [
    *ORDERS,
    "keep; keep\n1. home b2\n- Home H8.\nplace A b1; undo",
    "attack A d4\nif won: advance; construct e5\nif A is 3-5 or 1: end\notherwise: research",
]
ORDER_PIECES = [*ODD, *";:,.-–>→/=\"'*()!1a", *GRAMMAR, "if ", "else", " to ", " or ", " is ", "1-", "a3 ", "using "]
OWN_WORDS = [
    "Hi Bob,\nMove my frigate to e3, build on e2 and end my turn.\nThanks,\nAnn",
    "Attack blue's 4 with A and advance if I win. Reroll B. If it is a 4 or 5, research twice?",
    "I'll go with option 1, the first one\nsay Good luck\nnew alpha-sector with a@example.org",
]
_POSITION = position(red={"ships": "A3@d2 B4@f3"}, blue={"ships": "A4@d4"})


class Parser(NamedTuple):
    read: Callable[[str], object]
    refusals: tuple[type[Exception], ...]
    samples: list[str]
    pieces: list[str]

    def __call__(self, text):
        with suppress(*self.refusals):
            self.read(text)

    def mutant(self, random):
        """A sample with a few stretches cut out, doubled, or replaced by a piece or by part of another sample."""
        text = random.choice(self.samples)
        for _ in range(random.randint(0, 4)):
            start, end = _stretch(text, random)
            other = random.choice(self.samples)
            choices = ["", text[start:end] * 2, random.choice(self.pieces), other[slice(*_stretch(other, random))]]
            text = text[:start] + random.choice(choices) + text[end:]
        return text

    def pumps(self, random, count):
        """Mutants' heads and tails, with something to repeat between them. Every other is the next piece alone."""
        for number in range(count):
            text = self.mutant(random)
            start, end = _stretch(text, random)
            mixed = "".join(random.choices(self.pieces, k=random.randint(2, 3)))
            alone = self.pieces[number // 2 % len(self.pieces)]
            yield text[:start], random.choice([mixed, text[start:end] or mixed]) if number % 2 else alone, text[end:]


def _stretch(text, random):
    start = random.randint(0, len(text))
    return start, min(len(text), start + random.choice((0, 0, 1, 2, 5, 20, 80)))


def _analyze(orders):
    setup = NewGameSetup(MAPS["alpha-sector"].rows, 5)
    return analyze(AnalysisRequest(new_game=setup, orders=orders, dice=[1, 2, 3, 4, 5, 6] * 3))


def _read_mail(text):
    """All that is asked of a stored message. A lone surrogate in the text stands for a byte that is not UTF-8."""
    raw = text.encode(errors="surrogateescape")
    headers = reading.parse_headers(raw)
    for field in (reading.sender, reading.recipients, reading.subject, reading.message_id):
        field(headers)
    message = reading.parse(raw)
    return reading.is_machine_mail(message, "ann@example.org"), reading.bounce(message), reading.own_words(message)


def _mail_parser(head, samples, pieces):
    return Parser(lambda text: _read_mail(head + text), (reading.UnreadableMail,), samples, [*ODD, "\udcff", *pieces])


def _match(text):
    return read(text, Scene(_POSITION, own_names=["Ann"], choices=("research\nend",)))


PARSERS = {
    "own-words": Parser(_match, (), [*SCRIPTS, *OWN_WORDS], [*ORDER_PIECES, *"?|#\v", "say ", "thanks ", "my ", "x2"]),
    "order": Parser(read_order, (Refusal,), ORDERS, ORDER_PIECES),
    "script": Parser(lambda text: read_script(text, 20_000), (), SCRIPTS, ORDER_PIECES),
    "analysis": Parser(_analyze, (), SCRIPTS, ORDER_PIECES),
    "map": Parser(
        lambda rows: count_seats(rows, 5),
        (Refusal,),
        [each.rows for each in MAPS.values()],
        [*ODD, *"/.*07", "7* ", "10 ", ". ", "0 ", "/7"],
    ),
    "mail": _mail_parser("", mail_samples.WHOLE, mail_samples.WHOLE_PIECES),
    "mail-text": _mail_parser(mail_samples.head("text/plain"), mail_samples.TEXTS, mail_samples.TEXT_PIECES),
    "mail-html": _mail_parser(mail_samples.head("text/html"), mail_samples.PAGES, mail_samples.PAGE_PIECES),
}
