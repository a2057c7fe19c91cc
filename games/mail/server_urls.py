"""A mail server's URL. django-environ will not do: it takes `smtps` for STARTTLS, and gives no default port."""

import re
import ssl
from dataclasses import dataclass, field
from ipaddress import ip_address
from typing import Literal
from urllib.parse import quote, unquote, urlsplit

from games.domain_names import ascii_domain

Security = Literal["tls", "starttls", "plain"]
Schemes = dict[str, tuple[int, Security]]

SMTP_SCHEMES: Schemes = {
    "smtps": (465, "tls"),
    "smtp+ssl": (465, "tls"),
    "submissions": (465, "tls"),
    "smtp+tls": (587, "starttls"),
    "submission": (587, "starttls"),
    "smtp": (25, "plain"),
}
IMAP_SCHEMES: Schemes = {"imaps": (993, "tls"), "imap+tls": (143, "starttls"), "imap": (143, "plain")}
_KNOWN_PORTS: dict[int, Security] = {465: "tls", 993: "tls", 587: "starttls"}
_BRIDGE_PORTS = (1025, 1026, 1143, 1144)
# Where a host is typed with no scheme, these ports begin in the clear, and any other with TLS.
STARTTLS_PORTS = (25, 143, 587, 2525, *_BRIDGE_PORTS)

_LOGIN = re.compile("(?<=://)[^/?#]*(?=@)")

TIMEOUT_SECONDS = 20


@dataclass(frozen=True)
class Server:
    host: str
    port: int
    security: Security
    user: str
    password: str = field(repr=False)
    folder: str

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"

    @property
    def has_ascii_login(self) -> bool:
        """The `login` of smtplib and of imaplib can send no other."""
        return all(" " <= character <= "~" for character in self.user + self.password)

    def tls_context(self) -> ssl.SSLContext:
        context = ssl.create_default_context()
        # A bridge such as Proton's signs its own certificate. On loopback we would even do without TLS.
        if self.port in _BRIDGE_PORTS and _is_this_machine(self.host):
            context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
        return context

    def sasl_plain(self) -> bytes:
        """RFC 4616."""
        return f"\0{self.user}\0{self.password}".encode()


def server_of(url: str, schemes: Schemes) -> Server:
    """Raises `ValueError`, in words that never repeat the URL, since it holds a password."""
    shape = f"must look like {next(iter(schemes))}://user:password@host, with any / ? # or % in the password escaped"
    try:
        # urlsplit would take a bracket in the password for an IPv6 address.
        parts = urlsplit(_LOGIN.sub(lambda login: quote(login[0], safe=":%"), url.strip(), count=1))
        port = parts.port
        user, password, folder = (
            unquote(each or "", errors="strict") for each in (parts.username, parts.password, parts.path.strip("/"))
        )
        host = parts.hostname and ascii_domain(parts.hostname)
    except ValueError:
        raise ValueError(shape) from None
    if parts.scheme not in schemes:
        raise ValueError(f"must begin with one of {', '.join(f'{scheme}://' for scheme in schemes)}")
    if not host or parts.query or parts.fragment or "@" in parts.path:
        raise ValueError(shape)
    usual_port, security = schemes[parts.scheme]
    port = port or usual_port
    security = _KNOWN_PORTS.get(port, security)
    # A password never crosses a network in the clear.
    if security == "plain" and parts.username and not _is_this_machine(host):
        security = "starttls"
    return Server(host, port, security, user, password, folder or "INBOX")


def _is_this_machine(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
