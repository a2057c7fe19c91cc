"""The commands that a mail may hold. Each argument's pattern is tight enough that prose is not a command."""

import re

from msgspec import Struct

from games.mail.reading.courtesies import bare
from games.mail.reading.spelling import slips_for

_MAILTO = re.compile(r" ?<mailto:[^<>]*>|\[([^][]*)\]\(mailto:[^()]*\)")
_NEXT_SENTENCE = re.compile(r"(?:!|(?<=\w{3})(?<!mrs)(?<!prof)\.) .*", re.IGNORECASE)
_LONGEST_COMMAND = 1_000


class Command(Struct, frozen=True):
    """`argument` keeps its case, and is empty if there is none."""

    name: str
    argument: str = ""


def _patterns() -> dict[str, re.Pattern[str]]:
    from games.mail.handling.commands import COMMANDS

    return {name: each.argument for name, each in COMMANDS.items()} | {"confirm": re.compile("")}


def example_of(name: str) -> str:
    from games.mail.handling.commands import COMMANDS

    return COMMANDS[name].example if name in COMMANDS else name


def read_command(line: str) -> Command | None:
    from games.mail.handling.commands import COMMANDS

    name, argument = _split(line)
    name = "confirm" if name == "yes" else next((each.name for each in COMMANDS.values() if name in each.aliases), name)
    return Command(name, argument) if name in _patterns() and _patterns()[name].fullmatch(argument) else None


def command_meant(line: str) -> str | None:
    """The command that a line narrowly misses, by a slip in its name or for want of a fitting argument."""
    word, argument = _split(line)
    if word in _patterns():
        is_brief = (line[0].islower() or argument[:1].isdigit()) and len(argument.split()) <= 3
        return word if not argument or is_brief else None
    return next((name for name in slips_for(word, _patterns()) if _patterns()[name].fullmatch(argument)), None)


def _split(line: str) -> tuple[str, str]:
    text = bare(_MAILTO.sub(r"\1", line)) if len(line) <= _LONGEST_COMMAND else ""
    text = re.sub(r"^(?:I (?=accept|confirm|resign)|yes,? (?=accept|confirm))", "", text, flags=re.IGNORECASE)
    if re.match("(?i)accept(?!.*entropy)", text):
        # It is a newcomer's first mail, so a comma, quotes or a second sentence must not spoil it.
        text = re.sub(r'(?i)^(accept\w*),|["“”«»„]', r"\1", _NEXT_SENTENCE.sub("", text))
    name, _, argument = re.sub(r"^time zone", "timezone", text, flags=re.IGNORECASE).partition(" ")
    return name.casefold(), argument
