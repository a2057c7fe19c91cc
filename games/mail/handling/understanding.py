"""Reading a sender's own words against their game as it stands. It takes no lock, and writes nothing."""

import re
from dataclasses import dataclass, field, replace

from games.mail.handling import context, margins
from games.mail.handling.exchange import Exchange
from games.mail.handling.parsed_mail import ParsedMail
from games.reader import WRAPPED, Reading, Scene, commands, read_message
from games.reader.prose import hesitates
from games.services.accounts import signatures
from games.services.competitions import join_links

_MOST_LINES_UNDER_A_SUBJECT = 3
_OPENS_A_LIST_ITEM = r"\d[.)]|- "
_BEHIND_A_BAR = "An order that stands behind a bar, or inside the quoted mail, may be only quoted."
_IN_THE_SUBJECT = "It was in the subject of your mail."


@dataclass(frozen=True)
class Understood:
    reading: Reading
    cut: tuple[str, ...] = ()
    """The digests of the margins that were set aside."""
    margins: tuple[str, ...] = ()
    """The digests of unread opening and closing lines. They become margins if the next reply repeats them."""
    signatures: tuple[str, ...] = ()
    """The digests of the lines that a yes alone would prove to be a signature."""
    scene: Scene = field(default_factory=Scene)


def understand(exchange: Exchange, parsed: ParsedMail) -> Understood:
    """It turns the exchange to the game that the words name, if they name one."""
    lines = parsed.words.split("\n")
    known = signatures.known(exchange.address, [margin.digest for margin in margins.possible_margins(lines)])
    if answer := _as_an_answer(exchange, lines, known):
        return answer
    lines, cut = margins.trimmed(lines, known)
    if not exchange.attempt:
        context.find_game(exchange, "\n".join(lines))
    scene = context.scene_of(exchange)
    reading = _read_lines(lines, scene)
    if not (exchange.attempt or exchange.confirmation):
        reading = _with_a_join_code(reading)
    if not (
        exchange.attempt
        or reading.asks_something
        or reading.yes
        or reading.no
        or reading.passes_on
        or reading.inquiries
    ):
        reading = _from_the_subject(exchange, parsed.subject, reading, scene) or reading
    unread = [
        each
        for each in margins.unread_margins(lines, reading)
        if not hesitates(lines[each.lines.start]) or not each.lines.start
    ]
    signed = [each for each in unread if margins.is_a_signature(each, lines)]
    return Understood(reading, cut, tuple(each.digest for each in unread), tuple(each.digest for each in signed), scene)


def _as_an_answer(exchange: Exchange, lines: list[str], known: set[str]) -> Understood | None:
    """A bare answer between the same lines as the mail before shows those lines to be its sender's margins."""
    repeated = set(exchange.confirmation.pending.margins) if exchange.confirmation else set()
    kept, cut = margins.trimmed(lines, known | repeated)
    if repeated.isdisjoint(cut):
        return None
    reading = _read_lines(kept, context.scene_of(exchange))
    is_a_bare_answer = reading.is_exact and (reading.is_picked or not reading.asks_something)
    return Understood(reading, cut) if is_a_bare_answer else None


def _read_lines(lines: list[str], scene: Scene) -> Reading:
    # A line that a mail program may have broken goes on in the next, unless that is empty or begins a list item.
    text = re.sub(rf"{WRAPPED}\n(?!\n|$|{_OPENS_A_LIST_ITEM})", "\0", "\n".join(lines))
    reading = read_message(text.replace(WRAPPED, "").replace("\0", WRAPPED), scene)
    if reading.orders and any(line.startswith("|") for line in lines):
        return replace(reading, is_exact=False, assumed=(*reading.assumed, _BEHIND_A_BAR))
    return reading


def _with_a_join_code(reading: Reading) -> Reading:
    """A competition's code among words that were not understood is taken for a wish to join, and asked about."""
    joining = reading.command or commands.Join()
    loose_words = [*reading.unread, *(each.words for each in reading.inquiries)]
    if reading.orders or not loose_words or not isinstance(joining, commands.Join):
        return reading
    code = join_links.code_in("\n".join(loose_words))
    if not code:
        return reading
    return replace(reading, command=commands.Join((code,), joining.own_name), command_words=f"join {code}")


def _from_the_subject(exchange: Exchange, subject: str, body: Reading, scene: Scene) -> Reading | None:
    """What the sender put in the subject, when the body asks for nothing."""
    ours = exchange.answered.subject if exchange.answered else ""
    own = re.sub(r"^(?:\w{2,4}: ?)+|\[\w{10}\]", "", subject.replace(ours, "")).strip()
    if not own or len(body.unread) > _MOST_LINES_UNDER_A_SUBJECT or own.startswith("Quantum"):
        return None
    reading = read_message(own, scene)
    if reading.inquiries and not reading.asks_something:
        return replace(reading, unread=body.unread)
    if not (reading.is_exact and (reading.orders or reading.command)):
        return None
    return replace(reading, is_exact=False, unread=body.unread, talk="", assumed=(_IN_THE_SUBJECT,), lines=range(0))
