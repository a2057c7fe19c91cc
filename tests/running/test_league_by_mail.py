"""A league of twelve, from the invitation to the next season, on a real server that is reached through SMTP alone."""

import re
import smtplib
from collections import defaultdict

from tests.games.mail.post import fresh, headline, reply, text
from tests.support.servers import eventually

ORGANISER = "olive"
# In the order of their strength. The first two play their game out, and in the others the weaker resigns.
PLAYERS = ["ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal", "ida", "joe", "kim", "lou"]
VANISHES = "dan"
STRENGTH = [*(name for name in PLAYERS if name != VANISHES), VANISHES]


def address(name):
    return f"{name}@example.org"


class Club:
    def __init__(self, site, sink):
        self.site, self.sink = site, sink
        self.read, self.inboxes, self.resigned = 0, defaultdict(list), set()
        self.is_playing = True

    def send(self, message):
        with smtplib.SMTP("127.0.0.1", self.site.smtp_port, "localhost", timeout=60) as server:
            server.send_message(message)

    def mail(self, name, opening, patience=120):
        """The player's latest mail with such a headline. Meanwhile everyone answers their games' mail."""

        def found():
            for recipient, message in self.sink.received[self.read :]:
                self.read += 1
                self.inboxes[reader := recipient.partition("@")[0]].append(message)
                game = re.search(r"with (\w+): .*\[(\w{10})\]", message["Subject"])
                if game and self.is_playing and reader != VANISHES:
                    self.play(reader, *game.groups(), message)
            return [each for each in self.inboxes[name] if headline(each).startswith(opening)][-1:]

        return eventually(found, f'{name} to read "{opening}"', patience)[0]

    def play(self, name, opponent, game_id, message):
        is_waited_on = "Your deadline is" in text(message) or "nothing more is needed" in headline(message)
        is_asked = is_waited_on and "You have resigned" not in text(message)
        if {name, opponent} == {"ann", "bob"}:
            if is_asked:
                self.send(reply(message, "1" if "[1]" in text(message) else "end"))
        elif STRENGTH.index(name) < STRENGTH.index(opponent):
            if is_asked:
                self.send(reply(message, "keep"))
        elif headline(message) == "Do you want to resign?":
            self.send(reply(message, "Yes"))
        elif game_id not in self.resigned:
            self.resigned.add(game_id)
            self.send(reply(message, "I resign."))


def test_a_season_by_mail_alone_with_one_entrant_who_vanishes(mailed_site, smtp):
    mailed_site.quantum("invite", address(ORGANISER))
    club = Club(mailed_site, smtp)
    invited = ",\n".join(", ".join(map(address, PLAYERS[at : at + 2])) for at in range(0, 10, 2))
    options = "2 cubes, clock 20 seconds 20 seconds 20 seconds, timeout forfeit"
    club.send(fresh(address(ORGANISER), f"new league Spring League, as {ORGANISER}\nwith {invited}\n{options}"))
    club.send(reply(club.mail(ORGANISER, "Was this you?"), "yes"))
    made = club.mail(ORGANISER, "Spring League is made")
    for name in PLAYERS[:10]:
        club.send(reply(club.mail(name, f"{ORGANISER} invites you"), f"join as {name}"))
        club.mail(name, "You are in Spring League")
    for name in PLAYERS[10:]:
        club.send(fresh(address(name), f"{re.search(r'join [a-z0-9]{10}', text(made))[0]} as {name}"))
        club.send(reply(club.mail(name, "Was this you?"), "yes"))
        club.mail(name, "You are in Spring League")
    for name in ("ann", "bob"):
        club.send(reply(club.inboxes[name][-1], "coach on"))
    club.send(reply(made, "start"))
    assert "12. " in text(club.mail("lou", "Spring League has begun"))

    final = club.mail(ORGANISER, ("ann has won", "bob has won"), patience=900)
    table = re.findall(r"\d+\. (\w+): (\d+) points? from 11 games", text(final))
    assert [int(points) for _, points in table] == list(range(11, -1, -1))
    assert [name for name, _ in table][2:] == STRENGTH[2:]
    assert any("The last cube was placed" in text(each) for each in club.inboxes["ann"])
    assert (
        sum(
            "ran out of time, and forfeited" in text(each) and VANISHES in text(each)
            for each in club.inboxes[ORGANISER]
        )
        == 11
    )

    # A result would change the new season's table before the mail that shows its seeds is written.
    club.is_playing = False
    club.send(reply(final, "next season"))
    season = club.mail(ORGANISER, "The next season is made")
    for name in STRENGTH[:3]:
        club.send(reply(club.mail(name, f"{ORGANISER} invites you to play in Spring League, season 2"), "Yes please!"))
        club.mail(name, "You are in Spring League, season 2")
    club.send(reply(season, "start"))
    club.send(reply(club.mail(ORGANISER, "Start Spring League, season 2 without"), "yes"))
    assert f"1. {table[0][0]}" in text(club.mail("cat", "Spring League, season 2 has begun"))
    assert "Traceback" not in mailed_site.log(), mailed_site.log()
