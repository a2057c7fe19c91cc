from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.mail.listening import listening
from games.models import Mail
from tests.support.servers import free_port


def failure():
    with pytest.raises(CommandError) as failed:
        call_command("mailcheck", wait=1, stdout=StringIO())
    assert not Mail.objects.exists()
    return str(failed.value)


def test_mailcheck_names_the_leg_that_failed(post, settings):
    assert "FAILED: coming back in" in failure()
    port = free_port()
    settings.EMAIL_URL = f"smtp://127.0.0.1:{port}"
    assert "FAILED: signing in to the SMTP server" in failure()
    with listening("127.0.0.1", port):
        assert "FAILED: being read by a worker" in failure()


@pytest.mark.services
def test_mailcheck_names_a_wrong_imap_password(post, settings, dovecot):
    settings.IMAP_URL = dovecot.url.replace("p%40ss", "wrong")
    assert "FAILED: reading the IMAP mailbox" in failure()
