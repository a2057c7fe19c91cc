import re
import textwrap
from random import Random

import pytest

from games.models import Account, Game, ReplyAddress
from games.reader import Scene, read
from rules.planning.scripts import script_for
from tests.games.mail.post import PLAYED, body, fresh, headline, reply_address
from tests.games.web.browsing import orders_after
from tests.rules.support import position, random_plan

PATH = "/mailed-position"
ATTACK = "attack A d3 from c3"


def keys_in(message):
    return re.findall(r"/plan#(\S+)", body(message))


def key_of(message):
    (key,) = keys_in(message)
    return key


def opened(client, key):
    return client.get(PATH, headers={"Link-Key": key})


def test_the_link_shows_its_own_position_even_after_the_game_moves_on(turn, game, ann, anyone):
    then, shown = ann.game(game), opened(anyone, key_of(turn)).json()
    assert shown == {
        "game": game,
        "map_name": then["map"]["name"],
        "version": then["version"],
        "position": then["position"],
        "seats": [{"color": "red", "name": "ann"}, {"color": "blue", "name": "bob"}],
        "you": "red",
        "subject": turn["Subject"],
        "is_current": True,
        "is_yours": False,
    }
    ann.play(game, "move B a2")
    assert opened(anyone, key_of(turn)).json() == shown | {"is_current": False}


def test_a_game_that_ends_with_no_move_has_moved_on_too(turn, game, ann, bob, anyone):
    for player in (ann, bob):
        player.ok("POST", f"/games/{game}/abandonment")
    assert not opened(anyone, key_of(turn)).json()["is_current"]


def test_only_the_mails_reader_may_play_directly(turn, ann, bob):
    assert [opened(player, key_of(turn)).json()["is_yours"] for player in (ann, bob)] == [True, False]


def test_opening_the_link_only_reads_and_its_key_is_not_stored(turn, anyone, client, django_assert_max_num_queries):
    key = key_of(turn)
    with django_assert_max_num_queries(10) as made:
        assert client.get("/plan").status_code == opened(anyone, key).status_code == 200
    assert {query["sql"].split()[0] for query in made.captured_queries} == {"SELECT"}
    assert key not in str(list(ReplyAddress.objects.values()))
    assert f'/plan#{key}"' in turn.get_body(("html",)).get_content()


def test_the_key_opens_nothing_else(turn, game, anyone):
    key = key_of(turn)
    assert anyone.get(f"/games/{game}", headers={"Link-Key": key}).status_code == 404
    assert anyone.get(f"/games/{game}", headers={"Authorization": f"Bearer {key}"}).status_code == 401
    for wrong in ("", key[:-1], re.search(r"\+(\w+)@", reply_address(turn))[1]):
        assert opened(anyone, wrong).status_code == 404


@pytest.mark.parametrize("how", ["by mail", "everywhere", "in this game"])
def test_the_link_dies_with_revoke_and_the_next_mail_has_a_new_one(post, turn, game, ann, anyone, how):
    if how == "by mail":
        post.ask(turn, "revoke")
    else:
        ann.ok("DELETE", "/me/reply-addresses" if how == "everywhere" else f"/games/{game}/reply-addresses")
    post.collect()
    assert opened(anyone, key_of(turn)).status_code == 404
    latest = [key for mail in post.sink.mail_to(ann.email) for key in keys_in(mail)][-1]
    assert opened(anyone, latest).json()["is_current"]


def test_the_link_of_a_closed_account_is_dead(turn, anyone):
    Account.objects.filter(name="ann").update(is_active=False)
    assert opened(anyone, key_of(turn)).status_code == 404


def test_only_a_mail_that_asks_for_a_move_has_a_link(post, turn, anyone):
    left_open = post.ask(turn, "research")
    assert opened(anyone, key_of(left_open)).json()["position"]["actions"] == 2
    assert keys_in(post.ask(left_open, "end")) == []


def test_a_stranger_with_the_link_plays_nothing(post, turn, game, ann):
    version = ann.game(game)["version"]
    post.send(fresh("stranger@example.org", "research", f"quantum+{key_of(turn)}@localhost"))
    assert ann.game(game)["version"] == version


def test_a_plan_is_the_same_whatever_the_dice_and_standing_orders(post, staged, ann, bob, anyone):
    answers = []
    for dice, dangerous in (([1, 6], "always"), ([6, 1], "never")):
        game = staged(dice, blue={"ships": "A5@d3", "cards": "dangerous"})
        bob.ok("PATCH", f"/games/{game}/seats/me", {"standing_orders": {"dangerous": dangerous}})
        position = opened(anyone, key_of(post.latest(ann.email))).json()["position"]
        plan = {"position": position, "branches": [{"when": [], "orders": [ATTACK]}]}
        answers.append(anyone.ok("POST", "/analysis/plans", plan))
    assert answers[0] == answers[1]
    assert answers[0]["shown"]["may_interrupt"] == ["blue"]


@pytest.mark.parametrize(
    ("plan", "code"),
    [
        ({"branches": [{"when": [], "orders": ["move A i9"]}]}, "out_of_range"),
        ({"branches": [{"when": [], "orders": ["research"]}] * 2}, "invalid_request"),
        ({"show": ["won"]}, "invalid_request"),
    ],
)
def test_a_bad_plan_is_refused(game, ann, anyone, plan, code):
    assert anyone.refused("POST", "/analysis/plans", plan | {"position": ann.game(game)["position"]}) == (422, code)


def test_a_plan_plays_at_once_though_a_mail_program_breaks_its_lines_and_signs_it(post, staged, ann):
    game = staged([1, 6], red={"ships": "A3@c2 B2@a1 C4@b1"})
    key, version = key_of(post.latest(ann.email)), Game.objects.get(pk=game).version
    won = ["advance", "modify C 5", "transport B C to a2 drop a3", "warp A C", "research", "end"]
    written = (
        f"{ATTACK}\nif won: {'; '.join(won)}\nif lost: research; end\n\n--\nPlanned on the board.\nAnn, Head of Moves"
    )
    wrapped = "\n".join(textwrap.fill(line, 72) for line in written.splitlines())
    assert wrapped != written
    answer = post.answer_to(fresh(ann.email, wrapped, f"quantum+{key}@localhost"))
    assert headline(answer) == PLAYED
    assert orders_after(ann, game, version) == [ATTACK, *won]


def test_the_reader_takes_every_plan_as_it_stands():
    random = Random(1)
    for _ in range(25):
        root = random_plan(random)
        found = read(script_for(root), Scene(root.start, root.color))
        assert (found.is_exact, list(found.orders)) == (True, [script_for(root)])


@pytest.mark.parametrize("spelling", [str, str.lower], ids=["as the server writes", "as a person types"])
def test_an_order_that_is_repeated_under_another_condition_is_kept(spelling):
    start = position(
        map="9* 8/8 10*",
        red={"ships": "A5@a4 B3@e3 C2@- D6@e1 E1@a6"},
        blue={"ships": "A4@- B6@b6 C6@f3", "cards": "cruel clever", "cubes": "e5"},
    )
    lines = ["attack A b6 from c5", "if lost: strike E b6", "otherwise: advance; reconfigure C"]
    text = "\n".join([*lines, *(f"if C is {number}: attack B f3 from f4" for number in (1, 3, 4))])
    found = read(spelling(text), Scene(start))
    assert (found.is_exact, list(found.orders)) == (True, [text])


def test_a_branch_that_the_reader_did_not_follow_is_taken_as_it_stands():
    start = position(
        map="8* 9*",
        red={"ships": "A2@c2 B5@d2 C5@c1"},
        blue={"ships": "A3@f1 B2@f2 C2@b1", "cards": "relentless", "cubes": "e2"},
    )
    lines = ["attack B f1 from e1", "if lost: reconfigure A", "if won: retreat; attack C f2 from e3"]
    text = "\n".join([*lines, "if won: retreat", "otherwise: attack A b1 from c1"])
    found = read(text, Scene(start))
    assert (found.is_exact, list(found.orders)) == (True, [text])
