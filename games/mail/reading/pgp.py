"""Taking off the armour that PGP writes into a mail's text (RFC 9580). No signature is checked."""

import re

ENCRYPTED = "-----BEGIN PGP MESSAGE-----"
_SIGNED = "-----BEGIN PGP SIGNED MESSAGE-----"
_HEADER = re.compile(r"(?:Hash|Charset|Comment|Version|NotDashEscaped): ")


def without_armour(lines: list[str]) -> list[str]:
    """Signed text as it was typed, with no signature or key. Of an encrypted block, the line `ENCRYPTED` is left."""
    kept = []
    in_headers = in_signed_text = in_block = False
    for line in lines:
        mark = line.strip()
        in_headers = in_headers and bool(_HEADER.match(mark))
        if mark == _SIGNED:
            in_headers = in_signed_text = True
        elif mark.startswith("-----BEGIN PGP "):
            in_signed_text, in_block = False, True
            if mark == ENCRYPTED:
                kept.append(mark)
        elif in_block:
            in_block = not mark.startswith("-----END PGP ")
        elif not in_signed_text:
            kept.append(line)
        elif not in_headers:
            kept.append(line.removeprefix("- "))
    return kept
