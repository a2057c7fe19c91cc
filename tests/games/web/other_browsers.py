"""Debian's Firefox and WebKit, which Playwright cannot drive. Both take WebDriver's commands, each by its own road."""

from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx

from tests.support.programs import marionette, running, virtual_screen
from tests.support.servers import eventually, free_port, is_listening

FIND_BUTTON = """const nameOf = (button) =>
  button.ariaLabel ?? button.querySelector("[role=img]")?.ariaLabel ?? button.textContent;
return [...document.querySelectorAll("button")].find(
  (button) => button.offsetParent && nameOf(button).startsWith(arguments[0]));"""


class Browser:
    def __init__(self, command):
        self.command = command

    def goto(self, url):
        self.command("Navigate", url=url)

    def add_cookie(self, name, value):
        self.command("AddCookie", cookie={"name": name, "value": value})

    def run(self, script, *arguments):
        return self.command("ExecuteScript", script=script, args=arguments)

    def wait_for(self, selector):
        eventually(lambda: self.run("return Boolean(document.querySelector(arguments[0]))", selector), selector)

    def press(self, name):
        button = eventually(lambda: self.run(FIND_BUTTON, name), f"the button {name}")
        self.run("arguments[0].scrollIntoView({ block: 'center' })", button)
        # A hand that stays put and clicks again at once is making a double click.
        clicking = [
            {"type": "pointerMove", "origin": button, "x": 0, "y": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
            {"type": "pointerMove", "x": 1, "y": 1},
        ]
        self.command("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": clicking}])


@contextmanager
def firefox(folder):
    """By Marionette, which is built in: Debian has no geckodriver."""
    port, profile = free_port(), folder / "profile"
    profile.mkdir()
    (profile / "user.js").write_text(f'user_pref("marionette.port", {port});\n')
    # The second setting makes Firefox refuse to call any host but this one.
    alone = {"MOZ_HEADLESS": "1", "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"}
    with (
        running(folder, "firefox-esr", "--marionette", "--no-remote", "--profile", profile, environment=alone),
        marionette(port) as command,
    ):
        yield Browser(lambda name, **parameters: command(f"WebDriver:{name}", **parameters))


_PATHS = {
    "Navigate": "url",
    "AddCookie": "cookie",
    "ExecuteScript": "execute/sync",
    "PerformActions": "actions",
}


@contextmanager
def webkit(folder):
    """WebKitGTK's MiniBrowser, on a virtual screen."""
    port = free_port()
    with ExitStack() as stack:
        environment = {"DISPLAY": stack.enter_context(virtual_screen(folder)), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        stack.enter_context(running(folder, "WebKitWebDriver", f"--port={port}", environment=environment))
        eventually(lambda: is_listening(port), "WebKitWebDriver to start")
        driver = stack.enter_context(httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=180, trust_env=False))

        def post(path, body):
            response = driver.post(path, json=body)
            assert response.is_success, response.text
            return response.json()["value"]

        program = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
        options = {"webkitgtk:browserOptions": {"binary": str(program), "args": ["--automation"]}}
        session = post("/session", {"capabilities": {"alwaysMatch": options}})["sessionId"]
        yield Browser(lambda name, **body: post(f"/session/{session}/{_PATHS[name]}", body))
