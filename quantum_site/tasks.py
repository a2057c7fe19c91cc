"""The nightly backup. A process of its own makes it, so that the server neither slows down nor keeps the memory."""

import os
import subprocess
import sys
from pathlib import Path

from celery import shared_task
from django.conf import settings

from games.services.upkeep.backups import automatic
from games.services.upkeep.backups.layout import BackupError
from games.services.workers import one_at_a_time


def back_up() -> None:
    try:
        if automatic.is_nightly_due():
            path = automatic.make_room("nightly")
            _write_in_another_process(path)
            automatic.note_nightly(path)
    except (BackupError, OSError) as error:
        automatic.note_failure(error)


def _write_in_another_process(path: Path) -> None:
    command = ["nice", sys.executable, "-P", "-m", "quantum_site", "backup", str(path)]
    variables = os.environ | {"QUANTUM_DATA_DIR": str(settings.DATA_DIR)}
    done = subprocess.run(command, env=variables, capture_output=True, text=True)
    if done.returncode:
        raise BackupError(done.stderr.strip().rpartition("\n")[2] or f"it ended with status {done.returncode}")


shared_task(name="back_up")(one_at_a_time(back_up))
