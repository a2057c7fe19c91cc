"""What mail a reader gets, in words. Every change of a choice is answered with all of it."""

from games.models import Address
from games.models.accounts import MailChoice
from games.models.games import UNFINISHED
from games.words.phrases import counted

TURN_MAIL: dict[MailChoice, str] = {
    "every_turn": "a mail whenever it is your move",
    "digest": "one digest each morning, and at once a turn that cannot wait for it",
    "none": "no mail, though your clocks still run",
}


def summary(address: Address, game_id: str | None = None) -> list[str]:
    account = address.account
    if account is None:
        return [f"Invitations: {_mailed(not address.refuses_invitations)}."]
    own = {seat.game_id: seat.mail for seat in account.seats.filter(game__status__in=UNFINISHED) if seat.mail}
    lines = [f"Turns: {TURN_MAIL[account.mail]}."]
    if this_game := own.pop(game_id or "", None):
        lines.append(f"This game: {TURN_MAIL[this_game]}.")
    if own:
        lines.append(f"You have made a separate choice for {counted(len(own), 'other game' if this_game else 'game')}.")
    return [
        *lines,
        f"Reminders: {_mailed(account.mail_reminders) if account.reminders else 'none set'}.",
        f"Invitations: {_mailed(account.mail_invitations)}.",
    ]


def _mailed(is_mailed: bool) -> str:
    return "mailed" if is_mailed else "not mailed"
