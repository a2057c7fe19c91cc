"""What the sender of a mail wrote in it."""

from email.message import Message

from games.mail.reading import limits
from games.mail.reading.bodies import body_lines, has_html
from games.mail.reading.quotes import without_quotes
from games.mail.reading.wrapping import rejoined, unwrapped


def own_words(message: Message) -> str:
    """The sender's lines as they were typed, without quotes, attributions or forwarded mail."""
    plain = _own_lines(message, "text/plain")
    typed = _own_lines(message, "text/html") if has_html(message) else []
    return "\n".join(unwrapped(rejoined(plain, typed) if typed and plain else plain or typed, typed))


def _own_lines(message: Message, prefer: str) -> list[str]:
    lines = without_quotes(body_lines(message, prefer))
    limits.check(
        sum(len(line) + 1 for line in lines if line), limits.LONGEST_OWN_WORDS, "characters besides what it quotes"
    )
    # A quote leaves a long run of empty lines, and two say as much.
    return [line for index, line in enumerate(lines) if any(lines[max(index - 2, 0) : index + 1])]
