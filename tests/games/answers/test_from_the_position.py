import pytest

from games.answers import answer_to
from games.answers.counters import with_the_card
from games.reader import Scene
from games.reader.inquiries import inquiry_of
from games.reader.passages import passage
from games.reader.step_budget import Budget
from tests.rules.support import position

MARKET = "tyrannical cerebral brilliant aggression expansion momentum"


def answer(question, topic, **red):
    state = position(red={"ships": "A3@d2"} | red, blue={"ships": "A1@i9"}, market=MARKET)
    scene = Scene(state, "red", names={"red": "ann", "blue": "bob"})
    return answer_to(inquiry_of(passage(question, scene), scene, Budget()), topic, scene)


@pytest.mark.parametrize(
    ("card", "research", "dominance", "told"),
    [
        ("aggression", 1, 3, "your dominance from 3 to 5. Then 1 more kill would place a cube."),
        ("aggression", 1, 5, "your dominance from 5 to 6. That places a cube."),
        ("ravenous", 1, 2, "your dominance from 2 to 4. Then 1 more kill would place a cube."),
        ("tyrannical", 2, 1, "from 2 to 1 and your dominance from 1 to 2. Then 4 more kills would place a cube."),
        ("tyrannical", 1, 3, "Tyrannical needs research of 2 or more, and yours is 1."),
        ("cerebral", 4, 2, "your research from 4 to 6 and your dominance from 2 to 1. That earns a card."),
        ("cerebral", 4, 1, "Cerebral needs dominance of 2 or more, and yours is 1."),
        ("brilliant", 1, 1, "your research from 1 to 3."),
        ("plundering", 2, 1, "from 2 to 5 and your dominance from 1 to 2. Then 4 more kills would place a cube."),
    ],
)
def test_a_card_that_changes_a_counter_is_worked_out(card, research, dominance, told):
    state = position(red={"research": research, "dominance": dominance})
    assert with_the_card(card, state, "red").endswith(told)


def test_only_a_card_that_the_asker_has_or_could_take_is_worked_out():
    assert "from 3 to 5" in answer("If I take Aggression, my dominance become 5?", "card", dominance=3).text
    assert "from 3 to 5" in answer("Aggression or Momentum?", "card", dominance=3).text
    assert "from 3 to 5" in answer("What is Ravenous?", "card", dominance=3, cards="ravenous").text
    assert "would take" not in answer("What is Ravenous?", "card", dominance=3).text


def test_the_kills_to_a_cube_allow_for_an_aggression_that_can_be_taken():
    assert "Then 1 more kill would" in answer("One more kill is cube?", "closeness", dominance=3, picks=1).text
    assert "Aggression" not in answer("One more kill is cube?", "closeness", dominance=3).text


@pytest.mark.parametrize(
    ("planet", "heading", "ending"),
    [
        ("e5", "You cannot construct on e5", "a player may have only one on each."),
        ("e2", "You cannot construct on e2 yet", "No single move would allow it."),
    ],
)
def test_yet_is_said_only_of_a_planet_that_can_take_the_cube(planet, heading, ending):
    told = answer(f"Can I put a cube on {planet}?", "build", cubes="b2 e5")
    assert (told.heading, told.text.endswith(ending)) == (heading, True)


def test_where_to_build_names_only_planets_that_can_take_the_cube():
    told = answer("Where can I put my cube?", "build", ships="A3@d2 B2@b1", cubes="b2").text
    assert "Your cube can go on e2 (needs 7; you have 3 there), " in told
    assert "b2" not in told


@pytest.mark.parametrize("question", ["Where can I build?", "Can I build on e2?"])
def test_the_holder_of_intelligent_is_not_told_that_a_sum_must_be_exact(question):
    assert "the sum must be exact" in answer(question, "build").text
    assert "with Intelligent the sum may be 1 out" in answer(question, "build", cards="intelligent").text


def test_a_ship_that_is_out_of_range_is_told_that_it_cannot_move_and_then_attack():
    assert "cannot move first and then attack" in answer("Can A go near and attack i9?", "attack").text


@pytest.mark.parametrize(
    ("red", "fight"), [({"ships": "A1@i7"}, "strike A i9"), ({"ships": "A2@i5", "cards": "energetic"}, "attack A i9")]
)
def test_a_ship_that_may_move_and_then_fight_is_offered_that(red, fight):
    told = answer("Can A attack i9?", "attack", **red)
    assert (told.heading, fight in told.offers[0]) == ("You can attack i9 after one other order", True)


def test_a_kill_is_worked_out_for_both_sides():
    told = answer("If I win on i9, what is my dominance?", "kill", dominance=4, cards="ravenous").text
    assert told.startswith("It would take yours from 4 to 6. That places a cube. bob's would stay at 1.")
    assert "yours would fall from 4 to 2" in told


def test_a_planet_is_told_with_the_ships_beside_it():
    assert answer("What is at e2?", "square", ships="A3@d2 B2@e1").text.endswith("your A (3) and B (2), making 5.")
    assert answer("Who is on the middle planet?", "square").heading == "On e5"


@pytest.mark.parametrize(("ships", "verdict"), [("A3@d2 B3@f3", "it would give"), ("A3@d2 B3@-", "it would not give")])
def test_a_card_that_hangs_on_the_fleet_is_worked_out(ships, verdict):
    assert verdict in answer("Does Conformist work for me?", "card", ships=ships, cards="conformist").text


def test_a_bare_number_is_an_enemy_only_in_a_question_about_a_fight():
    assert answer("How does A get from a 2 to a 1?", "reach").heading == "Where A can go"
    assert answer("Can A attack the 1?", "attack").heading == "A cannot attack i9 now"


def test_a_planet_is_told_with_the_squares_of_its_orbit():
    assert "Its orbit is e1, d2, f2 and e3. There: your A (3), making 3." in answer("What is on e2?", "square").text


@pytest.mark.parametrize(
    ("fewer", "told"), [(0, "Closest to winning: you and bob, with"), (1, "Closest to winning: you, with")]
)
def test_who_is_closest_says_whether_the_lead_is_shared(fewer, told):
    cubes_left = position(blue={"ships": "A1@i9"}).player("blue").cubes_left - fewer
    assert answer("Who is closest to winning?", "closeness", cubes_left=cubes_left).text.startswith(told)


def test_a_rival_out_of_range_is_not_called_harmless():
    told = answer("Can bob attack me?", "threats").text
    assert ("has no ship in range of yours" in told, told.endswith("could open others.")) == (True, True)


def against(enemy, question, topic, **red):
    scene = Scene(position(red=red, blue={"ships": enemy}, market=MARKET), "red", names={"red": "ann", "blue": "bob"})
    return answer_to(inquiry_of(passage(question, scene), scene, Budget()), topic, scene)


@pytest.mark.parametrize(
    ("question", "topic"),
    [("Why can't I reach him?", "reach"), ("Can I attack b7?", "attack"), ("Can A get to b6?", "reach")],
)
def test_the_planet_in_the_way_is_named(question, topic):
    assert "A would have to go round the planet on b5" in against("A5@b7", question, topic, ships="A3@b4").text


@pytest.mark.parametrize(
    ("red", "first", "odds"),
    [
        ({"ships": "A3@a1", "cards": "flexible"}, "flexible A 4", "72%"),
        ({"ships": "A1@a1"}, "", ""),
        ({"ships": "A1@c1"}, "move A d1", "97%"),
    ],
)
def test_an_attack_that_needs_another_order_first_is_told_with_its_odds(red, first, odds):
    told = against("A5@e1", "Why can't I attack e1?", "attack", **red)
    assert ("".join(told.offers).partition("\n")[0], odds in told.text) == (first, True)


@pytest.mark.parametrize(
    ("place", "planet"), [("bottom middle planet", "e8"), ("planet at top middle", "e2"), ("middle planet", "e5")]
)
def test_a_planet_is_found_by_its_place(place, planet):
    assert planet in answer(f"Can I build on the {place}?", "build").heading
