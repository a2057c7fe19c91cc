import pytest

from games.models import Account, Game, PoolEntry
from games.services.competitions import pool
from tests.games.mail.post import fresh, headline, text
from tests.support.staging import pass_time

ROBIN, SAM = "robin@example.org", "sam@example.org"


def confirmed(post, sender, words):
    return post.ask(post.answer_to(fresh(sender, words)), "yes")


def test_two_newcomers_find_each_other_and_one_plays_a_bot_meanwhile(post):
    waiting = confirmed(post, ROBIN, "new with anyone as Robin")
    assert headline(waiting) == "You are waiting for an opponent"
    assert "new game with bot" in text(waiting)
    post.ask(waiting, "new game with bot")
    listing = post.answer_to(fresh(SAM, "open games"))
    assert "new with anyone" in text(listing)
    assert "1 waiting" in text(listing)
    assert headline(post.ask(listing, "new with anyone\nname Sam")) == "You have a game"
    assert "Quantum with Sam" in post.latest(ROBIN)["Subject"]
    assert (Game.objects.filter(status="playing").count(), PoolEntry.objects.count()) == (2, 0)


@pytest.mark.parametrize(
    ("words", "players", "pace"),
    [
        ("New game with anyone, please!", 2, "normal"),
        ("new with anyone, 3 players, slow", 3, "slow"),
        ("new fast four-player game against anybody", 4, "fast"),
        ("new with anyone for 3", 3, "normal"),
        ("new rated game with someone at a slow pace", 2, "slow"),
        ("new with anyone\n4 players\nFast", 4, "fast"),
    ],
)
def test_the_wish_is_read_as_people_write_it(post, turn, words, players, pace):
    post.ask(turn, words)
    assert list(PoolEntry.objects.values_list("players", "pace")) == [(players, pace)]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("new parallax with anyone", "only the number of players and the pace"),
        ("new with anyone, clock 2 days", "only the number of players and the pace"),
        ("new with anyone, fast, slow", "only the number of players and the pace"),
        ("new with anyone, 5 players", "2 to 4 players"),
    ],
)
def test_a_wish_that_the_pool_cannot_meet_is_refused_before_it_is_confirmed(post, words, cause):
    assert cause in text(post.answer_to(fresh(ROBIN, words)))
    assert not Account.objects.exists()


def test_an_address_that_begins_with_anyone_is_invited(post, turn):
    post.ask(turn, "new game with anyone@example.org")
    assert (Game.objects.count(), PoolEntry.objects.count()) == (2, 0)


@pytest.mark.parametrize("words", ["leave pool", "Leave the pool", "leave", "cancel"])
def test_the_pool_can_be_left(post, ann, words):
    left = post.ask(confirmed(post, ann.email, "new with anyone"), words)
    assert (headline(left), PoolEntry.objects.count()) == ("You have left the pool", 0)
    assert "not waiting in the pool" in text(post.ask(left, "leave pool"))


def test_someone_whose_turn_mail_is_off_is_warned_and_not_matched(post, ann, bob):
    ann.ok("PATCH", "/me", {"mail": "none"})
    assert "Your turn mail is off" in text(confirmed(post, ann.email, "new with anyone"))
    assert bob.ok("POST", "/pool")["game"] is None


def test_the_word_that_a_wait_has_ended_offers_the_same_wait_again(clock, post, ann):
    ann.ok("POST", "/pool", {"players": 3, "pace": "fast"})
    pass_time(clock, days=7)
    pool.run_pool()
    word = post.latest(ann.email)
    assert (headline(word), "new with anyone, 3 players, fast" in text(word)) == ("No opponent was found", True)
    assert headline(post.ask(word, "new with anyone, 3 players, fast")) == "You are waiting for opponents"


def test_everyone_is_mailed_the_start_and_one_who_is_left_at_once_is_offered_another_opponent(post, ann, bob):
    ann.ok("POST", "/pool")
    game_id = bob.ok("POST", "/pool")["game"]
    assert sorted(mail["To"] for mail in post.collect()) == [ann.email, bob.email]
    ann.ok("POST", f"/games/{game_id}/resignation")
    assert "new with anyone" in text(post.latest(bob.email))
