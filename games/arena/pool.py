"""Playing many games at once."""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor

from tqdm import tqdm

from games.arena.matches import Fixture, Result, play


def play_all(fixtures: Sequence[Fixture], jobs: int | None = None) -> list[Result]:
    """On every core unless `jobs` says otherwise. The progress bar shows only on a terminal."""
    pool = ProcessPoolExecutor(jobs)
    try:
        return list(tqdm(pool.map(play, fixtures), total=len(fixtures), unit="game", leave=False, disable=None))
    finally:
        pool.shutdown(cancel_futures=True)
