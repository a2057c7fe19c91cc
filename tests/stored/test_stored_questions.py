"""Questions and mail that a release left open. `questions.py` asked them, and noted what that release did next."""

from datetime import datetime, timedelta

import pytest

from tests.games.mail.post import headline, text
from tests.stored import questions
from tests.stored.migrating import KEPT_AS, held_in, install
from tests.support.servers import eventually
from tests.support.site import AT_FULL_SPEED

RELEASE = "7745f1d"
HELD = held_in(RELEASE)
ASKED = HELD["asked"]


@pytest.fixture(params=KEPT_AS)
def site(make_site, request):
    site = install(RELEASE, request.param, make_site, request)
    site.environment |= AT_FULL_SPEED
    yield site
    assert "Traceback" not in site.log(), site.log()


def start(site, **later):
    site.serve(at=(datetime.fromisoformat(HELD["stopped_at"]) + timedelta(**later)).isoformat())
    return questions.clients(site, ASKED)


def mail_about(site, name, game_id, opening):
    def found():
        of_the_game = [each for each in site.mail_to(f"{name}@example.org") if game_id in each["Subject"]]
        return [each for each in of_the_game if headline(each).startswith(opening)]

    return text(eventually(found, f'{name} to read "{opening}"')[0])


def with_fields_of(released, now):
    if isinstance(released, dict):
        return {name: with_fields_of(value, now[name]) for name, value in released.items()}
    if isinstance(released, list):
        return [with_fields_of(*pair) for pair in zip(released, now, strict=True)]
    return now


def tells_of_the_change(question):
    return "played only if you answer" in question and "in place of a timeout" not in question


def test_each_answer_does_what_it_did_in_the_release(site):
    gus = start(site)["gus"]
    effects = questions.answer_all(site, ASKED)
    for name, released in ASKED["effects"].items():
        assert with_fields_of(released, effects[name]) == released, name
    (league,) = gus.ok("GET", "/competitions")["results"]
    assert (league["name"], league["meetings"]) == ("Spring League", 2)


def test_orders_that_were_held_for_the_deadline_are_asked_about_again_and_not_played(site):
    eve, game_id = start(site)["eve"], ASKED["games"]["deadline"]
    assert tells_of_the_change(mail_about(site, "eve", game_id, "This still waits"))
    assert "does not count against you" in mail_about(site, "eve", game_id, "You ran out of time")
    eventually(lambda: eve.game(game_id)["waiting"]["player"] == "blue", "the autopilot")
    seat = eve.game(game_id)["seats"][0]
    assert (seat["status"], seat["timeouts"]) == ("taken", 0)
    sources = {each["source"] for each in eve.ok("GET", f"/games/{game_id}/submissions?limit=200")["results"]}
    assert ("autopilot" in sources, "mail" in sources) == (True, False)


def test_old_news_logs_and_unsent_mail_are_told(site):
    players, games = start(site, hours=1), ASKED["games"]
    released = {name: ASKED[name] for name in ("events", "logs")}
    assert with_fields_of(released, questions.told(players, ASKED)) == released
    assert "You timed out" in mail_about(site, "gus", games["timed out"], "You ran out of time")
    assert "gus (red) forfeited" in mail_about(site, "fay", games["timed out"], "You")
    assert tells_of_the_change(mail_about(site, "eve", games["unsent"], "Play these orders?"))
