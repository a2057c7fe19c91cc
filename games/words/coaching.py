"""What a coach says: the threats on the board, and whole turns to choose from."""

from functools import lru_cache

import msgspec
from msgspec import Struct

from games.words.order_notes import note, to_win_the_fight
from games.words.order_phrases import in_words, phrase, which_attack
from games.words.phrases import Names, as_sentences, called, percent, series
from games.words.reasons import WORTH_TELLING, mostly_fights, reason, threatens
from rules import orders
from rules.bots.winning import CERTAIN
from rules.cards import Card, kills_to_a_cube
from rules.coach import Case, Line, WholeTurn, whole_turns
from rules.coach.sketches import SAME_CHANCE, is_gamble
from rules.coach.threats import Win, win_next_turn
from rules.coach.whole_turn import Closing, cubes_placed, quiet_aim
from rules.engine.cubes import ready_planets
from rules.instructions import Lost, ShipIs, Won
from rules.names import Color
from rules.odds import attacker_odds, combat_for
from rules.orders import Order
from rules.position import Player, Position
from rules.refusal import capitalized

# A longer shot at winning the game is left to the reason.
_WORTH_A_TITLE = 0.1
# In letters. More than this after a roll is more than a newcomer follows.
_MOST_AFTER_A_ROLL = 120


class Offer(Struct, frozen=True):
    number: int
    """The reply that plays it."""
    title: str
    steps: str
    turn: WholeTurn

    @property
    def plan(self) -> str:
        return _with_cautions(self.steps, self.turn)

    @property
    def script(self) -> str:
        return self.turn.script

    @property
    def brief(self) -> str:
        """The plan, or only an outline of it if it branches at length."""
        opening = self.turn.opening
        is_involved = len(self.steps) - len(in_words(opening.orders, opening.end)) > _MOST_AFTER_A_ROLL
        steps = min(self.steps, _outline(self), key=len) if self.turn.cases and is_involved else self.steps
        return _with_cautions(steps, self.turn)

    @property
    def reason(self) -> str:
        """It takes a search of its own, which only a hint pays for."""
        return reason(self.turn)

    @property
    def cards(self) -> tuple[Card, ...]:
        """Those that it may take."""
        every = [order for _, given in self.turn.ways for order in given]
        return tuple(dict.fromkeys(order.card for order in every if isinstance(order, orders.Take)))


def threats(position: Position, color: Color, names: Names, *, searches: bool = False) -> list[str]:
    """A search for a rival's win is advice, so it is only for a coached player."""
    rivals = [player for player in position.players_from(color)[1:] if not player.retired and position.market]
    told = []
    for rival in rivals:
        win = threat_of(position, rival.color) if searches else Win()
        if threat := _threat(position, rival, win):
            told.append(f"{called(rival.color, names)} {threat}.")
    return told


def threat_of(position: Position, rival: Color) -> Win:
    """What the warning and every answer about it go by. A rival whose turn is under way is not searched."""
    return Win() if position.turn == rival else win_next_turn(position, rival)


def _threat(position: Position, rival: Player, win: Win) -> str:
    ready = [planet for planet in ready_planets(position, rival.color) if planet != win.planet]
    is_last_cube = rival.cubes_left == 1
    one_kill = kills_to_a_cube(rival.dominance, rival.cards) <= 1
    dangers = [
        threatens(win) if win.chance >= WORTH_TELLING else is_last_cube and "is one cube from winning",
        one_kill and f"would {'win' if is_last_cube else 'place a cube'} by destroying one more ship",
        ready and f"has the ships in place to construct on {series(ready, 'or')}",
    ]
    return series(filter(None, dangers))


def offers(position: Position) -> tuple[Offer, ...]:
    """The best first. At Clever, where a number is itself an answer, each offer has the number that it chooses."""
    return _offers(msgspec.json.encode(position))


def titles(position: Position) -> dict[str, str]:
    """What each offer's orders are called."""
    return {offer.script: offer.title for offer in offers(position)}


# Several mails may show one position.
@lru_cache(maxsize=64)
def _offers(encoded: bytes) -> tuple[Offer, ...]:
    position = msgspec.json.decode(encoded, type=Position)
    return tuple(offer_of(place, turn) for place, turn in enumerate(whole_turns(position), 1))


def offer_of(place: int, turn: WholeTurn) -> Offer:
    position, first = turn.opening.start, turn.opening.orders[0]
    if _is_a_bare_answer(turn):
        number = first.number if isinstance(first, orders.Choose) else place
        return Offer(number, capitalized(phrase(first, position)), note(position, first), turn)
    return Offer(place, capitalized(_title(turn)), _plan(turn), turn)


def _with_cautions(steps: str, turn: WholeTurn) -> str:
    """What a player would not expect from the title and the steps."""
    told = [steps]
    if _takes_another_reply(turn):
        alone = f"win {percent(turn.wins_as_written)} of the time" if turn.wins_as_written else "do not win"
        told.append(f"These orders alone {alone}: the rest takes another reply.")
    if turn.loses:
        risk = _with_odds("lose you the game at once", turn.loses)
        verb = "would" if turn.loses > CERTAIN else "could"
        told.append(f"It {verb} {risk}, since they place their last cube by destroying your ship.")
    return " ".join(filter(None, told))


def _takes_another_reply(turn: WholeTurn) -> bool:
    """Whether the chance of winning that its title gives is more than its own orders have."""
    is_titled = turn.wins >= _WORTH_A_TITLE and not _is_a_bare_answer(turn)
    return is_titled and wins_more_with_a_reply(turn)


def wins_more_with_a_reply(turn: WholeTurn) -> bool:
    return turn.wins - turn.wins_as_written > SAME_CHANCE


def _is_a_bare_answer(turn: WholeTurn) -> bool:
    first, *rest = turn.opening.orders
    return not rest and bool(turn.opening.start.asking or first == orders.End())


def _title(turn: WholeTurn) -> str:
    """The most that the turn achieves, with its odds."""
    if turn.wins >= _WORTH_A_TITLE:
        return _with_odds("win the game" if turn.wins_as_written else "begin a try to win the game", turn.wins)
    gains, (*_, last), before = [], turn.opening.orders, turn.opening.end
    # A cube that comes only after an unlikely loss is not what the turn is for.
    if turn.chance_of_a_cube >= WORTH_TELLING:
        fewest = min(len(placed) for _, way in turn.ways if (placed := cubes_placed(way)))
        gain = f"place {'a cube' if fewest == 1 else f'{fewest} cubes'}"
        if len(planets := turn.cube_planets) == 1:
            gain += f" on {min(planets)}"
        gains.append(_with_odds(gain, turn.chance_of_a_cube))
    if isinstance(last, orders.Attack | orders.Strike):
        combat = combat_for(before, last)
        gains.append(f"attack on {combat.defender.at} ({to_win_the_fight(attacker_odds(before, combat))})")
    elif isinstance(last, orders.Reconfigure) and not gains and mostly_fights(turn):
        gains.append(f"roll {last.ship}, then attack")
    return series(gains) or _quiet_title(turn.opening)


def _with_odds(gain: str, odds: float) -> str:
    return gain if odds > CERTAIN else f"{gain} ({percent(odds)} chance)"


def _quiet_title(opening: Line) -> str:
    position, given = opening.start, opening.orders
    if isinstance(given[-1], orders.Resourceful):
        return phrase(given[-1], position)
    if isinstance(given[-1], orders.Reconfigure):
        return f"roll {given[-1].ship} for a new number"
    if isinstance(given[0], orders.Place):
        return "place your ships"
    if isinstance(given[0], orders.Advance | orders.Retreat) and given[1:] not in ((), (orders.End(),)):
        return f"{phrase(given[0], position)}, then {_steady_title(opening)}"
    if position.asking or given == (orders.End(),):
        return phrase(given[0], position)
    return _steady_title(opening)


def _steady_title(opening: Line) -> str:
    color = opening.start.turn
    match quiet_aim(opening.orders, opening.end, color):
        case "card":
            return "use your card pick" if opening.start.player(color).picks else "earn a card"
        case "sum":
            planet = ready_planets(opening.end, color)[0]
            return (
                f"{'stay' if planet in ready_planets(opening.start, color) else 'get'} ready to construct on {planet}"
            )
        case "deploy":
            return f"bring {series(order.ship for order in opening.orders if isinstance(order, orders.Deploy))} back"
        case aim:
            return aim


def _plan(turn: WholeTurn) -> str:
    position, planned = turn.opening.end, [case for case in turn.cases if case.line.orders]
    sentences = [in_words(turn.opening.orders, position)]
    shared = _shared_ending(planned) if len(planned) == len(turn.cases) else ()
    for case in planned:
        if own := case.line.orders[: len(case.line.orders) - len(shared)]:
            sentences.append(f"{_condition(case)}, {in_words(own, position)}")
    if shared:
        sentences.append(f"{_whatever_the_roll(turn)}, {in_words(shared, position)}")
    first = 1 if turn.cases and isinstance(turn.cases[0].condition, ShipIs) else 2
    for count, closing in enumerate(turn.closings, first):
        sentences += _closing(closing, which_attack(count), position)
    if _stops_after_its_plan(turn):
        sentences.append("if that leaves your turn open, you will be asked for the rest")
    unplanned = _unplanned(turn)
    stops_at_its_roll = not turn.cases and is_gamble(position, turn.opening.orders[-1])
    if unplanned or stops_at_its_roll:
        sentences.append(_what_is_left_open(unplanned, is_all=len(unplanned) == len(turn.cases)))
    return as_sentences(sentences)


def _whatever_the_roll(turn: WholeTurn) -> str:
    return "win or lose" if isinstance(turn.cases[0].condition, Won | Lost) else "whatever the roll"


def _outline(offer: Offer) -> str:
    """The orders up to the first roll, and what that roll is for."""
    turn, position = offer.turn, offer.turn.opening.end
    sentences = [in_words(turn.opening.orders, position)]
    is_a_fight = isinstance(turn.cases[0].condition, Won | Lost)
    if aim := _main_aim(turn, is_a_fight=is_a_fight):
        cases = [case for case in turn.cases if aim in case.line.orders]
        when = _whatever_the_roll(turn) if len(cases) == len(turn.cases) else _condition(*cases)
        sentences.append(f"{when}, go on to {phrase(aim, position)}")
    if _stops_after_its_plan(turn):
        if turn.chance_of_another_reply > CERTAIN:
            sentences.append(f"{_whatever_the_roll(turn)}, you will be asked again")
        else:
            sentences.append("more is planned, but you may be asked again")
    elif unplanned := _unplanned(turn):
        sentences.append(f"the rest is planned, but {_condition(*unplanned)} you will be asked again")
    else:
        sentences.append(f"the rest is planned {'either way' if is_a_fight else 'for every roll'}")
    already_told = [order.card for order in turn.opening.orders if isinstance(order, orders.Take)]
    if later := [card.title() for card in offer.cards if card not in already_told]:
        sentences.append(f"it may take {series(later, 'or')}")
    return as_sentences(sentences)


def _unplanned(turn: WholeTurn) -> list[Case]:
    """Nobody is asked again after a roll that ends the game."""
    return [case for case in turn.cases if not (case.line.orders or case.line.end.winner)]


def _stops_after_its_plan(turn: WholeTurn) -> bool:
    return any(case.line.orders and case.line.is_open for case in turn.cases)


def _main_aim(turn: WholeTurn, *, is_a_fight: bool) -> Order | None:
    """The likeliest cube after the roll, or else the likeliest attack that a ship is rolled for."""
    following = [order for case in sorted(turn.cases, key=lambda case: -case.odds) for order in case.line.orders]
    cubes = [order for order in following if cubes_placed([order])]
    fights = [order for order in following if isinstance(order, orders.Attack | orders.Strike) and not is_a_fight]
    return next(iter(cubes or fights), None)


def _closing(closing: Closing, attack: str, position: Position) -> list[str]:
    won, lost = in_words(closing.if_won, position), in_words(closing.if_lost, position)
    if not (won and lost):
        return [f"if you {result} {attack}, {then}" for result, then in (("win", won), ("lose", lost)) if then]
    if closing.if_won[1:] == closing.if_lost:
        return [f"if you win {attack}, {phrase(closing.if_won[0], position)}", f"win or lose, {lost}"]
    return [f"if you win {attack}, {won}", f"if you lose it, {lost}"]


def _what_is_left_open(cases: list[Case], *, is_all: bool) -> str:
    if is_all:
        return "you will then be asked for the rest of your turn"
    when = "on any other number" if isinstance(cases[0].condition, ShipIs) else _condition(cases[0])
    is_a_miss = isinstance(cases[0].condition, ShipIs | Lost)
    if is_a_miss and any(case.line.wins for case in cases):
        return f"{when}, you {'have' if all(case.line.wins for case in cases) else 'may have'} another try"
    return f"{when}, you will be asked for the rest of your turn"


def _shared_ending(cases: list[Case]) -> tuple[Order, ...]:
    shared: tuple[Order, ...] = ()
    for first, *others in zip(*(reversed(case.line.orders) for case in cases), strict=False):
        if any(other != first for other in others):
            break
        shared = (first, *shared)
    return shared


def _condition(*cases: Case) -> str:
    """For any of a ship's rolls, or for one result of a combat."""
    if numbers := [each for case in cases if isinstance(case.condition, ShipIs) for each in case.condition.numbers]:
        return f"on a {series(sorted(numbers), 'or')}"
    return "if you win" if isinstance(cases[0].condition, Won) else "if you lose"
