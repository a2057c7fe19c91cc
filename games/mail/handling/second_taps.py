"""A reply that is sent twice does its deed once. People tap twice, and send again when no answer seems to come."""

from games.mail.handling.exchange import Exchange
from games.reader.commands import Command
from games.services.quotas import DAY, Quota

# Some players write to one reply address for weeks, and after a day the same words are meant anew.
_ONCE = Quota("of the same deed in reply to one mail", 1, DAY)
_NOT_DONE_AGAIN = (
    "You have already sent that in reply to the same mail, so it was not {done} again. If you do want it a second "
    "time, send it in reply to this mail."
)


def turn_down(exchange: Exchange, deed: Command | str) -> bool:
    """Say so if a command or some talk is a repeat. Call it in the deed's transaction, which a refusal undoes."""
    assert exchange.answered
    if _ONCE.try_to_spend((exchange.answered.message_key, deed)):
        return False
    done = "passed on" if isinstance(deed, str) else "done"
    exchange.tell(_NOT_DONE_AGAIN.format(done=done), headline=f"That was already {done}")
    return True
