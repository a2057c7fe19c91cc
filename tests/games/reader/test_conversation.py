"""Greetings, table talk and commands."""

from dataclasses import replace

import pytest

from games.reader import WRAPPED, Scene, commands, read
from games.reader.times import DAY, HOUR, Day, Period
from tests.games.reader.scenes import is_played, scene_at

LONG = "I have a feeling that this game of ours is about to come to a very sudden"
IN_A_GAME = scene_at("action", own_names=["Ada Byron"])
ELSEWHERE = Scene(own_names=["Ada Byron"], settings=frozenset())


@pytest.mark.parametrize(
    "text",
    [
        "Hi Bob,\n\nresearch\n\nThanks,\nAnn",
        "Hello there! research",
        "Good morning,\nSorry for the delay.\nresearch\nGood luck!\nAda",
        "Hi Quantum, research. Cheers, Ann",
        "research\n- Ada",
        "research\n\nAnn",
        "research, good luck!\nAda Byron\n\nSent from my iPhone",
        "Thanks for the reminder! research\nKind regards\nAda Byron\nGet Outlook for Android",
        "research\n-- \nAttack Dogs Ltd",
    ],
)
def test_a_greeting_and_a_sign_off_are_set_aside(text):
    found = read(text, IN_A_GAME)
    assert (found.is_exact, found.orders) == (True, ("research",))


@pytest.mark.parametrize(
    "text",
    [
        "end\nThanks,\nWait",
        "end\nThanks,\nSam",
        "end\nThanks for not playing it",
        "end\nForschen",
        "end\n\nReserch",
        "- move A d3\n- Oops",
    ],
)
def test_nothing_that_may_bear_on_the_orders_is_set_aside(text):
    assert not is_played(read(text, IN_A_GAME))


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("Accept.", commands.Accept()),
        ("I accept, thanks!", commands.Accept()),
        ("I'd love to accept the invitation", commands.Accept()),
        ("accept entropy Blue Moon; 7", commands.Accept(entropy="Blue Moon; 7")),
        ("Accept as Kim. Good luck!", commands.Accept("Kim")),
        ("Accept, as Kim", commands.Accept("Kim")),
        ("accept as “Kim”", commands.Accept("Kim")),
        ("\u2066Accepted as Kim", commands.Accept("Kim")),
        ("accept as Dr. J. Who", commands.Accept("Dr. J. Who")),
        ("accept as robin hood", commands.Accept("robin hood")),
        ("accept as Anne-Marie O'Neil", commands.Accept("Anne-Marie O'Neil")),
        ("name robin_99", commands.Rename("robin_99")),
        ("Hi, HELP", commands.Help()),
        ("Can you show me the board?", commands.Board()),
        ("card Agile", commands.Cards("Agile")),
        (
            "new alpha-sector with a@x.org, bot and Sam quick",
            commands.NewGame(map="alpha-sector", people=("a@x.org", "Sam"), bots=("captain",), quick=True),
        ),
        ("New Alpha Sector with a@x.org<mailto:a@x.org>.", commands.NewGame(map="alpha-sector", people=("a@x.org",))),
        ("invite [a@x.org](mailto:a@x.org)", commands.Invite("a@x.org")),
        ("pause until 2030-01-05", commands.Pause(Period(until=Day(5, 1, 2030)))),
        ("give blue 12h", commands.Give(12 * HOUR, "blue")),
        (
            "new game with admiral bot and Sam",
            commands.NewGame(people=("Sam",), bots=("admiral",)),
        ),
        ("give Pilot 19120 2 days", commands.Give(2 * DAY, "Pilot 19120")),
        ("substitute blue with sam@x.org", commands.Invite("sam@x.org", seat="blue")),
        ("remind 24h, 2h", commands.Remind((DAY, 2 * HOUR))),
        ("Time zone Europe/Paris", commands.TimeZone("Europe/Paris")),
        ("sleep 11pm-7am", commands.Sleep("23:00", "07:00")),
        ("sleep 23:00-7:30", commands.Sleep("23:00", "07:30")),
        ("note (b2?) is weak; watch it!", commands.Note("(b2?) is weak; watch it!")),
    ],
)
def test_a_command_is_read_among_greetings(line, command):
    found = read(f"Hello,\n{line}\nRegards,\nAda", ELSEWHERE)
    assert (found.is_exact, found.command) == (True, command)


@pytest.mark.parametrize(
    ("players", "people", "quick"), [({"Tom", "Tom Quick"}, "Tom Quick", False), ({"Tom"}, "Tom", True)]
)
def test_a_name_that_ends_like_an_option_is_a_name_if_someone_has_it(players, people, quick):
    found = read("new game with Tom Quick", Scene(players_among=players.intersection))
    assert (found.is_exact, found.command) == (True, commands.NewGame(people=(people,), quick=quick))


def test_one_mail_can_invite_two_hundred():
    people = tuple(f"player{number}@example.org" for number in range(200))
    found = read(f"new league Big League with {', '.join(people)}", ELSEWHERE)
    assert (found.is_exact, found.command.people) == (True, people)


@pytest.mark.parametrize(
    "chat",
    ["Stop it", "Leave my ships alone", "Name your price", "Give my love to Sam", "Note that I am away", "New!"],
)
def test_prose_is_no_command(chat):
    assert read(chat, IN_A_GAME).command is None


def test_no_condition_governs_a_command():
    assert read("attack A d4\nif won: advance; resign", IN_A_GAME).command is None


def test_table_talk_is_kept_as_typed():
    found = read("Say: Ha; take THAT!\nmove A d3; say thanks, Bob\nend", IN_A_GAME)
    assert (found.is_exact, found.talk, found.orders) == (True, "Ha; take THAT!\nthanks, Bob", ("move A d3\nend",))


def test_telling_the_only_other_player_is_table_talk_and_telling_one_of_several_is_asked_about():
    text = "research\ntell Bob: the taxi is coming"
    found = read(text, IN_A_GAME)
    assert (found.is_exact, found.talk) == (True, "the taxi is coming")
    found = read(text, replace(IN_A_GAME, names={"red": "Ann", "blue": "Bob", "green": "Mei"}))
    assert (found.is_exact, "everyone in the game" in found.doubt_of_talk) == (False, True)


@pytest.mark.parametrize("text", [f"say {LONG}{WRAPPED}end", "say Hello\nGo north\nend", "say I wait; research\nend"])
def test_talk_that_may_hold_an_order_is_asked_about(text):
    assert not is_played(read(text, IN_A_GAME))


@pytest.mark.parametrize(
    "text", ["Hi Bob,\nPreview.\nresearch", "preview: research", "research\nPreview please", "preview 1"]
)
def test_preview_may_stand_anywhere(text):
    found = read(text, scene_at("action", choices=["research"]))
    assert (found.is_exact, found.preview, found.orders) == (True, True, ("research",))
