"""Knowing whether a server is running on a data folder. The system lets go of the lock however the server ends."""

import fcntl
import os
from pathlib import Path

_FILE_NAME = "server.lock"


def hold(folder: Path) -> None:
    """Until this process ends."""
    fcntl.flock(os.open(folder / _FILE_NAME, os.O_RDWR | os.O_CREAT, 0o600), fcntl.LOCK_SH)


def is_held(folder: Path) -> bool:
    try:
        with (folder / _FILE_NAME).open("r+") as file:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return True
    except FileNotFoundError:
        pass
    return False
