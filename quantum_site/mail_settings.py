"""The settings for outgoing and incoming mail."""

from urllib.parse import urlsplit

import environ

_env = environ.Env()
_host = urlsplit(_env.str("QUANTUM_URL", "")).hostname or "localhost"

QUANTUM_MAIL_ADDRESS: str = _env.str("QUANTUM_MAIL_ADDRESS", "") or f"quantum@{_host}"
EMAIL_URL: str = _env.str("EMAIL_URL", "")
IMAP_URL: str = _env.str("IMAP_URL", "")
