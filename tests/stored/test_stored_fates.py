"""A release kept each mail's fate as a sentence."""

from tests.stored.migrating import upgrade

FATES = ["The mail server accepted it.", "It was given up. The mail server said: 550 No", "Something else."]
THREE_MAILS = "".join(
    f"""UPDATE games_mail SET fate = '{fate}', status = 'failed', due_at = NULL
    WHERE id = (SELECT id FROM games_mail WHERE account_id = 1 ORDER BY id LIMIT 1 OFFSET {place});"""
    for place, fate in enumerate(FATES)
)


def test_the_mail_log_says_what_it_said(make_site):
    ann, *_ = upgrade(make_site(), THREE_MAILS)
    log = ann.ok("GET", "/me/mail/sent?limit=100")["results"]
    accepted, given_up, unknown = (mail["fate"] for mail in reversed(log[-3:]))
    assert [accepted, given_up, unknown.rpartition(". ")[2]] == FATES
