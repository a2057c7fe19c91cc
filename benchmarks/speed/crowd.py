"""Many running games, copied from one real one."""

from copy import copy
from datetime import timedelta
from itertools import count

from django.db import connection, transaction
from django.utils import timezone
from msgspec.structs import replace

from benchmarks.speed.workload import new_player, start_game
from games.models import Account, FeedItem, Game, Mail, Seat, Submission
from games.models.games import new_code

GAMES_EACH = 10
_names = count()


def add_games(how_many: int) -> list[str]:
    """Running games among new accounts, each with a log entry, a sent turn mail and news. Gives their ids."""
    model = Game.objects.get(pk=start_game(new_player(), new_player(), "1"))
    [entry], item = model.submissions.all(), FeedItem.objects.latest("pk")
    ids = []
    for _ in range(how_many // 1000):
        with transaction.atomic():
            names = [f"crowd{next(_names)}" for _ in range(2000 // GAMES_EACH)]
            people = Account.objects.bulk_create(Account(name=name, handle=name) for name in names)
            games = [_copy_of(model, people[number % len(people)]) for number in range(1000)]
            Game.objects.bulk_create(games)
            Seat.objects.bulk_create(
                Seat(game=game, number=seat, account=people[(number + seat) % len(people)], bank=game.time_left)
                for number, game in enumerate(games)
                for seat in (0, 1)
            )
            Submission.objects.bulk_create(Submission(game=game, number=1, steps=entry.steps) for game in games)
            sent = {"kind": "your_turn", "status": "sent", "due_at": None, "sent_at": timezone.now(), "wait_number": 1}
            Mail.objects.bulk_create(Mail(game=game, account=game.waiting_account, **sent) for game in games)
            FeedItem.objects.bulk_create(
                FeedItem(account=person, news=item.news, created_at=item.created_at) for person in people * GAMES_EACH
            )
            ids += [game.pk for game in games]
    if connection.vendor == "postgresql":
        # What autovacuum would have done over the months that so many games take to gather.
        connection.cursor().execute("VACUUM ANALYZE")
    return ids


def _copy_of(model: Game, red: Account) -> Game:
    game = copy(model)
    game.pk, game.waiting_account, game.options = new_code(), red, replace(model.options, public=False)
    game.due_at = timezone.now() + timedelta(days=2)
    return game
