"""Two web processes behind a real nginx, with the example configuration."""

import re
import ssl
from contextlib import ExitStack
from itertools import islice

import httpx
import pytest

from tests.running.nginx import Nginx
from tests.support.games import start_game
from tests.support.servers import Redis, SmtpSink, eventually, free_port
from tests.support.site import Site

pytestmark = pytest.mark.services

HOST = "quantum.example.org"
METRICS_TOKEN = "0123456789abcdef" * 2
MEBIBYTE = 1024 * 1024


class Host:
    """Its rates are a hundredth of the usual, so each web process takes three sign-in requests from an address."""

    def __init__(self, folder, ending):
        self.ending, self.smtp, redis = ending, SmtpSink(), Redis()
        ending.callback(self.smtp.stop), ending.callback(redis.stop)
        self.site = site = Site(
            folder,
            QUANTUM_URL=f"https://{HOST}",
            EMAIL_URL=self.smtp.url,
            REDIS_URL=redis.url,
            QUANTUM_RATE_FACTOR="0.01",
            QUANTUM_METRICS_TOKEN=METRICS_TOKEN,
            QUANTUM_MAIL_WEBHOOK_SECRET="provider:0123456789abcdef",
        )
        ending.callback(site.close)
        site.quantum("migrate")
        site.start("quantum", "worker"), site.start("quantum", "beat")
        site.web()
        second = free_port()
        site.wait_for(site.start("quantum", "web", "--port", second), second)
        self.nginx = Nginx(site.port, second)
        ending.callback(self.nginx.remove)

    def player(self, name):
        player = self.site.add_player(name)
        player.base_url = f"https://127.0.0.1:{self.nginx.port}/api/v1"
        player.headers["Host"] = HOST
        self.ending.callback(player.close)
        return player


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with ExitStack() as ending:
        yield Host(tmp_path_factory.mktemp("nginx"), ending)


def visitor(nginx, address="127.0.0.1"):
    trust = ssl.create_default_context(cafile=nginx.authority.file)
    transport = httpx.HTTPTransport(verify=trust, local_address=address)
    return httpx.Client(
        base_url=f"https://127.0.0.1:{nginx.port}", headers={"Host": HOST}, transport=transport, timeout=60
    )


@pytest.fixture
def browser(host):
    with visitor(host.nginx) as browser:
        yield browser


def test_a_browser_loads_the_page_signs_in_and_changes_things_only_from_there(host, browser):
    email = host.player("cat").email
    page = browser.get("/sign-in").raise_for_status()
    files = re.findall(r'"(/static/[^"]+)"', page.text)
    assert {browser.get(file).status_code for file in files} == {200}

    def from_the_page(origin=f"https://{HOST}"):
        return {"Origin": origin, "X-CSRFToken": browser.cookies["csrftoken"]}

    browser.post("/api/v1/sign-ins", json={"email": email}).raise_for_status()
    (mail,) = eventually(lambda: host.smtp.mail_to(email), "the sign-in mail")
    link = re.search(rf"https://{HOST}/sign-in#([\w.]+\w)", mail.get_body(["plain"]).get_content())[1]
    browser.post("/api/v1/session", json={"link": link}, headers=from_the_page()).raise_for_status()
    assert {cookie.name: cookie.secure for cookie in browser.cookies.jar} == {"csrftoken": True, "sessionid": True}
    origins = [f"https://{HOST}", f"https://{HOST}", f"http://{HOST}", "https://elsewhere.example.org"]
    answers = [browser.patch("/api/v1/me", json={"mail": "none"}, headers=from_the_page(each)) for each in origins]
    assert [answer.status_code for answer in answers] == [200, 200, 403, 403]


def test_events_arrive_while_their_stream_is_open(host):
    ann, bob = host.player("ann"), host.player("bob")
    with ann.stream("GET", "/events/stream") as stream:
        # Comments would keep a stream with no news going for ever.
        lines = islice(stream.iter_lines(), 12)
        assert next(lines).startswith("retry:")
        game_id = start_game(bob, ann)
        assert game_id in next(line for line in lines if line.startswith("data:"))


def test_a_rate_follows_the_real_address_and_not_a_forged_one(host):
    def ask(client, claimed):
        # Each to an address of its own, since mailed codes have their own limit.
        body, headers = {"email": f"{claimed}@example.org"}, {"X-Forwarded-For": claimed}
        return client.post("/api/v1/sign-ins", json=body, headers=headers).status_code

    with visitor(host.nginx, "127.0.0.2") as forger, visitor(host.nginx, "127.0.0.3") as neighbour:
        # More than both processes allow, even if the hour turns meanwhile.
        assert 429 in [ask(forger, f"192.0.2.{number}") for number in range(13)]
        assert [ask(neighbour, "127.0.0.2") for _ in range(2)] == [202, 202]


def test_limits_on_size_are_the_servers_own(browser):
    assert browser.post("/api/v1/sign-ins", content=bytes(2 * MEBIBYTE)).json()["code"] == "too_large"
    assert browser.post("/mail/inbound/postmark", content=bytes(36 * MEBIBYTE)).text.startswith("This provider")
    assert browser.get(f"/api/v1/maps?{'x' * 8200}").json()["code"] == "bad_request"


def test_a_long_link_leads_to_signing_in(browser):
    # Each of these characters is three in the redirection.
    assert browser.get(f"/settings?{'=' * 5000}").status_code == 302


def test_metrics_need_their_token(browser):
    assert browser.get("/metrics").status_code == 401
    assert "quantum_games" in browser.get("/metrics", headers={"Authorization": f"Bearer {METRICS_TOKEN}"}).text


def test_no_secret_link_is_logged_even_by_plain_http_or_with_the_server_down():
    with ExitStack() as ending:
        nginx, path = Nginx(free_port()), "/mail/stop/secret"
        ending.callback(nginx.remove)
        browser = ending.enter_context(visitor(nginx))
        assert browser.get(f"http://127.0.0.1:{nginx.plain_port}{path}").headers["Location"] == f"https://{HOST}{path}"
        assert browser.get(path).status_code == 502
        nginx.stop()
        assert "secret" not in nginx.logs()
