"""A roll is never taken back."""

from random import Random

import pytest

from rules.chance import RecordedChance
from rules.fair_dice import FairDice
from rules.notation.writing import write_order
from rules.preview import preview
from rules.standing import ALWAYS_ASK, Answers, StandingOrders
from rules.submission import play_script
from rules.table import Table
from tests.rules.support import position, random_order, random_play, random_position, script, table

DUEL = {"red": {"ships": "A3@a1 B3@i1"}, "blue": {"ships": "A3@b1"}}
ATTACK = "attack A b1 from a1"


def test_nothing_is_played_if_any_of_it_is_unreadable():
    game = table([1, 6, 2], **DUEL)
    outcome = play_script(game, "red", script("attack A b1\nmvoe B h1\nend"))
    assert (outcome.played, outcome.not_played, game.moments) == ([], ["attack A b1", "mvoe B h1", "end"], [])


def test_an_illegal_order_takes_back_everything_when_nothing_was_rolled():
    game = table(**DUEL)
    outcome = play_script(game, "red", script("research; move B a9; end"))
    assert (outcome.played, outcome.not_played) == ([], ["research", "move B a9", "end"])
    assert (outcome.stopped, outcome.error.order, game.position) == ("refused", "move B a9", position(**DUEL))


def test_an_order_that_is_legal_only_after_a_win_does_not_take_back_a_loss():
    outcome = play_script(table([6, 1], **DUEL), "red", script("research; attack A b1; move B h1; advance; end"))
    assert (outcome.played, outcome.not_played) == (["research", ATTACK], ["move B h1", "advance", "end"])


def test_a_draw_stands():
    game = table(draws=["sabotage"], red={"research": 6})
    outcome = play_script(game, "red", script("end; take momentum; research; advance"))
    assert (outcome.played, outcome.not_played) == (["end", "take momentum"], ["research", "advance"])


def test_a_refusal_leaves_earlier_submissions_alone():
    game = table()
    play_script(game, "red", script("research"))
    outcome = play_script(game, "red", script("research; advance"))
    assert (outcome.not_played, game.position.actions) == (["research", "advance"], 2)


def test_a_winning_order_stands_and_what_is_left_over_is_no_error():
    game = table(red={"ships": "A3@e4 B5@d5", "cubes_left": 1})
    outcome = play_script(game, "red", script("construct e5; end"))
    assert (outcome.not_played, outcome.stopped, outcome.error) == (["end"], "game_over", None)
    assert game.position.winner == "red"


def test_nobody_plays_anothers_seat():
    game = table()
    outcome = play_script(game, "red", script("end; research"))
    assert (outcome.played, outcome.not_played, outcome.stopped) == (["end"], ["research"], "play_passed")
    assert outcome.error is None
    assert play_script(game, "red", script("research")).played == []


@pytest.mark.parametrize(("blues", "played"), [(ALWAYS_ASK, 1), (StandingOrders(dangerous="never"), 3)])
def test_an_automatic_answer_does_not_pass_play(blues, played):
    game = table([1, 6, 2], standing={"blue": blues}, red=DUEL["red"], blue={"ships": "A3@b1", "cards": "dangerous"})
    outcome = play_script(game, "red", script("attack A b1; advance; end"))
    assert outcome.played == [ATTACK, "advance", "end"][:played]


def test_a_written_answer_comes_before_its_authors_standing_orders():
    red = {"ships": "A3@a1", "cards": "cruel"}
    game = table([6, 1], standing={"red": StandingOrders()}, red=red, blue=DUEL["blue"])
    assert play_script(game, "red", script("attack A b1; decline; end")).played == [ATTACK, "decline", "end"]


def probing_text(start, random):
    """Orders that are legal under guessed dice, mixed with every device for finding out whether the guess was right."""
    lines = [write_order(applied.order) for _, applied in random_play(start, random, random.randint(1, 4))]
    probes = ["undo", "advance", "keep", "mvoe", "if won: advance", "if lost: keep", "if A is 1-3: keep\nelse: end"]
    for _ in range(random.randint(0, 2)):
        lines.insert(random.randint(0, len(lines)), random.choice(probes))
    return "\n".join(lines)


def test_no_preview_undo_condition_refusal_or_repeat_reveals_or_changes_a_future_roll():
    """Two games differ only in the dice still to come. Whatever a player is told differs only once a roll stands."""
    random, stops, undone = Random(1), set(), 0
    for _ in range(60):
        now, undo_point, rolls, draws, text = random_position(random), None, [], 0, "undo"
        answers = Answers({player.color: random.choice([ALWAYS_ASK, StandingOrders()]) for player in now.players})
        key = random.randbytes(32)
        for _ in range(30):
            if now.winner:
                break
            color = now.waiting.player
            text = random.choice([text, "undo", write_order(random_order(now, random)), probing_text(now, random)])
            preview(now, color, script(text), undo_point)
            luck = RecordedChance(FairDice(key, len(rolls), draws))
            game, other = (Table(now, each, answers, undo_point) for each in (luck, FairDice(random.randbytes(32))))
            outcome = play_script(game, color, script(text))
            steps = [moment.step for moment in game.moments]
            assert [die for step in steps for die in step.dice] == luck.dice, "a die was seen, and does not stand"
            assert [card for step in steps for card in step.draws] == luck.draws
            if not luck.dice and not luck.draws:
                assert (play_script(other, color, script(text)), other.moments) == (outcome, game.moments)
            elif game.undo_point:
                rolled = max(index for index, step in enumerate(steps) if step.dice or step.draws)
                since = [moment.position for moment in game.moments[rolled:]]
                assert game.undo_point.position in since, "undo would cross a roll"
            now, undo_point, rolls, draws = game.position, game.undo_point, rolls + luck.dice, draws + len(luck.draws)
            stops.add(outcome.stopped)
            undone += outcome.played.count("undo")
        untouched = FairDice(key)
        assert rolls == [untouched.roll() for _ in rolls]
    assert stops >= {None, "refused", "unplanned", "play_passed"}
    assert undone > 50
