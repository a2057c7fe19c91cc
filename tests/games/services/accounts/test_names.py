from datetime import timedelta

import pytest

from games.models import Account, NameClaim
from games.problems import Problem
from games.services.accounts import name_claims
from games.services.upkeep import purge
from tests.support.staging import at_once, pass_time

TAKEN = (409, "name_taken")


def rename(player, name):
    return player.ok("PATCH", "/me", {"name": name})["name"]


def refusal(player, name):
    return player.refused("PATCH", "/me", {"name": name})


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("Bob", "Вob"),
        ("Вob", "Bob"),
        ("bob", "Вob"),
        ("Bob", "Bοb"),
        ("Bob", "B0b"),
        ("Bob", "Bob\ufe0f"),
        ("Bill", "BiII"),
        ("Coco", "Сосо"),
        ("Zoë", "Zoё"),
        ("علی", "علي"),
        ("علی\u200cرضا", "علیرضا"),
    ],
)
def test_a_name_cannot_stand_beside_its_look_alike(ann, cat, first, second):
    rename(ann, first)
    assert refusal(cat, second) == TAKEN
    assert rename(ann, second) == second


def test_names_that_only_resemble_each_other_can_be_had(add_player):
    names = ["Ian", "Lan", "Bob", "Боб", "Jose", "José", "Player I", "Player L", "李明", "علی", "ولی"]
    players = [add_player(name, f"{number}@example.org") for number, name in enumerate(names)]
    assert [player.ok("GET", "/me")["name"] for player in players] == names


@pytest.mark.parametrize("name", ["علی\u200cرضا", "محمد\u200cرضا", "ශ්\u200dරී"])
def test_a_name_may_be_spelt_with_a_joiner_and_is_found_without_it(ann, bob, name):
    assert rename(ann, name) == name
    for typed in (name, name.replace("\u200c", "").replace("\u200d", "")):
        assert bob.ok("POST", "/me/blocks", {"name": typed})["name"] == name


@pytest.mark.parametrize("name", ["Ro\u200cb", "\u200cعلی", "Сadet bot", "p_0123456789abcdef", "\U000e0fff\u200c"])
def test_a_name_that_hides_something_or_passes_for_the_servers_is_refused(ann, name):
    assert refusal(ann, name) == (422, "invalid_name")


def test_a_name_that_was_given_up_is_held_for_its_owner_and_then_freed(clock, ann, bob):
    rename(ann, "Anna")
    assert refusal(bob, "ANN") == refusal(bob, "аnn") == TAKEN
    assert bob.refused("POST", "/games", {"map": "alpha-sector", "invite": ["ann"]}) == (422, "unknown_player")
    assert rename(ann, "ann") == "ann"
    clock.shift(name_claims.HELD_FOR - timedelta(seconds=1))
    assert refusal(bob, "Anna") == TAKEN
    clock.shift(timedelta(seconds=1))
    assert (refusal(bob, "ann"), rename(bob, "Anna")) == (TAKEN, "Anna")


def test_a_deleted_accounts_name_goes_back_only_to_its_address(ann, bob, add_player):
    ann.ok("POST", "/me/deletion", {"name": "ann"})
    assert refusal(bob, "ann") == TAKEN
    with pytest.raises(Problem, match="given up"):
        add_player("ann", "stranger@example.org")
    assert add_player("ann").ok("GET", "/me")["name"] == "ann"


def test_nothing_of_a_deleted_name_is_kept_after_its_hold(clock, ann):
    ann.ok("POST", "/me/deletion", {"name": "ann"})
    assert "ann" not in str(list(NameClaim.objects.values_list()))
    pass_time(clock, days=name_claims.HELD_FOR.days + 1)
    purge.purge()
    assert not NameClaim.objects.exists()


def test_a_stored_look_alike_gives_no_right_to_the_name_that_it_looks_like(ann, bob):
    Account.objects.filter(name="ann").update(name="bοb", handle="bοb")
    rename(bob, "Robert")
    assert (refusal(ann, "bob"), rename(ann, "bοb")) == (TAKEN, "bοb")


def test_names_cannot_be_hoarded(ann):
    for number in range(10):
        rename(ann, f"ann {number}")
    assert (refusal(ann, "one more"), rename(ann, "ann 9")) == ((429, "rate_limited"), "ann 9")


def test_of_two_look_alikes_asked_for_at_once_one_is_given(ann, cat):
    asking = [lambda: ann.patch("/me", json={"name": "Bob"}), lambda: cat.patch("/me", json={"name": "Вob"})]
    assert sorted(answer.status_code for answer in at_once(*asking)) == [200, 409]


def test_a_players_id_outlasts_a_new_name_and_serves_as_one(ann, bob):
    player_id = bob.ok("GET", "/players/ann")["id"]
    rename(ann, "Anna")
    assert (ann.ok("GET", "/me")["id"], bob.ok("GET", f"/players/{player_id}")["name"]) == (player_id, "Anna")
    game = bob.ok("POST", "/games", {"map": "alpha-sector", "invite": [player_id]})
    assert ann.ok("POST", f"/games/{game['id']}/seats")["seats"][1]["player_id"] == player_id
    bob.ok("POST", "/me/blocks", {"name": player_id})
    bob.ok("DELETE", f"/me/blocks/{player_id}")
