"""Encrypting a stored answer so that only its own request opens it."""

from base64 import urlsafe_b64encode

from cryptography.fernet import Fernet, InvalidToken
from django.utils.crypto import salted_hmac

from games.problems import Problem


class Seal:
    def __init__(self, request: bytes) -> None:
        key = salted_hmac("receipt seal", request, algorithm="sha256").digest()
        self._cipher = Fernet(urlsafe_b64encode(key))

    def close(self, answer: bytes) -> bytes:
        return self._cipher.encrypt(answer)

    def open(self, sealed: bytes | str) -> bytes:
        try:
            return self._cipher.decrypt(sealed)
        except InvalidToken:
            raise Problem("idempotency_key_reused") from None
