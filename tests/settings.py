"""The real settings, on a scratch data folder and with nothing taken from the developer's own environment."""

import atexit
import os
import shutil
import sys
import tempfile

# Without stored bytecode, each of the hundreds of processes that the tests start would compile all that it imports.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

for name in list(os.environ):
    if name.startswith("QUANTUM_") or name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL", "IMAP_URL"):
        del os.environ[name]
os.environ["QUANTUM_DATA_DIR"] = tempfile.mkdtemp(prefix="quantum-tests-")
atexit.register(shutil.rmtree, os.environ["QUANTUM_DATA_DIR"], ignore_errors=True)

if os.environ.get("TEST_DATABASE") == "postgresql":
    from tests.support.servers import Postgres

    _postgres = Postgres(fsync=False)
    atexit.register(_postgres.remove)
    os.environ["DATABASE_URL"] = _postgres.new_database()

from quantum_site.settings import *  # noqa: E402, F403
from quantum_site.settings import ALLOWED_HOSTS, DATA_DIR, DATABASES  # noqa: E402

ALLOWED_HOSTS.append("testserver")
# Or else the order of a test's work would depend on the speed of the machine.
QUANTUM_PROCESSOR_ALLOWANCE = float("inf")
if "sqlite" in DATABASES["default"]["ENGINE"]:
    # A file, as in use: threads that share an in-memory database lock differently.
    DATABASES["default"]["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
