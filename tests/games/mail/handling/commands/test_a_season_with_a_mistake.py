"""An organiser who has only mail: a mistake, its correction, an announcement, and the club's talk."""

import re

from games.services.competitions.match_games import run_competitions
from tests.games.mail.post import fresh, headline, text
from tests.support.competitions import game_between, make_competition, start_competition
from tests.support.staging import pass_time


def latest(post, player):
    return post.latest(player.email)


def game_of(fixtures, players):
    return re.search(rf"{players}.*?\(Game (\w{{10}})\)", text(fixtures))[1]


def test_the_last_game_is_settled_wrongly_and_put_right(post, clock, ann, bob, cat, dan):
    dan.ok("POST", "/me/vacation", {"seconds": 3600})
    league = start_competition(ann, [bob, cat, dan])
    begun = latest(post, ann)
    assert "your games begin when you are back" in text(latest(post, dan))
    assert "cat v dan. dan is on vacation until Mon 1 Feb 13:00 UTC." in text(post.ask(begun, "fixtures"))
    pass_time(clock, hours=1)
    run_competitions()
    for winner, loser in ((bob, cat), (cat, dan)):
        loser.ok("POST", f"/games/{game_between(ann, league, winner.name, loser.name)}/resignation")
        run_competitions()
    last = game_of(post.ask(begun, "Can you show me the fixtures?"), "dan v bob")
    post.ask(post.ask(begun, f"settle {last} for dan"), "yes")
    final_table = next(each for each in post.sink.mail_to(ann.email) if headline(each) == "bob has won Club League")
    assert "1. bob: 1 point from 2 games, ahead on seed" in text(final_table)
    assert "You can correct a result for 14 days" in text(final_table)

    question = post.answer_to(fresh(ann.email, f"settle {last} for cat"))
    assert "cat has no seat in that game" in text(question)
    question = post.ask(final_table, f"settle {last} as a tie because I mixed them up")
    assert "dan and bob tie. This replaces its result. The final table is corrected." in text(question)
    assert "1. bob: 1½ points from 2 games" in text(post.ask(question, "yes"))
    assert "That is the game of dan and bob." in text(latest(post, dan))

    question = post.ask(final_table, "announce:\nSorry about the mix-up.\n\nPrizes are at 7 on Friday.")
    assert "Mail it to 3 entrants now." in text(question)
    assert headline(post.ask(question, "yes")) == "It is announced"
    announcement = latest(post, cat)
    assert headline(announcement) == "An announcement in Club League"
    assert "Sorry about the mix-up. Prizes are at 7 on Friday." in text(announcement)

    assert headline(post.ask(announcement, "say I will bring cake.")) == "It is passed on"
    post.ask(latest(post, dan), "say And I the plates.")
    assert post.collect() == []
    pass_time(clock, minutes=15)
    run_competitions()
    assert sorted(each["To"] for each in post.collect()) == [ann.email, bob.email, cat.email, dan.email]
    assert re.search("cat says: I will bring cake.*dan says: And I the plates.", text(latest(post, bob)))
    assert "ann announces: Sorry" in text(post.ask(announcement, "messages"))


def test_a_reply_meant_for_the_organiser_goes_to_everyone_only_if_its_sender_says_so(post, ann, bob, cat):
    league = start_competition(ann, [bob, cat], format="ladder")
    answer = post.ask(latest(post, bob), "Ann, my subscription is in the post.")
    assert cat.ok("GET", f"/competitions/{league}/messages")["results"] == []
    assert headline(post.ask(answer, "say")) == "It is passed on"


def test_a_correction_that_changes_the_winner_is_mailed_to_everyone(post, ann, bob, cat):
    league = start_competition(ann, [bob, cat])
    game = game_between(ann, league, "bob", "cat")
    for winner in ("bob", "cat"):
        ann.ok("POST", f"/competitions/{league}/settlements", {"game": game, "ranking": [winner]})
    assert headline(latest(post, bob)) == "Correction: cat has won Club League"


def test_a_decline_and_a_removal_are_told_plainly(post, ann, bob, cat, dan):
    league = make_competition(ann, [bob, cat, dan], invite=["new@example.org"])
    post.ask(post.latest("new@example.org"), "No thanks")
    assert "new@example.org declined your invitation." in text(latest(post, ann))
    ann.ok("POST", f"/competitions/{league}/start")
    ann.ok("POST", f"/competitions/{league}/removals", {"player": "bob", "reason": "No answer for a month."})
    post.collect()
    [told] = [each for each in post.sink.mail_to(bob.email) if headline(each).startswith("You have been removed")]
    assert "The reason given: No answer for a month." in text(told)
    assert "with no change of rating" in text(told)
