"""The `quantum` command with a safeguard taken out: `python -m tests.faults.without SAFEGUARD COMMAND...`."""

import sys

import django


def take_out_the_lock():
    """On PostgreSQL, nothing then keeps two changes to one game apart."""
    from games.models import Game

    Game.objects.select_for_update = lambda **_: Game.objects.all()


def take_out_the_outbox_sweep():
    """Mail is then sent only when the change that queues some mail wakes a worker."""
    from games.services import workers
    from games.services.upkeep import sweep

    sweep.wake = lambda task: task == "send_mail" or workers.wake(task)


SAFEGUARDS = {"lock": take_out_the_lock, "sweep": take_out_the_outbox_sweep}

if __name__ == "__main__":
    from quantum_site.cli import main

    django.setup()
    SAFEGUARDS[sys.argv.pop(1)]()
    main()
