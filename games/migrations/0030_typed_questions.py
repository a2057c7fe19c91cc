"""A command that waits for a yes was stored as its words, and is now stored typed.

The words are read here as the release that stored them would have read them. The live reader is not used, since it
changes, and a yes must do what its question promised.
"""

import calendar
import re
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

from django.db import migrations, models

from games.models.base import StructField
from games.models.mail import Pending

Fields = dict[str, Any]

LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)
OLD_PROMISE = "If you have not answered by your deadline, these orders are played in place of a timeout."
NEW_PROMISE = (
    "One thing has changed: these orders are played only if you answer. "
    "If you have not by your deadline, the autopilot plays for you, and it does not count against you."
)

HOUR, DAY = 3600, 86400
UNITS = {"s": 1, "m": 60, "h": HOUR, "d": DAY, "w": 7 * DAY}
NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4}
LEVELS = ("cadet", "captain", "admiral", "marshal")
MAPS = """
    alpha-sector beta-sector gamma-sector null-hypothesis interpolation false-binary parallax circular-logic
    wave-function terra-minor terra-major matter-and-anti-matter space-time-continuum critical-density
    gravitational-constant string-theory origin-of-thought equinox ouroboros outer-reaches foundation singularity
    nexus spiral-nebula tesseract galactic-rotation the-great-expanse barren-empire axiomatic from-dust-to-dust
    asymptote the-great-plan pivot-point quandary the-empty-center edge-of-oblivion supercollider brownian-motion
    doppler-effect helix tactics blocus invaders circumnavigation eden theoric-limit precis non-sequitur rupture
    beyond outer-fringe ox aperture infamous crux einstein-rosen-bridge lattice bifurcation circumgyration aegis
    convergence event-horizon centripetal-arc disunity everything gordian-knot interception race-to-glory
    space-jelly tangled
""".split()
SPAN = (
    r"(?<![\w.])(\d{1,6}(?:\.\d+)?|(?:a|an|one|two|three)(?= ))"
    r"(?: ?(s(?:ec(?:ond)?s?)?|m(?:in(?:ute)?s?)?|h(?:(?:ou)?rs?)?|d(?:ays?)?|w(?:eeks?)?))?\b"
)
CODE = r"\b[a-z0-9]{10}\b"
MAP = "|".join(re.sub(r"\W+", "[- ]", name) for name in sorted([*MAPS, "random"], key=len, reverse=True))
ANYONE = r"(?<![^\s,])(?:with|against|vs\.?) (?:any ?one|anybody|someone|somebody)(?![^\s,])"
INVITING = r"(?<![^\s,])(?:with|invite|inviting):?(?![^\s,])"


def is_off(words: str) -> bool:
    return bool(re.fullmatch("(?i)(?:me )?(?:off|no|none|never|end|stop|cancel)", words))


def cut(words: str, pattern: str) -> tuple[str, str]:
    """What stands before the pattern, and what after."""
    before, *after = re.split(pattern, words, maxsplit=1, flags=re.IGNORECASE)
    return before.strip(" ,"), "".join(after).strip(" ,")


def number(word: str) -> int:
    return int(NUMBERS.get(word.lower(), word))


def spans(words: str, usual_unit: int = DAY) -> list[int]:
    found = re.findall(SPAN, words.lower())
    return [round(float(NUMBERS.get(count, count)) * UNITS.get(unit[:1], usual_unit)) for count, unit in found]


def cut_length(words: str) -> tuple[str, int, str]:
    """A name may end in a number, so the length is the last span that has a unit."""
    span = [each for each in re.finditer(SPAN, words, re.IGNORECASE) if each[2]][-1]
    return words[: span.start()].strip(), spans(span[0])[0], words[span.end() :].strip()


def day(words: str) -> Fields:
    words, weekdays = words.lower(), [name.lower() for name in calendar.day_name]
    if words == "tomorrow":
        return {}
    if words in weekdays:
        return {"weekday": weekdays.index(words)}
    numbers = [int(each) for each in re.findall(r"\d+", words)]
    if len(numbers) == 3:
        return dict(zip(("year", "month", "day"), numbers, strict=True))
    said = re.findall("[a-z]{3,}", words)
    months = [at for word in said for at, name in enumerate(calendar.month_name) if name.lower().startswith(word)]
    return {"day": numbers[0], "month": months[0], "year": sum(numbers[1:])}


def period(words: str) -> Fields | None:
    if until := cut(words, "^(?:until|till) ")[1]:
        return {"until": day(until)}
    return {"seconds": sum(spans(words))} if spans(words) else None


def map_id(words: str) -> str:
    return {re.sub(r"\W+", " ", name): name for name in MAPS}.get(re.sub(r"\W+", " ", words.lower()), words)


def people(words: str) -> list[str]:
    found = []
    for piece in map(str.strip, re.split(r"[,;]| (?:and|&) ", " " + re.sub(r'"[^"]*" ?(?=<)', "", words) + " ")):
        if several := re.fullmatch(r"(?i)(2|3|two|three) (.*bot)s", piece):
            found += [several[2]] * number(several[1])
        elif piece:
            found += re.findall(r"[^\s<>]+@[^\s<>]+", piece) or [piece]
    return found


def bot(who: str) -> str | None:
    words = set(re.split("[ :]+", who.lower())) - {"a", "an", "the"}
    if "bot" not in words or not words <= {"bot", *LEVELS}:
        return None
    return next((level for level in LEVELS if level in words), "captain")


# For each field, in the order in which they are taken: its words, and what gives its value from their first group.
Options = dict[str, tuple[str, Callable[[str], Any]]]
SHARED_OPTIONS: Options = {
    "clock": (rf"clock:? ((?:(?:{SPAN})(?:[ ,/+]+(?=\d))?){{1,3}})", spans),
    "on_timeout": (r"(?:on )?timeout:? (autopilot|forfeit|claim)", str.lower),
    "cubes": (r"(\d) cubes", int),
    "quick": ("(quick)", bool),
    "public": ("(public)", bool),
    "rated": ("(rated)", bool),
    "own_name": (r"as ([^,]+)", str.strip),
}
GAME_OPTIONS: Options = {
    "entropy": (r"entropy:? (.+)", str),
    "title": (r"(?:titled|title:|called) [\"“]?([^,\"”]+)[\"”]?", str),
    "players": (r"(?:for )?(\d) players", int),
    **SHARED_OPTIONS,
}
POOL_OPTIONS: Options = {
    "own_name": SHARED_OPTIONS["own_name"],
    "players": (r"(?:for (?=\w+(?:$|,)))?(\d+|two|three|four)(?:[ -]?(?:players?|people|p))?", number),
    "paces": ("(fast|normal|slow)", lambda pace: [pace.lower()]),
}
COMPETITION_OPTIONS: Options = {
    "at_once": (r"(\d{1,4}) (?:games? )?at once", int),
    "map": (rf"(?:on|map:?) ({MAP})", map_id),
    "players": (r"tables of (\d)", int),
    "plays": (r"(I(?: will|['’]ll)? play(?: too)?)", bool),
    "last_day": (
        r"(?:until|till|ends?|ending)(?: on)? (\d{4}-\d\d-\d\d|\d\d? \w+(?: \d{4})?|\w+ \d\d?|\w+day|tomorrow)",
        day,
    ),
    "meetings": ("(once|twice)", lambda word: 2 if word.lower() == "twice" else 1),
    "division_size": (r"divisions of (\d{1,4})", int),
    "promoted": (r"(\d{1,4}) promoted", int),
    "reach": (r"reach (\d{1,4})", int),
    "challenges": (r"(\d{1,4}) challenges?", int),
    "agreements": ("(allow pauses)", bool),
    **SHARED_OPTIONS,
}


def take_options(words: str, options: Options) -> tuple[Fields, str]:
    """Gives the fields, and the words with a comma in the place of each option."""
    fields = {}
    for field, (pattern, value_of) in options.items():
        if found := re.search(rf"(?<![^\s,]){pattern}(?![^\s,])", words, re.IGNORECASE):
            fields[field], words = value_of(found[1]), f"{words[: found.start()]},{words[found.end() :]}"
    return fields, words


def new_game(words: str) -> Fields:
    if re.search(ANYONE, words, re.IGNORECASE):
        return take_options(",".join(cut(words, ANYONE)), POOL_OPTIONS)[0] | {"with_anyone": True}
    fields, words = take_options(words, GAME_OPTIONS)
    words = re.sub(r"(?i)^game\b ?(?:on )?", "", words)
    on, *named = re.split(r"(?i)(?<![^\s,])(with|against|between)\b", words, maxsplit=1)
    seated = people("".join(named[1:]))
    return fields | {
        "map": map_id(on.strip(" ,")),
        "people": [who for who in seated if not bot(who)],
        "bots": [bot(who) for who in seated if bot(who)],
        "is_between_others": "".join(named[:1]).lower() == "between",
    }


def new_competition(words: str) -> Fields:
    title = rf"""(?:called |named )?(?:["“«„]([^"”»“]+)["”»“]?|(.*?)(?=[,;]|{INVITING}| on (?:{MAP})\b|$))"""
    _, quoted, bare, rest = re.split(title, words, maxsplit=1, flags=re.IGNORECASE)
    fields, rest = take_options(rest, COMPETITION_OPTIONS)
    return fields | {"title": (quoted or bare).strip(" :"), "people": people(re.sub(f"(?i){INVITING}", ",", rest))}


def accept(words: str) -> Fields:
    name, entropy = cut(words, r"\bentropy:? ")
    return {"own_name": name[len("as ") :], "entropy": entropy}


def join(words: str) -> Fields:
    codes, name = cut(words, r"(?<![^\s,])as ")
    return {"codes": re.findall(CODE, codes.lower())[-10:], "own_name": name}


def invite(words: str) -> Fields:
    who, seat = cut(words, " for ")
    if coloured := re.fullmatch("(?i)(red|blue|green|yellow) (.+)", who):
        seat, who = coloured.groups()
    who = re.sub("(?i)^with ", "", who)
    return {"seat": seat, "bots": [bot(who)]} if bot(who) else {"seat": seat, "person": who}


def mail(words: str) -> Fields:
    words = words.lower()
    first = words.split()[0]
    if first in ("reminders", "invitations"):
        return {"command": "other_mail", "kind": first, "on": words.endswith("on")}
    choice = {"none": "none", "off": "none", "on": "on", "daily": "digest", "digest": "digest"}.get(first, "every_turn")
    scopes = {"game": "this game", "here": "this game", "games": "all games", "all": "all games"}
    return {"command": "turn_mail", "choice": choice, "scope": scopes.get(words.split()[-1], "")}


def sleep(words: str) -> Fields:
    times = []
    for hour, minute, half in re.findall(r"(\d\d?)(?:[:.h](\d\d))? ?(?:([ap])\.?m)?", words.lower()):
        if int(hour) > (12 if half else 24) or int(minute or 0) > 59:
            raise ValueError(words)
        times.append(f"{int(hour) % 12 + 12 * (half == 'p') if half else int(hour) % 24:02}:{int(minute or 0):02}")
    return dict(zip(("start", "end"), times, strict=False))


def standing(words: str) -> Fields:
    words = words.lower().replace("re-roll", "reroll")
    fields: Fields = {"by_default": "default" in words}
    # After "sabotage" come names of cards, and two of those are names of standing orders too.
    others, *discards = re.split(r"\bsabotage\b", words, maxsplit=1)
    _, *pieces = re.split(r"\b(reroll|dangerous|clever)s?\b", others)
    for name, text in [*zip(pieces[::2], pieces[1::2], strict=True), *(("sabotage", each) for each in discards)]:
        said = [each for each in re.findall(r"\w+", text) if each not in ("and", "then", "above", "over")]
        value = "_".join(said)
        if name == "sabotage":
            fields[name] = value if value in ("", "ask") else said
        elif name == "reroll":
            fields["rerolls"] = value
        else:
            fields[name] = int(value) if value.isdecimal() else value
    return fields


def give(words: str) -> Fields:
    before, seconds, after = cut_length(words)
    return {"seconds": seconds, "person": after[len("to ") :] or before}


def grant(words: str) -> Fields:
    before, in_game = cut(words, r" in (?=(?:game )?\[?[a-z0-9]{10}\]?$)")
    person, seconds, _ = cut_length(before)
    return {"person": person, "seconds": seconds, "code": in_game and game_code(in_game)}


def game_code(words: str) -> str:
    return str(re.findall(CODE, words.lower())[0])


def ruling(fields_of: Callable[[str], Fields]) -> Callable[[str], Fields]:
    def with_a_reason(words: str) -> Fields:
        words, reason = cut(words, " because ")
        return fields_of(words) | {"reason": reason[:200]}

    return with_a_reason


def nothing(words: str) -> Fields:
    return {}


# For each stored name, its command and what gives the fields. Those that only show something were never asked about.
COMMANDS: dict[str, tuple[str, Callable[[str], Fields]]] = {
    **{name: (name, nothing) for name in ("stop", "revoke", "resign", "resume", "claim", "rematch", "start", "finish")},
    "delete": ("delete_account", nothing),
    "withdraw": ("withdraw_answers", nothing),
    "drop out": ("drop_out", nothing),
    "next season": ("next_season", nothing),
    "name": ("rename", lambda words: {"name": words}),
    "timezone": ("time_zone", lambda words: {"zone": words}),
    "remind": ("remind", lambda words: {"leads": spans(words, HOUR)}),
    "vacation": ("vacation", lambda words: {"off": is_off(words), "period": period(words)}),
    "sleep": ("sleep", sleep),
    "mail": ("turn_mail", mail),
    "standing": ("standing", standing),
    "coach": ("coach", lambda words: {"on": not is_off(words)}),
    "note": ("note", lambda words: {"text": "" if is_off(words) else words}),
    "alias": ("allow_sender", lambda words: {"address": words}),
    "address": ("change_address", lambda words: dict(zip(("address", "code"), cut(words, " "), strict=True))),
    "remove address": ("remove_address", lambda words: {"address": words}),
    "block player": ("block", lambda words: {"person": words, "on": True}),
    "unblock": ("block", lambda words: {"person": words, "on": False}),
    "mute": ("mute", lambda words: {"person": words, "on": True}),
    "unmute": ("mute", lambda words: {"person": words, "on": False}),
    "pause": ("pause", lambda words: {"command": "resume"} if is_off(words) else {"period": period(words)}),
    "abandon": ("abandon", lambda words: {"off": is_off(words)}),
    "give": ("give", give),
    "new": ("new_game", new_game),
    "accept": ("accept", accept),
    "join": ("join", join),
    "invite": ("invite", invite),
    "leave": ("leave", lambda words: {"pool": bool(words)}),
    "cancel": ("cancel", lambda words: {"command": "leave", "pool": True} if words else {}),
    "challenge": ("challenge", lambda words: {"person": words}),
    "summary": ("summaries", lambda words: {"on": not is_off(words)}),
    "new league": ("new_competition", lambda words: new_competition(words) | {"format": "league"}),
    "new knockout": ("new_competition", lambda words: new_competition(words) | {"format": "knockout"}),
    "new ladder": ("new_competition", lambda words: new_competition(words) | {"format": "ladder"}),
    "add": ("add_entrants", lambda words: {"people": people(words)}),
    "end date": ("end_date", lambda words: {"last_day": None if is_off(words) else day(words)}),
    "remove": ("remove", ruling(lambda words: {"person": words})),
    "bring in": ("substitute", lambda words: dict(zip(("substitute", "person"), cut(words, " for "), strict=True))),
    "grant": ("grant", ruling(grant)),
    "settle": ("settle", ruling(lambda words: {"code": game_code(words), "winner": cut(words, " for ")[1]})),
    "void": ("void", ruling(lambda words: {"code": game_code(words)})),
    "replay": ("void", ruling(lambda words: {"code": game_code(words), "replay": True})),
}


def typed_command(name: str, argument: str) -> Fields | None:
    """None for words that the release would have refused after the yes, such as a day that no calendar has."""
    try:
        command, fields_of = COMMANDS[name]
        return {"command": command} | fields_of(argument)
    except (LookupError, ValueError):
        return None


def type_questions(apps: Any, schema_editor: Any) -> None:
    for row in apps.get_model("games", "Confirmation").objects.iterator():
        held, name, argument = row.held, row.command, row.argument
        pending = {"talk": held["talk"], "signatures": held["signatures"], "margins": held.get("closings", [])}
        if name == "orders":
            pending |= {"orders": argument, "readings": held["readings"] or [argument]}
            name, argument = held["command"], held["argument"]
            # A version now marks a question of orders, and the first release stored none.
            row.version = row.version or 0
        if command := typed_command(name, argument):
            if name == "leave" and not (argument or row.version is not None) and is_to_an_invitee(apps, row):
                command["reason"], pending["talk"] = pending["talk"], ""
            pending |= {"command": command, "command_words": "" if name == "alias" else f"{name} {argument}".strip()}
        elif name and row.version is None:
            row.expires_at, row.ask_again_at = LONG_AGO, None
        if row.plays_at_deadline and not row.confirmed:
            take_back_the_promise(apps, row)
        row.held = pending
        row.save(update_fields=["held", "version", "expires_at", "ask_again_at"])
    if schema_editor.connection.vendor == "postgresql":
        # It alters no table that has deferred checks outstanding.
        schema_editor.connection.check_constraints()


def is_to_an_invitee(apps: Any, row: Any) -> bool:
    """What an invitee says as they decline is their reason."""
    offered = models.Q(invited_address=row.address_id) | models.Q(invitee__addresses=row.address_id)
    return bool(apps.get_model("games", "Seat").objects.filter(offered, game=row.game_id).exists())


def take_back_the_promise(apps: Any, row: Any) -> None:
    """These orders were to be played at the deadline. Their sender is asked again, and a timeout is excused."""
    game = apps.get_model("games", "Game").objects.filter(pk=row.game_id, version=row.version, status="playing")
    for wait_number, account in game.values_list("wait_number", "waiting_account"):
        written = apps.get_model("games", "InboundMail").objects.filter(game=row.game_id, account=account)
        written.filter(pk=written.aggregate(latest=models.Max("pk"))["latest"]).update(wait_number=wait_number)
        # A question that is still to be sent will tell of the change itself.
        if not row.questions.filter(due_at__isnull=False).exists():
            row.ask_again_at = LONG_AGO
    for question in row.questions.all():
        for part in question.data.get("parts", ()):
            if part.get("text") == OLD_PROMISE:
                part.update(text=NEW_PROMISE, tone="warning")
        question.save(update_fields=["data"])


class Migration(migrations.Migration):
    dependencies = [("games", "0029_packed_rows")]

    operations = [
        migrations.AddField(
            "inboundmail",
            "wait_number",
            models.PositiveIntegerField(null=True, help_text="The game's, if it waited on the proven sender."),
        ),
        migrations.RunPython(type_questions),
        *(migrations.RemoveField("confirmation", name) for name in ("command", "argument", "plays_at_deadline")),
        migrations.RenameField("confirmation", "held", "pending"),
        migrations.AlterField("confirmation", "pending", StructField(default=Pending, editable=False)),
    ]
