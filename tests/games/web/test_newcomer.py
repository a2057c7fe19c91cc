"""From the front page to the end of a first game."""

import re

import msgspec
import pytest
from playwright.sync_api import expect

from rules.bots import plan
from rules.position import Position
from tests.games.web.browsing import PHONE, press, settle
from tests.games.web.buttons import buttons_for
from tests.support.games import start_game
from tests.support.servers import eventually

pytestmark = pytest.mark.services


def ask_for_mail(page, site, address):
    earlier = len(site.mail_to(address))
    page.get_by_label("Email address").fill(address)
    press(page, "Send me a code")

    def mailed():
        texts = [mail.get_body(["plain"]).get_content() for mail in site.mail_to(address)[earlier:]]
        return next((text for text in texts if "/sign-in" in text), None)

    return eventually(mailed, "the sign-in mail")


def link_in(text):
    return re.search(r"http\S+/sign-in\S*#[\w.]+\w", text)[0]


def play_to_the_end(page):
    path = f"/api/v1/games/{page.url.rpartition('/')[2]}"
    while True:
        page.wait_for_selector("#console.live, .outcome")
        game = page.request.get(path).json()
        if game["status"] == "finished":
            return game
        position = msgspec.convert(game["position"], Position)
        for name in buttons_for(plan("cadet", position)[0], position):
            press(page, name)
        settle(page)
        assert int(page.locator("main").get_attribute("data-version")) > game["version"]


def test_a_newcomer_signs_in_by_link_makes_a_game_and_plays_a_bot_to_the_end(visit, backstage):
    page = visit("/")
    page.get_by_role("link", name="Play now").click()
    expect(page.get_by_text("will appear in the console")).to_be_visible()
    link = link_in(ask_for_mail(page, backstage.site, "nova@example.org"))

    page = visit(link, timezone_id="Asia/Tokyo")
    expect(page.get_by_text("You followed a link")).to_be_visible()
    assert page.request.get("/api/v1/me").status == 401
    page.get_by_label("Your name").fill("Nova")
    press(page, "Sign in")
    page.get_by_role("link", name="New game").click()
    assert page.request.get("/api/v1/me").json()["time_zone"] == "Asia/Tokyo"

    page.get_by_label("Player 2").select_option("cadet")
    page.get_by_label("Tactics").check()
    press(page, "Make the game")
    expect(page.get_by_role("heading", name="Tactics")).to_be_visible()
    game = play_to_the_end(page)
    assert game["ending"] == "cubes"
    winner = "You" if game["winner"] == "red" else game["seats"][1]["name"]
    expect(page.get_by_role("heading", name=f"{winner} won")).to_be_visible()

    press(page, "Rematch")
    expect(page.get_by_role("heading", name="Your opening fleet")).to_be_visible()


def test_a_code_and_one_tap_start_a_game_against_a_bot(visit, backstage):
    page = visit("/sign-in", **PHONE)
    code = re.search(r"\b\d{4} ?\d{4}\b", ask_for_mail(page, backstage.site, "orion@example.org"))[0]
    eventually(lambda: code in backstage.site.log(), "the code on the server's console")
    expect(page.locator("#prove")).to_be_visible()
    page.reload()
    page.get_by_role("textbox", name="Code").fill(code)
    press(page, "Sign in")
    expect(page.get_by_role("alert").first).to_contain_text("Choose the name")
    visit.forgive(422)
    page.keyboard.type("Orion\n")
    press(page, "Play a bot now")
    expect(page.get_by_role("heading", name="Place your ships")).to_be_visible()


def test_the_link_to_a_private_game_leads_there_through_signing_in(visit, backstage, red, blue):
    game_id = start_game(red, blue)
    page = visit(f"/games/{game_id}")
    link = link_in(ask_for_mail(page, backstage.site, red.email))
    # A mail program opens links in a browser of its own.
    tab = visit(link)
    press(tab, "Sign in")
    expect(tab.get_by_role("heading", name="Your opening fleet")).to_be_visible()
    assert tab.url.endswith(f"/games/{game_id}")

    again = visit(link)
    press(again, "Sign in")
    expect(again.get_by_text("expired or been used")).to_be_visible()
    visit.forgive(422)
