"""What happens besides the moves is kept, and told to every player."""

from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Incident
from games.services.gameplay import story
from games.services.upkeep import moderation
from tests.games.mail.post import body, text
from tests.support.staging import account_of, news_of, red_to_act

DAY = 86400
THREE = {"red": {"ships": "A3@c2"}, "blue": {"ships": "A5@d3"}, "green": {"ships": "A6@a1"}}


def asides(player, game):
    return [line for each in player.ok("GET", f"/games/{game}/incidents")["results"] for line in each["story"]]


@pytest.fixture
def table(post, ann, bob, cat):
    """A game of three, which waits on ann."""
    game = red_to_act(ann, bob, cat, **THREE)
    post.collect()
    return game


def test_a_gift_an_extension_and_a_vacation_reach_every_player(post, table, ann, bob, cat):
    bob.ok("POST", f"/games/{table}/time-gifts", {"to": "red", "seconds": DAY})
    moderation.extend_clock(game_id=table, color="red", time=timedelta(hours=2))
    bob.ok("POST", "/me/vacation", {"seconds": 3 * DAY})
    bob.ok("DELETE", "/me/vacation")
    told = [
        "bob (blue) gave ann (red) 1 day more.",
        "The host gave ann (red) 2 hours more.",
        "bob (blue) went on vacation for 3 days.",
        "bob (blue) came back early from vacation.",
    ]
    assert asides(cat, table) == told
    assert [news.what for news in news_of(cat, "notice")] == [
        "time_given",
        "time_extended",
        "vacation_began",
        "vacation_ended",
    ]
    to_ann = [mail for mail in post.collect() if mail["To"] == ann.email]
    assert [text(mail).count(line) for mail, line in zip(to_ann, told, strict=True)] == [1] * 4
    ann.play(table, "end"), bob.play(table, "end")
    assert " ".join(told) in text(post.latest(cat.email))


def test_a_proposal_has_its_true_proposer_and_the_length_that_agreeing_gives(post, table, ann, bob, cat):
    cat.ok("POST", f"/games/{table}/pause", {"seconds": 60})
    cat.ok("POST", f"/games/{table}/abandonment")
    bob.ok("POST", f"/games/{table}/abandonment")
    bob.ok("POST", f"/games/{table}/pause", {"seconds": 10 * DAY})
    assert ann.game(table)["proposals"] == [
        {"what": "pause", "player": "green", "seconds": 60},
        {"what": "abandon", "player": "green", "seconds": None},
    ]
    assert "bob (blue) agreed with cat (green) to stop the clocks for 1 minute." in text(post.latest(ann.email))
    cat.ok("DELETE", f"/games/{table}/pause")
    assert ann.game(table)["proposals"][0] == {"what": "pause", "player": "blue", "seconds": 10 * DAY}
    ann.play(table, "end")
    assert "proposals" not in ann.game(table)
    lapsed = ["The proposal by bob (blue) to pause lapsed.", "The proposal by cat (green) to abandon the game lapsed."]
    assert asides(ann, table)[-3:] == ["cat (green) no longer wanted a pause.", *lapsed]
    assert " ".join(lapsed) in text(post.latest(bob.email))


def test_a_digest_names_who_resigned_and_offers_no_lapsed_proposal(days, table, ann, bob, cat, dan):
    ann.ok("PATCH", "/me", {"mail": "digest"})
    cat.ok("POST", f"/games/{table}/pause", {"seconds": DAY})
    bob.ok("POST", f"/games/{table}/resignation")
    moderation.replace_seat(game_id=table, color="blue", by=account_of(dan))
    days.go_by(days=1)
    (digest,) = map(text, days.mail_to(ann))
    assert (digest.count("bob (blue) resigned."), digest.count("dan (blue) resigned")) == (1, 0)
    assert "for 1 day. That is no longer open." in digest
    assert "The host handed the blue seat to dan" in text(days.mail_to(bob)[-1])


def test_many_incidents_keep_a_turn_mail_brief_and_its_reading_bounded(post, ann, bob, monkeypatch):
    monkeypatch.setattr(story, "MOST_RECENT_INCIDENTS", 20)
    bob.ok("PATCH", "/me", {"coach": False})
    game = red_to_act(ann, bob, red={"ships": "A3@c2"}, blue={"ships": "A5@d3"})
    bob.ok("POST", f"/games/{game}/time-gifts", {"seconds": DAY})
    gift = Incident.objects.get()
    Incident.objects.bulk_create(Incident(game_id=game, version=gift.version, news=gift.news) for _ in range(300))
    ann.play(game, "research; end")
    turn = post.latest(bob.email)
    assert (text(turn).count("gave ann"), "ann researched to 2 and ended" in text(turn)) == (4, True)
    history = body(post.ask(turn, "history"))
    # The board, with its own recap, follows the history.
    assert (history.count("gave ann"), "The latest turns" in history) == (20 + 4, True)


def test_a_move_asks_nothing_of_the_incidents(table, ann):
    with CaptureQueriesContext(connection) as queries:
        ann.play(table, "research; end")
    assert [query for query in queries if "games_submission" in query["sql"]]
    assert not [query for query in queries if "games_incident" in query["sql"]]
