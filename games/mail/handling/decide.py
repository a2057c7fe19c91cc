"""Deciding what a mail gets. It is a pure function, of what was read and of a few facts.

Orders, and commands that change something, are done only when they are exact and from a proven sender. A guess may
show something or withdraw a question, and is otherwise asked about or explained.
"""

from dataclasses import dataclass, replace
from typing import Literal

from games.reader import Reading, commands
from games.reader.commands import Command
from games.reader.likely_mistakes import PAID_ROLL

_SAYS_NO = 'Your mail also says "no".'
MAY_TAKE_IT_BACK = "Your answer came with other words, which might take it back. Please send it again by itself."
_NEEDS_A_FIRM_YES = 'Your answer was not a plain "yes", and you may not have meant it as one.'
_MAY_TAKE_TALK_BACK = "Your mail has other words too, which might take that back."
_MAY_ONLY_ANSWER = "Your words may be only an answer to the question, and no order."
_CAME_WITH_A_QUESTION = "You also asked a question, and its answer might change your mind."
_CHOICE_OF_THE_TURN_MAIL = "That was taken for a choice of the turn mail, in place of your earlier orders."
_STOPS_ALL_MAIL = "That would stop your games' mail too. The lessons stop when you do not reply."


@dataclass(frozen=True)
class Question:
    """What the answered mail asked."""

    is_open: bool
    holds_orders: bool
    orders: str = ""
    command: Command | None = None
    talk: str = ""
    is_an_offer: bool = False
    """It came with an answer. Unless a reply takes it up or turns it down, it is forgotten."""
    needs_a_plain_yes: bool = False
    """After "what happens if I resign?" and our answer, "ok, thanks" may be only thanks."""
    readings: tuple[str, ...] = ()
    """The orders that it showed."""
    shows_a_number: bool = True


@dataclass(frozen=True)
class Facts:
    is_proved: bool
    """The mail used a reply address. Without one, its sender may be forged."""
    question: Question | None = None
    invitation: Literal["game", "rematch", "competition"] | None = None
    answers_the_invitation: bool = False
    offered_talk: str = ""
    """The words that the answered mail offered to pass on."""
    offers_only_talk: bool = False
    """It had nothing else that a yes could be meant for."""
    doubt_of_position: str = ""
    """Why orders may have been written for another position than the game's."""
    has_games_beside_a_lesson: bool = False


@dataclass(frozen=True)
class Do:
    orders: str = ""
    command: Command | None = None
    talk: str = ""
    confirms: bool = False
    """It answers the question, which is then used up."""


@dataclass(frozen=True)
class Ask:
    """Ask before doing anything that was read."""

    reading: Reading
    doubts: tuple[str, ...] = ()


@dataclass(frozen=True)
class AskAgain:
    """The reply to a question was neither yes nor no."""

    talk: str = ""
    """It is passed on now."""
    held_talk: str = ""
    """It waits for the yes."""
    doubts: tuple[str, ...] = ()


@dataclass(frozen=True)
class Withdraw:
    """The reply to a question was no."""


@dataclass(frozen=True)
class Preview:
    would_be_played: bool
    doubts: tuple[str, ...] = ()


@dataclass(frozen=True)
class Explain:
    why: Literal["nothing found", "refused", "talk needs a reply"]


@dataclass(frozen=True)
class Inform:
    """The mail only asks, and its answers are all that it gets."""


Decision = Do | Ask | AskAgain | Withdraw | Preview | Explain | Inform


def decide(reading: Reading, facts: Facts) -> Decision:
    question = facts.question
    if _says_always(reading, facts):
        decision = decide(replace(reading, command=None, command_words="", passes_on=True), facts)
        return replace(decision, command=reading.command) if isinstance(decision, Do) else decision
    if _is_for_the_invitation(reading, question):
        reading = _as_an_invitee(reading, facts)
    if question and _may_only_answer(reading, question):
        return Withdraw() if reading.no else _about_orders(_assuming(reading, _MAY_ONLY_ANSWER), facts)
    if question and _picks_past(question, reading):
        return _about_orders(reading if reading.no else _assuming(reading, _CHOICE_OF_THE_TURN_MAIL), facts)
    if question and _is_an_answer(reading, question):
        return _settle(reading, question, facts)
    agrees_to_pass_on = reading.passes_on or (reading.yes and facts.offers_only_talk)
    if agrees_to_pass_on and reading.is_exact and not (reading.gives_orders or reading.command) and facts.offered_talk:
        return _about_talk(_with_offered_talk(reading, facts), facts)
    if reading.gives_orders and (reading.passes_on or _is_always(reading)):
        # Beside new orders too, "say" and "always" take up the offer to pass some words on.
        return _about_orders(_with_offered_talk(reading, facts), facts)
    if reading.gives_orders:
        return _about_orders(reading, facts)
    if reading.command:
        return _about_a_command(reading, reading.command, facts)
    if reading.talk:
        return _about_talk(reading, facts)
    return Inform() if reading.inquiries else Explain("nothing found")


def _is_for_the_invitation(reading: Reading, question: Question | None) -> bool:
    """A yes or a no belongs to the question, even one that is closed. But "count me in" is no yes to staying out."""
    if question is None:
        return True
    return reading.wants_to_play and isinstance(question.command, commands.Leave | commands.DropOut)


def _may_only_answer(reading: Reading, question: Question) -> bool:
    """After "Do you want to resign?", "keep it" and "I'll stay" still read as the orders `keep` and `retreat`."""
    is_about_a_command = question.command is not None and not (question.holds_orders or question.is_an_offer)
    is_one_word = bool(reading.orders) and len(reading.orders[0].split()) == 1
    return is_about_a_command and is_one_word and not (reading.is_picked or reading.command or reading.talk)


def _picks_past(question: Question, reading: Reading) -> bool:
    """The turn mail's choices still count, but "1" might also mean the first of a question's own answers."""
    shows_no_number = question.holds_orders and not (question.is_an_offer or question.shows_a_number)
    return shows_no_number and reading.is_picked and reading.orders[0] not in question.readings


def _assuming(reading: Reading, assumption: str) -> Reading:
    return replace(reading, assumed=(*reading.assumed, assumption))


def _is_always(reading: Reading) -> bool:
    return isinstance(reading.command, commands.Chat) and reading.command.takes_up_the_offer


def _says_always(reading: Reading, facts: Facts) -> bool:
    """It passes on the words that were offered, as "say" does, and those of later mails too."""
    holds_a_command = facts.question is not None and facts.question.command is not None
    holds_orders = facts.question is not None and facts.question.holds_orders
    has_orders_of_its_own = reading.gives_orders and not (holds_orders and reading.is_picked)
    is_bare = _is_always(reading) and not has_orders_of_its_own
    return is_bare and (reading.is_exact or holds_orders) and bool(facts.offered_talk) and not holds_a_command


def _with_offered_talk(reading: Reading, facts: Facts) -> Reading:
    return replace(reading, talk=_lines(facts.offered_talk, reading.talk))


def _about_talk(reading: Reading, facts: Facts) -> Decision:
    if not facts.is_proved or reading.preview:
        return Explain("talk needs a reply")
    if reading.doubt_of_talk:
        return Ask(reading, (reading.doubt_of_talk,))
    if reading.unread or reading.withholds_talk or (reading.no and not facts.question):
        return Ask(reading, (_MAY_TAKE_TALK_BACK,))
    return Do(talk=reading.talk)


def _doubts_of(reading: Reading) -> list[str]:
    return [*reading.assumed, reading.doubt_of_talk] if reading.doubt_of_talk else list(reading.assumed)


def _as_an_invitee(reading: Reading, facts: Facts) -> Reading:
    """For an invitee, yes and `rematch` accept, and no declines. What they say as they decline is their reason."""
    if facts.invitation is None:
        return reading
    is_a_competition = facts.invitation == "competition"
    accept = commands.Join() if is_a_competition else commands.Accept()
    decline: Command = commands.DropOut() if is_a_competition else commands.Leave()
    agrees = reading.yes or (reading.approves and facts.answers_the_invitation)
    is_for_a_rematch = facts.invitation == "rematch" and reading.command == commands.Rematch()
    if reading.command is None and reading.no:
        reading = replace(reading, command=decline, command_words="decline", no=False)
    elif (reading.command is None and agrees) or is_for_a_rematch:
        reading = replace(reading, command=accept, command_words="accept")
    elif isinstance(reading.command, commands.Rename) and agrees:
        name = reading.command.name
        reading = replace(reading, command=type(accept)(own_name=name), command_words=f"accept as {name}")
    if reading.command == commands.Leave() and reading.talk:
        return replace(reading, command=commands.Leave(reason=reading.talk), talk="")
    return reading


def _repeats(reading: Reading, question: Question) -> bool:
    return reading.command is not None and reading.command == question.command and not reading.gives_orders


def _is_an_answer(reading: Reading, question: Question) -> bool:
    """Whether a mail is about the question, rather than something new. Giving the same command again is a yes."""
    if reading.preview:
        return False
    if _repeats(reading, question) and not question.holds_orders:
        return True
    # Beside a yes, a command that was only guessed at does not set the question aside.
    if reading.command and (reading.is_exact or not reading.yes):
        return False
    if reading.is_picked:
        return question.holds_orders or not question.is_an_offer
    if reading.yes:
        return not reading.gives_orders
    if question.is_an_offer:
        return reading.no and reading.is_exact and not reading.asks_something
    # Talk by itself leaves orders waiting, and its sender must be told so.
    is_only_talk = question.holds_orders and not (reading.gives_orders or reading.doubt_of_talk)
    return (is_only_talk or not reading.asks_something) and question.is_open


def _settle(reading: Reading, question: Question, facts: Facts) -> Decision:
    passes_on = facts.offered_talk if reading.passes_on and reading.is_exact else ""
    if reading.no and not reading.is_picked:
        return Withdraw()
    may_be_thanks = reading.approves and question.needs_a_plain_yes
    says_yes = reading.yes or reading.is_picked or _repeats(reading, question) or (passes_on and question.holds_orders)
    is_too_loose = _is_too_loose(reading, question)
    agrees = says_yes and not (may_be_thanks or is_too_loose)
    orders = reading.orders[0] if reading.is_picked else question.orders
    has_one_meaning = bool(orders) or not question.holds_orders
    is_clear = reading.is_exact and not (reading.doubt_of_talk or reading.refusal)
    still_held = "" if reading.withholds_talk else question.talk
    # A question that is closed is "confirmed" too, so that its sender is told why nothing happens.
    if (agrees and is_clear and has_one_meaning) or not question.is_open:
        return Do(orders, question.command, _lines(still_held, passes_on, reading.talk), confirms=True)
    doubts = _why_it_is_no_answer(reading) or ((_NEEDS_A_FIRM_YES,) if is_too_loose else ())
    is_only_talk = reading.is_exact and not (agrees or reading.doubt_of_talk)
    if is_only_talk:
        return AskAgain(_lines(passes_on, reading.talk), still_held, doubts)
    return AskAgain(passes_on, _lines(still_held, reading.talk), doubts)


def _is_too_loose(reading: Reading, question: Question) -> bool:
    ends_something = isinstance(question.command, commands.Ending) and not question.holds_orders
    return ends_something and reading.yes and not (reading.is_firm or _repeats(reading, question))


def _lines(*texts: str) -> str:
    """Someone who is asked again often repeats their talk, and it is still said once."""
    lines: list[str] = []
    for text in texts:
        lines += [line for line in text.splitlines() if line not in lines]
    return "\n".join(lines)


def _why_it_is_no_answer(reading: Reading) -> tuple[str, ...]:
    if reading.refusal and reading.is_exact:
        return (f"What you added cannot be played. {reading.refusal.message}",)
    if reading.unread and (reading.yes or reading.passes_on):
        return (MAY_TAKE_IT_BACK, *_doubts_of(reading))
    if reading.inquiries and reading.yes:
        return (_CAME_WITH_A_QUESTION, *_doubts_of(reading))
    return tuple(_doubts_of(reading))


def _about_orders(reading: Reading, facts: Facts) -> Decision:
    doubts = _doubts_of(reading)
    if facts.doubt_of_position:
        doubts.append(facts.doubt_of_position)
    if reading.inquiries and reading.orders and not reading.unread:
        doubts.append(_CAME_WITH_A_QUESTION)
    if reading.cheaper:
        doubts.append(PAID_ROLL)
    is_sure = reading.is_exact and facts.is_proved and not doubts
    if reading.preview and reading.orders:
        return Preview(is_sure, tuple(doubts))
    if reading.refusal:
        return Explain("refused")
    if is_sure and not reading.preview:
        return Do(reading.orders[0], reading.command, reading.talk)
    return Ask(reading, tuple(doubts))


def _about_a_command(reading: Reading, command: Command, facts: Facts) -> Decision:
    doubts = _doubts_of(reading)
    if reading.no and (isinstance(command, commands.Ending) or not facts.question):
        doubts.append(_SAYS_NO)
    if command == commands.Stop() and facts.has_games_beside_a_lesson:
        doubts.append(_STOPS_ALL_MAIL)
    if reading.is_exact and facts.is_proved and not (doubts or reading.preview):
        return Do(command=command, talk=reading.talk)
    if command.only_shows:
        return Do(command=command)
    return Ask(reading, tuple(doubts))
