"""Players who never give up: they repeat a request, or a mail, until it is answered."""

import random
import smtplib
import uuid
from email.utils import make_msgid

import httpx
from django.db import DatabaseError, connection

from games.mail import addressing
from games.models import Account
from games.services.accounts import addresses, sign_up, tokens
from games.services.notifications import reply_addresses
from tests.faults.ledger import Acknowledged, Finding
from tests.running.replies import reply_to


class Player:
    def __init__(self, rig, ledger, name, *, reads_mail):
        self.rig, self.ledger, self.name, self.email = rig, ledger, name, f"{name}@example.org"
        account = sign_up.create_account(name=name, address=addresses.get_or_create(self.email))
        Account.objects.filter(pk=account.pk).update(mail="every_turn" if reads_mail else "none")
        headers = {"Authorization": f"Bearer {tokens.issue(account=account, label='faults')[1]}"}
        self._http = httpx.Client(headers=headers, timeout=60, trust_env=False, verify=False)
        self._mail_read, self._mail_for = 0, {}

    def call(self, method, path, body=None, allowing=()):
        """The JSON of the answer, or None for a refusal that is allowed."""
        headers = {"Idempotency-Key": uuid.uuid4().hex} if method == "POST" else {}

        def attempt():
            url = f"http://127.0.0.1:{random.choice(self.rig.ports)}/api/v1{path}"
            try:
                response = self._http.request(method, url, json=body, headers=headers)
            except httpx.TransportError:
                return None
            return None if response.status_code == 503 else response

        response = self.ledger.wait(attempt, f"an answer to {method} {path}")
        if response.is_success:
            return response.json()
        if response.status_code not in allowing:
            raise Finding(f"{method} {path} was answered {response.status_code}: {response.text[:200]}")
        return None

    def submit(self, game, orders, *, may_lose=False):
        """The game afterwards, or None if something else was played first."""
        body = {"version": game["version"], "orders": "\n".join(orders)}
        answer = self.call("POST", f"/games/{game['id']}/submissions", body, allowing=[409] * may_lose)
        if answer:
            self._note(game, "api", answer["played"])
        return answer and answer["game"]

    def reply(self, game, orders):
        """Wait for the mail that shows the game as it is, answer it, and wait for the answer to be played."""
        mail, message_id = self.wait_for_mail(game), make_msgid(domain="example.org")

        def attempt():
            try:
                reply_to(mail, "\n".join(orders), self.rig.smtp_port, message_id)
            except OSError as error:
                if _is_permanent(error):
                    raise Finding(f"a reply in game {game['id']} was bounced: {error}") from None
                return False
            return True

        # Mail servers sometimes deliver twice.
        for _ in range(1 + (random.random() < 0.2)):
            self.ledger.wait(attempt, "a reply to be taken in", every=0.3)
        self._note(game, "mail", orders)
        return self.wait_for_change(game)

    def wait_for_change(self, game):
        def changed():
            now = self.call("GET", f"/games/{game['id']}")
            return now["version"] != game["version"] and now

        return self.ledger.wait(changed, f"game {game['id']} to move on from version {game['version']}", every=0.5)

    def wait_for_mail(self, game):
        place = game["id"], game["version"]
        return self.ledger.wait(lambda: self._read_mail().get(place), f"{self.name}'s mail about game {game['id']}")

    def _read_mail(self):
        """A person would tell by the board which mail is the latest. This asks the database."""
        try:
            for recipient, mail in self.rig.smtp.received[self._mail_read :]:
                if recipient == self.email:
                    token = addressing.tag_of(mail["Reply-To"].addresses[0].addr_spec)
                    if (shown := reply_addresses.find(token)) is None:
                        raise Finding(f"{mail['Message-ID']} has a reply address that the server does not know")
                    self._mail_for[shown.game_id, shown.version] = mail
                self._mail_read += 1
        except DatabaseError:
            pass
        finally:
            connection.close()
        return self._mail_for

    def _note(self, game, source, orders):
        made = game["version"] + 1
        self.ledger.acknowledged.append(Acknowledged(game["id"], made, game["waiting"]["player"], source, (*orders,)))


def _is_permanent(error):
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        return any(code >= 500 for code, _ in error.recipients.values())
    return getattr(error, "smtp_code", 0) >= 500
