"""A whole game by mail between two coached newcomers, who chat, ask, and give some orders in their own words."""

import time
from email.utils import parseaddr
from itertools import cycle, islice
from typing import Any

from benchmarks.speed.mailed_turn import deliver
from tests.games.mail.post import headline, reply
from tests.support.games import start_game
from tests.support.servers import eventually

_MOST_TURNS = 150
# If a turn mail comes later, the reply to an older one plays nothing, and the turn is tried again.
_SECONDS_FOR_MAIL = 1
_ASIDES = (
    "Goodness, what a lot to take in! How do I place a cube?",
    "whose turn is it and wich colour am i\n\nSent from my phone",
    "Must I attack? It seems unfriendly. What happens to the ship if I win, does it come back?",
    "It has rained here all week, and the tomatoes are ruined. What would you do, and why?",
    "Could I maybe take my A up a couple of squares and then do a bit of reserch, or is that daft?",
    "can my B reach the middle planet? what are my odds if i atack with C",
    "Am I in any danger? Who is winning?",
    "hmm let me think. could i bring the dead ship back, roll it again and plant a cube somewhere?",
    "Which card is best for me? I don't follow what Momentum does.",
    "Say: Well played, you rascal! I hope your knee is better.",
)
_CHOICES = (
    "1",
    "Number 1 please, it looks the safest.\n\nThanks!",
    "Oh, go on then, the first one.\n\nBest wishes",
    "lovely weather here today. i'll take option 1\n\nSent from my phone",
)


def play_by_mail(site: Any, red: Any, blue: Any) -> None:
    for player in (red, blue):
        player.ok("PATCH", "/me", {"mail": "every_turn", "coach": True})
    game_id = start_game(red, blue)
    for aside, choice in islice(zip(cycle(_ASIDES), cycle(_CHOICES)), _MOST_TURNS):
        waiting = red.game(game_id)["waiting"]
        if not waiting:
            return
        player = red if waiting["player"] == "red" else blue
        time.sleep(_SECONDS_FOR_MAIL)
        turn_mail = site.mail_to(player.email)[-1]
        _answer_to(site, turn_mail, aside)
        answer = _answer_to(site, turn_mail, choice)
        if headline(answer) == "Play these orders?":
            _answer_to(site, answer, "Yes, that's it exactly.")
    raise RuntimeError("The game by mail did not end")


def _answer_to(site: Any, original: Any, words: str) -> Any:
    message, address = reply(original, words), parseaddr(original["To"])[1]
    deliver(message, site.smtp_port)

    def answers() -> list[Any]:
        return [mail for mail in site.mail_to(address) if mail["In-Reply-To"] == message["Message-ID"]]

    return eventually(answers, "an answer")[0]
