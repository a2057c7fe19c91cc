"""Model-written replies of newcomers: what is named is never swapped, and plain picks, yeses and cards are exact."""

import pytest

from games.reader import Scene, read
from games.words.suggested_orders import suggestions
from tests.games.reader.scenes import BUILT, CHOICES, FIRST, SCENES, SECOND, after, cases, check, scene_at, turn

AGILE = "move B e3\nconstruct e2\nend\ntake agile"
BRANCHED = "move B e3\nconstruct e2\nreconfigure C free\nif C is 1 or 2: end; take agile\notherwise: end; take rational"
ROLLED = "move B e3\nconstruct e2\nreconfigure C free\nif C is 1 or 2 or 3 or 4 or 5: end; take agile"
BUILD = "move B e3 / construct e2"
TAKEN = "end; take momentum"
TITLES = dict(zip(CHOICES, ("Place a cube on e2", "Attack on d4 (72% to win the fight)", "Regroup"), strict=True))
LISTED = scene_at("action", choices=CHOICES, titles=TITLES.copy)
HELD = scene_at("action", is_asked=True, yes_means=AGILE, held_orders=3)


def with_card(card):
    return f"{FIRST} / take {card}"


@pytest.mark.parametrize(
    "text",
    [
        "Please tell Bob Saturday OK, 2 o'clock, bring nothing.",
        "Yay, 2 o'clock it is!",
        "2:30 is fine",
        "See you at 2",
        "Hello. 2 simit for you",
        "i need kill 4 more",
        "He's done it AGAIN. Gloves off.",
    ],
)
def test_a_time_a_quantity_and_anothers_deed_are_no_orders(text):
    assert not read(text, LISTED).gives_orders


@pytest.mark.parametrize(
    ("text", "refused", "code"),
    [
        ("My A go h9, my B go e3", "move A h9", "out_of_range"),
        ("No transport. A walk self. B walk self.\nA go h9\nB go e3", "move A h9", "out_of_range"),
        ("Crikey O'Reilly. Move B to e3. B f4. Finish", "move B f4", "already_moved"),
        ("Same as ever but move A to g1 as well, matey", "move A g1", "out_of_range"),
        ("None of those! Make B a 3 and attack his 2 on h7.", "attack B h7", "out_of_range"),
    ],
)
def test_a_named_order_that_is_illegal_is_refused_with_its_cause(text, refused, code):
    refusal = read(text, LISTED).refusal
    assert (refusal.order, refusal.code) == (refused, code)


def test_a_build_with_too_few_actions_is_refused_and_not_left_out():
    found = read("Strewth. Research, move B to e3, and build on e2.", LISTED)
    assert "costs 2 actions" in found.refusal.message


def test_an_order_that_is_added_to_held_ones_is_refused_for_its_own_cause():
    scene = scene_at("action", is_asked=True, yes_means="move B e3\nend", held_orders=1)
    assert read("yes but also move A h9", scene).refusal.code == "out_of_range"


@pytest.mark.parametrize(
    ("text", "arrow", "expected"),
    cases(f"""
        Biff means attack, dear. Move B to e3. ?> move B e3
        Second post, we never had that. Move B to e3. ?> move B e3
        A goes just above the middle planet => move A e4
        Give C a roll => reconfigure C
        Clobber his 4 with A from d3 => attack A d4 from d3
        B go е3. ship С go b3 ?> move B e3 / move C b3
        B to e3, build, and that's my go finished => {FIRST}
        B to e3, build, and that's me done for today => {FIRST}
        Research, and that's me done for today => research / end
        I rest this time, do nothing => end
        Do the 72% attack => {SECOND}
        the 72 one => {SECOND}
        ok i atack her d4. the 72 one, zzz ?> {SECOND}
        el 2 => {SECOND}
        номер 1 => {FIRST}
        số 2 => {SECOND}
        otra vez 1 => {FIRST}
        перший => {FIRST}
        la segunda => {SECOND}
        2번 => {SECOND}
        Ok phew, choice 1 then! => {FIRST}
        Regroup sounds sensible, do that => research
        1 please, love => {FIRST}
        1 / Надіслано з iPhone => {FIRST}
        1 / Samsung telefonumdan gönderildi => {FIRST}
        1 o 2 ~>
        segunda ~>
        prima ~>
        72% ~>
        Is the 72% attack safe? ~>
        Not the 72% attack ~>
        Love research ~>
        the free one ~>
        the first card ~>
        Is that my go finished ~>"""),
)
def test_a_reply_to_a_turn_mail(text, arrow, expected):
    check(LISTED, text, arrow, expected)


@pytest.mark.parametrize(
    ("text", "arrow", "expected"),
    cases(f"""
        Number 1 again please, but with Momentum for my card => {with_card("momentum")}
        1 and take Momentum => {with_card("momentum")}
        1. Can I have the Expansion one instead? => {with_card("expansion")}
        1 but I don't want Agile, I'll have Rational => {with_card("rational")}
        1, but with Momentum for my card. You do keep pushing that Agile don't you. ?> {with_card("momentum")}
        1 but I dislike being Agile, frankly. Can I have the Expansion instead? ?> {with_card("expansion")}
        2 and take Momentum => {BUILD} / reconfigure C free / if C is 1 or 2: {TAKEN} / otherwise: {TAKEN}
        Number 3 but don't roll C => move B e3 / construct e2 / end / take agile
        Number 2 but don't roll C ~>
        1, Rational ?> {with_card("rational")}
        1. Expansion ?> {with_card("expansion")}
        1. Is Momentum better? ~>"""),
)
def test_the_card_of_a_choice_is_changed(text, arrow, expected):
    check(scene_at("action", choices=(AGILE, BRANCHED, ROLLED)), text, arrow, expected)


@pytest.mark.parametrize(
    ("text", "arrow", "expected"),
    cases(f"""
        expansion => {with_card("expansion")}
        take expansion no agile => {with_card("expansion")}
        No no, Expansion in place of Agile. The rest is fine. ?> {with_card("expansion")}
        I said Momentum! => {with_card("momentum")}
        Can I have the Expansion instead? => {with_card("expansion")}
        Don't research. Take Momentum instead of Agile ?> {with_card("momentum")}
        Cancel. Take Momentum instead of Agile ?> {with_card("momentum")}
        No, take Momentum ?> {with_card("momentum")}
        Rational ?> {with_card("rational")}
        I meant Agile => {with_card("agile")}
        Agile instead of Momentum => {with_card("agile")}
        Wow, Momentum ~>
        Yes, but also research ~>
        Expansion? ~>
        Not Expansion ~>
        What is Expansion ~>
        Yes (to the attack, I'm not resigning!) ?> {with_card("agile")}"""),
)
def test_the_card_of_held_orders_is_changed(text, arrow, expected):
    check(HELD, text, arrow, expected)


@pytest.mark.parametrize(
    "text",
    [
        "Too right",
        "tamam",
        "对",
        "vale",
        "+",
        "Yes that's the ticket",
        "Yes that's right love",
        "omg YES",
        "ay ya ok yes",
    ],
)
def test_a_yes_in_plain_words(text):
    check(HELD, text, "=>", with_card("agile"))


@pytest.mark.parametrize("text", ["no vale", "不对", "tamam?", "Oh dear", "omg", "That's not the ticket", "+ ?"])
def test_words_that_are_like_a_yes(text):
    check(HELD, text, "~>", "")


@pytest.mark.parametrize(("text", "passes_on"), [("yes and say to Bob", True), ("yes, don't send him", False)])
def test_a_yes_may_pass_the_talk_on(text, passes_on):
    found = read(text, HELD)
    assert (found.is_exact and found.passes_on) == passes_on


def test_a_yes_may_end_the_turn_too():
    scene = scene_at("action", is_asked=True, yes_means="move B e3", held_orders=1)
    check(scene, "yes and finish my turn", "=>", "move B e3 / end")
    check(scene, "yes, finished", "~>", "")


def test_turning_down_all_that_is_held_is_a_no():
    found = read("NO don't end my turn I haven't had it yet!", scene_at("action", is_asked=True, yes_means="end"))
    assert (found.no, found.orders) == (True, ())


def test_an_ok_before_a_no_is_no_yes():
    scene = scene_at("action", is_asked=True, yes_means="attack A d4")
    check(scene, "OK, no fight. Let young people win. I rest this time, do nothing.", "?>", "end")


def test_the_free_one_is_the_choice_with_the_free_roll():
    scene = scene_at("action", is_asked=True, choices=("reconfigure C", "reconfigure C free"))
    check(scene, "Oh the free one, obviously!", "=>", "reconfigure C free")


def test_a_card_is_picked_by_its_place_in_the_list():
    spent = after(turn(ships="A3@d2 B4@f3"), BUILT.removesuffix("; end"))
    listed = [each.order for each in suggestions(SCENES["card"], 7)]
    check(scene_at(spent, choices=("end",)), "number 3 card", "=>", f"end / {listed[2]}")
    check(scene_at("card", choices=("take momentum", "take agile")), "the first card", "=>", "take momentum")
    check(scene_at("card", choices=("take momentum", "take agile")), "1 and take Agile", "~>", "")
    check(scene_at(spent, choices=("end",)), "one card", "~>", "")


@pytest.mark.parametrize(
    ("text", "agrees"), [("OK I can play", True), ("tamam i play", True), ("OK I can't play", False)]
)
def test_a_yes_to_an_invitation(text, agrees):
    found = read(text, Scene(settings=frozenset({"invitation"})))
    assert (found.is_exact and found.yes) == agrees


@pytest.mark.parametrize("order", ["Research.", "Do some research. Thanks!", "I'll research."])
def test_an_order_beside_a_remark_is_not_taken_for_the_choice_that_has_it_as_its_title(order):
    whole_turn = "research\nresearch\nend"
    scene = scene_at("action", choices=(whole_turn,), titles=lambda: {whole_turn: "Research"})
    assert read(f"The kettle has boiled 21 times today. {order}", scene).orders == ("research",)
