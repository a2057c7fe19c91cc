from email.message import EmailMessage

import pytest

from games.mail.reading import own_words, parse
from tests.games.mail.reading.our_mail import WORDING


@pytest.fixture
def mail():
    """Builds a mail from its plain text, its HTML or both, and parses it from bytes."""

    def build(text=None, html=None, headers=None, **options):
        message = EmailMessage()
        for name, value in {"From": "ada@example.org", "Subject": "Re: Your turn", **(headers or {})}.items():
            message[name] = value
        if text is None:
            message.set_content(html, subtype="html", **options)
        else:
            message.set_content(text, **options)
            if html is not None:
                message.add_alternative(html, subtype="html")
        return parse(message.as_bytes())

    return build


@pytest.fixture
def read(mail):
    return lambda *bodies, **options: "\n".join(filter(None, own_words(mail(*bodies, **options), WORDING).split("\n")))
