"""What may become of a mail in the outbox. The code is stored, and the sentence is made when the log is read."""

from typing import Literal

Fate = Literal[
    "queued",
    "not_due",
    "waits_for_morning",
    "waits_for_next_mail",
    "waits_for_push",
    "waits_for_limit",
    "waits_for_share",
    "waits_for_relay",
    "waits_for_trial",
    "address_paused",
    "will_be_retried",
    "retried_by_host",
    "being_sent",
    "accepted",
    "deferred",
    "delivered",
    "carried",
    "pushed",
    "kept_for_digest",
    "outdated",
    "unwanted",
    "account_closed",
    "nothing_to_tell",
    "given_up",
]

SENTENCES: dict[Fate, str] = {
    "queued": "It is waiting to be sent.",
    "not_due": "It is not due yet.",
    "waits_for_morning": "It is waiting for the morning.",
    "waits_for_next_mail": "It waits a moment, to go with the next mail of the game.",
    "waits_for_push": "It waits a moment, to see whether your app's push gets through.",
    "waits_for_limit": "It is waiting for the host's limit on mail.",
    "waits_for_share": "It is waiting, since whoever caused it has had their share of the host's limit on mail.",
    "waits_for_relay": "The host's mail server cannot be reached, or is refusing mail. It will be tried again.",
    "waits_for_trial": "All of the host's mail is bouncing, so it is sent a little at a time.",
    "address_paused": (
        "Mail to this address is paused, since it seems not to exist. Sign in, or reply to any mail, to lift that."
    ),
    "will_be_retried": "It will be tried again.",
    "retried_by_host": "The host asked for another try.",
    "being_sent": "It is being sent.",
    "accepted": "The mail server accepted it.",
    "deferred": "Your mail server has put it off, and the host's provider is still trying.",
    "delivered": "Your mail server took it.",
    "carried": "It went out as part of the next mail of the game.",
    "pushed": "Your app was told by push instead.",
    "kept_for_digest": "It was kept for your daily digest.",
    "outdated": "It was no longer true when it came to be sent.",
    "unwanted": "You have turned this mail off.",
    "account_closed": "The account is closed.",
    "nothing_to_tell": "There was nothing left to tell.",
    "given_up": "It was given up.",
}
