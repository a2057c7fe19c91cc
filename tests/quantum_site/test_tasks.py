from datetime import timedelta

from games.models import Mail
from games.services.upkeep import health
from quantum_site import tasks


def test_a_failed_nightly_backup_is_told_and_tried_again_after_an_hour(anyone, clock, settings, tmp_path, monkeypatch):
    settings.QUANTUM_HOST_ADDRESS, settings.QUANTUM_BACKUP_DIR = "host@example.org", tmp_path / "backups"
    monkeypatch.setattr(tasks, "_write_in_another_process", lambda path: path.touch())
    settings.QUANTUM_BACKUP_DIR.touch()
    tasks.back_up()
    assert Mail.objects.get().content.headline == "The nightly backup failed"
    settings.QUANTUM_BACKUP_DIR.unlink()
    tasks.back_up()
    assert "backup: The nightly backup is failing." in health.problems()
    made = []
    for hours in (1, 13, 2):
        clock.shift(timedelta(hours=hours))
        tasks.back_up()
        made.append(len(list(settings.QUANTUM_BACKUP_DIR.glob("*.zip"))))
    assert made == [1, 1, 2]
    assert not [line for line in health.problems() if line.startswith("backup")]
