"""Games stopped at every kind of decision, and in the other states that a stored game can be in."""

from hashlib import sha256
from itertools import count
from random import Random
from typing import get_args

from games.models import Account, Game
from games.options import NewGame
from games.services.accounts import addresses, sign_up, tokens
from games.services.clocks import agreements, outages
from games.services.gameplay import lobby, play
from rules.bots import plan
from rules.decisions import Decision
from rules.engine import legal_orders
from rules.fair_dice import FairDice, dice_key
from rules.maps import MAPS as PUBLISHED
from rules.names import COLORS
from rules.notation.scripts import script_of
from rules.orders import Take
from rules.standing import Answers, StandingOrders
from rules.submission import MOST_ORDERS
from rules.table import Table
from tests.support.games import MAPS

KINDS = [kind.__struct_config__.tag for kind in get_args(Decision)]
LEADS_TO = {
    "clever": "choose",
    "cruel": "reroll",
    "dangerous": "dangerous",
    "relentless": "reroll",
    "relocation": "relocate",
    "reorganization": "reorganize",
}
NAMES = ("ann", "bob", "cat", "dan")


def find_ways():
    """For each kind of decision, and for victory: the seats, seed and orders of a game that gets there."""
    ways, attempts = {}, count()
    while len(ways) <= len(KINDS):
        attempt = next(attempts)
        seats, seed, whims = 2 + attempt % 3, sha256(b"%d" % attempt).hexdigest(), Random(attempt)
        chosen, orders = PUBLISHED[MAPS[seats]], []
        answers = Answers(dict.fromkeys(COLORS[:seats], StandingOrders()))
        table = Table.new(chosen.rows, chosen.cubes, FairDice(dice_key(seed, [""] * seats)), answers)
        table.answer_automatically()
        while (decision := table.position.waiting) and len(orders) < 150:
            if decision.name != "action" or table.undo_point:
                ways.setdefault(decision.name, (seats, seed, orders.copy()))
            orders.append(_choose(table.position, whims, ways))
            table.play(orders[-1])
            table.answer_automatically()
        if table.position.winner:
            ways.setdefault("won", (seats, seed, orders))
    return ways


def _choose(position, whims, ways):
    legal = legal_orders(position)
    wanted = [order for order in legal if isinstance(order, Take) and LEADS_TO.get(order.card, "fleet") not in ways]
    return whims.choice(wanted or legal) if wanted or whims.random() < 0.1 else plan("cadet", position)[0]


def play_the_way(players, seats, seed, orders):
    game_id = lobby.create_game(maker=players[0], wanted=NewGame(MAPS[seats], invite=NAMES[1:seats]))
    Game.objects.filter(pk=game_id).update(seed=seed)
    for player in players[1:seats]:
        lobby.take_seat(game_id=game_id, account=player)
    for order in orders:
        game = Game.objects.get(pk=game_id)
        player, script = players[COLORS.index(game.waiting_color)], script_of([order], MOST_ORDERS)
        play.submit(game_id=game_id, player=player, version=game.version, script=script, source="api")
    return game_id


def stop_games():
    """Gives each player's token, and where each game stands."""
    players = [
        sign_up.create_account(name=name, address=addresses.get_or_create(f"{name}@example.org")) for name in NAMES
    ]
    Account.objects.update(mail="none", standing_orders=StandingOrders())
    ways = find_ways()
    games = {name: play_the_way(players, *way) for name, way in ways.items()}
    assert [Game.objects.get(pk=games[kind]).position.waiting.name for kind in KINDS] == KINDS

    for state in ("a seat resigned", "a bot took over"):
        games[state] = play_the_way(players, 3, "0" * 64, [])
        play.resign(game_id=games[state], account=players[2])
    lobby.offer_seat(game_id=games["a bot took over"], account=players[0], who=None, bot="cadet", color=None)
    games["paused"] = play_the_way(players, 2, "1" * 64, [])
    for player in players[:2]:
        agreements.agree_to_pause(game_id=games["paused"], account=player, seconds=3600)
    # With a pulse, the years until the data is opened count as an outage, and nobody has timed out.
    outages.beat()
    return {
        "tokens": {player.name: tokens.issue(account=player, label="stored")[1] for player in players},
        "games": {state: _where(Game.objects.get(pk=game_id)) for state, game_id in games.items()},
    }


def _where(game):
    decision = game.position.waiting
    return {"id": game.pk, "version": game.version, "decision": decision and decision.name}
