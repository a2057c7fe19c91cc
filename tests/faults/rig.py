"""The servers under test, and a supervisor that starts again whatever has ended, as systemd would."""

import os
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from threading import Event, Lock, Thread

from tests.support.servers import Postgres, Redis, SmtpSink, free_port

PROJECT = Path(__file__).parents[2]


class Role:
    def __init__(self, rig, name, *arguments):
        self.rig, self.name, self.arguments = rig, name, arguments
        self.process, self.starts, self.ended_by_us, self.lock = None, 0, False, Lock()

    def keep_running(self):
        with self.lock:
            if self.process and self.process.poll() is None:
                return
            # A process that starts while PostgreSQL is down says so and ends, which is right.
            if self.process and not self.ended_by_us and "the database cannot be used" not in self._errors():
                self.rig.crashes.append(f"{self.name} ended by itself: {self._errors()[-300:]}")
            self.starts += 1
            self.ended_by_us = False
            with self._file("out").open("w") as out, self._file("log").open("w") as log:
                command = [*self.rig.quantum, *map(str, self.arguments)]
                self.process = subprocess.Popen(command, env=self.rig.environment, cwd=PROJECT, stdout=out, stderr=log)

    def is_up(self):
        """Each role prints its greeting once it is at work."""
        with self.lock:
            return bool(self.process and self.process.poll() is None and self._file("out").stat().st_size)

    def end(self, how):
        with self.lock:
            if self.process:
                self.ended_by_us = True
                self.process.send_signal(how)
                self.process.wait(120)

    def _file(self, suffix):
        return self.rig.folder / f"{self.name}.{self.starts}.{suffix}"

    def _errors(self):
        return self._file("log").read_text()


class Rig:
    def __init__(self, folder, mode, without):
        self.folder, self.mode, self.crashes = folder, mode, []
        self._cleanup, self._closing = ExitStack(), Event()
        program = Path(sys.executable).with_name("quantum")
        self.quantum = [sys.executable, "-m", "tests.faults.without", without] if without else [program]
        self.smtp, self.smtp_port = SmtpSink(), free_port()
        self._cleanup.callback(self.smtp.stop)
        self.ports = [free_port() for _ in range(2 if mode == "split" else 1)]
        self.environment = {name: os.environ[name] for name in ("PATH", "HOME", "LANG") if name in os.environ} | {
            "DJANGO_SETTINGS_MODULE": "quantum_site.settings",
            "QUANTUM_DATA_DIR": str(folder / "data"),
            "QUANTUM_RATE_FACTOR": "100",
            "EMAIL_URL": self.smtp.url,
        }
        self.roles = self._split() if mode == "split" else self._embedded()
        self._supervisor = Thread(target=self._supervise, daemon=True)

    def _embedded(self):
        return {"serve": Role(self, "serve", "serve", "--port", self.ports[0], "--smtp-port", self.smtp_port)}

    def _split(self):
        self.postgres, self.redis = Postgres(), Redis()
        self._cleanup.callback(self.postgres.remove)
        self._cleanup.callback(self.redis.stop)
        self.environment |= {"DATABASE_URL": self.postgres.new_database(), "REDIS_URL": self.redis.url}
        roles = [
            *(Role(self, f"web{number}", "web", "--port", port) for number, port in enumerate(self.ports, 1)),
            *(Role(self, f"worker{number}", "worker") for number in (1, 2)),
            Role(self, "beat", "beat"),
            Role(self, "inbound", "inbound", "--smtp-port", self.smtp_port),
        ]
        return {role.name: role for role in roles}

    def start(self):
        self._supervisor.start()

    def _supervise(self):
        while not self._closing.wait(0.2):
            for role in list(self.roles.values()):
                role.keep_running()

    def close(self):
        self._closing.set()
        if self._supervisor.is_alive():
            self._supervisor.join()
        for role in self.roles.values():
            role.end(9)
        self._cleanup.close()
