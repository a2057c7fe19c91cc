import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import connection, transaction

from games.news import Said
from games.services.notifications import feed
from tests.support.games import start_game
from tests.support.servers import eventually
from tests.support.staging import account_of, publish


def talk(text):
    return Said(game="g", player="red", text=text)


def texts(page):
    return [event["text"] for event in page["results"]]


def test_the_feed_tells_an_invitee_of_the_invitation_and_then_the_start(ann, bob):
    game_id = start_game(ann, bob)
    events = bob.ok("GET", "/events")["results"]
    assert [event["type"] for event in events][:2] == ["invited", "game_started"]
    assert {event["game"] for event in events} == {game_id}


def test_next_links_lead_through_the_whole_feed(ann):
    publish([(account_of(ann).pk, talk(str(number))) for number in range(6)])
    pages = [ann.ok("GET", "/events?limit=3")]
    pages.append(ann.ok("GET", pages[0]["next"]))
    assert [texts(page) for page in pages] == [["0", "1", "2"], ["3", "4", "5"]]
    assert pages[1]["next"] is None
    assert ann.ok("GET", f"/events?after={pages[1]['cursor']}") == pages[1] | {"results": []}


def test_now_and_a_cursor_past_the_end_both_skip_only_the_past(ann):
    publish([(account_of(ann).pk, talk("past"))])
    (cursor,) = {ann.ok("GET", f"/events?after={after}")["cursor"] for after in ("now", 10**17)}
    publish([(account_of(ann).pk, talk("future"))])
    assert texts(ann.ok("GET", f"/events?after={cursor}")) == ["future"]


def test_a_cursor_never_passes_an_event_whose_transaction_commits_late(ann):
    """The suite runs this on PostgreSQL too, where the second writer could otherwise commit first."""
    account_id, written, may_commit = account_of(ann).pk, threading.Event(), threading.Event()

    def write(text, hold):
        with transaction.atomic():
            publish([(account_id, talk(text))])
            if hold:
                written.set()
                assert may_commit.wait(60)
        connection.close()

    with ThreadPoolExecutor(2) as pool:
        slow = pool.submit(write, "slow", hold=True)
        assert written.wait(60)
        quick = pool.submit(write, "quick", hold=False)
        eventually(lambda: quick.done() or is_held_up())
        early = feed.news_after(account_id, 0, 10)
        may_commit.set()
        slow.result(), quick.result()
    late = ann.ok("GET", f"/events?after={early[-1].id if early else 0}")
    assert [each.text for each in early] + texts(late) == ["slow", "quick"]


def is_held_up():
    if connection.vendor == "sqlite":
        return True
    with connection.cursor() as cursor:
        cursor.execute("SELECT count(*) FROM pg_locks WHERE NOT granted")
        return cursor.fetchone()[0]
