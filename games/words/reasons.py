"""Why the coach would play a whole turn: the win, the threat, the cube and the risk, in that order."""

from collections.abc import Iterator
from itertools import islice

from games.words.order_notes import cost_of_a_loss, nearer_sum
from games.words.phrases import counted, percent, series
from rules import decisions, orders
from rules.bots.features import features_of
from rules.bots.winning import CERTAIN
from rules.cards import ABILITIES, EFFECTS
from rules.coach import Line, WholeTurn
from rules.coach.threats import Win, best_attack_on, win_next_turn
from rules.engine.cubes import ready_planets
from rules.instructions import Won
from rules.names import COLORS, Color
from rules.odds import attacker_odds, attacker_stake, combat_for
from rules.orders import Order
from rules.position import Position

_MOST_POINTS = 3
# A smaller chance, or a smaller change in one, is not worth a sentence.
WORTH_TELLING = 0.05
_LONG_SHOT, _EVEN = 0.3, 0.5


def reason(turn: WholeTurn) -> str:
    position = turn.opening.start
    color = position.asking.player if position.asking else position.turn
    if turn.wins > CERTAIN:
        return "It wins the game, whatever is rolled." if turn.cases else "It wins the game."
    if answer := _answer(position, turn.opening.orders[0]):
        return answer
    if points := " ".join(islice(_points(turn, color), _MOST_POINTS)):
        return points
    if not (position.actions or position.asking):
        return "You have no actions left."
    return "It gains nothing at once, but of all that the coach tried it leaves you best placed."


def _answer(position: Position, order: Order) -> str:
    """For the decisions whose reason is no gain in this turn."""
    match order, position.asking:
        case orders.Keep() | orders.Reroll(), _:
            verdict = "at least as good as" if order == orders.Keep() else "worse than"
            return f"For fighting and for making this map's sums, these numbers are {verdict} an average roll."
        case orders.Home(), _:
            return "No free home has more planets within easy reach."
        case orders.Place(), decisions.PlaceDecision(home=str()):
            return "Of the squares around your home, these give the best start towards another planet's sum."
        case orders.Discard(), _:
            return "It is the card that you would miss least."
        case orders.Choose(number), _:
            return f"That number suits your fleet best here. {ABILITIES[number]}"
        case _, decisions.DangerousDecision(combat=combat):
            return f"If you fight, you lose the ship {_how_often(float(attacker_odds(position, combat)))}."
        case _, decisions.RerollDecision(combat=decisions.Combat()):
            return "That gives you the best chance of winning this combat."
    return ""


def _points(turn: WholeTurn, color: Color) -> Iterator[str]:
    """The most important first."""
    if turn.wins >= WORTH_TELLING:
        yield _win(turn, color)
    if WORTH_TELLING <= turn.wins < _LONG_SHOT:
        yield "That is a long shot, and a quieter turn may leave you better placed."
    if turn.wins < _EVEN:
        yield from _threats(turn, color)
        yield from _cubes(turn, color)
    yield from _fight(turn, color)
    if turn.wins < _EVEN:
        yield from _sums(turn, color)
        yield from _roll(turn, color)
        yield from _lesser_gains(turn, color)


def _win(turn: WholeTurn, color: Color) -> str:
    if any(line.wins and line.end.winner != color for _, line in turn.endings):
        return f"It wins the game in this turn {_how_often(turn.wins)}, counting the tries that come after this roll."
    return f"It wins the game {_how_often(turn.wins)}."


def _threats(turn: WholeTurn, color: Color) -> Iterator[str]:
    start = turn.opening.start
    for rival in start.players_from(color)[1:]:
        if rival.retired or not start.market:
            continue
        before = win_next_turn(start, rival.color)
        after = [(odds, win_next_turn(line.end, rival.color).chance) for odds, line in turn.endings]
        if max(before.chance, sum(odds * chance for odds, chance in after)) >= WORTH_TELLING:
            yield _threat(turn, rival.color, before, after)
        elif rival.cubes_left == 1:
            yield f"{rival.color.title()} is one cube from winning, but is unlikely to place it next turn."


def _threat(turn: WholeTurn, rival: Color, before: Win, after: list[tuple[float, float]]) -> str:
    """`after` has each ending's odds, and the rival's chance of winning in the turn that follows it."""
    left, least = sum(odds * chance for odds, chance in after), min(chance for _, chance in after)
    if before.chance < WORTH_TELLING:
        return f"It takes a risk: {rival} could then win the game next turn, about {percent(left)} of the time."
    danger = _danger(rival, before)
    if not left and any(line.is_open for _, line in turn.endings):
        return f"{danger}, and this begins a turn that stops it."
    if not left:
        return f"{danger}, and this stops it."
    if not least:
        stops = f"{danger}. This stops it {_how_often(sum(odds for odds, chance in after if not chance))}"
        failures = [line for (_, chance), (_, line) in zip(after, turn.endings, strict=True) if chance]
        if all(line.is_open for line in failures):
            return f"{stops}, and otherwise you still have orders to give."
        return f"{stops}."
    if left <= before.chance - WORTH_TELLING:
        return f"{danger}. This cuts their chance of that to about {percent(left)}."
    if all(line.is_open for _, line in turn.endings):
        return f"{danger}. This alone does not stop it, but you will have orders left to give."
    return f"{danger}. The coach found no good way to stop it, so it plays for the chance that they fail."


def _danger(rival: Color, win: Win) -> str:
    return f"{rival.title()} {threatens(win)}"


def threatens(win: Win) -> str:
    if win.chance < CERTAIN:
        return f"threatens to win the game next turn ({percent(win.chance)} chance)"
    return f"threatens to win next turn{f' by constructing on {win.planet}' if win.planet else ''}"


def _cubes(turn: WholeTurn, color: Color) -> Iterator[str]:
    had = turn.opening.start.player(color).cubes_left
    if builds := [(odds, line) for odds, line in turn.endings if line.end.player(color).cubes_left < had]:
        odds = sum(odds for odds, _ in builds)
        # The cubes that every lucky ending is sure of.
        left = max(line.end.player(color).cubes_left for _, line in builds)
        placed = "It places a cube" if had - left == 1 else f"It places {counted(had - left, 'cube')}"
        if odds < CERTAIN:
            placed += f" {_how_often(odds)}"
        if left:
            yield f"{placed}, which leaves you {left} to place and earns a card."


def _fight(turn: WholeTurn, color: Color) -> Iterator[str]:
    last, before = turn.opening.orders[-1], turn.opening.end
    if not isinstance(last, orders.Attack | orders.Strike):
        return
    combat = combat_for(before, last)
    rival = before.player(combat.defender.player)
    odds = float(attacker_odds(before, combat))
    told = f"Your {combat.attacker.number} against {rival.color}'s {combat.defender.number} wins {_how_often(odds)}"
    for case in turn.cases:
        if isinstance(case.condition, Won):
            short = 6 - case.line.start.player(color).dominance
            gain = f"leaves your dominance {short} short of a cube" if short else "places a cube for dominance 6"
            told += f". That scraps their ship, and {gain}"
    has_moved = combat.attacker.at != before.player(color).ship(last.ship).at
    is_a_free_move = has_moved and attacker_stake(before, last.target) == "nothing"
    if "dangerous" in rival.cards:
        yield f"{told}. They may use Dangerous instead, which scraps both ships."
    elif odds > CERTAIN:
        yield f"{told}."
    elif odds < _LONG_SHOT and is_a_free_move:
        yield f"{told}. It is a long shot, but win or lose it takes {last.ship} to {combat.attacker.at}."
    else:
        yield f"{told}. {cost_of_a_loss(before, last.target)}."


def _sums(turn: WholeTurn, color: Color) -> Iterator[str]:
    """What the turn does to everyone's next cube."""
    start, best = turn.opening.start, _best_ending(turn)
    effects = _effects(start, best, color)
    every = [_effects(start, line, color) for _, line in turn.endings]
    sure = [each for each in effects if all(each in found for found in every)]
    if sure:
        yield f"It {series(sure)}.{_exposure(best.end, color)}"
    if lucky := [each for each in effects if each not in sure]:
        yield f"If the roll goes well, it {series(lucky)}."


def _effects(position: Position, line: Line, color: Color) -> list[str]:
    later = line.end
    effects = [
        f"keeps {rival.color} from constructing on {series(sorted(spoilt))}"
        for rival in position.players
        if rival.color != color
        and (spoilt := {*ready_planets(position, rival.color)} - {*ready_planets(later, rival.color)})
    ]
    if ready := sorted(ready_planets(later, color)):
        return [*effects, f"leaves your ships adding up for {ready[0]}, ready to construct"]
    if line.is_open or later.winner:
        return effects
    if nearer := nearer_sum(position.player(color), later):
        effects.append(f"puts {nearer}")
    if features_of(later)[COLORS.index(color)].construct == 1:
        effects.append("leaves a cube within reach for your next turn")
    return effects


def _exposure(end: Position, color: Color) -> str:
    """The risk to a sum that is left standing."""
    for planet in sorted(ready_planets(end, color))[:1]:
        odds, combat = best_attack_on(end, color, end.board.planets[planet].orbit)
        if combat and odds >= _EVEN:
            rival, ship = combat.attacker.player, combat.defender.ship
            return f" The risk is that {rival} attacks {ship} first, and wins that fight {_how_often(odds)}."
    return ""


def _roll(turn: WholeTurn, color: Color) -> Iterator[str]:
    last, before = turn.opening.orders[-1], turn.opening.end
    if not (isinstance(last, orders.Reconfigure) and turn.cases):
        return
    if mostly_fights(turn):
        yield f"Most new numbers give {last.ship} or another ship an attack that is worth making."
    elif (ship := before.player(color).ship(last.ship)).at and ship.number >= 5:
        yield f"{last.ship} is easy to destroy as it is, and a lower number fights better."
    elif ship.at and ship.number == 1:
        yield f"{last.ship} moves only one square as it is, and a higher number goes further."


def mostly_fights(turn: WholeTurn) -> bool:
    """Whether most of its rolls are followed by an attack."""
    return sum(odds for odds, line in turn.endings if any(map(_is_a_fight, line.orders + line.later))) >= _EVEN


def _is_a_fight(order: Order) -> bool:
    return isinstance(order, orders.Attack | orders.Strike)


def _lesser_gains(turn: WholeTurn, color: Color) -> Iterator[str]:
    best = _best_ending(turn)
    given = [*turn.opening.orders, *(order for order in best.orders if _always_follows(turn, order))]
    for order in given:
        if isinstance(order, orders.Take):
            yield f"{order.card.title()} is the coach's pick of the market. {EFFECTS[order.card]}"
    if any(isinstance(order, orders.Resourceful) for order in given):
        yield "Scrapping a ship gives you one more action, and the ship a new number."
    if back := [order.ship for order in given if isinstance(order, orders.Deploy)]:
        yield f"It brings {series(back)} back into play."
    research = best.end.player(color).research
    if orders.Research() in given and research > turn.opening.start.player(color).research:
        yield f"Research goes to {research}, on the way to a card."


def _always_follows(turn: WholeTurn, order: Order) -> bool:
    return bool(turn.cases) and all(order in line.orders for _, line in turn.endings)


def _best_ending(turn: WholeTurn) -> Line:
    return max((line for _, line in turn.endings), key=lambda line: line.value)


def _how_often(odds: float) -> str:
    return "on any roll" if odds > CERTAIN else f"{percent(odds)} of the time"
