"""`quantum service`: the server as a systemd unit of this user's, on the data folder that the other commands use."""

import os
import pwd
import re
import shutil
import subprocess
import sys
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_config_path

from quantum_site import environment, settings_file
from quantum_site.running import data_lock, ports
from quantum_site.running.preflight import plain_refusals

UNIT = "quantum.service"
SECONDS_TO_START = 300
# Where the journal is kept only in memory, as on a Raspberry Pi, a user cannot read their own part of it.
_LOG = f"`sudo journalctl _SYSTEMD_USER_UNIT={UNIT}` shows its log."
_TEMPLATE = """\
# Written by `quantum service install`. Settings belong in settings.env, in the data folder.
[Unit]
Description=Quantum by Mail
StartLimitIntervalSec=0

[Service]
Environment={data_folder}
ExecStart={command}
Restart=always
RestartSec=5
UMask=0077

[Install]
WantedBy=default.target
"""


def main(arguments: Sequence[str]) -> int:
    parser = ArgumentParser("quantum service", description="Keep the server running, also after a reboot.")
    actions = parser.add_subparsers(dest="action", required=True)
    install = actions.add_parser("install", help="write the unit, and start it now and at each boot")
    for add_option in (ports.add_host, ports.add_port, ports.add_smtp_port):
        add_option(install)
    actions.add_parser("check", help="say whether it is running and well")
    actions.add_parser("stop", help="stop it until the next start or boot")
    actions.add_parser("start", help="start it, or start it afresh with new settings")
    actions.add_parser("remove", help="stop it and delete the unit, but none of the data")
    options = parser.parse_args(arguments)
    with plain_refusals():
        _require_systemd()
        if options.action == "install":
            return _install(options)
        if not _unit_path().exists():
            raise ImproperlyConfigured("the service is not installed: run `quantum service install`")
        return {"check": _check, "stop": _stop, "start": _start, "remove": _remove}[options.action]()


def unit_for(folder: Path, options: Namespace) -> str:
    command = [sys.executable, "-P", "-m", "quantum_site", "serve", f"--host={options.host}", f"--port={options.port}"]
    if options.smtp_port:
        command.append(f"--smtp-port={options.smtp_port}")
    return _TEMPLATE.format(data_folder=_naming(folder), command=" ".join(map(_quoted, command)))


def _install(options: Namespace) -> int:
    folder = environment.data_folder()
    saved = settings_file.read(folder)
    # The system itself often sets SSL_CERT_FILE.
    names = [name for name in settings_file.NAMES if name != "SSL_CERT_FILE"]
    if unsaved := [name for name in names if environment.text(name) not in ("", saved.get(name))]:
        raise ImproperlyConfigured(
            f"the service would not get {', '.join(unsaved)} from this terminal. "
            f"Move that to {folder / settings_file.FILE_NAME} first"
        )
    if _unit_path().exists():
        _require_same_folder(folder)
        _systemctl("stop", UNIT)
    if data_lock.is_held(folder) or _ask(options.host, options.port, "/healthz"):
        raise ImproperlyConfigured(
            f"a server is running already, on this data or on port {options.port}. Stop it first"
        )
    _unit_path().parent.mkdir(parents=True, exist_ok=True)
    _unit_path().write_text(unit_for(folder, options))
    _systemctl("daemon-reload")
    _systemctl("enable", UNIT)
    if not _lingers():
        _run("loginctl", "--no-ask-password", "enable-linger", _user())
    print(f"Installed {_unit_path()}")
    return _start()


def _start() -> int:
    _systemctl("restart", UNIT)
    print("Starting. After an upgrade, this can take a few minutes.", flush=True)
    give_up = time.monotonic() + SECONDS_TO_START
    while _state() == "running" and not _is_ready() and time.monotonic() < give_up:
        time.sleep(0.5)
    return _check()


def _is_ready() -> bool:
    """Whether it answers, and has had its first sweep."""
    answer = _ask(*_address(), "/readyz")
    return bool(answer) and "sweep:" not in answer


def _check() -> int:
    folder = environment.data_folder()
    _require_same_folder(folder)
    if (state := _state()) != "running":
        log = _run("journalctl", "--user-unit", UNIT, "--lines=8", "--output=cat", "--no-pager").stdout
        print(f"The server is not running ({state}). {_LOG}\n{log}".strip())
        return 1
    answer = _ask(*_address(), "/readyz") or f"It does not answer yet. {_LOG}"
    faults = [] if answer == "ok" else [answer]
    if not _lingers():
        faults.append(f"It stops when you log out, until you run: sudo loginctl enable-linger {_user()}")
    print(f"The server is running, on the data in {folder}", *faults or ["All is well."], sep="\n")
    return int(bool(faults))


def _stop() -> int:
    _systemctl("stop", UNIT)
    print("Stopped. Replies wait in the mailbox, and clocks stand still.")
    return 0


def _remove() -> int:
    _systemctl("disable", "--now", UNIT)
    _unit_path().unlink()
    _systemctl("daemon-reload")
    print(f"Removed. Your games are still in {environment.data_folder()}")
    return 0


def _require_systemd() -> None:
    if not shutil.which("systemctl"):
        raise ImproperlyConfigured("this system has no systemd. Have it run `quantum serve` as you, at each start")
    if _run("systemctl", "--user", "show-environment").returncode:
        raise ImproperlyConfigured(
            f"systemd has no session for {_user()} here. Log in as that user, by SSH or at the machine, "
            "and not with su or sudo"
        )


def _require_same_folder(folder: Path) -> None:
    if f"Environment={_naming(folder)}\n" not in _unit_path().read_text():
        raise ImproperlyConfigured(
            f"{_unit_path()} runs on another data folder than {folder}. Set QUANTUM_DATA_DIR as it does, or run "
            "`quantum service remove`"
        )


def _unit_path() -> Path:
    return user_config_path("systemd") / "user" / UNIT


def _naming(folder: Path) -> str:
    return _quoted(f"QUANTUM_DATA_DIR={folder}")


def _quoted(word: str) -> str:
    """As systemd.syntax(7) has it. A % would begin a specifier."""
    return '"' + re.sub(r'["\\]', r"\\\g<0>", word).replace("%", "%%") + '"'


def _address() -> tuple[str, int]:
    options = dict(re.findall(r'--(host|port)=([^"\s]+)', _unit_path().read_text()))
    return options.get("host", "127.0.0.1"), int(options.get("port", 8000))


def _ask(host: str, port: int, path: str) -> str:
    """The server's answer, or nothing if none listens."""
    try:
        with closing(HTTPConnection(host, port, timeout=10)) as connection:
            connection.request("GET", path)
            return connection.getresponse().read(2000).decode(errors="replace").strip()
    except (OSError, HTTPException):
        return ""


def _state() -> str:
    return _systemctl("show", "--property=SubState", "--value", UNIT)


def _lingers() -> bool:
    return _run("loginctl", "show-user", "--property=Linger", "--value", _user()).stdout.strip() == "yes"


def _user() -> str:
    return pwd.getpwuid(os.geteuid()).pw_name


def _systemctl(*arguments: str) -> str:
    done = _run("systemctl", "--user", *arguments)
    if done.returncode:
        raise ImproperlyConfigured(f"systemctl {arguments[0]} failed: {done.stderr.strip()}")
    return done.stdout.strip()


def _run(*command: str) -> "subprocess.CompletedProcess[str]":
    return subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
