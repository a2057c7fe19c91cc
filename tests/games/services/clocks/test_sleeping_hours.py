from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from games.sleeping_hours import SleepingHours
from tests.support.staging import hours_left, pass_time, red_to_act, timeouts_of


def sleep(player, start, end, **more):
    return player.ok("PATCH", "/me", {"sleeping_hours": {"start": start, "end": end}} | more)


@pytest.mark.parametrize(
    ("hours", "deadline", "moved_to"),
    [
        ("23:00 07:00", "2027-02-01T21:59", "2027-02-01T21:59"),
        ("23:00 07:00", "2027-02-01T22:00", "2027-02-02T06:00"),
        ("23:00 07:00", "2027-02-02T06:00", "2027-02-02T06:00"),
        # Paris skips 02:00 to 03:00 on 28 March, and repeats it on 31 October.
        ("23:00 07:00", "2027-03-27T23:00", "2027-03-28T05:00"),
        ("23:00 07:00", "2027-10-30T23:00", "2027-10-31T06:00"),
        ("22:00 02:30", "2027-03-28T00:30", "2027-03-28T01:00"),
        ("22:00 02:30", "2027-10-31T00:10", "2027-10-31T00:30"),
        ("22:00 02:30", "2027-10-31T01:10", "2027-10-31T01:30"),
    ],
)
def test_they_follow_the_wall_clock(hours, deadline, moved_to):
    deadline, moved_to = (datetime.fromisoformat(each).replace(tzinfo=UTC) for each in (deadline, moved_to))
    assert SleepingHours(*hours.split()).next_awake(deadline, ZoneInfo("Europe/Paris")) == moved_to


def test_a_deadline_in_them_moves_to_their_end_and_adds_nothing_to_the_bank(clock, ann, bob):
    games = [red_to_act(ann, bob) for _ in range(2)]
    assert sleep(ann, "20:00", "06:00", time_zone="Asia/Tokyo")["sleeping_hours"] == {"start": "20:00", "end": "06:00"}
    pass_time(clock, seconds=0)
    assert hours_left(ann, games[0]) == 81
    pass_time(clock, hours=73)
    assert ann.play(games[1], "end")["game"]["seats"][0]["time_bank"] == 0
    pass_time(clock, hours=7, minutes=59)
    assert timeouts_of(ann) == []
    pass_time(clock, minutes=1)
    assert timeouts_of(ann) == [("red", "autopilot")]


def test_changing_them_cannot_put_a_deadline_off_for_ever(clock, ann, bob):
    red_to_act(ann, bob)
    pass_time(clock, hours=71)
    for hour in range(11, 11 + 26):
        assert timeouts_of(ann) == [] or hour > 35
        sleep(ann, f"{hour % 24:02}:00", f"{(hour + 12) % 24:02}:00")
        pass_time(clock, hours=1)
    assert timeouts_of(ann) == [("red", "autopilot")]


@pytest.mark.parametrize(("start", "end"), [("07:00", "23:00"), ("07:00", "07:00"), ("25:00", "07:00")])
def test_hours_that_are_no_night_are_refused(ann, start, end):
    assert ann.refused("PATCH", "/me", {"sleeping_hours": {"start": start, "end": end}}) == (422, "invalid_request")


def test_their_length_spans_midnight():
    assert SleepingHours("23:30", "07:00").length == timedelta(hours=7.5)
