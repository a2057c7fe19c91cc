"""Removing the signatures that are known by their form alone."""

import re

from games.mail.reading.auto_replies import calls_itself_automatic

# Only set phrases, so that nothing typed after one on its line can be taken for a device's name.
_DEVICE = re.compile(
    r"(?:sent from my (?:iphone|ipad|android(?: phone| device)?|(?:samsung )?galaxy(?: smartphone)?|blackberry|phone)"
    r"|(?:sent from|get) outlook for (?:ios|android|mac)|sent from mail for windows(?: 10)?"
    r"|sent from yahoo mail (?:for|on) (?:iphone|ipad|android)|sent (?:from|with) proton ?mail"
    r"(?: for ios| for android| mobile| secure email)?)\.?(?: ?<https?:[^\s<>]+>)?",
    re.IGNORECASE,
)


def without_signature(lines: list[str]) -> list[str]:
    """Without a mail program's "Sent from my iPhone", or anything from a line `--` down."""
    if "--" in lines:
        mark = lines.index("--")
        # An auto-reply may say what it is only in its signature.
        lines = lines[:mark] + [line for line in lines[mark:] if calls_itself_automatic(line)]
    return [line for line in lines if not _DEVICE.fullmatch(line)]
