"""The fault run: `python -m tests.faults`. Bots play real servers on loopback while those are killed and restarted."""

import os
import shutil
import signal
import sys
import tempfile
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path

import django

from tests.faults.without import SAFEGUARDS


def main():
    parser = ArgumentParser("python -m tests.faults", description=__doc__)
    add = parser.add_argument
    add("mode", choices=["split", "embedded"], help="separate roles on PostgreSQL and Redis, or `quantum serve`")
    add("--faults", type=int, default=100, help="at least this many (default: 100)")
    add("--submissions", type=int, default=10_000, help="at least this many acknowledged (default: 10000)")
    add("--minutes", type=float, default=60, help="fail if play has not ended by then (default: 60)")
    add("--patience", type=float, default=240, help="seconds that any one wait may take (default: 240)")
    add("--seed", type=int, default=1, help="fixes the order of the faults")
    add("--without", choices=SAFEGUARDS, help="take a safeguard out of the servers, to see the run fail")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)

    from tests.faults.rig import Rig

    folder = Path(tempfile.mkdtemp(prefix="quantum-faults-"))
    with closing(Rig(folder, options.mode, options.without)) as rig:
        # This process makes the accounts and reads the tables, so it takes the servers' own settings.
        os.environ.clear()
        os.environ.update(rig.environment)
        django.setup()
        from tests.faults.run import run

        findings = run(rig, options)
    if findings:
        print(f"FAILED. The servers' logs and data are in {folder}", *findings[:20], sep="\n  ")
        return 1
    shutil.rmtree(folder)
    print("Passed.")
    return 0


sys.exit(main())
