from tests.games.mail.post import headline, text
from tests.support.games import start_game, start_rated_game


def test_both_players_are_told_that_leaving_early_voids_the_game(post, ann, bob):
    start_game(ann, bob, rated=True)
    question = post.ask(post.latest(ann.email), "resign")
    assert "the game is void, and the others are told that you left it" in text(question)
    post.ask(question, "yes")
    told = post.latest(bob.email)
    assert headline(told) == "The game is void"
    assert "ann (red) resigned. The game was left before everyone had played a turn" in text(told)


def test_a_substitute_is_told_that_they_risk_nothing_and_the_result_names_the_leaver(post, ann, bob, cat, dan):
    game_id = start_rated_game(ann, bob, cat)
    post.collect()
    bob.ok("POST", f"/games/{game_id}/resignation")
    post.ask(post.latest(ann.email), "invite dan")
    invitation = post.latest(dan.email)
    assert "a substitute's rating does not change" in text(invitation)
    post.ask(invitation, "accept")
    for player in (cat, dan):
        player.ok("POST", f"/games/{game_id}/resignation")
    assert "bob left it to a substitute, rating -" in text(post.latest(ann.email))


def test_a_persian_name_keeps_its_joiner_by_mail(post, turn, ann):
    name = "علی\u200cرضا"
    assert name in text(post.ask(turn, f"\u200fname {name}\u200f"))
    assert ann.ok("GET", "/me")["name"] == name
