"""Discord, Slack and a push service on loopback. Each refuses what its own documents say that it would."""

import json
import os
import re
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from email import message_from_bytes, policy
from io import BytesIO
from typing import NamedTuple
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from PIL import Image

from tests.games.webhooks.receivers import Receiver


class StandIn(Receiver):
    """`taken` has what it made of each request that it accepted. `failure` is a status to answer all with instead."""

    success = 204

    def __init__(self):
        super().__init__()
        self.taken, self.faults, self.failure, self.answer = [], [], None, self._answer

    def _answer(self, connection):
        status = self.failure or self.success
        try:
            if not self.failure:
                self.taken.append(self.read(self.received[-1]))
        except Exception as fault:
            self.faults.append(fault)
            status = 400
        connection.write(b"HTTP/1.1 %d X\r\n\r\n" % status)


class ChatPost(NamedTuple):
    text: str
    pinged: set
    picture: bytes | None = None


class Discord(StandIn):
    """Execute Webhook, the Allowed Mentions object, and Uploading Files."""

    format = "discord"

    def read(self, request):
        assert re.fullmatch(r"DiscordBot \(\S+, \S+\)", request.headers["User-Agent"])
        message, picture = self._parts(request)
        assert message.keys() <= {"content", "allowed_mentions", "flags", "attachments"}
        assert 0 < len(message["content"]) <= 2000
        assert message.get("flags", 0) & ~(1 << 2 | 1 << 12) == 0
        allowed = message.get("allowed_mentions", {"parse": ["users", "roles", "everyone"]})
        assert not ("users" in allowed and "users" in allowed["parse"])
        assert all(re.fullmatch("[0-9]+", each) and int(each) < 2**63 for each in allowed.get("users", ()))
        pinged = {
            mention
            for mention in re.findall(r"@everyone|@here|(?<=<@)[!&]?\d+(?=>)", message["content"])
            if allowed["parse"] or mention in allowed.get("users", ())
        }
        return ChatPost(re.sub(r"\\(\W|_)", r"\1", message["content"]), pinged, picture)

    def _parts(self, request):
        if request.headers["Content-Type"] == "application/json":
            return request.json, None
        head = f"Content-Type: {request.headers['Content-Type']}\r\n\r\n".encode()
        form = message_from_bytes(head + request.body, policy=policy.HTTP)
        assert (form.get_content_type(), form.defects) == ("multipart/form-data", [])
        parts = {part.get_param("name", header="Content-Disposition"): part for part in form.iter_parts()}
        message = json.loads(parts.pop("payload_json").get_payload(decode=True))
        (attachment,) = message["attachments"]
        file = parts.pop(f"files[{attachment['id']}]")
        assert (parts, file.get_filename()) == ({}, attachment["filename"])
        picture = file.get_payload(decode=True)
        assert len(picture) <= 10 * 2**20
        Image.open(BytesIO(picture), formats=["PNG"]).load()
        return message, picture


class Slack(StandIn):
    """Incoming webhooks, the section block, the text object, and the escaping of text."""

    format, success = "slack", 200

    def read(self, request):
        assert request.headers["Content-Type"] == "application/json"
        message = request.json
        assert message.keys() <= {"text", "blocks", "mrkdwn", "unfurl_links", "unfurl_media"}
        assert 0 < len(message["text"]) <= 4000
        assert not re.search("&(?!amp;|lt;|gt;)", message["text"])
        pinged = set(re.findall(r"<[@!]([^>|]+)", message["text"]))
        for block in message.get("blocks", ()):
            text = block["text"]
            assert (block["type"], 0 < len(text["text"]) <= 3000) == ("section", True)
            assert text.keys() <= {"type", "text", {"plain_text": "emoji", "mrkdwn": "verbatim"}[text["type"]]}
            if text["type"] == "mrkdwn":
                pinged |= set(re.findall(r"<[@!]([^>|]+)", text["text"]))
                pinged |= set() if text.get("verbatim") else set(re.findall(r"@(channel|here|everyone)", text["text"]))
        return ChatPost(message["text"], pinged)


def from_base64(text):
    return urlsafe_b64decode(text + "=" * (-len(text) % 4))


def to_base64(content):
    return urlsafe_b64encode(content).decode().rstrip("=")


class PushService(StandIn):
    """RFC 8030 and 8292, and then the device's part of RFC 8291. It shares no code with the server's libraries."""

    success = 201

    def __init__(self, server_key, host="hooks.example"):
        super().__init__()
        self.url, self._server_key = self.url.replace("hooks.example", host), server_key
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._public = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {
            "url": self.url,
            "keys": {"p256dh": to_base64(self._public), "auth": to_base64(self._auth)},
        }

    def read(self, request):
        assert request.headers["TTL"].isdecimal()
        assert request.headers.get("Urgency", "normal") in ("very-low", "low", "normal", "high")
        assert (request.headers["Content-Encoding"], len(request.body) <= 4096) == ("aes128gcm", True)
        self._verify(request.headers["Authorization"])
        return json.loads(self._decrypt(request.body))

    def _verify(self, authorization):
        token, key = re.fullmatch(r"vapid t=([\w.-]+), ?k=([\w-]+)", authorization).groups()
        assert key == self._server_key
        signed, _, signature = token.rpartition(".")
        r, s = (int.from_bytes(half) for half in (from_base64(signature)[:32], from_base64(signature)[32:]))
        _point(from_base64(key)).verify(encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256()))
        header, claims = (json.loads(from_base64(part)) for part in signed.split("."))
        assert (header["alg"], claims["aud"]) == ("ES256", f"http://{urlsplit(self.url).netloc}")
        assert time.time() < claims["exp"] <= time.time() + 24 * 3600
        assert claims["sub"].startswith(("mailto:", "https:"))

    def _decrypt(self, body):
        salt, record_size, sender, record = body[:16], int.from_bytes(body[16:20]), body[21:86], body[86:]
        assert (body[20], len(record) <= record_size, sender != from_base64(self._server_key)) == (65, True, True)
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._public + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return padded[:-1]


def _point(encoded):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), encoded)
