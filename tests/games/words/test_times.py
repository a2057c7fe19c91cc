from datetime import UTC, datetime

import pytest

from games.words import duration, moment


@pytest.mark.parametrize(
    ("seconds", "words"),
    [
        (3 * 86400, "3 days"),
        (86400 + 4 * 3600 + 59 * 60, "1 day 4 hours"),
        (86400 + 60, "1 day"),
        (3599.9, "1 hour"),
        (61, "1 minute 1 second"),
        (2, "2 seconds"),
        (-5, "0 seconds"),
    ],
)
def test_duration(seconds, words):
    assert duration(seconds) == words


@pytest.mark.parametrize(
    ("hour", "zone", "words"),
    [
        (0, "Europe/Paris", "Sunday 25 October 2026 at 02:30 CEST (UTC+2)"),
        (1, "Europe/Paris", "Sunday 25 October 2026 at 02:30 CET (UTC+1)"),
        (1, "UTC", "Sunday 25 October 2026 at 01:30 UTC"),
        (1, "Europe/London", "Sunday 25 October 2026 at 01:30 GMT (UTC)"),
        (1, "America/St_Johns", "Saturday 24 October 2026 at 23:00 NDT (UTC-2:30)"),
        (1, "Asia/Kathmandu", "Sunday 25 October 2026 at 07:15 UTC+5:45"),
    ],
)
def test_a_moment_is_unambiguous_on_the_night_the_clocks_go_back(hour, zone, words):
    assert moment(datetime(2026, 10, 25, hour, 30, tzinfo=UTC), zone) == words


def test_a_time_with_no_zone_is_refused():
    with pytest.raises(ValueError, match="no time zone"):
        moment(datetime.fromisoformat("2026-10-25T01:30"), "UTC")
