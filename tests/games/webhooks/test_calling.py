import ssl
import time
from ipaddress import ip_address, ip_network

import pytest

from games.services.notifications.webhooks import may_call
from games.webhooks import http_client
from tests.support.certificates import Authority

SPECIAL = [
    *("0.0.0.0", "10.0.0.1", "100.64.0.1", "127.0.0.2", "169.254.0.1", "172.16.0.1", "192.0.0.8", "192.0.2.1"),
    *("192.88.99.1", "192.168.1.1", "198.18.0.1", "224.0.0.1", "240.0.0.1", "255.255.255.255"),
    *("::", "::1", "::7f00:1", "::ffff:127.0.0.1", "::ffff:8.8.8.8", "64:ff9b::a00:1", "2001::1", "2001:db8::1"),
    *("2002:a00:1::", "3fff::1", "5f00::1", "fd00::1", "fe80::1%eth0", "fec0::1", "ff0e::1"),
]


def post(receiver):
    return http_client.post(receiver.url, {}, b"{}")


def test_only_public_addresses_and_the_operators_ranges_pass(settings):
    assert [address for address in SPECIAL if may_call(ip_address(address))] == []
    assert all(may_call(ip_address(address)) for address in ("8.8.8.8", "100.128.0.1", "2606:4700::1"))
    settings.QUANTUM_WEBHOOK_NETWORKS = [ip_network("192.168.1.0/24")]
    assert [address for address in SPECIAL if may_call(ip_address(address))] == ["192.168.1.1"]


def test_a_name_that_stands_for_loopback_is_refused_by_default(receiver, settings):
    settings.QUANTUM_WEBHOOK_NETWORKS = []
    assert "private or special" in post(receiver).error
    assert receiver.received == []


def test_the_name_is_checked_at_every_connection(receiver, names):
    assert post(receiver) == (204, "", 0)
    names["hooks.example"] = ["127.0.0.2"]
    assert "private or special" in post(receiver).error
    names["hooks.example"] = ["127.0.0.2", "127.0.0.1"]
    assert post(receiver).status == 204
    names.clear()
    assert post(receiver).error == "The name could not be looked up."
    assert [each.headers["Host"] for each in receiver.received] == [f"hooks.example:{receiver.port}"] * 2


def test_a_redirect_is_a_failure_and_is_not_followed(make_receiver):
    first, second = make_receiver(), make_receiver()
    first.answer, first.headers = 307, {"Location": second.url}
    assert post(first) == (307, "Redirects are not followed.", 0)
    assert second.received == []


def test_a_receiver_that_drips_its_answer_is_cut_off(receiver, monkeypatch):
    def drip(connection):
        connection.write(b"HTTP/1.1 200 OK\r\nSlow: ")
        while True:
            connection.write(b"z")
            time.sleep(0.02)

    monkeypatch.setattr(http_client, "SECONDS", 0.3)
    receiver.answer = drip
    assert post(receiver) == (None, "No answer within 0.3 seconds.", 0)


@pytest.mark.parametrize(
    ("head", "status"),
    [(b"HTTP/1.1 200 OK\r\n\r\n", 200), (b"HTTP/1.1 200 OK\r\nEndless: ", None), (b"SSH-2.0-secret\r\n", None)],
)
def test_an_endless_answer_is_not_read_or_repeated(receiver, head, status):
    def flood(connection):
        connection.write(head)
        while True:
            connection.write(b"x" * 65536)

    receiver.answer = flood
    assert post(receiver)[:2] == (status, "" if status else "The answer was not HTTP, or its head was too large.")


def test_tls_is_verified_against_the_name(make_receiver, names, tmp_path, monkeypatch):
    authority = Authority(tmp_path)
    receiver = make_receiver(tls=authority.server_context("hooks.example"))
    assert "certificate" in post(receiver).error
    monkeypatch.setattr(http_client, "_tls", lambda: ssl.create_default_context(cafile=authority.file))
    assert post(receiver).status == 204
    names["other.example"] = ["127.0.0.1"]
    assert "certificate" in http_client.post(receiver.url.replace("hooks", "other"), {}, b"{}").error
