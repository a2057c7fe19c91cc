"""The errands for a competition's controls."""

from playwright.sync_api import expect

from tests.games.web.controls import errand, listed, only_game
from tests.support.competitions import start_competition


def happenings(player, competition):
    return [each["what"] for each in listed(player, f"/competitions/{competition}/incidents")][::-1]


def withdraw_invitation(hand, page):
    page.get_by_text("1 invitation not answered").click()
    hand.tap(page, "Withdraw the invitation")


@errand
def organise_a_season(hand, backstage, red, blue):
    page, (cat, dan) = hand.open("/competitions/new", red), map(backstage.add_player, ("cat", "dan"))
    page.get_by_label("Name", exact=True).fill("League")
    hand.tap(page, "Make the competition")
    [made] = listed(red, "/competitions")
    hand.tap(page, "Invite")
    page.get_by_role("dialog").get_by_role("textbox").fill(dan.name)
    hand.confirm(page, "Invite")
    assert [news["type"] for news in listed(dan, "/events")] == ["competition_invited"]
    withdraw_invitation(hand, page)
    hand.tap(page, "Play in it too")
    hand.tap(page, f"Manage {red.name}")
    hand.confirm(page, "Not now")
    hand.tap(page, "Leave")
    hand.confirm(page, "Leave")
    hand.tap(page, "End date")
    page.get_by_label("Last day").fill(f"{int(made['created_at'][:4]) + 2}-06-30")
    hand.confirm(page, "Set")
    code = red.ok("GET", f"/competitions/{made['id']}")["join_code"]
    for player in (blue, cat):
        player.ok("POST", f"/competitions/{made['id']}/entrants", {"join_code": code})
    hand.tap(page, "Start")
    hand.confirm(page, "Start")
    hand.tap(page, f"Manage {blue.name}")
    hand.confirm(page, "Do it")
    hand.tap(page, f"Manage {cat.name}")
    page.get_by_label("What to do").select_option("Invite a substitute")
    page.get_by_label("Name or email address").fill(dan.name)
    hand.confirm(page, "Do it")
    hand.tap(page, "Announce")
    page.get_by_role("dialog").get_by_role("textbox").fill("Good luck!")
    hand.confirm(page, "Announce")
    page.get_by_label("Write to everyone in it").fill("And have fun.")
    hand.tap(page.locator("#say"), "Send")
    assert len(listed(red, f"/competitions/{made['id']}/messages")) == 2
    hand.tap(page, "Decide")
    page.get_by_label("What to do").select_option("Void, and play it again")
    hand.confirm(page, "Decide")
    hand.tap(page, f"Manage {cat.name}")
    page.get_by_label("What to do").select_option("Remove them")
    hand.confirm(page, "Do it")
    hand.tap(page, "Change")
    hand.confirm(page, "Not now")
    hand.tap(page, "Next season")
    assert happenings(red, made["id"]) == [
        *("joined", "left", "end_date_set", "joined", "joined", "started"),
        *("time_given", "replayed", "removed", "finished"),
    ]
    hand.confirm(page, "Make it")
    withdraw_invitation(hand, page)
    hand.tap(page, "Call off")
    hand.confirm(page, "Call it off")
    assert [each["status"] for each in listed(red, "/competitions")] == ["cancelled", "finished"]


@errand
def join_a_ladder_and_challenge(hand, backstage, red, blue):
    cat, dan = map(backstage.add_player, ("cat", "dan"))
    ladder = start_competition(red, [cat], format="ladder", invite=[blue.name, dan.name])
    page = hand.open(f"/competitions/{ladder}", dan)
    hand.tap(page, "Decline")
    hand.confirm(page, "Decline")
    assert listed(dan, "/competitions") == []
    page = hand.open(f"/competitions/{ladder}", blue)
    hand.tap(page, "Join")
    page.get_by_label("Mail me a weekly summary").click()
    hand.tap(page, f"Challenge {cat.name}")
    hand.confirm(page, "Challenge")
    expect(page).to_have_url(only_game(blue)["url"])
    assert blue.ok("GET", f"/competitions/{ladder}")["summaries"] is False
    empty = start_competition(red, [], format="ladder")
    page = hand.open(f"/competitions/{empty}", red)
    hand.tap(page, "End now")
    hand.confirm(page, "End it")
    assert happenings(red, empty) == ["started", "finished"]
