"""What a competition of 2,000 entrants costs, beside one of 100. The times are the processor's.

A result, a change of settings and one notice should cost the same at any size. Starting, and reading the whole table,
grow with it, but no commit may be long, since on SQLite everyone else waits for it.
"""

from collections.abc import Callable, Iterable
from datetime import timedelta
from functools import partial
from itertools import count
from statistics import median
from time import process_time
from typing import Any

from django.db import connection, transaction
from django.test import Client
from django.utils import timezone

from games.competition_options import Format, NewCompetition
from games.mail.writing.compose import letter_for
from games.models import Account, Entrant, Game, Mail, Match
from games.services.accounts import tokens
from games.services.competitions import challenges, organising
from games.services.competitions.match_games import run_competitions
from games.services.gameplay import play

FORMATS: tuple[Format, ...] = ("league", "knockout", "ladder")
# An end date may be changed five times a day.
SAMPLES = 5
_names = count()


def cost(work: Callable[[], object]) -> float:
    began = process_time()
    work()
    return process_time() - began


def usual_cost(samples: Iterable[Callable[[], object]]) -> float:
    return median(map(cost, samples))


class Commits:
    """As a wrapper of the database's statements, it notes the longest transaction."""

    def __init__(self) -> None:
        self.longest, self._is_open = 0.0, False

    def __call__(self, execute: Callable[..., object], *arguments: object) -> object:
        if connection.in_atomic_block and not self._is_open:
            self._is_open = True
            transaction.on_commit(partial(self._end, process_time()))
        return execute(*arguments)

    def _end(self, began: float) -> None:
        self.longest, self._is_open = max(self.longest, process_time() - began), False


class Open:
    def __init__(self, format: Format, size: int) -> None:
        names = [f"entrant{next(_names)}" for _ in range(size + 1)]
        self.organiser, *self.people = Account.objects.bulk_create(Account(name=name, handle=name) for name in names)
        self.id = organising.create(organiser=self.organiser, wanted=NewCompetition(name="Open", format=format))
        Entrant.objects.bulk_create(
            Entrant(competition_id=self.id, status="entered", account=each) for each in self.people
        )
        self.matches = Match.objects.filter(competition=self.id)

    def caller(self, account: Account) -> Callable[..., Any]:
        _, token = tokens.issue(account=account, label="", scopes=("read", "play", "account"))
        client = Client(headers={"Authorization": f"Bearer {token}"})

        def call(method: str, suffix: str = "", **body: object) -> Any:
            send = getattr(client, method)
            answer = send(
                f"/api/v1/competitions/{self.id}{suffix}",
                body,
                content_type="application/json",
                SERVER_NAME="127.0.0.1",
            )
            if answer.status_code >= 300:
                raise RuntimeError(answer.content)
            return answer

        return call

    def start(self) -> None:
        organising.start(competition_id=self.id, account=self.organiser)
        run_competitions()
        if self.matches.filter(status="playing", game=None).exists():
            raise RuntimeError("the games were not begun")

    def challenge(self) -> None:
        """Half of a ladder is playing."""
        for defender, challenger in zip(self.people[::4], self.people[1::4], strict=True):
            challenges.challenge(competition_id=self.id, account=challenger, player=defender.name)

    def results(self) -> Iterable[Callable[[], None]]:
        """A worker's taking of one result, with the games that it leads to. On a ladder, the challenger climbs."""
        for game in Game.objects.filter(competition=self.id, status="playing").order_by("-match")[: 2 * SAMPLES + 1]:
            play.resign(game_id=game.pk, account=Account.objects.get(seats=game.seating[1]))
            yield run_competitions

    def notices(self) -> Iterable[Callable[[], object]]:
        """Writing the mail that says that it has begun."""
        for reader in self.people[len(self.people) // 2 :][: 2 * SAMPLES + 1]:
            mail = Mail.objects.get(account=reader, kind="competition_notice")
            yield partial(letter_for, mail, None, reader)


def measure(format: Format, size: int) -> dict[str, float]:
    made, commits = Open(format, size), Commits()
    with connection.execute_wrapper(commits):
        starting = cost(made.start)
    if format == "ladder":
        made.challenge()
    organiser, entrant = made.caller(made.organiser), made.caller(made.people[size // 2])
    ends = [(timezone.now() + timedelta(days=30 + each)).isoformat() for each in range(SAMPLES)]
    switches = [partial(entrant, "patch", "/entrants/me", summaries=wanted) for wanted in (False, True) * SAMPLES]
    return {
        "one notice": usual_cost(made.notices()),
        "a result": usual_cost(made.results()),
        "switching the summary": usual_cost(switches),
        "moving the end date": usual_cost(partial(organiser, "patch", ends_at=end) for end in ends),
        "starting": starting,
        "the start's longest commit": commits.longest,
        "reading the whole table": usual_cost([partial(entrant, "get")] * SAMPLES),
    }


def run(_: Any) -> None:
    measure("league", 12)
    for format in FORMATS:
        few = measure(format, 100)
        # What the last measurement left for a worker is no part of the next.
        run_competitions()
        many = measure(format, 2000)
        run_competitions()
        print(f"{format}, with 100 and with 2,000 entrants:")
        for work, seconds in many.items():
            print(f"  {work}: {few[work] * 1000:.0f} ms and {seconds * 1000:.0f} ms, {seconds / few[work]:.1f} times")
