"""Nothing that anyone can read, and no table, keeps a deleted player's names or addresses."""

from datetime import timedelta

import pytest
from django.test import Client as Browser

from games.models import Account, Erasure, FeedItem, Mail
from games.services.competitions import match_games
from games.services.upkeep import account_deletion, purge
from tests.games.mail.post import bounce_of, everything_in, fresh, reply, text
from tests.support.competitions import game_between, start_competition
from tests.support.games import play_on, start_game
from tests.support.staging import account_of, red_to_act
from tests.support.traces import columns_with

FORMER_NAME, NAME = "Zephyrine Q.", "Xanthippé"
# No id or token has an underscore, so none that stands before an @ can be taken for her mailbox.
MAIN, ALIAS, UNCONFIRMED = "z_q@main.example.org", "z_q@alias.example.org", "z_q@unconfirmed.example.org"
HERS = ("Zephyrine", "Xanthipp", "z_q@")
STRANGER = "eve@example.org"


def delete(player):
    player.ok("POST", "/me/deletion", {"name": player.name})
    account_deletion.finish_deletions()


def invite(maker, *players, **terms):
    name = "beta-sector" if len(players) == 2 else "alpha-sector"
    return maker.ok("POST", "/games", {"map": name, "invite": players} | terms)["id"]


def game_under_way(*players):
    """It waits on the first of them."""
    game = start_game(*players)
    play_on(game, *players, until=lambda game: game["turn"] > len(players) and game["waiting"]["player"] == "red")
    return game


def latest_about(post, player, game):
    post.collect()
    return [mail for mail in post.sink.mail_to(player.email) if game in mail["Subject"]][-1]


def use_addresses(post, zoe, game):
    turn = latest_about(post, zoe, game)
    post.ask(post.ask(turn, f"allow address {ALIAS}"), "yes")
    post.send(reply(turn, "board", sender=ALIAS))
    zoe.ok("POST", "/me/address-codes", {"email": UNCONFIRMED})
    post.send(bounce_of(post.latest(UNCONFIRMED)))


def play_games(post, zoe, bob, cat, dan):
    """Gives a game that goes on without her."""
    running = game_under_way(bob, zoe, cat)
    zoe.ok("POST", f"/games/{running}/messages", {"text": "Good luck!"})
    for words in ("board", "games", f"give {zoe.name} 1 day"):
        post.ask(latest_about(post, bob, running), words)
    finished = start_game(zoe, bob)
    bob.ok("POST", f"/games/{finished}/resignation")
    zoe.ok("POST", f"/games/{finished}/messages", {"text": "Thanks."})
    # Two invitations of which no seat keeps a record, and one to someone with no account.
    dan.ok("DELETE", f"/games/{invite(zoe, dan.name)}/seats/me")
    declined = invite(cat, zoe.name, dan.name)
    post.collect()
    zoe.ok("DELETE", f"/games/{declined}/seats/me")
    invite(zoe, STRANGER)
    post.ask(post.latest(STRANGER), "board")
    return running


def compete(post, zoe, bob, cat):
    league = start_competition(cat, [zoe, bob], invite=[])
    match_games.run_competitions()
    bob.ok("POST", f"/games/{game_between(cat, league, zoe.name, bob.name)}/resignation")
    match_games.run_competitions()
    zoe.ok("POST", f"/competitions/{league}/messages", {"text": "Hello, all."})
    zoe.ok("POST", "/competitions", {"name": "Cup", "format": "knockout", "invite": [bob.name, STRANGER]})
    post.send(fresh(bob.email, f"table {league}"))


def be_moderated(zoe, host, game):
    Account.objects.filter(name=host.name).update(is_staff=True)
    browser = Browser()
    browser.force_login(account_of(host))
    answer = browser.post(f"/admin/games/game/{game}/replace/", {"color": "blue", "player": zoe.name}, follow=True)
    assert f"went to {zoe.name}" in answer.text


def test_nothing_is_left_of_a_player_who_has_done_everything(post, add_player, bob, cat, dan):
    post.answer_to(fresh(MAIN, "help"))
    invite(bob, MAIN)
    post.ask(post.latest(MAIN), "board")
    zoe = add_player(FORMER_NAME, MAIN)
    for name in (FORMER_NAME, NAME):
        zoe.name = zoe.ok("PATCH", "/me", {"name": name})["name"]
        running = play_games(post, zoe, bob, cat, dan)
        compete(post, zoe, bob, cat)
    use_addresses(post, zoe, running)
    be_moderated(zoe, cat, start_game(bob, dan))
    post.ask(post.answer_to(fresh(dan.email, f"block {NAME}")), "yes")
    question = post.answer_to(fresh(bob.email, f"new game with {NAME}"))
    old_turn = latest_about(post, bob, running)
    assert {"FeedItem.news", "Mail.subject", "Mail.data", "InboundMail.sender", "LogEntry.change_message"} <= set(
        columns_with(*HERS)
    )
    news_before, sent_before = FeedItem.objects.filter(account__name="bob").count(), len(post.sink.received)

    delete(zoe)

    assert columns_with(*HERS) == {}
    assert not Erasure.objects.exists()
    assert FeedItem.objects.filter(account__name="bob").count() > news_before
    match_games.run_competitions()
    assert post.ask(old_turn, "board")["Subject"] == f"Quantum with deleted player and cat: Beta Sector [{running}]"
    games_before = len(bob.ok("GET", "/games")["results"])
    assert "too late" in text(post.ask(question, "yes"))
    assert len(bob.ok("GET", "/games")["results"]) == games_before
    seen = [everything_in(mail) for _, mail in post.sink.received[sent_before:]]
    for player in (bob, cat, dan):
        seen.append(text(post.answer_to(fresh(player.email, "log"))))
        for path in ("/me/export", "/events", "/me/mail/sent", "/me/mail/received"):
            seen.append(str(player.ok("GET", path)))
    assert [each for each in seen if any(word in each for word in HERS)] == []


def test_a_reply_to_an_earlier_mail_does_not_bring_the_name_back(post, add_player, bob):
    zoe = add_player(NAME, MAIN)
    turn = latest_about(post, bob, red_to_act(bob, zoe))
    delete(zoe)
    post.ask(turn, "board")
    assert columns_with(*HERS) == {}


@pytest.mark.parametrize("name", ["red", "Ann", "player"])
def test_a_name_that_is_a_word_or_a_part_of_anothers_takes_nothing_else_with_it(post, add_player, bob, name):
    leaver, namesake = add_player(name, MAIN), add_player("Ann Lee", "lee@example.org")
    league = start_competition(bob, [leaver, namesake])
    game = game_under_way(bob, leaver, namesake)
    bob.ok("POST", f"/games/{game}/messages", {"text": f"Hello, {name}."})
    post.ask(latest_about(post, bob, game), "Can I attack?")
    delete(leaver)
    news = bob.ok("GET", "/events?limit=200")["results"]
    told = [each["text"] for each in news if "text" in each]
    assert {"deleted player joined.", "Ann Lee joined.", f"Hello, {name}.", "deleted player left."} <= set(told)
    assert ["deleted player", "Ann Lee"] in [each.get("opponents") for each in news]
    assert all(mail.content for mail in Mail.objects.all())
    assert bob.ok("GET", f"/competitions/{league}")["name"] == "Club League"


def test_an_unconfirmed_address_that_is_anothers_stays_theirs(post, ann, bob):
    ann.ok("POST", "/me/address-codes", {"email": bob.email})
    post.answer_to(fresh(bob.email, "help"))
    delete(ann)
    assert [mail["sender"] for mail in bob.ok("GET", "/me/mail/received")["results"]] == [bob.email]


def test_an_unconfirmed_address_goes_also_after_its_code_has_expired(clock, post, ann):
    ann.ok("POST", "/me/address-codes", {"email": UNCONFIRMED})
    post.collect()
    clock.shift(timedelta(hours=2))
    purge.purge()
    delete(ann)
    assert columns_with(UNCONFIRMED) == {}


def test_a_deletion_that_a_crash_cut_short_is_completed(clock, woken, monkeypatch, add_player, bob):
    zoe = add_player(NAME, MAIN)
    game = red_to_act(bob, zoe)
    with monkeypatch.context() as patch:
        patch.setattr(account_deletion, "leave_every_game", lambda account: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            account_deletion.delete_account(account_of(zoe))
    clock.shift(account_deletion.LEASE)
    while "finish_deletions" in woken():
        account_deletion.finish_deletions()
    assert bob.game(game)["status"] == "finished"
    assert columns_with(*HERS) == {}


def test_the_news_of_the_leaving_has_no_name_even_before_the_worker_comes(post, add_player, bob):
    zoe = add_player(NAME, MAIN)
    latest_about(post, bob, red_to_act(bob, zoe))
    zoe.ok("POST", "/me/deletion", {"name": NAME})
    (result,) = post.collect()
    assert "Xanthipp" not in everything_in(result)
