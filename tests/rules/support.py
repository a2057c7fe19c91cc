"""Positions in a short form, and random play, for any test that needs a game.

position(red={"ships": "A3@d1 B4@-", "cards": "agile"}, blue={"ships": "A6@d3"})

`A3@d1` is ship A, showing 3, on d1; `@-` is the scrapyard. Left out, a player has one cube at home, 4 cubes left,
research 1, dominance 1 and no cards or ships. The head of conformance.toml draws the default map.
"""

from collections import Counter, defaultdict
from random import Random

import msgspec

from rules import RULES_VERSION
from rules.analysis import NewGameSetup, analyze_json
from rules.board import board_of
from rules.cards import COMMANDS, COPIES, GAMBITS
from rules.chance import RandomChance, ScriptedChance
from rules.engine import apply, legal_orders
from rules.fair_dice import FairDice, commitment, dice_key
from rules.names import COLORS, LETTERS
from rules.notation.scripts import read_script
from rules.notation.writing import write_order
from rules.planning.branches import grow
from rules.planning.scripts import script_for
from rules.record import Record, RecordedPlayer, Result, fingerprint, orders_that_stand
from rules.squares import squares_of
from rules.standing import Answers
from rules.submission import MOST_ORDERS
from rules.table import Table
from rules.validation import WrittenPosition, load_position

MAP = "8* 7 8/9 8 10/8 7 8*"
HOMES = {"red": "b2", "blue": "h8", "green": "h2", "yellow": "b8"}
SEED = "0123456789abcdef" * 4

_SPARE_COMMANDS = ("nomadic", "ingenious", "intelligent", "conformist", "arrogant", "brilliant", "eager")
# Small maps keep ships in each other's way, and run out of slots.
_CROWDED_MAPS = ("8* 9*", "7* 0/10 8*", "10* 10*/10 9", "8 7/. 9", "9* 8/8 10*")
_APPETITES = {"end": 0.5, "refresh": 0.3, "attack": 4, "strike": 4, "construct": 8, "transport": 2, "take": 3, "use": 2}


def written(**case):
    """The JSON of a hand-written position."""
    seats = max([2, *(COLORS.index(color) + 1 for color in COLORS if color in case)])
    players = [_player(color, case.get(color, {})) for color in COLORS[:seats]]
    held = {card for player in players for card in player["cards"]}
    spare = [card for card in _SPARE_COMMANDS if card not in held]
    market = [*spare[:3], "aggression", "expansion", "momentum"]
    return {
        "map": case.get("map", MAP),
        "turn": case.get("turn", "red"),
        "players": players,
        "market": case["market"].split() if "market" in case else market,
        "discards": case.get("discards", "").split(),
    }


def _player(color, given):
    return {
        "color": color,
        "cubes_left": 4,
        "research": 1,
        "dominance": 1,
        **given,
        "cubes": given.get("cubes", HOMES[color]).split(),
        "cards": given.get("cards", "").split(),
        "ships": [_ship(*ship.split("@")) for ship in given.get("ships", "").split()],
    }


def _ship(name, square):
    return {"id": name[0], "number": int(name[1]), "at": None if square == "-" else square}


def load(data):
    """The position that this JSON describes."""
    return load_position(msgspec.convert(data, WrittenPosition))[0]


def position(**case):
    """The position just after the turn's start step."""
    return load(written(**case))


def table(dice=(), draws=(), standing=None, **case):
    """A table at that position, with scripted luck."""
    return Table(position(**case), ScriptedChance(dice, draws), Answers(standing or {}))


def script(text):
    return read_script(text, MOST_ORDERS)


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def ask(**request):
    """The JSON answer to an analysis request."""
    return as_json(analyze_json(msgspec.json.encode(request)))


def random_position(random, maps=_CROWDED_MAPS):
    """Two to four players with random fleets, cubes and hands."""
    board = board_of(random.choice(maps))
    squares = _shuffled(random, squares_of(board.open))
    slots = _shuffled(random, [planet.square for planet in board.planets.values() for _ in range(planet.slots)])
    commands = _shuffled(random, COMMANDS)
    gambits = _shuffled(random, Counter({gambit: COPIES[gambit] for gambit in GAMBITS}).elements())
    players = [
        {
            "color": color,
            "cubes": [slots.pop() for _ in range(random.randint(0, 3)) if slots],
            "cubes_left": random.randint(1, 9),
            "research": random.randint(1, 6),
            "dominance": random.randint(1, 5),
            "cards": [commands.pop() for _ in range(random.choice([1, 2, 3, 3, 3]))],
            "ships": [
                {"id": letter, "number": random.randint(1, 6), "at": squares.pop() if on_map else None}
                for letter in LETTERS[: random.randint(2, 5)]
                for on_map in [squares and random.random() < 0.85]
            ],
        }
        for color in COLORS[: random.randint(2, 4)]
    ]
    market = [commands.pop() for _ in range(3)] + [gambits.pop() for _ in range(3)]
    discards = commands + gambits if random.random() < 0.2 else []
    turn = random.choice(players)["color"]
    return load({"map": board.rows, "turn": turn, "players": players, "market": market, "discards": discards})


def _shuffled(random, items):
    items = list(items)
    random.shuffle(items)
    return items


def random_order(position, random):
    """A legal order. Its kind is chosen first, so that the many moves do not crowd out the rest."""
    kinds = defaultdict(list)
    for order in legal_orders(position):
        kinds[order.__struct_config__.tag, getattr(order, "using", None)].append(order)
    [kind] = random.choices(list(kinds), [_APPETITES.get(tag, 1) for tag, _ in kinds])
    return random.choice(kinds[kind])


def random_plan(random, taps=14):
    """A tree that was grown as the page grows one: by a legal order at a time, if the whole can still be written."""
    start, orders = random_position(random), {}
    root = grow(start, orders)
    for _ in range(taps):
        if unfinished := [branch for branch in root.walk() if branch.legal()]:
            branch = random.choice(unfinished)
            order = random_order(branch.position, random)
            longer = orders | {branch.when: [*orders.get(branch.when, ()), write_order(order)]}
            if order in branch.legal() and script_for(grown := grow(start, longer)):
                root, orders = grown, longer
    return root


def random_play(position, random, most):
    """Yield each position with the order then applied to it, until the game is won or `most` are played."""
    chance = RandomChance(random)
    for _ in range(most):
        if position.winner:
            return
        applied = apply(position, random_order(position, random), chance)
        yield position, applied
        position = applied.position


def finished_record(rows="8* 8/8 8*", cubes=3, entropy=("one", ""), seed=SEED):
    """The record of a random game on fair dice, played to its last cube."""
    random = Random(seed)
    game = Table.new(rows, cubes, FairDice(dice_key(seed, entropy)), Answers({}))
    while game.waiting_on:
        game.play(random_order(game.position, random))
    return record_of(game, cubes, entropy, Result(game.position.winner, "cubes"), seed)


def record_of(game, cubes, entropy, result, seed=SEED):
    steps = [moment.step for moment in game.moments]
    orders, seat_changes = orders_that_stand(steps)
    return Record(
        new_game=NewGameSetup(game.position.map, cubes),
        orders=orders,
        dice=[die for step in steps for die in step.dice],
        draws=[card for step in steps for card in step.draws],
        seat_changes=seat_changes,
        players=[RecordedPlayer(color, color, text, None) for color, text in zip(COLORS, entropy, strict=False)],
        result=result,
        latest_position=game.position,
        fingerprint=fingerprint(orders),
        rules_version=RULES_VERSION,
        seed_hash=commitment(seed),
        seed=seed,
    )
