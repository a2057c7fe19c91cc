import re

import pytest

from games.models import Account, Game
from tests.games.mail.post import fresh, headline, text
from tests.support.games import start_game

NEWCOMER = "robin@example.org"


def make(player, **terms):
    return player.ok("POST", "/games", {"map": "alpha-sector"} | terms)


def listed(answer):
    return re.findall(r"join (\w{10})", text(answer))


def confirmed(post, sender, words):
    return post.ask(post.answer_to(fresh(sender, words)), "yes")


@pytest.mark.parametrize("words", ["open", "Open games?", "Please show me the open games"])
def test_the_list_has_only_public_games_in_which_the_reader_could_sit(post, ann, bob, cat, dan, words):
    joinable = make(bob, public=True, rated=True, map="beta-sector")["id"]
    make(bob), make(ann, public=True), make(bob, public=True, invite=["dan"]), start_game(bob, dan, public=True)
    make(cat, public=True), make(dan, public=True)
    ann.ok("POST", "/me/blocks", {"name": "cat"}), dan.ok("POST", "/me/blocks", {"name": "ann"})
    answer = post.answer_to(fresh(ann.email, words))
    assert listed(answer) == [joinable]
    assert "Beta Sector with bob: 2 seats of 3 open, 3 days and 1 day a turn, rated." in text(answer)


def test_a_newcomer_lists_and_joins_in_two_mails(post, ann):
    game = make(ann, public=True)
    listing = post.answer_to(fresh(NEWCOMER, "open games"))
    answer = post.ask(listing, f"join {listed(listing)[0]}\nname Robin Hood")
    assert headline(answer) == "You have your seat"
    assert (ann.game(game["id"])["status"], ann.game(game["id"])["seats"][1]["name"]) == ("playing", "Robin Hood")


@pytest.mark.parametrize(
    "words",
    [
        "join {join_code}",
        "I'd like to join {id} {join_code}, please.",
        "Join game {join_code} as Robin",
        "join {url}?join_code={join_code}",
    ],
)
def test_a_join_code_takes_a_private_seat_even_where_sign_up_is_by_invitation(post, ann, settings, words):
    settings.QUANTUM_SIGNUP = "invite"
    game = make(ann)
    assert headline(confirmed(post, NEWCOMER, words.format(**game).upper())) == "You have your seat"
    assert ann.game(game["id"])["status"] == "playing"


def test_an_id_opens_no_private_game_and_no_closed_server(post, ann, bob, settings):
    private, public = make(ann)["id"], make(ann, public=True)["id"]
    assert "Nothing that is open has that code" in text(post.answer_to(fresh(bob.email, f"join {private}")))
    settings.QUANTUM_SIGNUP = "invite"
    for words in ("open", f"join {public}"):
        assert "by invitation" in text(post.answer_to(fresh(NEWCOMER, words)))
    assert Account.objects.count() == 2


def test_someone_who_is_too_late_is_told_so_and_gets_no_account(post, ann, bob):
    game_id = make(ann, public=True)["id"]
    listing = post.answer_to(fresh(NEWCOMER, "open"))
    bob.ok("POST", f"/games/{game_id}/seats")
    assert "This game has started." in text(post.ask(listing, f"join {game_id}"))
    assert Account.objects.count() == 2


def test_a_maker_is_given_the_words_for_a_friend_to_send(post, ann, bob):
    [code] = listed(confirmed(post, ann.email, "new alpha-sector"))
    confirmed(post, bob.email, f"join {code}")
    assert Game.objects.get().status == "playing"


def test_join_alone_accepts_an_invitation(post, ann, bob):
    make(ann, invite=["bob"])
    assert headline(post.ask(post.latest(bob.email), "I'd like to join!")) == "You have your seat"


def test_joining_shares_no_mail_with_orders(post, turn, bob):
    other = make(bob, public=True)["id"]
    assert f'"join {other}" was not done' in text(post.ask(turn, f"research\njoin {other}"))


@pytest.mark.parametrize("map_id", ["alpha-sector", "beta-sector"])
def test_whoever_joins_is_told_the_clock_once(post, ann, bob, map_id):
    answer = confirmed(post, bob.email, f"join {make(ann, map=map_id)['join_code']}")
    assert text(answer).count("The clock: you start with 3 days") == 1
