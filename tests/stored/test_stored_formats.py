import json
from pathlib import Path

import pytest

from games.models.games import FORMAT_VERSION
from tests.support.clients import Client
from tests.support.games import play_on
from tests.support.servers import eventually


@pytest.mark.parametrize("number", range(1, FORMAT_VERSION + 1))
def test_each_stored_format_opens_and_plays_on(make_site, number):
    backup = Path(__file__).with_name(f"format-{number}.zip")
    contents = json.loads(backup.with_suffix(".json").read_text())
    site = make_site()
    site.quantum("restore", "--planned", backup)
    site.serve()
    players = {name: Client(site.url, token, name) for name, token in contents["tokens"].items()}
    ann = players["ann"]
    for state, stored in contents["games"].items():
        game = ann.game(stored["id"])
        assert (game["version"], (game["waiting"] or {}).get("decision")) == (stored["version"], stored["decision"])
        assert ann.ok("GET", f"/games/{game['id']}/turns")["results"], state
        seated = [players[seat["name"]] for seat in game["seats"] if not seat["bot"]]
        if state == "action":
            waited_on = next(seat["name"] for seat in game["seats"] if seat["color"] == game["waiting"]["player"])
            players[waited_on].play(game["id"], "undo")

        def has_moved_on(now, turn=game["turn"]):
            return now["turn"] > turn + 1 or now["winner"]

        eventually(lambda: has_moved_on(play_on(game["id"], *seated, until=has_moved_on)), state)  # noqa: B023
    assert "None differs" in site.quantum("audit")
