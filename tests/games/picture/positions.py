"""Positions for the tests of the picture and the words: written out, or reached by seeded play."""

from functools import cache
from random import Random

from rules.cards import COMMANDS
from rules.chance import RandomChance, ScriptedChance
from rules.engine import legal_orders
from rules.maps import MAPS
from rules.names import COLORS, LETTERS
from rules.notation.reading import read_order
from rules.position import Player, Position, Ship
from rules.standing import Answers
from rules.table import Table

MARKET = ("agile", "eager", "warlike", "aggression", "expansion", "momentum")
LARGEST = "/".join(["8* 7 9 10 0 7 8 9*", *["7 8 9 10 7 10 9 7"] * 6, "8* 7 9 10 0 7 8 9*"])


def position(*fleets, rows="8* 7 8/9 8 10/8 7 8*", cards=((), ()), actions=3):
    """Each fleet is a list of (number, square)."""
    players = [
        Player(color, (home,), 4, 1, 1, held, [Ship(LETTERS[index], *ship) for index, ship in enumerate(fleet)])
        for color, home, fleet, held in zip(COLORS, ("b2", "h8"), fleets, cards, strict=False)
    ]
    return Position(rows, "red", players, MARKET, (), actions)


def played(start, orders, dice=(), draws=()):
    table = Table(start, ScriptedChance(dice, draws), Answers({}))
    for order in orders.split(";"):
        table.play(read_order(order))
    return table


def events_of(table):
    return [event for moment in table.moments for event in moment.step.events]


@cache
def random_games():
    """Orders are picked by kind and hands are dealt full, so that the rare decisions come up."""
    tables = []
    for seed, name in enumerate(("alpha-sector", "pivot-point", "supercollider", "singularity", "tactics") * 6):
        random = Random(seed)
        table = Table.new(MAPS[name].rows, MAPS[name].cubes, RandomChance(random), Answers({}))
        dealt = random.sample(COMMANDS, 12)
        for seat, player in enumerate(table.position.players):
            player.cards = tuple(dealt[3 * seat : 3 * seat + 3])
        while len(table.moments) < 260 and (legal := legal_orders(table.position)):
            kind = random.choice(list(dict.fromkeys(map(type, legal))))
            table.play(random.choice([order for order in legal if type(order) is kind]))
        tables.append(table)
    return tables


def random_positions(every=1):
    return [moment.position for table in random_games() for moment in table.moments][::every]
