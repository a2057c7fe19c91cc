"""How often a game waits on a person, for each turn, with and without standing orders.

The greedy bot, which takes cards at random, plays every seat of each basic map.
A wait is counted when play passes to another seat after every automatic answer, which is when a turn mail is sent.
"""

from argparse import ArgumentParser
from collections import Counter
from random import Random

from rules.bots.baselines import greedy
from rules.cards import COMMANDS
from rules.chance import RandomChance
from rules.events import TurnBegan
from rules.maps import MAPS, Map
from rules.names import COLORS
from rules.standing import ALWAYS_ASK, Answers, StandingOrders
from rules.table import Table

SETTINGS = {
    "always ask": ALWAYS_ASK,
    "defaults": StandingOrders(),
    "all set": StandingOrders(dangerous=50, clever=3, sabotage=COMMANDS),
}
COVERED = ("reroll", "dangerous", "choose", "discard")


def count_waits(board: Map, standing: StandingOrders, seed: int) -> Counter[str]:
    """Counts `turns`, all `waits` after set-up, and those out of turn by their decision."""
    table = Table.new(board.rows, board.cubes, RandomChance(Random(seed)), Answers(dict.fromkeys(COLORS, standing)))
    counts: Counter[str] = Counter()
    while mover := table.waiting_on:
        table.play(greedy(table.position)[0])
        table.answer_automatically()
        position = table.position
        if (decision := position.waiting) and decision.player != mover and position.market:
            counts["waits"] += 1
            if decision.player != position.turn:
                counts[decision.name if decision.name in COVERED else "other"] += 1
    counts["turns"] = sum(isinstance(event, TurnBegan) for moment in table.moments for event in moment.step.events)
    return counts


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    games = parser.parse_args().games
    columns = (*COVERED, "other")
    print("| Map | Standing orders | Turns | Waits a turn |", " | ".join(columns), "|")
    for board in (each for each in MAPS.values() if each.group == "basic"):
        for name, standing in SETTINGS.items():
            total = sum((count_waits(board, standing, seed) for seed in range(games)), Counter[str]())
            figures = [total["turns"], f"{total['waits'] / total['turns']:.3f}", *(total[each] for each in columns)]
            print(f"| {board.name} | {name} |", " | ".join(map(str, figures)), "|", flush=True)


if __name__ == "__main__":
    main()
