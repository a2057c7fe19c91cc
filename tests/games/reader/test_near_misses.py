"""Model-written wordings that are made of the grammar's own words, but mean something else than they seem to."""

import pytest

from games.reader import Scene, read
from tests.games.reader.scenes import CHOICES, cases, check, is_played, scene_at, turn

ATTACK = "attack A d4 from d3"
WORDINGS = {
    "action": f"""
        Reconfigure a frigate => reconfigure B
        A x d4. Win: research. Loss: research anyway, B e3 ~>
        A x d4. Win: research. Loss: research anyway. => {ATTACK} / if won: research / if lost: research
        Roll A. If 5, research. If 6, move B to e3 and research whatever happens ~>
        Move B to e3. Move done. ~>
        Attack d4 with A. Don't go ahead ~>
        Hit d4 with A. If I win, advance. If I lose, research anyway and move B to e3. ~>
        I'll do some research, talk soon ~>
        Haha, research twice => research / research
        Oh no, done ~>
        B to e3, build, end, card Agile ?> move B e3 / construct e2 / end / take agile
        Roll my 4 (B) => reconfigure B
        Reroll my frigate (f3) => reconfigure B
        Reroll my 4, the one on f3 => reconfigure B
        Reroll B f3 ~>
        Roll C 4 ~>
        Roll C, 4 please ~>
        Finally research. Move B to e3 ~>
        Move B to e3 and finally research => move B e3 / research
        Rather than move B, then research, I'll roll A ~>
        Roll B, my frigate => reconfigure B
        Attack d4 with A. I need to roll a 3 ~>
        Hit d4 with A, advance if I win, research if I lose, end => {ATTACK} / if won: advance / if lost: research / end
        Hit d4 with A. Advance if I win, research otherwise => {ATTACK} / if won: advance / otherwise: research
        Hit d4 with A. Research if I lose. => {ATTACK} / if lost: research
        hit d4 with a if i win advance if i lose research => {ATTACK} / if won: advance / if lost: research
        Hit d4 with A, research if I lose, move B to e3 ~>
        Roll A, move B to e3 if it's a 4 => reconfigure A / if A is 4: move B e3
        Roll A. Unless it's a 4, research ?> reconfigure A / if A is 1 or 2 or 3 or 5 or 6: research
        Hit d4 with A. If A wins, stay => {ATTACK} / if won: retreat
        Hit d4 with A. If B wins, research ~>
        Hit d4 with A. If he wins, research ~>
        Move B to e3 than build on e2, end ?> move B e3 / construct e2 / end
        I won't move B to e3 and build on e2 ~>
        Don't move B to e3 and research ~>
        No need to move B to e3 and end ~>
        Reconfigure A with my last action and move B to e3 ~>
        2. Research / 1. Move B to e3 ~>
        Research last, move B to e3 ~>
        Finish by moving A to d3. Research twice. ~>
        For my third action, research. For my second action, move B to e3. ~>
        Step 1: move B to e3 / Step 2: build on e2 => move B e3 / construct e2
        Research. Instead attack d4 with A ?> {ATTACK}
        Move A to d3. Move B to e3 instead of A. ?> move B e3
        Research twice. Make it three. ~>
        B sits on e3 ~>
        Move B to e3 / Thanks, / R ~>
        Hit d4 with A. If I win, advance. Move B to e3. If I lose, research. ~>
        Hit d4 with A. If the destroyer dies, research. ~>
        No attack d4 with A. End. ~>
        Move B to e3 and stop there ?> move B e3 / end
        Move B to e3. Done for now. ?> move B e3 / end
        Let me finish ~>
        I'll finish my turn today ~>
        Please finish the turn, Bob ~>
        Well, I'm finished! ~>
        Move B to e3. Is it your turn ~>
        Let me do a bit of research first ~>
        I have to study today ~>
        my destroyer can hit your frigate ~>
        Move B to e3 / Best regards / Ann / Research ~>
        Move B left ?> move B e3
        Move B to e3. I won't use the third action, end turn. ~>
        Move B to e3 - legal? ~>
        Legal? Move B to e3? ~>
        Move B to e3. Too slow. ~>
        Move B to e3 for free ~>
        Research three times and stop there => research / research / research / end
        I researched twice ~>
        Roll A after researching twice ~>
        I'll just research this turn: / research / research / end ~>
        I'll roll A. / reconfigure A ~>
        Hit d4 with A (if I win, advance), research, end ~>
        Hit d4 with A. If I lose, roll it again ~>
        Hit d4 with A. Research. If I lose, move B to e3 instead ~>
        Hit d4 with A. Move B to e3 in case I lose. ~>
        Thanks for the reminder, I'll finish my turn ~>
        I'll end my turn afterwards ~>
        I'll have to do some research ~>
        I'd love to attack d4 with A ~>
        3 against 4, sorry Bob ~>
        Roll A, I'll decide the rest later => reconfigure A
        Roll A, I'll decide the rest later. Back to you. ~>
        Roll A. Don't end my turn yet. Over to you. ~>
        Roll A for now. That's it. ~>
        Roll A. Let me know what I get first. Then research twice and end. ~>
        Move B to e3. Let me think. ~>
        Move B to e3. I'll see. ~>
        Research to get me to 3, end turn ~>
        Roll A / after moving it to d3 ~>
        Swap A and C. After I move C to b3. ~>
        Roll A. On a 4, research. On anything lower, roll it again. ~>
        Move B to e3. Legal? ~>
        Good game Bob. Let's end it here. ~>
        Hit d4 with A, that will do it! ~>
        Hit d4 with A. Blue is next ~>
        Move B to e3, then on my extra turn research ~>
        Hit d4 with A. Research instead of attacking ~>
        Research three times and pass it on => research / research / research / end
        Research and pass it on ~>
        B f3-e3 => move B e3
        Move A to d3. Attack g2. ~>
        Move B to e3. Build on e2. => move B e3 / construct e2
        Hit d4 with A. If I win, advance. If I lose, oh well, research. ~>
        Hit d4 with A. If I win, advance. If I lose, do nothing and end my turn. ~>
        Hit d4 with A, then research. If I lose, do nothing. ~>
        Hit d4 with A. If I win, advance. If not, never mind. => {ATTACK} / if won: advance
        Hit d4 with A. Wish me luck, I'm going in! ~>
        Move B to e3. Next I'll kill your frigate ~>
        Roll A. On a 4+, research => reconfigure A / if A is 4 or 5 or 6: research
        Roll A. Move B to e3 and research if it's a 4. ~>
        Research this turn: research x2, end ~>
        Roll A, then pause ~>
        Move B to e3. Say hi to Bob. Research twice. End. ~>
        Reroll my frigate (reconfigure B) ~>
        Do some research. Research twice and end. ~>
        Research, research, end => research / research / end
        Roll B, roll B again => reconfigure B / reconfigure B
        Hit d4 with A. I'll stop here for now ~>
        Hit d4 with A and I'll follow up afterwards ~>
        Hit d4 with A. If he destroys it, research ~>
        Roll his 4 ~>
        Roll C for free. If it's a 4, turn the 4 into a 5 ~>
        Hit d4 with A. If A rolls a 3, advance ~>
        Swap my frigate for a destroyer ~>
        Move C to b3, swap it with A, then move it to c3 ~>
        Research :( ~>
        Research :) => research
        My A atack d4 => {ATTACK}
        I go near first. Move B to e3. ?> move B e3
        I no say move A d3! Move B to e3. ~>
        Swap the positions of A and B => warp A B""",
    "twins": """
        move my 5 to e3 with B => move B e3
        C's a 6 now. Bring C back on b1. ?> deploy C b1
        Roll a 5 ~>""",
    "carrier": """
        Flexible A up 1 ~>
        Zap d4 with C ~>
        A carries B to a5, drops it on a6 and moves to a7 ~>
        So cerebral ~>""",
    "fleet": """
        Reroll the two destroyers ~>
        Keep rolling ~>
        K; b2 ?> keep / home b2
        Reroll. Home b2. Put the 1 north ~>
        no reroll them all please ~>""",
    "home": """
        Home b2, oh, h8 ~>""",
    "reroll": """
        Roll the dice ~>
        Yes please => use cruel
        No thanks => decline
        reroll ~>
        Well played 👍 ~>
        Yeah, bad luck ~>
        Yes, all good ~>
        Looks good, go ahead ~>
        That is not what I meant ~>
        Oh, cruel! ~>""",
    "card": """
        We're picking up momentum ~>
        Agile looks good. Let me think ~>
        I want Agile next ~>
        Ugh, Aggression ~>
        Ooh, new cards ~>
        Thanks Mom! ~>
        Can I have Agile please => take agile""",
    "dangerous": """
        Let's play it out => decline""",
    "choose": """
        Pick one for me ~>""",
    "advance": """
        i win haha! stay ?> retreat
        A stay, no go. ship B come to e3. finish ?> retreat / move B e3 / end
        Hi Bob, just following up ~>""",
    "full hand": """
        Take Agile, not Stubborn ~>""",
    "reorganization": """
        Roll a 6 ~>
        All three ok ~>
        Keep the 3 and reroll the other two => reorganize B C
        Reroll the other 4 ~>
        Roll nothing but the 6 ~>
        A and B, they are fine where they are ~>
        Just a 4 ~>
        Reroll three ~>""",
}


@pytest.mark.parametrize(
    ("name", "text", "arrow", "expected"), [(name, *case) for name, table in WORDINGS.items() for case in cases(table)]
)
def test_a_wording_plays_only_what_it_orders(name, text, arrow, expected):
    check(scene_at(name), text, arrow, expected)


@pytest.mark.parametrize(
    "text",
    [
        "Oh, stop!",
        "time to stop",
        "I must stop",
        "Name that tune",
        "Give us a minute",
        "Name: Ann Smith",
        "Name change please",
        "Note taken",
        "Always,\nAnn",
        "Please note I will be away",
    ],
)
def test_chat_gives_no_command(text):
    found = read(text, scene_at("action"))
    assert not (found.is_exact and found.command)


@pytest.mark.parametrize(
    ("text", "arrow", "expected"),
    cases("""
        Yes, that's it => move B e3
        Exactly right, well done! => move B e3
        sim sim => move B e3
        Well done! ~>
        Yes. Then research and end. => move B e3 / research / end
        No, research twice => research / research
        end ?> move B e3 / end || end
        Then end my turn ?> move B e3 / end || end
        No, research too ?> move B e3 / research || research
        After that, roll A ?> move B e3 / reconfigure A || reconfigure A
        Spend the rest on research ~>
        Yes, research first ~>
        Yes. Over to you ~>
        Ok, I'll try again ~>
        Ok, skip my turn ~>
        Ok, I resign ~>"""),
)
def test_orders_that_a_question_holds_are_neither_dropped_nor_added_to_on_a_guess(text, arrow, expected):
    check(scene_at("action", is_asked=True, yes_means="move B e3", held_orders=1), text, arrow, expected)


def test_a_refused_order_that_the_notation_cannot_write_is_not_written():
    found = read("Take Agile in place of Momentum", scene_at("full hand"))
    assert not is_played(found)
    assert "drop momentum" not in "".join(found.orders)


def test_dont_pass_that_on_is_not_taken_to_pass_it_on():
    found = read("Goodness, no, don't pass that on.\n\nResearch.", scene_at("action"))
    assert (found.orders, found.passes_on) == (("research",), False)


TITLED = {"move B e3\nresearch\nend": "Research", "move B e3\nmove A d3\nend": "Regroup"}


@pytest.mark.parametrize(
    ("text", "arrow", "expected"),
    cases("""
        Regroup, please => move B e3 / move A d3 / end
        I'll take your advice => move B e3 / research / end
        Research today, end => research / end
        Regroup: B to e3, end ~>
        Option 1, just the research ~>
        Option 1, research x2 ~>
        1. Done => move B e3 / research / end
        Coach's advice please ~>
        Give me your recommendation ~>
        Move B to e3. Number 2, please. ?> move B e3 / move A d3 / end"""),
)
def test_a_whole_choice_is_played_only_when_all_of_it_is_asked_for(text, arrow, expected):
    check(scene_at("action", choices=tuple(TITLED), titles=lambda: TITLED), text, arrow, expected)


@pytest.mark.parametrize(
    ("choice", "text"),
    [
        ("attack A d4 from d3\nif lost: attack B d4 from e4", "Option 1, attack d4 from e4"),
        ("research", "Option 1, so research twice"),
    ],
)
def test_words_after_a_pick_that_may_differ_from_it_are_asked_about(choice, text):
    assert not is_played(read(text, scene_at("action", choices=[choice])))


@pytest.mark.parametrize(("text", "approves"), [("Sounds fun!", True), ("Sounds fun, have fun!", False)])
def test_good_wishes_for_a_game_do_not_accept_its_invitation(text, approves):
    found = read(text, Scene(settings=frozenset({"invitation"})))
    assert (found.is_exact and found.approves) == approves


def test_a_changed_card_is_changed_in_every_branch():
    plan = "attack A d4 from d3\nif won: retreat; research; end; take {0}\notherwise: attack B d4 from e4\n"
    plan += "if won: retreat; research; end; take {0}"
    scene = scene_at(turn(ships="A3@d2 B4@f3", research=5), choices=[plan.format("agile")])
    found = read("1, with Rational instead of Agile", scene)
    assert (found.is_exact, found.orders[0].count("rational"), "agile" in found.orders[0]) == (True, 2, False)


@pytest.mark.parametrize("number", ["۲", "٢", "２"])
def test_a_choice_is_picked_in_any_scripts_digits(number):
    assert read(number, scene_at("action", choices=CHOICES)).orders == (CHOICES[1],)


def test_a_misspelt_pick_is_offered_alone():
    assert read("i take secend one", scene_at("carrier", choices=["research", "end"])).orders == ("end",)


def test_a_command_that_is_turned_down_is_not_offered():
    assert read("Good game, Bob! No rematch today, I have work to do.", scene_at("action")).command is None


def test_a_wish_to_be_played_for_is_not_offered_as_an_end():
    assert "end" not in read("i am busy. you play for me this turn ok", scene_at("action", choices=CHOICES)).orders


def test_what_was_never_meant_is_not_offered():
    assert read("I never meant to research", scene_at("action")).orders == ()


@pytest.mark.parametrize(("text", "face"), [("the coach's pick", 3), ("the second one", 1), ("option 2", 2), ("6", 6)])
def test_clevers_choices_are_numbered_by_face_and_ranked_by_the_coach(text, face):
    titles = {f"choose {face}": f"Choose a {face}" for face in (3, 1, 6, 2, 4, 5)}
    scene = scene_at("choose", choices=sorted(titles), titles=lambda: titles)
    check(scene, text, "=>", f"choose {face}")


@pytest.mark.parametrize("words", ["Ouch, 1", "Yay, first one!", "Oh no, option 2", "Just like the coach said!"])
def test_a_cry_picks_no_choice(words):
    assert not is_played(read(words, scene_at("action", choices=CHOICES)))


@pytest.mark.parametrize("words", ["Ok, so research", "Super, research and end"])
def test_words_that_may_be_a_yes_do_not_drop_the_orders_that_wait(words):
    scene = scene_at("action", is_asked=True, yes_means="move B e3", held_orders=1)
    assert not is_played(read(words, scene))
