"""A process beside a running site that does what no player can: make accounts at once, and set positions and dice."""

import json
import subprocess
import sys
from datetime import timedelta
from itertools import count
from pathlib import Path

from tests.support.clients import Client


class Backstage:
    def __init__(self, site):
        self.site = site
        self.numbers = count(1)
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tests.games.web.backstage"],
            env=site.environment | {"DJANGO_SETTINGS_MODULE": "quantum_site.settings"},
            cwd=Path(__file__).parents[3],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def add_player(self, name):
        """An API client, which also has a browser's `session` cookie. The site is shared, so the name gets a number."""
        number = next(self.numbers)
        name, email = f"{name}{number}", f"player{number}@example.org"
        token, session = self._call("add_player", name=name, email=email)
        player = Client(self.site.url, token, name, email)
        player.session = session
        return player

    def add_alias(self, player, email):
        self._call("add_alias", name=player.name, email=email)

    def stage(self, game_id, **case):
        self._call("stage", game_id=game_id, **case)

    def run_out(self, game_id):
        """Use up the time of whoever is waited on."""
        self._call("run_out", game_id=game_id)

    def close(self):
        self.process.communicate()

    def _call(self, job, **arguments):
        print(json.dumps([job, arguments]), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())


def serve():
    import django

    django.setup()
    from django.test import Client as Browser

    from games.models import Account
    from games.services.accounts import addresses, sign_up, tokens
    from games.services.gameplay.locking import lock_game
    from tests.support.staging import stage

    def add_player(name, email):
        account = sign_up.create_account(name=name, address=addresses.get_or_create(email))
        browser = Browser()
        browser.force_login(account)
        token = tokens.issue(account=account, label="tests", scopes=("read", "play", "account"))[1]
        return token, browser.cookies["sessionid"].value

    def add_alias(name, email):
        Account.objects.get(name=name).main_address.aliases.create(email=email)

    def run_out(game_id):
        with lock_game(game_id) as locked:
            locked.game.time_left = timedelta()

    jobs = {"add_player": add_player, "add_alias": add_alias, "stage": stage, "run_out": run_out}
    for line in sys.stdin:
        job, arguments = json.loads(line)
        print(json.dumps(jobs[job](**arguments)), flush=True)


if __name__ == "__main__":
    serve()
