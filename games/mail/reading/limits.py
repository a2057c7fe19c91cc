"""How much mail is read. Each limit is far above a real reply with a few photographs attached."""

MOST_BYTES = 25_000_000
MOST_LINES = 400_000
MOST_HEADERS = 1_000
MOST_PARTS = 200
DEEPEST_MIME = 20
DEEPEST_HTML = 200
MOST_HTML_TAGS = 60_000
MOST_HTML_ATTRIBUTES = 200
LONGEST_CSS = 200_000
LONGEST_CSS_NUMBER = 500
DEEPEST_CSS = 10
LONGEST_BODY = 1_000_000
LONGEST_OPENING = 60_000  # Of mail that anyone could have sent, the rest is left unread.
LONGEST_OWN_WORDS = 20_000
MOST_UNMARKED_LINES = 20_000
MOST_QUOTES = 2_000
LONGEST_HEADER = 16_000  # What lies beyond is left unread, rather than refused.


class UnreadableMail(ValueError):
    """A mail is past a limit, or its text is sealed. The message gives the cause, in words fit to send back."""


def most_style_steps(html_length: int) -> int:
    """For matching style rules with elements. It follows the length, since a mail may have many HTML parts."""
    return 5_000 + html_length


def check(count: int, most: int, what: str) -> None:
    if count > most:
        raise UnreadableMail(f"This mail has more than {most:,} {what}, so it was not read.")
