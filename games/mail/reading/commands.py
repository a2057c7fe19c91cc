"""The commands that a mail may hold. Each argument's pattern is tight enough that prose is not a command."""

import re

from msgspec import Struct

from games.mail.reading.courtesies import bare
from games.mail.reading.spelling import slips_for
from rules.maps import MAPS

_MAP = "|".join(re.sub(r"\W+", "[- ]", name) for name in MAPS)
_WHO = r"[\w.@+'-]+(?: [\w.-]+)?"
_NAME = r"[\w.'’-]+(?: [\w.'’-]+){0,2}"
_SPAN = r"(?:\d+(?:\.\d+)?|an?|one|two|three) ?(?:m|mins?|minutes?|h|hrs?|hours?|d|days?|w|weeks?)"
_DAY = r"(?:\d{4}-\d\d-\d\d|\d\d? \w+(?: \d{4})?|\w+ \d\d?|\w+day|tomorrow)"
_OFF = r"off|no|none|never|end|stop|cancel"

ARGUMENTS = {
    "accept": rf"(?:as {_NAME},? ?)?(?:entropy:? .+)?",
    "help": "",
    "board": "",
    "legal": "",
    "card": r"[a-z]+",
    "cards": "",
    "maps": "",
    "games": "",
    "log": "",
    "revoke": "",
    "resign": "",
    "confirm": "",
    "stop": "",
    "new": rf"(?:game (?:on )?)?(?:(?:{_MAP}|random)(?:,? .+)?|\w+(?:-\w+)+(?: with .+)?"
    r"|(?:\S+ ){0,2}with (?:.*@.+|(?:\w+ ){0,2}bots?\b.*))|game(?: with .+)?",
    "leave": "",
    "cancel": "",
    "rematch": "",
    "standing": r"(?:orders:? ?)?(?:(?:defaults?:? )?(?:re-?rolls?|dangerous|clever|sabotage)\b.*)?",
    "vacation": rf"(?:(?:for )?{_SPAN}|\d+|(?:until|till) {_DAY}|{_OFF})?",
    "pause": rf"(?:(?:for )?{_SPAN}|\d+|(?:until|till) {_DAY}|yes|{_OFF})?",
    "resume": "",
    "abandon": f"(?:{_OFF})?",
    "claim": "",
    "give": rf"(?:{_WHO} )?{_SPAN}(?: to {_WHO})?",
    "mute": _WHO,
    "unmute": _WHO,
    "invite": rf"(?:(?:red|blue|green|yellow) )?(?:with )?(?:an? )?(?:bot:)?{_WHO}(?: for {_WHO})?",
    "remind": rf"(?:me )?(?:{_SPAN}(?:(?:,|,? and)? {_SPAN})*(?: before)?|\d+(?:,? \d+)*|{_OFF})",
    "timezone": r"[a-z_]+(?:/[\w+-]+){0,2}|[a-z]+ [a-z]+|[a-z]+/\w+ \w+|(?:utc|gmt) ?[+-][\d:]+",
    "mail": r"(?:every[ _-]turn|(?:daily )?digest|daily|none|off)(?: (?:for )?(?:this game|all games|all|here))?",
    # Capitals tell "name Robin Hood" from "Name your price".
    "name": r"[\w.'’-]+(?: (?-i:[^\Wa-z])[\w.'’-]*){0,2}",
}
# For the commands that take an argument.
EXAMPLES = {
    "accept": "accept as Robin",
    "card": "card agile",
    "new": "new alpha-sector with friend@example.org",
    "standing": "standing dangerous never",
    "vacation": "vacation 10 days",
    "pause": "pause 1 week",
    "give": "give 2 days",
    "mute": "mute blue",
    "unmute": "unmute blue",
    "invite": "invite friend@example.org",
    "remind": "remind 1 day, 2 hours",
    "timezone": "timezone Europe/Paris",
    "mail": "mail digest",
    "name": "name Robin",
}
_ALIASES = {"yes": "confirm", "accepted": "accept", "unsubscribe": "stop", "substitute": "invite"}
_PATTERNS = {name: re.compile(pattern, re.IGNORECASE) for name, pattern in ARGUMENTS.items()}
_MAILTO = re.compile(r" ?<mailto:[^<>]*>|\[([^][]*)\]\(mailto:[^()]*\)")
_NEXT_SENTENCE = re.compile(r"(?:!|(?<=\w{3})(?<!mrs)(?<!prof)\.) .*", re.IGNORECASE)
_LONGEST_COMMAND = 1_000


class Command(Struct, frozen=True):
    """`name` is a key of `ARGUMENTS`. `argument` keeps its case, and is empty if there is none."""

    name: str
    argument: str = ""


def read_command(line: str) -> Command | None:
    name, argument = _split(line)
    name = _ALIASES.get(name, name)
    return Command(name, argument) if name in _PATTERNS and _PATTERNS[name].fullmatch(argument) else None


def is_off(argument: str) -> bool:
    return bool(re.fullmatch(f"(?:me )?(?:{_OFF})", argument, re.IGNORECASE))


def command_meant(line: str) -> str | None:
    """The command that a line narrowly misses, by a slip in its name or for want of a fitting argument."""
    word, argument = _split(line)
    if word in _PATTERNS:
        is_brief = (line[0].islower() or argument[:1].isdigit()) and len(argument.split()) <= 3
        return word if not argument or is_brief else None
    return next((name for name in slips_for(word, _PATTERNS) if _PATTERNS[name].fullmatch(argument)), None)


def _split(line: str) -> tuple[str, str]:
    text = bare(_MAILTO.sub(r"\1", line)) if len(line) <= _LONGEST_COMMAND else ""
    text = re.sub(r"^(?:I (?=accept|confirm|resign)|yes,? (?=accept|confirm))", "", text, flags=re.IGNORECASE)
    if re.match("(?i)accept(?!.*entropy)", text):
        # It is a newcomer's first mail, so a comma, quotes or a second sentence must not spoil it.
        text = re.sub(r'(?i)^(accept\w*),|["“”«»„]', r"\1", _NEXT_SENTENCE.sub("", text))
    name, _, argument = re.sub(r"^time zone", "timezone", text, flags=re.IGNORECASE).partition(" ")
    return name.casefold(), argument
