"""Model-written orders in a player's own words, typed into the page."""

import pytest
from playwright.sync_api import expect

from tests.games.web.browsing import DESKTOP, PHONE, open_tab, orders_after, press, reds_turn
from tests.support.games import start_game

pytestmark = pytest.mark.services

MARKUP = "<img src=x onerror=f()>"


@pytest.fixture
def game(backstage, red, blue):
    game_id = start_game(red, blue)
    backstage.stage(game_id, dice=[5, 2], red={"ships": "A3@c4 B4@b1 C6@a2"}, blue={"ships": "A4@d4"})
    return game_id


def type_orders(page, words, button):
    open_tab(page, "Type")
    page.get_by_role("textbox", name="Orders").fill(words)
    press(page, button)
    return page.locator("#verdict").get_by_role("button")


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_unclear_words_are_offered_in_english_and_a_double_click_plays_one_once(visit, game, red, screen):
    version, page = red.game(game)["version"], visit(f"/games/{game}", red, **screen)
    offered = type_orders(page, "reroll my scout", "Play orders")
    expect(offered).to_have_text(["Roll C.", "Roll C, free."])
    expect(offered.last).to_be_in_viewport()
    expect(page.locator("#verdict")).to_contain_text("can still roll itself for free")
    assert orders_after(red, game, version) == []
    visit.forgive(422)

    offered.last.dblclick()
    expect(page.locator("#verdict")).to_contain_text("Played: reconfigure C free")
    expect(page.get_by_role("textbox", name="Orders")).to_have_value("")
    page.mouse.move(0, 0)
    type_orders(page, "Research and end my turn. Thanks!", "Play orders")
    expect(page.locator("#verdict")).to_contain_text("Played: research; end")
    assert orders_after(red, game, version) == ["reconfigure C free", "research", "end"]


def test_a_reading_that_a_preview_offered_is_only_previewed(visit, game, red):
    version, page = red.game(game)["version"], visit(f"/games/{game}", red)
    type_orders(page, "mvoe B to c1", "Preview").click()
    expect(page.get_by_role("img", name="The board afterwards")).to_be_visible()
    expect(page.get_by_role("textbox", name="Orders")).to_have_value("move B c1")
    assert orders_after(red, game, version) == []


def test_an_offer_shows_unread_words_as_text_and_goes_when_the_words_or_the_game_change(visit, game, red):
    page = visit(f"/games/{game}", red)
    offered = type_orders(page, f"research\n{MARKUP}", "Preview")
    expect(offered).to_have_text(["Research."])
    expect(page.locator("#verdict q")).to_contain_text("img src=x onerror")
    expect(page.locator("#verdict img")).to_have_count(0)
    page.get_by_role("textbox", name="Orders").press("x")
    expect(offered).to_have_count(0)

    expect(type_orders(page, "reroll my scout", "Preview")).to_have_count(2)
    red.play(game, "research")
    expect(offered).to_have_count(0)


def test_words_that_lack_one_thing_are_asked_for_it(visit, game, red):
    page = visit(f"/games/{game}", red)
    type_orders(page, "move my frigate", "Play orders")
    expect(page.locator("#typed .error")).to_have_text("Move frigate B where?")
    visit.forgive(422)


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_try_out_knows_the_players_names_and_offers_readings(visit, red, blue, screen):
    game_id = reds_turn(red, blue)
    version, page = red.game(game_id)["version"], visit(f"/games/{game_id}/replay?order=1000", red, **screen)
    page.wait_for_selector("#recent li")
    press(page, "Try moves from here")
    field, offered = page.get_by_role("textbox", name="Orders to try"), page.locator("#offer").get_by_role("button")
    field.fill(f"Hi {blue.name}, I'll research. Thanks, {red.name}")
    field.press("Enter")
    expect(page.locator("#recent h2")).to_have_text("research")

    field.fill("reserch and end my turn")
    field.press("Enter")
    expect(offered).to_have_text(["Research and end the turn."])
    expect(page.locator("#recent h2")).to_have_text("research")
    offered.dblclick()
    expect(page.locator("#recent h2")).to_have_text("research; end")
    expect(offered).to_have_count(0)
    expect(field).to_have_value("")
    assert red.game(game_id)["version"] == version
