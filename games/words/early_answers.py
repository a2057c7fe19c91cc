"""A player's early answers in English: what will be played, and what no longer fits."""

from collections.abc import Sequence

from games.words.phrases import series
from rules.early_answers import EarlyAnswers, Placing, home_of, is_overtaken, numbers_of, questions_for
from rules.names import Color
from rules.position import Position
from rules.refusal import capitalized

_FLEET = {"keep": "keep it", "reroll": "re-roll it"}
_ASKED = "you will be asked"


def summary(answers: EarlyAnswers, position: Position, color: Color) -> list[str]:
    """A line for each question that is still to come."""
    questions, player = questions_for(position, color), position.player(color)
    homes = [home for home in answers.homes if home in questions.homes]
    lines = [f"Fleet: {_FLEET.get(answers.fleet or '', _ASKED)}."] if questions.fleet else []
    if questions.homes:
        may_be_asked = homes and len(homes) < len(questions.homes) - 1
        lines.append(f"Home: {', or else '.join(homes) or _ASKED}{f', or else {_ASKED}' if may_be_asked else ''}.")
    planned = []
    for home in dict.fromkeys([*homes, *(orbit.home for orbit in questions.orbits)]):
        places = answers.places_at(home, position)
        waiting = [each for each in places if each.ship in questions.ships]
        if waiting and answers.numbers == numbers_of(player) and not is_overtaken(places, player):
            unplanned = [ship for ship in questions.ships if all(each.ship != ship for each in waiting)]
            rest = f"; for {series(unplanned)} {_ASKED}" if unplanned else ""
            planned.append(f"At {home}: {placings(waiting)}{rest}.")
    if questions.ships and len(planned) < len(questions.orbits):
        planned.append(f"{'At another home' if planned else 'Places'}: {_ASKED}.")
    return lines + planned


def placings(places: Sequence[Placing]) -> str:
    return ", ".join(f"{each.ship} on {each.at}" for each in sorted(places, key=lambda each: each.ship))


def misfits(answers: EarlyAnswers, position: Position, color: Color) -> list[str]:
    """Why answers that were given cannot be played, or may not be."""
    questions, player = questions_for(position, color), position.player(color)
    causes = []
    if questions.homes and answers.homes and not set(answers.homes) & set(questions.homes):
        taken = f"{series(answers.homes)} for your home, but {'they are' if answers.homes[1:] else 'it is'} taken"
        causes.append(f"You chose {taken}, and you named no further choice.")
    if not (answers.places and questions.ships):
        return causes
    home = player.cubes[0] if player.cubes else None
    if answers.numbers != numbers_of(player):
        causes.append(
            f"Your places were for a fleet of {series(answers.numbers)}, "
            f"and yours is now {series(numbers_of(player))}, so they are not played."
        )
    elif questions.fleet and answers.fleet == "reroll":
        causes.append("Your places are for the fleet that you have now. If the re-roll changes it, you will be asked.")
    elif home and not answers.places_at(home, position):
        meant = series(dict.fromkeys(home_of(each.at, position) for each in answers.places), "or")
        causes.append(f"Your places were for a home on {meant}, and yours is {home}, so they are not played.")
    elif home and is_overtaken(answers.places_at(home, position), player):
        causes.append("Your places do not agree with the ships that are placed already, so they are not played.")
    return causes


def has_any_to_play(answers: EarlyAnswers, position: Position, color: Color) -> bool:
    return summary(answers, position, color) != summary(EarlyAnswers(), position, color)


def is_complete(answers: EarlyAnswers, position: Position, color: Color) -> bool:
    """Whether nothing more can be answered now. Places must wait for a re-roll."""
    lines = summary(answers, position, color)
    awaits_roll = answers.fleet == "reroll" and questions_for(position, color).fleet
    return not any(_ASKED in line for line in (lines[:2] if awaits_roll else lines))


def offer(answers: EarlyAnswers, position: Position) -> tuple[str, str]:
    """A title for a coach's answers, and the rest of them."""
    first, *others = answers.homes or [""]
    fleet = {"keep": "keep these ships", "reroll": "re-roll them"}.get(answers.fleet or "")
    title = series(filter(None, [fleet, first and f"ask for {first} as home"])) or "place your ships"
    plan = [f"If it is taken, {', then '.join(others)}."] if others else []
    if not answers.places:
        plan.append("You place your ships once you have seen them.")
    elif first:
        plan.append(f"At {first}, put {placings(answers.places_at(first, position))}.")
        plan += ["The coach has places for the others too."] if others else []
    else:
        plan.append(f"Put {placings(answers.places)}.")
    return capitalized(title), " ".join(plan)
