"""Errands that between them use every control that changes something, and check that it had one effect.

An errand takes a `Hand` and its cast. A new control needs a step in one of them.
"""

import re

from playwright.sync_api import expect

from tests.games.web.browsing import open_tab, orders_after, reds_turn
from tests.games.web.plans import ATTACK, TAPS, staged_game, turn_mail_link
from tests.support.games import start_game
from tests.support.servers import eventually

ERRANDS = []
CHANGES_NOTHING = {
    "dialog: Not now",
    "dialog: Done",
    "board: Zoom in",
    "console: Back",
    "console: Copy the link",
    "desk: Copy the link",
    "sharing: Copy link",
    "tokens: Copy",
    "webhooks: Copy",
    "webhooks: Deliveries",
    "prove: Ask for a new code",
    "lists: Show more",
}


def errand(function):
    ERRANDS.append(function)
    return function


def listed(player, path):
    return player.ok("GET", path)["results"]


def only_game(player):
    [game] = listed(player, "/games")
    return game


def open_settings(hand, player):
    page = hand.open("/settings", player)
    page.wait_for_selector("#settings:not([inert])")
    return page


def open_options(hand, game_id, player):
    page = hand.open(f"/games/{game_id}", player)
    open_tab(page, "Options")
    return page


def only_code(site, address):
    [mail] = eventually(lambda: site.mail_to(address), "the code")
    return re.search(r"\b\d{4} ?\d{4}\b", mail.get_body(["plain"]).get_content())[0]


@errand
def sign_in_and_out(hand, backstage, red, blue):
    page, address = hand.open("/sign-in"), f"new.{red.email}"
    page.get_by_label("Email address").fill(address)
    hand.tap(page, "Send me a code")
    page.get_by_role("textbox", name="Code").fill(only_code(backstage.site, address))
    page.get_by_label("Your name").fill(f"new {red.name}")
    hand.tap(page, "Sign in")
    expect(page.get_by_role("heading", name="My games")).to_be_visible()
    assert len(page.request.get("/api/v1/me/mail/sent").json()["results"]) <= 1
    page.goto("/settings")
    hand.tap(page, "Sign out")
    assert page.request.get("/api/v1/me").status == 401


@errand
def switch_accounts_for_a_private_game(hand, backstage, red, blue):
    game_id = red.ok("POST", "/games", {"map": "tactics"})["id"]
    page = hand.open(f"/games/{game_id}", blue)
    hand.tap(page, "Sign in as someone else")
    expect(page.locator("#sign-in")).to_have_attribute("data-next", f"/games/{game_id}")
    hand.visit.forgive(404)


@errand
def play_each_bot(hand, backstage, red, blue):
    for label in ("Play a bot now", "Captain", "Admiral", "Marshal"):
        player = backstage.add_player("cat")
        hand.tap(hand.open("/", player), label)
        assert only_game(player)["seats"][0]["entropy"]
    hand.tap(hand.open("/", player), "Play a bot")
    assert len(listed(player, "/games")) == 2


@errand
def wait_for_anyone_and_join_someone_who_waits(hand, backstage, red, blue):
    page = hand.open("/", red)
    hand.tap(page, "Play anyone")
    hand.tap(page, "Stop waiting")
    assert red.ok("GET", "/pool")["entry"] is None
    hand.tap(page, "Play anyone")
    hand.tap(page, "Change")
    page.get_by_role("dialog").get_by_label("Pace").select_option("slow")
    hand.confirm(page, "Change")
    hand.tap(page, "Play a bot meanwhile")
    assert only_game(red)["seats"][1]["bot"]
    page = hand.open("/", blue)
    hand.tap(page, "Join")
    expect(page).to_have_url(only_game(blue)["url"])
    assert (only_game(blue)["seats"][0]["name"], blue.ok("GET", "/pool")["entry"]) == (red.name, None)


@errand
def make_a_game_fill_its_seats_and_cancel_it(hand, backstage, red, blue):
    page = hand.open(f"/games/new?invite={blue.name}", red)
    page.get_by_label("3 players").check()
    page.get_by_label("Player 3").select_option("open")
    page.get_by_label("Random").check()
    page.wait_for_selector("#map-preview svg")
    hand.tap(page, "Make the game")
    for label, invitee in (("Fill", backstage.add_player("cat")), ("Replace", backstage.add_player("dan"))):
        hand.tap(page, label)
        page.get_by_label("Name or email address").fill(invitee.name)
        hand.confirm(page, "Offer the seat")
        assert [news["type"] for news in listed(invitee, "/events")] == ["invited"]
    hand.tap(page, "Cancel game")
    hand.confirm(page, "Cancel the game")
    assert only_game(red)["status"] == "cancelled"


@errand
def answer_invitations(hand, backstage, red, blue):
    first, second = (red.ok("POST", "/games", {"map": "beta-sector", "invite": [blue.name]}) for _ in range(2))
    page = hand.open(f"/games/{first['id']}", blue)
    hand.tap(page, "Accept")
    assert red.game(first["id"])["seats"][1]["status"] == "taken"
    hand.tap(page, "Leave")
    hand.confirm(page, "Leave")
    expect(page.get_by_role("heading", name="My games")).to_be_visible()
    page.goto(f"/games/{second['id']}")
    hand.tap(page, "Decline")
    hand.confirm(page, "Decline")
    expect(page.get_by_role("heading", name="My games")).to_be_visible()
    assert listed(blue, "/games") == []
    page.goto(f"/games/{first['id']}?join_code={first['join_code']}")
    hand.tap(page, "Take a seat")
    assert only_game(blue)["you"] == "blue"
    # A page may look again at the game that its player has just left.
    hand.visit.ignore("status of 404")


@errand
def tap_out_a_turn(hand, backstage, red, blue):
    game_id = start_game(red, blue)
    backstage.stage(game_id, red={"ships": "A3@d5 B5@f5", "cards": "agile cruel warlike"})
    version, page = red.game(game_id)["version"], hand.open(f"/games/{game_id}", red)
    for label in ("Research", "Undo", "Ship A", "Reconfigure"):
        hand.tap(page.locator("#console"), label)
    assert orders_after(red, game_id, version) == ["research", "undo last", "reconfigure A"]

    backstage.stage(game_id, red={"ships": "A3@d5 B5@f5", "cards": "agile cruel warlike"})
    version = red.play(game_id, "research; construct e5")["game"]["version"]
    expect(page.locator("main")).to_have_attribute("data-version", str(version))
    hand.tap(page, "End turn")
    hand.tap(page, "Nomadic")
    hand.tap(page, "Cruel")
    assert orders_after(red, game_id, version) == ["end"]
    hand.tap(page, "Take Nomadic, drop Cruel")
    assert orders_after(red, game_id, version) == ["end", "take nomadic drop cruel"]


@errand
def plan_on_the_games_page(hand, backstage, red, blue):
    game_id, version = staged_game(backstage, red, blue, [1, 6])
    page = hand.open(f"/games/{game_id}", red)
    for label in ("Plan the whole turn", "Stop planning", "Plan the whole turn", *TAPS[:3], "Advance to d4"):
        hand.tap(page, label)
    hand.tap(page.locator("#plan"), "Play these orders")
    assert orders_after(red, game_id, version) == [ATTACK, "advance"]


@errand
def ask_for_a_hint_and_play_it(hand, backstage, red, blue):
    game_id = start_game(red, blue)
    backstage.stage(game_id, red={"ships": "A3@d5 B5@f5", "cubes_left": 1})
    version, page = red.game(game_id)["version"], hand.open(f"/games/{game_id}", red)
    for label in ("Hint", "Close the hint", "Hint"):
        hand.tap(page, label)
    expect(page.locator("#hint")).to_contain_text("Why: It wins the game")
    assert orders_after(red, game_id, version) == []
    hand.tap(page, "Play it")
    assert orders_after(red, game_id, version) == ["construct e5"]


@errand
def try_a_lesson_again(hand, backstage, red, blue):
    page = hand.open("/learn/construct")
    hand.tap(page, "Research")
    hand.tap(page, "Try again")
    expect(page.locator("#console")).to_contain_text("3 actions left")


@errand
def plan_from_a_turn_mail(hand, backstage, red, blue):
    game_id, version = staged_game(backstage, red, blue, [6, 1])
    link = turn_mail_link(backstage, red)[0]
    page = hand.open(link)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    hand.tap(page, "Research")
    page.get_by_text("No mail program opened?").click()
    for label, copied in (("Copy the orders", "research"), ("Copy the address", link.partition("#")[2])):
        hand.tap(page, label)
        assert copied in page.evaluate("navigator.clipboard.readText()")
    expect(page.locator(".script")).to_have_text("research")

    page = hand.open(link, red)
    for label in (*TAPS, "Undo", "Undo", "Undo", "Undo", "Take it back", "Research", "Play these orders"):
        hand.tap(page, label)
    assert orders_after(red, game_id, version) == ["research"]
    expect(page.locator("main")).to_have_attribute("data-game", game_id)
    expect(hand.open(link).get_by_role("heading", name="The game has moved on")).to_be_visible()


@errand
def type_orders_and_talk(hand, backstage, red, blue):
    game_id = start_game(red, blue)
    backstage.stage(game_id, dice=[5, 2], red={"ships": "A3@c4"}, blue={"ships": "A4@d4"})
    version, page = red.game(game_id)["version"], hand.open(f"/games/{game_id}", red)
    open_tab(page, "Type")
    page.get_by_role("textbox", name="Orders").fill("reserch")
    hand.tap(page, "Play orders")
    hand.tap(page.locator("#verdict"), "Research")
    hand.visit.forgive(422)
    page.get_by_role("textbox", name="Orders").fill("attack A d4\nif won: advance\nend")
    hand.tap(page, "Preview")
    hand.tap(page, "Play orders")
    expect(page.locator("#verdict")).to_contain_text("none of your conditions covers")
    assert orders_after(red, game_id, version) == ["research", "attack A d4 from c4"]

    open_tab(page, "Talk")
    page.get_by_label("Your message").fill("Ouch")
    hand.tap(page, "Send")
    assert [message["text"] for message in listed(blue, f"/games/{game_id}/messages")] == ["Ouch"]


@errand
def give_time_pause_and_abandon(hand, backstage, red, blue):
    game_id = start_game(red, blue)
    path, bank = f"/games/{game_id}", red.game(game_id)["seats"][1]["time_bank"]
    page = open_options(hand, game_id, red)
    hand.tap(page, "Give time")
    hand.confirm(page, "Give")
    assert red.game(game_id)["seats"][1]["time_bank"] == bank + 86400

    for label, yes, wish in (("Pause", "Propose", "wants_pause"), ("Abandon", "Abandon", "wants_abandon")):
        hand.tap(page, label)
        hand.confirm(page, yes)
        assert red.game(game_id)["seats"][0][wish]
        hand.tap(page, "Withdraw")
        assert not red.game(game_id)["seats"][0][wish]
    blue.ok("POST", f"{path}/pause", {"seconds": 86400})
    hand.tap(page, "Agree to pause")
    assert red.game(game_id)["seats"][0]["wants_pause"]
    hand.tap(page, "Ready to resume")
    assert not red.game(game_id)["seats"][0]["wants_pause"]

    page.get_by_text("My private note").click()
    page.get_by_role("textbox", name="Note").fill("Watch e5")
    hand.tap(page, "Save note")
    assert red.ok("GET", f"{path}/seats/me")["note"] == "Watch e5"
    page.get_by_text("Mail, muting").click()
    page.get_by_label("Mute").check()
    hand.tap(page.locator("#seat-settings"), "Save")
    assert red.ok("GET", f"{path}/seats/me")["muted"] == ["blue"]
    blue.ok("POST", f"{path}/abandonment")
    hand.tap(page, "Agree to abandon")
    hand.confirm(page, "Abandon")
    assert red.game(game_id)["ending"] == "abandoned"


@errand
def answer_set_up_ahead(hand, backstage, red, blue):
    game_id = start_game(red, blue)
    path, page = f"/games/{game_id}/seats/me/early-answers", hand.open(f"/games/{game_id}", blue)
    page.get_by_label("First home").select_option("h8")
    page.get_by_label("A at b2").select_option("c2")
    # What is not saved yet outlasts another's move.
    red.ok("POST", f"/games/{game_id}/submissions", {"version": 1, "orders": "keep"})
    page.wait_for_selector("main[data-version='2']")
    hand.tap(page, "Same sides at every home")
    hand.tap(page, "Save answers")
    kept = blue.ok("GET", path)
    assert (kept["homes"], [each["at"] for each in kept["places"]]) == (["h8"], ["c2", "i8"])
    hand.tap(page, "Withdraw answers")
    assert blue.ok("GET", path)["homes"] == []
    page.get_by_label("Fleet", exact=True).select_option("keep")
    hand.tap(page, "Save answers")
    assert orders_after(blue, game_id, 2) == ["keep"]


@errand
def resign_and_play_a_rematch(hand, backstage, red, blue):
    game_id = start_game(red, blue)
    page = open_options(hand, game_id, red)
    hand.tap(page, "Resign")
    hand.confirm(page, "Resign")
    hand.tap(page, "Rematch")
    hand.tap(hand.open(f"/games/{game_id}", blue), "Join the rematch")
    again, _ = listed(red, "/games")
    assert again["status"] == "playing"
    assert all(seat["entropy"] for seat in again["seats"])


@errand
def claim_a_forfeit_and_find_a_substitute(hand, backstage, red, blue):
    green = backstage.add_player("cat")
    game_id = start_game(red, blue, green, on_timeout="claim", clock={"start": 2, "increment": 2})
    page = hand.open(f"/games/{game_id}", green)
    hand.tap(page, "Claim the forfeit")
    hand.confirm(page, "Claim")
    assert [seat["status"] for seat in red.game(game_id)["seats"]] == ["forfeited", "taken", "taken"]

    game_id, substitute = start_game(red, blue, green), backstage.add_player("dan")
    green.ok("POST", f"/games/{game_id}/resignation")
    page = hand.open(f"/games/{game_id}", red)
    hand.tap(page, "Find a substitute")
    page.get_by_label("Name or email address").fill(substitute.name)
    hand.confirm(page, "Offer the seat")
    assert [news["type"] for news in listed(substitute, "/events")] == ["invited"]
    page = hand.open(f"/games/{game_id}", substitute)
    hand.tap(page, "Decline")
    hand.confirm(page, "Decline")
    assert not red.game(game_id)["seats"][2]["offered"]
    red.ok("POST", f"/games/{game_id}/invitations", {"player": substitute.name})
    page.goto(f"/games/{game_id}")
    hand.tap(page, "Accept")
    assert substitute.game(game_id)["you"] == "green"
    hand.visit.ignore("status of 404")


@errand
def try_moves_and_share_a_replay(hand, backstage, red, blue):
    game_id = reds_turn(red, blue)
    page = hand.open(f"/games/{game_id}/replay?order=1000", red)
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.wait_for_selector("#recent li")
    hand.tap(page, "Try moves from here")
    page.get_by_role("textbox", name="Orders to try").fill("research")
    hand.tap(page.locator("#typed"), "Try")
    expect(page.locator("#recent h2")).to_have_text("research")
    page.get_by_role("textbox", name="Orders to try").fill("reserch and end")
    hand.tap(page.locator("#typed"), "Try")
    hand.tap(page.locator("#offer"), "Research")
    expect(page.locator("#recent h2")).to_have_text("research; end")
    hand.tap(page, "Undo")
    expect(page.locator("#recent h2")).to_have_text("research")
    hand.tap(page, "Back to the replay")

    hand.tap(page, "Share")
    hand.confirm(page, "Make a link")
    link = page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(red.game(game_id)["replay_link"])
    expect(hand.open(link).locator("#place")).to_have_text(page.locator("#place").text_content())
    hand.tap(page, "Revoke link")
    hand.confirm(page, "Revoke")
    assert "replay_link" not in red.game(game_id)


@errand
def save_preferences_and_take_a_vacation(hand, backstage, red, blue):
    page = open_settings(hand, red)
    page.get_by_label("Time zone").fill("Europe/Paris")
    hand.tap(page.locator("#profile"), "Save")
    page.get_by_label("Turns and news of my games").select_option("digest")
    page.get_by_label("Coach me").uncheck()
    hand.tap(page.locator("#mail"), "Save")
    assert not red.ok("GET", "/me")["coach"]
    page.get_by_role("combobox", name="Clever").select_option("2")
    hand.tap(page.locator("#standing-orders"), "Save")
    hand.tap(page, "Start vacation")
    me = red.ok("GET", "/me")
    assert (me["time_zone"], me["mail"], me["standing_orders"]["clever"]) == ("Europe/Paris", "digest", 2)
    assert me["vacation"]["until"]
    hand.tap(page, "Come back now")
    assert red.ok("GET", "/me")["vacation"]["until"] is None


@errand
def stop_the_mail_of_a_game_with_its_own_choice(hand, backstage, red, blue):
    red.ok("PATCH", f"/games/{start_game(red, blue)}/seats/me", {"mail": "digest"})
    page = open_settings(hand, red)
    page.get_by_label("Turns and news of my games").select_option("none")
    hand.tap(page.locator("#mail"), "Save")
    expect(page.locator("#mailed-anyway")).to_contain_text("still get mail from 1 game")
    expect(page.locator("#mailed-anyway")).to_be_in_viewport()
    hand.tap(page, "Stop that too")
    expect(page.locator("#mailed-anyway")).to_be_empty()
    assert red.ok("GET", "/me")["games_mailed_anyway"] == []


@errand
def change_addresses(hand, backstage, red, blue):
    backstage.add_alias(red, f"alias.{red.email}")
    page, address = open_settings(hand, red), f"second.{red.email}"
    page.get_by_label("Another address").fill(address)
    hand.tap(page.locator("#addresses"), "Add")
    page.get_by_role("textbox", name="Code").fill(only_code(backstage.site, address))
    hand.confirm(page, "Confirm")
    page.get_by_text("Who can reply for me").click()
    hand.tap(page.locator("#aliases"), "Remove")
    assert listed(red, "/me/aliases") == []
    hand.tap(page, "Make main")
    hand.tap(page.locator("#addresses"), "Remove")
    hand.confirm(page, "Remove")
    assert [each["email"] for each in listed(red, "/me/addresses")] == [address]
    assert len(backstage.site.mail_to(address)) == 1

    start_game(red, blue)
    eventually(lambda: len(backstage.site.mail_to(address)) == 2, "the turn mail")
    hand.tap(page, "Revoke reply addresses")
    hand.confirm(page, "Revoke")
    assert [mail["kind"] for mail in listed(red, "/me/mail/sent")].count("new_reply_address") == 1


@errand
def manage_tokens_and_webhooks(hand, backstage, red, blue):
    page = open_settings(hand, red)
    page.get_by_label("What it is for").fill("My phone")
    hand.tap(page, "Make a token")
    assert [token["label"] for token in listed(red, "/me/tokens")] == ["My phone", "tests"]
    hand.tap(page.locator("#tokens"), "Revoke")
    hand.confirm(page, "Revoke")
    assert [token["label"] for token in listed(red, "/me/tokens")] == ["tests"]

    page.get_by_label("URL").fill(f"{backstage.site.url}/hook")
    hand.tap(page, "Add webhook")
    hand.tap(page, "Test")
    for label, enabled in (("Turn off", False), ("Turn on", True)):
        hand.tap(page, label)
        assert [webhook["enabled"] for webhook in listed(red, "/me/webhooks")] == [enabled]
    hand.tap(page.locator("#webhooks"), "Remove")
    hand.confirm(page, "Remove")
    assert listed(red, "/me/webhooks") == []


@errand
def block_and_unblock(hand, backstage, red, blue):
    page = open_settings(hand, red)
    page.get_by_label("Player's name").fill(blue.name)
    hand.tap(page, "Block")
    assert len(listed(red, "/me/blocks")) == 1
    hand.tap(page, "Unblock")
    page.goto(f"/players/{blue.name}")
    hand.tap(page, "Block")
    hand.confirm(page, "Block")
    assert len(listed(red, "/me/blocks")) == 1
    hand.tap(page, "Unblock")
    assert listed(red, "/me/blocks") == []


@errand
def delete_the_account(hand, backstage, red, blue):
    page = open_settings(hand, red)
    hand.tap(page, "Delete my account")
    page.get_by_label("Type your name").fill(red.name)
    hand.confirm(page, "Delete for good")
    expect(page.get_by_role("link", name="Play now")).to_be_visible()
    assert red.refused("GET", "/me") == (401, "not_authenticated")
    # A repeat finds no account to answer for.
    hand.visit.ignore("status of 401")
