"""Reading a whole mail: its orders and command as `reading.py` does, and its questions, wishes and small talk."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

import msgspec

from games.reader import commands, help, inquiries, offers, passages, small_talk
from games.reader.agreeing import MOST_DOUBT, agreement_in
from games.reader.context import Scene
from games.reader.passages import Passage
from games.reader.prose import hesitates
from games.reader.reading import MOST_WORDS, ends_in_orders, parted, read, read_parted
from games.reader.results import Inquiry, Reading
from games.reader.step_budget import Budget, TooCostly
from games.reader.table_talk import Parted, asks_to_withhold

_SURELY_SMALL_TALK = 0.5
_NOTE_MAY_HOLD_BACK = "Your note may mean that these orders are not for now."
_NOTE_IS_PRIVATE = 'Only you would see a note. To tell the others, begin with "say:".'
_NOTE_HAS_ORDERS = "A note runs to the end of its line, so the orders in it would not be played."


def read_message(typed: str, scene: Scene) -> Reading:
    if scene.is_an_offer:
        by_itself = read_message(typed, scene.past_an_offer())
        if by_itself.gives_orders and not by_itself.yes:
            return by_itself
    text = parted(typed, scene)
    reading = _read_with_small_talk(text, scene)
    withholds_talk = reading.withholds_talk or asks_to_withhold(text.rest)
    return replace(reading, remarks=small_talk.fit_to_offer(reading.remarks, scene), withholds_talk=withholds_talk)


def _read_with_small_talk(text: Parted, scene: Scene) -> Reading:
    if scene.passes_chat and len(text.rest.split()) <= MOST_WORDS and (beside_chat := _beside_small_talk(text, scene)):
        return beside_chat
    reading = _read_all(text, scene)
    if scene.may_join or isinstance(reading.command, commands.NewGame | commands.Accept):
        return _with_own_name(reading, text, scene)
    # "Always" holds for the small talk of its own mail too.
    turns_chat_on = isinstance(reading.command, commands.Chat) and reading.command.on
    if turns_chat_on and not (reading.is_exact or scene.passes_chat):
        return _read_with_small_talk(text, replace(scene, passes_chat=True))
    return reading


def _read_all(text: Parted, scene: Scene) -> Reading:
    reading = read_parted(text, scene)
    if isinstance(reading.command, commands.Note) and (doubt := _doubt_of_a_note(reading.command.text, reading, scene)):
        return replace(reading, is_exact=False, assumed=(*reading.assumed, doubt))
    if reading.is_exact or not reading.unread or len(text.rest.split()) > MOST_WORDS:
        return reading
    with suppress(TooCostly):
        if scene.may_join and (agreement := agreement_in(text, scene)):
            return agreement
        reading = _with_inquiries(text, scene, reading)
    is_all_unread = not (reading.asks_something or reading.inquiries)
    if is_all_unread and passages.passage(text.rest, scene).chance_of("chat") > _SURELY_SMALL_TALK:
        return replace(reading, is_small_talk=True)
    return reading


def _doubt_of_a_note(note: str, reading: Reading, scene: Scene) -> str:
    if reading.orders and _may_hold_back(note, scene):
        return _NOTE_MAY_HOLD_BACK
    if ends_in_orders(note, scene):
        return _NOTE_HAS_ORDERS
    return _NOTE_IS_PRIVATE if passages.opens_with_a_name(note, scene) else ""


def _may_hold_back(note: str, scene: Scene) -> bool:
    """As "Note: only a draft" does, or "Note for next turn:" above the orders."""
    is_doubtful = passages.passage(note, scene).chance_of("doubt") > MOST_DOUBT
    return is_doubtful or note.endswith(":") or hesitates(note)


def _without(text: Parted, taken: Iterable[Passage]) -> Parted:
    """The other words keep their places and their lines."""
    rest = text.rest
    for start, words, _ in taken:
        rest = rest[:start] + re.sub(r"\S", " ", words) + rest[start + len(words) :]
    return text._replace(rest=rest)


def _beside_small_talk(text: Parted, scene: Scene) -> Reading | None:
    """Read a mail with its chat as table talk, and without its asides. If the orders need a yes, so does the talk."""
    found = list(small_talk.found_in(text.rest, scene))
    if not found:
        return None
    reading = _read_all(_without(text, (each.passage for each in found)), scene)
    said = [" ".join(each.passage.text.split()) for each in found if each.is_for_the_table]
    asides = tuple(" ".join(each.passage.text.split()) for each in found if not each.is_for_the_table)
    # By themselves, words that seem to be an aside may be an order. In reply to a question, so may any small talk.
    may_be_the_point = scene.is_asked or not (said or reading.inquiries)
    is_unanswered = may_be_the_point and not (reading.asks_something or reading.yes or reading.no or reading.passes_on)
    # The words around a wish are its reason, and are not for the table.
    is_a_command_in_doubt = reading.command is not None and not reading.is_exact
    turns_chat_off = reading.command == commands.Chat(on=False)
    if is_unanswered or is_a_command_in_doubt or turns_chat_off or reading.preview:
        return None
    return replace(reading, talk="\n".join(filter(None, [*said, reading.talk])), asides=asides)


def _with_inquiries(text: Parted, scene: Scene, by_itself: Reading) -> Reading:
    asking, budget = inquiries.asking_in(text.rest, scene, by_itself), Budget()
    if not asking:
        return by_itself
    asked = [_with_its_command(inquiries.inquiry_of(each, scene, budget), text.rest, scene, budget) for each in asking]
    # "I don't understand" only leads up to the questions beside it.
    asked = [each for each in asked if each.topics[0] != "help"] or asked
    reading = replace(read_parted(_without(text, asking), scene), is_exact=False, inquiries=tuple(asked))
    if reading.command == commands.Help() and asked[0].is_a_question:
        # So does "Help me, please".
        return replace(reading, command=None, command_words="")
    for inquiry in sorted(asked, key=lambda each: each.topics[0] == "rename"):
        wished = read(inquiry.command_words, scene.with_no_question())
        if wished.is_exact and wished.command and not _is_a_stab_in_the_dark(inquiry, wished.command):
            return _with_a_wish(reading, inquiry, wished, by_itself)
    # "Can spectators join?" has a command's word, and is still a question.
    # Showing something does no harm, so only a sure topic outweighs it, as in "Are there faster games?".
    is_sure = asking[0].best.chance > passages.SURE_BY_ITSELF
    if asked[0].is_a_question and (is_sure or not (by_itself.command and by_itself.command.only_shows)):
        return reading
    is_a_botched_command = not asked[0].is_a_question and help.usage(text.rest, scene.settings)
    return by_itself if is_a_botched_command or (by_itself.command and not reading.command) else reading


def _is_a_stab_in_the_dark(wish: Inquiry, command: commands.Command) -> bool:
    """A date or a name bears a doubtful topic out. With nothing to do so, resigning should not be suggested."""
    return wish.is_in_doubt and _details_in(command) == 1 and not command.only_shows


def _with_its_command(inquiry: Inquiry, whole: str, scene: Scene, budget: Budget) -> Inquiry:
    """The wish's own words come first, but a date or an address may stand in another sentence."""
    found = (
        offers.command_for(inquiry.topics[0], words, scene, budget) for words in dict.fromkeys((inquiry.words, whole))
    )
    return replace(inquiry, command_words=next(filter(None, found), ""))


def _with_own_name(reading: Reading, text: Parted, scene: Scene) -> Reading:
    name, command = "", reading.command
    if len(text.rest.split()) <= MOST_WORDS:
        with suppress(TooCostly):
            name = offers.command_for("own_name", text.rest, scene, Budget())
    # If the command is asked about, the name must wait with it.
    if name and isinstance(command, commands.Accept) and not command.own_name:
        command = msgspec.structs.replace(command, own_name=name)
    return replace(reading, own_name=name, command=command)


def _with_a_wish(reading: Reading, wish: Inquiry, wished: Reading, by_itself: Reading) -> Reading:
    assert wished.command
    if by_itself.command and _details_in(by_itself.command) >= _details_in(wished.command):
        return by_itself
    # A yes to orders must not bring with it a command that was only guessed at.
    if reading.gives_orders or reading.command:
        return reading
    needs_explaining = wish.is_a_question and not (wished.command.only_shows or _details_in(wished.command) > 1)
    return replace(
        reading,
        command=wished.command,
        command_words=wished.command_words,
        inquiries=tuple(each for each in reading.inquiries if each is not wish or needs_explaining),
        is_an_offer=needs_explaining,
        unread=(),
        yes=False,
        no=False,
    )


def _details_in(command: commands.Command) -> int:
    """How many things the command says, counting its own name as one."""
    return len(msgspec.to_builtins(command))
