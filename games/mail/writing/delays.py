"""The word to a player whose mail waits for the host's limit."""

from games.mail.writing.letters import Letter
from games.outgoing.kinds import Delayed
from games.outgoing.parts import Paragraph


def delay_letter(delay: Delayed) -> Letter:
    if delay.is_own_doing:
        cause = "This server may send only so much mail, and you have had your share of answers for now."
        meanwhile = "Your orders are still played, and your turn mails still come. Your clock is running as usual."
    else:
        cause = "This server has sent as much mail as its provider allows for now."
        meanwhile = "Your orders are still played. While mail about your move waits, your clock stands still."
    parts = [f"{cause} The mail that is waiting for you should begin to come by {delay.until}.", meanwhile]
    return Letter("Your mail is delayed", [Paragraph(each) for each in parts])
