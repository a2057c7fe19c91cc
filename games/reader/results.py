"""What was made of a text, in the form that its callers use."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from games.reader import questions
from games.reader.commands import Command
from games.reader.context import Gap
from games.reader.drafts import Draft
from games.reader.mentions import Mentions
from games.reader.phrase_chart import known_words
from games.reader.ranking import Trust
from games.reader.remarks import remarks_in
from games.reader.wishes import MOST_TRIED
from games.reader.words import NEW_LINE, WRAPPED, Text
from rules.notation.scripts import Fault

MOST_READINGS = 3
# A draft whose cost is this close to the best one's is offered beside it.
_NEARLY_AS_GOOD = 0.04
_JOINING_WORDS = ("and", "then", "so", "but")
_SAY_NOTHING = (".", ",")


@dataclass(frozen=True)
class Inquiry:
    """A question or a wish."""

    topics: tuple[str, ...]
    """What it may be about, the likeliest first."""
    is_in_doubt: bool
    """The second topic is nearly as likely as the first."""
    words: str
    is_a_question: bool
    mentions: Mentions
    command_words: str = ""
    """The command that would do what it wishes."""


@dataclass(frozen=True)
class Reading:
    """What a text asks for. Unless it is `is_exact`, all of it is only a guess."""

    is_exact: bool = False
    orders: tuple[str, ...] = ()
    """What its orders may be, in the notation, with the likeliest first."""
    trust: Trust = "unknown"
    is_picked: bool = False
    """They are just a numbered choice, or those that a question held."""
    refusal: Fault | None = None
    """Why the rules would not allow them."""
    cheaper: str = ""
    """The orders with a scout's free roll, if they pay for one."""
    command: Command | None = None
    command_words: str = ""
    talk: str = ""
    doubt_of_talk: str = ""
    """Why the talk must be asked about before it is passed on."""
    inquiries: tuple[Inquiry, ...] = ()
    """The questions that are to be answered."""
    is_an_offer: bool = False
    """The command was only asked about, and not wished for."""
    own_name: str = ""
    """What a newcomer asks to be called, in passing."""
    is_small_talk: bool = False
    """All of it seems meant for the other players."""
    yes: bool = False
    approves: bool = False
    """It says "ok", which is a yes only to a question."""
    is_firm: bool = False
    """Its yes can mean nothing else."""
    wants_to_play: bool = False
    no: bool = False
    preview: bool = False
    passes_on: bool = False
    """It has the one word that passes the unread words of the mail before on as table talk."""
    unread: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    """The whole clauses that have unread words and no order. Only these are fit to be passed on as table talk."""
    asides: tuple[str, ...] = ()
    """Small talk that may be for the server alone. It holds nothing back, and is not passed on."""
    withholds_talk: bool = False
    """It seems to ask that some words not be passed on."""
    stray: str = ""
    """The word that is most to blame, if any was not understood."""
    assumed: tuple[str, ...] = ()
    """What the likeliest reading takes for granted, as its writer is told it."""
    missing: str = ""
    """A question for the one thing that the orders leave unclear."""
    gap: Gap | None = None
    lines: range = range(0)
    """The lines from the first that asks for something to the last."""

    @property
    def gives_orders(self) -> bool:
        return bool(self.orders or self.refusal or self.missing)

    @property
    def asks_something(self) -> bool:
        return self.gives_orders or bool(self.command or self.talk)

    @property
    def has_a_stray_number(self) -> bool:
        """All that was not read is one number, which no choice has."""
        return len(self.unread) == 1 and self.unread[0].strip(".!").isdigit()


def summary(drafts: list[Draft], text: Text, *, is_exact: bool) -> Reading:
    """`drafts` has the likeliest first."""
    if not drafts:
        whole = (" ".join(text.source.split()),)
        return Reading(unread=whole, remarks=whole)
    best = drafts[0]
    scripts = _scripts(drafts) if best.turn.entries else []
    unclear = best.unclear if len(scripts) > 1 and not best.refusal else None
    missing = questions.about_a_gap(best, unclear) if unclear else ""
    if unclear and unclear.fitting > MOST_TRIED:
        # A few out of many would be the server's choice, and not the writer's.
        scripts, missing = [], missing or questions.about_too_many(text, unclear)
    return Reading(
        is_exact=is_exact,
        orders=tuple(scripts[:MOST_READINGS]),
        is_picked=best.picked == len(best.turn.entries) > 0 and "changed" not in best.signals,
        refusal=best.refusal,
        command=best.command,
        command_words=text.typed(best.command_at.start, best.command_at.stop) if best.command else "",
        yes=best.says_yes,
        approves="approval" in best.signals and "yes" not in best.signals,
        is_firm=best.says_yes and best.signals.isdisjoint({"loose answer", "remark"}),
        wants_to_play="wants to play" in best.signals,
        no="no" in best.signals,
        preview="preview" in best.signals,
        passes_on="pass_on" in best.signals,
        withholds_talk="secret" in best.signals,
        unread=tuple(_unread(text, best)),
        remarks=tuple(remarks_in(text, best)),
        stray=_stray(text, best),
        assumed=best.assumed,
        missing=missing,
        gap=questions.gap_in(text, best, unclear) if unclear and missing else None,
        lines=_lines(text, best),
    )


def _scripts(drafts: list[Draft]) -> list[str]:
    best = drafts[0]
    rivals = [each for each in drafts if abs(each.cost - best.cost) <= _NEARLY_AS_GOOD and each.refusal == best.refusal]
    if best.picked and not best.scene.is_asked:
        # Other readings beside a numbered choice would give it a new number.
        rivals = [each for each in rivals if each.picked]
    return list(dict.fromkeys(each.turn.script for each in rivals if each.turn.entries))


def _lines(text: Text, draft: Draft) -> range:
    if not draft.used:
        return range(0)
    places = draft.used[0][0], draft.used[-1][-1]
    first, last = (text.source[: text.words[at].start].replace(WRAPPED, "\n").count("\n") for at in places)
    return range(first, last + 1)


def _stray(text: Text, draft: Draft) -> str:
    unknown = [at for at in draft.unread if text.words[at].text not in known_words()]
    return next((text.typed(at, at + 1) for at in (*draft.mended, *unknown, *draft.unread)), "")


def _unread(text: Text, draft: Draft) -> Iterator[str]:
    """Each stretch of a line that gave nothing and has an unread word, as it was typed."""
    unread = set(draft.unread)
    used = draft.places_used - unread
    is_apart = [at in used or word.text == NEW_LINE for at, word in enumerate(text.words)]
    for apart, stretch in groupby(range(len(text.words)), is_apart.__getitem__):
        places = list(stretch)
        if apart or all(text.words[at].text in _SAY_NOTHING for at in places if at in unread):
            continue
        while places[0] not in unread and _only_joins(text.words[places[0]].text):
            places.pop(0)
        while places[-1] not in unread and text.words[places[-1]].text in (",", *_JOINING_WORDS):
            places.pop()
        yield text.typed(places[0], places[-1] + 1)


def _only_joins(word: str) -> bool:
    return not word.isalnum() or word in _JOINING_WORDS
