"""What each percentage in a mail is the chance of, and how it is counted."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from games.answers.holdings import fits
from games.answers.manual import Told
from games.answers.prospects import Prospects
from games.answers.shown import shown_in
from games.reader import Scene
from games.reader.mentions import Mentions
from games.words import coaching
from games.words.coaching import Offer
from games.words.phrases import Names, called, percent, series, whose
from games.words.reasons import WORTH_TELLING
from rules import orders
from rules.bots.winning import CERTAIN
from rules.coach.whole_turn import cubes_placed
from rules.instructions import ShipIs
from rules.names import FACES
from rules.odds import attacker_odds, combat_for
from rules.position import Position

_ROLLS = len(FACES) ** 2
_HOW_A_SHIP_ROLLS = "A rolled ship never keeps its number, so each of the other five comes 20% of the time"
_EACH_ITS_OWN = (
    "Each is the chance of something else: one fight, a cube, or winning the game with the whole turn, second tries "
    "included. Each is worked out anew after a roll."
)


class Figure(NamedTuple):
    odds: Fraction | float
    meaning: str

    @property
    def told(self) -> str:
        return f"{percent(self.odds)} is the chance {self.meaning}."


def about_percentages(mentions: Mentions, scene: Scene) -> Told | None:
    """None unless a percentage or a choice was named."""
    position = scene.position
    if position is None or not position.market or position.winner:
        return None
    shown, asked = shown_in(scene), [f"{each}%" for each in dict.fromkeys(mentions.percentages)]
    if asked:
        every = [figure for offer in shown for figure in figures_of(offer, scene.names)]
        every += _of_the_position(position, scene, is_coached=bool(shown))
        found = [figure for each in asked for figure in [one for one in every if percent(one.odds) == each][:1]]
    else:
        named = [offer for offer in shown if offer.number in mentions.choices and "choices" in mentions.angles]
        found = [figure for offer in named for figure in figures_of(offer, scene.names)]
    if asked[1:]:
        return Told(f"{series(asked)} can both be right", " ".join([_EACH_ITS_OWN, *(each.told for each in found)]))
    return Told("How that is counted", " ".join(each.told for each in found)) if found else None


def about_a_roll(mentions: Mentions, scene: Scene) -> Told:
    fleet = scene.position.player(scene.color).ships if scene.position else []
    # A number that is hoped for is no ship.
    named = [each for each in mentions.ships if each.number not in mentions.faces]
    ship = next((ship for each in named for ship in fleet if fits(each, ship)), None)
    possible = [face for face in mentions.faces if ship is None or face != ship.number][: len(FACES) - 1]
    odds = percent(Fraction(len(possible), len(FACES) - 1))
    rule = f"{_HOW_A_SHIP_ROLLS}."
    if ship:
        return Told(
            f"{odds} for {ship.id} to roll a {series(mentions.faces, 'or')}", f"{ship.id} is a {ship.number}. {rule}"
        )
    return Told(
        "The odds of a roll",
        f"A {series(mentions.faces, 'or')} comes {odds} of the time, from any other number. {rule}",
    )


def figures_of(offer: Offer, names: Names) -> Iterator[Figure]:
    turn, choice = offer.turn, f"choice {offer.number}"
    last = turn.opening.orders[-1]
    if WORTH_TELLING <= turn.wins < CERTAIN:
        yield Figure(
            turn.wins, f"that {choice} wins the whole game in this turn, counting all its rolls and second tries"
        )
    if turn.wins_as_written and coaching.wins_more_with_a_reply(turn):
        yield Figure(turn.wins_as_written, f"that the orders of {choice} win the game with no further reply from you")
    if 0 < turn.loses < CERTAIN:
        yield Figure(turn.loses, f"that {choice} loses you the game in this turn, since a fight of it costs your ship")
    if 0 < (odds := turn.chance_of_a_cube) < CERTAIN:
        yield Figure(odds, f"that {choice} places a cube. {_what_a_cube_needs(offer)}")
    if isinstance(last, orders.Attack | orders.Strike):
        yield _of_a_fight(turn.opening.end, last, names)


def _what_a_cube_needs(offer: Offer) -> str:
    lucky = [case.condition for case in offer.turn.cases if cubes_placed(case.line.orders)]
    rolls = [each for each in lucky if isinstance(each, ShipIs)]
    if not rolls:
        return "That hangs on its fight"
    numbers = sorted(number for each in rolls for number in each.numbers)
    needs = f"{rolls[0].ship} must roll a {series(numbers, 'or')}"
    return f"{needs}. {_HOW_A_SHIP_ROLLS}"


def _of_a_fight(position: Position, order: orders.Attack | orders.Strike, names: Names) -> Figure:
    combat = combat_for(position, order)
    ours, theirs, odds = combat.attacker, combat.defender, attacker_odds(position, combat)
    fight = f"that your {ours.number} beats {whose(theirs.player, ours.player, names)} {theirs.number} on {theirs.at}"
    has_cards = position.player(ours.player).cards or position.player(theirs.player).cards
    rule = "Each adds a die to its number, and the lower total wins, with ties to the attacker"
    count = f"You win {odds * _ROLLS} of the {_ROLLS} ways that two dice fall"
    if has_cards:
        # A re-roll makes more ways than two dice have.
        count = "Every way that the dice can fall is counted, with what your cards and theirs can do"
    return Figure(odds, f"{fight}. {rule}. {count}")


def _of_the_position(position: Position, scene: Scene, *, is_coached: bool) -> Iterator[Figure]:
    """The warnings of a win, which only a coached player gets, and the asker's own attacks."""
    for rival in scene.others if is_coached else ():
        if (chance := coaching.threat_of(position, rival).chance) >= WORTH_TELLING:
            meaning = "wins the game in their next turn if the board stays as it is, by their best orders and rolls"
            yield Figure(chance, f"that {called(rival, scene.names)} {meaning}")
    own = Prospects(position, scene.color, scene.names, Mentions())
    yield from (_of_a_fight(own.position, order, scene.names) for _, order in own.attacks())
