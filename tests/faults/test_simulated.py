import os
from datetime import UTC, datetime

import pytest

from games.models import Game
from games.services.clocks import holds, reply_readers
from games.services.upkeep import audit
from tests.faults import simulated
from tests.games.mail.conftest import days, dovecot, post  # noqa: F401

pytestmark = pytest.mark.services


@pytest.fixture
def begin(clock, request, settings, tmp_path, add_player):
    # Dovecot will not stamp a message with a time in the future.
    clock.move_to(datetime(2026, 2, 1, 12, tzinfo=UTC))
    mail_server = request.getfixturevalue("dovecot")
    settings.IMAP_URL = mail_server.url

    def begin(seed):
        *faithful, bouncer, staller = map(add_player, ("ann", "bob", "cat", "eve", "sid"))
        calendar = request.getfixturevalue("days")
        season = simulated.Season(calendar, mail_server, settings, tmp_path, faithful, bouncer, staller, seed)
        request.addfinalizer(season.mailbox.close)
        season.go_by(1)
        return season

    return begin


@pytest.mark.parametrize("seed", range(int(os.environ.get("SIMULATED_RUNS", 1))))
def test_no_faithful_player_times_out_and_a_bouncing_one_does(begin, seed):
    season = begin(seed)
    for fault in season.random.sample(simulated.FAULTS, len(simulated.FAULTS)):
        fault(season)
        before = season.turns()
        season.go_by(2.5)
        assert season.timeouts() == [], fault.__name__
        assert all(now > then for now, then in zip(season.turns(), before, strict=True)), fault.__name__
    assert Game.objects.get(pk=season.stalled).winner == "blue"
    assert not any(map(audit.fault_of, audit.game_ids()))


@pytest.mark.parametrize(
    ("module", "safeguard", "fault"),
    [
        (holds, "settle", simulated.refusing_relay),
        (holds, "settle", simulated.spent_day),
        (reply_readers, "in_use", simulated.unreadable_mailbox),
    ],
)
def test_the_run_fails_without_a_safeguard(begin, monkeypatch, module, safeguard, fault):
    season = begin(0)
    monkeypatch.setattr(module, safeguard, lambda *_: None)
    fault(season)
    assert season.timeouts()
