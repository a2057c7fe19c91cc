"""What an installer would ask for on machines that have no wheel of something."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]


def wanted(name, system, machine, release):
    there = {"sys_platform": system, "platform_machine": machine, "platform_release": release}
    requirements = map(Requirement, PROJECT["dependencies"])
    return [each for each in requirements if each.name == name and (not each.marker or each.marker.evaluate(there))]


def test_an_intel_mac_is_held_to_a_cryptography_that_has_a_wheel_there():
    asked = wanted("cryptography", "darwin", "x86_64", "23.6.0")
    assert [all(version in each.specifier for each in asked) for version in ("48.0.1", "51.0.1")] == [True, False]


@pytest.mark.parametrize(
    ("machine", "release", "is_binary"),
    [
        ("armv7l", "6.6.31+rpt-rpi-v7", False),
        ("aarch64", "6.1.21-v8+", False),
        ("aarch64", "6.6.31+rpt-rpi-2712", False),
        ("aarch64", "6.1.0-18-arm64", True),
        ("x86_64", "6.1.0-18-amd64", True),
    ],
)
def test_a_raspberry_pi_is_not_asked_for_a_psycopg_that_it_may_not_have(machine, release, is_binary):
    assert any("binary" in each.extras for each in wanted("psycopg", "linux", machine, release)) == is_binary


def test_sqlite_needs_no_working_psycopg(make_site):
    run = "import sys; sys.modules['psycopg'] = None; from quantum_site.cli import main; main()"
    done = subprocess.run([sys.executable, "-c", run, "check"], env=make_site().environment, capture_output=True)
    assert done.returncode == 0, done.stderr
