from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def listening(host: str, smtp_port: int) -> Iterator[list[str]]:
    """Take mail in while the block runs. Gives the lines that tell the host where mail goes and comes from."""
    yield []
