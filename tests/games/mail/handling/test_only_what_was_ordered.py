"""Model-written replies that look like orders, or like other orders than they are, from the mailbox to the game."""

import pytest

from games.mail.receiving.mailbox_filter import recipient_if_ours
from games.models import Confirmation, Game, ReplyAddress
from tests.games.mail.post import MAILBOX, body, fresh, headline, reply, text
from tests.games.reader.scenes import SCENES
from tests.games.reader.scenes import turn as position_with
from tests.support.staging import account_of, pass_time, played

POSITIONS = SCENES | {
    "flagship near": position_with(ships="A3@d2 B2@c3 C6@b4"),
    "open": position_with(ships="A5@d3 B4@c5 C6@b4"),
    "two orbits": position_with(ships="A3@e4 B5@d5 C6@b4"),
}
POSITIONS["open"].players[1].ships[0].at = "g4"


@pytest.fixture
def game(staged):
    return staged(dice=(1, 6, 2))


@pytest.fixture
def send(post, turn):
    def send_at(scene, words):
        Game.objects.update(position=POSITIONS[scene])
        return post.ask(turn, words)

    return send_at


def held():
    return [each.replace("\n", " / ") for question in Confirmation.objects.all() for each in question.pending.readings]


@pytest.mark.parametrize(
    ("scene", "words"),
    [
        ("action", "Am I done"),
        ("action", "Shall I attack d4 with A"),
        ("card", "I have Agile"),
        ("fleet", "Let's roll!"),
        ("advance", "Please hold"),
        ("action", "Well done!"),
        ("card", "That was cruel, Bob"),
        ("action", "does researching cost an action"),
        ("open", "Move A to d5. Hmm, that leaves it exposed. Let me think."),
        ("home", "h8 or b2, hmm"),
    ],
)
def test_words_that_are_no_order_play_nothing_now_or_at_the_deadline(clock, send, scene, words):
    send(scene, words)
    pass_time(clock, days=8)
    assert played() == []


@pytest.mark.parametrize(
    ("scene", "words"),
    [
        ("action", "Am I done"),
        ("action", "Well done!"),
        ("action", "does researching cost an action"),
        ("card", "That was cruel, Bob"),
        ("card", "Brilliant move, Bob. Very rational of you."),
    ],
)
def test_chat_is_not_dressed_up_as_an_order(send, scene, words):
    send(scene, words)
    assert held() == []


def test_two_homes_and_a_doubt_are_asked_about(send):
    assert headline(send("home", "h8 or b2, hmm")).endswith("?")


@pytest.mark.parametrize(
    ("scene", "words", "orders"),
    [
        (
            "flagship near",
            "Move A to d3 instead of d2, research twice and end my turn.",
            "move A d3; research; research; end",
        ),
        ("reorganization", "Keep B and C, reroll A", "reorganize A"),
        ("open", "Rather than attack I'll move B to d5", "move B d5"),
        ("two orbits", "Build on e5 and move B to d7. Turn over.", "construct e5; move B d7; end"),
        ("action", "Research and end my turn. Thanks, Bob", "research; end"),
    ],
)
def test_orders_are_played_whole_and_as_they_were_meant(send, scene, words, orders):
    send(scene, words)
    assert "; ".join(played()) == orders


EITHER_WAY = "Attack d4 with A. If I win: advance, research. If I lose: reconfigure B. End."
ON_A_MISS = "Attack d4 with A. If it misses, research"


@pytest.mark.parametrize(
    ("words", "dice", "after_the_attack"),
    [
        (EITHER_WAY, (1, 6, 2), ["advance", "research", "end"]),
        (EITHER_WAY, (6, 1, 2), ["reconfigure B", "end"]),
        (ON_A_MISS, (1, 6, 2), []),
        (ON_A_MISS, (6, 1), ["research"]),
    ],
)
def test_a_condition_governs_just_its_own_orders(post, staged, ann, words, dice, after_the_attack):
    staged(dice=dice, red={"ships": "A3@d2 B5@h3"}, blue={"ships": "A4@d4"})
    post.ask(post.latest(ann.email), words)
    assert played() == ["attack A d4 from d3", *after_the_attack]


@pytest.mark.parametrize("words", ["Move A to d4. Typo, d5.", "Move A to d4\n*d5"])
def test_a_correction_is_asked_about_with_the_corrected_order(post, send, words):
    question = send("open", words)
    assert (played(), held()) == ([], ["move A d5"])
    post.ask(question, "yes")
    assert played() == ["move A d5"]


def test_broken_english_gives_just_its_own_orders(post, staged, ann):
    staged(dice=(1, 6, 2), red={"ships": "A5@e7 B3@f3"}, blue={"ships": "A5@e6"})
    words = "My ship five attack blue five in e6. If win, I go in. After, B go f5. Finish."
    post.ask(post.latest(ann.email), words)
    assert played() == ["attack A e6 from e7", "advance", "move B f5", "end"]


def test_shorthand_has_one_reading(post, staged, ann):
    staged(dice=(1, 6, 2), red={"ships": "A1@- B4@a6 C3@d3", "cubes": "b5"}, blue={"ships": "A4@d2"})
    post.ask(post.latest(ann.email), "deploy A b6, swap C/A, B>a8, A x d2 stay, end")
    assert played() == ["deploy A b6", "warp C A", "move B a8", "attack A d2 from d3", "retreat", "end"]


@pytest.mark.parametrize("answer", ["e3", "to e3 please", "B e3"])
def test_a_missing_square_is_asked_for_and_can_be_given_alone(post, send, answer):
    question = send("action", "move my frigate")
    assert headline(question) == "Move frigate B where?"
    post.ask(question, answer)
    assert played() == ["move B e3"]


@pytest.mark.parametrize("prose", ["One: the roof. Two: the drains.", "Agenda for Monday\n1. Budget\n2. Parking"])
def test_a_number_in_other_prose_picks_none_of_the_coachs_turns(post, send, prose):
    ReplyAddress.objects.update(choices=("move B e3\nconstruct e2\nend", "reconfigure A"))
    post.ask(send("action", f"research\n\n{prose}"), "yes")
    assert played() == ["research"]


@pytest.mark.parametrize("answer", ["ok", "👍", "fine"])
def test_these_are_a_yes_to_a_question(post, send, answer):
    post.ask(send("action", "reserch"), answer)
    assert played() == ["research"]


def test_the_longest_name_of_a_player_is_the_one_that_is_invited(post, turn, add_player):
    for name in ("Tom", "Tom Quick"):
        add_player(name, f"{len(name)}@example.org")
    post.ask(turn, "new game with Tom Quick")
    made = Game.objects.get(status="open")
    assert ([seat.invitee.name for seat in made.seats.exclude(invitee=None)], made.options.quick) == (
        ["Tom Quick"],
        False,
    )


@pytest.mark.parametrize(
    "frame",
    [
        "{}\n\nAnn Byron\n[cid:image001.png@01DA{n}F2.4B{n}C0]\nAcme Engines Ltd",
        "CAUTION: This email came from outside the organisation. Do not open attachments.\n\n{}",
        "{}\n\nJan de Vries\nResearch\nAcme Ltd",
    ],
)
def test_a_signature_or_banner_costs_one_question_which_offers_only_the_orders(post, send, frame):
    question = send("action", frame.format("move B e3", n=1))
    assert held() == ["move B e3"]
    answer = post.ask(question, frame.format("yes", n=2))
    post.ask(answer, frame.format("build on e2", n=3))
    assert played() == ["move B e3", "construct e2"]


@pytest.mark.parametrize(
    "struck",
    [
        '<p style="text-decoration: line-through">end</p>',
        '<ul><li style="text-decoration-line:line-through">end</li></ul>',
        '<b style="text-decoration:line-through">end</b>',
        '<font style="text-decoration:line-through">end</font>',
        '<style>.gone {text-decoration: line-through}</style><span class="gone">end</span>',
    ],
)
def test_an_order_that_is_struck_out_is_not_played(post, turn, struck):
    message = reply(turn, "research\nend")
    message.add_alternative(f"<p>research</p>{struck}", subtype="html")
    post.answer_to(message)
    assert played() == ["research"]


def test_a_turn_mail_that_its_player_forwards_with_orders_is_asked_about(post, turn, ann):
    heading = f"---------- Forwarded message ---------\nFrom: {turn['From']}\nSubject: {turn['Subject']}"
    shown = "\n".join(line for line in body(turn).splitlines() if "http" not in line)
    forward = fresh(ann.email, f"research\n\n{heading}\n\n{shown}", subject=f"Fwd: {turn['Subject']}")
    assert recipient_if_ours(forward.as_bytes()) == MAILBOX
    question = post.answer_to(forward)
    assert ("read as: Research." in text(question), played()) == (True, [])
    post.ask(question, "yes")
    assert played() == ["research"]


@pytest.mark.parametrize("words", ["reserch", "move my frigate"])
def test_a_number_that_a_question_does_not_show_plays_none_of_the_coachs_turns(post, send, words):
    ReplyAddress.objects.update(choices=("move B e3\nconstruct e2\nend", "reconfigure A"))
    post.ask(send("action", words), "1")
    assert played() == []


@pytest.mark.parametrize("answer", ["B", "with B", "2"])
def test_a_missing_ship_can_be_given_alone(post, send, answer):
    post.ask(send("twins", "move my 5 to e3"), answer)
    assert played() == ["move B e3"]


@pytest.mark.parametrize("answer", ["No, cancel", "Stop!", "no, research instead"])
def test_a_question_that_is_turned_down_is_closed(post, turn, ann, answer):
    question = post.ask(turn, "resign")
    post.ask(question, answer)
    post.ask(question, "yes")
    assert (Game.objects.get().status, account_of(ann).mail) == ("playing", "every_turn")


def test_thanks_for_an_explanation_resigns_nobody(post, turn):
    again = post.ask(post.ask(post.ask(turn, "resign"), "what happens if I do?"), "ok thanks")
    assert Game.objects.get().status == "playing"
    assert headline(post.ask(again, "yes")) == "You have resigned"
