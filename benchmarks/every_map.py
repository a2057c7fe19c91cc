"""Every level plays a whole game on every published map and on the largest legal one. An illegal order stops it."""

import sys
from collections.abc import Iterator

from games.arena.matches import Fixture
from games.arena.pool import play_all
from rules.maps import MAPS, Map

LARGEST = "/".join(["7* 8 9 10 10 9 8 7*", *["7 8 9 8 8 7 8 7"] * 6, "7* 8 9 10 10 9 8 7*"])
TABLES: dict[int, list[tuple[str, ...]]] = {
    2: [("admiral", "cadet"), ("captain", "cadet")],
    3: [("admiral", "captain", "cadet")],
    4: [("admiral", "captain", "cadet", "greedy")],
}


def fixtures() -> Iterator[Fixture]:
    for index, each in enumerate([Map("largest", "8×8 tiles", "custom", 4, 9, LARGEST), *MAPS.values()]):
        for bots in TABLES[each.players]:
            seats = tuple((seat + index) % each.players for seat in range(each.players))
            yield Fixture(each, bots, seats, each.id)


def main() -> int:
    results = play_all(list(fixtures()))
    for result in results:
        name, bots = result.fixture.map.name, result.fixture.bots
        winner = "nobody" if result.winner is None else bots[result.winner]
        turns = result.thinking[0]
        print(
            f"{name:24} {len(bots)} players  {winner:7} won  {bots[0]}: {len(turns)} turns, {max(turns):.2f} s at most"
        )
    unfinished = sum(result.winner is None for result in results)
    print(f"{len(results)} games, {unfinished} unfinished")
    return bool(unfinished)


if __name__ == "__main__":
    sys.exit(main())
