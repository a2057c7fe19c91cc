"""Telling a client's author what a request could have said in place of its mistake."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import ValidationError, inspect

from games.problems import Problem
from games.words import duration
from games.words.phrases import counted
from rules.notation.words import nearest

_WRONG_WORD = re.compile(
    r"(?:Invalid (?:enum )?value '(?P<value>[^']*)'|Object contains unknown field `(?P<field>[^`]*)`)"
    r"(?: - at `\$(?P<path>[^`]*)`)?"
)
_OUT_OF_RANGE = re.compile(
    r"Expected `(?P<type>\w+)`(?: of length)? (?P<sign>[<>])= (?P<bound>\d+) - at `(?P<path>.*)`"
)
_IN_SECONDS = re.compile(r"\.(?:seconds|clock|reminders)\b")
_MOST_LISTED = 12


def invalid(error: ValidationError, kind: Any) -> Problem:
    """msgspec says what is wrong and where. This adds what would be right there."""
    if found := _OUT_OF_RANGE.fullmatch(str(error)):
        return Problem("invalid_request", _range(**found.groupdict()))
    if not (found := _WRONG_WORD.fullmatch(str(error))):
        return Problem("invalid_request", f"{error}.")
    types = list(_alternatives(inspect.type_info(kind)))
    for step in re.findall(r"\w+|\[[^]]*\]", found["path"] or ""):
        types = [each for outer in types for inner in _inside(outer, step) for each in _alternatives(inner)]
    if found["field"] is None:
        known = [value for each in types if isinstance(each, inspect.LiteralType) for value in each.values]
    else:
        known = [name for each in types if isinstance(each, inspect.StructType) for name in _fields(each)]
    return Problem("invalid_request", f"{error}.{_advice(found['value'] or found['field'] or '', known)}")


def require_known_parameters(given: Iterable[str], known: Iterable[str]) -> None:
    """A filter or a page that was ignored would give a wrong list. Cache-busters begin with an underscore."""
    for name in given:
        if name not in known and not name.startswith("_"):
            raise Problem("invalid_request", f"There is no parameter `{name[:40]}`.{_advice(name, known)}")


def _range(type: str, sign: str, bound: str, path: str) -> str:
    """Players read this one too, on the web page."""
    units = {"str": counted(int(bound), "character"), "array": counted(int(bound), "item")}
    amount = units.get(type) or (duration(int(bound)) if _IN_SECONDS.search(path) else bound)
    return f"That must be at {'most' if sign == '<' else 'least'} {amount} (`{path}` {sign}= {bound})."


def _advice(word: str, known: Iterable[object]) -> str:
    choices = list(dict.fromkeys(map(str, known)))
    if 0 < len(choices) <= _MOST_LISTED:
        return f" The choices are {', '.join(f'`{choice}`' for choice in choices)}."
    meant = nearest(word.lower(), choices)
    return f" Did you mean `{meant}`?" if meant and meant != word else ""


def _alternatives(kind: inspect.Type) -> Iterator[inspect.Type]:
    match kind:
        case inspect.Metadata():
            yield from _alternatives(kind.type)
        case inspect.UnionType():
            yield from (each for member in kind.types for each in _alternatives(member))
        case _:
            yield kind


def _inside(kind: inspect.Type, step: str) -> list[inspect.Type]:
    match kind:
        case inspect.StructType() if step == kind.tag_field and kind.tag is not None:
            return [inspect.LiteralType((str(kind.tag),))]
        case inspect.StructType():
            return [field for name, field in _fields(kind).items() if name == step]
        case inspect.CollectionType():
            return [kind.item_type]
    return []


def _fields(kind: inspect.StructType) -> dict[str, inspect.Type]:
    return {field.encode_name: field.type for field in kind.fields}
