import json
import re

import pytest
from playwright.sync_api import expect

from tests.games.web.browsing import confirm, press, settle
from tests.support.servers import eventually

pytestmark = pytest.mark.services


@pytest.fixture
def page(visit, red):
    page = visit("/settings", red)
    page.wait_for_selector("#settings:not([inert])")
    return page


def save(page, section):
    press(page.locator(section), "Save")
    settle(page)


def test_preferences_are_saved_and_shown_again(page, red):
    page.get_by_label("Time zone").fill("Europe/Paris")
    save(page, "#profile")
    page.get_by_label("Turns and news of my games").select_option("digest")
    for box in page.locator("#reminders input").all():
        box.set_checked(box.input_value() == "3600")
    page.get_by_label("Mail me invitations").uncheck()
    page.get_by_label("Mail me reminders").uncheck()
    save(page, "#mail")
    page.get_by_role("combobox", name="Dangerous").select_option("above")
    page.get_by_label("Chance of losing").fill("70")
    page.get_by_role("combobox", name="Clever").select_option("2")
    page.get_by_role("combobox", name="Sabotage").select_option("listed")
    for card in ("warlike", "agile", "cruel"):
        page.get_by_label("Add a card").select_option(card)
    press(page, "Remove Agile")
    save(page, "#standing-orders")

    me = red.ok("GET", "/me")
    assert (me["time_zone"], me["mail"], me["reminders"]) == ("Europe/Paris", "digest", [3600])
    standing = {"rerolls": "when_losing", "dangerous": 70, "clever": 2, "sabotage": ["warlike", "cruel"]}
    assert me["standing_orders"] == standing
    page.reload()
    expect(page.get_by_label("Chance of losing")).to_have_value("70")
    expect(page.locator("[data-discards] li")).to_have_text(["1. Warlike ×", "2. Cruel ×"])
    assert red.ok("GET", "/me/mail/invitations")["refused"]
    expect(page.get_by_label("Mail me reminders")).not_to_be_checked()

    press(page, "Start vacation")
    expect(page.locator("#away")).to_contain_text("You are away until")
    press(page, "Come back now")
    settle(page)
    assert red.ok("GET", "/me")["vacation"]["until"] is None


def test_an_address_is_added_by_code_and_its_mail_is_in_the_log(page, backstage, red):
    address = f"second.{red.email}"
    page.get_by_label("Another address").fill(address)
    press(page.locator("#addresses"), "Add")
    [mail] = eventually(lambda: backstage.site.mail_to(address), "the code")
    page.get_by_role("textbox", name="Code").fill(re.search(r"\d{8}", mail.get_body(["plain"]).get_content())[0])
    confirm(page, "Confirm")
    press(page, "Make main")
    expect(page.locator("#addresses li", has_text=address).locator(".badge")).to_have_text("main")
    press(page.locator("#addresses"), "Remove")
    confirm(page, "Remove")
    expect(page.locator("#addresses li")).to_have_count(1)
    assert red.ok("GET", "/me")["email"] == address

    page.get_by_text("Mail log").click()
    expect(page.locator("#mail-log")).to_contain_text(f"to {address}")


def test_tokens_webhooks_and_blocks_are_made_and_removed(page, backstage, red, blue):
    page.get_by_label("What it is for").fill("My phone")
    press(page, "Make a token")
    bearer = {"Authorization": f"Bearer {page.locator('#tokens .secret code').text_content()}"}
    assert red.ok("GET", "/me", headers=bearer)["name"] == red.name
    press(page.locator("#tokens li", has_text="My phone"), "Revoke")
    confirm(page, "Revoke")
    assert red.refused("GET", "/me", headers=bearer) == (401, "not_authenticated")

    page.get_by_label("URL").fill(f"{backstage.site.url}/hook")
    page.get_by_role("combobox", name="Send").select_option("Only when I must act")
    press(page, "Add webhook")
    expect(page.locator("#webhooks .secret code")).to_contain_text("whsec_")
    press(page, "Turn off")
    settle(page)
    [webhook] = red.ok("GET", "/me/webhooks")["results"]
    assert (webhook["enabled"], set(webhook["types"])) == (False, {"your_turn", "invited", "reminder"})
    press(page, "Deliveries")
    confirm(page, "Done")
    press(page.locator("#webhooks"), "Remove")
    confirm(page, "Remove")
    expect(page.locator("#webhooks li")).to_have_count(0)

    page.get_by_label("Player's name").fill(blue.name)
    press(page, "Block")
    page.get_by_role("link", name=blue.name).click()
    press(page, "Unblock")
    expect(page.get_by_role("link", name="Invite to a game")).to_be_visible()
    assert red.ok("GET", "/me/blocks")["results"] == []


def test_an_account_is_exported_and_deleted(page, red):
    with page.expect_download() as download:
        page.get_by_role("link", name="Download everything").click()
    assert red.email in json.dumps(json.loads(download.value.path().read_text()))
    press(page, "Delete my account")
    page.get_by_label("Type your name").fill(red.name)
    press(page, "Delete for good")
    expect(page.get_by_role("link", name="Play now")).to_be_visible()
    assert red.refused("GET", "/me") == (401, "not_authenticated")


def test_signing_out_ends_the_session(page):
    press(page, "Sign out")
    expect(page.get_by_role("link", name="Play now")).to_be_visible()
    assert page.request.get("/api/v1/me").status == 401
