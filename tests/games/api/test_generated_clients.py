import gzip
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.clients import Client
from tests.support.site import PROGRAMS

SOURCES = Path(__file__).with_name("generated")
RELEASED = Path(__file__).parents[2] / "stored" / "release-7745f1d-openapi.yaml.gz"


@pytest.fixture(params=["current", "released"])
def run(request, site, tmp_path):
    """Runs a command that must succeed and warn of nothing, beside the server's own openapi.yaml or the release's."""
    folder = shutil.copytree(SOURCES, tmp_path / "client")
    if request.param == "current":
        (folder / "openapi.yaml").write_bytes(Client(site.url).get("/openapi.yaml").content)
    else:
        (folder / "openapi.yaml").write_bytes(gzip.decompress(RELEASED.read_bytes()))
    environment = os.environ | {"PATH": f"{PROGRAMS}{os.pathsep}{os.environ['PATH']}", "no_proxy": "127.0.0.1"}

    def run(*command):
        done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=600)
        said = done.stdout + done.stderr
        assert done.returncode == 0, said
        assert not any(sign in said.casefold() for sign in ("warn", "⚠")), said
        return done.stdout.strip()

    return run


def assert_played_out(player, game_id):
    game = player.game(game_id)
    assert (game["status"], game["ending"], game["seats"][0]["timeouts"]) == ("finished", "cubes", 0)


def test_a_generated_python_client_plays_a_whole_game_and_reads_a_later_server(site, run):
    options = ("--meta", "none", "--output-path", "quantum_client", "--fail-on-warning")
    run("openapi-python-client", "generate", "--path", "openapi.yaml", *options)
    ann = site.add_player("ann")
    game_id = run(sys.executable, "play.py", site.url, ann.token)
    assert_played_out(ann, game_id)
    run(sys.executable, "read_later_server.py", site.url, ann.token, game_id)


@pytest.mark.services
def test_a_generated_typescript_client_plays_a_whole_game(site, run):
    run("npm", "install", "--ignore-scripts", "--no-package-lock", "--no-audit", "--no-fund", "--loglevel=error")
    run("node_modules/.bin/openapi-typescript", "openapi.yaml", "--output", "schema.d.ts")
    run("node_modules/.bin/tsc", "--strict", "--skipLibCheck", "--target", "es2022", "--module", "nodenext", "play.ts")
    ann = site.add_player("ann")
    assert_played_out(ann, run("node", "play.js", site.url, ann.token))
