"""The kinds of game that are played, each over and over at its own table."""

import random
import time
from concurrent.futures import ThreadPoolExecutor

import msgspec

from rules.bots import plan
from rules.engine import legal_orders
from rules.names import COLORS
from rules.notation.writing import write_order
from rules.position import Position
from tests.faults.ledger import Finding
from tests.faults.players import Player
from tests.support.games import MAPS

SHORT_CLOCK = 3


def position_of(game):
    return msgspec.convert(game["position"], Position)


def orders_for(game):
    return [write_order(order) for order in plan("cadet", position_of(game))]


class Table:
    """People at the API, who now and then send two different moves at once."""

    reads_mail, terms = False, {}

    def __init__(self, rig, ledger, name, people, bots=0):
        self.ledger, self.bots = ledger, ["cadet"] * bots
        self.players = [Player(rig, ledger, f"{name}{seat}", reads_mail=self.reads_mail) for seat in range(people)]

    def keep_playing(self):
        while not self.ledger.winding_down.is_set():
            self.play_out(self.start())

    def start(self):
        maker, *others = self.players
        seats = {"invite": [player.name for player in others], "bots": self.bots}
        game = maker.call("POST", "/games", {"map": MAPS[len(self.players) + len(self.bots)], **seats, **self.terms})
        self.ledger.games.append(game["id"])
        for player in others:
            game = player.call("POST", f"/games/{game['id']}/seats")
        return game

    def play_out(self, game):
        people = dict(zip(COLORS, self.players, strict=False))
        while game["waiting"]:
            player = people.get(game["waiting"]["player"])
            game = (player and self.move(player, game)) or self.players[0].wait_for_change(game)

    def move(self, player, game):
        if random.random() > 0.08:
            return player.submit(game, orders_for(game))
        rivals = [orders_for(game), [write_order(random.choice(legal_orders(position_of(game))))]]
        with ThreadPoolExecutor() as pool:
            played = list(filter(None, pool.map(lambda orders: player.submit(game, orders, may_lose=True), rivals)))
        if len(played) != 1:
            raise Finding(f"{len(played)} of two rival moves were played in game {game['id']}")
        return played[0]


class ByMail(Table):
    """Nobody here moves until their mail has come, so a lost mail is a game that never ends."""

    reads_mail, terms = True, {"cubes": 2, "quick": True}

    def move(self, player, game):
        if self.ledger.winding_down.wait(1):
            return player.submit(game, orders_for(game))
        return player.reply(game, orders_for(game))


class Silent(Table):
    """Three timeouts, and so a forfeit."""

    reads_mail, terms = True, {"quick": True, "clock": dict.fromkeys(("start", "increment", "cap"), SHORT_CLOCK)}

    def move(self, player, game):
        return None


class AtTheLastMoment(Table):
    """Moves that race the timeout and the autopilot."""

    terms = Silent.terms | {"cubes": 2}

    def move(self, player, game):
        if not self.ledger.winding_down.is_set():
            time.sleep(random.uniform(0, SHORT_CLOCK + 1))
        return player.submit(game, orders_for(game), may_lose=True)
