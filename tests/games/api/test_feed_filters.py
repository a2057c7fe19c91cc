import json

from games.services.notifications import feed
from tests.games.api.live import over, streaming
from tests.support.games import start_game


def say(player, game_id, text):
    return player.ok("POST", f"/games/{game_id}/messages", {"text": text})


def test_the_feed_is_filtered_by_type_and_game_and_its_pages_miss_nothing(ann, bob, monkeypatch):
    monkeypatch.setattr(feed, "MOST_SIFTED", 3)
    one, other = start_game(ann, bob), start_game(ann, bob)
    for number in range(4):
        say(bob, one, f"one {number}")
        say(bob, other, f"other {number}")
    pages = [ann.ok("GET", f"/events?type=said,reminder&game={one}&limit=1")]
    while pages[-1]["next"]:
        pages.append(ann.ok("GET", pages[-1]["next"]))
    assert [each["text"] for page in pages for each in page["results"]] == [f"one {number}" for number in range(4)]
    assert pages[-1]["cursor"] == ann.ok("GET", "/events?after=now")["cursor"]
    assert ann.get("/events?type=your_move").json()["field"].startswith("type")


def test_a_stream_is_filtered_too(live, ann, bob):
    one, other = start_game(ann, bob), start_game(ann, bob)
    with streaming(over(live, ann), params={"type": "said", "game": one}) as stream:
        say(bob, other, "elsewhere")
        bob.ok("POST", f"/games/{one}/time-gifts", {"seconds": 60})
        say(bob, one, "here")
        assert [each["text"] for each in stream.until_said("here")] == ["here"]


def test_the_feed_waits_for_an_event_that_is_wanted_and_holds_no_lane_meanwhile(live, ann, bob):
    game_id, client = start_game(ann, bob), over(live, ann)
    # The suite's check of each answer would wait for its body.
    client.event_hooks = {}
    request = client.build_request("GET", "/events?after=now&type=said&wait=60")
    waiting = [client.send(request, stream=True) for _ in range(5)]
    bob.ok("POST", f"/games/{game_id}/time-gifts", {"seconds": 60})
    say(bob, game_id, "there you are")
    for answer in waiting:
        page = json.loads(answer.read())
        assert [(each["id"], each["text"]) for each in page["results"]] == [(page["cursor"], "there you are")]


def test_a_wait_ends_with_an_empty_page(live, ann, bob):
    start_game(ann, bob)
    assert over(live, ann).ok("GET", "/events?type=said&wait=1") == ann.ok("GET", "/events?after=now")
