"""Choices of mail that the release stored."""

from tests.stored.migrating import rows, upgrade

CHOICES = """
UPDATE games_account SET mail = 'digest' WHERE name = 'ann';
UPDATE games_account SET mail = 'none' WHERE name = 'bob';
UPDATE games_game SET waiting_account_id = 1, waiting_color = 'red' WHERE id = '987tdrrhcv';
UPDATE games_address SET refuses_invitations = 1 WHERE email = 'dan@example.org';
INSERT INTO games_address (email, is_main, may_sign_up, refuses_invitations, account_id)
VALUES ('cat@example.net', 0, 0, 1, 3), ('removed@example.org', 0, 1, 0, NULL);
UPDATE games_mail SET sent_to = 'removed@example.org' WHERE id = (SELECT min(id) FROM games_mail WHERE account_id = 3);
"""


def test_nobody_who_turned_mail_off_gets_any(make_site):
    site = make_site()
    accounts = [player.ok("GET", "/me") for player in upgrade(site, CHOICES)]
    assert [(me["mail"], me["mail_reminders"], me["mail_invitations"]) for me in accounts] == [
        ("digest", True, True),
        ("none", False, False),
        ("every_turn", True, False),
    ]
    assert rows(site, "SELECT email FROM games_address WHERE refuses_invitations") == [("dan@example.org",)]
    assert rows(site, "SELECT email FROM games_address WHERE removed_from_id = 3") == [("removed@example.org",)]
    assert rows(site, "SELECT account_id, time(due_at) FROM games_mail WHERE kind = 'digest'") == [(1, "07:00:00")]
