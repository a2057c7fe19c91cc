import pytest

from games.mail.handling.commands import grammar
from games.mail.reading import Command, could_be_read
from games.mail.reading.sorting import sort_lines
from games.matching import WRAPPED

LONG = "I have a feeling that this game of ours is about to come to a very sudden"


def sort(text):
    return sort_lines(text.split("\n"), ["Ada Byron"], grammar(), could_be_read)


def rest(text):
    return "\n".join(filter(None, sort(text).rest))


@pytest.mark.parametrize(
    "text",
    [
        "Hi Ed,\n\nresearch\n\nThanks,\nAlex",
        "Hello there! research",
        "Good morning,\nSorry for the delay.\nresearch\nGood luck!\nAda",
        "Hi Quantum, research. Cheers, Sam",
        "research\n- Sam",
        "research\n\nSam",
        "research, good luck!\nAda Byron\n\nSent from my iPhone",
        "Thanks for the reminder! research\nKind regards\nJan Smit\nGet Outlook for Android",
    ],
)
def test_a_greeting_and_a_sign_off_are_set_aside(text):
    assert rest(text).rstrip(".") == "research"


@pytest.mark.parametrize(
    "text",
    [
        "Hi, Research",
        "end\nThanks,\nWait",
        "end\nThanks for not playing it",
        "end\nForschen",
        "end\n\nReserch",
        "- move A c3\n- Oops",
    ],
)
def test_nothing_that_may_bear_on_the_orders_is_set_aside(text):
    assert text.split()[-1] in rest(text)


@pytest.mark.parametrize(
    ("line", "name", "argument"),
    [
        ("Accept.", "accept", ""),
        ("I accept, thanks!", "accept", ""),
        ("I'd love to accept the invitation", "accept", ""),
        ("accept entropy Blue Moon; 7", "accept", "entropy Blue Moon; 7"),
        ("Accept as Kim. Good luck!", "accept", "as Kim"),
        ("Accept, as Kim", "accept", "as Kim"),
        ("accept as “Kim”", "accept", "as Kim"),
        ("\u2066Accepted as Kim", "accept", "as Kim"),
        ("accept as Dr. J. Who", "accept", "as Dr. J. Who"),
        ("Hi Ed, HELP", "help", ""),
        ("Can you show me the board?", "board", ""),
        ("card Agile", "card", "Agile"),
        ("new alpha-sector with a@x.org, bot and Sam quick", "new", "alpha-sector with a@x.org, bot and Sam quick"),
        ("New Alpha Sector with a@x.org<mailto:a@x.org>.", "new", "Alpha Sector with a@x.org"),
        ("invite [a@x.org](mailto:a@x.org)", "invite", "a@x.org"),
        ("pause until 2030-01-05", "pause", "until 2030-01-05"),
        ("give blue 12h", "give", "blue 12h"),
        ("substitute blue with sam@x.org", "invite", "blue with sam@x.org"),
        ("remind 24h, 2h", "remind", "24h, 2h"),
        ("Time zone Europe/Paris", "timezone", "Europe/Paris"),
    ],
)
def test_a_command_is_read_among_greetings(line, name, argument):
    found = sort(f"Hello,\n{line}\nRegards,\nAda")
    assert ([command for command, _ in found.commands], any(found.rest)) == ([Command(name, argument)], False)


@pytest.mark.parametrize(
    "chat", ["Stop it", "Leave my ships alone", "Name your price", "Give my love to Sam", "if won: advance; resign"]
)
def test_prose_is_no_command(chat):
    assert sort(chat).commands == []


def test_table_talk_is_kept_as_typed():
    found = sort("Say: Ha; take THAT!\nmove A c3; say thanks, Bob\nend")
    assert (found.talk, found.rest) == (["Ha; take THAT!", "thanks, Bob"], ["", "move A c3;", "end"])
    assert not found.talk_is_unclear


@pytest.mark.parametrize("text", [f"say {LONG}{WRAPPED}\nend", "say Hello\nGo north\nend", "say I wait; research"])
def test_talk_that_may_hold_an_order_is_unclear(text):
    assert sort(text).talk_is_unclear


@pytest.mark.parametrize("text", ["Hi Ed,\nPreview.\nresearch", "preview: research", "research\nPreview please"])
def test_preview_may_stand_anywhere(text):
    assert (sort(text).preview, rest(text)) == (True, "research")
