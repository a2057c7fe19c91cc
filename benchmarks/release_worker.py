"""Does jobs for `benchmarks.beside_release`, with whichever copy of the project is first on the path.

It reads a job from each line of its input, and answers with the CPU time that the job took and its result.
"""

import sys
from collections.abc import Callable
from time import process_time
from typing import Any

from msgspec import convert, json

from games.words import coaching
from rules import bots
from rules.bots.quick_search import QuickSearch
from rules.position import Position
from rules.review.turns import chances_and_luck, lapses, replayed
from rules.table import Step

judged = [0]


def offer(position: Position, _: None) -> list[str]:
    return [each.script for each in coaching.offers(position)]


def plan(position: Position, positions: int) -> object:
    """The marshal's orders, and how many positions it asked the network about."""
    before = judged[0]
    planned = bots.plan_in_style(bots.STYLES["marshal"]._replace(positions=positions), position)
    return planned, judged[0] - before


def review(position: Position, steps: object) -> int:
    played = replayed(position, convert(steps, list[Step]))
    chances_and_luck(position, played, is_set_up=not position.market)
    return len(lapses(played))


def main() -> None:
    chances = QuickSearch._chances

    def counting(search: QuickSearch, position: Position) -> tuple[list[float], list[float]]:
        judged[0] += 1
        return chances(search, position)

    QuickSearch._chances = counting  # type: ignore[method-assign, assignment]
    jobs: dict[str, Callable[[Position, Any], object]] = {"offer": offer, "plan": plan, "review": review}
    for line in sys.stdin:
        job, position, detail = json.decode(line, type=tuple[str, Position, Any])
        began = process_time()
        result = jobs[job](position, detail)
        print(json.encode((process_time() - began, result)).decode(), flush=True)


if __name__ == "__main__":
    main()
