from random import Random

import pytest
from msgspec.structs import replace
from playwright.sync_api import expect

from rules.events import DeckRemade
from rules.fair_dice import FairDice, commitment, dice_key
from rules.record import NewSeed
from rules.standing import Answers
from rules.table import Table
from tests.games.web.browsing import PHONE, press, reds_turn
from tests.rules.support import SEED, as_json, random_order, record_of
from tests.support.reviews import game_with_a_lapse

pytestmark = pytest.mark.services


def test_a_player_sees_a_costly_turn_and_tries_it_again(visit, red, blue):
    game_id = game_with_a_lapse(red, blue)
    page = visit(f"/games/{game_id}/replay", blue, **PHONE)
    press(page, "Review this game")
    review = page.get_by_role("region", name="Review")
    expect(review.get_by_role("row", name=blue.name)).to_contain_text("50")
    made = blue.ok("GET", f"/games/{game_id}/review")
    [lapse] = made["seats"][1]["costly_turns"]

    review.locator('[data-turn="1"]').click()
    expect(page.locator("#place")).to_contain_text(f"Order {made['turns'][1]['order']} ")
    expect(review).to_contain_text(f"As turn 1 began:{red.name} {round(100 * made['turns'][1]['chances'][0])}%")
    press(review, "Show the better turn")
    expect(page.locator("#recent")).to_contain_text(lapse["better"]["plan"])
    press(review, "Try it yourself")
    expect(page.get_by_role("region", name="Orders to try")).to_contain_text(blue.name)
    expect(review).to_be_hidden()
    to_try = page.get_by_role("region", name="The turn to try")
    expect(to_try.get_by_text(lapse["played"]).first).to_be_in_viewport()
    expect(to_try.get_by_text(lapse["better"]["plan"])).to_be_hidden()
    to_try.get_by_text("The better turn").click()
    expect(to_try.get_by_text(lapse["better"]["plan"])).to_be_visible()
    assert page.url.endswith(f"?order={lapse['order']}#review")

    mailed = visit(f"/games/{game_id}/replay?order={lapse['order']}&try#review", blue)
    expect(mailed.get_by_role("region", name="The turn to try")).to_contain_text(f"Turn {lapse['turn']} cost")
    press(mailed, "Back to the replay")
    expect(mailed.get_by_role("region", name="Review")).to_contain_text(f"Turn {lapse['turn']} cost")


def test_a_running_game_offers_neither_a_review_nor_a_check(visit, red, blue):
    page = visit(f"/games/{reds_turn(red, blue)}/replay#review", red)
    expect(page.locator("#place")).to_contain_text("Order 0")
    expect(page.locator("#review:visible, #dice-check:visible")).to_have_count(0)


def test_one_tap_checks_the_dice_and_finds_any_that_were_changed(visit, red, blue):
    page = visit(f"/games/{game_with_a_lapse(red, blue)}/replay", red)
    verdict = page.locator("#dice-check")
    press(page, "Check the dice")
    expect(verdict).to_contain_text("they match")

    # A long game of random orders, in which both decks run out and the seed changes.
    entropy, random, later = ("żółw", ""), Random(3), "f" * 64
    game = Table.new("10* 10 10/10 10 10*", 9, FairDice(dice_key(SEED, entropy)), Answers({}))
    remade, new_seeds = set(), ()
    while len(remade) < 2:
        if len(game.moments) == 50:
            sofar = record_of(game, 9, entropy, None)
            game.chance = FairDice(dice_key(later, entropy), len(sofar.dice), len(sofar.draws))
            new_seeds = (NewSeed(len(sofar.dice), len(sofar.draws), commitment(later), later),)
        # Breakthroughs turn the market over long before anyone wins.
        game.position.player(game.position.turn).research = 6
        step = game.play(random_order(game.position, random))
        remade |= {event.deck for event in step.events if isinstance(event, DeckRemade)}
    record = as_json(replace(record_of(game, 9, entropy, None), new_seeds=new_seeds))
    steps = as_json([moment.step for moment in game.moments])

    def check(record, steps):
        offer = "async (given) => (await import('/static/web/js/game/dice-check.js')).offerDiceCheck(...given)"
        page.evaluate(offer, [record, steps])
        press(page, "Check the dice")
        return expect(verdict)

    def changed(kind, field, change):
        copy = as_json(steps)
        *_, last = (event for step in copy for event in step["events"] if event["type"] == kind)
        last[field] = change(last[field])
        return copy

    check(record, steps).to_contain_text(f"all {len(record['dice'])} rolls and {len(record['draws'])} draws")
    check(record | {"seed": later}, steps).to_contain_text("The seed does not match")
    check(record, changed("fleet_rolled", "numbers", lambda dice: [die % 6 + 1 for die in dice])).to_contain_text(
        "Roll "
    )
    other_card = changed("card_drawn", "card", lambda card: "momentum" if card == "expansion" else "expansion")
    check(record, other_card).to_contain_text(f"Draw {len(record['draws']) - 1} is shown as")
