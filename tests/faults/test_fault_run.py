import subprocess
import sys

import pytest

from tests.faults.rig import PROJECT

pytestmark = pytest.mark.services


def fault_run(arguments):
    command = [sys.executable, "-m", "tests.faults", "--minutes", "15", *arguments.split()]
    return subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)


@pytest.mark.parametrize("arguments", ["split --faults 10 --submissions 300", "embedded --faults 4 --submissions 200"])
def test_one_fault_of_each_kind_loses_nothing(arguments):
    done = fault_run(arguments)
    assert done.returncode == 0, done.stdout + done.stderr
