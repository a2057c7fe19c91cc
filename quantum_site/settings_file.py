"""`settings.env` in the data folder, read as people type it. No message repeats a value, which may be a password."""

import os
import re
import sys
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from io import StringIO
from pathlib import Path
from tempfile import NamedTemporaryFile

from django.core.exceptions import ImproperlyConfigured
from dotenv.parser import Binding, parse_stream

FILE_NAME = "settings.env"
NAMES = (
    "DATABASE_URL",
    "EMAIL_URL",
    "IMAP_URL",
    "QUANTUM_BACKUP_DIR",
    "QUANTUM_BACKUPS_KEPT",
    "QUANTUM_HOST_ADDRESS",
    "QUANTUM_IMAP_SECONDS",
    "QUANTUM_LOG_LEVEL",
    "QUANTUM_MAIL_ADDRESS",
    "QUANTUM_MAIL_PER_DAY",
    "QUANTUM_MAIL_PER_HOUR",
    "QUANTUM_MAIL_PLUS",
    "QUANTUM_MAIL_WEBHOOK_SECRET",
    "QUANTUM_MAILBOX_SHARED",
    "QUANTUM_MAILGUN_SIGNING_KEY",
    "QUANTUM_METRICS_TOKEN",
    "QUANTUM_PROXIES",
    "QUANTUM_RATE_FACTOR",
    "QUANTUM_SECRET_KEY",
    "QUANTUM_SIGNUP",
    "QUANTUM_URL",
    "QUANTUM_WEBHOOK_NETWORKS",
    "REDIS_URL",
    "SSL_CERT_FILE",
)
_DATA_DIR = "QUANTUM_DATA_DIR"


def read(folder: Path) -> dict[str, str]:
    """Names that are not ours are kept, since a library may read them."""
    values = {name: line.value for line in _lines(folder) if (name := _name_in(line)) and line.value is not None}
    values.pop(_DATA_DIR, None)
    return values


def load(folder: Path) -> None:
    """Take from the file whatever the environment does not set, and say what in it is not understood."""
    for name, value in read(folder).items():
        os.environ.setdefault(name, value)
    for complaint in _complaints(folder):
        print(f"quantum: {folder / FILE_NAME}, {complaint}", file=sys.stderr)


def save(folder: Path, values: Mapping[str, str]) -> Path:
    """An empty value removes its line, and other lines are kept. Only the file's owner can read it."""
    kept = "".join(line.original.string for line in _lines(folder) if _name_in(line) not in values)
    added = [f"{name}={value}" for name, value in values.items() if value]
    with NamedTemporaryFile("w", encoding="utf-8", dir=folder, delete=False) as draft:
        print(*kept.splitlines(), *added, sep="\n", file=draft, flush=True)
        os.fsync(draft.fileno())
    return Path(draft.name).replace(folder / FILE_NAME)


def _lines(folder: Path) -> Iterator[Binding]:
    try:
        text = (folder / FILE_NAME).read_text(encoding="utf-8-sig")
    except FileNotFoundError:
        text = ""
    except (OSError, UnicodeError) as error:
        raise ImproperlyConfigured(f"{folder / FILE_NAME} cannot be read ({error})") from None
    return parse_stream(StringIO(text))


def _name_in(line: Binding) -> str | None:
    if line.value is None or not re.fullmatch(r"[\w-]+", line.key or ""):
        return None
    usual = str(line.key).upper().replace("-", "_")
    return usual if usual in (*NAMES, _DATA_DIR) else line.key


def _complaints(folder: Path) -> Iterator[str]:
    for line in _lines(folder):
        name, text = _name_in(line), line.original.string
        # The parser counts the blank lines above a line as part of it.
        blank_lines = text.removesuffix(text.lstrip()).count("\n")
        where = f"line {line.original.line + blank_lines}"
        if name is None:
            if line.error or line.key:
                yield f"{where}: this is not of the form NAME=value, so it is passed over."
        elif name == _DATA_DIR:
            yield f"{where}: {name} says where this file is, so it counts only in the environment."
        elif name not in NAMES and not name.startswith("PG"):
            guesses = get_close_matches(name.upper(), NAMES, 1)
            yield " ".join([f"{where}: there is no setting {name}.", *(f"Is it {each}?" for each in guesses)])
