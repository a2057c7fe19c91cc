"""Domain names as DNS has them."""

import idna


def ascii_domain(name: str) -> str:
    """The domain in lower-case ASCII, by IDNA 2008. Python's own codec (2003) would make `straße` into `strasse`.

    Raises `ValueError`. An ASCII name may break IDNA's stricter rules, as those with underscores do.
    """
    if not name.isascii():
        return idna.encode(name, uts46=True).decode()
    if not all(0 < len(label) < 64 for label in name.removesuffix(".").split(".")):
        raise ValueError("a label is empty or too long")
    return name.lower()
