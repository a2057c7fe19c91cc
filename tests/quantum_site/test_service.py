"""`quantum service`, as far as it can be tried without touching this machine's own systemd."""

import subprocess
from argparse import Namespace

import pytest

from quantum_site.commands import service
from quantum_site.running import data_lock
from tests.support.servers import free_port


@pytest.fixture
def run(tmp_path, monkeypatch):
    """systemd is stood in for, and says that the unit has failed. Gives the commands that it got."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("QUANTUM_DATA_DIR", str(tmp_path))
    monkeypatch.delenv("DATABASE_URL", raising=False)
    monkeypatch.setattr(service.shutil, "which", lambda name: name)

    def run(*arguments):
        commands = []

        def systemd(*command):
            commands.append(" ".join(command))
            return subprocess.CompletedProcess(command, 0, "failed", "")

        monkeypatch.setattr(service, "_run", systemd)
        return service.main(arguments), commands

    return run


@pytest.mark.services
def test_systemd_accepts_the_unit_whatever_the_folder_is_called(tmp_path):
    unit = tmp_path / service.UNIT
    unit.write_text(service.unit_for(tmp_path / 'my "100%" games', Namespace(host="::1", port=1, smtp_port=2)))
    done = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (done.returncode, "quantum" in done.stderr) == (0, False), done.stderr


def test_the_unit_runs_on_the_same_data_and_a_failed_start_is_no_success(run, tmp_path, monkeypatch):
    status, commands = run("install", f"--port={free_port()}")
    unit = tmp_path / "config/systemd/user/quantum.service"
    assert f'Environment="QUANTUM_DATA_DIR={tmp_path.resolve()}"' in unit.read_text()
    assert (status, "systemctl --user enable quantum.service" in commands) == (1, True)
    monkeypatch.setenv("QUANTUM_DATA_DIR", str(tmp_path / "blank"))
    for action in ("install", "check"):
        with pytest.raises(SystemExit, match="another data folder"):
            run(action)
    run("remove")
    assert not unit.exists()


def test_it_is_not_installed_without_a_setting_of_the_terminals_or_beside_a_server(run, tmp_path, monkeypatch):
    monkeypatch.setenv("DATABASE_URL", "postgres://q:hunter2@db/quantum")
    with pytest.raises(SystemExit, match="would not get DATABASE_URL from") as refusal:
        run("install", f"--port={free_port()}")
    assert "hunter2" not in str(refusal.value)
    monkeypatch.delenv("DATABASE_URL")
    data_lock.hold(tmp_path)
    with pytest.raises(SystemExit, match="running already"):
        run("install", f"--port={free_port()}")
    assert not (tmp_path / "config").exists()
