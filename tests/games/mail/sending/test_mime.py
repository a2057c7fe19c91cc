from email import message_from_bytes, policy

from hypothesis import given, settings
from hypothesis import strategies as st

from games.mail.sending import mime
from games.mail.sending.messages import blank_message

AWKWARD = st.sampled_from(["--=_alternative_=", "--=_mixed_=--", ".", " ", "\t", "=", "\n", "From ", "é€", "x" * 70])


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(AWKWARD, min_size=1, max_size=20).map("".join), st.binary(max_size=200))
def test_any_text_and_file_are_read_back_as_they_were_given(words, content):
    message = blank_message("ann@example.org", "Hello", "<1@localhost>")
    html = mime.multipart("related", mime.text(words, "html"), mime.file(content, "image/png", "board.png", "b@x"))
    both = mime.multipart("alternative", mime.text(words, "plain"), html)
    mime.set_body(message, mime.multipart("mixed", both, mime.file(content, "application/json", "a.json")))
    written = message.as_bytes()
    assert written.isascii()
    assert max(map(len, written.split(b"\r\n"))) <= 78
    parts = list(message_from_bytes(written, policy=policy.default).walk())
    assert not any(part.defects for part in parts)
    plain, page, picture, attached = (part for part in parts if not part.is_multipart())
    assert plain.get_content().splitlines() == page.get_content().splitlines() == words.splitlines()
    assert (picture["Content-ID"], picture.get_content(), attached.get_content()) == ("<b@x>", content, content)
    assert attached.get_filename() == "a.json"
