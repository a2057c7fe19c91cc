import sys
from collections import Counter

import pytest

from games.arena import matches
from games.arena.standings import standings, wilson_interval
from quantum_site.commands.arena import main
from rules.maps import MAPS

SHORT = ["--map", "8* 8/8 8*", "--cubes", "2", "--games", "4", "--jobs", "2"]

AUTHORS_BOTS = """
from rules.bots.baselines import greedy
from rules.orders import End, Keep

def steady(position): return greedy(position)[0]
def illegal(position): return [End()]
def eager(position): return [Keep(), Keep(), Keep()]
def wordy(position): return "keep"
def broken(position): return 1 / 0
def idle(position): return greedy(position) if position.asking else End()
"""


@pytest.fixture
def authors_folder(tmp_path, monkeypatch):
    (tmp_path / "my_bots.py").write_text(AUTHORS_BOTS)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())


def wins_printed(capsys):
    return [(line.split()[0], int(line.split()[1])) for line in capsys.readouterr().out.splitlines()[2:]]


def test_the_stronger_bot_wins_from_either_seat(capsys):
    assert main(["random", "cadet", *SHORT]) == 0
    assert wins_printed(capsys) == [("random", 0), ("cadet", 4)]


def test_an_authors_bot_is_found_in_the_current_folder_and_seats_share_the_dice(authors_folder, capsys):
    assert main(["my_bots:steady", "greedy", *SHORT]) == 0
    assert wins_printed(capsys) == [("my_bots:steady", 2), ("greedy", 2)]


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("illegal", 'gave the illegal order "end"'),
        ("eager", "after play had passed"),
        ("wordy", "returned 'keep'"),
        ("broken", "ZeroDivisionError"),
    ],
)
def test_a_foul_names_the_bot_and_the_cause(authors_folder, capsys, bot, cause):
    assert main([f"my_bots:{bot}", "greedy", *SHORT]) == 1
    error = capsys.readouterr().err
    assert f"my_bots:{bot}, playing red" in error
    assert cause in error


def test_a_game_that_nobody_tries_to_win_is_stopped_and_counted(authors_folder):
    bots = ["my_bots:idle"] * 2
    [fixture] = matches.fixtures(bots, [MAPS["alpha-sector"]], 1, seed=1)
    assert "1 of 1 games had no winner" in standings(bots, [matches.play(fixture)])


def test_every_bot_has_every_seat_on_every_map():
    maps = [MAPS["beta-sector"], MAPS["invaders"]]
    listed = matches.fixtures(["a", "b", "c"], maps, 12, seed=1)
    seatings = Counter((each.map.id, seat, bot) for each in listed for seat, bot in enumerate(each.seats))
    assert list(seatings.values()) == [2] * 18


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["cadet"], "2 to 4 bots"),
        (["cadet", "commodore"], 'there is no bot "commodore"'),
        (["cadet", "nowhere:bot"], "cannot import nowhere:bot"),
        (["cadet", "rules.bots"], "is not a function"),
        (["cadet", "cadet", "--map", "atlantis"], 'there is no map "atlantis"'),
        (["cadet", "cadet", "--map", "Beta Sector"], "Beta Sector is for 3 players"),
        (["cadet", "cadet", "--map", "7* 7*"], "need 9 slots"),
        (["cadet", "cadet", "--games", "0"], "whole number from 1"),
    ],
)
def test_bad_arguments_are_refused_with_the_cause(capsys, arguments, cause):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert cause in capsys.readouterr().err


def test_the_interval_is_wilsons():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(10, 10) == pytest.approx((0.7225, 1), abs=1e-4)
