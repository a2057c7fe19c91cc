"""A control does no more than it says, and forgets nothing that was chosen."""

import re

import pytest
from playwright.sync_api import expect

from tests.games.web.browsing import PHONE, confirm, open_tab, press, reds_turn, settle
from tests.games.web.hands import DoubleTapper
from tests.support.games import start_game
from tests.support.servers import eventually

pytestmark = pytest.mark.services


def open_settings(visit, player):
    page = visit("/settings", player, **PHONE)
    page.wait_for_selector("#settings:not([inert])")
    return page


def save(page, form):
    press(page.locator(form), "Save")
    settle(page)


def test_undo_takes_back_one_order_in_a_game(visit, backstage, red, blue):
    game_id = start_game(red, blue)
    backstage.stage(game_id, red={"ships": "A3@c4 B2@a1"})
    red.play(game_id, "move A c5; move B c1")
    page = visit(f"/games/{game_id}", red, **PHONE)
    expect(page.locator("#board [data-mark=move]")).to_have_count(2)
    press(page, "Undo")
    expect(page.locator("#console")).to_contain_text("2 actions left")
    expect(page.locator("#board [data-player=red][data-ship=A]")).to_have_attribute("data-at", "c5")
    expect(page.locator("#board [data-mark=move]")).to_have_count(1)
    press(page, "Undo")
    expect(page.locator("#console")).to_contain_text("3 actions left")
    expect(page.get_by_role("button", name="Undo")).to_have_count(0)


def test_undo_takes_back_one_order_of_a_typed_try_and_keeps_its_dice(visit, red, blue):
    page = visit(f"/games/{reds_turn(red, blue)}/replay?order=1000&try", red, **PHONE)
    page.get_by_role("textbox", name="Orders to try").fill("reconfigure A; reconfigure B; research")
    page.keyboard.press("Enter")
    expect(page.locator("#recent li")).to_have_count(3)
    told = page.locator("#recent li").all_text_contents()
    for left in (2, 1):
        press(page, "Undo")
        expect(page.locator("#recent li")).to_have_text(told[:left])


def test_the_second_half_of_a_double_tap_does_not_move_a_slider_that_it_lands_on(visit, red, blue):
    hand = DoubleTapper(visit)
    page = hand.open(f"/games/{reds_turn(red, blue)}/replay?order=2", red)
    expect(page.locator("#place")).to_contain_text("Order 2 ")
    # Like a dialog's button, this one lies over the slider and goes when it is tapped.
    page.locator("#slider").evaluate("""(slider) => {
      const { left, top, width, height } = slider.getBoundingClientRect();
      const cover = Object.assign(document.createElement("button"), { textContent: "Cover" });
      cover.style.cssText = `position: fixed; min-height: 0; inset: ${top}px auto auto ${left + width / 2}px`;
      Object.assign(cover.style, { width: `${width / 2}px`, height: `${height}px` });
      cover.onclick = () => cover.remove();
      slider.after(cover);
    }""")
    hand.tap(page, "Cover")
    expect(page.locator("#slider")).to_have_value("2")
    page.locator("#slider").tap()
    expect(page.locator("#slider")).not_to_have_value("2")


def test_an_old_settings_tab_saves_only_what_was_changed_in_it(visit, red):
    page = open_settings(visit, red)
    elsewhere = {"mail": "none", "mail_reminders": False, "time_zone": "Asia/Tokyo", "slack_id": "U012AB3CD"}
    red.ok("PATCH", "/me", elsewhere | {"standing_orders": {"dangerous": "always"}})
    page.get_by_label("Pass my small talk").set_checked(not red.ok("GET", "/me")["passes_chat"])
    page.get_by_label("A program plays").check()
    page.get_by_label("Discord user ID").fill("123456789012345678")
    page.get_by_role("combobox", name="Clever").select_option("2")
    for form in ("#mail", "#profile", "#notifications", "#standing-orders"):
        save(page, form)
    me = red.ok("GET", "/me")
    assert me | elsewhere == me
    assert (me["is_bot"], me["standing_orders"]["dangerous"], me["standing_orders"]["clever"]) == (True, "always", 2)
    expect(page.get_by_label("Turns and news of my games")).to_have_value("none")


def test_a_settings_tab_catches_up_when_it_is_seen_again_but_keeps_what_was_typed(visit, red):
    page = open_settings(visit, red)
    page.get_by_label("Time zone").fill("Europe/Paris")
    red.ok("PATCH", "/me", {"mail": "none"})
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_label("Turns and news of my games")).to_have_value("none")
    expect(page.get_by_label("Time zone")).to_have_value("Europe/Paris")


def test_a_games_own_settings_and_note_save_only_what_was_changed(visit, red, blue):
    path = f"/games/{start_game(red, blue)}"
    page = visit(path, red, **PHONE)
    open_tab(page, "Options")
    page.get_by_text("My private note").click()
    page.get_by_text("Mail, muting").click()
    page.get_by_label("Mute").check()
    expect(page.get_by_role("textbox", name="Note")).to_be_visible()
    red.ok("PATCH", f"{path}/seats/me", {"mail": "none", "note": "By mail"})
    for form in ("#seat-settings", "#note"):
        save(page, form)
    saved = red.ok("GET", f"{path}/seats/me")
    assert (saved["mail"], saved["note"], saved["muted"]) == ("none", "By mail", ["blue"])


def test_the_dialog_for_an_addresss_code_outlasts_a_reload_until_it_is_closed(visit, backstage, red):
    page, address = open_settings(visit, red), f"second.{red.email}"
    page.get_by_label("Another address").fill(address)
    press(page.locator("#addresses"), "Add")
    expect(page.get_by_role("dialog")).to_be_visible()
    [mail] = eventually(lambda: backstage.site.mail_to(address), "the code")
    page.reload()
    page.get_by_role("textbox", name="Code").fill(re.search(r"\d{8}", mail.get_body(["plain"]).get_content())[0])
    confirm(page, "Confirm")
    expect(page.locator("#addresses li")).to_have_count(2)
    page.reload()
    page.wait_for_selector("#settings:not([inert])")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_unsubscribe_page_groups_its_choices_in_even_pairs(visit, backstage, red, blue):
    start_game(red, blue)
    mail = eventually(lambda: backstage.site.mail_to(red.email), "the turn mail")[0]
    page = visit(mail["List-Unsubscribe"][1:-1], **PHONE)
    expect(page.locator("legend")).to_have_text(["This game", "Your turns", "Other mail", "Everything"])
    assert len({round(button.bounding_box()["width"]) for button in page.locator("form button").all()}) == 1
    press(page, "One digest a day")
    expect(page.get_by_role("status").first).not_to_contain_text("Nothing changes")
    assert red.ok("GET", "/me")["mail"] == "digest"
