"""The answer to a mail that leads to nothing: why not, and what would work."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from games.mail.handling import context, orders, questions
from games.mail.handling.commands import competitions, information, running_game
from games.mail.handling.decide import MAY_TAKE_IT_BACK, Explain
from games.mail.handling.exchange import Exchange
from games.mail.handling.unread_words import show_unread
from games.outgoing.parts import Choices, Lines
from games.problems import OrdersRefused, Problem
from games.reader import Reading, commands
from games.reader import help as grammar_help
from games.words import suggestions
from rules.notation.scripts import read_script
from rules.submission import MOST_ORDERS

_MOST_LOOKED_AT = 3
_LONGEST_QUOTE = 500


def explain(exchange: Exchange, reading: Reading, decision: Explain) -> None:
    if decision.why == "talk needs a reply":
        exchange.handled_talk.append(reading.talk)
        exchange.warn("To say something at the table, send it as a reply to this mail.", "That could not be done")
    elif reading.refusal:
        with refusing_orders(exchange, reading):
            orders.require_a_turn(exchange)
            raise OrdersRefused(reading.refusal, reading.orders[0].splitlines() if reading.orders else [])
    elif exchange.offered_talk and reading.passes_on and not reading.withholds_talk:
        exchange.warn(MAY_TAKE_IT_BACK)
        _offer_small_talk(exchange, exchange.offered_talk, "Nobody else has read this yet:")
    elif reading.is_small_talk and reading.remarks and exchange.can_talk and not running_game.ways_to_agree(exchange):
        _offer_small_talk(exchange, "\n".join(reading.remarks), "Your mail has no order, and nobody else has read it:")
    elif reading.unread or not running_game.tell_how_to_agree(exchange):
        _nothing_was_found(exchange, reading)


@contextmanager
def refusing_orders(exchange: Exchange, reading: Reading) -> Iterator[None]:
    """A `Problem` with the orders becomes the answer."""
    try:
        yield
    except Problem as problem:
        typed = problem.not_played if isinstance(problem, OrdersRefused) else []
        orders.refuse(exchange, problem, typed, comes_first=not reading.is_an_offer)
        if isinstance(problem, OrdersRefused):
            _tell_what_may_be_meant(exchange, reading)
        offer_as_talk(exchange, reading)
        if reading.command:
            exchange.warn("Your mail's command was not done either.")
        if exchange.game_id is None and exchange.account:
            information.list_games(exchange, commands.Games())


def _tell_what_may_be_meant(exchange: Exchange, reading: Reading) -> None:
    """People write a choice's title, "Place a cube on b8", without the orders that lead up to it."""
    if not reading.is_exact:
        exchange.tell("Those orders are only the likeliest reading of your words.")
    # The numbers of a question are not those of the coach, whose choices stand below a refusal.
    if exchange.confirmation:
        return
    refused = reading.refusal.order if reading.refusal else ""
    for number, choice in enumerate(exchange.choices, 1):
        if refused and refused in re.split(r"\n|[;:] ", choice):
            exchange.tell(f'Choice {number} has "{refused}" after the orders that make it possible.')
            return


def _offer_small_talk(exchange: Exchange, words: str, lead: str) -> None:
    exchange.unread, exchange.answer.offers_only_talk = words, True
    exchange.tell(
        lead,
        Lines([exchange.unread[:_LONGEST_QUOTE]]),
        Choices([("say", "Pass it on to the table."), *questions.always(exchange)]),
        headline="Nothing was played or passed on",
    )


def _nothing_was_found(exchange: Exchange, reading: Reading) -> None:
    if exchange.account is None and not (exchange.game_id or exchange.competition_id):
        information.welcome(exchange)
        return
    is_about_a_competition = exchange.competition_id is not None and not exchange.game_id
    cause = (
        _cause(exchange, reading)
        or 'No order or command was found in your mail, and no question that has an answer here. Try "help".'
    )
    exchange.warn(cause, "Nothing was done" if is_about_a_competition else "Nothing was played")
    if is_about_a_competition and exchange.account:
        competitions.offer_replies(exchange)
    offer_as_talk(exchange, reading)
    if reading.unread:
        running_game.tell_how_to_agree(exchange)
    _show_a_legal_reply(exchange)


def _show_a_legal_reply(exchange: Exchange) -> None:
    game = exchange.running_game()
    if game and game.waits_on(exchange.account):
        example = suggestions(game.require_position())[0]
        exchange.tell("This is one reply that would work now:", Choices([(example.order, example.note)]))


def offer_as_talk(exchange: Exchange, reading: Reading) -> None:
    show_unread(exchange, reading.unread)
    if exchange.unread:
        exchange.tell(Choices([("say", "Pass those words on as table talk."), *questions.always(exchange)]))


def _cause(exchange: Exchange, reading: Reading) -> str:
    if reading.assumed:
        return reading.assumed[0]
    if reading.has_a_stray_number:
        return "The mail that you answered has no choice with that number."
    if reading.yes and not reading.unread:
        return "The mail that you answered asked for no confirmation."
    # The words of mail that may be forged are not repeated.
    looked_at = reading.unread[:_MOST_LOOKED_AT] if exchange.answered else ()
    return next(filter(None, (_fault_in(exchange, words) for words in looked_at)), "")


def _fault_in(exchange: Exchange, words: str) -> str:
    """What is wrong with words that begin like a command or an order."""
    if example := grammar_help.usage(words, context.settings_of(exchange, exchange.running_game())):
        return f'"{words[:60]}" was not done. Write it like "{example}".'
    fault = read_script(words, MOST_ORDERS).fault
    return fault.message if fault and "Latin letters" in fault.message else ""
