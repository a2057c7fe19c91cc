"""A step of the replay page plays one turn, and comes to the position that the whole record gives."""

import pytest
from playwright.sync_api import expect

from tests.support.games import play_on, start_game

pytestmark = pytest.mark.services


def test_a_step_plays_only_its_own_turn(visit, backstage, red, blue):
    players = red, blue, backstage.add_player("cat")
    game_id = start_game(*players)
    play_on(game_id, *players, until=lambda game: game["turn"] > 3)
    blue.ok("POST", f"/games/{game_id}/resignation")
    play_on(game_id, *players, until=lambda game: game["turn"] > 8)
    record = red.ok("GET", f"/games/{game_id}/record")
    orders, turns = record["orders"].splitlines(), red.ok("GET", f"/games/{game_id}/turns")["results"]

    page = visit(f"/games/{game_id}/replay?order={len(orders)}", red)
    for count in reversed(range(len(orders))):
        expect(page.locator("#place")).to_have_text(f"Order {count + 1} of {len(orders)}")
        with page.expect_response("**/analysis") as step:
            page.keyboard.press("ArrowLeft")
        whole = red.ok("POST", "/analysis", record | {"orders": "\n".join(orders[:count])})
        assert step.value.json()["position"] == whole["position"]
        assert len(step.value.json()["played"]) <= max(len(turn["orders"]) for turn in turns)
