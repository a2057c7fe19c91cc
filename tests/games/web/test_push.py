"""A push from the server, through a stand-in push service, to a real browser's service worker."""

import json
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.games.web.browsing import launch, press, reds_turn, settle
from tests.games.web.devices import push_service, use_push_service
from tests.support.servers import eventually

pytestmark = pytest.mark.services

SHOWN = "async () => (await self.registration.getNotifications()).map(({ title, body }) => [title, body])"
NOTE_BADGE = "navigator.setAppBadge = async (count) => { self.badge = count; }"
# A script cannot tap a notification, and only a real tap may open a window. So this notes what would be opened.
TAP = """async () => {
  const opened = new Promise((resolve) => (self.clients.openWindow = resolve));
  const [notification] = await self.registration.getNotifications();
  const tap = new NotificationEvent("notificationclick", { notification });
  tap.waitUntil = () => {};
  self.dispatchEvent(tap);
  return opened;
}"""


@pytest.fixture(scope="module")
def browser(playwright):
    """The whole browser, since the shell shows no notifications."""
    return launch(playwright, "chromium")


def hand_over(page, message):
    """Give the service worker a message, as the browser does when its push service has one."""
    tools, registrations = page.context.new_cdp_session(page), []
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda update: registrations.extend(update["registrations"]))
    tools.send("ServiceWorker.enable")
    eventually(lambda: page.wait_for_timeout(20) or registrations, "the registration")
    registration = registrations[0]
    tools.send(
        "ServiceWorker.deliverPushMessage",
        {
            "origin": registration["scopeURL"],
            "registrationId": registration["registrationId"],
            "data": json.dumps(message),
        },
    )


def test_a_turn_is_pushed_shown_counted_and_opened_and_signing_out_ends_that(visit, backstage, red, blue):
    game_id = reds_turn(red, blue)
    with push_service(blue) as service:
        page = visit("/settings", blue, prepare=partial(use_push_service, service=service))
        page.wait_for_selector("#settings:not([inert])")
        page.get_by_label("Notify me").click()
        settle(page)
        assert page.evaluate("localStorage.getItem('subscribed with')") == blue.ok("GET", "/")["push_key"]
        (worker,) = page.context.service_workers
        worker.evaluate(f"() => {{ {NOTE_BADGE} }}")

        red.play(game_id, "end")
        (message,) = eventually(lambda: service.taken, "the push")
        hand_over(page, message)
        ((title, body),) = eventually(lambda: worker.evaluate(SHOWN), "the notification")
        assert (title, body.partition(".")[0]) == (
            "Alpha Sector",
            f"Your turn, {blue.name}, on Alpha Sector against {red.name}",
        )
        assert eventually(lambda: worker.evaluate("self.badge"), "the badge") == 1
        assert worker.evaluate(TAP) == f"{backstage.site.url}/games/{game_id}"

        page.reload()
        expect(page.get_by_label("Notify me")).to_be_checked()
        press(page, "Sign out")
        page.wait_for_url("/")
        assert blue.ok("GET", "/me/webhooks")["results"] == []


def test_a_browser_that_refuses_says_so_and_leaves_the_switch_off(visit, red):
    refuse = "Notification.requestPermission = async () => 'denied'; PushManager.prototype.subscribe = null"
    page = visit("/settings", red, prepare=lambda context: context.add_init_script(refuse))
    page.wait_for_selector("#settings:not([inert])")
    page.get_by_label("Notify me").click()
    expect(page.get_by_text("does not let this site notify you")).to_be_visible()
    expect(page.get_by_label("Notify me")).not_to_be_checked()


def test_the_page_can_be_installed_and_its_icon_counts_the_waiting_games(visit, red, blue):
    game_id = reds_turn(red, blue)
    page = visit("/", red, prepare=lambda context: context.add_init_script(NOTE_BADGE))
    tools = page.context.new_cdp_session(page)
    assert tools.send("Page.getAppManifest")["errors"] == []
    # Each of the suite's windows is a private one, from which nothing installs.
    obstacles = {each["errorId"] for each in tools.send("Page.getInstallabilityErrors")["installabilityErrors"]}
    assert obstacles <= {"in-incognito"}
    eventually(lambda: page.evaluate("self.badge === 1"), "the count")
    page.goto(f"/games/{game_id}")
    page.wait_for_selector("main[data-version]")
    red.play(game_id, "end")
    eventually(lambda: page.evaluate("self.badge === 0"), "the count after a move")
