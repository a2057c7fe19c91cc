import random
import tracemalloc
from contextlib import suppress

import pytest

from games.mail import reading
from games.mail.reading import UnreadableMail, limits, message_id, parse, recipients, sender, subject
from games.reader import Scene, read

HTML = b"Content-Type: text/html\n\n"
MULTIPART = b"Content-Type: multipart/mixed; boundary=b\n\n"


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (lambda: b"x" * (limits.MOST_BYTES + 1), "bytes"),
        (lambda: b"\r" * (limits.MOST_LINES + 1), "lines"),
        (lambda: b"X: y\n" * 2_000, "headers"),
        (lambda: b"Content-Type: message/rfc822\n\n" * 5_000, "parts within parts"),
        (lambda: MULTIPART + b"--b\n\nx\n" * 5_000, "200 parts"),
        (lambda: HTML + b"<div>" * 5_000, "levels of HTML"),
        (lambda: HTML + b"<br>" * (limits.MOST_HTML_TAGS + 1), "HTML tags"),
        (lambda: HTML + b"<p %s>" % b" ".join(b"a%d" % n for n in range(1_000)), "attributes in one HTML tag"),
        (lambda: HTML + b"<p>" + b"".join(b"<b id=%d>" % n for n in range(2_000)) + b"<p>x" * 2_000, "levels of HTML"),
        (lambda: HTML + b"<style>" + b"(" * (limits.LONGEST_CSS + 1), "characters of styles"),
        (lambda: HTML + b"<style>" + b"@media all{" * 2_000, "levels of style rules"),
        (lambda: HTML + b"<style>" + b"i{display:none}" * 500 + b"</style>" + b"<p>" * 500, "too many style rules"),
        (lambda: HTML + b"<style>" + b"1" * 5_000, "digits in one number"),
        (lambda: HTML + b"x" * (limits.LONGEST_BODY + 1), "characters of text"),
        (lambda: b"To: a@b.c\n\n" + b"research\n" * 10_000, "besides what it quotes"),
    ],
)
def test_mail_past_a_limit_is_refused_with_the_cause(raw, cause):
    with pytest.raises(UnreadableMail, match=cause):
        reading.own_words(parse(raw()))


@pytest.mark.parametrize(
    "html",
    [b"<p " + b"a " * 50_000 + b">", b"<p" + b" " * 100_000 + b">", b'<img src="data:,' + b"A" * 100_000 + b'">'],
    ids=["attributes", "spaces", "picture"],
)
def test_a_huge_tag_takes_little_memory(html):
    message = parse(HTML + html + b"research")
    # The first reading imports the libraries.
    reading.own_words(parse(HTML))
    tracemalloc.start()
    try:
        assert reading.own_words(message) == "research"
        assert tracemalloc.get_traced_memory()[1] < 20 * len(html)
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("header", "address"),
    [
        (b'From: "Lovelace, Ada" <Ada@Example.org>', "ada@example.org"),
        (b'From: "sam@example.org" <ada@example.org>', "ada@example.org"),
        (b"From: =?utf-8?q?sam=40example.org?=\n <ada@example.org>", "ada@example.org"),
        (b"From: Ad\xe9 <ada@example.org>", "ada@example.org"),
        (b"From: ada@example.org (Ada)", "ada@example.org"),
        (b"From: ada@example.org, sam@example.org", None),
        (b"From: ada@example.org\nFrom: sam@example.org", None),
        (b"From: <>", None),
        (b"From: " + b"(" * 5_000, None),
        (b"To: ada@example.org", None),
    ],
    ids=lambda value: repr(value)[:40],
)
def test_the_sender_is_the_one_from_address(header, address):
    assert sender(parse(header + b"\n\n")) == address


def test_recipients_come_once_each_with_delivery_first():
    message = parse(b"To: A <a@x.org>; B <B@x.org>;\nCc: a@x.org\nDelivered-To: Play+T@q.example\n\n")
    assert recipients(message) == ["play+t@q.example", "a@x.org", "b@x.org"]


@pytest.mark.parametrize(
    ("raw", "text"),
    [
        (b"Re: =?iso-8859-1?q?Gr=FC?=\n =?utf-8?b?w59l?= dir", "Re: Grüße dir"),
        ("Grüße".encode(), "Grüße"),
        (b"=?x-unknown?q?Hi=0D=0ABcc:_x?=", "Hi Bcc: x"),
        (b"=?utf-8?b?A?=", "=?utf-8?b?A?="),
    ],
)
def test_the_subject_is_one_line_of_text(raw, text):
    assert subject(parse(b"Subject: " + raw + b"\n\n")) == text


@pytest.mark.parametrize(("raw", "found"), [(b"\n <A@b> (x)", "<A@b>"), (b"A@b", "<A@b>"), (b"", None), (b"<", None)])
def test_the_message_id_has_its_brackets(raw, found):
    assert message_id(parse(b"Message-ID: " + raw + b"\n\n")) == found


def test_broken_mail_gives_text_that_can_be_stored():
    scraps = (
        b"\nFrom: |\nTo: |\nSubject: |\nMessage-ID: |\nContent-Type: |text/html|text/plain|multipart/report; boundary=b"
        b"|multipart/alternative|message/delivery-status|message/rfc822|; charset=|; charset*0*=|; charset*="
        b"|\nContent-Transfer-Encoding: |base64|x-uuencode|quoted-printable|\n\n|\n--b\n|\n|=?|?q?|?b?|?=|\xff|\0"
        b"|>|@|:|;| |+2AA-|<![|<!|&#|9999999|<div|</div>|mailer-daemon|postmaster|\nAction: failed"
        b"|if won|move|say |preview|utf-7|utf-16|\"|'|(|<"
    ).split(b"|")
    chance, texts = random.Random(1), set()
    for _ in range(3_000):
        with suppress(UnreadableMail):
            message = parse(b"X: " + b"".join(chance.choices(scraps, k=30)))
            words = reading.own_words(message)
            texts.add(words)
            reading.is_machine_mail(message), reading.bounce(message)
            found = (words, subject(message), sender(message) or "", message_id(message) or "", *recipients(message))
            assert b"\0" not in "".join(found).encode()
    for words in texts:
        read(words, Scene())
