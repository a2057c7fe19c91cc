"""The coach's first choice, always taken, against a bot: `python -m benchmarks.coach admiral --games 200 --seed 7`.

`--keep FILE` saves the games, for the benchmarks that look into them.
"""

import time
from argparse import ArgumentParser
from pathlib import Path
from random import Random
from statistics import fmean

from benchmarks.kept_games import KeptGame, keep
from games.arena.entrants import find_bot
from games.arena.matches import Fixture, fixtures
from games.arena.standings import wilson_interval
from rules.chance import RandomChance
from rules.coach import whole_turns
from rules.events import TurnBegan
from rules.maps import MAPS
from rules.names import COLORS, Color
from rules.notation.scripts import read_script, script_of
from rules.standing import Answers, StandingOrders
from rules.submission import MOST_ORDERS, play_script
from rules.table import Table


def play(fixture: Fixture, coached: Color, costs: list[float], in_momentum: list[bool]) -> Table:
    answers, bot = Answers(dict.fromkeys(COLORS, StandingOrders())), find_bot(fixture.bots[1])
    table = Table.new(fixture.map.rows, fixture.map.cubes, RandomChance(Random(fixture.seed)), answers)
    while color := table.waiting_on:
        if color == coached:
            began = time.process_time()
            script = read_script(whole_turns(table.position)[0].script, MOST_ORDERS)
            if table.position.market:
                costs.append(time.process_time() - began)
                in_momentum.append(table.position.turn == color and table.position.regular_turn is not None)
        else:
            answer = bot(table.position)
            script = script_of(answer if isinstance(answer, list) else [answer], MOST_ORDERS)
        if error := play_script(table, color, script).error:
            raise SystemExit(f"Game {fixture.seed}, {color}: {error.message}")
    return table


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("bot")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path)
    options = parser.parse_args()
    maps = [each for each in MAPS.values() if each.players == 2]
    costs: list[float] = []
    in_momentum: list[bool] = []
    wins = turns = 0
    for games, fixture in enumerate(fixtures(("coach", options.bot), maps, options.games, options.seed), 1):
        coached = COLORS[fixture.seats.index(0)]
        table = play(fixture, coached, costs, in_momentum)
        events = [event for moment in table.moments for event in moment.step.events]
        wins += table.position.winner == coached
        begun = [event.player for event in events if isinstance(event, TurnBegan) and not event.momentum]
        turns += begun.count(coached)
        if options.keep:
            keep(options.keep, KeptGame.of(table, coached))
        if games % 10 == 0 or games == options.games:
            low, high = wilson_interval(wins, games)
            print(
                f"Won {wins} of {games} ({low:.0%} to {high:.0%}).",
                f"After set-up, {len(costs)} replies in {turns} turns: {len(costs) / turns:.2f} a turn.",
                f"Those in Momentum turns are {sum(in_momentum) / turns:.2f} of that.",
                f"A reply's offers took {fmean(costs):.2f} CPU s, and at most {max(costs):.2f}.",
                flush=True,
            )


if __name__ == "__main__":
    main()
