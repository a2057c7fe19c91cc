import json
from functools import partial

import pytest

from tests.support.games import MAPS, play_on
from tests.support.servers import eventually


def has_read(site, player, words):
    return any(words.lower() in mail.get_body(("plain",)).get_content().lower() for mail in site.mail_to(player.email))


@pytest.mark.parametrize("names", [("ann", "bob"), ("ann", "bob", "cat", "dan")])
def test_people_play_to_victory_over_http(site, names):
    players = [site.add_player(name) for name in names]
    maker, *invited = players
    game_id = maker.ok("POST", "/games", {"map": MAPS[len(names)], "invite": names[1:]})["id"]
    for player in invited:
        eventually(partial(has_read, site, player, "invites you"), "the invitation")
        player.ok("POST", f"/games/{game_id}/seats")
    # A turn mail that is no longer true is not sent, so each player waits for their first.
    for player in players:
        eventually(partial(has_read, site, player, "It is your move"), "the turn mail")
        player.play(game_id, "keep")
    game = play_on(game_id, *players)
    assert (game["status"], game["ending"]) == ("finished", "cubes")
    for player in players:
        eventually(partial(has_read, site, player, "Checking the dice"), "the result")
    record = players[0].ok("GET", f"/games/{game['id']}/record")
    analysis = json.loads(site.quantum("analyze", input=json.dumps(record)))
    assert (analysis["error"], analysis["dice_left"]) == (None, [])
    assert (analysis["winner"], analysis["position"]) == (game["winner"], game["position"])
    (site.folder / "record.json").write_text(json.dumps(record))
    assert "replays to the recorded position" in site.quantum("verify", "record.json")
