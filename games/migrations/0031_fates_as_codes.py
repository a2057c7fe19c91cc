"""A mail's fate was a sentence, and becomes a code. What a mail server said is kept as its cause."""

from typing import Any

from django.db import migrations, models
from django.db.models.functions import Substr

CODES = {
    "It is not due yet.": "not_due",
    "Waiting for the morning.": "waits_for_morning",
    "It waits a moment, to go with the next mail of the game.": "waits_for_next_mail",
    "It is waiting for the host's hourly limit on mail.": "waits_for_limit",
    "All of the host's mail is bouncing, so it is sent a little at a time.": "waits_for_trial",
    "The mail server accepted it.": "accepted",
    "It went out as part of the next mail of the game.": "carried",
    "It was kept for your daily digest.": "kept_for_digest",
    "It was no longer true when it came to be sent.": "outdated",
    "You have turned this mail off.": "unwanted",
    "The account is closed.": "account_closed",
    "There was nothing left to tell.": "nothing_to_tell",
    "It is being sent.": "being_sent",
    "The host asked for another try.": "retried_by_host",
    "The host's mail server cannot be reached, or is refusing mail. It will be tried again.": "waits_for_relay",
    "Mail to this address is paused, since it seems not to exist. Sign in, or reply to any mail, to lift that.": "address_paused",
}
OPENINGS = {"It will be tried again. ": "will_be_retried", "It was given up. ": "given_up"}
# For any other sentence, which is kept whole as the cause.
BY_STATUS = {"pending": "will_be_retried", "failed": "given_up", "sent": "accepted", "dropped": "outdated"}


def give_codes(apps: Any, schema_editor: Any) -> None:
    mail = apps.get_model("games", "Mail").objects
    for sentence, code in CODES.items():
        mail.filter(cause=sentence).update(fate=code, cause="")
    for opening, code in OPENINGS.items():
        mail.filter(cause__startswith=opening).update(fate=code, cause=Substr("cause", len(opening) + 1))
    for status, code in BY_STATUS.items():
        mail.filter(status=status, fate="queued").exclude(cause="").update(fate=code)


class Migration(migrations.Migration):
    dependencies = [("games", "0030_typed_questions")]

    operations = [
        migrations.RenameField("mail", "fate", "cause"),
        migrations.AlterField(
            "mail", "cause", models.CharField(blank=True, help_text="Why it last failed.", max_length=300)
        ),
        migrations.AddField("mail", "fate", models.CharField(default="queued", max_length=24)),
        migrations.RunPython(give_codes, migrations.RunPython.noop),
    ]
