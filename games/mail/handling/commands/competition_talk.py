"""Commands that write to everyone in a competition, and show what was written."""

from games.mail.handling.commands.competitions import choose
from games.mail.handling.commands.organising import organised
from games.mail.handling.commands.registry import Caution, handles
from games.mail.handling.exchange import Exchange
from games.mail.writing import competition_talk
from games.outgoing.parts import Lines
from games.reader import commands
from games.services.competitions import messages
from games.services.gameplay.talk import clean_message
from games.words.phrases import counted


def say(exchange: Exchange, said: str) -> None:
    competition = choose(exchange)
    messages.say(competition_id=competition.pk, account=exchange.player(), text=said)
    exchange.tell(
        Lines([f"You said: {said[:200]}"]),
        f"Everyone in {competition} can read it now, and it goes in their next mail of talk, within a day.",
        headline="It is passed on",
    )


@handles(commands.Messages)
def show_messages(exchange: Exchange, _: commands.Messages) -> None:
    competition = choose(exchange)
    found = messages.messages_for(competition, exchange.player()).order_by("-pk")[: competition_talk.MOST_SHOWN]
    lines = competition_talk.as_lines(found, exchange.zone) if found else "Nothing has been said yet."
    exchange.tell(lines, competition_talk.HOW_TO_TALK, headline=f"Talk in {competition}")


def _ask_to_announce(exchange: Exchange, command: commands.Announce) -> Caution:
    """It is always asked, since mail cannot be unsent, and a signature may have been taken for part of the text."""
    competition, text = organised(exchange), clean_message(command.text)
    readers = competition.entrants.filter(status="entered").exclude(account=exchange.account).count()
    notes = ("They would read:", *competition_talk.paragraphs(text)) if exchange.answered else ()
    return Caution(f"Announce this in {competition}?", f"Mail it to {counted(readers, 'entrant')} now.", notes)


@handles(commands.Announce, asks_first=_ask_to_announce, check=organised, needs_its_own_mail=True)
def announce(exchange: Exchange, command: commands.Announce) -> None:
    competition = organised(exchange)
    messages.announce(competition_id=competition.pk, account=exchange.player(), text=command.text)
    exchange.tell(f"Everyone in {competition} is being mailed.", headline="It is announced")
