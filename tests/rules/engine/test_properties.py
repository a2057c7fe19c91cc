"""What holds at every step of seeded random games."""

from collections import Counter
from itertools import combinations, product
from random import Random
from typing import get_args

import msgspec
import pytest

from rules import orders
from rules.cards import COMMANDS, COPIES
from rules.chance import RandomChance, RecordedChance
from rules.decisions import Decision
from rules.engine import apply, legal_orders, new_game
from rules.engine.costs import action_cost
from rules.events import ActionGained, CardTaken, DeckRemade, Event, TurnBegan
from rules.maps import MAPS
from rules.names import COLORS, FACES, LETTERS
from rules.notation.reading import read_order
from rules.notation.writing import write_order
from rules.orders import Order
from rules.refusal import Refusal
from rules.squares import square_at
from tests.rules.support import as_json, load, random_play, random_position


@pytest.fixture(scope="module")
def steps():
    """Positions, each with the order applied to it: from set-up with 2, 3 and 4 players, and from random hands."""
    random = Random(1)
    found = []
    for name in ("alpha-sector", "beta-sector", "gamma-sector"):
        start, _ = new_game(MAPS[name].rows, MAPS[name].cubes, RandomChance(random))
        found += random_play(start, random, 100)
    for _ in range(120):
        found += random_play(random_position(random), random, 50)
    return found


@pytest.fixture(scope="module")
def sample(steps):
    """A few positions for each decision, for each card in the deciding hand, and for each kind of order just played."""
    groups = {}
    for position, applied in steps:
        decision, after = position.waiting, applied.position
        groups.setdefault(decision.name, []).append(position)
        if decision.name == "action":
            for card in position.player(decision.player).cards:
                groups.setdefault((card, position.actions > 0), []).append(position)
        if after.waiting and after.waiting.name == "action":
            groups.setdefault((type(applied.order), getattr(applied.order, "using", None)), []).append(after)
    random = Random(2)
    return [position for group in groups.values() for position in random.choices(group, k=2)]


def around(square, distance):
    column, row = ord(square[0]) - ord("a"), int(square[1:]) - 1
    columns, rows = (range(max(0, middle - distance), middle + distance + 1) for middle in (column, row))
    return [square_at(*place) for place in product(columns, rows)]


def candidates(position, random):
    """Every order that could conceivably be legal and many that could not, made without the engine's help."""
    squares = [
        square_at(*place) for place in product(range(position.board.width + 1), range(position.board.height + 1))
    ]
    planets = [*position.board.planets, "a1"]
    yield from (orders.Keep(), orders.Reroll(), orders.Research(), orders.End(), orders.Cerebral(), orders.Tyrannical())
    yield from (orders.Decline(), orders.Advance(), orders.Retreat(), orders.Refresh())
    yield from map(orders.Use, ("dangerous", "cruel", "relentless", "scrappy"))
    yield from map(orders.Choose, FACES)
    yield from map(orders.Discard, COMMANDS)
    yield from (kind(planet) for kind in (orders.Home, orders.Construct, orders.Infamy) for planet in planets)
    for letter in LETTERS:
        yield from (orders.Reconfigure(letter), orders.Reconfigure(letter, True), orders.Resourceful(letter))
        yield from (orders.Warp(letter, other) for other in LETTERS)
        yield from (kind(letter, number) for kind in (orders.Modify, orders.Flexible) for number in FACES)
    large = [*answer_candidates(position, squares, planets)], [*action_candidates(position, squares, random)]
    fitting, unfitting = large if position.asking else reversed(large)
    yield from fitting
    yield from random.sample(unfitting, 20)


def answer_candidates(position, squares, planets):
    held = [card for player in position.players for card in player.cards]
    yield from (orders.Place(*each) for each in product(LETTERS, [*squares, None]))
    yield from (orders.Take(*each) for each in product(COPIES, [*held, None]))
    yield from (orders.Relocate(*each) for each in product(COLORS, planets, planets))
    yield from (orders.Reorganize(some) for size in range(6) for some in combinations(LETTERS, size))
    yield orders.Reorganize(("A", "A"))


def action_candidates(position, squares, random):
    player = position.player(position.turn)
    targets = [ship.at for each in position.players for ship in each.ships if ship.at] + [random.choice(squares)]
    ways = [None, *(card for card in ("curious", "tactical") if card in player.cards or random.random() < 0.1)]
    for ship in player.ships:
        yield from (kind(ship.id, at) for kind in (orders.Deploy, orders.Nomadic) for at in squares)
        yield from (orders.Strike(ship.id, target) for target in targets)
        yield from (orders.Move(ship.id, *each) for each in product(squares, ways))
        for target, using in product(targets, [way for way in ways if way != "curious"]):
            approaches = [*around(target, 1), random.choice(squares)]
            yield from (orders.Attack(ship.id, target, approach, using) for approach in approaches)
        stops = around(ship.at, 4) if ship.at and ship.number == 2 else [random.choice(squares)]
        for passenger, to, using in product(player.ships, stops, ways):
            drops = [*around(to, 1), random.choice(squares)]
            yield from (orders.Transport(ship.id, passenger.id, to, drop, using) for drop in drops)


def test_the_games_reach_every_card_decision_order_and_event(steps):
    events = [event for _, applied in steps for event in applied.events]
    assert {type(position.waiting) for position, _ in steps} == set(get_args(Decision))
    assert {type(applied.order) for _, applied in steps} == set(get_args(Order))
    assert {event.card for event in events if isinstance(event, CardTaken)} >= COPIES.keys() - COMMANDS
    assert {card for position, _ in steps for card in position.player(position.turn).cards} == set(COMMANDS)
    assert {len(position.players) for position, _ in steps} == {2, 3, 4}
    unseen = {kind.__name__ for kind in set(get_args(Event)) - set(map(type, events))}
    assert unseen - {"TieRolled"} == {"OrdersUndone", "PlayerRetired", "PlayerReturned"}


def test_accepted_and_listed_orders_are_the_same_and_a_refusal_changes_nothing(sample):
    random = Random(3)
    for position in sample:
        before, accepted = as_json(position), set()
        for order in candidates(position, random):
            chance = RecordedChance(RandomChance(random))
            try:
                accepted.add(apply(position, order, chance).order)
            except Refusal:
                assert not chance.dice + chance.draws, order
        assert accepted == set(legal_orders(position)), before
        assert as_json(position) == before


def test_there_is_always_a_legal_order_until_the_game_is_won_and_each_is_listed_once(steps):
    for _, applied in steps:
        legal = legal_orders(applied.position)
        assert bool(legal) == (applied.position.winner is None)
        assert len(set(legal)) == len(legal)


def test_the_stated_cost_of_an_order_is_what_it_takes(steps):
    for position, applied in steps:
        kinds = [type(event) for event in applied.events]
        if TurnBegan not in kinds and not isinstance(applied.order, orders.End):
            taken = position.actions + kinds.count(ActionGained) - applied.position.actions
            assert action_cost(position, applied.order) == taken, applied.order


def test_pieces_and_cards_are_conserved(steps):
    for before, applied in steps:
        after = applied.position
        held = [card for player in after.players for card in player.cards]
        assert Counter([*after.market, *after.discards, *held, *after.deck("command"), *after.deck("gambit")]) == COPIES
        left = {*before.market, *(card for player in before.players for card in player.cards)} - {*after.market, *held}
        assert left <= set(after.discards) or any(isinstance(event, DeckRemade) for event in applied.events)
        for was, now in zip(before.players, after.players, strict=True):
            assert len(was.cubes) + was.cubes_left == len(now.cubes) + now.cubes_left
            assert {ship.id for ship in was.ships} <= {ship.id for ship in now.ships}
            if len(now.ships) != len(was.ships):
                assert len(now.ships) == len(was.ships) + 1
                assert applied.order == orders.Take("expansion") or isinstance(applied.order, orders.Choose)


def test_every_position_is_valid_and_survives_json(steps):
    for _, applied in steps:
        assert load(as_json(applied.position)) == applied.position


def test_every_event_survives_json(steps):
    events = [event for _, applied in steps for event in applied.events]
    assert msgspec.json.decode(msgspec.json.encode(events), type=list[Event]) == events


def test_every_order_survives_print_and_parse_and_json(sample):
    every = list({order for position in sample for order in legal_orders(position)})
    assert [read_order(write_order(order)) for order in every] == every
    assert msgspec.json.decode(msgspec.json.encode(every), type=list[Order]) == every
