"""Reading the machine and its environment variables. What is wrong or dangerous stops the start, in plain words."""

import os
import re
import secrets
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import TypeVar
from urllib.parse import SplitResult, urlsplit

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

KEY_FILE = "secret-key"
SHORTEST_SECRET = 32
# Names that no public certificate can be had for.
_LOCAL_ENDINGS = (".local", ".lan", ".internal", ".home.arpa", ".localhost", ".test")
_REDIS_SOCKET = r"redis\+socket://([^/]*@)?/[^?#]+(\?virtual_host=\d+)?"

Number = TypeVar("Number", int, float)


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def number(name: str, default: Number, least: Number, most: Number) -> Number:
    with suppress(ValueError):
        if least <= (value := type(default)(text(name) or default)) <= most:
            return value
    raise ImproperlyConfigured(f"{name} must be a number from {least} to {most}, not {text(name)}")


def choice(name: str, default: str, *choices: str) -> str:
    value = text(name).lower() or default
    if value not in choices:
        raise ImproperlyConfigured(f"{name} must be {', '.join(choices[:-1])} or {choices[-1]}, not {text(name)}")
    return value


def secret(name: str) -> str:
    value = text(name)
    if value and (len(value) < SHORTEST_SECRET or len(set(value)) < 8):
        raise ImproperlyConfigured(
            f"{name} could be guessed: give {SHORTEST_SECRET} or more random characters, as `openssl rand -hex 32` does"
        )
    return value


def url(name: str, example: str, *schemes: str) -> SplitResult | None:
    """The message never repeats the value, which may hold a password."""
    if not text(name):
        return None
    with suppress(ValueError):
        parts = urlsplit(text(name))
        if parts.scheme in schemes and parts.port != 0:
            return parts
    raise ImproperlyConfigured(f"{name} must look like {example}, with any special characters percent-encoded")


def public_url() -> SplitResult:
    example = "https://quantum.example.org"
    parts = url("QUANTUM_URL", example, "http", "https") or urlsplit("http://127.0.0.1:8000")
    host = parts.hostname or ""
    if not re.fullmatch(r"[a-z0-9_.:-]+", host) or parts.username or parts.path.strip("/") or parts.query:
        raise ImproperlyConfigured(f"QUANTUM_URL must be just a scheme and an ASCII host, like {example}")
    if parts.scheme == "http" and not _is_local(host):
        raise ImproperlyConfigured(
            f"QUANTUM_URL would send tokens across the internet unencrypted: use https://{host}, behind an HTTPS proxy"
        )
    # As a browser writes an origin, which the CSRF check compares with it.
    netloc = parts.netloc.lower().removesuffix(":443" if parts.scheme == "https" else ":80")
    return SplitResult(parts.scheme, netloc, "", "", "")


def redis_url() -> str:
    example = "redis://127.0.0.1:6379/0"
    parts = url("REDIS_URL", example, "redis", "rediss", "redis+socket")
    if parts and parts.scheme != "redis+socket" and not (parts.hostname and re.fullmatch(r"/?\d*", parts.path)):
        raise ImproperlyConfigured(f"REDIS_URL must name a host and a database's number, like {example}")
    if parts and parts.scheme == "redis+socket" and not re.fullmatch(_REDIS_SOCKET, text("REDIS_URL")):
        raise ImproperlyConfigured("REDIS_URL must name a socket like redis+socket:///run/redis.sock?virtual_host=0")
    if parts and parts.scheme == "rediss" and "ssl_cert_reqs" not in parts.query:
        # Left to itself, Celery would take any certificate.
        return parts._replace(query=f"{parts.query}&ssl_cert_reqs=required".lstrip("&")).geturl()
    return text("REDIS_URL")


def data_folder() -> Path:
    chosen = text("QUANTUM_DATA_DIR")
    folder = Path(chosen).expanduser().resolve() if chosen else user_data_path("quantum-by-mail")
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"the data folder cannot be made; set QUANTUM_DATA_DIR ({error})") from None
    return folder


def stored_key(folder: Path) -> str:
    """The installation's key, made on first use."""
    path = folder / KEY_FILE
    try:
        if not path.exists():
            # A link either appears whole or fails, so processes that start together agree on one key.
            with NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
                draft.write(secrets.token_urlsafe(48))
                draft.flush()
                os.fsync(draft.fileno())
                path.hardlink_to(draft.name)
        key = path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"the secret key cannot be kept in QUANTUM_DATA_DIR ({error})") from None
    if len(key) < SHORTEST_SECRET:
        raise ImproperlyConfigured(f"{path} is damaged; put back the key from a backup")
    return key


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _is_local(host: str) -> bool:
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(_LOCAL_ENDINGS)
