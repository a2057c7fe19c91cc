import pytest

from games.mail.server_urls import SMTP_SCHEMES, server_of
from games.models import Address

DOMAINS = [
    ("straße.example", "xn--strae-oqa.example"),
    ("STRAẞE.example", "xn--strae-oqa.example"),
    ("βόλος.example", "xn--nxasmm1c.example"),
    ("Bücher。example", "xn--bcher-kva.example"),
    ("R3---SN.example", "r3---sn.example"),
]


@pytest.mark.parametrize(("typed", "meant"), DOMAINS)
def test_a_domain_is_encoded_alike_for_mail_webhooks_and_servers(anyone, ann, typed, meant):
    anyone.ok("POST", "/sign-ins", {"email": f"Eve@{typed}"})
    assert Address.objects.get(account=None).email == f"eve@{meant}"
    assert ann.ok("POST", "/me/webhooks", {"url": f"https://{typed}/hook"})["url"] == f"https://{meant}/hook"
    assert server_of(f"smtps://{typed}", SMTP_SCHEMES).host == meant


@pytest.mark.parametrize("typed", ["a..example", "ü..example", "a\u200db.example", "ü" * 64 + ".example"])
def test_a_name_that_dns_cannot_have_is_refused(anyone, ann, typed):
    assert anyone.refused("POST", "/sign-ins", {"email": f"eve@{typed}"}) == (422, "invalid_address")
    assert ann.refused("POST", "/me/webhooks", {"url": f"https://{typed}/"}) == (422, "invalid_webhook_url")
