import json

import pytest

from games.models import Game
from games.services.competitions.match_games import run_competitions
from games.webhooks import http_client
from tests.games.webhooks.receivers import deliver
from tests.support.competitions import game_between, make_competition
from tests.support.games import play_on, start_game
from tests.support.staging import mail_kinds, pass_time, red_to_act

TALK = "@everyone <!channel> <@1> **bold** [x](http://a.example) `c` & more\n# heading"


def hook(player, receiver, format):
    return player.ok("POST", "/me/webhooks", {"url": receiver.url, "format": format})


@pytest.mark.parametrize(
    ("url", "format"),
    [
        ("https://discord.com/api/webhooks/123/a-B_c", "discord"),
        ("https://ptb.discordapp.com/api/v10/webhooks/123/abc?thread_id=4", "discord"),
        ("https://discord.com/api/webhooks/123/abc/slack", "slack"),
        ("https://hooks.slack.com/services/T0/B0/abc", "slack"),
        ("https://hooks.slack.com.example/services", "standard"),
    ],
)
def test_the_format_follows_the_address(ann, url, format):
    assert ann.ok("POST", "/me/webhooks", {"url": url})["format"] == format


@pytest.mark.parametrize(("format", "field"), [("discord", "content"), ("slack", "text")])
def test_a_chat_is_told_of_your_turn_in_words(clock, ann, receiver, format, field):
    hook(ann, receiver, format)
    game_id = start_game(ann, bots=["cadet"])
    deliver()
    url = Game.objects.get(pk=game_id).url
    expected = f"Your turn, ann, on Alpha Sector against Cadet bot. You have 3 days. {url}"
    assert [each.json[field] for each in receiver.received] == [expected]


def test_a_clubs_channel_follows_its_competition_and_nothing_else(ann, bob, cat, receiver, settings):
    settings.QUANTUM_MAIL_ONLY = True
    types = ["competition_result", "competition_notice"]
    league = make_competition(ann, [bob, cat], name="@everyone Cup")
    ann.ok("POST", "/me/webhooks", {"url": receiver.url, "format": "discord", "types": types})
    start_game(ann, bots=["cadet"])
    ann.ok("POST", f"/competitions/{league}/start")
    cat.ok("POST", f"/games/{game_between(ann, league, 'cat')}/resignation")
    run_competitions()
    deliver()
    told = ("Play began.", "bob beat cat.", "It ended, and bob won.")
    assert [each.json["content"] for each in receiver.received] == [rf"\@everyone Cup\: {each}" for each in told]


def test_a_turn_that_has_been_played_is_not_announced(ann, bob, receiver):
    hook(ann, receiver, "slack")
    game_id = start_game(ann, bob)
    play_on(game_id, ann)
    deliver()
    assert receiver.received == []
    bob.ok("POST", f"/games/{game_id}/resignation")
    deliver()
    assert receiver.received[0].json["text"].startswith("The game on Alpha Sector against bob is over, and ann won.")


def test_names_and_talk_stay_text(ann, add_player, make_receiver):
    discord, slack, other = make_receiver(), make_receiver(), add_player("<b>_x_", "x@example.org")
    game_id = start_game(ann, other)
    hook(ann, discord, "discord"), hook(ann, slack, "slack")
    for player, text in [(ann, "my own"), (other, TALK), (other, "*" * 2000)]:
        player.ok("POST", f"/games/{game_id}/messages", {"text": text})
    deliver()
    marked_up, long = (each.json for each in discord.received)
    assert marked_up["allowed_mentions"] == {"parse": []}
    assert marked_up["content"].startswith(
        r"On Alpha Sector, \<b\>\_x\_ says “\@everyone \<!channel\> \<\@1\> \*\*bold\*\* "
        r"\[x\](http\://a.example) \`c\` & more \# heading”"
    )
    assert len(long["content"]) <= 2000
    assert slack.received[0].json["mrkdwn"] is False
    assert "&lt;b&gt;_x_ says “@everyone &lt;!channel&gt; &lt;@1&gt;" in slack.received[0].json["text"]


def test_a_turn_that_the_autopilot_is_playing_is_not_called_yours(clock, ann, bob, receiver):
    hook(ann, receiver, "slack")
    red_to_act(ann, bob)
    pass_time(clock, days=8)
    deliver()
    assert [each.json["text"].partition(". ")[0] for each in receiver.received] == [
        "On Alpha Sector, ann ran out of time"
    ]
    assert ann.ok("GET", "/games?waiting_on=me")["results"] == []


@pytest.fixture
def talking(ann, bob):
    """Has bob say each of these at ann's table."""
    game_id = start_game(ann, bob)
    return lambda *texts: [bob.ok("POST", f"/games/{game_id}/messages", {"text": text}) for text in texts]


@pytest.mark.parametrize(("format", "status"), [("discord", 404), ("discord", 401), ("slack", 403), ("slack", 404)])
def test_a_chat_that_is_gone_is_called_once_and_its_owner_is_told(clock, ann, talking, receiver, format, status):
    hook(ann, receiver, format)
    receiver.answer = status
    talking("one", "two")
    for _ in range(2):
        deliver()
        clock.shift(3600)
    assert len(receiver.received) == 1
    assert mail_kinds(ann).count("webhook_disabled") == 1


def test_a_ping_finds_out_that_a_chat_is_gone(ann, receiver):
    receiver.answer = 404
    ann.ok("POST", f"/me/webhooks/{hook(ann, receiver, 'discord')['id']}/pings")
    deliver()
    assert not ann.ok("GET", "/me/webhooks")["results"][0]["enabled"]


def test_a_message_that_a_chat_refuses_holds_up_no_other(ann, talking, receiver):
    made = hook(ann, receiver, "discord")
    receiver.answer = lambda out: out.write(
        b"HTTP/1.1 %d X\r\n\r\n" % (400 if b"filtered" in receiver.received[-1].body else 204)
    )
    talking("filtered", "welcome")
    deliver()
    assert ["welcome" in each.json["content"] for each in receiver.received] == [False, True]
    assert [each["status"] for each in ann.ok("GET", f"/me/webhooks/{made['id']}/deliveries")["results"]] == [204, 400]


def test_a_chat_that_refuses_everything_is_switched_off_in_the_end(clock, ann, talking, receiver):
    hook(ann, receiver, "discord")
    receiver.answer = 400
    for _ in range(2):
        assert "webhook_disabled" not in mail_kinds(ann)
        talking(*"0123456789")
        deliver()
        clock.shift(3 * 86400)
    assert "webhook_disabled" in mail_kinds(ann)


def test_discords_slack_address_gets_discords_own_escaping(ann, talking, monkeypatch):
    """Discord ignores Slack's `mrkdwn`, and that address has no way to turn mentions off."""
    posted = []
    monkeypatch.setattr(http_client, "post", lambda *request: posted.append(request) or http_client.Answer(204))
    ann.ok("POST", "/me/webhooks", {"url": "https://discord.com/api/webhooks/123/abc/slack?thread_id=4"})
    talking("@everyone **bold**")
    deliver()
    ((url, headers, body),) = posted
    assert url == "https://discord.com/api/v10/webhooks/123/abc?thread_id=4"
    assert r"\@everyone \*\*bold\*\*" in json.loads(body)["content"]
    assert json.loads(body)["allowed_mentions"] == {"parse": []}
    assert headers["User-Agent"].startswith("DiscordBot (")
