"""Running other people's programs, each with a home of its own, and driving Mozilla's."""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

from tests.support.servers import eventually, is_listening


@contextmanager
def running(folder, program, *arguments, environment=None, **options):
    assert shutil.which(program), f"{program} is not installed; .ci/run lists the packages"
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder)} | (environment or {})
    process = subprocess.Popen([program, *arguments], env=environment, start_new_session=True, **options)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.communicate()


@contextmanager
def virtual_screen(folder):
    """Gives the value for DISPLAY."""
    screen = ("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24")
    with running(folder, *screen, stdout=subprocess.PIPE, text=True) as process:
        yield f":{process.stdout.readline().strip()}"


@contextmanager
def marionette(port):
    """Gives a function that sends a command to Firefox or Thunderbird. A message is its length, a colon, and JSON."""
    eventually(lambda: is_listening(port), "Marionette to listen", 180)
    with socket.create_connection(("127.0.0.1", port), 180) as connection, connection.makefile("rb") as stream:

        def receive():
            length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
            return json.loads(stream.read(int(length)))

        def command(name, **parameters):
            message = json.dumps([0, 1, name, parameters]).encode()
            connection.sendall(b"%d:%s" % (len(message), message))
            _, _, error, result = receive()
            assert not error, error
            return result and result.get("value")

        receive()
        command("WebDriver:NewSession")
        yield command
