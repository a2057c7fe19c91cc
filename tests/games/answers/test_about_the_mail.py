"""Answers about what a turn mail says: the coach's choices, its percentages, its warnings and its market."""

from functools import partial
from random import Random

import pytest

from games.answers import answer_to, manual
from games.answers.facets import Facets
from games.answers.percentages import figures_of
from games.answers.routes import route_of
from games.reader import Scene, read_message
from games.reader.inquiries import inquiry_of
from games.reader.passages import passage
from games.reader.step_budget import Budget
from games.words import coaching
from rules import orders
from rules.cards import COPIES
from rules.chance import RandomChance
from rules.coach import Case, Line, WholeTurn
from rules.engine import apply
from rules.instructions import Lost, ShipIs, Won
from rules.notation.reading import read_order
from tests.rules.support import position

MARKET = "tyrannical cerebral brilliant expansion expansion momentum"
START = position(
    red={"ships": "A3@d2 B2@f2 C3@-", "cubes": "b2"}, blue={"ships": "A5@d4 B6@g5 C4@i5", "cubes": "h8"}, market=MARKET
)


def rolled(number):
    after = START.copy()
    after.player("red").ship("B").number, after.actions = number, 2
    return after


def built():
    after = rolled(4)
    after.player("red").cubes_left -= 1
    return after


ROLL = WholeTurn(
    Line(START, (orders.Reconfigure("B"),), START),
    (
        Case(ShipIs("B", (4,)), 0.2, Line(rolled(4), (orders.Construct("e2"),), built(), 0.6)),
        Case(ShipIs("B", (1, 3, 5, 6)), 0.8, Line(rolled(1), (orders.Research(),), rolled(1), 0.4)),
    ),
)
FIGHT = WholeTurn(
    Line(START, (orders.Attack("A", "d4", "d3"),), START),
    (Case(Won(), 30 / 36, Line(START, (), START)), Case(Lost(), 6 / 36, Line(START, (orders.Research(),), START))),
)
QUIET = WholeTurn(Line(START, (orders.Deploy("C", "c2"), orders.Move("C", "d1")), START))


@pytest.fixture
def scene(monkeypatch):
    offers = tuple(coaching.offer_of(number, turn) for number, turn in enumerate((ROLL, FIGHT, QUIET), 1))
    monkeypatch.setattr(coaching, "offers", lambda _: offers)
    choices, titles = [each.script for each in offers], partial(coaching.titles, START)
    return Scene(START, "red", names={"red": "ann", "blue": "bob"}, choices=choices, titles=titles)


def opening(question, topic, scene):
    told = answer_to(inquiry_of(passage(question, scene), scene, Budget()), topic, scene)
    return " ".join(str(told).split()[:70])


@pytest.mark.parametrize(
    ("question", "topic", "told"),
    [
        ("What if the roll in option 1 goes wrong?", "conditions", "places no cube. On a 1, 3, 5 or 6, research."),
        ("If I pick 2 and lose?", "lost_attack", "A lost attack costs no ship. If you lose, research."),
        ("How does option 1 add up?", "build", "On a 4, A (3) on d2 and B (4) on f2 make the 7 that e2 needs."),
        ("Does option 3 build?", "build", "Its orders place no cube in this turn."),
        ("How many actions is option 3?", "actions", "2 of your 3 actions: 1 to deploy C on c2 and 1 to move C to d1."),
        ("Why does option 3 deploy on c2?", "option", "Without it you could not move C to d1"),
        ("Does option 3 stop bob?", "stopping", "It does not stop bob from constructing on h5."),
        ("why only 20%", "odds", "20% is the chance that choice 1 places a cube. B must roll a 4."),
        ("where does 83 come from", "odds", "your 3 beats bob's 5 on d4"),
        ("Why 83%?", "odds", "You win 30 of the 36 ways"),
        ("You said 45% and now it's 83%. Which is it?", "odds", "45% and 83% can both be right"),
        ("Can I build this turn?", "build", "Choice 1 is a way"),
        ("What must I roll to win on d4 with A?", "attack", "A wins if your die is at most 2 above theirs."),
        ("Could bob build on h5?", "threats", "their B (6) on g5 and C (4) on i5 make the 10 that h5 needs"),
        ("Could bob put another cube on h8?", "threats", "bob cannot, having a cube on h8 already."),
        ("Can bob's 5 hit my A?", "attack", "bob could attack your A on d2 with A"),
        ("Can I reach bob's 5?", "threats", "You can attack"),
        ("Why only five cards?", "market", "2 copies of Expansion (listed once)"),
        ("Why is Expansion still listed?", "market", "so it can show again once taken"),
        ("Why would I want Tyrannical?", "market", "It is good for turning research into a cube"),
        ("Why is 1 better than 2?", "option", "only on a 4, which is 20% of the time. 2: Your 3 against blue's 5"),
        ("Why has 1 a 20% cube and 3 none?", "option", "1: It can place its cube only on a 4"),
        ("Is the coach's pick what I get with 1?", "option", 'It is the coach\'s pick, and replying "1" plays it.'),
        ("Why is the coach keen on Momentum?", "option", "It is good for constructing again"),
        ("What are the odds of B coming up 2, 3 or 4?", "option", "40% for B to roll a 2, 3 or 4. B is a 2."),
        ("What's the chance to roll my 3 and get a 5?", "reconfigure", "20% for A to roll a 5."),
        ("How likely is it to roll a 1 or 2?", "reconfigure", "A 1 or 2 comes 40% of the time"),
        ("Is anything near enough for my 3 on d2 to hit?", "threats", "You can attack"),
        ("Is a lower total with Ferocious not bad?", "card", "the lower total wins a fight"),
        ("How many fit on the middle planet, e5?", "square", "On e5. e5 is"),
        ("Which card is best?", "card_choice", "Momentum: constructing again"),
    ],
)
def test_the_side_that_is_asked_about_comes_first(scene, question, topic, told):
    assert told in opening(question, topic, scene)


def test_an_attack_that_follows_a_roll_is_asked_about_as_an_attack():
    fight = Line(rolled(4), (orders.Attack("A", "d4", "d3"),), rolled(4))
    turn = ROLL._replace(cases=(Case(ShipIs("B", (4,)), 0.2, fight), ROLL.cases[1]))
    facets = Facets(coaching.offer_of(1, turn), {})
    assert facets.asked_about(["failure", "fight"])[0].startswith("A lost attack costs no ship. The enemy stays on d4")
    assert facets.gist() == "It needs a good roll first, so it attacks only 20% of the time."


def test_an_attack_that_can_lose_the_game_says_so_when_asked_what_if_it_fails():
    blue = {"ships": "A3@d4", "cubes_left": 1, "dominance": 5, "cards": "stubborn"}
    start = position(red={"ships": "A1@d3"}, blue=blue, market=MARKET)
    turn = WholeTurn(Line(start, (orders.Strike("A", "d4"),), start))
    assert "lose you the game" in " ".join(Facets(coaching.offer_of(1, turn), {}).asked_about(["failure"]))


def cost_of(given, **red):
    start = position(red={"ships": "A3@d2 B4@f2 C2@a1"} | red, blue={"ships": "A5@i9"}, market=MARKET)
    turn = WholeTurn(Line(start, tuple(map(read_order, given.split(";"))), start))
    return Facets(coaching.offer_of(1, turn), {}).asked_about(["cost"])


def test_the_actions_of_a_momentum_turn_are_counted_apart():
    assert cost_of("construct e2;research;end;take momentum;move C a2;research;end") == [
        "It takes 3 of your 3 actions: 2 to construct on e2 and 1 to research. "
        "The Momentum turn then takes 2 of your 2 actions: 1 to move C to a2 and 1 to research."
    ]


def test_an_action_that_is_gained_on_the_way_is_not_counted_among_those_in_hand():
    [told] = cost_of("resourceful C;research;research;construct e2", cards="resourceful")
    assert told.startswith("It takes your 3 actions, and 1 more that you gain on the way: ")


def test_a_word_that_only_begins_a_cards_name_names_no_card(scene):
    asked = passage("What do my ships round e2 add up to at the moment?", scene)
    assert not inquiry_of(asked, scene, Budget()).mentions.cards


def test_every_card_has_its_use():
    assert set(manual.card_uses()) == set(COPIES)


def test_two_questions_in_one_sentence_are_both_found(scene):
    reading = read_message("How does a fight work, and what is research for?", scene)
    assert [each.topics[0] for each in reading.inquiries] == ["combat", "research"]


@pytest.mark.parametrize(
    ("ships", "order", "route"),
    [
        ("A4@d2", orders.Move("A", "f2"), "A goes by d1, e1, f1 and then f2."),
        ("A5@c1", orders.Attack("A", "f6", "f5"), "since a 5 may step diagonally."),
        ("A3@f4", orders.Attack("A", "f6", "f5"), "A goes by f5 and then f6."),
    ],
)
def test_a_route_goes_round_what_is_in_the_way(ships, order, route):
    assert route_of(position(red={"ships": ships}, blue={"ships": "A1@f6"}), order).endswith(route)


@pytest.mark.parametrize(
    ("red", "given", "question", "topic", "told"),
    [
        (
            {"cards": "resourceful"},
            (orders.Resourceful("A"),),
            "what mean scrap",
            "destroyed",
            "That is what your card Resourceful allows.",
        ),
        (
            {"dominance": 4, "picks": 1},
            (orders.End(), orders.Take("aggression"), orders.Infamy("h2")),
            "how cube on h2? my ship is far",
            "square",
            "Your dominance reaches 6, which places a cube on h2 with no ship there.",
        ),
    ],
)
def test_a_step_that_the_usual_rules_do_not_allow_is_explained(monkeypatch, red, given, question, topic, told):
    end = start = position(red={"ships": "A3@d2"} | red, market=MARKET.replace("momentum", "aggression"))
    for order in given:
        end = apply(end, order, RandomChance(Random(0))).position
    offer = coaching.offer_of(1, WholeTurn(Line(start, given, end)))
    monkeypatch.setattr(coaching, "offers", lambda _: (offer,))
    scene = Scene(start, "red", choices=[offer.script], titles=partial(coaching.titles, start))
    assert told in opening(question, topic, scene)


def test_the_chance_of_losing_the_game_at_once_is_explained():
    state = position(
        red={"ships": "A1@d3"}, blue={"ships": "A3@d4", "cards": "stubborn", "cubes_left": 1, "dominance": 5}
    )
    offer = coaching.offer_of(1, WholeTurn(Line(state, (orders.Strike("A", "d4"),), state)))
    assert "28% is the chance that choice 1 loses you the game" in " ".join(each.told for each in figures_of(offer, {}))
