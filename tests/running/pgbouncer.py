"""A real PgBouncer in front of the tests' PostgreSQL, pooling by transaction."""

import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager

import psycopg

from tests.support.servers import eventually, free_port, is_listening

SETTINGS = """
[databases]
* = host=127.0.0.1 port={server_port} user=quantum
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = {size}
server_round_robin = 1
"""


@contextmanager
def pooled(postgres, url, size):
    """Gives the database's address through the pool, in which each transaction gets another connection."""
    port, file = free_port(), postgres.folder / "pgbouncer.ini"
    file.write_text(SETTINGS.format(server_port=postgres.port, port=port, size=size))
    file.chmod(0o644)
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "PgBouncer is not installed (apt-get install pgbouncer)"
    process = subprocess.Popen(
        [program, file], stderr=subprocess.DEVNULL, user="postgres" if os.geteuid() == 0 else None
    )
    try:
        eventually(lambda: is_listening(port), "PgBouncer to start")
        through = url.replace(f":{postgres.port}/", f":{port}/")
        with ExitStack() as filling:
            for _ in range(size):
                filling.enter_context(psycopg.connect(through)).execute("SELECT 1")
        yield through
    finally:
        process.kill()
        process.wait()
