import re

from games.services.gameplay import reviews
from tests.games.mail.post import headline, text
from tests.support.games import play_on, start_game
from tests.support.reviews import game_with_a_lapse


def pictures(message):
    return [part for part in message.walk() if part.get_content_type() == "image/png"]


def test_the_result_links_to_the_review_and_one_word_has_it_mailed_once(post, ann, bob):
    game_id = game_with_a_lapse(ann, bob)
    result = post.latest(bob.email)
    assert f"/games/{game_id}/replay#review" in text(result)
    assert text(post.latest(ann.email)).count("bob (blue) resigned.") == 1
    bob.ok("PATCH", "/me", {"mail": "none"})
    for words in ("review", "Can you review the game please?"):
        assert headline(post.ask(result, words)) == "The review is being made"

    reviews.make_reviews()
    [review] = post.collect()
    assert (review["To"], headline(review)) == (bob.email, "The review of your game")
    said, [_, own] = text(review), bob.ok("GET", f"/games/{game_id}/review")["seats"]
    [lapse] = own["costly_turns"]
    assert "Their chance of winning the game rose most in " in said
    assert said.count("%") < 8
    assert f"Turn {lapse['turn']} cost {round(100 * lapse['cost'])} points. " in said
    assert f"bob (blue) began at 50, had luck of {round(100 * own['luck']):+}" in said
    assert f"replay?order={lapse['order']}&try#review" in said
    assert len(pictures(review)) == 2

    again = post.ask(review, "review")
    assert (headline(again), len(pictures(again))) == ("The review of your game", 2)


def test_a_running_game_is_not_reviewed(post, turn):
    assert "reviewed only once it has been played to an end" in text(post.ask(turn, "review"))
    assert not reviews.due().exists()


def test_a_choice_that_came_after_a_roll_is_told_with_the_start_of_its_turn(post, ann, bob):
    game_id = start_game(ann, bob, quick=True)
    play_on(game_id, ann, bob, until=lambda game: game["turn"] and game["position"]["turn"] == "blue")
    bob.play(game_id, "reconfigure A")
    bob.play(game_id, "end")
    play_on(game_id, ann)
    bob.ok("POST", f"/games/{game_id}/resignation")
    post.ask(post.latest(bob.email), "review")
    reviews.make_reviews()
    told = r"Earlier in it: bob rolled a \d for A\. Played next: End the turn\. Better from there: "
    assert re.search(told, text(post.latest(bob.email)))
