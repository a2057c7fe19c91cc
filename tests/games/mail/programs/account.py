"""The player's mail account, on the test's own Dovecot and relay."""

from typing import NamedTuple

USER, PASSWORD, ADDRESS = "ann", "secret", "ann@example.org"


class Ports(NamedTuple):
    imap: int
    smtp: int
