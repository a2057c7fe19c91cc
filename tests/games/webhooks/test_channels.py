from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Game, Webhook
from games.services.competitions.match_games import run_competitions
from games.services.gameplay.bots import move_bots
from games.services.notifications import channels, webhooks
from tests.games.webhooks.receivers import deliver
from tests.support.competitions import game_between, make_competition
from tests.support.games import play_on, start_game
from tests.support.staging import mail_kinds, red_to_act

HANDLES = {"discord_id": "80351110224678912", "slack_id": "U012AB3CD"}
SHIPS = {"red": {"ships": "A3@c4"}, "blue": {"ships": "A3@g6"}}


def attach(player, path, chat):
    """Gives the posts that this leads to at once, and forgets them."""
    player.ok("PUT", f"{path}/channel", {"url": chat.url, "format": chat.format})
    return posts_in(chat)


def posts_in(chat):
    deliver()
    posts, chat.taken = chat.taken, []
    return posts


def test_a_channel_hears_each_turn_once_and_mentions_whoever_is_next(clock, ann, bob, chat):
    bob.ok("PATCH", "/me", HANDLES)
    game_id = red_to_act(ann, bob, **SHIPS)
    hello, board = attach(ann, f"/games/{game_id}", chat)
    assert hello.text.endswith("You will hear of the turns of Alpha Sector here.")
    assert ("Your move, ann." in board.text, board.pinged) == (True, set())
    ann.play(game_id, "move A c3")
    ann.ok("POST", f"/games/{game_id}/messages", {"text": "between us"})
    assert posts_in(chat) == []
    ann.play(game_id, "research; end")
    (post,) = posts_in(chat)
    heading, *story, call = post.text.splitlines()
    assert heading == "Alpha Sector, with ann and bob."
    assert "c3" in story[-1]
    assert "between us" not in post.text
    assert call.startswith("Your move, bob. You have ")
    assert call.endswith(Game.objects.get().url)
    assert post.pinged == {HANDLES[f"{chat.format}_id"]}
    assert (post.picture is not None) == (chat.format == "discord")
    bob.ok("POST", f"/games/{game_id}/resignation")
    (last,) = posts_in(chat)
    assert ("and ann (red) won." in last.text, "c3" in last.text, last.pinged) == (True, False, set())
    assert not webhooks.due()


def test_no_name_or_title_pings_anyone_and_a_long_story_is_cut_to_fit(add_player, chat):
    names = ["<!channel> &&&&&&&&&&&&&&&&&&&&&&&&&&&&&", "*_" * 19 + "x"]
    one, other = (add_player(name, f"{number}@example.org") for number, name in enumerate(names))
    for player in (one, other):
        player.ok("PATCH", "/me", HANDLES)
    # On the usual map, which takes fewer cubes, the game may end before its story is long enough.
    game_id = start_game(one, other, map="terra-minor", title="@everyone <@1234> <@&5> <!here> @channel")
    attach(one, f"/games/{game_id}", chat)
    play_on(game_id, one, other, until=lambda game: game["turn"] > 14)
    (post,) = posts_in(chat)
    assert post.pinged == {HANDLES[f"{chat.format}_id"]}
    assert (post.text.splitlines()[1], "Your move, " in post.text) == ("…", True)


def test_a_bots_turn_shares_the_post_of_the_move_before_it(ann, discord):
    game_id = red_to_act(ann, terms={"bots": ["cadet"]}, **SHIPS)
    attach(ann, f"/games/{game_id}", discord)
    ann.play(game_id, "research; end")
    assert posts_in(discord) == []
    while not Game.objects.get().waiting_account:
        move_bots()
    (post,) = posts_in(discord)
    assert [line.split()[0] for line in post.text.splitlines()[-3:]] == ["ann", "Cadet", "Your"]


def test_a_post_that_fails_is_made_again_from_the_game_as_it_then_is(clock, ann, bob, discord):
    game_id = red_to_act(ann, bob, **SHIPS)
    attach(ann, f"/games/{game_id}", discord)
    discord.failure = 429
    ann.play(game_id, "move A c3; end")
    assert (posts_in(discord), bob.ok("GET", f"/games/{game_id}/channel")["channel"]["working"]) == ([], False)
    bob.play(game_id, "move A g5; end")
    discord.failure = None
    clock.shift(10)
    (post,) = posts_in(discord)
    assert all(each in post.text for each in ("c3", "g5", "Your move, ann."))


def test_the_others_see_it_but_not_its_address_and_any_of_them_removes_it(ann, bob, discord):
    game = f"/games/{start_game(ann, bob)}"
    attach(ann, game, discord)
    assert attach(ann, game, discord) == []
    seen = bob.get(f"{game}/channel")
    assert (seen.json()["channel"]["added_by"], "hooks.example" in seen.text) == ("ann", False)
    for _ in range(2):
        bob.ok("DELETE", f"{game}/channel")
    assert (ann.ok("GET", f"{game}/channel"), Webhook.objects.count()) == ({"channel": None}, 0)
    assert [each["story"] for each in bob.ok("GET", f"{game}/incidents")["results"]] == [
        ["ann (red) added a chat channel, to which the moves are posted, but no table talk."],
        ["bob (blue) removed the chat channel."],
    ]


def test_someone_who_leaves_before_the_start_takes_their_channel_along(ann, bob, cat, discord):
    game = f"/games/{ann.ok('POST', '/games', {'map': 'gamma-sector', 'invite': ['bob', 'cat']})['id']}"
    bob.ok("POST", f"{game}/seats")
    attach(bob, game, discord)
    bob.ok("DELETE", f"{game}/seats/me")
    cat.ok("POST", f"{game}/seats")
    while ann.ok("GET", game)["status"] == "open":
        ann.ok("POST", f"{game}/invitations", {"bot": "cadet"})
    assert (posts_in(discord), Webhook.objects.count()) == ([], 0)


def test_a_deleted_channel_is_reported_to_whoever_added_it(ann, bob, discord):
    discord.failure = 404
    attach(ann, f"/games/{start_game(ann, bob)}", discord)
    assert (len(discord.received), mail_kinds(ann).count("webhook_disabled")) == (1, 1)


def test_a_competitions_channel_has_its_log_its_games_and_nothing_else_of_the_organisers(ann, bob, cat, discord):
    league = make_competition(ann, [bob, cat], name="Cup")
    assert attach(ann, f"/competitions/{league}", discord)[-1].text.startswith("Cup: The organiser added a chat")
    start_game(ann, bob)
    make_competition(ann, [bob, cat], name="Another")
    ann.ok("POST", f"/competitions/{league}/start")
    run_competitions()
    began, game = [post.text for post in posts_in(discord)]
    assert (began.startswith("Cup: Play began."), "Your move, " in game) == (True, True)
    cat.ok("POST", f"/games/{game_between(ann, league, 'cat')}/resignation")
    run_competitions()
    assert any(post.text.startswith("Cup: bob beat cat.") for post in posts_in(discord))
    assert not webhooks.due()


def test_channels_are_limited_and_forgotten_after_the_end(ann, bob, discord, monkeypatch):
    monkeypatch.setattr(channels, "MOST_CHANNELS", 1)
    first, second = (f"/games/{start_game(ann, bob)}" for _ in range(2))
    attach(ann, first, discord)
    assert ann.refused("PUT", f"{second}/channel", {"url": discord.url, "format": "discord"}) == (409, "limit_reached")
    bob.ok("POST", f"{first}/resignation")
    attach(ann, second, discord)
    for days, left in ((1, 2), (8, 1)):
        channels.purge(timezone.now() + timedelta(days=days))
        assert Webhook.objects.count() == left


def test_the_address_of_a_channels_page_is_not_taken_for_its_webhook(ann, bob):
    body = {"url": "https://discord.com/channels/1/2"}
    assert ann.refused("PUT", f"/games/{start_game(ann, bob)}/channel", body) == (422, "invalid_webhook_url")


@pytest.mark.parametrize(
    ("field", "typed", "kept"),
    [
        ("discord_id", " <@80351110224678912> ", "80351110224678912"),
        ("discord_id", "", ""),
        ("discord_id", "@bob", None),
        ("discord_id", "<@&80351110224678912>", None),
        ("slack_id", "<@U012AB3CD>", "U012AB3CD"),
        ("slack_id", "<!channel>", None),
    ],
)
def test_a_handle_is_an_id_and_nothing_else(ann, field, typed, kept):
    answer = ann.patch("/me", json={field: typed}).json()
    assert (answer.get(field), answer.get("field")) == (kept, field if kept is None else None)
