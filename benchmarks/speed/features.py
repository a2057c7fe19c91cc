"""The processor time and the queries of each feature, by API, page and mail, for a newcomer and for a busy player.

The newcomer has one game in its third turn, one that has ended, and a league of 4. The busy player has 300 games, among
them two for four players on the largest map, one in turn 24 with 300 messages and one ended, and a league of 200.
"""

from collections.abc import Callable, Iterator
from email.message import EmailMessage
from email.utils import make_msgid
from functools import partial
from itertools import islice
from statistics import median
from time import thread_time
from typing import Any

from django.conf import settings
from django.db import connection, transaction
from django.test import Client, override_settings
from django.utils import timezone

from benchmarks.speed.workload import new_player
from games.competition_options import NewCompetition
from games.mail import addressing
from games.mail.handling.inbox import play_mail
from games.mail.receiving.store import store
from games.mail.sending.delivery import send_mail
from games.models import Account, Entrant, Game, Mail, Match, Message, QuotaUse
from games.options import NewGame
from games.services.competitions import organising
from games.services.competitions.match_games import run_competitions
from games.services.gameplay import lobby, play, reviews
from games.services.gameplay.new_games import options_for
from games.services.notifications.reply_addresses import Issuer
from rules.bots import plan
from rules.maps import MAPS
from rules.notation.scripts import read_script
from rules.notation.writing import write_order
from tests.support.servers import SmtpSink

SAMPLES = 3
API = """
    me me/export me/mail/sent me/mail/received events games game-summaries?sort=deadline games?public=true players
    players/{name} results/{name} leaderboard records maps lessons competitions competitions/{league}
    competitions/{league}/matches competitions/{league}/incidents competitions/{league}/messages games/{game}
    games/{game}/overview games/{game}/legal games/{game}/hint games/{game}/messages games/{game}/submissions
    games/{game}/turns games/{game}/turns/current games/{game}/incidents games/{game}/board.svg games/{game}/board.png
    games/{game}/board.txt games/{ended}/record games/{ended}/review
""".split()  # noqa: SIM905
POSTS = {
    "games": {"map": "alpha-sector", "bots": ["cadet"]},
    "games/{game}/previews": {"orders": "end", "legal": True},
    "games/{game}/messages": {"text": "Well played."},
    "competitions/{league}/messages": {"text": "Good luck, all."},
}
PAGES = """
    / /games/{game} /games/{ended}/replay /games/new /competitions /competitions/{league} /players/{name} /settings
    /learn /rules
""".split()  # noqa: SIM905
MAILS = (
    "board",
    "legal",
    "hint",
    "history",
    "record",
    "games",
    "open games",
    "log",
    "help",
    "learn",
    "competitions",
    "table {league}",
    "fixtures {league}",
    "say Well played.",
    "timezone Paris",
    "sleep 23:00 to 7:00",
    "mail every turn",
    "new game with bot",
    "Can I attack anyone?",
    "maybe shift my ship over and then reserch",
)


class Player:
    def __init__(self, *, map_id: str, turn: int, games: int, messages: int, entrants: int) -> None:
        self.account, token = new_player()
        self.api, self.browser = Client(headers={"Authorization": f"Bearer {token}"}), Client()
        self.browser.force_login(self.account)
        self.table = [self.account, *(new_player().account for _ in range(MAPS[map_id].players - 1))]
        game, ended = self._game(map_id, turn), self._game(map_id, 1000)
        reviews.request(ended, asker="benchmark")
        reviews.make_reviews()
        said = {"game": game, "player": "blue", "author": self.table[1], "version": game.version}
        Message.objects.bulk_create(Message(text=f"Remark {number}.", **said) for number in range(messages))
        with transaction.atomic():
            for _ in range(games - 2):
                lobby.start_game(options_for(NewGame("alpha-sector")), self.table[:2])
        self.game = game
        self.ids = {"game": game.pk, "ended": ended.pk, "league": self._league(entrants), "name": self.account.name}
        Mail.objects.unsent().update(status="sent", fate="accepted", due_at=None, sent_at=timezone.now())

    @transaction.atomic
    def _game(self, map_id: str, turn: int) -> Game:
        """Played by cadets until it ends, or until it waits on the player in that turn or a later one."""
        game_id = lobby.create_game(maker=self.account, wanted=NewGame(map_id, public=True))
        Game.objects.filter(pk=game_id).update(seed="features")
        for other in self.table[1:]:
            lobby.take_seat(game_id=game_id, account=other)
        game = Game.objects.get(pk=game_id)
        while game.waiting_color and not (game.turn >= turn and game.waits_on(self.account)):
            script = read_script("\n".join(map(write_order, plan("cadet", game.require_position()))), most=100)
            mover = game.waiting_color
            game = play.submit(game_id=game_id, player=mover, version=game.version, script=script, source="api").game
        return game

    def _league(self, entrants: int) -> str:
        """A quarter of its first games have ended."""
        league = organising.create(organiser=self.account, wanted=NewCompetition(name="Open", format="league"))
        names = [f"{league}-{number}" for number in range(entrants - 1)]
        people = [self.account, *Account.objects.bulk_create(Account(name=name, handle=name) for name in names)]
        Entrant.objects.bulk_create(Entrant(competition_id=league, status="entered", account=each) for each in people)
        organising.start(competition_id=league, account=self.account)
        run_competitions()
        for game in list(islice(Game.objects.filter(competition=league).with_seats(), 0, None, 4)):
            play.resign(game_id=game.pk, account=Account.objects.get(seats=game.seating[0]))
        while Match.objects.filter(due_at__lte=timezone.now()).exists():
            run_competitions()
        return league

    def features(self) -> Iterator[tuple[str, Callable[[], object]]]:
        for path in API:
            yield f"GET {path}", partial(_fetch, self.api.get, f"/api/v1/{path.format_map(self.ids)}")
        for path, body in POSTS.items():
            post = partial(self.api.post, data=body, content_type="application/json")
            yield f"POST {path}", partial(_fetch, post, f"/api/v1/{path.format_map(self.ids)}")
        for path in PAGES:
            yield f"page {path}", partial(_fetch, self.browser.get, path.format_map(self.ids))
        for words in MAILS:
            yield f"mail {words}", partial(self._reply, self._reply_address(), words.format_map(self.ids))

    def _reply_address(self) -> str:
        turn_mail = Mail.objects.filter(game=self.game, account=self.account, kind="your_turn").latest("pk")
        issuer = Issuer(turn_mail, self.account.addresses.get())
        token = issuer.issue(self.game.pk, self.game.version)
        issuer.store()
        return addressing.with_tag(token)

    def _reply(self, to: str, words: str) -> None:
        """From the reply's arrival until its answer has been sent."""
        message, sender = EmailMessage(), f"{self.account.name}@example.org"
        message["From"], message["To"], message["Message-ID"] = sender, to, make_msgid(domain="example.org")
        message.set_content(words)
        store(message.as_bytes(), sender=sender, recipient=to)
        play_mail()
        send_mail()
        if not self.account.mail_received.latest("pk").fate.endswith("It was answered."):
            raise RuntimeError(f"{words} was not answered")


def _fetch(send: Callable[[str], Any], path: str) -> None:
    response = send(path)
    content = response.getvalue()
    if response.status_code >= 300:
        raise RuntimeError(f"{path}: {response.status_code} {content[:300]}")


def measure(work: Callable[[], object]) -> tuple[float, int]:
    """The median milliseconds after a first run that is not counted, and the queries of the last."""
    times, queries = [], list[str]()

    def count(execute: Callable[..., object], sql: str, *more: object) -> object:
        queries.append(sql)
        return execute(sql, *more)

    for _ in range(SAMPLES + 1):
        QuotaUse.objects.all().delete()
        Mail.objects.unsent().delete()
        queries.clear()
        began = thread_time()
        with connection.execute_wrapper(count):
            work()
        times.append(1000 * (thread_time() - began))
    return median(times[1:]), len(queries)


def run(site: Any) -> None:
    largest = max(MAPS, key=lambda name: len(MAPS[name].rows))
    sink = SmtpSink()
    own = {"EMAIL_URL": sink.url, "ALLOWED_HOSTS": [*settings.ALLOWED_HOSTS, "testserver"]}
    with override_settings(QUANTUM_PROCESSOR_ALLOWANCE=10**6, **own):
        newcomer = Player(map_id="alpha-sector", turn=3, games=2, messages=2, entrants=4)
        small = [measure(work) for _, work in newcomer.features()]
        busy = Player(map_id=largest, turn=24, games=300, messages=300, entrants=200)
        print(f"{'':48}{'newcomer':>20}{'busy player':>20}")
        for (name, work), (time, queries) in zip(busy.features(), small, strict=True):
            long_time, more_queries = measure(work)
            print(f"{name:48}{time:8.1f} ms {queries:4} q.{long_time:9.1f} ms {more_queries:4} q.")
    sink.stop()
