"""The Celery tasks of the game itself. Mail and webhooks have their own."""

from celery import shared_task

from games.services import bots, sweep, timeouts
from games.services.wake import one_at_a_time

shared_task(name="sweep")(one_at_a_time(sweep.sweep))
shared_task(name="purge")(one_at_a_time(sweep.purge))
shared_task(name="run_clocks")(one_at_a_time(timeouts.run_clocks))
shared_task(name="move_bots")(one_at_a_time(bots.move_bots))
