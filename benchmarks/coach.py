"""The coach's first offer, always taken, against the cadet: `python -m benchmarks.coach [GAMES]`."""

import sys
import time
from random import Random

from rules.bots import plan
from rules.bots.whole_turns import whole_turns
from rules.chance import RandomChance
from rules.events import TurnBegan
from rules.maps import MAPS
from rules.names import COLORS, Color
from rules.notation.scripts import read_script, script_of
from rules.standing import Answers, StandingOrders
from rules.submission import MOST_ORDERS, play_script
from rules.table import Table


def play(seed: int, coached: Color, costs: list[float]) -> Table:
    chosen, answers = MAPS["alpha-sector"], Answers(dict.fromkeys(COLORS, StandingOrders()))
    table = Table.new(chosen.rows, chosen.cubes, RandomChance(Random(seed)), answers)
    while color := table.waiting_on:
        if color == coached:
            began = time.process_time()
            script = read_script(whole_turns(table.position)[0].script, MOST_ORDERS)
            costs.append(time.process_time() - began)
        else:
            script = script_of(plan("cadet", table.position), MOST_ORDERS)
        if error := play_script(table, color, script).error:
            raise SystemExit(f"Game {seed}: {error.message}")
    return table


def main(games: int) -> None:
    costs: list[float] = []
    wins = turns = 0
    for seed in range(games):
        coached = COLORS[seed % 2]
        table = play(seed, coached, costs)
        events = [event for moment in table.moments for event in moment.step.events]
        wins += table.position.winner == coached
        turns += sum(isinstance(event, TurnBegan) and event.player == coached for event in events)
    replies = len(costs)
    print(f"Won {wins} of {games}, with {replies / turns:.2f} replies a turn, those of the set-up included.")
    print(f"Processor time of one mail's offers: {sum(costs) / replies:.2f} s, and at most {max(costs):.2f} s.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 40)
