"""Sorting a sender's own words into orders, a command, table talk and the rest."""

import re
from collections.abc import Iterator

from msgspec import Struct

from games.mail.reading.commands import Command, command_meant, example_of, read_command
from games.mail.reading.courtesies import SAY, SIGNATURE_FOLLOWS, bare, is_sign_off
from games.mail.reading.likeness import DOUBT, is_order, opens_condition, pieces_of, resembles_orders, speaks_of_action
from games.mail.reading.order_lines import as_order, is_job_title, mentions_preview, span_of_orders

# Signatures and footers hold these too, and they act at once.
_SEEN_IN_FOOTERS = ("stop", "name", "vacation")
_OPENING_LINES = 3
_PREVIEW = re.compile(r"\s*preview\s*[:;]", re.IGNORECASE)
_DOUBT_NOTE = (
    f'Your mail program may have broken a long line at the place marked "{DOUBT}", so it is unclear what you meant. '
    "Keep lines under 55 characters, and leave an empty line between chat and orders."
)
_PREVIEW_NOTE = 'For a preview, put "preview" alone on the first line.'
_JOB_TITLE_NOTE = '"Research" was taken for part of your signature. If it is an order, put it first.'
_SIGNATURE_NOTE = (
    'If a line of your signature was taken for an order, put a line of just "--" above the signature. '
    "Nothing below it is read."
)


class Reply(Struct):
    """What a mail asks for. `notes` are sentences for the sender about near misses, which are never guessed at."""

    orders: str = ""
    command: Command | None = None
    preview: bool = False
    said: list[str] = []
    ignored: list[str] = []
    notes: list[str] = []
    hints: list[str] = []
    """Talk, and ignored lines above the orders, that may have been meant as orders."""
    stray: list[str] = []
    """Orders inside a quote. `understand` never sees the quote, so this is for its caller to fill in."""
    stray_comes_first: bool = False

    @property
    def asks_something(self) -> bool:
        return bool(self.orders or self.command or self.said)


def understand(text: str) -> Reply:
    """The orders run from the first line that is one, or nearly one, to the last. Unreadable lines between stay in."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    end = next((index for index, line in enumerate(lines) if SIGNATURE_FOLLOWS.fullmatch(line)), len(lines))
    reply = Reply()
    rest = _take_talk_and_preview([part for line in lines[:end] for part in _parts(line)], reply)
    first, last = span_of_orders(rest)
    before, orders, after = rest[:first], rest[first:last], rest[last:]
    farewell = next((index for index, line in enumerate(after) if orders and is_sign_off(line)), len(after))
    unsigned = rest[: last + farewell]
    commands = _commands_in(unsigned, bool(orders))
    footer = set(_footer_commands(unsigned, commands, range(first, last)))
    # A "Yes" above another command is chat.
    chosen = min((line for line in commands if line not in footer), key=_is_yes, default=None)
    reply.command = commands[chosen] if chosen else None
    reply.orders = "\n".join(as_order(line) for line in orders if line != chosen)
    reply.ignored = [line for line in before + after if line != chosen] + lines[end + 1 :]
    reply.hints = list(_hints(before, reply.said))
    unused = [line for line in before + after[:farewell] if line != chosen]
    reply.notes = list(dict.fromkeys(_notes(orders, unused, footer)))
    return reply


def could_be_read(line: str) -> bool:
    """Whether a line of our own, quoted back with no mark, might count as an order, a command or talk."""
    reply = understand(line)
    return reply.asks_something or reply.preview


def _parts(line: str) -> Iterator[str]:
    """The line, with any `preview`, `say` or command that shares it with orders set apart."""
    if preview := _PREVIEW.match(line):
        yield "preview"
        line = line[preview.end() :].strip()
    pieces = pieces_of(line)
    start = offset = 0
    for piece in pieces if not read_command(line) else ():
        if opens_condition(piece):
            break
        if SAY.match(piece):
            yield from filter(None, (line[start:offset].strip("; "), line[offset:].strip()))
            return
        if len(pieces) > 1 and read_command(piece) and not _is_yes(piece):
            yield from filter(None, (line[start:offset].strip("; "), piece.strip()))
            start = offset + len(piece) + 1
        offset += len(piece) + 1
    yield from filter(None, (line[start:].strip(),))


def _take_talk_and_preview(lines: list[str], reply: Reply) -> list[str]:
    rest: list[str] = []
    begun = False
    for line in lines:
        if say := SAY.match(line):
            reply.said.append(line[say.end() :])
        elif not begun and bare(line).casefold().rstrip(":") == "preview":
            reply.preview = True
        else:
            begun = begun or resembles_orders(line)
            rest.append(line)
    return rest


def _commands_in(lines: list[str], has_orders: bool) -> dict[str, Command]:
    return {line: command for line in lines if (command := read_command(line)) and not (has_orders and _is_yes(line))}


def _footer_commands(lines: list[str], commands: dict[str, Command], orders: range) -> Iterator[str]:
    """Commands that are more likely part of a signature or a footer. Someone who is playing wants their next mail."""
    is_playing = any(as_order(lines[index]) != "decline" for index in orders)
    for index, line in enumerate(lines):
        command = commands.get(line)
        is_far_down = index > orders.stop if orders else index >= _OPENING_LINES
        if command and command.name in _SEEN_IN_FOOTERS and (is_far_down or (is_playing and command.name == "stop")):
            yield line


def _hints(before: list[str], said: list[str]) -> Iterator[str]:
    yield from (line for line in before if speaks_of_action(line) and not read_command(line))
    yield from (line for line in said if any(map(is_order, pieces_of(line)[1:])))


def _is_yes(line: str) -> bool:
    return bare(line).casefold() == "yes"


def _notes(orders: list[str], ignored: list[str], footer: set[str]) -> Iterator[str]:
    if any(DOUBT in line for line in orders):
        yield _DOUBT_NOTE
    if any(map(mentions_preview, orders + ignored)):
        yield _PREVIEW_NOTE
    if len(orders) > 1 and not (resembles_orders(orders[0]) or read_command(orders[0])):
        yield f'If "{orders[0][:60]}" is no order, leave it out, or put "say" before it.'
    if _ends_in_signature(orders):
        yield _SIGNATURE_NOTE
    if not orders and any(is_job_title(ignored, index) for index in range(len(ignored))):
        yield _JOB_TITLE_NOTE
    for line in ignored:
        if _is_yes(line):
            continue
        if line in footer:
            yield f'"{line[:60]}" was not done. If you meant it, send it alone.'
        elif read_command(line):
            yield f'"{line[:60]}" was not done: send one command in each mail.'
        elif meant := command_meant(line):
            yield _near_command_note(line, meant)


def _ends_in_signature(orders: list[str]) -> bool:
    """Whether the orders run on through a farewell or a name, to a line such as "Research"."""
    chat = [line for line in orders[1:-1] if not (resembles_orders(line) or read_command(line))]
    return any(is_sign_off(line) or (line[0].isupper() and orders[-1][0].isupper()) for line in chat)


def _near_command_note(line: str, meant: str) -> str:
    if bare(line).casefold().partition(" ")[0] == meant:
        return f'"{line[:60]}" was not understood, so it was not done. Write it like "{example_of(meant)}".'
    return f'"{line[:60]}" is not a command; did you mean {meant}? Send "help" to see how it is written.'
