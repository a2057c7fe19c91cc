"""The package, installed outside the checkout with only its own dependencies, is the whole product."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from rules.maps import MAPS
from tests.running.replies import answer_to, turn_mail, words_of
from tests.support.games import play_on, start_game
from tests.support.servers import eventually

# These need a package index, as the other tests with this mark need servers.
pytestmark = pytest.mark.services

PROJECT = Path(__file__).parents[2]
UV = shutil.which("uv") or PROJECT / ".tools/bin/uv"


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def install_the_wheel(folder):
    run(UV, "build", "--wheel", "--out-dir", folder / "dist", PROJECT)
    run(UV, "venv", "--python", sys.executable, folder / "venv")
    run(UV, "pip", "install", "--python", folder / "venv", *folder.glob("dist/*.whl"))


def install_from_git(folder):
    run(sys.executable, "-m", "venv", folder / "venv")
    run(folder / "venv/bin/pip", "install", "--no-compile", f"git+{PROJECT.as_uri()}")


def check_page(site, path):
    with httpx.Client(base_url=site.url, trust_env=False, follow_redirects=True) as browser:
        page = browser.get(path).raise_for_status().text
        files = re.findall(r'"(/static/[^"]+)"', page)
        assert files, path
        for file in files:
            assert browser.get(file).raise_for_status().content


@pytest.mark.parametrize("install", [install_the_wheel, install_from_git])
def test_it_serves_a_whole_game_with_its_pages_pictures_and_mail(install, make_site, tmp_path):
    install(tmp_path)
    site = make_site(programs=tmp_path / "venv/bin", migrated=None)
    site.serve()
    for path in ("/", "/sign-in", "/api/docs"):
        check_page(site, path)
    ann, bob = site.add_player("ann"), site.add_player("bob")
    assert len(ann.ok("GET", "/maps")["results"]) == len(MAPS)
    game_id = start_game(ann, bob, cubes=3, public=True)
    mail = eventually(lambda: turn_mail(site.mail_to(ann.email), game_id), "the turn mail")
    assert "image/png" in [part.get_content_type() for part in mail.walk()]
    # This takes the grammar, the topics' weights and the manual's page of questions.
    assert "A gambit happens at once" in " ".join(words_of(answer_to(site, mail, "What is a gambit?")).split())
    assert play_on(game_id, ann, bob)["ending"] == "cubes"
    assert ann.get(f"/games/{game_id}/board.png").content.startswith(b"\x89PNG")
    check_page(site, f"/games/{game_id}")
    assert "Traceback" not in site.log(), site.log()
    # Templates that this game did not use must have come along too.
    (installed,) = tmp_path.glob("venv/lib/python*/site-packages")
    listing = ["git", "-C", PROJECT, "ls-tree", "-r", "--name-only", "HEAD", "games", "quantum_site", "rules"]
    assert not [name for name in subprocess.check_output(listing, text=True).split() if not (installed / name).exists()]
    assert not [
        doc.name for doc in PROJECT.glob("docs/*.md") if not (installed / "games/web/manual" / doc.name).exists()
    ]
