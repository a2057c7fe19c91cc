"""Carrying out what was decided, and putting the answer together. It is the only step that writes or locks."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from django.db import transaction
from msgspec.structs import replace

from games.answers import Told
from games.mail.handling import (
    answering,
    asking,
    explaining,
    lessons,
    orders,
    previews,
    questions,
    second_taps,
    unsent_talk,
)
from games.mail.handling.commands import competition_talk, handler_of, wishes
from games.mail.handling.commands.registry import Caution
from games.mail.handling.decide import Ask, AskAgain, Decision, Do, Explain, Inform, Preview, Withdraw
from games.mail.handling.exchange import Exchange
from games.mail.handling.understanding import Understood
from games.mail.handling.unread_words import has_listeners
from games.mail.reading import could_be_read
from games.mail.writing.competitions import how_to_join
from games.mail.writing.invitations import how_to_accept
from games.models import Confirmation
from games.models.mail import Pending
from games.outgoing.parts import Choices, Heading, Lines, Paragraph
from games.problems import Problem
from games.reader import Reading, commands
from games.reader.commands import Command, Ending
from games.services.accounts import confirmations, signatures
from games.services.gameplay import talk

_NO_SUCH_NUMBER = "This question has no choice with that number. A number counts in reply to the mail that lists it."
_REMARKS_NOT_SENT = 'Nobody else has read your other words: "say" passes them on.'
_HAS_CHANGED = "Things have changed since you were asked, so nothing was done. Read what a yes would do now."
_FAILED = "That could not be done"


class Plan(NamedTuple):
    understood: Understood
    decision: Decision
    answers: tuple[Told, ...]
    """To the mail's questions."""


def execute(exchange: Exchange, plan: Plan) -> None:
    understood, decision, answers = plan
    reading = understood.reading
    exchange.has_orders, exchange.stated_name = reading.gives_orders, reading.own_name
    exchange.remarks = reading.remarks
    gives_new_orders = reading.gives_orders and not (reading.is_picked or reading.preview)
    if exchange.answered and exchange.game_id and gives_new_orders:
        confirmations.set_aside_orders(game_id=exchange.game_id, account=exchange.account)
    if (question := exchange.confirmation) and isinstance(decision, Do | Ask | Explain | Preview):
        # "No, move B instead" turns a question down, and so does playing on when asked about resigning.
        plays_on = gives_new_orders and not question.holds_orders and isinstance(question.pending.command, Ending)
        if reading.no or plays_on:
            confirmations.close(question, received_at=exchange.received_at)
    if not (exchange.attempt and lessons.take_reply(exchange, exchange.attempt, reading)):
        earlier_talk = unsent_talk.set_aside(exchange, reading)
        _follow(exchange, plan)
        unsent_talk.tell_of_it(exchange, reading, earlier_talk)
        lessons.keep_place(exchange)
    answering.put_first(exchange, reading, answers)
    # A lesson has a reminder of its own, since in reply to one "decline" is an order.
    if not (exchange.asks or exchange.answer.lesson):
        _remind_of_an_invitation(exchange)


def _follow(exchange: Exchange, plan: Plan) -> None:
    understood, decision, answers = plan
    reading = understood.reading
    match decision:
        case Do(confirms=True):
            with _reporting(exchange, _FAILED):
                _confirm(exchange, understood, decision)
        case Do():
            if not (decision.orders or decision.command) and _may_hide_orders(exchange, reading):
                exchange.tell(headline="Nothing was played")
            _do(exchange, decision, reading.command_words)
            _tell_what_was_left(exchange, reading, decision)
        case Ask() if decision.reading.gives_orders:
            with explaining.refusing_orders(exchange, reading):
                questions.ask_about_orders(exchange, understood, decision)
        case Ask() if not decision.reading.command:
            if _may_hide_orders(exchange, reading):
                exchange.tell(headline="Nothing was played or passed on")
            with _reporting(exchange, _FAILED):
                questions.ask_about_talk(exchange, understood, decision)
        case Ask():
            with _reporting(exchange, _FAILED):
                _ask_about_a_command(exchange, understood, decision)
        case AskAgain():
            _ask_again(exchange, understood, decision)
        case Withdraw():
            with _reporting(exchange, _FAILED):
                _withdraw(exchange, understood)
        case Preview():
            with explaining.refusing_orders(exchange, reading):
                previews.show_preview(exchange, reading, decision)
        case Explain():
            explaining.explain(exchange, reading, decision)
        case Inform():
            answering.close(exchange, reading, answers)


def _may_hide_orders(exchange: Exchange, reading: Reading) -> bool:
    """Under a headline about table talk, words that were not understood would seem to have been played."""
    game = exchange.running_game() if reading.unread or reading.asides else None
    return game is not None and game.waits_on(exchange.account)


def _question_of(exchange: Exchange) -> Confirmation:
    assert exchange.confirmation
    return exchange.confirmation


def _confirm(exchange: Exchange, understood: Understood, do: Do) -> None:
    question = _question_of(exchange)
    confirmations.confirm(question, received_at=exchange.received_at)
    # Words that are passed on as talk are no signature.
    shown_by_the_yes = () if understood.reading.passes_on else question.pending.signatures
    signatures.learn(exchange.address, [*understood.cut, *shown_by_the_yes])
    # After our answer about resigning, "ah yes, thanks" must not resign. The command then asks its own question.
    was_asked_outright = not (question.holds_orders or question.pending.is_an_offer)
    _do(exchange, do, question.pending.command_words, agreed=question.effect if was_asked_outright else "")


def _withdraw(exchange: Exchange, understood: Understood) -> None:
    confirmations.withdraw(_question_of(exchange), received_at=exchange.received_at)
    signatures.learn(exchange.address, understood.cut)
    exchange.tell(headline="Nothing was done")
    explaining.offer_as_talk(exchange, understood.reading)


def _ask_again(exchange: Exchange, understood: Understood, decision: AskAgain) -> None:
    question = _question_of(exchange)
    confirmations.note_reply(question, margins=understood.margins, talk=decision.held_talk)
    exchange.tell(headline="Nothing has been done yet")
    reading = understood.reading
    if decision.talk:
        _do(exchange, Do(talk=decision.talk), "")
    elif not reading.withholds_talk:
        exchange.unread = exchange.offered_talk
    if reading.has_a_stray_number:
        questions.put(exchange, question, doubts=[_NO_SUCH_NUMBER])
    else:
        questions.put(exchange, question, reading.unread, decision.doubts)


def _do(exchange: Exchange, do: Do, command_words: str, *, agreed: str = "") -> None:
    """`agreed` is the effect of the command to which its sender has said yes."""
    command, said = do.command, do.talk
    if isinstance(command, commands.NewGame) and said and not command.message:
        command, said = replace(command, message=said), ""
    if command and handler_of(command).needs_its_own_mail and do.orders:
        exchange.warn(f'"{command_words[:60]}" was not done: send it in a mail of its own.')
        command = None
    elif command and handler_of(command).needs_its_own_mail:
        said = ""
    comes_first = command is not None and handler_of(command).before_orders
    if command and comes_first:
        _run(exchange, command, command_words, agreed)
    stands = False
    if do.orders:
        with _reporting(exchange, "Nothing was played"):
            stands = orders.play_orders(exchange, do.orders)
    if command and not comes_first:
        _run(exchange, command, command_words, agreed, "" if do.orders else said)
    exchange.handled_talk.append(unsent_talk.words_in(command))
    # Talk may speak of the orders or the command beside it, so it does not go without them.
    is_held = exchange.asks is not None and exchange.asks.pending.talk == said
    if said and not is_held and (stands or not do.orders):
        exchange.handled_talk.append(said)
        with _reporting(exchange, "That was not passed on"):
            _say(exchange, said)


def _tell_what_was_left(exchange: Exchange, reading: Reading, do: Do) -> None:
    """Say what was left undone, when a mail only had something shown."""
    if do.command and reading.remarks and has_listeners(exchange):
        exchange.unread = "\n".join(reading.remarks)
        exchange.tell(Paragraph(_REMARKS_NOT_SENT, "quiet"))


def _run(exchange: Exchange, command: Command, words: str, agreed: str = "", said: str = "") -> None:
    """If the command asks a question, what was `said` waits with it."""
    handler = handler_of(command)
    with _reporting(exchange, _FAILED):
        caution = handler.asks_first(exchange, command) if handler.asks_first else None
        if caution and caution.effect != agreed:
            if agreed:
                exchange.warn(_HAS_CHANGED)
            exchange.tell(*caution.notes)
            pending = Pending(command=command, command_words=words, talk=said)
            questions.put(exchange, asking.ask(exchange, pending, caution.headline, caution.effect))
        elif not (handler.adds_up and second_taps.turn_down(exchange, command)):
            handler.run(exchange, command)


def _ask_about_a_command(exchange: Exchange, understood: Understood, decision: Ask) -> None:
    reading, command = decision.reading, decision.reading.command
    assert command
    handler = handler_of(command)
    if exchange.answered is None and isinstance(command, commands.Terms):
        # The sender's only game was a guess at what the mail is about.
        exchange.turn_to()
    if handler.check:
        handler.check(exchange, command)
    pending = questions.pending_of(exchange, reading, understood)
    if handler.proposes:
        command, headline, effect = handler.proposes(exchange, command, reading.talk)
        pending = replace(pending, command=command, command_words="", talk="")
    else:
        caution = handler.asks_first(exchange, command) if handler.asks_first else None
        headline, effect, notes = caution or Caution(*wishes.question_about(exchange, command))
        exchange.tell(*notes)
        headline = headline if exchange.answered else "Was this you?"
    if exchange.answered is None:
        exchange.tell(f"Was this you? {questions.FORGEABLE}" if handler.proposes else questions.FORGEABLE)
    question = asking.ask(exchange, pending, headline, effect)
    questions.put(exchange, question, () if handler.proposes else reading.unread, decision.doubts)


def ask_about_sender(exchange: Exchange, sender: str) -> None:
    """A reply came from an address that is not the player's own, which they may then allow."""
    told = "Nothing was played. It was an answer to one of your mails, and came from:"
    exchange.tell(told, Lines([sender], typed=True), headline="A reply came from an address that is not yours")
    _run(exchange, commands.AllowSender(sender), "")
    exchange.tell(Choices([("revoke", "It was not me: make the mails that I have had so far useless to others.")]))


def _say(exchange: Exchange, said: str) -> None:
    if second_taps.turn_down(exchange, said):
        return
    if exchange.game_id is None and exchange.competition_id:
        competition_talk.say(exchange, said)
        return
    talk.say(game_id=exchange.this_game(), account=exchange.player(), text=said)
    game = exchange.game_and_seat()[0]
    if game.is_unfinished:
        exchange.tell(Lines([f"You said, for the others' next mail: {said[:200]}"]), headline="It is passed on")
    elif game.status == "finished":
        exchange.tell(Lines([f"You said to the others: {said[:200]}"]), headline="It is passed on")
    else:
        told = "The game was called off, so that is kept with it, but not mailed."
        exchange.tell(Lines([f"You said: {said[:200]}"]), told, headline="It is not mailed")
    if could_be_read(said):
        exchange.warn('What follows "say" is table talk, and is not played. Give an order without it.')


def _remind_of_an_invitation(exchange: Exchange) -> None:
    if seat := exchange.invitation():
        exchange.tell(Heading("Your invitation is open"), *how_to_accept(seat.color, exchange.account))
    elif exchange.competition_id and exchange.competition_invitation():
        exchange.tell(Heading("Your invitation is open"), *how_to_join(exchange.account))


@contextmanager
def _reporting(exchange: Exchange, headline: str) -> Iterator[None]:
    """Run one step. A refusal undoes it alone, and becomes part of the answer."""
    account, asks, answer = exchange.account, exchange.asks, exchange.answer
    opening, parts = list(answer.opening), list(answer.parts)
    try:
        with transaction.atomic():
            yield
    except Problem as problem:
        exchange.account, exchange.asks = account, asks
        # The step may have given it an account, which is now gone.
        exchange.address.refresh_from_db()
        answer.opening, answer.parts = opening, parts
        exchange.warn(problem.detail, headline)
