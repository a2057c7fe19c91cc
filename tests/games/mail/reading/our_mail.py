"""A small mail of ours, for replies to quote."""

from games.mail.reading.unmarked_quotes import Wording

OUR_OPENING = "It is your move.\nBob moved A to e4 and researched to 2.\nYou have 3 actions left, until Friday."
_LAST_LINE = "Sent by Quantum by Mail on 5 Jan 2027 at 09:15:02"
OUR_MAIL = f"{OUR_OPENING}\nReply with your orders, such as:\nresearch\nor\nend\n{_LAST_LINE}"
WORDING = Wording.of([OUR_MAIL], _LAST_LINE).packed()
