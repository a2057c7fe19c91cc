"""Signed and encrypted mail. The signatures are made up, since none is checked."""

from html import escape

import pytest

from games.mail.reading import UnreadableMail, own_words, parse

SIGNATURE = "-----BEGIN PGP SIGNATURE-----\nComment: end\n\niHUEARYKAB0WIQ\n=x1Yz\n-----END PGP SIGNATURE-----\n"
ENCRYPTED = "-----BEGIN PGP MESSAGE-----\n\nhF4DAAAA\n=x1Yz\n-----END PGP MESSAGE-----\n"
SEALED_PARTS = [
    ("application/pkcs7-mime; smime-type=signed-data\nContent-Disposition: attachment", "S/MIME.*clear text"),
    ("application/x-pkcs7-mime; smime-type=enveloped-data", "S/MIME.*encryption turned off"),
    ("application/octet-stream; name=smime.p7m", "S/MIME"),
    ("application/pgp-encrypted", "PGP.*encryption turned off"),
    ("application/ms-tnef", "winmail.dat.*plain text"),
    ("application/octet-stream; name=WINMAIL.DAT", "winmail.dat"),
]


def clear_signed(text):
    return f"-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\nHash: SHA512\n\n{text}\n{SIGNATURE}"


def beside(words, content_type, subtype="mixed"):
    parts = f"--b\n\n{words}\n--b\nContent-Type: {content_type}\n\nAAAA\n--b--"
    return parse(f"Content-Type: multipart/{subtype}; boundary=b\n\n{parts}".encode())


@pytest.mark.parametrize("params", [{}, {"format": "flowed"}])
def test_clear_signed_mail_gives_the_signed_text(read, params):
    signed = clear_signed("Sam wrote:\n> keep\n\n- - research\n- - end\n\n- -- \nAda")
    assert read(signed, params=params) == "- research\n- end"


def test_clear_signed_html_gives_the_signed_text(read):
    html = "".join(f"<p>{escape(line)}</p>" for line in clear_signed("- - research").splitlines())
    assert read(html=html) == "- research"


def test_words_typed_after_the_signing_are_kept_and_a_key_is_not(read):
    key = SIGNATURE.replace("SIGNATURE", "PUBLIC KEY BLOCK")
    assert read(f"{clear_signed('end')}- no, wait\n{key}") == "end\n- no, wait"


def test_a_detached_signature_is_left_out():
    assert own_words(beside("research", "application/pgp-signature", "signed")) == "research"


@pytest.mark.parametrize(("content_type", "cause"), SEALED_PARTS)
def test_sealed_mail_is_refused_with_the_cause_and_the_cure(content_type, cause):
    for message in (parse(f"Content-Type: {content_type}\n\nAAAA".encode()), beside(" ", content_type)):
        with pytest.raises(UnreadableMail, match=cause):
            own_words(message)


@pytest.mark.parametrize("content_type", [content_type for content_type, _ in SEALED_PARTS])
def test_orders_beside_a_sealed_part_are_read(content_type):
    assert own_words(beside("research", content_type)) == "research"


def test_encrypted_text_is_refused_unless_it_is_only_quoted(read):
    with pytest.raises(UnreadableMail, match="PGP"):
        read(ENCRYPTED)
    assert read(f"research\n\n-----Original Message-----\n{ENCRYPTED}") == "research"
