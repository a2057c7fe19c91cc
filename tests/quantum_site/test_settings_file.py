import os
import re
from pathlib import Path

import pytest

from quantum_site import settings_file

PROJECT = Path(__file__).parents[2]


@pytest.fixture
def load(tmp_path, monkeypatch, capsys):
    """Gives the environment, and what was said."""

    def load(text, **variables):
        (tmp_path / "settings.env").write_bytes(text.encode())
        monkeypatch.setattr(os, "environ", variables)
        settings_file.load(tmp_path)
        return variables, capsys.readouterr().err

    return load


@pytest.mark.parametrize(
    "line",
    [
        "QUANTUM_SIGNUP = open",
        "QUANTUM_SIGNUP=open  # for the club",
        "  quantum_signup=open ",
        "Quantum-Signup = 'open' # for the club",
        'export QUANTUM_SIGNUP="open"',
        "\ufeffQUANTUM_SIGNUP=open\r\n",
        "QUANTUM_SIGNUP=invite\n\n# Later\nQUANTUM_SIGNUP=open",
    ],
)
def test_a_line_is_read_as_people_type_it(load, line):
    assert load(line) == ({"QUANTUM_SIGNUP": "open"}, "")


def test_a_value_keeps_its_dollars_and_hashes(load):
    assert load("QUANTUM_SECRET_KEY=a#b$HOME${HOME}")[0] == {"QUANTUM_SECRET_KEY": "a#b$HOME${HOME}"}


def test_an_unknown_name_is_named(load):
    said = load("# Mine\n\nQUANTUM_SINGUP=hunter2\nQUANTUM_DATA_DIR=/srv\n")[1]
    assert "line 3: there is no setting QUANTUM_SINGUP. Is it QUANTUM_SIGNUP?" in said
    assert "line 4: QUANTUM_DATA_DIR" in said
    assert "hunter2" not in said


@pytest.mark.parametrize(
    "line", ["hunter2", "EMAIL_URL: smtps://q:hunter2@host", "smtps://q:hunter2=@host", 'EMAIL_URL="hunter2']
)
def test_a_broken_line_is_given_by_its_number_alone_and_spoils_no_other(load, line):
    variables, said = load(f"{line}\nQUANTUM_SIGNUP=open\n")
    assert (variables, "line 1: " in said, "hunter2" in said) == ({"QUANTUM_SIGNUP": "open"}, True, False)


def test_saving_keeps_other_lines_and_the_environment_wins(load, tmp_path):
    load("# Mine\nQUANTUM_SIGNUP=open\nimap_url = old\nQUANTUM_MAIL_PER_HOUR=20")
    saved = settings_file.save(tmp_path, {"IMAP_URL": "new", "EMAIL_URL": "saved", "QUANTUM_MAIL_PER_HOUR": ""})
    assert saved.read_text() == "# Mine\nQUANTUM_SIGNUP=open\nIMAP_URL=new\nEMAIL_URL=saved\n"
    assert load(saved.read_text(), EMAIL_URL="given")[0]["EMAIL_URL"] == "given"


def test_it_knows_every_setting_that_is_read_and_the_manual_has_each():
    source = "".join(path.read_text() for path in PROJECT.glob("quantum_site/*settings.py"))
    manual = "".join((PROJECT / "docs" / page).read_text() for page in ("hosting.md", "mail-setup.md"))
    assert set(re.findall(r'\("(QUANTUM_\w+|\w+_URL)"', source)) <= set(settings_file.NAMES)
    assert [name for name in settings_file.NAMES if f"`{name}`" not in manual] == []
