"""The game page, beyond giving orders."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.games.web.browsing import PHONE, confirm, open_tab, orders_after, press, reds_turn, settle
from tests.support.games import start_game, start_rated_game

pytestmark = pytest.mark.services

DUEL = {"red": {"ships": "A3@c4 B2@a1"}, "blue": {"ships": "A4@d4"}}
MARKUP = "<img src=x onerror=f()>"


@pytest.fixture
def duel(backstage, red, blue):
    game_id = start_game(red, blue, public=True)
    backstage.stage(game_id, dice=[5, 2], **DUEL)
    return game_id


def ship(page, color, letter):
    return page.locator(f"#board [data-player={color}][data-ship={letter}]")


def test_a_page_says_so_while_the_server_cannot_be_reached(visit, duel, red, blue):
    page = visit(f"/games/{duel}", blue)
    expect(ship(page, "red", "B")).to_be_visible()
    page.route("**/api/v1/games/**", lambda route: route.fulfill(status=502, body="Bad gateway"))
    red.play(duel, "move B c1")
    expect(page.get_by_text("may be out of date")).to_be_visible()
    page.unroute_all(behavior="wait")
    expect(ship(page, "red", "B")).to_have_attribute("data-at", "c1")
    expect(page.get_by_text("may be out of date")).to_be_hidden()
    visit.forgive(502)


def test_a_move_in_one_browser_appears_in_the_others_and_so_does_its_undoing(visit, duel, red, blue):
    mover, opponent, spectator = (visit(f"/games/{duel}", player) for player in (red, blue, None))
    for page in (opponent, spectator):
        expect(ship(page, "red", "B")).to_have_attribute("data-at", "a1")
    press(mover, "Your ship B")
    press(mover, "Move to c1")
    # Sooner than a page with an open stream would poll.
    expect(ship(opponent, "red", "B")).to_have_attribute("data-at", "c1", timeout=30_000)
    expect(ship(spectator, "red", "B")).to_have_attribute("data-at", "c1")
    expect(opponent.locator("#recent")).to_contain_text("from a1 to c1")
    expect(opponent.locator("#board [data-mark=move]").first).to_be_visible()
    press(mover, "Undo")
    expect(ship(opponent, "red", "B")).to_have_attribute("data-at", "a1")


def test_a_spectators_page_asks_for_nothing_until_its_stream_tells_of_a_move(visit, duel, red):
    page, asked = visit(f"/games/{duel}", None), []
    page.wait_for_timeout(2000)
    page.on("request", lambda request: asked.append(request.url))
    page.wait_for_timeout(5000)
    assert asked == []
    red.play(duel, "move B c1")
    expect(ship(page, "red", "B")).to_have_attribute("data-at", "c1", timeout=30_000)


def test_typed_orders_are_previewed_then_played_and_the_combat_is_shown(visit, duel, red):
    version = red.game(duel)["version"]
    page = visit(f"/games/{duel}", red)
    open_tab(page, "Type")
    field = page.get_by_role("textbox", name="Orders")
    field.fill("research; move B i9")
    press(page, "Play orders")
    expect(page.locator("#typed .error")).to_contain_text(
        re.compile(r"B's range is 2; it gets as far as .*\. None of your orders was played\.")
    )
    expect(field).to_have_value("research; move B i9")
    visit.forgive(422)

    field.fill("move B c1; attack A d4\nif lost: research")
    press(page, "Preview")
    expect(page.locator("#verdict")).to_contain_text("72% of the time (13/18)")
    assert orders_after(red, duel, version) == []
    field.press("Control+Enter")
    expect(page.locator("#verdict")).to_contain_text("Played: move B c1; attack A d4 from c4; research")
    expect(page.locator(".combat li")).to_have_text(["redA+5= 8", "blueA+2= 6"])
    expect(page.locator(".combat")).to_contain_text("Blue holds")


def test_an_order_for_a_position_that_has_gone_is_refused_and_the_page_catches_up(visit, duel, red):
    page = visit("/rules", red)
    # With its news cut off, the page cannot learn of the move that is made elsewhere.
    page.add_init_script("window.EventSource = class extends EventTarget {}; window.setInterval = () => {}")
    page.goto(f"/games/{duel}")
    press(page, "Your ship B")
    version = red.play(duel, "move B a2")["game"]["version"]
    press(page, "Research")
    expect(page.locator("#toast")).not_to_be_empty()
    expect(ship(page, "red", "B")).to_have_attribute("data-at", "a2")
    assert orders_after(red, duel, version) == []
    visit.forgive(409)


def test_a_turn_can_be_played_by_keyboard(visit, duel, red):
    version = red.game(duel)["version"]
    page = visit(f"/games/{duel}", red)
    expect(page.get_by_role("heading", name="Your turn")).to_be_visible()
    for key in ("a", "Escape", "b", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.get_by_role("button", name="Move to c1")).to_be_focused()
    page.keyboard.press("Enter")
    settle(page)
    page.keyboard.press("u")
    settle(page)
    assert orders_after(red, duel, version) == ["move B c1", "undo last"]


def test_talk_leaves_a_half_given_order_alone_and_a_player_can_be_muted(visit, duel, red, blue):
    page = visit(f"/games/{duel}", red)
    press(page, "Your ship B")
    blue.ok("POST", f"/games/{duel}/messages", {"text": "Good luck"})
    expect(page.get_by_role("tab", name="Talk")).to_have_text("Talk1")
    expect(page.get_by_role("button", name="Move to c1")).to_be_visible()

    page.get_by_role("button", name="Good luck").click()
    page.get_by_label("Your message").fill("And you")
    press(page, "Send")
    expect(page.locator(".message p")).to_have_text(["Good luck", "And you"])

    open_tab(page, "Options")
    page.get_by_text("Mail, muting and standing orders").click()
    page.get_by_label("Mute").check()
    page.get_by_label("Mail for this game").select_option("none")
    page.get_by_label("Other standing orders").check()
    page.get_by_role("combobox", name="Dangerous").select_option("always")
    press(page, "Save")
    expect(page.locator(".message p")).to_have_text(["And you"])
    saved = red.ok("GET", f"/games/{duel}/seats/me")
    assert (saved["mail"], saved["muted"], saved["standing_orders"]["dangerous"]) == ("none", ["blue"], "always")


def test_players_give_time_pause_and_abandon(visit, duel, red, blue):
    bank = red.game(duel)["seats"][1]["time_bank"]
    mine, theirs = visit(f"/games/{duel}", red), visit(f"/games/{duel}", blue)
    open_tab(mine, "Options")
    press(mine, "Give time")
    mine.get_by_label("How long: unit").select_option("hours")
    confirm(mine, "Give")
    assert red.game(duel)["seats"][1]["time_bank"] == bank + 3600

    press(mine, "Pause")
    confirm(mine, "Propose")
    press(theirs, "Agree to pause")
    expect(mine.get_by_text("The clocks are paused")).to_be_visible()
    for page in (mine, theirs):
        press(page, "Ready to resume")
    expect(mine.get_by_text("The clocks are paused")).to_be_hidden()

    press(mine, "Abandon")
    confirm(mine, "Abandon")
    press(theirs, "Agree to abandon")
    confirm(theirs, "Abandon")
    expect(mine.get_by_role("heading", name="Abandoned")).to_be_visible()


def test_a_forfeit_is_claimed(visit, red, blue):
    game_id = start_game(red, blue, on_timeout="claim", clock={"start": 2, "increment": 2})
    page = visit(f"/games/{game_id}", blue)
    press(page, "Claim the forfeit")
    confirm(page, "Claim")
    expect(page.get_by_role("heading", name="You won")).to_be_visible()


def test_a_resigned_seat_goes_to_a_substitute(visit, backstage, red, blue):
    green, substitute = backstage.add_player("cat"), backstage.add_player("dan")
    game_id = start_game(red, blue, green)
    leaver = visit(f"/games/{game_id}", green)
    open_tab(leaver, "Options")
    press(leaver, "Resign")
    confirm(leaver, "Resign")

    page = visit(f"/games/{game_id}", red)
    press(page, "Find a substitute")
    page.get_by_label("Name or email address").fill(substitute.name)
    confirm(page, "Offer the seat")
    press(visit(f"/games/{game_id}", substitute), "Accept")
    expect(page.locator(".sheet[data-color=green] h2")).to_have_text(substitute.name)


def test_a_large_map_zooms_to_the_chosen_ship_on_a_phone(visit, backstage, red, blue):
    game_id = start_game(red, blue)
    backstage.stage(game_id, map="/".join(["8 8 8 8 8 8 8 8"] * 8), red={"ships": "A3@v22"})
    page = visit(f"/games/{game_id}", red, **PHONE)
    press(page, "Ship A")
    square = page.get_by_role("button", name="Move to s22")
    expect(square).to_be_in_viewport(ratio=0.9)
    target = square.bounding_box()
    assert target["width"] >= 39
    for label, axis, length in (("s", "x", "width"), ("22", "y", "height")):
        shown = page.locator(".rulers").get_by_text(label, exact=True)
        expect(shown).to_be_in_viewport(ratio=1)
        box = shown.bounding_box()
        assert box[axis] + box[length] / 2 == pytest.approx(target[axis] + target[length] / 2, abs=1)
    press(page, "Whole map")
    assert page.locator("#board svg").bounding_box()["width"] <= 360


def test_a_replay_steps_links_and_tries_moves_without_touching_the_game(visit, red, blue):
    game_id = reds_turn(red, blue)
    red.play(game_id, "research")
    red.play(game_id, "undo")
    red.play(game_id, "research; undo last")
    red.play(game_id, "reconfigure A")
    game, record = red.game(game_id), red.ok("GET", f"/games/{game_id}/record")
    last = len(record["orders"].splitlines())

    page = visit(f"/games/{game_id}/replay?order=5", red)
    expect(page.locator("#board [data-ship]")).to_have_count(1)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#board [data-ship]")).to_have_count(2)
    assert page.url.endswith("?order=6")
    press(page, "Last position")
    expect(page.locator("#place")).to_have_text(f"Order {last} of {last}")
    expect(page.locator("#recent h2")).to_have_text("reconfigure A")
    number = str(game["position"]["players"][0]["ships"][0]["number"])
    expect(ship(page, "red", "A")).to_have_attribute("data-number", number)

    press(page, "Try moves from here")
    press(page.locator("#console"), "Ship A")
    press(page.locator("#console"), "Reconfigure")
    expect(ship(page, "red", "A")).not_to_have_attribute("data-number", number)
    press(page, "Undo")
    expect(ship(page, "red", "A")).to_have_attribute("data-number", number)
    page.get_by_role("textbox", name="Orders to try").fill("end")
    page.keyboard.press("Enter")
    expect(page.locator("#console .who")).to_have_text(blue.name)
    press(page, "Back to the replay")
    expect(page.locator("#recent h2")).to_have_text("reconfigure A")
    assert red.game(game_id)["version"] == game["version"]


def test_names_and_messages_that_hold_markup_show_as_text(visit, backstage, red):
    rogue = backstage.add_player(MARKUP)
    game_id = start_rated_game(red, rogue, public=True)
    rogue.ok("POST", f"/games/{game_id}/messages", {"text": f"</p>{MARKUP}<script>f()</script>"})
    rogue.ok("POST", f"/games/{game_id}/resignation")

    page = visit(f"/games/{game_id}", red)
    expect(page.locator("#entries")).to_contain_text(rogue.name)
    expect(page.locator(".message p")).to_have_text(f"</p>{MARKUP}<script>f()</script>")
    for path in (f"/games/{game_id}", f"/games/{game_id}/replay", "/", "/leaderboard", f"/players/{rogue.name}"):
        page.goto(path)
        expect(page.locator("main")).to_contain_text(rogue.name)
        assert page.locator("[onerror], main script").count() == 0
    assert "onerror" not in red.get(f"/games/{game_id}/board.svg").text


def test_a_letter_typed_after_sending_talk_is_talk(visit, duel, red):
    version = red.play(duel, "research")["game"]["version"]
    page = visit(f"/games/{duel}", red)
    expect(page.get_by_role("button", name="Undo")).to_be_visible()
    open_tab(page, "Talk")
    page.get_by_label("Your message").fill("Hello")
    press(page, "Send")
    page.keyboard.type("up")
    settle(page)
    expect(page.get_by_label("Your message")).to_have_value("up")
    assert orders_after(red, duel, version) == []


def test_a_key_pressed_twice_does_not_also_answer_the_question_that_it_raises(visit, duel, red):
    page = visit(f"/games/{duel}", red)
    page.get_by_role("button", name="End turn").focus()
    keyboard, began = page.context.new_cdp_session(page), time.time()
    for seconds in (0, 0.2):
        enter = {"key": "Enter", "windowsVirtualKeyCode": 13, "timestamp": began + seconds}
        keyboard.send("Input.dispatchKeyEvent", enter | {"type": "keyDown", "text": "\r"})
        keyboard.send("Input.dispatchKeyEvent", enter | {"type": "keyUp"})
    settle(page)
    expect(page.get_by_role("button", name="End it anyway")).to_be_focused()


def test_a_preview_tells_what_playing_would_do_and_goes_when_the_orders_change(visit, duel, red):
    page = visit(f"/games/{duel}", red)
    open_tab(page, "Type")
    field = page.get_by_role("textbox", name="Orders")
    for orders, words in (("research; move B i9", "none would be played"), ("end; research", "passes to another")):
        field.fill(orders)
        expect(page.locator("#verdict")).to_be_empty()
        press(page, "Preview")
        expect(page.locator("#verdict")).to_contain_text(words)


def test_arrow_keys_reach_the_squares_when_placing_and_at_infamy(visit, backstage, duel, red, blue):
    backstage.stage(duel, dice=[1, 6], red={"ships": "A1@c4", "dominance": 5}, blue={"ships": "A6@d4"})
    red.play(duel, "strike A d4; retreat")
    placing = start_game(red, blue, quick=True)
    first = {"red": red, "blue": blue}[red.game(placing)["waiting"]["player"]]
    for game_id, player, order in ((duel, red, "infamy"), (placing, first, "place")):
        version, page = red.game(game_id)["version"], visit(f"/games/{game_id}", player)
        page.wait_for_selector("#console.live")
        for key in ("ArrowDown", "Enter"):
            page.keyboard.press(key)
        settle(page)
        assert orders_after(red, game_id, version)[0].startswith(order)


def test_on_a_phone_talk_is_read_only_on_screen_and_nothing_is_tiny_or_far(visit, duel, red, blue):
    page = visit(f"/games/{duel}", red, **PHONE)
    open_tab(page, "Talk")
    press(page, "Your ship A")
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator("#say")).not_to_be_in_viewport()
    blue.ok("POST", f"/games/{duel}/messages", {"text": "Good luck"})
    expect(page.locator("#unread")).to_have_text("1")
    expect(page.locator("#heard")).to_be_visible()
    # Scrolling to the button could bring the talk on screen, which marks it read and hides the button.
    with page.expect_response(lambda response: response.request.method == "PATCH"):
        page.locator("#heard").dispatch_event("click")
    expect(page.locator("#unread")).to_be_hidden()
    assert red.ok("GET", f"/games/{duel}/overview")["unread"] == 0

    assert page.locator("#typing-tab").bounding_box()["y"] < page.locator("#sheets").bounding_box()["y"]
    sizes = "(elements) => elements.map((element) => parseFloat(getComputedStyle(element).fontSize))"
    assert min(page.locator("main b, main small").evaluate_all(sizes)) >= 12
    assert page.locator("#board [data-letter] circle").first.bounding_box()["height"] >= 15
