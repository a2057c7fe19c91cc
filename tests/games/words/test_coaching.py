from random import Random
from typing import get_args

import pytest

from games.words import coaching, recap
from games.words.phrases import percent
from rules.chance import RandomChance, ScriptedChance
from rules.coach import Case, Coach, Line, WholeTurn
from rules.coach.planner import Planner
from rules.coach.whole_turn import Closing
from rules.decisions import Decision
from rules.engine import apply
from rules.instructions import Lost, ShipIs, Won
from rules.notation.reading import read_order
from rules.orders import Strike
from rules.standing import Answers, StandingOrders
from rules.submission import play_script
from rules.table import Table
from tests.games.picture.positions import events_of, played, random_positions
from tests.games.picture.positions import position as fleets
from tests.rules.support import position, script


def some_of_each_decision():
    by_kind = {}
    for state in random_positions():
        if state.waiting:
            by_kind.setdefault(type(state.waiting), []).append(state)
    assert set(by_kind) == set(get_args(Decision))
    random = Random(1)
    return [state for states in by_kind.values() for state in random.sample(states, min(len(states), 2))]


def test_every_offer_is_legal_however_the_dice_fall():
    for state in some_of_each_decision():
        offers = coaching.offers(state)
        assert offers[0].reason.endswith(".")
        assert len({offer.script for offer in offers}) == len(offers)
        assert state.asking or len({offer.title for offer in offers}) == len(offers)
        assert all(each.endswith(".") for each in coaching.threats(state, state.waiting.player, {}, searches=True))
        for offer in offers:
            assert len(offer.brief) <= len(offer.plan)
            for seed in range(6):
                answers = Answers({player.color: StandingOrders() for player in state.players})
                table = Table(state, RandomChance(Random(seed)), answers)
                outcome = play_script(table, state.waiting.player, script(offer.script))
                assert (outcome.error, bool(outcome.played)) == (None, True), offer.script


def test_an_attack_has_its_odds_and_a_plan_for_each_result():
    state = position(red={"ships": "A1@d3", "dominance": 5}, blue={"ships": "A3@d4"})
    best = coaching.offers(state)[0]
    assert "(83%" in best.title
    assert "If you win" in best.plan
    assert "If you lose" in best.plan


def test_a_cube_that_is_several_orders_away_is_found():
    state = position(red={"ships": "A3@d2 B4@a3 C2@g1"}, blue={"ships": "A6@i9"})
    best = coaching.offers(state)[0]
    assert best.title == "Place a cube on e2"


DULL_MARKET = "nomadic energetic resourceful sabotage relocation reorganization"


def test_a_try_at_winning_gives_its_whole_chance_and_plans_the_second_try():
    state = position(
        red={"ships": "A2@d3 B2@c4", "cubes_left": 1, "dominance": 5}, blue={"ships": "A2@d4"}, market=DULL_MARKET
    )
    state.actions = 2
    best = coaching.offers(state)[0]
    assert best.title == "Win the game (83% chance)"
    assert "If you lose, attack blue's 2 on d4" in best.plan
    assert best.reason.startswith("It wins the game 83% of the time")


def test_a_try_that_no_script_can_hold_is_counted_and_promised():
    red = {"ships": "A2@d3 B2@c4 C2@d5 D1@e4", "cubes_left": 1, "dominance": 5}
    best = coaching.offers(position(red=red, blue={"ships": "A2@d4"}, market=DULL_MARKET))[0]
    assert best.turn.wins >= 1 - (15 / 36) ** 3 - 1e-9
    assert "If you win the third attack, advance and place a cube" in best.plan
    assert best.steps.endswith("If that leaves your turn open, you will be asked for the rest.")
    alone = f"These orders alone win {percent(best.turn.wins_as_written)} of the time: the rest takes another reply."
    assert best.turn.wins_as_written < best.turn.wins
    assert best.plan.endswith(alone)
    assert best.brief.endswith(f"More is planned, but you may be asked again. {alone}")
    assert "counting the tries that come after this roll" in best.reason


def test_a_try_whose_own_orders_cannot_win_says_so():
    state = position(
        map="7* 7 7/7 8 7/7 7 7*",
        red={"ships": "A3@f6 B5@d3 C1@i8", "cards": "cruel ravenous", "cubes": "h8 h5 e5"}
        | {"cubes_left": 2, "dominance": 5, "research": 3},
        blue={"ships": "A2@- B2@g2 C2@d8 D5@c8 E2@c7", "cubes": "b2 b5 e2 h2", "cubes_left": 1},
        market="cerebral cunning conformist aggression expansion aggression",
    )
    best = coaching.offers(state)[0]
    assert best.title == "Begin a try to win the game (55% chance)"
    caution = "These orders alone do not win: the rest takes another reply."
    assert best.plan.endswith(caution)
    assert best.brief.endswith(f"Win or lose, you will be asked again. {caution}")


def strike_at(**blue):
    state = position(red={"ships": "A1@d3"}, blue={"ships": "A3@d4", "cubes_left": 1, "dominance": 5} | blue)
    return coaching.offer_of(1, Planner(Coach(state, "red").search, 20).work_out(state, (Strike("A", "d4"),)))


@pytest.mark.parametrize("cards", ["stubborn", "stubborn dangerous"])
def test_an_attack_that_can_lose_the_game_says_so(cards):
    offer = strike_at(cards=cards)
    for told in (offer.plan, offer.brief):
        assert "It could lose you the game at once (28% chance)" in told
        assert "if you lose" not in told.lower()


def test_the_reason_for_such_an_attack_gives_the_game_as_its_price():
    assert "if you lose, they place their last cube and win the game." in strike_at(cards="stubborn").reason


@pytest.mark.parametrize("blue", [{"cards": ""}, {"dominance": 4}, {"cubes_left": 2}])
def test_an_attack_that_cannot_lose_the_game_has_no_such_warning(blue):
    assert "lose you the game" not in strike_at(**{"cards": "stubborn"} | blue).plan


def test_a_defender_is_not_told_to_risk_the_game_for_a_ship():
    state = position(
        red={"ships": "A4@d3", "cubes_left": 1, "dominance": 5}, blue={"ships": "A2@d4", "cards": "dangerous"}
    )
    use, decline = coaching.offers(apply(state, read_order("attack A d4 from d3"), ScriptedChance()).position)
    assert (use.script, use.turn.loses) == ("use dangerous", 0)
    assert "It could lose you the game at once (28% chance)" in decline.plan


def test_dice_that_lose_the_game_are_not_let_stand_without_a_word():
    blue = {"ships": "A3@d4", "cubes_left": 1, "dominance": 5, "cards": "stubborn"}
    state = position(red={"ships": "A1@d3", "cards": "relentless"}, blue=blue)
    use, decline = coaching.offers(apply(state, Strike("A", "d4"), ScriptedChance([6, 3])).position)
    assert "It could lose you the game at once (33% chance)" in use.plan
    assert "It would lose you the game at once," in decline.plan


def test_the_reason_begins_with_the_win_that_the_turn_stops():
    blue = {"ships": "A5@e7 B2@f8", "cubes_left": 1}
    # Reorganization would leave the turn open, with a question to answer.
    market = DULL_MARKET.replace("reorganization", "relocation")
    state = position(red={"ships": "A6@d8 B1@d9 C3@-"}, blue=blue, market=market)
    assert coaching.offers(state)[0].reason.startswith(
        "Blue threatens to win next turn by constructing on e8, and this stops it."
    )


def test_the_reason_admits_a_win_that_cannot_be_stopped():
    blue = {"ships": "A5@e7 B2@f8", "cubes_left": 1}
    state = position(red={"ships": "A1@a1 C1@-"}, blue=blue, market=DULL_MARKET)
    assert coaching.offers(state)[0].reason.startswith("Blue threatens to win next turn by constructing on e8. ")


def test_ships_that_are_in_place_are_a_threat():
    state = position(red={"ships": "A3@a1"}, blue={"ships": "A3@d8 B4@e7"})
    assert coaching.threats(state, "red", {"blue": "bob"}) == ["bob has the ships in place to construct on e8."]
    assert coaching.threats(state, "blue", {}) == []


def test_a_recap_gives_a_turn_in_one_sentence_with_the_readers_dice():
    table = played(fleets([(3, "d1")], [(4, "e1")]), "research; attack A e1; advance", dice=[1, 6, 2])
    assert recap(events_of(table), {"red": "ann"}, "blue") == [
        "ann researched to 2, destroyed your A on e1 with A (4 to 10, with rolls of 1 and 6; low wins) "
        "and advanced A to e1."
    ]


def test_an_attack_that_the_defender_must_answer_says_that_the_turn_goes_on():
    state = position(red={"ships": "A1@d3"}, blue={"ships": "A3@d4", "cards": "dangerous"})
    turn = Planner(Coach(state, "red").search, 20).work_out(state, (Strike("A", "d4"),))
    assert coaching.offer_of(1, turn).plan.endswith("You will then be asked for the rest of your turn.")


def test_a_recap_names_the_card_that_was_used_for_the_reader():
    start = position(red={"ships": "A3@d3", "cards": "relentless"}, blue={"ships": "A4@d4"})
    table = Table(start, ScriptedChance([6, 2, 5]), Answers({"red": StandingOrders()}))
    play_script(table, "red", script("attack A d4"))
    assert "with rolls of 5 and 2; low wins; using Relentless" in recap(events_of(table), {}, "red")[0]


@pytest.mark.parametrize(
    ("cards", "told"),
    [
        ("", "destroyed blue's A on d4 with A (5 to 5, with rolls of 2 and 1; the attacker wins a tie)"),
        ("stubborn", "but lost (5 to 5, with rolls of 2 and 1; Stubborn wins a tie)"),
    ],
)
def test_a_recap_says_who_wins_a_tie(cards, told):
    start = position(red={"ships": "A3@d3"}, blue={"ships": "A4@d4", "cards": cards})
    table = Table(start, ScriptedChance([2, 1, 3]), Answers({}))
    play_script(table, "red", script("attack A d4"))
    assert told in recap(events_of(table), {}, "red")[0]


def test_a_recap_tells_a_swap_once():
    table = played(fleets([(3, "d1"), (3, "a1"), (5, "a3")], [(4, "e1")]), "warp A B; warp B C")
    assert recap(events_of(table), {}, "red") == ["You swapped A with B and swapped B with C."]


@pytest.mark.parametrize(
    ("blue", "threat"),
    [
        ({"dominance": 5}, "would place a cube by destroying one more ship"),
        ({"cubes_left": 1}, "is one cube from winning"),
        ({"cubes_left": 1, "ships": "A3@d5 B5@h1"}, "threatens to win next turn by constructing on e5"),
        ({"cubes_left": 1, "ships": "A3@d5 B5@e4"}, "threatens to win next turn by constructing on e5"),
        (
            {"cubes_left": 1, "ships": "A2@a3", "dominance": 5},
            "threatens to win the game next turn (81% chance) and would win by destroying one more ship",
        ),
    ],
)
def test_a_warning_says_how_a_rival_could_gain(blue, threat):
    state = position(red={"ships": "A3@a1"}, blue={"ships": "A1@i9"} | blue, market=DULL_MARKET)
    assert coaching.threats(state, "red", {}, searches=True) == [f"Blue {threat}."]


def test_no_win_is_searched_for_unless_that_is_asked():
    state = position(red={"ships": "A3@a1"}, blue={"ships": "A3@d5 B5@h1", "cubes_left": 1})
    assert coaching.threats(state, "red", {}) == ["Blue is one cube from winning."]


def offer_that(opening, cases, closing=()):
    state = position(red={"ships": "A3@d3 B6@c4"}, blue={"ships": "A4@d4"})

    def given(text):
        return tuple(map(read_order, filter(None, text.split(";"))))

    def line(text):
        is_closed = closing and text.endswith("d4")
        return Line(state, given(text), state, closing=Closing(*map(given, closing)) if is_closed else None)

    branches = tuple(Case(when, 1 / len(cases), line(then)) for when, then in cases.items())
    return coaching.offer_of(1, WholeTurn(Line(state, given(opening), state), branches))


def test_a_long_plan_for_an_attack_is_outlined_with_its_cube_and_its_card():
    cases = {Won(): "advance;infamy e5;move B c6;end;take eager", Lost(): "warp A B;attack B d4"}
    assert offer_that("attack A d4 from d3", cases, ("advance;research;end", "end")).brief == (
        "Attack blue's 4 on d4 with A. If you win, go on to place a cube on e5. The rest is planned either way. "
        "It may take Eager."
    )


def test_a_long_plan_for_a_roll_is_outlined_with_its_attack_and_the_rolls_that_it_leaves_open():
    cases = {ShipIs("B", (1, 3)): "attack B d4", ShipIs("B", (2,)): "move A d2;attack B d4", ShipIs("B", (4, 5)): ""}
    assert offer_that("reconfigure B free", cases, ("advance;research;end", "end")).brief == (
        "Roll B, free. On a 1, 2 or 3, go on to attack blue's 4 on d4 with B. "
        "The rest is planned, but on a 4 or 5 you will be asked again."
    )


def test_a_short_plan_is_told_whole():
    offer = offer_that("attack A d4 from d3", {Won(): "advance;research;end", Lost(): "move B c6;end"})
    assert offer.brief == offer.plan


def test_a_card_that_is_already_earned_is_not_promised():
    state = position(red={"ships": "A1@a1", "picks": 1}, blue={"ships": "A1@i9"}, market=DULL_MARKET)
    state.actions = 0
    assert coaching.offers(state)[0].title == "Use your card pick"


def test_a_recap_names_a_card_that_changed_a_counter():
    table = Table(position(red={"ships": "A3@d3", "cards": "tyrannical"}), ScriptedChance([]), Answers({}))
    play_script(table, "red", script("research; tyrannical"))
    assert recap(events_of(table), {}, "red") == ["You researched to 2 and used Tyrannical."]


def test_an_outline_does_not_name_again_a_card_that_its_opening_takes():
    cases = {Won(): "advance;infamy e5;move B c6;end;take eager", Lost(): "warp A B;attack B d4"}
    brief = offer_that("end;take momentum;attack A d4 from d3", cases, ("advance;research;end", "end")).brief
    assert (brief.count("Momentum"), brief.endswith("It may take Eager.")) == (1, True)
