"""What can be asked of one of the coach's choices: its steps, its cost, its sum, its odds and its risks."""

import re
from collections.abc import Callable, Collection, Iterator
from random import Random
from typing import NamedTuple

from games.answers import percentages
from games.answers.cubes import the_sum
from games.answers.rival_wins import chance_left
from games.answers.routes import route_of
from games.reader.angles import Angle
from games.reader.mentions import Mentions
from games.words import coaching
from games.words.coaching import Offer
from games.words.order_notes import cost_of_a_loss, note, to_win_the_fight
from games.words.order_phrases import in_words, phrase
from games.words.phrases import Names, as_sentences, called, counted, percent, series
from games.words.reasons import WORTH_TELLING
from rules import orders
from rules.bots.winning import CERTAIN
from rules.chance import RandomChance
from rules.coach import Case, Line
from rules.coach.sketches import is_gamble
from rules.coach.threats import best_attack_on
from rules.coach.whole_turn import cubes_placed
from rules.engine import apply
from rules.engine.cubes import ready_planets
from rules.events import ActionGained
from rules.instructions import Lost, ShipIs
from rules.orders import Order
from rules.position import Position
from rules.refusal import Refusal, capitalized
from rules.squares import BIT

_MOST_STEPS = 2
_VERBS = frozenset(
    {"deploy", "swap", "roll", "stay", "advance", "research", "fly", "carrying", "strike", "attack", "jump", "scrap"}
)
_POSITIONAL = (orders.Move, orders.Modify, orders.Warp, orders.Transport)
_FOR_LATER = "The coach rates your ships better so, for the fights and sums to come."
_ANOTHER_NUMBER = "A rolled ship never keeps its number."
# What a newcomer cannot tell from an order's note.
_RULES: dict[type[Order], str] = {
    orders.Deploy: "It must come back beside a planet that holds your cube, and may then move.",
    orders.Retreat: "The other way is to advance onto the destroyed ship's square.",
    orders.Take: "It is taken only if the turn earns a pick, by a cube or by research.",
    orders.Reconfigure: f"{_ANOTHER_NUMBER} A 6's ability is to do that for no action.",
    orders.Resourceful: "That is what your card Resourceful allows. The ship is not lost, and can be deployed again.",
    orders.Advance: "It is free, and you may stay back instead.",
}


class _Step(NamedTuple):
    before: Position
    order: Order
    cost: int
    following: tuple[Order, ...]


def words_in_common(mentions: Mentions, told: str) -> set[str]:
    """The ships, squares, cards, percentages and verbs of a question that some of the coach's words have too."""
    letters = (ship.letter for ship in mentions.ships)
    named = {*mentions.every_square, *mentions.cards, *letters, *map(str, mentions.percentages)}
    words = {word if len(word) == 1 else word.lower() for word in re.findall(r"\w+", told)}
    return words & (named | (mentions.words & _VERBS))


def _steps(line: Line) -> Iterator[_Step]:
    """A line's orders are legal whatever is rolled, so any dice will do."""
    position, dice = line.start, RandomChance(Random(0))
    for place, order in enumerate(line.orders, 1):
        applied = apply(position, order, dice)
        gained = sum(isinstance(event, ActionGained) for event in applied.events)
        is_an_action = position.asking is None and order != orders.End()
        cost = position.actions + gained - applied.position.actions if is_an_action else 0
        yield _Step(position, order, cost, line.orders[place:])
        position = applied.position


def _purpose(step: _Step) -> str:
    """What could not follow without it. It is empty for a step that is there for its own sake."""
    position, dice = step.before, RandomChance(Random(0))
    for order in step.following if position.asking is None else ():
        try:
            position = apply(position, order, dice).position
        except Refusal as refusal:
            return f"Without it you could not {phrase(order, position)}: {refusal.cause.partition(';')[0]}."
    return ""


def _explained(step: _Step) -> str:
    before, order = step.before, step.order
    purpose = _purpose(step) or (_FOR_LATER if isinstance(order, _POSITIONAL) else "")
    told = [note(before, order), _RULES.get(type(order), ""), purpose, route_of(before, order)]
    return f"{capitalized(phrase(order, before))}: {' '.join(filter(None, told))}"


def _fights_in(line: Line) -> list[orders.Attack | orders.Strike]:
    return [order for order in line.orders if isinstance(order, orders.Attack | orders.Strike)]


def _when(case: Case) -> str:
    if isinstance(case.condition, ShipIs):
        return f"on a {series(case.condition.numbers, 'or')}"
    return "if you lose" if isinstance(case.condition, Lost) else "if you win"


class Facets:
    def __init__(self, offer: Offer, names: Names) -> None:
        self.offer, self.turn, self.names = offer, offer.turn, names
        self.start = offer.turn.opening.start
        self.color = self.start.waiting.player if self.start.waiting else self.start.turn
        self.rolls = bool(self.turn.cases) or is_gamble(self.turn.opening.end, self.turn.opening.orders[-1])

    def asked_about(self, angles: Collection[Angle]) -> list[str]:
        """Those that the question touches, the most particular first."""
        facets: dict[Angle, Callable[[], str]] = {
            "chance": self._odds,
            "rivals": self._effect_on_rivals,
            "failure": self._if_its_attack_fails if "fight" in angles else self._if_it_fails,
            "safety": self._risks,
            "cost": self._cost,
            "cube": self._sum,
        }
        # The market opens when set-up ends.
        return [facet() for angle, facet in facets.items() if angle in angles and self.start.market]

    def outline(self) -> str:
        """Its risk, and whether it is the whole turn."""
        lines = [line for _, line in self.turn.endings]
        risk = "hangs on a roll" if self.rolls else "rolls no dice"
        if isinstance(self.turn.opening.orders[-1], orders.Reconfigure):
            risk = "hangs on a roll, which never gives the same number"
        if left := [line.end.actions for line in lines if line.is_open]:
            surely = "leaves" if len(left) == len(lines) else "may leave"
            return f"It {risk}, and {surely} your turn open, for you to use {counted(min(left), 'action')} then."
        is_whole = any(orders.End() in way for _, way in self.turn.ways)
        return f"It {risk}, and ends your turn." if is_whole else f"It {risk}."

    def _best_way(self) -> list[_Step]:
        best = sorted(self.turn.cases, key=lambda case: -case.line.value)[:1]
        return [step for line in (self.turn.opening, *(case.line for case in best)) for step in _steps(line)]

    def _odds(self) -> str:
        figures = percentages.figures_of(self.offer, self.names)
        return " ".join(figure.told for figure in figures) or self.outline()

    def _cost(self) -> str:
        """A Momentum turn has actions of its own, so each turn is counted apart."""
        turns: list[list[_Step]] = [[]]
        for step in self._best_way():
            if step.order == orders.End():
                turns.append([])
            elif step.before.asking is None:
                turns[-1].append(step)
        told = []
        for place, steps in enumerate(turns):
            if not steps and (place or any(turns)):
                continue
            paid = series(f"{step.cost} to {phrase(step.order, step.before)}" for step in steps if step.cost)
            free = series(phrase(step.order, step.before).removesuffix(", free") for step in steps if not step.cost)
            spent, had = sum(step.cost for step in steps), (steps[0].before if steps else self.start).actions
            # A card such as Resourceful adds to the actions on the way.
            share = f"{spent} of your {counted(had, 'action')}"
            if spent > had:
                share = f"your {counted(had, 'action')}, and {spent - had} more that you gain on the way"
            total = f"{'The Momentum turn then' if place else 'It'} takes {share}"
            told.append(f"{total}{f': {paid}' if paid else ''}.{f' It is free to {free}.' if free else ''}")
        return " ".join(told)

    def _sum(self) -> str:
        built = [
            f"{lead}{the_sum(step.before.player(self.color), step.before.board.planets[step.order.planet])}"
            for lead, line in self._lines()
            for step in _steps(line)
            if isinstance(step.order, orders.Construct)
        ]
        by_infamy = [step.order.planet for step in self._best_way() if isinstance(step.order, orders.Infamy)]
        built += [f"your dominance reaches 6, which places a cube on {each} with no ship there" for each in by_infamy]
        had = self.start.player(self.color).cubes_left
        left = min(line.end.player(self.color).cubes_left for _, line in self.turn.endings)
        if left < had:
            planets = sorted(self.turn.cube_planets)
            shared = [each for each in planets if any(each in rival.cubes for rival in self.start.players)]
            room = [f"players can share a planet, and {each} has a free slot" for each in shared]
            return as_sentences([*built, *room, f"that leaves you {counted(left, 'cube')} to place"])
        end = max((line for _, line in self.turn.endings), key=lambda line: line.value).end
        sums = (the_sum(end.player(self.color), end.board.planets[each]) for each in ready_planets(end, self.color))
        ready = [f"afterwards {each}, but constructing takes 2 more actions" for each in sums]
        return as_sentences(["its orders place no cube in this turn", *ready[:1]])

    def _lines(self) -> Iterator[tuple[str, Line]]:
        """Each with the words that lead up to its cube."""
        yield "", self.turn.opening
        for case in self.turn.cases:
            given = case.line.orders
            first = next((at for at, order in enumerate(given) if isinstance(order, orders.Construct)), 0)
            preparing = f"{in_words(given[:first], case.line.start)}, and " if first else ""
            yield f"{_when(case)}, {preparing}", case.line

    def _if_it_fails(self) -> str:
        if not self.rolls:
            return "It rolls no dice, so it cannot fail."
        if self.turn.loses:
            return "It can lose you the game at once, since they place their last cube by destroying your ship."
        opening, cases = self.turn.opening, self.turn.cases
        if isinstance(last := opening.orders[-1], orders.Attack | orders.Strike):
            price = cost_of_a_loss(opening.end, last.target)
            price += ", and the cube stays" if cubes_placed(opening.orders) else ""
            misses = [case for case in cases if isinstance(case.condition, Lost)]
        else:
            misses = [case for case in cases if not cubes_placed(case.line.orders)]
            price = f"a bad roll costs no ship{', but places no cube' if len(misses) < len(cases) else ''}"
        asked = "you are asked for the rest of your turn"
        plans = [f"{_when(case)}, {in_words(case.line.orders, opening.end) or asked}" for case in misses]
        return as_sentences([price, *(plans or [f"either way, {asked}" if not cases else "every roll is planned for"])])

    def _if_its_attack_fails(self) -> str:
        """The attack may come only after a ship is rolled."""
        fights = [(case, fight) for case in self.turn.cases for fight in _fights_in(case.line)]
        if _fights_in(self.turn.opening) or not fights:
            return self._if_it_fails()
        case, fight = fights[0]
        price = cost_of_a_loss(self.start, fight.target)
        kept = f"the enemy stays on {fight.target}, and the steps before the attack stand"
        return as_sentences([price, kept, f"{_when(case)}, {in_words(case.line.orders, case.line.start)}"])

    def luck_of_its_cube(self) -> str:
        odds = self.turn.chance_of_a_cube
        if odds > CERTAIN:
            return "It places its cube whatever is rolled."
        if not odds:
            return "It places no cube."
        lucky = [_when(case) for case in self.turn.cases if cubes_placed(case.line.orders)]
        needs = series(lucky, "or") or "with the right rolls"
        return f"It can place its cube only {needs}, which is {percent(odds)} of the time."

    def gist(self) -> str:
        """What sets it apart from another choice, in a sentence."""
        if self.turn.chance_of_a_cube:
            return self.luck_of_its_cube()
        attacks = sum(case.odds for case in self.turn.cases if _fights_in(case.line))
        if not _fights_in(self.turn.opening) and 0 < attacks < CERTAIN:
            return f"It needs a good roll first, so it attacks only {percent(attacks)} of the time."
        return f"{self.offer.reason.partition('. ')[0].removesuffix('.')}."

    def _risks(self) -> str:
        end = max(self.turn.endings, key=lambda each: each[0])[1].end
        odds, combat = best_attack_on(end, self.color, sum(BIT.values()))
        if combat is None:
            return f"{self._if_it_fails()} Afterwards no enemy is in range of your ships."
        rival = called(combat.attacker.player, self.names)
        exposure = f"{rival} could then attack your {combat.defender.ship}, with {to_win_the_fight(odds)}."
        return f"{exposure} {self._if_it_fails()}" if self.rolls else f"{self._if_it_fails()} {exposure}"

    def _effect_on_rivals(self) -> str:
        told = []
        for rival in self.start.players_from(self.color)[1:]:
            name = called(rival.color, self.names)
            if (threat := coaching.threat_of(self.start, rival.color).chance) >= WORTH_TELLING:
                left = percent(chance_left(self.offer, rival.color))
                told.append(f"{name}'s chance of winning next turn is {percent(threat)} now, and {left} after it.")
            for planet in ready_planets(self.start, rival.color):
                endings = self.turn.endings
                odds = sum(odds for odds, line in endings if planet not in ready_planets(line.end, rival.color))
                stops = f"stops {name} from constructing on {planet} {percent(round(odds, 4))} of the time"
                told.append(f"It {stops}." if odds else f"It does not stop {name} from constructing on {planet}.")
        return " ".join(told) or "Nobody has ships in place to construct, so there is no such cube to stop."

    def steps_named(self, mentions: Mentions) -> list[str]:
        """Those that have the most of the question's words, in their order."""
        steps = {phrase(step.order, step.before): step for _, line in self._lines() for step in _steps(line)}
        in_common = {said: len(words_in_common(mentions, said)) for said in steps}
        most = max(in_common.values())
        return [_explained(step) for said, step in steps.items() if most and in_common[said] == most][:_MOST_STEPS]
