"""The errands for the controls of pushes, mentions and channels."""

from playwright.sync_api import expect

from tests.games.web.browsing import open_tab, reds_turn, settle
from tests.games.web.controls import errand, listed, open_settings
from tests.games.web.devices import push_service, use_push_service


@errand
def choose_notifications(hand, backstage, red, blue):
    page = open_settings(hand, red)
    page.get_by_label("Slack member ID").fill("U012AB3CD")
    hand.tap(page.locator("#notifications"), "Save")
    assert red.ok("GET", "/me")["slack_id"] == "U012AB3CD"
    with push_service(red) as service:
        use_push_service(page.context, service)
        page.reload()
        page.wait_for_selector("#settings:not([inert])")
        for switch, quieting in (("Notify me", [False]), ("Skip the mail", [True]), ("Notify me", [])):
            page.get_by_label(switch).click()
            settle(page)
            page.mouse.move(0, 0)
            assert [webhook["quiets_mail"] for webhook in listed(red, "/me/webhooks")] == quieting


@errand
def add_and_remove_a_channel(hand, backstage, red, blue):
    game_id = reds_turn(red, blue)
    page = hand.open(f"/games/{game_id}", red)
    page.wait_for_selector("main[data-version]")
    open_tab(page, "Options")
    page.get_by_text("Discord or Slack channel").click()
    # A real service's address would be called, so the only one that is tried here is refused.
    page.get_by_label("Webhook address").fill(f"{backstage.site.url}/hook")
    hand.tap(page, "Add the channel")
    expect(page.get_by_role("alert").filter(has_text="not the address of a Discord or Slack")).to_be_visible()
    hand.visit.forgive(422)

    blue.ok("PUT", f"/games/{game_id}/channel", {"url": f"{backstage.site.url}/hook", "format": "slack"})
    for _ in range(2):
        page.get_by_text("Discord or Slack channel").click()
        page.mouse.move(0, 0)
    expect(page.locator("#channel")).to_contain_text(f"{blue.name} added a Slack channel.")
    hand.tap(page.locator("#channel"), "Remove")
    hand.confirm(page, "Remove")
    assert red.ok("GET", f"/games/{game_id}/channel") == {"channel": None}
