from typing import Any

from quantum_site.running.background import start_beat
from quantum_site.running.lifetime import Role, stopping
from quantum_site.running.preflight import check_role


class Command(Role):
    help = "Run Celery's beat, which has the workers sweep for due work every second. A second one does no harm."

    def run(self, **options: Any) -> None:
        check_role()
        start_beat()
        print("Beating.", flush=True)
        stopping.wait()
