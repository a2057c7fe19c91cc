"""Web Push's keys and encryption (RFC 8291 and 8292). The libraries are imported on first use, since they are large."""

import time
from base64 import b64decode, urlsafe_b64encode
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from django.conf import settings
from django.utils.crypto import salted_hmac

from games.models.webhooks import PushKeys
from games.problems import Problem

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.ec import EllipticCurvePrivateKey

_AUTH_BYTES = 16
# The most allowed is a day, and this leaves room for a clock that is ahead.
_SIGNATURE_SECONDS = 12 * 3600


def public_key() -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    point = _private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def require_usable(url: str, keys: PushKeys) -> None:
    """Refuse a subscription that no message could ever be made for."""
    if ":" in (urlsplit(url).hostname or ""):
        raise Problem("invalid_webhook_url", "A push service's address has a name, and not an IPv6 address.")
    try:
        is_usable = len(_decoded(keys.auth)) == _AUTH_BYTES and bool(encrypted(b"test", keys))
    except ValueError:
        is_usable = False
    if not is_usable:
        detail = "`p256dh` is a public key on P-256 and `auth` is 16 bytes, both in base64url."
        raise Problem("invalid_request", detail, field="keys")


def encrypted(content: bytes, keys: PushKeys) -> bytes:
    """In the `aes128gcm` encoding, under a key that is made for this one message."""
    import http_ece
    from cryptography.hazmat.primitives.asymmetric import ec

    receiver = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), _decoded(keys.p256dh))
    body: bytes = http_ece.encrypt(
        content, private_key=ec.generate_private_key(ec.SECP256R1()), dh=receiver, auth_secret=_decoded(keys.auth)
    )
    return body


def authorization(url: str) -> str:
    """The header by which the push service at this address knows the server."""
    from py_vapid import Vapid

    parts = urlsplit(url)
    origin = f"{parts.scheme}://{parts.netloc}".removesuffix(":443")
    is_public = settings.QUANTUM_URL.startswith("https:")
    contact = settings.QUANTUM_URL if is_public else f"mailto:{settings.QUANTUM_MAIL_ADDRESS}"
    claims = {"aud": origin, "sub": contact, "exp": int(time.time()) + _SIGNATURE_SECONDS}
    # The library's own check of a contact refuses some that are sound, such as an address with a port.
    header: str = Vapid(_private_key(), conf={"no-strict": True}).sign(claims)["Authorization"]
    return header


def _private_key() -> "EllipticCurvePrivateKey":
    """It follows from the server's secret key, so there is nothing more to set up or to back up."""
    from cryptography.hazmat.primitives.asymmetric import ec

    secret = salted_hmac("web push", "", algorithm="sha256").digest()
    # One bit fewer is always below the curve's order.
    return ec.derive_private_key(int.from_bytes(secret) >> 1, ec.SECP256R1())


def _decoded(text: str) -> bytes:
    """Browsers leave the padding off, and some libraries use plain base64."""
    bare = text.strip().rstrip("=")
    return b64decode(bare.replace("-", "+").replace("_", "/") + "=" * (-len(bare) % 4), validate=True)
