import re
from typing import get_args

from games.words import tell, tell_events
from rules.events import DeckRemade, Event
from rules.notation.reading import read_order
from tests.games.picture.positions import events_of, played, position, random_games

NAMES = {"red": "ann", "blue": "bob"}
DUEL = ([(3, "b1"), (5, "d5")], [(4, "e1")])


def told(table):
    return tell([moment.step for moment in table.moments], NAMES)


def test_a_combat_is_told_roll_by_roll():
    start = position(*DUEL, cards=(("cruel",), ("ferocious",)))
    assert told(played(start, "attack A e1 from d1; use cruel; advance", dice=[4, 1, 6, 2])) == [
        "ann (red) moved A from b1 to d1 and attacked blue's frigate A (a 4, less 1 for cards) on e1 "
        "with destroyer A (a 3).",
        "ann (red) rolled 4 for a total of 7.",
        "bob (blue) rolled 1 for a total of 4.",
        "ann (red) used Cruel.",
        "bob (blue) was made to re-roll, and got 6 for a total of 9.",
        "ann (red) won with the lower total (7 to 9), destroyed blue's A on e1 and rose to dominance 2.",
        "bob (blue) rolled ship A from a 4 to a 2 (flagship).",
        "ann (red) advanced A to e1.",
    ]


def test_a_stubborn_defender_is_the_one_who_destroys():
    lines = told(played(position(*DUEL, cards=((), ("stubborn",))), "attack A e1 from d1", dice=[2, 1, 3]))
    assert lines[3:] == [
        "bob (blue) beat off the attack on a Stubborn tie at 5, destroyed red's A on d1 and rose to dominance 2.",
        "ann (red) rolled ship A, which stayed a 3 (destroyer).",
    ]


def test_dangerous_is_told_as_the_defenders_doing():
    lines = told(played(position(*DUEL, cards=((), ("dangerous",))), "attack A e1 from d1; use dangerous", [1, 2]))
    assert lines[1] == (
        "bob (blue) used Dangerous, sent red's A from d1 to the scrapyard and sent blue's A from e1 to the scrapyard."
    )


def test_every_die_of_a_reconfigure_is_shown():
    assert told(played(position(*DUEL), "reconfigure A", dice=[3, 3, 6])) == [
        "ann (red) rolled ship A from a 3 to a 6 (scout) with rolls of 3, 3 and 6."
    ]


def test_undo_automatic_answers_and_seat_changes_are_told():
    table = played(position(*DUEL), "research; research; undo")
    table.retire("red", "resigned")
    table.play(read_order("end"), automatic=True)
    table.bring_back("red")
    assert told(table)[2:] == [
        "ann (red) took back the last 2 orders.",
        "ann (red) resigned.",
        "ann (red) ended the turn with 3 actions unused (automatic).",
        "bob (blue) began a turn.",
        "ann (red) took up the seat.",
    ]


def test_a_seat_with_no_name_goes_by_its_colour_and_a_name_is_kept_as_it_is():
    events = events_of(played(position(*DUEL), "research"))
    assert tell_events(events, {}) == ["Red raised research to 2."]
    assert tell_events(events, {"red": "{0} <b>"}) == ["{0} <b> (red) raised research to 2."]


def test_a_remade_deck_is_told():
    assert tell_events([DeckRemade("gambit")], {}) == ["The gambit deck ran out, and was remade from its discards."]


def test_every_step_of_random_games_is_told_in_whole_sentences():
    steps = [moment.step for table in random_games() for moment in table.moments]
    for step in steps:
        lines = tell([step], NAMES)
        assert lines
        for line in lines:
            assert re.fullmatch(r"(ann \(red\)|bob \(blue\)|Green|Yellow|The market|The \w+ deck) \S.*[^.]\.", line)
            assert not re.search(r"None|[A-E]\d|  ", line)
    unseen = set(get_args(Event)) - {type(event) for step in steps for event in step.events}
    assert {kind.__name__ for kind in unseen} <= {"DeckRemade", "OrdersUndone", "PlayerRetired", "PlayerReturned"}
