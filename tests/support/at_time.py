"""The `quantum` command, on a clock that starts from another time: `at_time.py ISO_TIME COMMAND...`."""

import sys
from datetime import datetime

import time_machine

from quantum_site.cli import main

if __name__ == "__main__":
    with time_machine.travel(datetime.fromisoformat(sys.argv.pop(1))):
        main()
