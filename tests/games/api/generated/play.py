"""A whole game against a bot, through the generated Python client alone."""

import random
import sys
import time

from quantum_client import AuthenticatedClient, models
from quantum_client.api.account import export_me
from quantum_client.api.boards import get_board_png
from quantum_client.api.events import list_events
from quantum_client.api.games import create_game, get_game
from quantum_client.api.history import list_turns
from quantum_client.api.playing import list_legal_orders, submit_orders

APPEAL = {models.ConstructOrder: 3, models.ResearchOrder: 2, models.AttackOrder: 1.5}

client = AuthenticatedClient(sys.argv[1], sys.argv[2], raise_on_unexpected_status=True)
game = create_game.sync(client=client, body=models.NewGame("alpha-sector", bots=[models.BotLevel.CADET]))
while game.status == "playing":
    if game.waiting.player != game.you:
        time.sleep(0.05)
        game = get_game.sync(game.id, client=client)
        continue
    legal = list_legal_orders.sync(game.id, client=client)
    action = max(legal.actions, key=lambda order: APPEAL.get(type(order), 1) + random.random())
    result = submit_orders.sync(game.id, client=client, body=models.NewSubmission(legal.version, actions=[action]))
    assert isinstance(result, models.SubmissionResult), result
    game = result.game
    # The generated code falls back to a plain dict when no member of a union fits.
    assert isinstance(game.position, models.Position)
    assert not isinstance(game.waiting, dict)

events = [event for turn in list_turns.sync(game.id, client=client, limit=200).results for event in turn.events]
assert any(isinstance(event, models.GameWonEvent) for event in events)
assert isinstance(list_events.sync(client=client).results[0], models.GameStartedNews)
assert isinstance(export_me.sync(client=client).games[0].record, models.Record)
assert get_board_png.sync(game.id, client=client).payload.read(4) == b"\x89PNG"
refusal = submit_orders.sync(game.id, client=client, body=models.NewSubmission(0, actions=[action]))
assert refusal.code == "game_not_playing"
print(game.id)
