"""Signing in to mail servers: TLS under a private authority, and names and passwords as people have them."""

import string
from contextlib import ExitStack, closing
from io import StringIO

import pytest
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult
from django.core.management import CommandError, call_command

from games.mail.receiving.imap import Mailbox
from games.mail.sending.transport import RelayDown, Transport
from games.mail.server_urls import SMTP_SCHEMES, server_of
from games.models import InboundMail
from tests.games.mail.dovecot import Dovecot
from tests.games.mail.post import fresh
from tests.support.certificates import Authority
from tests.support.servers import free_port

LOGINS = [
    ("ann@example.org", f"a {string.punctuation} z"),
    ("office\\ann lee", "[secret]"),
    ("bob@example.org", "Grüße€℀"),
]
ESCAPES = str.maketrans({"/": "%2F", "?": "%3F", "#": "%23", "%": "%25"})


def url(scheme, port, user="quantum@localhost", password="p@ss"):
    """Escaped no more than the manual asks."""
    return f"{scheme}://{user}:{password.translate(ESCAPES)}@127.0.0.1:{port}"


@pytest.fixture
def authority(tmp_path, monkeypatch):
    authority = Authority(tmp_path)
    monkeypatch.setenv("SSL_CERT_FILE", str(authority.file))
    return authority


@pytest.fixture
def ending():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def start_dovecot(ending, anyone):
    def start(certificate):
        server = Dovecot(certificate, LOGINS)
        ending.callback(server.remove)
        return server, {"imaps": server.tls_port, "imap+tls": server.port}

    return start


@pytest.fixture
def start_smtp(ending):
    def start(scheme, context, **options):
        """Gives its port, and a list that fills with the logins that it is sent."""
        logins, port = [], free_port()

        def note(server, session, envelope, mechanism, given):
            logins.append((given.login.decode(), given.password.decode()))
            return AuthResult(success=given.password != "wröng".encode(), handled=False)

        if context:
            options["ssl_context" if scheme == "smtps" else "tls_context"] = context
        server = Controller(
            object(), "127.0.0.1", port, ready_timeout=60, authenticator=note, auth_require_tls=False, **options
        )
        server.start()
        ending.callback(server.stop)
        return port, logins

    return start


def poll():
    with closing(Mailbox()) as mailbox:
        mailbox.poll()


def sign_in():
    with closing(Transport()) as transport:
        transport.open()


@pytest.mark.services
@pytest.mark.parametrize("scheme", ["imaps", "imap+tls"])
def test_imap_reads_mail_over_tls_with_any_name_and_password(scheme, start_dovecot, authority, settings):
    server, ports = start_dovecot(authority.issue())
    for login in LOGINS:
        server.deliver(fresh("aunt@example.org", "help", subject="Quantum"))
        settings.IMAP_URL = url(scheme, ports[scheme], *login)
        poll()
    assert InboundMail.objects.count() == len(LOGINS)


@pytest.mark.services
def test_imap_refuses_a_wrong_certificate_and_mailcheck_says_so(start_dovecot, authority, settings, monkeypatch):
    _, ports = start_dovecot(authority.issue("127.0.0.2"))
    for cause in ("IP address mismatch", "unable to get local issuer"):
        for scheme, port in ports.items():
            settings.IMAP_URL = url(scheme, port)
            with pytest.raises(CommandError, match=f"(?s)reading the IMAP mailbox.*{cause}.*SSL_CERT_FILE"):
                call_command("mailcheck", stdout=StringIO())
        monkeypatch.delenv("SSL_CERT_FILE", raising=False)


@pytest.mark.services
def test_imap_does_not_go_on_without_starttls(dovecot, settings, anyone):
    settings.IMAP_URL = url("imap+tls", dovecot.port)
    with pytest.raises(CommandError, match="not support STARTTLS"):
        call_command("mailcheck", stdout=StringIO())


@pytest.mark.services
def test_imap_finds_a_folder_by_the_name_that_its_owner_sees(dovecot, settings, anyone):
    on_the_wire = r'"Z&APw-ge &- \"Spiele\""'
    with dovecot.session() as imap:
        imap.create(on_the_wire)
        imap.append(on_the_wire, None, None, fresh("aunt@example.org", "help", subject="Quantum").as_bytes())
    settings.IMAP_URL = f'{dovecot.url}/Züge & "Spiele"'
    poll()
    assert InboundMail.objects.count() == 1


@pytest.mark.parametrize(("scheme", "not_offered"), [("smtps", "LOGIN"), ("smtp+tls", "PLAIN")])
def test_smtp_signs_in_over_tls_with_any_name_and_password(scheme, not_offered, start_smtp, authority, settings):
    port, logins = start_smtp(scheme, authority.server_context(), auth_exclude_mechanism=[not_offered])
    for login in LOGINS:
        settings.EMAIL_URL = url(scheme, port, *login)
        sign_in()
    assert logins == LOGINS
    settings.EMAIL_URL = url(scheme, port, password="wröng")
    with pytest.raises(RelayDown, match="535"):
        sign_in()


@pytest.mark.parametrize(
    ("scheme", "named", "cause"),
    [("smtps", "127.0.0.2", "mismatch"), ("smtp+tls", "127.0.0.2", "mismatch"), ("smtp+tls", None, "STARTTLS")],
)
def test_smtp_gives_no_password_without_the_right_certificate(scheme, named, cause, start_smtp, authority, settings):
    port, logins = start_smtp(scheme, named and authority.server_context(named))
    settings.EMAIL_URL = url(scheme, port)
    with pytest.raises(RelayDown, match=cause):
        sign_in()
    assert logins == []


@pytest.mark.parametrize("rest", ["me:hunter2%ab@host", "me:hunter2\udcff@host", "me:hunter2@mail..example.org"])
def test_a_url_that_could_never_sign_in_is_refused_without_its_password(rest):
    with pytest.raises(ValueError, match="must look like") as refusal:
        server_of(f"smtps://{rest}", SMTP_SCHEMES)
    assert "hunter2" not in str(refusal.value)
