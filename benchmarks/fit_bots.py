"""One round of self-play that refits rules/bots/weights.py, starting from the weights that are there.

A position's target is its judged chance plus what the searches of the following turns found beyond each judgement,
fading with distance. A search averages over the dice, so luck stays out of the target and few games are needed.
"""

from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from math import exp, sqrt
from operator import add, mul
from pathlib import Path
from random import Random

from msgspec.structs import astuple
from tqdm import tqdm

from rules.bots import Style, plan_in_style, weights
from rules.bots.candidates import candidates
from rules.bots.evaluation import chances
from rules.bots.features import HORIZON, Features, features_of
from rules.bots.search import Search, best_line
from rules.cards import COMMANDS
from rules.chance import RandomChance
from rules.engine import apply, new_game
from rules.events import TurnBegan
from rules.maps import MAPS
from rules.position import Position

STYLE = Style(250, wary=True, replies=False)
FADE = 0.8
STRAY = 0.12
"""The share of turns that open with any order at all, so that poor positions are seen too."""
ANCHOR = 10
"""How hard each weight is held to its old value."""
MOST_TURNS = 40

Vector = list[float]
Sample = tuple[list[Vector], Vector, Vector]
"""By seat: the inputs, the judged chance and the target."""


def inputs(position: Position) -> list[Vector]:
    horizon = HORIZON[min(player.cubes_left for player in position.players)]
    blank = [0.0] * len(Features.__struct_fields__)
    return [
        ([*astuple(seen), *blank] if player.color == position.turn else [*blank, *astuple(seen)])
        + [horizon * (card in player.cards) for card in COMMANDS]
        for player, seen in zip(position.players, features_of(position), strict=True)
    ]


def opening(random: Random) -> Position:
    """Mostly two players, with some cards dealt so that every card gets played."""
    seats = random.choices((2, 3, 4), (18, 1, 1))[0]
    chosen = random.choice([each for each in MAPS.values() if each.players == seats])
    if seats == 2 and random.random() < 0.4:
        chosen = MAPS["alpha-sector"]
    position, _ = new_game(chosen.rows, min(chosen.cubes, 5), RandomChance(random))
    dealt = random.sample(COMMANDS, len(COMMANDS))
    for player in position.players:
        player.cards = tuple(dealt.pop() for _ in range(random.choice((0, 0, 1, 2))))
    return position


def self_play(seed: str) -> list[Sample]:
    random = Random(seed)
    position, chance = opening(random), RandomChance(random)
    turns: list[tuple[Position, Vector, Vector, float]] = []
    ended = None
    while not position.winner and len(turns) < MOST_TURNS:
        if ended:
            search = Search(position.turn, wary=True, replies=False)
            root, judged = search.run(position, STYLE.positions), chances(ended)[0]
            rest = (1 - root.value) / (1 - judged[search.seat])
            found = [root.value if seat == search.seat else share * rest for seat, share in enumerate(judged)]
            line, strays = best_line(root), random.random() < STRAY
            # What follows a stray order says nothing about the position before it.
            turns.append((ended, judged, found, 0 if strays else FADE))
            if strays:
                line = [random.choice(candidates(position, position.player(position.turn), keep_cards=False))]
        else:
            line = plan_in_style(STYLE, position)
        ended = None
        for order in line:
            before, applied = position, apply(position, order, chance)
            position = applied.position
            if any(isinstance(event, TurnBegan) and not event.momentum for event in applied.events):
                ended = position.copy()
                ended.player(position.turn).research = before.player(position.turn).research
                ended.turn, ended.actions = position.players_from(position.turn)[-1].color, 0

    samples, surprise = [], [0.0] * len(position.players)
    for ended, judged, found, fade in reversed(turns):
        surprise = [now - then + fade * later for now, then, later in zip(found, judged, surprise, strict=True)]
        samples.append((inputs(ended), judged, _shares([*map(add, judged, surprise)])))
    return samples


def _shares(strengths: Vector) -> Vector:
    floored = [max(strength, 1e-9) for strength in strengths]
    return [strength / sum(floored) for strength in floored]


def newton_step(samples: list[Sample], moved: Vector) -> Vector:
    """Toward the least cross-entropy, for weights that have `moved` so far from those that judged the samples."""
    rows, errors = [], []
    for seats, judged, target in samples:
        shares = _shares([share * exp(sum(map(mul, row, moved))) for row, share in zip(seats, judged, strict=True)])
        centre = [sum(map(mul, column, shares)) for column in zip(*seats, strict=True)]
        for row, share, wanted in zip(seats, shares, target, strict=True):
            rows.append([(value - mean) * sqrt(share) for value, mean in zip(row, centre, strict=True)])
            errors.append((wanted - share) / sqrt(share))
    columns = list(zip(*rows, strict=True))
    curvature = [[sum(map(mul, one, other)) for other in columns] for one in columns]
    slope = [sum(map(mul, column, errors)) - ANCHOR * past for column, past in zip(columns, moved, strict=True)]
    step = [0.0] * len(columns)
    for _ in range(2000):
        for index, row in enumerate(curvature):
            step[index] += (slope[index] - sum(map(mul, row, step)) - ANCHOR * step[index]) / (row[index] + ANCHOR)
    return [past + change for past, change in zip(moved, step, strict=True)]


def write_weights(values: Vector) -> None:
    remaining = iter(values)
    mover, rival = (
        "".join(f"    {name}={round(next(remaining), 3)},\n" for name in Features.__struct_fields__) for _ in range(2)
    )
    cards = "".join(f'    "{card}": {round(next(remaining), 3)},\n' for card in COMMANDS)
    path = Path(weights.__file__)
    heading = path.read_text(encoding="utf-8").partition("# For")[0]
    path.write_text(
        f"{heading}# For the player whose turn is ending.\nMOVER = Features(\n{mover})\n\n"
        f"# For those who move before that player does again.\nRIVAL = Features(\n{rival})\n\n"
        f"CARDS: dict[Command, float] = {{\n{cards}}}\n",
        encoding="utf-8",
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    seeds = [f"fit {options.seed} {game}" for game in range(options.games)]
    with ProcessPoolExecutor() as pool:
        games = list(tqdm(pool.map(self_play, seeds), total=len(seeds), unit="game", disable=None))
    samples = [sample for game in games for sample in game]
    old = [*astuple(weights.MOVER), *astuple(weights.RIVAL), *(weights.CARDS[card] for card in COMMANDS)]
    moved = newton_step(samples, newton_step(samples, newton_step(samples, [0.0] * len(old))))
    write_weights([weight + change for weight, change in zip(old, moved, strict=True)])
    print(f"Fitted to {len(samples):,} positions. The largest change was {max(map(abs, moved)):.2f}.")


if __name__ == "__main__":
    main()
