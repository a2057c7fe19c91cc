"""A page states nothing that did not happen, or that no longer holds."""

import pytest
from playwright.sync_api import expect

from tests.games.web.browsing import PHONE, Visitors, confirm, open_tab, press, reds_turn, settle
from tests.support.games import start_game

pytestmark = pytest.mark.services


def play_typed(page, orders):
    page.get_by_role("textbox", name="Orders").fill(orders)
    press(page, "Play orders")
    settle(page)


def section(page, heading):
    return page.locator("section", has=page.get_by_role("heading", name=heading, exact=True))


def test_what_came_of_typed_orders_stays_until_the_players_next_order(visit, backstage, red, blue):
    game_id = start_game(red, blue)
    backstage.stage(game_id, dice=[5, 2], red={"ships": "A3@c4"}, blue={"ships": "A4@d4"})
    page = visit(f"/games/{game_id}", red, **PHONE)
    open_tab(page, "Type")
    verdict = page.locator("#verdict")
    play_typed(page, "research")
    expect(verdict).to_have_text("Played: research")
    press(page, "Undo")
    expect(verdict).to_be_empty()

    play_typed(page, "attack A d4\nif won: advance\nend")
    expect(verdict).to_contain_text("It is still your move")
    red.play(game_id, "end")
    expect(verdict).to_be_empty()

    play_typed(page, "research")
    expect(page.locator("#typed .error")).to_contain_text("waiting on blue")
    blue.play(game_id, "end")
    expect(page.locator("#typed .error")).to_have_count(0)
    visit.forgive(409)

    play_typed(page, "end; research")
    version = blue.play(game_id, "end")["version"]
    expect(page.locator("main")).to_have_attribute("data-version", str(version))
    expect(verdict).to_contain_text("Not played: research")


def test_a_secret_is_shown_for_as_long_as_its_token_or_webhook_lasts(visit, backstage, red):
    page = visit("/settings", red, **PHONE)
    page.wait_for_selector("#settings:not([inert])")
    for label in ("First", "Second"):
        page.get_by_label("What it is for").fill(label)
        press(page, "Make a token")
        settle(page)
    for label, secrets in (("First", 1), ("Second", 0)):
        press(page.locator("#tokens li", has_text=label), "Revoke")
        confirm(page, "Revoke")
        expect(page.locator(".secret")).to_have_count(secrets)

    page.get_by_label("URL").fill(f"{backstage.site.url}/hook")
    press(page, "Add webhook")
    expect(page.locator(".secret")).to_be_visible()
    press(page.locator("#webhooks"), "Remove")
    confirm(page, "Remove")
    expect(page.locator(".secret")).to_have_count(0)


def ask_for_a_code(page, address):
    page.get_by_label("Email address").fill(address)
    press(page, "Send me a code")
    expect(page.locator("#address")).to_be_visible()


def test_a_new_codes_form_keeps_the_name_but_not_the_old_code_or_its_refusal(visit, red):
    page = visit("/sign-in", **PHONE)
    ask_for_a_code(page, f"new.{red.email}")
    page.get_by_role("textbox", name="Code").fill("1")
    page.get_by_label("Your name").fill("Newcomer")
    press(page, "Sign in")
    expect(page.locator("#prove .error")).to_be_visible()
    visit.forgive(422)
    press(page, "Ask for a new code")
    ask_for_a_code(page, f"new.{red.email}")
    expect(page.get_by_role("textbox", name="Code")).to_have_value("")
    expect(page.get_by_label("Your name")).to_have_value("Newcomer")
    expect(page.locator("#prove .error")).to_have_count(0)


def test_someone_who_asked_before_they_were_invited_is_not_told_that_a_mail_was_sent(browser, make_site):
    site = make_site(QUANTUM_SIGNUP="invite")
    site.serve()
    visit = Visitors(browser, site.url)
    page = visit("/sign-in", **PHONE)
    ask_for_a_code(page, "new@example.org")
    expect(page.locator("#by-code")).to_contain_text("If new@example.org had an account or an invitation")

    game = site.add_player("ann").ok("POST", "/games", {"map": "alpha-sector"})
    page.goto(f"/games/{game['id']}?join_code={game['join_code']}")
    page.get_by_role("link", name="Sign in to take a seat").click()
    expect(page.get_by_label("Email address")).to_be_visible()
    visit.close()


def test_a_leaver_is_told_so_and_their_moves_are_not_the_substitutes(visit, backstage, red, blue):
    green, substitute = backstage.add_player("cat"), backstage.add_player("dan")
    game_id = reds_turn(red, blue, green)
    path = f"/games/{game_id}"
    red.play(game_id, "research")
    order = len(red.ok("GET", f"{path}/record")["orders"].splitlines())
    red.ok("POST", f"{path}/resignation")
    game, games = visit(path, red, **PHONE), visit("/", red, **PHONE)
    expect(game.locator("#status")).to_contain_text("You resigned")
    expect(game.get_by_role("tab", name="Type")).to_be_hidden()
    expect(section(games, "Going on without you")).to_contain_text("You resigned")

    game.close()
    blue.ok("POST", f"{path}/invitations", {"player": substitute.name})
    substitute.ok("POST", f"{path}/seats")
    expect(visit(path, red).locator("#status")).to_contain_text("A substitute has your seat")
    games.reload()
    expect(section(games, "Going on without you")).to_contain_text("A substitute has your seat")
    expect(section(games, "Waiting for others")).to_have_count(0)

    page = visit(path, substitute, **PHONE)
    expect(page.locator("#recent h2")).to_have_text("Latest")
    expect(page.locator(".sheet[data-color=red] .badge").first).to_have_text("you")
    page.goto(f"{path}/replay?order={order}")
    expect(page.locator(".sheet[data-color=red] h2")).to_have_text(red.name)
    expect(page.locator(".sheet").get_by_text("you", exact=True)).to_have_count(0)


def test_the_talk_of_someone_who_left_before_the_start_is_not_the_next_players_own(visit, backstage, red, blue):
    path = f"/games/{red.ok('POST', '/games', {'map': 'beta-sector', 'public': True})['id']}"
    newcomer = backstage.add_player("dan")
    blue.ok("POST", f"{path}/seats")
    blue.ok("POST", f"{path}/messages", {"text": "I must go"})
    blue.ok("DELETE", f"{path}/seats/me")
    for player in (newcomer, backstage.add_player("cat")):
        player.ok("POST", f"{path}/seats")
    newcomer.ok("POST", f"{path}/messages", {"text": "Hello"})
    page = visit(path, newcomer)
    expect(page.locator(".message .who")).to_have_text([blue.name, newcomer.name])
    expect(page.locator(".message.mine p")).to_have_text(["Hello"])


def test_a_vacation_is_shown_on_games_to_its_taker_and_to_those_who_wait(visit, red, blue):
    reds_turn(red, blue)
    red.ok("POST", "/me/vacation", {"seconds": 3 * 86400})
    own, waiting = visit("/", red, **PHONE), visit("/", blue, **PHONE)
    expect(own.get_by_text("You are on vacation until")).to_be_visible()
    expect(section(waiting, "Waiting for others")).to_contain_text("away until")
    red.ok("DELETE", "/me/vacation")
    expect(own.get_by_text("You are on vacation until")).to_be_hidden()


@pytest.mark.parametrize("kind", ["games", "competitions"])
def test_back_after_declining_says_why_there_is_nothing_to_see(visit, red, blue, kind):
    terms = {"games": {"map": "alpha-sector"}, "competitions": {"name": "Cup", "format": "knockout"}}[kind]
    made = red.ok("POST", f"/{kind}", terms | {"invite": [blue.name]})
    page = visit(f"/{kind}/{made['id']}", blue, **PHONE)
    press(page, "Decline")
    press(page.get_by_role("dialog"), "Decline")
    page.wait_for_url(lambda url: made["id"] not in url)
    page.go_back(wait_until="commit")
    expect(page.get_by_role("heading", name="is not open to you")).to_be_visible()
    visit.forgive(404)


def test_someone_at_the_table_can_decline_a_further_invitation_by_address(visit, red, blue):
    path = f"/games/{red.ok('POST', '/games', {'map': 'beta-sector', 'invite': [blue.name]})['id']}"
    blue.ok("POST", f"{path}/seats")
    red.ok("POST", f"{path}/invitations", {"player": blue.email})
    page = visit(path, blue, **PHONE)
    press(page, "Decline")
    confirm(page, "Decline")
    expect(page.locator("#console")).to_contain_text("declined")
    assert [seat["status"] for seat in blue.ok("GET", path)["seats"]] == ["taken", "taken", "open"]
