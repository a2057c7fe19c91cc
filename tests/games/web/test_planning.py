"""From a real turn mail, by taps, to a played turn."""

import re
import smtplib
from urllib.parse import parse_qs, unquote, urlsplit

import pytest
from playwright.sync_api import expect

from tests.games.mail.post import fresh
from tests.games.web.browsing import PHONE, confirm, orders_after, press, settle
from tests.games.web.plans import ATTACK, LOST, TAPS, WON, staged_game, turn_mail_link
from tests.support.servers import eventually

pytestmark = pytest.mark.services

each_result = pytest.mark.parametrize(("dice", "played"), [([1, 6], WON), ([6, 1], LOST)], ids=["won", "lost"])
SCRIPT = f"{ATTACK}\nif won: {'; '.join(WON)}\nif lost: {'; '.join(LOST)}"


def tap(page, *names):
    for name in names:
        press(page.locator("#board, .deciding"), name)
        settle(page)


@each_result
def test_a_reply_that_was_tapped_out_plays_at_once(visit, backstage, red, blue, dice, played):
    game_id, version = staged_game(backstage, red, blue, dice)
    link, mail = turn_mail_link(backstage, red)
    asked = []
    page = visit(link, prepare=lambda context: context.on("request", lambda each: asked.append(each)), **PHONE)
    tap(page, *TAPS)
    reply = urlsplit(page.get_by_role("link", name="Send by mail").get_attribute("href"))
    fields = {name: value for name, [value] in parse_qs(reply.query).items()}
    assert fields["subject"] == f"Re: {mail['Subject']}"
    assert red.game(game_id)["version"] == version

    message = fresh(red.email, f"{fields['body']}\nAnn, Head of Research", unquote(reply.path), fields["subject"])
    with smtplib.SMTP("127.0.0.1", backstage.site.smtp_port) as smtp:
        smtp.send_message(message)
    assert eventually(lambda: orders_after(red, game_id, version), "the reply to be played") == [ATTACK, *played]
    expect(page.get_by_role("heading", name="The game has moved on")).to_be_visible()
    expect(page.locator("#board [data-player=red][data-ship=A]")).to_have_attribute("data-at", "c4")
    expect(page.get_by_role("link", name="Send by mail")).to_have_count(0)
    key = urlsplit(link).fragment
    assert [each.url for each in asked if key in each.url.partition("#")[0] + each.headers.get("referer", "")] == []


def test_a_plan_survives_a_reload_can_be_copied_and_dies_with_revoke(visit, backstage, red, blue):
    staged_game(backstage, red, blue)
    # Someone else's session gives no right to play.
    page = visit(turn_mail_link(backstage, red)[0], blue, permissions=["clipboard-read", "clipboard-write"])
    tap(page, *TAPS)
    page.reload()
    page.get_by_text("No mail program opened?").click()
    tap(page, "Copy the orders")
    assert page.evaluate("navigator.clipboard.readText()") == SCRIPT

    tap(page, *["Undo"] * (len(LOST) + 1))
    confirm(page, "Take it back")
    expect(page.locator("#plan")).to_contain_text("Nothing is played yet")
    red.ok("DELETE", "/me/reply-addresses")
    expect(page.get_by_role("heading", name="This link does not work")).to_be_visible()
    expect(page.locator("#board")).to_have_count(0)
    visit.forgive(404)


def test_a_signed_in_player_plays_directly_but_only_on_the_mails_version(visit, backstage, red, blue):
    game_id, version = staged_game(backstage, red, blue)
    page = visit(turn_mail_link(backstage, red)[0], red)
    tap(page, "Research")

    def move_first(route):
        red.play(game_id, "move B f5")
        route.continue_()

    page.route("**/submissions", move_first)
    tap(page, "Play these orders")
    expect(page.get_by_role("heading", name="The game has moved on")).to_be_visible()
    assert orders_after(red, game_id, version) == ["move B f5"]
    visit.forgive(409)


@each_result
def test_the_game_page_branches_by_taps_too(visit, backstage, red, blue, dice, played):
    game_id, version = staged_game(backstage, red, blue, dice)
    page = visit(f"/games/{game_id}", red)
    tap(page, "Plan the whole turn", *TAPS)
    assert red.game(game_id)["version"] == version
    tap(page, "Play these orders")
    assert orders_after(red, game_id, version) == [ATTACK, *played]
    expect(page.locator("#plan")).to_be_hidden()
    expect(page.locator("#toast")).to_be_empty()


def test_a_plan_refuses_a_tangle_and_is_dropped_when_the_game_moves_on(visit, backstage, red, blue):
    game_id, version = staged_game(backstage, red, blue)
    page = visit(f"/games/{game_id}", red)
    second = ("Your ship B", "Attack blue ship B", "Attack from f4")
    tap(page, "Plan the whole turn", *TAPS[:4], *second, "If you lose · 28%")
    expect(page.locator("#console h2")).to_have_text("If you lose")
    tap(page, *second, "Advance to g4")
    expect(page.locator("#toast")).to_contain_text("cannot tell that apart")
    expect(page.locator("#plan")).not_to_contain_text(re.compile("g4 from f4.*g4 from f4.*advance"))

    red.play(game_id, "research")
    expect(page.locator("#toast")).to_contain_text("your plan was dropped")
    expect(page.locator("#console h2")).to_have_text("Your turn")
    assert orders_after(red, game_id, version) == ["research"]
