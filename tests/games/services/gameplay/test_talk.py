from tests.support.games import start_game
from tests.support.staging import news_of


def heard(player, game_id):
    return [(each["name"], each["text"]) for each in player.ok("GET", f"/games/{game_id}/messages")["results"]]


def test_talk_reaches_the_players_and_leaves_the_version(ann, bob, cat):
    game_id = start_game(ann, bob, public=True)
    bob.ok("POST", f"/games/{game_id}/messages", {"text": " <b>Good luck</b> "})
    assert heard(ann, game_id) == [("bob", "<b>Good luck</b>")]
    assert (news_of(ann, "said")[0].text, ann.game(game_id)["version"]) == ("<b>Good luck</b>", 1)
    assert cat.refused("GET", f"/games/{game_id}/messages") == (403, "not_a_player")


def test_a_muted_or_blocked_player_is_not_heard(ann, bob, cat):
    game_id = start_game(ann, bob, cat)
    ann.ok("PATCH", f"/games/{game_id}/seats/me", {"muted": ["blue"]})
    cat.ok("POST", "/me/blocks", {"name": "bob"})
    bob.ok("POST", f"/games/{game_id}/messages", {"text": "Hurry up"})
    assert heard(ann, game_id) == heard(cat, game_id) == news_of(ann, "said") == news_of(cat, "said") == []
    ann.ok("PATCH", f"/games/{game_id}/seats/me", {"muted": []})
    assert heard(ann, game_id) == heard(bob, game_id) == [("bob", "Hurry up")]


def test_text_that_looks_like_sql_is_stored_as_it_is(ann, bob):
    """On PostgreSQL a commit's statements are joined into one message."""
    game_id, text = start_game(ann, bob), "100% %s '); DELETE FROM games_game; -- \\' $$ é"
    bob.ok("POST", f"/games/{game_id}/messages", {"text": text})
    assert [news.text for news in news_of(ann, "said")] == [text]


def test_a_substitute_sees_only_the_talk_since_they_sat_down(ann, bob, cat, dan):
    game_id = start_game(ann, bob, cat)
    bob.ok("POST", f"/games/{game_id}/resignation")
    ann.ok("POST", f"/games/{game_id}/invitations", {"player": "dan"})
    cat.ok("POST", f"/games/{game_id}/messages", {"text": "Dan always attacks too soon."})
    dan.ok("POST", f"/games/{game_id}/seats")
    cat.ok("POST", f"/games/{game_id}/messages", {"text": "Welcome!"})
    assert heard(dan, game_id) == [("cat", "Welcome!")]
    assert [player.ok("GET", f"/games/{game_id}/overview")["unread"] for player in (dan, ann)] == [1, 2]
    assert "too soon" not in repr(news_of(dan)) + dan.request("GET", "/me/export").text
