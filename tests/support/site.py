"""An installation of the server as real processes."""

import email
import email.policy
import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from tests.support.clients import Client
from tests.support.servers import eventually, free_port, is_listening

PROGRAMS = Path(sys.executable).parent
# Players who answer at once soon exceed the usual share of the processor, and the server then spaces their work out.
AT_FULL_SPEED = {"QUANTUM_RATE_FACTOR": "100"}


def _quantum_at(moment):
    """The command, on a clock that starts from an ISO time if one is given."""
    if moment:
        return "python", "-P", Path(__file__).with_name("at_time.py"), moment
    return ("quantum",)


class Site:
    """A data folder and an environment, and the processes started in them."""

    def __init__(self, folder, programs=PROGRAMS, migrated=None, **environment):
        """With `migrated`, a site that has no database yet is served from a copy of that file."""
        self.folder, self.programs, self.migrated = folder, programs, migrated
        self.database = folder / "data/quantum.sqlite3"
        self.port, self.smtp_port = free_port(), free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        ours = ("QUANTUM_", "DJANGO_", "DATABASE_URL")
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
        self.environment = inherited | {"QUANTUM_DATA_DIR": str(folder / "data")} | environment
        self.processes = []
        # Tests look for mail many times a second, and parsing all of it each time would slow the server down.
        self._read_mail = {}
        folder.mkdir(exist_ok=True)

    def quantum(self, *arguments, at=None, **options):
        """Run a command to its end, and give what it printed."""
        program, *opening = _quantum_at(at)
        command = [self.programs / program, *opening, *arguments]
        done = subprocess.run(command, env=self.environment, cwd=self.folder, capture_output=True, text=True, **options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def refusal(self, *arguments, **options):
        """Run a command that must fail, in plain words, and give them."""
        command = [self.programs / "quantum", *map(str, arguments)]
        done = subprocess.run(
            command, env=self.environment, cwd=self.folder, capture_output=True, text=True, timeout=120, **options
        )
        assert done.returncode != 0, done.stdout
        assert "Traceback" not in done.stderr, done.stderr
        return done.stdout + done.stderr

    def start(self, program, *arguments):
        with (self.folder / "log").open("a") as log:
            process = subprocess.Popen(
                [self.programs / program, *map(str, arguments)],
                env=self.environment,
                cwd=self.folder,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self.processes.append(process)
        return process

    def serve(self, at=None):
        self._copy_migrated_database()
        process = self.start(*_quantum_at(at), "serve", "--port", self.port, "--smtp-port", self.smtp_port)
        self.wait_for(process, self.port)
        return process

    def _copy_migrated_database(self):
        if self.migrated and "DATABASE_URL" not in self.environment and not self.database.exists():
            self.database.parent.mkdir(mode=0o700, exist_ok=True)
            shutil.copy(self.migrated, self.database)

    def web(self):
        process = self.start("quantum", "web", "--port", self.port)
        self.wait_for(process, self.port)
        return process

    def wait_for(self, process, port):
        eventually(lambda: is_listening(port) or process.poll() is not None, "the server to start", 120)
        assert process.poll() is None, self.log()

    def log(self):
        return (self.folder / "log").read_text()

    def add_player(self, name):
        self._copy_migrated_database()
        address = f"{name}@example.org"
        return Client(self.url, self.quantum("adduser", name, address).strip(), name, address)

    def mail_to(self, address):
        """From the local Maildir, oldest first."""
        files = sorted(self.folder.glob("data/mail/new/*"), key=lambda file: file.stat().st_mtime_ns)
        for file in set(files) - self._read_mail.keys():
            message = email.message_from_bytes(file.read_bytes(), policy=email.policy.default)
            self._read_mail[file] = message["To"], message
        return [message for to, message in map(self._read_mail.get, files) if address in to]

    def kill(self, process):
        """SIGKILL the process and its children."""
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        self.processes.remove(process)

    def close(self):
        for process in list(self.processes):
            self.kill(process)
