"""Putting a wish into the words of its command, by `grammar/offers.toml`. The grammar then reads those words."""

from functools import cache
from typing import Any, NamedTuple

from games.reader.context import Scene, Setting
from games.reader.forms import Index, forms_of, index_of, load
from games.reader.phrase_chart import Chart
from games.reader.step_budget import Budget
from games.reader.words import read_words
from games.words.times import duration


class _Offer(NamedTuple):
    command: str
    """Its words, with a place for each slot of the forms."""
    forms: Index | None
    not_in: tuple[Setting, ...]


@cache
def _offers() -> dict[str, list[_Offer]]:
    return {topic: [_offer(topic, group) for group in groups] for topic, groups in load("offers").items()}


def _offer(topic: str, group: dict[str, Any]) -> _Offer:
    forms = tuple(forms_of(topic, group))
    return _Offer(group["offer"], index_of(forms) if forms else None, tuple(group.get("not_in", ())))


def is_a_wish(topic: str) -> bool:
    return topic in _offers()


def command_for(topic: str, typed: str, scene: Scene, budget: Budget) -> str:
    """It is empty if the topic is no wish, or the words lack something that its command needs."""
    chart = Chart(read_words(typed), scene, budget)
    for command, forms, not_in in _offers().get(topic, ()):
        if not scene.all_settings.isdisjoint(not_in):
            continue
        if forms is None:
            return command
        for at in range(len(chart.words)):
            if phrases := chart.phrases(forms, at):
                longest = max(phrases, key=lambda phrase: phrase.end)
                return command.format_map({name: _in_words(value) for name, value in longest.fields})
    return ""


def _in_words(value: object) -> str:
    if isinstance(value, tuple):
        return ", ".join(map(_in_words, value))
    return duration(value) if isinstance(value, int) else str(value)
