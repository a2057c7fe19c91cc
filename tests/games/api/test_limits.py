import pytest

from games.api.framework import rate_limits
from games.services.gameplay import lobby
from rules.submission import MOST_ORDERS
from tests.support.staging import red_to_act

NEW_GAME = {"new_game": {"map": "7* 7 7/7 8 7/7 7 7*", "cubes": 5}, "dice": [1, 2, 3, 4, 5, 6]}


@pytest.fixture
def two_requests(clock, monkeypatch):
    for name in ("SIGNED_IN", "ANONYMOUS"):
        monkeypatch.setattr(rate_limits, name, getattr(rate_limits, name)._replace(most=2))


def statuses(client, *forwarded):
    return [client.get("/ships", headers={"X-Forwarded-For": each}).status_code for each in forwarded]


def test_each_account_has_its_own_rate_and_retry_after_is_true(two_requests, clock, ann, bob):
    clock.shift(20)
    assert statuses(ann, "", "", "") + statuses(bob, "") == [200, 200, 429, 200]
    wait = int(ann.get("/me").headers["Retry-After"])
    clock.shift(wait - 1)
    assert ann.refused("GET", "/me") == (429, "rate_limited")
    clock.shift(1)
    ann.ok("GET", "/me")


def test_with_no_proxy_a_forwarded_address_is_ignored(two_requests, anyone):
    assert statuses(anyone, "192.0.2.1", "192.0.2.2", "192.0.2.3") == [200, 200, 429]


def test_behind_proxies_each_client_has_its_own_rate_and_cannot_claim_another(two_requests, anyone, settings):
    settings.QUANTUM_PROXIES = 1
    assert statuses(anyone, "192.0.2.1", "lie, 192.0.2.1", "192.0.2.9, 192.0.2.1", "192.0.2.2") == [200, 200, 429, 200]
    assert statuses(anyone, "2001:db8::1", "2001:db8::2", "2001:db8::3", "2001:db8:1::1") == [200, 200, 429, 200]
    assert statuses(anyone, "::ffff:192.0.2.1") == [429]
    settings.QUANTUM_PROXIES = 2
    assert statuses(anyone, "192.0.2.1, 10.0.0.1", "192.0.2.3, 10.0.0.1") == [429, 200]


def test_wrong_tokens_are_counted_too(two_requests, anyone):
    wrong = [anyone.get("/me", headers={"Authorization": "Bearer wrong"}).status_code for _ in range(3)]
    assert wrong == [401, 401, 429]


def test_the_operator_can_scale_the_rates(two_requests, anyone, settings):
    settings.QUANTUM_RATE_FACTOR = 1.5
    assert statuses(anyone, "", "", "", "") == [200, 200, 200, 429]


@pytest.mark.parametrize("separator", ["\n", ";", "；", "\r", "\u2028"])
def test_analysis_is_bounded_by_its_orders(clock, anyone, monkeypatch, separator):
    monkeypatch.setattr(rate_limits, "ANALYSED_ORDERS", rate_limits.ANALYSED_ORDERS._replace(most=100))
    body = NEW_GAME | {"orders": separator.join(["keep"] * 60)}
    anyone.ok("POST", "/analysis", body)
    assert anyone.refused("POST", "/analysis", body) == (429, "rate_limited")


def test_orders_and_games_are_bounded(ann, bob, monkeypatch):
    game_id = red_to_act(ann, bob)
    assert ann.submit(game_id, "end;" * (MOST_ORDERS + 1)).json()["code"] == "too_many_orders"
    typed = {"version": 1, "actions": [{"type": "end"}] * (MOST_ORDERS + 1)}
    assert ann.refused("POST", f"/games/{game_id}/submissions", typed) == (422, "invalid_request")
    monkeypatch.setattr(lobby, "MOST_GAMES", 1)
    assert ann.refused("POST", "/games", {"map": "alpha-sector"}) == (409, "limit_reached")
