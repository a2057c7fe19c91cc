"""Commands that waited for a yes as words, as the migration types them."""

from importlib import import_module

import msgspec
import pytest

from games.reader import commands as c
from games.reader.times import DAY, HOUR, Day, Period

migration = import_module("games.migrations.0030_typed_questions")

GAME, FRIEND = "7kq2mw9xfa", "friend@example.org"
STORED = [
    ("stop", "", c.Stop()),
    ("revoke", "", c.Revoke()),
    ("resign", "", c.Resign()),
    ("resume", "", c.Resume()),
    ("claim", "", c.Claim()),
    ("rematch", "", c.Rematch()),
    ("start", "the league now", c.Start()),
    ("finish", "", c.Finish()),
    ("delete", "my account", c.DeleteAccount()),
    ("withdraw", "my early answers", c.WithdrawAnswers()),
    ("drop out", "of the league", c.DropOut()),
    ("next season", "", c.NextSeason()),
    ("name", "Quick", c.Rename("Quick")),
    ("timezone", "new york", c.TimeZone("new york")),
    ("remind", "me 1 day, 2 hours before", c.Remind((DAY, 2 * HOUR))),
    ("remind", "24, 2", c.Remind((DAY, 2 * HOUR))),
    ("remind", "me never", c.Remind()),
    ("vacation", "", c.Vacation()),
    ("vacation", "for a week", c.Vacation(Period(7 * DAY))),
    ("vacation", "until Friday", c.Vacation(Period(until=Day(weekday=4)))),
    ("vacation", "till March 25", c.Vacation(Period(until=Day(25, 3)))),
    ("vacation", "until 2027-03-25", c.Vacation(Period(until=Day(25, 3, 2027)))),
    ("vacation", "end", c.Vacation(off=True)),
    ("sleep", "from 11pm-7:30am", c.Sleep("23:00", "07:30")),
    ("sleep", "off", c.Sleep()),
    ("mail", "every-turn for this game", c.TurnMail("every_turn", "this game")),
    ("mail", "daily digest all games", c.TurnMail("digest", "all games")),
    ("mail", "off", c.TurnMail("none")),
    ("mail", "reminders off", c.OtherMail("reminders", on=False)),
    ("standing", "orders", c.Standing()),
    ("standing", "default re-rolls when losing", c.Standing(by_default=True, rerolls="when_losing")),
    ("standing", "dangerous above 60%, clever ask", c.Standing(dangerous=60, clever="ask")),
    ("standing", "sabotage clever then cruel", c.Standing(sabotage=("clever", "cruel"))),
    ("coach", "off", c.Coach(on=False)),
    ("note", "watch e5; then build", c.Note("watch e5; then build")),
    ("note", "off", c.Note()),
    ("alias", FRIEND, c.AllowSender(FRIEND)),
    ("address", f"{FRIEND} 123 456", c.ChangeAddress(FRIEND, "123 456")),
    ("remove address", FRIEND, c.RemoveAddress(FRIEND)),
    ("block player", "bob", c.Block("bob", on=True)),
    ("unblock", "bob", c.Block("bob", on=False)),
    ("mute", "blue", c.Mute("blue", on=True)),
    ("unmute", "blue", c.Mute("blue", on=False)),
    ("pause", "yes", c.Pause()),
    ("pause", "until tomorrow", c.Pause(Period(until=Day()))),
    ("pause", "no", c.Resume()),
    ("abandon", "no", c.Abandon(off=True)),
    ("give", "1.5 days to bob", c.Give(36 * HOUR, "bob")),
    ("give", "bob 2 3 h", c.Give(3 * HOUR, "bob 2")),
    ("new", "game between bob and cat", c.NewGame(people=("bob", "cat"), is_between_others=True)),
    ("new", "game on beta sector with 2 cadet bots", c.NewGame(map="beta-sector", bots=("cadet", "cadet"))),
    (
        "new",
        f'game with "Bob, at home" <{FRIEND}> & bot, clock 3/1/7, timeout claim, 4 cubes, '
        "as ann, titled Final, entropy a, b",
        c.NewGame(
            people=(FRIEND,),
            bots=("captain",),
            clock=(3 * DAY, DAY, 7 * DAY),
            on_timeout="claim",
            cubes=4,
            own_name="ann",
            title="Final",
            entropy="a, b",
        ),
    ),
    ("new", "rated game with anyone for three, slow", c.NewGame(with_anyone=True, players=3, paces=("slow",))),
    ("accept", "as ann, entropy: any text", c.Accept("ann", "any text")),
    ("join", f"the league, https://example.org/join/{GAME} as ann", c.Join((GAME,), "ann")),
    ("invite", "an admiral bot for bob", c.Invite(bots=("admiral",), seat="bob")),
    ("invite", "blue with cat", c.Invite("cat", seat="blue")),
    ("leave", "", c.Leave()),
    ("cancel", "", c.Cancel()),
    ("cancel", "the pool", c.Leave(pool=True)),
    ("challenge", "bob", c.Challenge("bob")),
    ("summary", "stop", c.Summaries(on=False)),
    (
        "new league",
        f'"Fun with dice" with bob and {FRIEND}, I play, twice, until 30 June, 2 at once, allow pauses',
        c.NewCompetition(
            format="league",
            title="Fun with dice",
            people=("bob", FRIEND),
            plays=True,
            meetings=2,
            last_day=Day(30, 6),
            at_once=2,
            agreements=True,
        ),
    ),
    ("new knockout", "Cup, tables of 3", c.NewCompetition(format="knockout", title="Cup", players=3)),
    ("new ladder", "called Club on random", c.NewCompetition(format="ladder", title="Club", map="random")),
    ("add", f"bob, {FRIEND}", c.AddEntrants(("bob", FRIEND))),
    ("end date", "off", c.EndDate()),
    ("remove", "bob, because he left", c.Remove("bob", "he left")),
    ("bring in", f"{FRIEND} for bob", c.Substitute(FRIEND, "bob")),
    ("grant", f"bob 2 days more in game {GAME} because of flu", c.Grant("bob", 2 * DAY, GAME, "of flu")),
    ("settle", f"[{GAME}] as a win for bob", c.Settle(GAME, "bob")),
    ("settle", f"game {GAME} as a tie", c.Settle(GAME)),
    ("void", GAME, c.Void(GAME)),
    ("replay", f"{GAME} because of a fault", c.Void(GAME, replay=True, reason="of a fault")),
]


@pytest.mark.parametrize(("name", "argument", "command"), STORED)
def test_it_keeps_its_meaning(name, argument, command):
    assert msgspec.convert(migration.typed_command(name, argument), c.Command) == command


def test_every_stored_name_has_an_example():
    assert {name for name, _, _ in STORED} == migration.COMMANDS.keys()


@pytest.mark.parametrize(("name", "argument"), [("vacation", "until payday"), ("sleep", "25 to 7")])
def test_what_the_release_would_have_refused_is_no_command(name, argument):
    assert migration.typed_command(name, argument) is None
