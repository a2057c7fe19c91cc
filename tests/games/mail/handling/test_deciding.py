"""What a mail gets, from what was read and a few facts. No test here may touch the database."""

import itertools

import pytest

from games.mail.handling.decide import (
    MAY_TAKE_IT_BACK,
    Ask,
    AskAgain,
    Do,
    Explain,
    Facts,
    Preview,
    Question,
    Withdraw,
    decide,
)
from games.reader import Reading, commands

PROVED = Facts(is_proved=True)
ORDERS = ("research\nend",)
ASKED = Facts(is_proved=True, question=Question(is_open=True, holds_orders=True, orders=ORDERS[0]))


@pytest.mark.parametrize(
    ("reading", "facts", "decision"),
    [
        (Reading(is_exact=True, orders=ORDERS), PROVED, Do(ORDERS[0])),
        (Reading(is_exact=True, command=commands.Resign()), PROVED, Do(command=commands.Resign())),
        (Reading(command=commands.Help()), Facts(is_proved=False), Do(command=commands.Help())),
        (Reading(is_exact=True, orders=ORDERS, preview=True), PROVED, Preview(would_be_played=True)),
        (Reading(unread=("Lovely day",)), PROVED, Explain("nothing found")),
        (Reading(is_exact=True, yes=True), ASKED, Do(ORDERS[0], confirms=True)),
        (Reading(yes=True, unread=("but not yet",)), ASKED, AskAgain(doubts=(MAY_TAKE_IT_BACK,))),
        (Reading(is_exact=True, no=True), ASKED, Withdraw()),
        (Reading(is_exact=True, orders=("end",)), ASKED, Do("end")),
        (Reading(is_exact=True, yes=True), Facts(True, Question(is_open=True, holds_orders=True)), AskAgain()),
        (Reading(is_exact=True, yes=True), Facts(True, invitation="game"), Do(command=commands.Accept())),
    ],
)
def test_each_kind_of_mail_gets_its_decision(reading, facts, decision):
    assert decide(reading, facts) == decision


@pytest.mark.parametrize(
    ("reading", "facts"),
    [
        (Reading(orders=ORDERS), PROVED),
        (Reading(is_exact=True, orders=ORDERS), Facts(is_proved=False)),
        (Reading(is_exact=True, orders=ORDERS), Facts(is_proved=True, doubt_of_position="It may be old.")),
        (Reading(is_exact=True, orders=ORDERS, cheaper="end"), PROVED),
        (Reading(command=commands.Resign()), PROVED),
    ],
)
def test_a_guess_a_slip_or_a_mail_that_may_be_forged_is_asked_about(reading, facts):
    assert isinstance(decide(reading, facts), Ask)


def test_no_reading_that_is_not_exact_plays_orders_or_changes_anything():
    fields = {
        "orders": [(), ORDERS, ("end", "research")],
        "command": [None, commands.Resign(), commands.Help()],
        "talk": ["", "Hello"],
        **{name: [False, True] for name in ("yes", "no", "is_picked", "passes_on", "preview")},
    }
    invited = Facts(is_proved=True, invitation="game")
    resigning = Facts(is_proved=True, question=Question(is_open=True, holds_orders=False, command=commands.Resign()))
    for values in itertools.product(*fields.values()):
        reading = Reading(**dict(zip(fields, values, strict=True)))
        for facts in (PROVED, ASKED, invited, resigning) if reading.orders or not reading.is_picked else ():
            decision = decide(reading, facts)
            if isinstance(decision, Do):
                assert (decision.orders, decision.command) in [("", None), ("", commands.Help())], (reading, facts)
