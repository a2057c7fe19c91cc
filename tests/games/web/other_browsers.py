"""Debian's Firefox and WebKit, which Playwright cannot drive. Both take WebDriver's commands, each by its own road."""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx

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
def _running(folder, program, *arguments, environment=None, **options):
    assert shutil.which(program), f"{program} is not installed; docs/architecture.md lists the packages"
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder)} | (environment or {})
    process = subprocess.Popen([program, *arguments], env=environment, start_new_session=True, **options)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.communicate()


@contextmanager
def firefox(folder):
    """By Marionette, which is built in: Debian has no geckodriver. A message is its length, a colon, and JSON."""
    port, profile = free_port(), folder / "profile"
    profile.mkdir()
    (profile / "user.js").write_text(f'user_pref("marionette.port", {port});\n')
    # The second setting makes Firefox refuse to call any host but this one.
    alone = {"MOZ_HEADLESS": "1", "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"}
    with _running(folder, "firefox-esr", "--marionette", "--no-remote", "--profile", profile, environment=alone):
        eventually(lambda: is_listening(port), "Firefox to start", 180)
        with socket.create_connection(("127.0.0.1", port), 180) as connection, connection.makefile("rb") as stream:

            def receive():
                length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
                return json.loads(stream.read(int(length)))

            def command(name, **parameters):
                message = json.dumps([0, 1, f"WebDriver:{name}", parameters]).encode()
                connection.sendall(b"%d:%s" % (len(message), message))
                _, _, error, result = receive()
                assert not error, error
                return result and result.get("value")

            receive()
            command("NewSession")
            yield Browser(command)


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
        screen = ("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24")
        display = stack.enter_context(_running(folder, *screen, stdout=subprocess.PIPE, text=True)).stdout.readline()
        environment = {"DISPLAY": f":{display.strip()}", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        stack.enter_context(_running(folder, "WebKitWebDriver", f"--port={port}", environment=environment))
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
