import pytest

from games.mail.reading import Bounce, bounce, is_machine_mail, parse

REPORT = """From: gateway@mx.example
Content-Type: multipart/report; report-type=delivery-status; boundary=b
Message-ID: <notice@mx.example>

--b

Here is news of your mail.
--b
Content-Type: message/delivery-status

Reporting-MTA: dns; mx.example

Final-Recipient: rfc822; <Ada@example.org>
Action: {}
Status: {}

--b
Content-Type: {}

Message-ID:
 <turn-7@q.example>
References: <turn-6@q.example>

--b--
"""


@pytest.mark.parametrize(
    "headers",
    [
        {"Auto-Submitted": "auto-replied"},
        {"Precedence": "Bulk"},
        {"List-Id": "<games.example.org>"},
        {"X-Autoreply": "yes"},
        {"Return-Path": "<>"},
        {"From": "MAILER-DAEMON@mx.example"},
        {"From": "Shop <no-reply@shop.example>"},
        {"From": "postmaster@mx.example", "Subject": "Ilmoitus"},
        {"Subject": "Automatic reply: Your turn"},
        {"Subject": "Réponse automatique : Your turn"},
        {"Subject": "Undeliverable: Your turn"},
    ],
)
def test_machines_give_themselves_away(mail, headers):
    assert is_machine_mail(mail("Nobody is here.", headers=headers))


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Auto-Submitted": "no"},
        {"X-Auto-Response-Suppress": "All"},
        {"List-Unsubscribe": "<mailto:off@relay.example>"},
        {"From": "postmaster@home.example"},
        {"From": "postmaster@home.example", "Subject": "my move"},
        {"Subject": "Re: Out of office"},
    ],
)
def test_a_persons_reply_is_not_machine_mail(mail, headers):
    message = mail("I am out of the office, but:\nresearch\n> Your mail could not be delivered", headers=headers)
    assert not is_machine_mail(message, "ada@example.org")
    assert bounce(message) is None


def test_the_null_sender_is_a_machine(mail):
    assert is_machine_mail(mail("research"), "")


@pytest.mark.parametrize("returned", ["message/rfc822", "text/rfc822-headers"])
@pytest.mark.parametrize(
    ("action", "status", "hard"),
    [("failed", "5.1.1", True), ("failed", "5.2.2", False), ("failed", "4.4.7", False), ("delayed", "4.4.1", False)],
)
def test_a_report_names_who_and_which_mail(action, status, hard, returned):
    message = parse(REPORT.format(action, status, returned).encode())
    assert is_machine_mail(message)
    assert bounce(message) == Bounce(hard, ["ada@example.org"], ["<turn-7@q.example>"])


@pytest.mark.parametrize(
    ("status", "words"),
    [
        ("5.1.8", "Domain not found"),
        ("5.1.0", "Sender address rejected: User unknown in virtual mailbox table"),
        ("5.2.1", "The user is receiving mail at a rate that prevents delivery"),
        ("5.0.0", "Your host is on a blocklist"),
    ],
)
def test_a_bounce_for_our_own_fault_or_a_rate_is_not_hard(mail, status, words):
    report = REPORT.format("failed", f"{status}\nDiagnostic-Code: smtp; 550 {words}", "message/rfc822")
    assert not bounce(parse(report.encode())).hard
    if status != "5.1.8":
        assert not bounce(mail(f"<ada@example.org>: {words}", headers={"From": "MAILER-DAEMON@mx.example"})).hard


def test_success_and_auto_replies_are_not_bounces(mail):
    assert bounce(parse(REPORT.format("delivered", "2.0.0", "message/rfc822").encode())) is None
    assert bounce(mail("Back soon.", headers={"Auto-Submitted": "auto-replied"})) is None


@pytest.mark.parametrize(("cause", "hard"), [("550 no such user", True), ("We will keep trying.", False)])
def test_a_notice_in_prose_is_read_too(mail, cause, hard):
    text = (
        f"<ada@example.org>:\n{cause}\n\nReceived: by q.example\nFrom: play@q.example\nMessage-Id: <turn-7@q.example>"
    )
    message = mail(text, headers={"From": "MAILER-DAEMON@mx.example"})
    assert bounce(message) == Bounce(hard, ["ada@example.org"], ["<turn-7@q.example>"])


def test_a_bounce_may_return_a_long_mail_as_text(mail):
    text = "<ada@example.org>: no such user\n\nMessage-ID: <turn-7@q.example>\n\n" + ("QUJD" * 19 + "\n") * 2_000
    assert bounce(mail(text, headers={"From": "MAILER-DAEMON@mx.example"})).message_ids == ["<turn-7@q.example>"]
