import json

import pytest

from tests.support.games import play_on, start_game


@pytest.mark.parametrize("names", [("ann", "bob"), ("ann", "bob", "cat", "dan")])
def test_people_play_to_victory_over_http(site, names):
    players = [site.add_player(name) for name in names]
    game = play_on(start_game(*players), *players)
    assert (game["status"], game["ending"]) == ("finished", "cubes")
    record = players[0].ok("GET", f"/games/{game['id']}/record")
    analysis = json.loads(site.quantum("analyze", input=json.dumps(record)))
    assert (analysis["error"], analysis["dice_left"]) == (None, [])
    assert (analysis["winner"], analysis["position"]) == (game["winner"], game["position"])
    (site.folder / "record.json").write_text(json.dumps(record))
    assert "replays to the recorded position" in site.quantum("verify", "record.json")
