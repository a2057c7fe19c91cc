"""Real mail programs read our mail from a real Dovecot, and answer it as they do by default."""

import re

import pytest

from games.mail.receiving.store import store
from games.models import Game
from tests.games.mail.dovecot import Dovecot
from tests.games.mail.post import MAILBOX, PLAYED, everything_in, fresh, headline, reply
from tests.games.mail.programs.account import ADDRESS, PASSWORD, USER, Ports
from tests.games.mail.programs.neomutt import neomutt
from tests.games.mail.programs.roundcube import roundcube
from tests.games.mail.programs.thunderbird import thunderbird
from tests.support.games import sensible_orders, start_game
from tests.support.servers import SmtpSink, eventually

pytestmark = pytest.mark.services


@pytest.fixture
def mailbox():
    server = Dovecot(logins=[(USER, PASSWORD)])
    yield server
    server.remove()


@pytest.fixture
def relay():
    """It takes what the player sends."""
    sink = SmtpSink()
    yield sink
    sink.stop()


@pytest.mark.parametrize("program", [thunderbird, roundcube, neomutt])
def test_a_turn_is_played_from(program, tmp_path, settings, mailbox, relay, post, game, ann):
    # Roundcube sends to no domain that lacks a dot.
    settings.QUANTUM_MAIL_ADDRESS = "quantum@play.example.org"
    turn = post.latest(ADDRESS)
    mailbox.deliver(turn)
    with program(tmp_path, Ports(mailbox.port, relay.port)) as window:
        window.reply(turn, "Move B to a2, research twice and end my turn.")
        ((recipient, sent),) = eventually(lambda: relay.received, "the reply")
    # The player wrote with the ships in sight.
    assert re.search(r"B(:| is a) 4\s+on\s+a1", everything_in(sent))
    store(sent.as_bytes(), sender=ADDRESS, recipient=recipient)
    assert headline(post.latest(ADDRESS)) == PLAYED
    now = ann.game(game)
    red = now["position"]["players"][0]
    assert (red["ships"][1]["at"], red["research"], now["waiting"]["player"]) == ("a2", 3, "blue")


def threads(mailbox, algorithm):
    """The numbers of the mails in each thread."""
    with mailbox.session() as imap:
        imap.select("INBOX", readonly=True)
        (tree,) = imap.thread(algorithm, "UTF-8", "ALL")[1]
    found, depth = [], 0
    for piece in re.findall(r"[()]|\d+", tree.decode()):
        if piece.isdigit():
            found[-1].add(int(piece))
        elif piece == ")":
            depth -= 1
        else:
            depth += 1
            if depth == 1:
                found.append(set())
    return sorted(map(sorted, found))


@pytest.mark.parametrize("algorithm", ["REFS", "REFERENCES"])
def test_dovecot_threads_each_game_as_one(algorithm, mailbox, post, ann, bob, cat):
    ann.ok("PATCH", "/me", {"coach": False})
    invited = cat.ok("POST", "/games", {"map": "alpha-sector", "invite": ["ann"]})["id"]
    post.ask(post.latest(ADDRESS), "accept")
    made = start_game(ann, bob)
    for _ in range(8):
        for game, other in ((made, bob), (invited, cat)):
            now = ann.game(game)
            if Game.objects.get(pk=game).waiting_account.name == "ann":
                post.collect()
                latest = [mail for mail in post.sink.mail_to(ADDRESS) if game in mail["Subject"]][-1]
                post.send(reply(latest, sensible_orders(now)))
            else:
                other.play(game, sensible_orders(now))
    post.send(fresh(ADDRESS, "board", MAILBOX, subject=f"Quantum [{made}]"))
    mails = post.sink.mail_to(ADDRESS)
    for mail in mails:
        mailbox.deliver(mail)
    of_games = [[place for place, mail in enumerate(mails, 1) if game in mail["Subject"]] for game in (made, invited)]
    assert min(map(len, of_games)) > 5
    assert threads(mailbox, algorithm) == sorted(of_games)
