"""Real PostgreSQL, Redis and SMTP servers on loopback, for the tests to start and stop."""

import asyncio
import email
import email.policy
import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import uuid
from pathlib import Path

import psycopg
from aiosmtpd.controller import Controller

# Below the range from which outgoing connections take their ports, or one could take a server's while it starts.
_PORTS = range(20_000, 32_000)
_claims = []


def free_port():
    """Holding the UDP port of the same number keeps other test processes from choosing it."""
    while True:
        address, claim = ("127.0.0.1", secrets.choice(_PORTS)), socket.socket(type=socket.SOCK_DGRAM)
        try:
            claim.bind(address)
            with socket.socket() as probe:
                probe.bind(address)
        except OSError:
            claim.close()
            continue
        _claims.append(claim)
        if len(_claims) > 100:
            _claims.pop(0).close()
        return address[1]


def eventually(check, what="the condition", seconds=60):
    """Wait until `check` gives something true, and give it."""
    give_up = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < give_up, f"waited {seconds} s for {what}"
        time.sleep(0.05)
    return result


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def postgres_program(name):
    """Debian keeps the server's programs off the path."""
    found = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}")) or [shutil.which(name)]
    assert found[-1], "PostgreSQL is not installed (apt-get install postgresql)"
    return str(found[-1])


class Postgres:
    def __init__(self, fsync=True):
        """Without `fsync`, commits outlive a crash of PostgreSQL, though not one of the machine."""
        self.port, self.fsync = free_port(), fsync
        self.folder = Path(tempfile.mkdtemp(prefix="quantum-postgres-"))
        # PostgreSQL refuses to run as root.
        self._as = {"user": "postgres"} if os.geteuid() == 0 else {}
        if self._as:
            shutil.chown(self.folder, "postgres")
        command = [postgres_program("initdb"), "-D", "data", "-U", "quantum", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run([*command, "--locale=C"], cwd=self.folder, check=True, capture_output=True, **self._as)
        self.start()

    def start(self):
        command = [postgres_program("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        command += ["-N", "200", "-c", f"fsync={self.fsync}"]
        with (self.folder / "log").open("a") as log:
            self.process = subprocess.Popen(command, cwd=self.folder, stderr=log, **self._as)
        eventually(self._answers, "PostgreSQL to start")

    def stop(self):
        """An immediate shutdown, which the next start treats as a crash."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()

    def remove(self):
        self.stop()
        shutil.rmtree(self.folder)

    def url(self, database):
        return f"postgres://quantum@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"quantum_{uuid.uuid4().hex}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _answers(self):
        try:
            psycopg.connect(self.url("postgres")).close()
        except psycopg.OperationalError:
            return False
        return True


class Redis:
    def __init__(self):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.start()

    def start(self):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL, cwd=tempfile.gettempdir())
        eventually(lambda: is_listening(self.port), "Redis to start")

    def stop(self):
        self.process.kill()
        self.process.wait()


class SmtpSink:
    """Keeps every message that it is given."""

    def __init__(self):
        self.port = free_port()
        self.url = f"smtp://127.0.0.1:{self.port}"
        self.received = []
        self.connections = 0
        # Each gives the refusal for a recipient, if there is one.
        self.refuse_recipient = self.refuse_content = lambda recipient: None
        self.seconds_to_acknowledge = 0
        self.start()

    def start(self):
        self._controller = Controller(self, hostname="127.0.0.1", port=self.port, ready_timeout=30)
        self._controller.start()

    def stop(self):
        if self._controller:
            self._controller.stop()
            self._controller = None

    async def handle_EHLO(self, server, session, envelope, hostname, responses):
        self.connections += 1
        session.host_name = hostname
        return responses

    async def handle_RCPT(self, server, session, envelope, address, options):
        if refusal := self.refuse_recipient(address):
            return refusal
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if refusal := self.refuse_content(envelope.rcpt_tos[0]):
            return refusal
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        self.received += [(recipient, message) for recipient in envelope.rcpt_tos]
        await asyncio.sleep(self.seconds_to_acknowledge)
        return "250 OK"

    def mail_to(self, address):
        return [message for recipient, message in self.received if recipient == address]
