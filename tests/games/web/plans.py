"""One turn to plan, with an attack, and the mail that links to it."""

import re

from tests.games.mail.post import body
from tests.support.games import start_game
from tests.support.servers import eventually

ATTACK = "attack A d4 from c4"
WON, LOST = ["advance", "move B f5", "end"], ["research", "research", "end"]
TAPS = (
    *("Your ship A", "Attack blue ship A", "Attack from c4"),
    *("Advance to d4", "Your ship B", "Move to f5", "End turn", "End it anyway"),
    *("Next: if you lose", "Research", "Research", "End turn"),
)


def staged_game(backstage, red, blue, dice=()):
    """Gives its id and version. Red's mail is off until just before this turn, whose mail is then the only one."""
    red.ok("PATCH", "/me", {"mail": "none"})
    game_id = start_game(red, blue)
    backstage.stage(game_id, dice=dice, red={"ships": "A3@c4 B3@f4"}, blue={"ships": "A4@d4 B6@g4"})
    red.play(game_id, "end")
    red.ok("PATCH", "/me", {"mail": "every_turn"})
    return game_id, blue.play(game_id, "end")["game"]["version"]


def turn_mail_link(backstage, player):
    """Gives the link, and the mail that it is in."""
    [mail] = eventually(lambda: backstage.site.mail_to(player.email), "the turn mail")
    return re.search(r"\S+/plan#\S+", body(mail))[0], mail
