"""How much a game counts for ratings. Empty games and repeated ones cost little to stage, so they are worth little."""

from collections import Counter, defaultdict
from datetime import timedelta
from itertools import combinations

from django.utils import timezone

from games.models import Game, RatingChange

# By the cubes that anyone has constructed. With more, a game counts in full. Like a repeat's, these are powers of two,
# so that sums of them are exact.
WEIGHTS_OF_SHORT_GAMES = {0: 1 / 16, 1: 1 / 2}
REPEATS_COUNT_FOR = timedelta(days=30)
# A league's two meetings count in full. Each one after those counts half as much as the last.
FULL_MEETINGS = 2


def weight_of(game: Game) -> float:
    repeats = max(0, 1 + _recent_meetings(game) - FULL_MEETINGS)
    return WEIGHTS_OF_SHORT_GAMES.get(_cubes_constructed(game), 1) * 0.5**repeats


def _cubes_constructed(game: Game) -> int:
    after_set_up = game.options.map.cubes - 1
    return sum(max(0, after_set_up - player.cubes_left) for player in game.require_position().players)


def _recent_meetings(game: Game) -> int:
    """The rated games of the two at this table who have met most."""
    accounts = [seat.account_id for seat in game.seating if seat.account_id]
    recent = RatingChange.objects.filter(rating__in=accounts, game__finished_at__gt=timezone.now() - REPEATS_COUNT_FOR)
    tables = defaultdict(list)
    for game_id, account in recent.order_by("rating").values_list("game", "rating"):
        tables[game_id].append(account)
    meetings = Counter(pair for table in tables.values() for pair in combinations(table, 2))
    return max(meetings.values(), default=0)
