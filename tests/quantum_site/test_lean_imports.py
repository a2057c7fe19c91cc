import subprocess
import sys

PROGRAM = """
import sys
from quantum_site.running.lean_imports import import_rest_framework_without_extras
import_rest_framework_without_extras()
print("requests" in sys.modules or "psycopg" in sys.modules)
import django.contrib.postgres.fields, requests
print(requests.codes.ok)
"""


def test_an_extra_is_not_loaded_but_can_still_be_imported():
    printed = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True, check=True).stdout
    assert printed.split() == ["False", "200"]
