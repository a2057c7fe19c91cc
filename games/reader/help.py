"""The help that the grammar gives of itself."""

from games.reader import commands
from games.reader.commands import Command
from games.reader.context import Setting
from games.reader.forms import Form, grammar, index_of
from games.reader.words import read_words

_MOST_WORDS = 4
# Someone who wrote "cancel that" about their vacation must not be advised to call off their game.
_ENDINGS = frozenset(map(commands.name_of, commands.Ending.__subclasses__()))


def entries(topic: str) -> list[tuple[str, str]]:
    """An example and a meaning for each group of forms on a topic."""
    first_of_each: dict[str, str] = {}
    for form in grammar():
        if form.topic == topic:
            first_of_each.setdefault(form.help, form.example)
    return [(example, meaning) for meaning, example in first_of_each.items()]


def entry_of(kind: type[Command]) -> tuple[str, str]:
    form = _with_help(commands.name_of(kind))[0]
    return form.example, form.help


def meaning_of(command: Command) -> str:
    forms = _with_help(commands.name_of(type(command)))
    fitting = [form for form in forms if all(getattr(command, name) == value for name, value in form.fields.items())]
    closest_first = sorted(fitting or forms, key=lambda form: -len(form.fields))
    return next((form.help for form in closest_first), "Do that.")


def usage(typed: str, settings: frozenset[Setting]) -> str:
    """An example of the command that a few words begin like. It is empty if they are like none."""
    words = [word.text for word in read_words(typed[:200]).words if word.text.isalnum()]
    if not 0 < len(words) <= _MOST_WORDS:
        return ""
    for form, _ in index_of(grammar()).by_word.get(words[0], ()):
        examples = [each.example for each in _with_help(form.type) if each.topic in ("commands", "competitions")]
        # A word that a form only allows, such as "show" or "ok", may stand before anything.
        is_its_word = read_words(form.example).words[0].text == words[0]
        if examples and is_its_word and form.belongs_in(settings) and form.type not in _ENDINGS:
            return examples[0]
    return ""


def _with_help(name: str) -> list[Form]:
    return [form for form in grammar() if form.type == name and form.help]
