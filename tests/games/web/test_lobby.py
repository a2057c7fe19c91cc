"""Making, finding and joining games."""

import pytest
from playwright.sync_api import expect

from tests.games.web.browsing import confirm, press, settle
from tests.support.games import start_game

pytestmark = pytest.mark.services


def made_game(page, maker):
    press(page, "Make the game")
    page.wait_for_selector("main[data-version]")
    return maker.game(page.url.rpartition("/")[2])


def test_an_invitation_carries_the_terms_of_the_form(visit, red, blue):
    page = visit(f"/players/{blue.name}", red)
    page.get_by_role("link", name="Invite to a game").click()
    page.get_by_label("Parallax").check()
    page.get_by_label("Add each turn: how many").fill("18")
    page.get_by_label("Add each turn: unit").select_option("hours")
    page.get_by_label("When time runs out").select_option("claim")
    page.get_by_label("Rated").check()
    page.get_by_label("Quick set-up").check()
    game = made_game(page, red)
    assert (game["map"]["id"], game["on_timeout"], game["rated"], game["quick"]) == ("parallax", "claim", True, True)
    assert game["clock"] == {"start": 3 * 86400, "increment": 18 * 3600, "cap": 7 * 86400}

    guest = visit("/", blue)
    guest.get_by_role("link", name="You are invited").click()
    press(guest, "Accept")
    expect(page.locator("#status")).to_contain_text("Set-up")


def test_a_random_map_is_the_one_shown_and_its_seats_fill_by_link_and_by_bot(visit, red, blue):
    page = visit("/games/new", red)
    page.get_by_label("3 players").check()
    for number in (2, 3):
        page.get_by_label(f"Player {number}").select_option("open")
    page.get_by_label("Random").check()
    rows = page.locator("#map-preview code").text_content()
    assert made_game(page, red)["map"]["rows"] == rows

    guest = visit(page.get_by_label("Anyone with this link").input_value(), blue)
    press(guest, "Take a seat")
    expect(page.locator("#console")).to_contain_text(blue.name)
    press(page, "Fill")
    page.get_by_role("dialog").get_by_role("combobox").select_option("cadet")
    confirm(page, "Offer the seat")
    expect(page.get_by_role("heading", name="Your opening fleet")).to_be_visible()
    expect(guest.locator(".sheet")).to_have_count(3)


def test_a_map_of_ones_own_is_checked_as_it_is_typed(visit, red):
    page = visit("/games/new", red)
    page.get_by_label("Player 2").select_option("open")
    page.get_by_label("Your own", exact=True).check()
    page.get_by_label("Rows of tiles").fill("9* 9\n9 9")
    expect(page.locator("#map-preview")).to_contain_text("starting planets")
    visit.forgive(422)
    page.get_by_label("Rows of tiles").fill("9* 9\n9 9*\n")
    assert made_game(page, red)["map"]["rows"] == "9* 9/9 9*"
    press(page, "Cancel game")
    confirm(page, "Cancel the game")
    expect(page.get_by_role("heading", name="Cancelled")).to_be_visible()


def test_my_games_come_most_urgent_first_and_keep_up(visit, red, blue):
    urgent = start_game(red, blue, map="tactics", clock={"start": 3600, "increment": 60})
    start_game(red, blue, map="parallax")
    start_game(blue, red, map="blocus")
    blue.ok("POST", "/games", {"map": "eden", "public": True})
    page = visit("/", red)

    def games_under(heading):
        return page.locator("section", has=page.get_by_role("heading", name=heading, level=2)).locator("h3")

    expect(games_under("Your move")).to_have_text(["Tactics", "Parallax"])
    expect(page.get_by_role("link", name="Tactics")).to_contain_text("left")
    expect(games_under("Open games")).to_contain_text(["Eden"])
    red.play(urgent, "keep")
    expect(games_under("Waiting for others")).to_have_text(["Tactics", "Blocus"])


def test_the_form_is_not_sent_by_enter_and_is_as_it_was_left_after_back(visit, red, blue):
    page = visit("/games/new", red)
    page.get_by_label("3 players").check()
    page.get_by_label("Player 3").select_option("captain")
    page.get_by_label("Whom to invite as the second").fill(blue.name)
    page.locator("#maps input").last.check()
    page.get_by_label("Random").check()
    page.get_by_label("Seed").fill("7")
    for label in ("Seed", "Whom to invite as the second"):
        page.get_by_label(label).press("Enter")
    page.get_by_label("Public").check()
    settle(page)
    fields = "(fields) => fields.map((field) => [field.name, field.value, field.checked])"
    left = page.locator("#new-game [name]").evaluate_all(fields)
    page.get_by_role("link", name="Rules").first.click()
    page.wait_for_url("/rules")
    page.go_back()
    page.wait_for_selector("#map-preview svg")
    assert page.locator("#new-game [name]").evaluate_all(fields) == left
    assert red.ok("GET", "/games")["results"] == []

    page.get_by_label("Start with: how many").fill("100")
    press(page, "Make the game")
    expect(page.get_by_role("alert").first).to_have_text("“Start with” can be 90 days at most.")


def test_a_maker_sees_the_address_that_they_typed(visit, red):
    game = red.ok("POST", "/games", {"map": "tactics", "invite": ["frend@example.org"]})
    expect(visit(f"/games/{game['id']}", red).locator("#console li").last).to_contain_text("frend@example.org")
