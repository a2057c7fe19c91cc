"""A whole game on a real server, with SMTP both ways and every reply in plain English."""

import smtplib
from itertools import count

import msgspec

from rules.bots import plan
from rules.notation.writing import write_order
from rules.position import Position
from tests.games.mail.post import fresh, headline, reply, text
from tests.rules.support import SEED
from tests.running.own_words import letter
from tests.support.servers import eventually

NAMES = {"red": "ann", "blue": "bob"}
# The grammar cannot read this, so the orders beside it are asked about.
ASIDE = "The kettle has boiled {} times today. "


class Table:
    """Ann's token is used only to look at the game."""

    def __init__(self, site, sink, ann):
        self.site, self.sink, self.ann = site, sink, ann
        self.read, self.agreed = 0, 0

    def send(self, message):
        self.read = len(self.sink.received)
        with smtplib.SMTP("127.0.0.1", self.site.smtp_port, "localhost", timeout=60) as server:
            server.send_message(message)

    def new_mail(self, name, words=""):
        """What has come for a player since anyone last wrote."""
        to_them = [each for to, each in self.sink.received[self.read :] if to == f"{name}@example.org"]
        return next((each for each in reversed(to_them) if words in text(each)), None)

    def wait_for(self, name, words):
        return eventually(lambda: self.new_mail(name, words), f'{name} to read "{words}"')

    def wait_for_a_turn(self, name):
        """A turn that would end by itself has no deadline to tell of."""
        return eventually(
            lambda: self.new_mail(name, "Your deadline is") or self.new_mail(name, "nothing more is needed"),
            f"{name} to be waited on",
        )

    def begin(self):
        self.send(fresh(self.ann.email, "Hello! I would like to start a game with my friend, bob@example.org"))
        self.send(reply(self.wait_for("ann", "Was this you?"), "Yes, that was me."))
        invitation = self.wait_for("bob", "invites you")
        # With the same dice, every run plays the same game.
        self.site.quantum("shell", "-v0", "-c", f"Game.objects.update(seed={SEED!r})")
        self.send(reply(invitation, "Hi Ann! I accept as bob. Thanks!"))
        self.wait_for("ann", "Your deadline is")
        return self.ann.ok("GET", "/games")["results"][0]["id"]

    def play(self, game, number):
        """Write what a bot would play, agree if asked, and check that just that was played."""
        position = msgspec.convert(game["position"], Position)
        writer = NAMES[position.waiting.player]
        (reader,) = set(NAMES.values()) - {writer}
        planned = plan("cadet", position)
        words = letter(planned, position, writer, reader, number)
        aside = ASIDE.format(number) if number % 5 == 1 else ""
        self.send(reply(self.wait_for_a_turn(writer), aside + words))

        def submissions():
            return self.ann.ok("GET", f"/games/{game['id']}/submissions?after={game['version']}")["results"]

        eventually(lambda: self.new_mail(writer) or submissions(), f"an answer to {words!r}")
        if not submissions():
            question = self.new_mail(writer)
            has_one_reading = headline(question) == "Play these orders?"
            # A loose reply that is like the title of a coach's plan may mean that plan too.
            assert has_one_reading or (aside and headline(question) == "Which orders do you mean?"), words
            self.agreed += has_one_reading
            self.send(reply(question, "Yes please." if has_one_reading else words))
        steps = eventually(submissions, f"{words!r} to be played")[0]["steps"]
        assert [step["order"] for step in steps if not step["automatic"]] == [*map(write_order, planned)], words

    def play_out(self):
        game_id, numbers = self.begin(), count()
        while (game := self.ann.game(game_id))["status"] != "finished":
            self.play(game, next(numbers))
        return game


def test_from_the_invitation_to_the_win(mailed_site, smtp):
    table = Table(mailed_site, smtp, mailed_site.add_player("ann"))
    game = table.play_out()
    assert (game["ending"], [seat["name"] for seat in game["seats"]]) == ("cubes", ["ann", "bob"])
    assert table.agreed
    for name in NAMES.values():
        table.wait_for(name, "The last cube was placed")
    assert "Traceback" not in mailed_site.log(), mailed_site.log()
