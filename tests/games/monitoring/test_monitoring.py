from datetime import timedelta

import pytest
from django.test import Client as Browser
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from games.models import Mail
from games.services.clocks import outages
from tests.support.games import start_game

TOKEN = "a-long-token-for-the-metrics-0123456789"


def readiness():
    answer = Browser().get("/readyz")
    return answer.status_code, answer.text.partition(":")[0].strip()


def test_liveness_needs_no_database_https_or_host_name(settings):
    settings.SECURE_SSL_REDIRECT = True
    assert Browser().get("/healthz", headers={"Host": "10.0.0.7"}).text == "ok\n"


def test_readiness_fails_until_a_sweep_and_again_when_it_stalls(clock, anyone):
    assert readiness() == (503, "sweep")
    outages.beat()
    assert readiness() == (200, "ok")
    clock.shift(timedelta(seconds=31))
    assert readiness() == (503, "sweep")


@pytest.mark.parametrize(
    ("kind", "failures", "answer"),
    [("your_turn", 0, (503, "mail")), ("digest", 3, (503, "mail")), ("digest", 0, (200, "ok"))],
)
def test_readiness_fails_for_old_unsent_mail_but_not_for_a_digest_that_awaits_morning(
    clock, anyone, kind, failures, answer
):
    later = timezone.now() + timedelta(hours=2)
    Mail.objects.create(
        kind=kind, due_at=later, ready_at=later if kind == "digest" and not failures else timezone.now()
    )
    outages.beat()
    assert readiness() == (200, "ok")
    clock.shift(timedelta(minutes=31))
    outages.beat()
    assert readiness() == answer


def test_there_are_no_metrics_by_default(anyone):
    assert Browser().get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404


def test_metrics_take_their_own_token_and_name_no_game(settings, ann, bob):
    settings.QUANTUM_METRICS_TOKEN = TOKEN
    game_id, browser = start_game(ann, bob), Browser()
    browser.get(f"/api/v1/games/{game_id}")
    assert browser.get("/metrics", headers={"Authorization": f"Bearer {ann.token}"}).status_code == 401
    text = browser.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).text
    samples = [sample for family in text_string_to_metric_families(text) for sample in family.samples]
    values = {(sample.name, *sample.labels.values()): sample.value for sample in samples}
    assert (values["quantum_games", "playing"], values["quantum_accounts",]) == (1, 2)
    assert values["quantum_unsent_mail",] == Mail.objects.count() > 0
    assert any(key[0] == "quantum_request_seconds_count" and "games" in key[1] for key in values)
    assert game_id not in text
