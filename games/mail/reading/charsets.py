"""Bytes in the charset that a mail names."""

# Mail programs name these charsets and send their supersets; the WHATWG Encoding Standard reads them the same way.
_MEANT = {
    "us-ascii": "utf-8",
    "iso-8859-1": "cp1252",
    "iso-8859-8-i": "iso-8859-8",
    "gb2312": "gb18030",
    "ks_c_5601-1987": "cp949",
    "shift_jis": "cp932",
    "windows-874": "cp874",
    # Python knows these, but they are not charsets, and decoding them takes quadratic time.
    "punycode": "utf-8",
    "idna": "utf-8",
}


def decoded(data: bytes, charset: str | None) -> str:
    """Text that can be stored and sent. Orders are ASCII, so they survive a charset that is wrong or unknown."""
    name = (charset or "utf-8").lower().strip(" -_")
    try:
        text = data.decode(_MEANT.get(name, name), "replace")
    except (LookupError, ValueError):
        text = data.decode("utf-8", "replace")
    return text.encode("utf-8", "replace").decode().replace("\0", "").removeprefix("\ufeff")


def storable(text: str) -> str:
    """Without the NULs and lone surrogates that a database refuses."""
    return text.replace("\0", "").encode(errors="replace").decode()
