"""Table talk that a mail did not get to the table. Its sender is always shown it, and told how to send it."""

from games.mail.handling.exchange import Exchange
from games.outgoing.parts import Lines, Paragraph
from games.reader import Reading, commands
from games.reader.commands import Command

_NOT_SENT = 'These words were not passed on. To send them, put them after "say:" in your next reply.'
_LONGEST_SHOWN = 500


def words_in(command: Command | None) -> str:
    """The talk that a command carries to someone."""
    match command:
        case commands.NewGame():
            return command.message
        case commands.Leave():
            return command.reason
    return ""


def tell_of_it(exchange: Exchange, reading: Reading, earlier: str) -> None:
    """`earlier` is the talk that waited with a question which the mail has set aside."""
    if reading.asides and not exchange.asks:
        aside = " ".join(reading.asides)[:_LONGEST_SHOWN]
        exchange.tell(Paragraph(f'This was not passed on, since it had no "say:" before it: {aside}', "quiet"))
    placed = list(exchange.handled_talk)
    if exchange.asks:
        placed += [exchange.asks.pending.talk, words_in(exchange.asks.pending.command)]
    typed = dict.fromkeys([*earlier.splitlines(), *reading.talk.splitlines()])
    unsent = [line for line in typed if not any(line in each for each in placed)]
    if not unsent:
        return
    # The words of mail that may be forged are not repeated.
    if exchange.answered is None:
        exchange.warn("What you said was not passed on.")
        return
    exchange.warn(_NOT_SENT)
    exchange.tell(Lines([line[:_LONGEST_SHOWN] for line in unsent]))


def set_aside(exchange: Exchange, reading: Reading) -> str:
    """The talk that waited with a question, if the mail says no, gives other orders or takes the talk back."""
    question = exchange.confirmation
    if question is None or not question.is_open_at(exchange.received_at) or reading.preview:
        return ""
    return question.pending.talk if reading.gives_orders or reading.no or reading.withholds_talk else ""
