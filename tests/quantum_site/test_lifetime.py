import platform
import subprocess
import sys

import pytest

PROGRAM = """
import django, psutil
django.setup()
from quantum_site.running import lifetime
from tests.support.servers import eventually

lifetime._SECONDS_BETWEEN_TRIMS = 0.05
lifetime._give_memory_back()
blocks = [b"x" * 100_000 for _ in range(400)]
full = psutil.Process().memory_info().rss
blocks = blocks[9::10]
eventually(lambda: psutil.Process().memory_info().rss < full - 20e6, "the memory to be given back", 20)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="Only glibc has `malloc_trim`")
def test_memory_that_is_freed_between_blocks_in_use_is_given_back():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
