"""Write the data set of the present stored format: `python -m tests.stored.make`.

It is a backup, so its test restores it through every later migration. Run this when `FORMAT_VERSION` rises, and keep
the earlier formats' files as they are.
"""

import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command


def main():
    with TemporaryDirectory() as folder:
        os.environ.clear()
        os.environ |= {"DJANGO_SETTINGS_MODULE": "quantum_site.settings", "QUANTUM_DATA_DIR": folder}
        django.setup()
        from games.models.games import FORMAT_VERSION
        from tests.stored.stopping import stop_games

        call_command("migrate", verbosity=0)
        contents = stop_games()
        backup = Path(__file__).with_name(f"format-{FORMAT_VERSION}.zip")
        backup.unlink(missing_ok=True)
        call_command("backup", backup)
        backup.chmod(0o644)
        backup.with_suffix(".json").write_text(json.dumps(contents, indent=2) + "\n")


main()
