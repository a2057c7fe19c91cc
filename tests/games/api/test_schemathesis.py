"""A short seeded run. For a long one, set FUZZ_EXAMPLES and FUZZ_SEED."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.games import play_on, start_game

HERE = Path(__file__).parent


@pytest.mark.services
def test_schemathesis_finds_nothing(make_site):
    site = make_site(QUANTUM_RATE_FACTOR="100")
    server = site.start(
        "python", HERE / "sealed.py", "quantum", "serve", "--port", site.port, "--smtp-port", site.smtp_port
    )
    site.wait_for(server, site.port)
    fuzzer, bob = site.add_player("fuzzer"), site.add_player("bob")
    games = [start_game(fuzzer, bob, public=True) for _ in range(6)]
    for turns, game_id in enumerate(games):
        play_on(game_id, fuzzer, bob, until=lambda game, turns=turns: game["turn"] >= 3 * turns)
    play_on(start_game(fuzzer, bob), fuzzer, bob)
    bob.ok("POST", "/games", {"map": "gamma-sector", "invite": ["fuzzer"]})
    with closing(sqlite3.connect(site.folder / "data/quantum.sqlite3", timeout=60)) as database:
        # Without its own token, the rest of the run would see only 401s.
        database.execute(
            "CREATE TRIGGER kept BEFORE DELETE ON games_token WHEN old.id = 1 BEGIN SELECT RAISE(IGNORE); END"
        )
    command = [
        *(
            sys.executable,
            HERE / "sealed.py",
            "schemathesis",
            "--config-file",
            HERE / "schemathesis.toml",
            "--no-color",
        ),
        *("run", f"{site.url}/api/v1/openapi.json", "--checks", "all", "-H", f"Authorization: Bearer {fuzzer.token}"),
        *("--seed", os.environ.get("FUZZ_SEED", "1"), "--max-examples", os.environ.get("FUZZ_EXAMPLES", "3")),
    ]
    environment = os.environ | {"NO_PROXY": "*", "no_proxy": "*"}
    run = subprocess.run(command, cwd=site.folder, env=environment, capture_output=True, text=True)
    print(run.stdout, run.stderr)
    assert run.returncode == 0
    assert "Stateful" in run.stdout
    assert fuzzer.get("/me").status_code == 200
    assert "Traceback" not in site.log()
