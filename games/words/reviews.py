"""What a review says. A point is a hundredth of a win."""

from collections.abc import Sequence

from games.words.phrases import Names, counted, percent, who
from rules.names import COLORS, Color

LUCK_AND_SKILL = (
    "Luck is what the rolls and draws added to a player's chance of winning, against average ones. Skill is the rest: "
    "their play against the others'. Both are a computer's estimates, in points out of 100."
)


def luck_and_skill(color: Color, names: Names, initial: float, luck: float, result: float) -> str:
    """Skill is rounded last, so that the sentence adds up."""
    began, lucky, ended = (round(100 * each) for each in (initial, luck, result))
    skill = ended - began - lucky
    return f"{who(color, names)} began at {began}, had luck of {lucky:+} and skill of {skill:+}, and ended at {ended}."


def course_in_words(course: Sequence[Sequence[float]], names: Names) -> str:
    """The story that a graph of the chances tells: who ended ahead, since when, their worst moment and the best turn.

    `course` has each seat's chance as each turn began, from the set-up, and then at the end.
    """
    seat = course[-1].index(max(course[-1]))
    name, chances = who(COLORS[seat], names), [each[seat] for each in course]
    last_turn = len(course) - 2
    behind = [turn for turn, each in enumerate(course) if each[seat] < max(each)]
    if behind:
        worst = min(range(len(chances)), key=lambda turn: chances[turn])
        lead = (
            f"{name} had only a {percent(chances[worst])} chance of winning as {_turn(worst)} began, "
            f"and took the lead for good in {_turn(behind[-1])}."
        )
    else:
        lead = f"{name} was never behind."
    best = max(range(last_turn + 1), key=lambda turn: chances[turn + 1] - chances[turn])
    rise = f"from {percent(chances[best])} to {percent(chances[best + 1])}"
    return f"{lead} Their chance of winning the game rose most in {_turn(best)}, {rise}."


def _turn(number: int) -> str:
    return f"turn {number}" if number else "the set-up"


def points(chance: float) -> str:
    return counted(round(100 * chance), "point")
