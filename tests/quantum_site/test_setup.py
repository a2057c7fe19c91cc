"""The questions of `quantum setup`. Nothing here connects to anything."""

from io import StringIO

import pytest

from games.mail.server_urls import IMAP_SCHEMES, SMTP_SCHEMES, server_of
from quantum_site.commands import setup_questions as setup


@pytest.mark.parametrize(
    ("typed", "smtp", "imap", "password", "per_day"),
    [
        (
            [" Ann <Ann.Q@Gmail.com> ", "abcd efgh ijkl mnop", ""],
            ("smtp.gmail.com:465", "tls", "ann.q@gmail.com"),
            ("imap.gmail.com:993", "tls", "ann.q@gmail.com"),
            "abcdefghijklmnop",
            "500",
        ),
        (
            ["ann@icloud.com", "", "x", "many", "1,000"],
            ("smtp.mail.me.com:587", "starttls", "ann@icloud.com"),
            ("imap.mail.me.com:993", "tls", "ann"),
            "x",
            "1000",
        ),
        (
            ["q@example.org", "mail example", "mail.example.org:587", "", "q", "a b/#?%$@'\"é", ""],
            ("mail.example.org:587", "starttls", "q"),
            ("imap.example.org:993", "tls", "q"),
            "a b/#?%$@'\"é",
            "500",
        ),
        (
            ["ann@fastmail.com", "x", ""],
            ("smtp.fastmail.com:465", "tls", "ann@fastmail.com"),
            ("imap.fastmail.com:993", "tls", "ann@fastmail.com"),
            "x",
            "120",
        ),
        (
            ["q@example.org", "127.0.0.1:1025", "localhost:1143", "", "x", ""],
            ("127.0.0.1:1025", "starttls", "q@example.org"),
            ("localhost:1143", "starttls", "q@example.org"),
            "x",
            "500",
        ),
    ],
)
def test_answers_as_people_type_them_become_settings(monkeypatch, typed, smtp, imap, password, per_day):
    monkeypatch.setattr("sys.stdin", StringIO("\n".join([*typed, "", ""])))
    chosen = setup.ask_all(setup.Answers()).as_settings()
    servers = [server_of(chosen["EMAIL_URL"], SMTP_SCHEMES), server_of(chosen["IMAP_URL"], IMAP_SCHEMES)]
    assert [(str(each), each.security, each.user) for each in servers] == [smtp, imap]
    assert ({each.password for each in servers}, chosen["QUANTUM_MAIL_PER_DAY"]) == ({password}, per_day)


@pytest.mark.parametrize("slip", ["ann@gmail", "ann@gmail.com.", "ann@gmail..com", "ann.@gmail.com"])
def test_an_address_that_the_server_would_refuse_is_asked_for_again(monkeypatch, slip):
    monkeypatch.setattr("sys.stdin", StringIO(f"{slip}\nann@gmail.com\n"))
    assert setup._ask("Your own address", setup._address) == "ann@gmail.com"


def test_saved_settings_are_offered_again_and_an_hourly_limit_becomes_a_daily_one(monkeypatch):
    saved = {
        "QUANTUM_MAIL_ADDRESS": "q@example.org",
        "EMAIL_URL": "smtp+tls://q:p%40ss@mail.example.org:587",
        "IMAP_URL": "imaps://q:p%40ss@mail.example.org/Games",
    }
    monkeypatch.setattr("sys.stdin", StringIO("\n" * 8))
    chosen = setup.ask_all(setup.Answers.saved_in(saved | {"QUANTUM_MAIL_PER_HOUR": "20"})).as_settings()
    assert {name: value for name, value in chosen.items() if value} == saved | {
        "QUANTUM_MAIL_PER_DAY": "480",
        "QUANTUM_MAILBOX_SHARED": "yes",
    }
    assert chosen["QUANTUM_MAIL_PER_HOUR"] == ""


@pytest.mark.parametrize(("typed", "is_shared"), [("", "yes"), ("N\n", "no"), ("maybe\nYes.\n", "yes")])
def test_a_mailbox_is_shared_unless_the_host_says_that_it_is_not(monkeypatch, typed, is_shared):
    monkeypatch.setattr("sys.stdin", StringIO(f"ann@gmail.com\nx\n\n\n{typed}"))
    assert setup.ask_all(setup.Answers()).as_settings()["QUANTUM_MAILBOX_SHARED"] == is_shared


@pytest.mark.parametrize(
    ("url", "is_checked"), [("127.0.0.1:1143", False), ("127.0.0.1", True), ("a.example:1143", True)]
)
def test_only_a_bridge_on_this_machine_may_sign_its_own_certificate(url, is_checked):
    assert server_of(f"imap+tls://{url}", IMAP_SCHEMES).tls_context().check_hostname == is_checked
