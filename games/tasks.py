"""The Celery tasks of the game itself. Mail and webhooks have their own."""

from celery import shared_task

from games.services.clocks import timeouts
from games.services.competitions import match_games, pool
from games.services.gameplay import bots, reviews
from games.services.upkeep import account_deletion, purge, sweep
from games.services.workers import one_at_a_time

shared_task(name="sweep")(one_at_a_time(sweep.sweep))
shared_task(name="purge")(one_at_a_time(purge.purge))
shared_task(name="run_clocks")(one_at_a_time(timeouts.run_clocks))
shared_task(name="run_competitions")(one_at_a_time(match_games.run_competitions))
shared_task(name="run_pool")(one_at_a_time(pool.run_pool))
shared_task(name="move_bots")(one_at_a_time(bots.move_bots))
shared_task(name="make_reviews")(one_at_a_time(reviews.make_reviews))
shared_task(name="finish_deletions")(one_at_a_time(account_deletion.finish_deletions))
