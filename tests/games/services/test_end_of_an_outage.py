from datetime import timedelta

from games.models import Game
from games.services import timeouts, uptime
from tests.support.games import start_game


def test_a_wait_that_began_in_its_last_seconds_gets_them_back(clock, ann, bob):
    uptime.beat()
    clock.shift(timedelta(seconds=20))
    promised = Game.objects.get(pk=start_game(ann, bob)).deadline
    clock.shift(timedelta(seconds=2))
    uptime.beat()
    timeouts.run_clocks()
    assert Game.objects.get().deadline == promised + timedelta(seconds=2)
