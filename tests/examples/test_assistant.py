import asyncio
import sys
from pathlib import Path

from mcp import Client, StdioServerParameters

from tests.support.games import play_on, start_game
from tests.support.servers import eventually

PROGRAM = Path(__file__).parents[2] / "examples" / "assistant.py"


async def play_a_turn(assistant, game_id):
    async def use(tool, **arguments):
        result = await assistant.call_tool(tool, arguments)
        assert not result.is_error, result.content
        return result.structured_content.get("result", result.structured_content)

    tools = (await assistant.list_tools()).tools
    assert [tool.name for tool in tools if not tool.annotations.read_only_hint] == ["play_orders"]
    assert (await use("read_manual", chapter="rules")).startswith("# The rules of Quantum")
    assert [game["id"] for game in await use("list_games")] == [game_id]
    seen = await use("show_game", game_id=game_id)
    move = next(order for order in seen["legal_orders"].split("; ") if order.startswith("move"))
    assert "end" in (await use("preview_orders", game_id=game_id, orders=move))["could_follow"]
    orders = {"game_id": game_id, "version": seen["version"], "orders": f"{move}; end"}
    assert (await use("play_orders", **orders))["played"] == [move, "end"]
    repeated = await assistant.call_tool("play_orders", orders)
    assert (repeated.is_error, "has moved on" in repeated.content[0].text) == (True, True)
    later = await use("wait_for_turn", game_id=game_id)
    assert (later["waiting_on"], later["version"] > seen["version"] + 1) == ("red", True)
    return seen["version"] + 1


def test_the_official_client_plays_a_turn_with_a_token_for_one_game(site):
    ann = site.add_player("ann")
    game_id, other = (start_game(ann, bots=["cadet"], quick=True) for _ in range(2))
    eventually(lambda: is_to_act(play_on(game_id, ann, until=is_to_act)), "ann's turn")
    token = ann.ok("POST", "/me/tokens", {"label": "my assistant", "scopes": ["read", "play"], "game": game_id})
    environment = {"QUANTUM_URL": site.url, "QUANTUM_TOKEN": token["token"], "no_proxy": "127.0.0.1"}

    async def session():
        async with Client(
            StdioServerParameters(command=sys.executable, args=[str(PROGRAM)], env=environment)
        ) as client:
            refused = await client.call_tool("show_game", {"game_id": other})
            assert (refused.is_error, "limited to the game" in refused.content[0].text) == (True, True)
            return await play_a_turn(client, game_id)

    version = asyncio.run(session())
    assert ann.ok("GET", f"/games/{game_id}/submissions/{version}")["app"] == "my assistant"


def is_to_act(game):
    return (game["waiting"]["player"], game["waiting"]["decision"]) == ("red", "action")
