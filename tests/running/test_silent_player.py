"""A silent player with a 2-second clock is timed out by Celery, and told so."""

import pytest

from tests.running.replies import words_of
from tests.support.games import start_game
from tests.support.servers import eventually

CLOCK = {"start": 2, "increment": 2, "cap": 2}


def check_silence_forfeits(site, mail_to):
    ann = site.add_player("ann")
    game_id = start_game(ann, bots=["cadet"], clock=CLOCK, on_timeout="forfeit")
    eventually(lambda: ann.game(game_id)["status"] == "finished", "the timeout", 120)
    assert ann.game(game_id)["winner"] == "blue"
    eventually(lambda: any("You timed out" in words_of(mail) for mail in mail_to(ann.email)), "the mail", 120)


def test_in_one_process(site):
    check_silence_forfeits(site, site.mail_to)


@pytest.mark.services
@pytest.mark.parametrize(
    "roles",
    [
        ["quantum worker --queues clocks,bots", "quantum worker --queues mail", "quantum beat"],
        ["celery -A quantum_site worker", "celery -A quantum_site beat"],
    ],
    ids=["quantum", "celery"],
)
def test_with_a_separate_worker_and_beat(make_site, postgres, redis, smtp, roles):
    site = make_site(DATABASE_URL=postgres.new_database(), REDIS_URL=redis.url, EMAIL_URL=smtp.url)
    assert "run `quantum migrate`" in site.refusal("worker")
    site.quantum("migrate")
    processes = [*(site.start(*role.split()) for role in roles), site.web()]
    check_silence_forfeits(site, smtp.mail_to)
    for process in processes:
        process.terminate()
    assert [process.wait(60) for process in processes] == [0] * len(processes)
    assert "Traceback" not in site.log(), site.log()
