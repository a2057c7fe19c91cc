"""What the sender of a mail wrote in it."""

from email.message import Message

from games.mail.reading import limits
from games.mail.reading.bodies import body_lines, has_html, has_struck_text
from games.mail.reading.commands import read_command
from games.mail.reading.likeness import is_order, pieces_of
from games.mail.reading.quotes import letters, without_quotes
from games.mail.reading.wrapping import rejoined, unwrapped


def own_words(message: Message) -> str:
    """The sender's lines as they were typed, without quotes, attributions or forwarded mail."""
    plain = _own_lines(message, "text/plain")
    typed = _own_lines(message, "text/html") if has_html(message) else []
    if any(typed):
        plain = rejoined(plain, typed)
        if not any(plain) or has_struck_text(message) or _runs_together(plain, typed):
            plain = typed
    return "\n".join(unwrapped(plain, typed))


def _runs_together(plain: list[str], typed: list[str]) -> bool:
    """Samsung's and Yahoo's programs leave the line breaks out of the plain part, and QQ's leaves entities in."""
    lines, whole = {letters(line) for line in plain}, letters("".join(plain))
    asking = (letters(line) for line in typed if read_command(line) or any(map(is_order, pieces_of(line))))
    return any(line not in lines and line in whole for line in asking)


def _own_lines(message: Message, prefer: str) -> list[str]:
    lines = without_quotes(body_lines(message, prefer))
    limits.check(
        sum(len(line) + 1 for line in lines if line), limits.LONGEST_OWN_WORDS, "characters besides what it quotes"
    )
    # A quote leaves a long run of empty lines, and two say as much.
    return [line for index, line in enumerate(lines) if any(lines[max(index - 2, 0) : index + 1])]
