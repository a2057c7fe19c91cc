"""Model-written wordings that run together, change their minds or only hint. The tables are as in `scenes.py`."""

import pytest

from games.reader import read
from tests.games.reader.scenes import FIRST, SCENES, after, cases, check, is_played, turn
from tests.games.reader.scenes import scene_at as scene_in
from tests.rules.support import position

PLACED = "place A b1 / place B a2 / place C c2"
ATTACK = "attack A d4 from d3"
POSITIONS = SCENES | {
    "ferry": turn(ships="A2@a4 B1@b4"),
    "two cards": position(red={"ships": "A5@d3", "cards": "relentless"}, blue={"ships": "A5@d4", "cards": "dangerous"}),
    "last cube": turn(ships="A3@d2 B4@f3", cubes="b2", cubes_left=1),
    "stranded": turn(ships="A3@d2 B4@f3 C1@a9"),
    "spent": after(turn(), "research; research; research"),
}
WORDINGS = {
    "place": f"""
        A b1 B a2 C c2 => {PLACED}
        place a b1 b a2 c c2 => {PLACED}
        Ab1 Ba2 Cc2 => {PLACED}
        1 on b1 3 on a2 5 on c2 => {PLACED}
        A, B and C go on b1, a2 and c2 => {PLACED}
        Put C and A on c2 and b1 respectively => place C c2 / place A b1
        A on b1 and B on a2 instead of the coach's way round ?> place A b1 / place B a2
        Put A, B and C on b1 and a2 ~>
        A on b1, B on a2. Oops, other way round! ?> place A a2 / place B b1""",
    "action": f"""
        B e3 C b3 research end => move B e3 / move C b3 / research / end
        Move B and C to e3 and b3 => move B e3 / move C b3
        B to e3 and put the rest into research => move B e3 / research / research
        B to e3, build. Over to Bob => {FIRST}
        B to e3, build. Your move, Bob! => {FIRST}
        B to e3. Back to you => move B e3 / end
        B to e3, build. Your turn? ?> {FIRST}
        Your turn. B to e3, build ?> move B e3 / construct e2
        Build on e2 after moving B to e3 ?> move B e3 / construct e2
        Roll A, but research first ?> research / reconfigure A
        A is coming for your frigate, Bob, by d3 ?> {ATTACK}
        Roll B. On a 5, research twice. On a 3, do the same. ?> reconfigure B / if B is 3 or 5: research; research
        Not my A. Forget the atack. Move B to e3, ta muchly ?> move B e3
        no attacks just a to d1 and research ?> move A d1 / research
        b to f4 no wait b to e3 and research ?> move B e3 / research
        I move B to e3 and after I roll A => move B e3 / reconfigure A
        Research, but move B to e3 rather than f4 => research / move B e3
        Move B to f4, but move B to e3 rather than f4 ?> move B e3
        Research, but move B to e3 ~>
        First research, then roll A => research / reconfigure A
        B to e3, build, take Momentum and end my turn => {FIRST} / take momentum
        {ATTACK}. Either way stay put, and then end => {ATTACK} / if won: retreat; end / otherwise: end
        {ATTACK}. Won? Advance. Lost? Research. ?> {ATTACK} / if won: advance / if lost: research
        {ATTACK}. If I win, stay. End. => {ATTACK} / if won: retreat; end / otherwise: end
        {ATTACK}. If I win, stay. Then research. => {ATTACK} / if won: retreat; research / otherwise: research
        {ATTACK} / if won: retreat / end => {ATTACK} / if won: retreat / end""",
    "ferry": """
        A to a6 with B aboard, drop B at b6 => transport A B to a6 drop b6
        Carry B with A: A goes to a6, B goes to b6 => transport A B to a6 drop b6
        A to a6 taking B along and leave it on b6 => transport A B to a6 drop b6""",
    "fast": f"""
        A x d4 => {ATTACK}
        {ATTACK} and if I win move into the square => {ATTACK} / if won: advance""",
    "two cards": """
        Hit d4 with A. If I lose, research => attack A d4 from d3 / if lost: research
        Hit d4 with A. If I win, stay. If not, ask me => attack A d4 from d3 / if won: retreat""",
    "last cube": """
        move B e3 / construct e2 / end => move B e3 / construct e2
        B to e3, build for the win, end my turn and take Agile => move B e3 / construct e2""",
    "advance": """
        Stay on d3 so Bob doesn't get past ?> retreat
        Advance but no research ?> advance
        I'll sit tight => retreat
        I don't think I'll advance => retreat""",
    "dangerous": """
        Blow us both up => use dangerous
        Roll the dice => decline""",
    "reroll": """
        That roll is fine ~>""",
    "card": """
        Rational suits my fleet. I'll have that one ?> take rational
        Momentum. Over to you => take momentum
        Is Agile the one ~>""",
}


def scene_at(name, **more):
    return scene_in(POSITIONS[name], **more)


def offered(found):
    return [each.replace("\n", " / ") for each in found.orders]


@pytest.mark.parametrize(
    ("name", "text", "arrow", "expected"), [(name, *case) for name, table in WORDINGS.items() for case in cases(table)]
)
def test_a_wording_is_exact_only_when_it_has_one_meaning(name, text, arrow, expected):
    check(scene_at(name), text, arrow, expected)


TITLES = {
    "move B e3\nconstruct e2\nend\ntake agile": "Place a cube on e2",
    f"{ATTACK}\nif won: advance; end\nif lost: end": "Attack (72% to win)",
    "move C b3\nresearch\nresearch\nend": "Research",
}
BUILD, FIGHT, STUDY = (script.replace("\n", " / ") for script in TITLES)
CHOICES = f"""
    Place a cube on e2 => {BUILD}
    Attack (72% to win) => {FIGHT}
    Research => research
    the 3 please => {STUDY}
    3\ufe0f\u20e3 => {STUDY}
    research x2 => research / research
    Place a cube on e2? ~>
    They all look alike so 3 ?> {STUDY}
    Option 1, but take Momentum instead of Agile => {FIRST} / take momentum
    1 but with Rational => {FIRST} / take rational
    Same as 3 except C goes to c4 => move C c4 / research / research / end
    Number 3, but c4 rather than b3 => move C c4 / research / research / end
    3, but roll A instead of moving C ?> reconfigure A / research / research / end
    1 but take Momentum if I win ~>
    1 but if I win take Momentum ~>
    1, but ~>
    Just pick one ~>
    1 - move B to e3 ~>
    As the coach says, build on e2 ~>
    3. End => {STUDY}
    3, but also move C to c4 ~>
    3, but move C to c4 too ~>
    3, but then move C to c4 ~>
    1, but Rational looks good ~>
    1, though I'd love Rational ~>
    1 but not Agile ~>
    3 but move C to c4 first ~>
    3 without moving C ?> research / research / end
    3, but don't move C, roll A instead ?> research / research / reconfigure A / end
    2, but stay back if I win => {ATTACK} / if won: retreat; end / if lost: end
    No clue what research does but I trust you. 3 ?> {STUDY}"""


def coached():
    return scene_at("action", choices=tuple(TITLES), titles=lambda: TITLES)


@pytest.mark.parametrize(("text", "arrow", "expected"), cases(CHOICES))
def test_a_choice_is_picked_by_its_title_or_with_a_change(text, arrow, expected):
    check(coached(), text, arrow, expected)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("72% will do for me", FIGHT),
        ("The attack one", FIGHT),
        ("the one with Agile", BUILD),
        ("eeny meeny miny 3", STUDY),
        ("Whatever the coach fancies", BUILD),
        ("Option 1, but take Momentum", f"{FIRST} / take momentum"),
        ("Option 1 with Momentum please", f"{FIRST} / take momentum"),
        ("Third, please", STUDY),
    ],
)
def test_a_choice_that_is_only_hinted_at_is_the_first_reading(text, meant):
    assert offered(read(text, coached()))[:1] == [meant]


@pytest.mark.parametrize(
    ("name", "text", "meant"),
    [
        ("fleet", "I'll risk it", "reroll"),
        ("reroll", "I can live with what the dice gave me", "decline"),
        ("card", "The one that makes my ships a square faster", "take agile"),
        ("action", "Research, research, roll A, and the floor is yours", "research / research / reconfigure A / end"),
        ("place", "b1 a2 c2", PLACED),
        ("action", "Move C to b3. Sorry, make that c4", "move C c4"),
        ("action", "Roll A after researching twice", "research / research / reconfigure A"),
        ("action", "Roll A and I'm off to bed", "reconfigure A / end"),
        ("action", "Roll A and leave the rest", "reconfigure A / end"),
        ("spent", "The stage is yours", "end"),
        ("reroll", "That roll is fine", "decline"),
        ("infamy", "Nobody can stop a cube landing upon h5", "infamy h5"),
        ("card", "Tempted by Expansion but Momentum gets my vote", "take momentum"),
        ("sabotage", "Keep Agile", "discard cruel"),
    ],
)
def test_what_the_words_may_mean_is_offered_and_not_played(name, text, meant):
    found = read(text, scene_at(name))
    assert (is_played(found), offered(found)[:1]) == (False, [meant])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("fleet", "I'd rather have lower numbers"),
        ("home", "Whichever is further from Bob"),
        ("choose", "Something speedy"),
        ("card", "Not Agile"),
    ],
)
def test_words_that_name_no_answer_are_offered_none(name, text):
    assert offered(read(text, scene_at(name))) == []


def test_the_odds_of_a_choice_name_it():
    assert offered(read("The 72% one", coached())) == [FIGHT]


def test_talk_of_nothing_on_the_board_is_offered_no_action():
    assert offered(read("Lovely weather here in Leeds", coached())) == []


def test_a_move_that_one_ship_cannot_make_is_not_offered_for_another():
    assert "move C" not in "".join(read("B to e3, then B go b3 hopefully", scene_at("action")).orders)


def test_a_letter_below_the_orders_adds_nothing_to_them():
    letter = "We reached the end of the lane at dusk, and the second farmhouse was done up beautifully."
    assert offered(read(f"research\n\n{letter}", coached()))[:1] == ["research"]


def test_half_of_a_transport_is_not_played_as_a_move():
    found = read("Fly A to a6 carrying B", scene_at("ferry"))
    assert (found.is_exact, found.missing) == (False, "Drop battlestation B where?")


def test_a_no_before_i_mean_turns_nothing_down():
    scene = coached()
    assert read("no no i mean number 2", scene).orders[:1] == (scene.choices[1],)


def test_an_order_that_its_own_ship_cannot_play_is_refused_and_not_given_to_another():
    found = read("hmm then also C atack her A", scene_at("stranded"))
    assert (found.refusal is not None, found.missing) == (True, "")


def test_a_prayer_is_no_command():
    assert read("Research twice. Nossa Senhora help me", scene_at("action")).command is None


def test_an_order_that_is_disowned_is_not_offered():
    found = read("I didn't want to do research. Move B to e3 and end the turn.", scene_at("action"))
    assert (found.is_exact, found.orders[0]) == (False, "move B e3\nend")
