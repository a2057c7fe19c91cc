import json
import subprocess
import sys
from pathlib import Path

import pytest

from quantum_site.commands.verify import main
from tests.rules.support import as_json, finished_record


@pytest.fixture(scope="module")
def record():
    return as_json(finished_record())


def saved(folder, record, encoding="utf-8"):
    path = folder / "record.json"
    path.write_text(json.dumps(record), encoding=encoding)
    return str(path)


def test_the_command_accepts_a_finished_game(tmp_path, record):
    command = [Path(sys.executable).with_name("quantum"), "verify", saved(tmp_path, record)]
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (run.returncode, run.stderr) == (0, "")
    assert "The game replays" in run.stdout


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_by_a_windows_shell_is_read(tmp_path, record, encoding):
    assert main([saved(tmp_path, record, encoding)]) == 0


@pytest.mark.parametrize("field", ["dice", "orders", "seed"])
def test_one_changed_die_order_or_seed_is_rejected(tmp_path, record, capsys, field):
    changed = {
        "dice": [*record["dice"][:-1], record["dice"][-1] % 6 + 1],
        "orders": record["orders"].replace("end", "research", 1),
        "seed": "f" + record["seed"][1:],
    }
    assert main([saved(tmp_path, record | {field: changed[field]})]) == 1
    assert capsys.readouterr().err.startswith("Not verified.")


def test_another_rules_version_is_said(tmp_path, record, capsys):
    assert main([saved(tmp_path, record | {"rules_version": 0})]) == 0
    assert "not replayed" in capsys.readouterr().out


@pytest.mark.parametrize("content", [None, b"<html>", b"\xff", b'{"code": "not_found"}', b"[" * 100_000], ids=range(5))
def test_a_file_that_is_no_record_is_named(tmp_path, capsys, content):
    path = tmp_path / "record.json"
    if content:
        path.write_bytes(content)
    assert main([str(path)]) == 2
    assert f"{path} is not a readable game record" in capsys.readouterr().err
