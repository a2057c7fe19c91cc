"""The answer about a warning that a rival threatens to win. It is advice, so only for a coached player."""

from collections.abc import Sequence

from games.answers.manual import Told
from games.words import coaching
from games.words.coaching import Offer
from games.words.order_phrases import phrase
from games.words.phrases import Names, called, percent, series
from games.words.reasons import WORTH_TELLING, threatens
from rules import orders
from rules.coach.threats import Step, win_next_turn
from rules.decisions import ChooseDecision
from rules.names import Color
from rules.position import Position


def about_the_warning(position: Position, rivals: Sequence[Color], names: Names, shown: Sequence[Offer]) -> Told | None:
    """How the likeliest of these rivals would win, and which choice best stops it. None if the mail warned of none."""
    if not shown:
        return None
    wins = {rival: coaching.threat_of(position, rival) for rival in rivals}
    warned_of = [rival for rival in rivals if wins[rival].chance >= WORTH_TELLING]
    if not warned_of:
        return None
    rival = max(warned_of, key=lambda each: wins[each].chance)
    name, win = called(rival, names), wins[rival]
    heading, way = f"{name} {threatens(win)}", f"To win, {name} could {series(map(_in_words, win.steps))}."
    chances = [(chance_left(offer, rival), offer) for offer in shown]
    left, best = min(chances, key=lambda each: each[0])
    if left > win.chance - WORTH_TELLING:
        is_open = any(line.is_open for _, line in best.turn.endings)
        more = ", unless the orders that you give after it do" if is_open else ""
        told = f"{way} None of the coach's choices takes all their chances away{more}."
        return Told(heading, told, shows_board=True)
    effect = f"cuts their chance most, to about {percent(left)}" if left else "stops that"
    return Told(heading, f'{way} Choice {best.number}, "{best.title}", {effect}.', shows_board=True)


def chance_left(offer: Offer, rival: Color) -> float:
    return sum(odds * win_next_turn(line.end, rival).chance for odds, line in offer.turn.endings)


def _in_words(step: Step) -> str:
    before, order, after = step.before, step.order, step.outcome.position
    match order:
        case orders.Reconfigure(ship) if not isinstance(after.asking, ChooseDecision):
            return f"roll a {after.player(before.turn).ship(ship).number} for {ship}"
        case orders.Infamy(planet):
            return f"place a cube on {planet} for reaching dominance 6"
    return phrase(order, before)
