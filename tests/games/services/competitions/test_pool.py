from datetime import timedelta
from functools import partial
from itertools import combinations
from random import Random

import pytest
from django.utils import timezone

from games.models import Address, Game, Mail, PoolEntry, Rating, Seat
from games.services.competitions import pairing, pool
from games.services.upkeep import moderation
from games.services.upkeep.backups.recovery import recover
from tests.support.games import start_game
from tests.support.staging import account_of, at_once, mail_kinds, news_of, pass_time


def enter(player, **wanted):
    return player.ok("POST", "/pool", wanted)


def tables():
    return sorted(sorted(seat.name for seat in game.seating) for game in Game.objects.all())


def wait(clock, **length):
    pass_time(clock, run_clocks=False, **length)
    pool.run_pool()


def give_skill(player, mu, games=9):
    Rating.objects.create(account=account_of(player), mu=mu, sigma=3, ordinal=mu - 9, games=games)


@pytest.mark.parametrize(("players", "map_id"), [(2, "alpha-sector"), (3, "beta-sector"), (4, "gamma-sector")])
def test_a_rated_game_starts_when_enough_want_the_same(ann, bob, cat, dan, players, map_id):
    *early, last = [ann, bob, cat, dan][:players]
    for player in early:
        assert enter(player, players=players, pace="slow")["game"] is None
    assert last.ok("GET", "/pool")["queues"] == [{"players": players, "pace": "slow", "waiting": players - 1}]
    answer = enter(last, players=players, pace="slow")
    game = ann.game(answer["game"])
    assert (game["status"], game["map"]["id"], game["rated"], game["public"]) == ("playing", map_id, True, False)
    assert (game["clock"]["increment"], answer["entry"], PoolEntry.objects.count()) == (3 * 86400, None, 0)
    assert all(news_of(player, "game_started") and mail_kinds(player) for player in (*early, last))


def test_other_wishes_and_programs_are_not_matched(ann, bob, cat, dan):
    dan.ok("PATCH", "/me", {"is_bot": True})
    enter(ann), enter(bob, pace="fast"), enter(cat, players=3), enter(dan)
    assert tables() == []
    bob.ok("PATCH", "/me", {"is_bot": True})
    enter(bob)
    assert tables() == [["bob", "dan"]]


def test_asking_twice_keeps_one_place_and_leaving_gives_it_up(clock, ann, bob):
    first = enter(ann)["entry"]
    wait(clock, days=1)
    again = enter(ann)["entry"]
    assert (again["created_at"], again["expires_at"] > first["expires_at"]) == (first["created_at"], True)
    assert ann.ok("GET", "/me/export")["pool"] == again
    for _ in range(2):
        ann.ok("DELETE", "/pool")
    assert (enter(bob)["game"], ann.ok("GET", "/pool")["entry"]) == (None, None)


def test_the_nearest_in_strength_is_chosen_and_the_reach_grows_with_waiting(clock, ann, bob, cat, dan):
    for player, mu in ((ann, 20), (bob, 32), (cat, 27), (dan, 70)):
        give_skill(player, mu)
    enter(ann), enter(bob), enter(dan)
    wait(clock, hours=3)
    assert tables() == []
    cat.ok("POST", "/me/blocks", {"name": "ann"})
    enter(cat)
    assert tables() == [["bob", "cat"]]
    wait(clock, hours=20)
    assert len(tables()) == 1
    wait(clock, hours=1)
    assert tables() == [["ann", "dan"], ["bob", "cat"]]


def test_provisional_ratings_keep_nobody_waiting(ann, bob):
    give_skill(ann, 20, games=2), give_skill(bob, 30, games=2)
    enter(ann)
    assert enter(bob)["game"]


def test_whoever_waits_beside_others_is_told_why_and_for_how_long(clock, ann, bob, cat):
    give_skill(ann, 20), give_skill(bob, 32)
    assert enter(ann)["entry"]["why_unmatched"] is None
    wait(clock, hours=1)
    assert enter(bob)["entry"]["why_unmatched"].endswith("you are matched in about 3 hours 5 minutes.")
    wait(clock, hours=3)
    assert tables() == [["ann", "bob"]]
    enter(ann, players=4)
    assert enter(cat, players=4)["entry"]["why_unmatched"] == "The game needs 2 more players."


@pytest.mark.parametrize("blocker_is_first", [True, False])
def test_a_block_holds_both_ways_however_long_they_wait(clock, ann, bob, blocker_is_first):
    ann.ok("POST", "/me/blocks", {"name": "bob"})
    for player in (ann, bob) if blocker_is_first else (bob, ann):
        assert enter(player)["queues"] == []
    wait(clock, days=3)
    assert tables() == []


def test_a_table_is_found_whenever_one_exists_and_never_seats_two_who_avoid_each_other():
    random = Random(1)
    for _ in range(500):
        count, players = random.randint(1, 8), random.randint(2, 4)
        apart = [pair for pair in combinations(range(count), 2) if random.random() < 0.4]
        seekers = [
            pairing.Seeker(
                each,
                random.uniform(0, 50),
                timedelta(days=random.uniform(1, 7)),
                {sum(pair) - each for pair in apart if each in pair},
            )
            for each in range(count)
        ]
        possible = [
            list(each) for each in combinations(range(count), players) if not {*combinations(each, 2)} & {*apart}
        ]
        assert sorted(pairing.next_table(seekers, players)) in (possible or [[]])


def test_requests_at_one_moment_are_each_matched_exactly_once(add_player):
    players = [add_player(f"p{number}") for number in range(8)]
    answers = at_once(*(partial(enter, player) for player in players), pool.run_pool)[:-1]
    assert sorted(name for table in tables() for name in table) == [player.name for player in players]
    assert (sum(answer["game"] is not None for answer in answers), PoolEntry.objects.count()) == (4, 0)


def test_workers_at_one_moment_start_a_game_and_end_a_wait_once(clock, ann, bob, cat):
    give_skill(ann, 60)
    enter(cat, pace="fast")
    pass_time(clock, days=6)
    enter(ann), enter(bob)
    pass_time(clock, days=1)
    at_once(*[pool.run_pool] * 3)
    assert (tables(), mail_kinds(cat)) == ([["ann", "bob"]], ["pool_expired"])


def test_the_wait_ends_with_a_word(clock, ann, woken):
    enter(ann, players=3)
    wait(clock, days=6, hours=23)
    assert ("run_pool" in woken(), mail_kinds(ann)) == (False, [])
    pass_time(clock, hours=1)
    assert "run_pool" in woken()
    pool.run_pool()
    [event] = ann.ok("GET", "/events?after=0")["results"]
    assert (event["type"], event["players"], mail_kinds(ann)) == ("pool_expired", 3, ["pool_expired"])
    assert ann.ok("GET", "/pool")["entry"] is None


HOLDS = {
    "vacation": (
        lambda ann: ann.ok("POST", "/me/vacation", {"seconds": 86400}),
        lambda ann: ann.ok("DELETE", "/me/vacation"),
    ),
    "turn mail is off": (
        lambda ann: ann.ok("PATCH", "/me", {"mail": "none"}),
        lambda ann: ann.ok("PATCH", "/me", {"mail": "digest"}),
    ),
    "not reaching": (
        lambda ann: Address.objects.filter(email=ann.email).update(paused_at=timezone.now()),
        lambda ann: Address.objects.update(paused_at=None),
    ),
    "Mail is not": (
        lambda ann: Mail.objects.create(kind="answer", account=account_of(ann), undeliverable=True),
        lambda ann: Mail.objects.update(due_at=None),
    ),
}


@pytest.mark.parametrize("cause", HOLDS)
def test_someone_who_might_not_learn_of_a_game_is_not_matched_until_they_would(clock, ann, bob, cause):
    begin, end = HOLDS[cause]
    enter(ann), begin(ann)
    assert (enter(bob)["game"], cause in ann.ok("GET", "/pool")["entry"]["on_hold"]) == (None, True)
    end(ann)
    wait(clock, minutes=5)
    assert tables() == [["ann", "bob"]]


def test_a_client_that_wants_no_mail_is_matched(ann, bob):
    ann.ok("PATCH", "/me", {"mail": "none"})
    enter(ann)
    assert enter(bob)["game"]


def test_a_closed_account_leaves_the_pool(ann, bob, cat):
    enter(ann), enter(bob, pace="slow")
    ann.ok("POST", "/me/deletion", {"name": "ann"})
    moderation.ban(account_of(bob))
    assert not PoolEntry.objects.exists()


def test_a_restore_ends_each_wait_since_it_may_have_been_given_up(clock, ann, bob):
    enter(ann)
    recover(backup_made_at=timezone.now())
    enter(bob)
    pool.run_pool()
    assert (tables(), mail_kinds(ann)[-1]) == ([], "pool_expired")


def test_someone_who_keeps_leaving_games_as_they_begin_must_stay_out_a_while(clock, ann, bob):
    for _ in range(3):
        enter(ann), ann.ok("DELETE", "/pool")
        ann.ok("POST", f"/games/{start_game(ann, bob, rated=True)}/resignation")
        pass_time(clock, days=1)
    assert (ann.refused("POST", "/pool", {}), enter(bob)["game"]) == ((429, "rate_limited"), None)
    pass_time(clock, days=4)
    assert Seat.objects.filter(game=enter(ann)["game"]).count() == 2
