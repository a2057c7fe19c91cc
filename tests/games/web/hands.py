"""Two ways to use the page that must each have one effect: tapping twice, and losing every first answer."""

import re
import time
from collections import Counter
from contextlib import suppress

import httpx
from playwright.sync_api import Error
from playwright.sync_api import TimeoutError as TimedOut

from tests.games.web.browsing import PHONE, page_of, press, settle

# Logs the lines of script that each request came from.
TRACE_REQUESTS = """Error.stackTraceLimit = 50;
const untraced = fetch;
window.fetch = (...given) => (console.debug(new Error().stack), untraced(...given));"""
NAME_OF_BUTTON = """(button) => {
  const place = button.closest("dialog") ? "dialog" : button.parentElement.closest("[id]").id;
  return `${place}: ${button.ariaLabel ?? button.textContent.trim()}`;
}"""
# test_orders.py taps every kind of order. Tabs, steppers and the replay's score only change what is shown.
BUTTONS = "button:not([data-key], .target, [role=tab], [data-repeats], [data-repeats] *, #orders *, #heard)"
ONLY_READS = re.compile(r"previews$|/readings$|/analysis")
# Between two of its first requests, a game page is asking for nothing and is not yet drawn.
UNDRAWN_GAME = "main:not([data-version]) #log-tab"


class Hand:
    """Opens pages on a phone, and notes which buttons it met and tapped, and which lines of script made requests."""

    def __init__(self, visit):
        self.visit = visit
        self.met, self.tapped, self.lines = set(), set(), set()
        self.changes, self.in_flight = [], set()

    def open(self, path, player=None):
        return self.visit(path, player, prepare=self.prepare, **PHONE)

    def prepare(self, context):
        context.add_init_script(TRACE_REQUESTS)
        context.on("console", lambda line: self.lines.update(re.findall(r"/web/js/(\S+\.js:\d+)", line.text)))
        context.on("request", self._note)
        for ending in ("requestfinished", "requestfailed"):
            context.on(ending, lambda request: self.in_flight.discard(request))

    def tap(self, within, name):
        page = page_of(within)
        button = within.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first
        button.tap(trial=True)
        self._rest(page)
        self.tapped.add(button.evaluate(NAME_OF_BUTTON))
        self._tap(page, within, name, button)
        self._rest(page)

    def confirm(self, page, name):
        self.tap(page.get_by_role("dialog"), name)

    def _note(self, request):
        if request.resource_type == "document":
            # What the old page was asking for will never be reported.
            self.in_flight.clear()
        if request.resource_type in ("fetch", "document", "script"):
            self.in_flight.add(request)
        if request.method != "GET" and not ONLY_READS.search(request.url):
            self.changes.append((request.method, request.url, request.post_data))

    def _rest(self, page):
        """Wait until the page is neither busy nor asking for anything."""
        give_up = time.monotonic() + 60
        while True:
            settle(page)
            page.wait_for_selector("#offline", state="hidden")
            page.wait_for_load_state()
            page.wait_for_selector(UNDRAWN_GAME, state="detached")
            if not self.in_flight and self._note_buttons(page):
                break
            assert time.monotonic() < give_up, self.in_flight
            page.wait_for_timeout(20)

    def _note_buttons(self, page):
        """False if the page was being left just then."""
        try:
            self.met.update(page.locator(BUTTONS).evaluate_all(f"(buttons) => buttons.map({NAME_OF_BUTTON})"))
        except Error as error:
            if "Execution context was destroyed" not in error.message:
                raise
            return False
        return True


class DoubleTapper(Hand):
    """Taps again 100 ms after each tap, at once, and then 400 ms after it, on whatever the page has drawn there.

    The taps carry their own times, so a slow machine does not stretch the gaps.
    """

    def _tap(self, page, within, name, button):
        button.tap(trial=True)
        box, began, earlier = button.bounding_box(), time.time(), len(self.changes)
        spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        screen = page.context.new_cdp_session(page)

        def touch(seconds):
            for kind, points in (("touchStart", [spot]), ("touchEnd", [])):
                event = {"type": kind, "touchPoints": points, "timestamp": began + seconds}
                # Chromium never acknowledges a touch that is on its way while one page gives way to the next.
                with suppress(TimedOut):
                    screen.send("Input.dispatchTouchEvent", event, timeout=5000)

        touch(0)
        touch(0.1)
        self._rest(page)
        made, shown = self.changes[earlier:], self._shown(page)
        assert len(made) == len(set(made)), name
        touch(0.4)
        self._rest(page)
        later = (self.changes[earlier:], self._shown(page))
        assert later == (made, shown), f"A second tap after {name} turned {made, shown} into {later}"
        # The next tap is a new intention.
        page.mouse.move(0, 0)

    def _shown(self, page):
        return page.url, page.locator("dialog").count()


class AnswerLoser(Hand):
    """Lets each request arrive, and cuts its first answer, cookies and all."""

    def __init__(self, visit):
        super().__init__(visit)
        self.tries = Counter()

    def prepare(self, context):
        super().prepare(context)
        context.route("**/api/v1/**", self._cut_first_answer)

    def _cut_first_answer(self, route, request):
        sent = (request.method, request.url, request.post_data, request.headers.get("idempotency-key"))
        self.tries[sent] += 1
        if request.resource_type == "fetch" and self.tries[sent] == 1:
            lose_answer(route, request)
        else:
            route.continue_()

    def _tap(self, page, within, name, button):
        press(within, name)


def lose_answer(route, request):
    cookies = "; ".join(f"{each['name']}={each['value']}" for each in request.frame.page.context.cookies())
    headers = request.headers | {"cookie": cookies}
    # The site has no TLS, and loading the machine's certificates would take longer than the request.
    options = {"timeout": 60, "trust_env": False, "verify": False}
    httpx.request(request.method, request.url, headers=headers, content=request.post_data, **options)
    route.abort("connectionreset")
