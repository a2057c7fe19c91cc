"""Bytes in the charset that a mail names."""

import webencodings


def decoded(data: bytes, charset: str | None) -> str:
    """As a browser reads them. Mail programs name charsets as loosely as web pages do."""
    return storable(webencodings.decode(data, webencodings.lookup(storable(charset or "")) or webencodings.UTF8)[0])


def storable(text: str) -> str:
    """Without the NULs and lone surrogates that a database refuses."""
    return text.replace("\0", "").encode(errors="replace").decode()
