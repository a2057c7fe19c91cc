from random import Random

from games.models import Game, Mail
from rules.fair_dice import FairDice, dice_key
from tests.support.games import play_on, start_game
from tests.support.staging import mail_kinds, news_of, pass_time, red_to_act


def duel(blue_cards):
    return {"red": {"ships": "A3@c4"}, "blue": {"ships": "A3@d4", "cards": blue_cards}}


def test_by_default_a_losing_defender_rerolls_without_a_wait(ann, bob, clock):
    game_id = red_to_act(ann, bob, dice=[2, 5, 6], **duel("relentless"))
    pass_time(clock, hours=1)
    deadline = ann.game(game_id)["waiting"]["deadline"]
    result = ann.play(game_id, "attack A d4; advance")
    assert result["played"] == ["attack A d4 from c4", "advance"]
    steps = bob.ok("GET", f"/games/{game_id}/submissions?after=1")["results"][0]["steps"]
    assert [(step["player"], step["order"]) for step in steps if step["automatic"]] == [("blue", "use relentless")]
    assert "your_turn" not in mail_kinds(bob)
    assert result["game"]["waiting"]["deadline"] == deadline
    assert result["game"]["seats"][1]["time_bank"] == 3 * 86400


def test_a_seats_standing_orders_come_before_the_accounts(ann, bob):
    bob.ok("PATCH", "/me", {"standing_orders": {"dangerous": "always"}})
    by_account, by_seat = (red_to_act(ann, bob, **duel("dangerous")) for _ in range(2))
    bob.ok("PATCH", f"/games/{by_seat}/seats/me", {"standing_orders": {"dangerous": "ask"}})
    assert ann.play(by_account, "attack A d4")["game"]["waiting"]["player"] == "red"
    waiting = ann.play(by_seat, "attack A d4")["game"]["waiting"]
    assert (waiting["player"], waiting["decision"], waiting["combat"]["attacker"]["at"]) == ("blue", "dangerous", "c4")


def test_a_preview_gives_odds_and_neither_changes_nor_reveals_anything(ann, bob):
    game_id = red_to_act(ann, bob, **duel("dangerous cruel"))
    seen = []
    for dangerous in ("ask", "always", "never"):
        bob.ok("PATCH", f"/games/{game_id}/seats/me", {"standing_orders": {"dangerous": dangerous}})
        rows = [*Game.objects.values(), *Mail.objects.values()]
        seen.append(ann.ok("POST", f"/games/{game_id}/previews", {"orders": "research; attack A d4; end"}))
        assert [*Game.objects.values(), *Mail.objects.values()] == rows
    assert seen[0] == seen[1] == seen[2]
    assert (seen[0]["odds"]["exact"], seen[0]["odds"]["dangerous"]) == ("91/216", True)
    assert seen[0]["position"]["players"][0]["research"] == 2


def test_an_opponent_learns_nothing_when_standing_orders_change(ann, bob, clock):
    game_id = red_to_act(ann, bob, **duel("dangerous"))
    before = ann.game(game_id), news_of(ann)
    pass_time(clock, hours=1)
    bob.ok("PATCH", f"/games/{game_id}/seats/me", {"standing_orders": {"dangerous": "always"}, "muted": ["red"]})
    assert (ann.game(game_id), news_of(ann)) == before


def test_nothing_but_a_roll_that_stands_uses_up_a_die(ann, bob):
    """Whatever is previewed, undone, refused or repeated, the game's rolls are the seed's, in order."""
    random, game_id = Random(1), start_game(ann, bob)
    path, players = f"/games/{game_id}", {"red": ann, "blue": bob}
    game, seen = play_on(game_id, ann, bob, until=lambda game: game["turn"]), []
    for key in range(120):
        if not game["waiting"]:
            break
        player, legal = players[game["waiting"]["player"]], ann.ok("GET", f"{path}/legal")["orders"]
        rolling = [order for order in legal if order.startswith(("attack", "reconfigure"))] or legal
        tails = ["", "undo", "advance", "move A z9", "if A is 1 or 2: advance\notherwise: research", "end"]
        body = {"version": game["version"], "orders": f"{random.choice(random.choice([legal, rolling]))}\n"}
        body["orders"] += random.choice(tails)
        previewed = player.ok("POST", f"{path}/previews", body)
        assert not {"ship_rolled", "combat_rolled", "card_drawn"} & {event["type"] for event in previewed["events"]}
        first, again = (
            player.post(f"{path}/submissions", json=body, headers={"Idempotency-Key": str(key)}) for _ in "12"
        )
        assert first.content == again.content
        seen += [event for event in first.json().get("events", ()) if event["type"] == "ship_rolled"]
        game = player.game(game_id)
    dice = ann.ok("GET", f"{path}/record")["dice"]
    fair = FairDice(dice_key(Game.objects.get().seed, ["", ""]))
    assert dice == [fair.roll() for _ in dice]
    log = ann.ok("GET", f"{path}/submissions?limit=200")["results"]
    stored = [event for entry in log for step in entry["steps"] for event in step["events"]]
    assert seen == [event for event in stored if event["type"] == "ship_rolled"]
    assert len(seen) > 10


def test_changing_one_standing_order_leaves_the_others(ann, bob):
    seat = f"/games/{start_game(ann, bob)}/seats/me"
    ann.ok("PATCH", "/me", {"standing_orders": {"dangerous": 60, "clever": 3}})
    expected = {"rerolls": "ask", "dangerous": 60, "clever": 3, "sabotage": "ask"}
    assert ann.ok("PATCH", "/me", {"standing_orders": {"rerolls": "ask"}})["standing_orders"] == expected
    assert ann.ok("PATCH", seat, {"standing_orders": {"clever": 1}})["standing_orders"] == expected | {"clever": 1}
    assert ann.ok("PATCH", seat, {"standing_orders": None})["standing_orders"] is None
