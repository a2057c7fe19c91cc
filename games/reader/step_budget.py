"""A bound on the work of reading one text. It counts steps and not seconds, so a text is always read the same way."""

# A step is about 70 microseconds. A long turn with its conditions takes under a third of these.
MOST_STEPS = 10_000


class TooCostly(Exception):
    pass


class Budget:
    def __init__(self) -> None:
        self.left = MOST_STEPS

    @property
    def share_left(self) -> float:
        return self.left / MOST_STEPS

    def spend(self, steps: int = 1) -> None:
        self.left -= steps
        if self.left < 0:
            raise TooCostly
