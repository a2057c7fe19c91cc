"""Weeks of play by mail through the dull faults of a small host, on a simulated clock.

Mail goes out through a real SMTP server and comes back through Dovecot. The tasks run in this process.
"""

from contextlib import contextmanager
from datetime import timedelta
from random import Random

from django.utils import timezone

from games.mail.receiving import imap
from games.models import Game, Mail
from games.services.upkeep import purge
from games.services.upkeep.backups.writing import write_backup
from rules.cards import COMMANDS
from tests.games.mail.days import stay_up
from tests.games.mail.post import bounce_of, reply
from tests.support.games import play_on, sensible_orders, start_game
from tests.support.restores import go_back_to
from tests.support.staging import account_of, news_of

STEP = timedelta(hours=6)
# Each fault outlasts the clock, and one timeout ends a game.
OPTIONS = {"clock": {"start": 86400, "increment": 86400, "cap": 86400}, "on_timeout": "forfeit", "quick": True}


class Season:
    """The `faithful` answer each mail about their move within 18 hours, and follow up at once.

    All of the `bouncer`'s mail bounces. The `staller` only asks for mail.
    """

    def __init__(self, days, dovecot, settings, folder, faithful, bouncer, staller, seed):
        self.days, self.dovecot, self.settings, self.folder = days, dovecot, settings, folder
        self.faithful, self.bouncer, self.staller, self.random = faithful, bouncer, staller, Random(seed)
        self.true_time, self.to_answer, self.mailbox = timezone.now(), {}, imap.Mailbox()
        self.bouncing = {bouncer.email: "5.7.1"}
        days.bounce = lambda mail: mail["To"] in self.bouncing and bounce_of(mail, self.bouncing[mail["To"]])
        days.before_each_sweep = lambda: imap.poll_once(self.mailbox, 1)
        ann, bob, cat = faithful
        self.games = [start_game(ann, bob, **OPTIONS), start_game(bob, cat, **OPTIONS)]
        self.stalled = start_game(bouncer, cat, **OPTIONS)

    def go_by(self, days, *, is_up=True):
        for _ in range(int(timedelta(days=days) / STEP)):
            self.true_time += STEP
            stay_up(self.days.clock, STEP) if is_up else self.days.clock.shift(STEP)
            self._answer()
            while is_up:
                self.days.work()
                self._read()
                if not self._answer():
                    break

    def _read(self):
        """A later mail of a game takes the place of an earlier one, and is answered no later."""
        for mail in self.days.arrived:
            for game_id in (each for each in (*self.games, self.stalled) if each in str(mail["Subject"])):
                is_an_answer = mail["Auto-Submitted"] == "auto-replied"
                when = self.true_time + STEP * (0 if is_an_answer else self.random.randint(1, 3))
                when = min(when, self.to_answer.get((mail["To"], game_id), (when,))[0])
                self.to_answer[mail["To"], game_id] = when, mail, self._orders(mail["To"], game_id)
        self.days.arrived.clear()

    def _orders(self, email, game_id):
        """What the player would answer to a mail that has just arrived, if it is their move."""
        player = next(each for each in self.faithful if each.email == email)
        if not Game.objects.get(pk=game_id).waits_on(account_of(player)):
            return None
        game = player.game(game_id)
        return "end" if game["waiting"]["decision"] == "action" else sensible_orders(game)

    def _answer(self):
        """Send the replies that are due, and give how many."""
        sent = 0
        for key, (when, mail, orders) in list(self.to_answer.items()):
            if orders is None or when <= self.true_time:
                del self.to_answer[key]
                if orders:
                    self.dovecot.deliver(reply(mail, orders), at=self.true_time)
                    sent += 1
        return sent

    def turns(self):
        return [Game.objects.get(pk=game_id).turn for game_id in self.games]

    def timeouts(self):
        """Those of the faithful."""
        return [
            (player.name, news.game)
            for player in self.faithful
            for news in news_of(player, "timed_out")
            if news.player == player.game(news.game)["you"]
        ]


@contextmanager
def changed(thing, name, value):
    before = getattr(thing, name)
    setattr(thing, name, value)
    yield
    setattr(thing, name, before)


def refusing_relay(season):
    refusal = season.random.choice(["550 5.1.2 Bad destination", "554 5.7.1 Relay denied", "550 5.4.5 Daily limit"])
    stage = season.random.choice(["refuse_recipient", "refuse_content"])
    with changed(season.days.post.sink, stage, lambda recipient: refusal):
        season.go_by(9)


def all_mail_bounces(season):
    everyone = {player.email: "5.7.26" for player in (*season.faithful, season.bouncer)}
    with changed(season, "bouncing", everyone):
        season.go_by(9)


def one_players_mail_bounces(season):
    unlucky = {season.random.choice(season.faithful).email: season.random.choice(["5.2.2", "5.1.1"])}
    with changed(season, "bouncing", season.bouncing | unlucky):
        season.go_by(3)


def unreadable_mailbox(season):
    with changed(season.settings, "IMAP_URL", season.dovecot.url.replace("p%40ss", "stale")):
        locked_out = imap.Mailbox()
    with changed(season, "mailbox", locked_out):
        season.go_by(2)


def spent_budget(season):
    with changed(season.settings, "QUANTUM_MAIL_PER_HOUR", 1):
        for _ in range(6):
            season.faithful[0].ok("POST", "/sign-ins", {"email": season.faithful[0].email})
            season.go_by(0.25)


def spent_day(season):
    """Others' mail uses up the day's limit, on each of two days."""
    others = {"kind": "review", "status": "sent", "due_at": None}
    with changed(season.settings, "QUANTUM_MAIL_PER_DAY", 100):
        for _ in range(2):
            Mail.objects.bulk_create(Mail(**others, payer=str(each), sent_at=timezone.now()) for each in range(100))
            season.go_by(0.75)
            assert Mail.objects.unsent().filter(fate="waits_for_limit").exists()
            season.go_by(0.25)


def player_who_stalls_by_asking_for_mail(season):
    """They never move, and always have an answer waiting for the limit. Their game must still end in time."""
    staller, opponent = season.staller, season.faithful[0]
    game_id = start_game(staller, opponent, **OPTIONS)
    play_on(game_id, staller, opponent, until=lambda game: game["waiting"]["player"] == "red")
    season.days.work()
    turn = season.days.post.sink.mail_to(staller.email)[-1]
    with changed(season.settings, "QUANTUM_MAIL_PER_DAY", 80):
        for words in [f"card {card}{mark}" for card in COMMANDS for mark in "?."][:45]:
            season.dovecot.deliver(reply(turn, words), at=season.true_time)
        season.go_by(0.25)
        assert Mail.objects.unsent().filter(account=account_of(staller), kind="answer").exists()
        season.go_by(1)
    timed_out = [news.player for news in news_of(staller, "timed_out") if news.game == game_id]
    assert timed_out == ["red"], timed_out
    opponent.post(f"/games/{game_id}/resignation")


def clock_set_back(season):
    _jump(season, timedelta(hours=-2))
    season.go_by(1)
    _jump(season, timedelta(hours=2))


def clock_set_forward_and_corrected(season):
    _jump(season, timedelta(days=365))
    season.go_by(1)
    _jump(season, timedelta(days=-365))


def _jump(season, length):
    season.days.clock.shift(length)
    season.days.work()
    purge.purge()


def outage(season):
    season.go_by(3, is_up=False)
    season.days.work()


def restore(season):
    write_backup(season.folder / "backup.zip")
    season.go_by(1.5)
    assert season.timeouts() == []
    go_back_to(season.folder / "backup.zip")


FAULTS = [
    refusing_relay,
    all_mail_bounces,
    one_players_mail_bounces,
    unreadable_mailbox,
    spent_budget,
    spent_day,
    player_who_stalls_by_asking_for_mail,
    clock_set_back,
    clock_set_forward_and_corrected,
    outage,
    restore,
]
