"""A release's mail is still in players' mailboxes, and a reply may quote it with no mark."""

from tests.games.mail.post import PLAYED, headline, text
from tests.running.replies import answer_to
from tests.stored.migrating import held_in, unpack

QUOTED = """Greetings from Quantum by Mail.

It is your move

Reply with your orders, such as:

| reroll
| keep

That is all from Quantum by Mail for now.
"""


def test_only_the_orders_under_it_are_played(make_site):
    held, site = held_in("7745f1d"), make_site()
    unpack("7745f1d", site)
    site.serve(at=held["stopped_at"])
    answer = answer_to(site, held["mails"]["waiting"], f"{QUOTED}\nkeep")
    assert headline(answer).startswith(PLAYED)
    assert "Orders played: keep " in text(answer)
