"""The settings for outgoing and incoming mail. docs/mail-setup.md describes each."""

import re
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from games.mail.server_urls import IMAP_SCHEMES, SMTP_SCHEMES, server_of
from quantum_site.environment import choice, is_loopback, number, text

_host = urlsplit(text("QUANTUM_URL")).hostname or "localhost"
_domain = "localhost" if is_loopback(_host) or ":" in _host else _host

QUANTUM_MAIL_ADDRESS: str = (text("QUANTUM_MAIL_ADDRESS") or f"quantum@{_domain}").lower()
QUANTUM_MAIL_PLUS = choice("QUANTUM_MAIL_PLUS", "yes", "yes", "no") == "yes"
QUANTUM_MAILBOX_SHARED = choice("QUANTUM_MAILBOX_SHARED", "yes", "yes", "no") == "yes"
EMAIL_URL: str = text("EMAIL_URL")
IMAP_URL: str = text("IMAP_URL")
QUANTUM_MAIL_WEBHOOK_SECRET: str = text("QUANTUM_MAIL_WEBHOOK_SECRET")
QUANTUM_MAILGUN_SIGNING_KEY: str = text("QUANTUM_MAILGUN_SIGNING_KEY")
if QUANTUM_MAIL_WEBHOOK_SECRET or QUANTUM_MAILGUN_SIGNING_KEY:
    # A provider posts a whole mail, attachments and all. The API has a far lower limit of its own.
    DATA_UPLOAD_MAX_MEMORY_SIZE = 40_000_000


def _way_in() -> str:
    """Who keeps replies while the server is down."""
    if IMAP_URL or not EMAIL_URL:
        return "mailbox"
    return "provider" if QUANTUM_MAIL_WEBHOOK_SECRET or QUANTUM_MAILGUN_SIGNING_KEY else "listener"


QUANTUM_REPLIES_COME_BY = _way_in()
QUANTUM_HOST_ADDRESS = text("QUANTUM_HOST_ADDRESS").lower()
QUANTUM_MAIL_PER_DAY = number("QUANTUM_MAIL_PER_DAY", 0, 0, 1_000_000_000)
QUANTUM_MAIL_PER_HOUR = number("QUANTUM_MAIL_PER_HOUR", 0, 0, 1_000_000_000)
QUANTUM_IMAP_SECONDS = max(1, number("QUANTUM_IMAP_SECONDS", 20, 0, 1_000_000))

# A plus and a token of 24 characters must still fit the 64 that come before an @.
if not re.fullmatch(r"[a-z0-9._+-]{1,39}@[a-z0-9.-]+", QUANTUM_MAIL_ADDRESS):
    raise ImproperlyConfigured(
        "QUANTUM_MAIL_ADDRESS must be a bare address such as quantum@example.org, with 39 characters at most "
        f"before the @, not {QUANTUM_MAIL_ADDRESS}"
    )
if QUANTUM_HOST_ADDRESS and not re.fullmatch(r"[a-z0-9._+'-]+@[a-z0-9.-]+", QUANTUM_HOST_ADDRESS):
    raise ImproperlyConfigured(f"QUANTUM_HOST_ADDRESS must be a bare address, not {QUANTUM_HOST_ADDRESS}")
if not EMAIL_URL and not is_loopback(_host):
    raise ImproperlyConfigured(
        "QUANTUM_URL is public, so players need real mail: set EMAIL_URL, such as smtps://user:password@smtp.example.org"
    )
if QUANTUM_MAIL_WEBHOOK_SECRET and not re.fullmatch(r"[^:]+:.{16,}", QUANTUM_MAIL_WEBHOOK_SECRET):
    raise ImproperlyConfigured(
        "QUANTUM_MAIL_WEBHOOK_SECRET must be user:password, with 16 characters or more in the password"
    )
for _name, _url, _schemes in (("EMAIL_URL", EMAIL_URL, SMTP_SCHEMES), ("IMAP_URL", IMAP_URL, IMAP_SCHEMES)):
    try:
        if _url:
            server_of(_url, _schemes)
    except ValueError as error:
        raise ImproperlyConfigured(f"{_name} {error}") from None
