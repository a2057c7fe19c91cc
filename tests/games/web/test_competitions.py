"""Organising, joining and following a competition."""

from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.games.web.browsing import DESKTOP, PHONE, confirm, press
from tests.support.competitions import games_of, make_competition, start_competition

pytestmark = pytest.mark.services
NEXT_YEAR = datetime.now(UTC).year + 1


@pytest.fixture
def club(backstage):
    return [backstage.add_player(name) for name in ("cat", "dan", "<b>eve", "fay", "gus")]


def resign_one(player, competition):
    game = next(each for each in games_of(player, competition) if each["you"])
    player.ok("POST", f"/games/{game['id']}/resignation")


def test_a_season_from_the_form_to_the_next(visit, red, blue, club):
    page = visit("/competitions", red)
    page.get_by_role("link", name="Organise one", exact=True).click()
    page.get_by_label("Name", exact=True).fill("Spring <i>League")
    page.get_by_label("Invite").fill(f'{blue.name}\n"Stranger, A." <stranger@example.org>, {club[0].email};\n')
    page.get_by_text("More about the format").click()
    page.get_by_label("Everyone meets").select_option("twice")
    page.get_by_label("Parallax").check()
    press(page, "Make the competition")
    expect(page.locator("h1")).to_have_text("Spring <i>League")
    expect(page.get_by_text("3 invitations not answered")).to_be_visible()
    link, competition = page.get_by_label("Anyone with this link").input_value(), page.url.rpartition("/")[2]

    guest = visit("/", blue, **PHONE)
    guest.get_by_role("link", name="You are invited").click()
    press(guest, "Join")
    press(visit(link, club[1]), "Join")
    expect(page.locator(".standings tbody tr")).to_have_count(2)
    press(page, "Start")
    expect(page.get_by_role("dialog")).to_contain_text("2 invitations will lapse")
    confirm(page, "Start")
    expect(guest.locator("#live .game-card")).to_have_count(2)
    assert {game["map"]["id"] for game in games_of(red, competition)} == {"parallax"}

    resign_one(club[1], competition)
    expect(guest.locator("#results")).to_contain_text(f"{blue.name} beat {club[1].name}.")
    expect(guest.locator(".cross tbody tr").first).to_contain_text("1")
    expect(page.locator("#live .game-card")).to_have_count(1)
    press(page.locator("#live"), "Decide")
    page.get_by_label("What to do").select_option("A tie")
    page.get_by_role("dialog").get_by_role("textbox").fill("Both are away.")
    confirm(page, "Decide")
    expect(guest.locator("#winner")).to_have_text("You have won!")
    expect(guest.locator("#log")).to_contain_text("as a tie. The reason given: Both are away.")
    press(page, "Next season")
    press(page.get_by_role("dialog"), "Make it")
    expect(page.locator("h1")).to_have_text("Spring <i>League, season 2")

    late = visit(link, club[2])
    expect(late.locator("h1")).to_have_text("Entries have closed")
    visit.forgive(404)


def test_a_mistake_is_corrected_and_announced_on_a_phone(visit, red, club):
    cat, dan, eve, *_ = club
    competition = start_competition(
        red, club[:3], format="knockout", name="Club Cup", ends_at=f"{NEXT_YEAR}-06-30T12:00:00Z"
    )
    page = visit(f"/competitions/{competition}", red, **PHONE)
    press(page, "End date")
    expect(page.get_by_label("Last day")).to_have_value(f"{NEXT_YEAR}-06-30")
    confirm(page, "Set")
    assert red.ok("GET", f"/competitions/{competition}")["ends_at"] == f"{NEXT_YEAR}-06-30T12:00:00Z"
    expect(page.locator("#to-come")).to_contain_text(f"It waits for {eve.name} v {dan.name}.")
    final = page.locator(".bracket section").last.bounding_box()
    assert final["x"] + final["width"] <= PHONE["viewport"]["width"]

    resign_one(eve, competition)
    expect(page.locator("#live")).to_contain_text("Final")
    expect(page.locator("#results").get_by_role("button")).to_have_count(0)
    press(page.locator("#live"), "Decide")
    page.get_by_label("What to do").select_option("A tie")
    expect(page.get_by_role("dialog").get_by_text(f"The match goes to {cat.name}, as the higher seed.")).to_be_visible()
    confirm(page, "Decide")
    expect(page.locator(".bracket section").last.locator(".won")).to_have_text([cat.name])

    press(page, "Change")
    page.get_by_label("What to do").select_option(f"A win for {dan.name}")
    confirm(page, "Decide")
    expect(page.locator("#winner")).to_have_text(f"{dan.name} has won")
    press(page, "Announce")
    page.get_by_label("Announcement", exact=True).fill("Sorry, <b>my</b> mistake.")
    confirm(page, "Announce")

    guest = visit(f"/competitions/{competition}", dan, **PHONE)
    expect(guest.locator("#announcement")).to_contain_text("Sorry, <b>my</b> mistake.")
    guest.get_by_label("Write to everyone in it").fill("No harm done.")
    press(guest, "Send")
    expect(page.locator("#said li").first).to_contain_text("No harm done.")


def test_a_cross_table_that_is_wider_than_a_phone_says_so(visit, backstage, red, club):
    more = [backstage.add_player("player") for _ in range(3)]
    page = visit(f"/competitions/{start_competition(red, club + more, at_once=1)}", red, **PHONE)
    expect(page.get_by_text("Scroll sideways")).to_be_visible()
    page.set_viewport_size(DESKTOP["viewport"])
    expect(page.get_by_text("Scroll sideways")).to_be_hidden()


def test_a_wrong_value_in_a_closed_part_of_the_form_is_shown(visit, red):
    page = visit("/competitions/new", red)
    page.get_by_label("Name", exact=True).fill("League")
    page.get_by_text("More about the format").click()
    page.get_by_label("Most players in a division").fill("2")
    page.get_by_text("More about the format").click()
    press(page, "Make the competition")
    expect(page.get_by_label("Most players in a division")).to_be_focused()


def test_a_challenge_leads_to_its_game_and_back(visit, red, blue, club):
    competition = start_competition(red, [club[0], blue], format="ladder", name="Club Ladder")
    page = visit(f"/competitions/{competition}", blue, **PHONE)
    press(page, f"Challenge {club[0].name}")
    press(page.get_by_role("dialog"), "Challenge")
    expect(page.locator("#status")).to_contain_text("Your move")
    expect(page.get_by_role("button", name="Pause")).to_have_count(0)
    resign_one(club[0], competition)
    page.get_by_role("link", name="The table").click()
    expect(page.locator(".standings tbody tr").first).to_contain_text(blue.name)


def test_the_organiser_gives_time_seats_a_substitute_and_removes(visit, red, club):
    competition = start_competition(red, club[:3])
    page = visit(f"/competitions/{competition}", red)
    press(page, f"Manage {club[0].name}")
    confirm(page, "Do it")
    expect(page.locator("#log")).to_contain_text(f"gave {club[0].name} 2 days more")
    press(page, f"Manage {club[0].name}")
    page.get_by_label("What to do").select_option("Invite a substitute")
    page.get_by_label("Name or email address").fill(club[3].name)
    confirm(page, "Do it")
    press(visit(f"/competitions/{competition}", club[3]), "Take the place")
    expect(page.locator("#standings")).to_contain_text(club[3].name)
    press(page, f"Manage {club[1].name}")
    page.get_by_label("What to do").select_option("Remove them")
    confirm(page, "Do it")
    expect(page.locator(".standings tbody tr").last).to_contain_text("removed")


def test_a_game_between_others_is_made_and_watched(visit, red, blue, club):
    page = visit("/games/new", red)
    page.get_by_label("I only watch").check()
    page.get_by_label("Whom to invite as the first player").fill(blue.name)
    page.get_by_label("Whom to invite as the second player").fill(club[0].name)
    page.get_by_label("Title").fill("Club final")
    press(page, "Make the game")
    expect(page.get_by_role("button", name="Cancel game")).to_be_visible()
    expect(page.locator("h1")).to_have_text("Club final")
    for player in (blue, club[0]):
        player.ok("POST", f"/games/{page.url.rpartition('/')[2]}/seats")
    expect(page.locator("#status")).to_contain_text(f"Waiting for {blue.name}")


def test_every_page_is_accessible_and_fits_the_screen(visit, screen, check, red, club):
    pages = {
        "/competitions/new": "#maps img",
        f"/competitions/{make_competition(red, club, invite=['x@example.org'])}": "td",
    }
    for format, ready in (("league", ".cross"), ("knockout", ".bracket"), ("ladder", "td")):
        competition = start_competition(red, club, format=format, public=True)
        if format != "ladder":
            resign_one(club[4], competition)
        pages[f"/competitions/{competition}"] = ready
    page = visit("/competitions", red, **screen)
    check(page, ".game-card")
    for path, ready in pages.items():
        page.goto(path)
        check(page, ready)
    check(visit(path, **screen), "td")
