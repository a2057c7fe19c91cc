"""Putting "deleted player" in place of a player's names, in stored news and in the server's own sentences."""

import re
from collections.abc import Callable, Collection
from typing import Any

from msgspec import UNSET
from msgspec.structs import replace

from games import news
from games.services.accounts.display_names import DELETED_NAME

DELETED_ADDRESS = "a deleted address"
# The keys under which a stored answer has words. Its other strings are codes, such as a colour or a square.
_WORDED_KEYS = {"headline", "subject", "text", "items", "label"}

Change = Callable[[str], str]


class Redaction:
    def __init__(self, names: Collection[str], addresses: Collection[str], others_names: Collection[str]) -> None:
        """`others_names` are left whole, so that deleting Ann does nothing to Ann Lee."""
        self._names = set(names)
        self._stand_ins = {name: name for name in [*others_names, DELETED_NAME, DELETED_ADDRESS]}
        self._stand_ins |= dict.fromkeys(names, DELETED_NAME) | dict.fromkeys(addresses, DELETED_ADDRESS)
        longest_first = "|".join(map(re.escape, sorted(self._stand_ins, key=len, reverse=True)))
        self._whole_words = re.compile(rf"(?<![\w@])(?:{longest_first})(?![\w@])")

    def name(self, name: str) -> str:
        return DELETED_NAME if name in self._names else name

    def sentence(self, text: str) -> str:
        return self._whole_words.sub(lambda found: self._stand_ins[found[0]], text)

    def answer(self, data: Any, *, is_worded: bool = False) -> Any:
        """A stored answer, as JSON."""
        match data:
            case dict():
                return {key: self.answer(value, is_worded=key in _WORDED_KEYS) for key, value in data.items()}
            case list():
                return [self.answer(each, is_worded=is_worded) for each in data]
            case str() if is_worded:
                return self.sentence(data)
        return data


def with_names_changed(item: news.News, name: Change, sentence: Change) -> news.News:
    """Apply `name` to each field that is a player's name, and `sentence` to each that the server wrote with one."""
    match item:
        case news.Invited() if item.opponents is not UNSET:
            opponents = [replace(each, name=name(each.name)) for each in item.opponents]
            return replace(item, by=name(item.by), opponents=opponents)
        case news.Invited() | news.CompetitionInvited() | news.CompetitionSaid():
            return replace(item, by=name(item.by))
        case news.YourTurn() if item.opponents is not UNSET:
            return replace(item, opponents=list(map(name, item.opponents)))
        case news.Said() if item.name is not UNSET:
            return replace(item, name=name(item.name))
        case news.CompetitionResult():
            players = [replace(each, name=name(each.name)) for each in item.players]
            return replace(item, players=players, text=sentence(item.text))
        case news.CompetitionNotice() | news.CompetitionDeclined():
            return replace(item, text=sentence(item.text))
    return item
