import signal
import socket
import stat

import httpx
import pytest

from tests.support.games import play_on, start_game
from tests.support.servers import eventually, is_listening


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_greets_once_it_listens_and_stops_cleanly_with_a_client_connected(make_site, stop):
    site = make_site()
    server = site.start("quantum", "serve", "--port", site.port, "--smtp-port", site.smtp_port)
    eventually(lambda: "Ctrl-C" in site.log(), "the greeting")
    assert f"{site.url}/api/docs" in site.log()
    assert httpx.get(f"{site.url}/api/docs", trust_env=False).status_code == 200
    with socket.create_connection(("127.0.0.1", site.port)) as slow_client:
        slow_client.sendall(b"POST /api/v1/analysis HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{")
        httpx.get(f"{site.url}/api/v1/maps", trust_env=False)
        server.send_signal(stop)
        assert server.wait(60) == 0
    assert not is_listening(site.port)
    assert not [word for word in ("Traceback", "Warning", "WARNING", "ERROR") if word in site.log()], site.log()


def test_accounts_can_be_made_while_the_first_start_migrates_and_the_data_is_private(make_site):
    site = make_site(migrated=None)
    (site.folder / "data").mkdir(mode=0o755)
    others = [site.start("quantum", "adduser", name, f"{name}@example.org") for name in ("bob", "cat")]
    site.serve()
    assert [process.wait(120) for process in others] == [0, 0], site.log()
    for name in ("secret-key", "quantum.sqlite3"):
        assert stat.S_IMODE((site.folder / "data" / name).stat().st_mode) == 0o600


def test_a_busy_port_is_a_plain_message(make_site):
    site = make_site()
    with socket.create_server(("127.0.0.1", site.port)):
        assert f"port {site.port}: Address already in use" in site.refusal("serve", "--port", site.port)


def test_a_busy_smtp_port_is_refused_without_waiting_for_the_listener_to_time_out(make_site):
    site = make_site(AIOSMTPD_CONTROLLER_TIMEOUT="3600")
    with socket.create_server(("127.0.0.1", site.smtp_port)):
        refusal = site.refusal("serve", "--port", site.port, "--smtp-port", site.smtp_port)
    assert f"port {site.smtp_port}: Address already in use" in refusal


def test_a_separate_role_needs_redis(make_site):
    assert "set REDIS_URL" in make_site().refusal("worker")


@pytest.mark.services
def test_it_plays_on_when_redis_and_postgresql_go_away_and_come_back(make_site, redis, own_postgres):
    site = make_site(DATABASE_URL=own_postgres.new_database(), REDIS_URL=redis.url)
    server = site.serve()
    ann = site.add_player("ann")
    game_id = start_game(ann, bots=["cadet"], quick=True)

    def pass_to_the_bot():
        eventually(lambda: ann.game(game_id)["waiting"]["player"] == "red", "the bot to move", 120)
        return play_on(game_id, ann)

    redis.stop()
    assert ann.ok("POST", "/games", {"map": "alpha-sector"})["status"] == "open"
    own_postgres.stop()
    assert ann.refused("GET", f"/games/{game_id}") == (503, "unavailable")
    own_postgres.start()
    redis.start()
    eventually(lambda: ann.get(f"/games/{game_id}").is_success, "the database to be used again")
    assert pass_to_the_bot()["version"] < pass_to_the_bot()["version"]
    server.terminate()
    assert server.wait(60) == 0
    assert "Traceback" not in site.log(), site.log()
