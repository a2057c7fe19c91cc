"""`Idempotency-Key`: a repeated request gets the first answer, which commits together with its effect."""

import json
from codecs import BOM_UTF8
from collections.abc import Callable

import msgspec
from django.db import transaction
from django.http import HttpResponse
from django.http.response import HttpResponseBase
from django.utils.crypto import salted_hmac

from games.api.framework.operation import Call, StillThere
from games.models import IdempotencyRecord
from games.models.credentials import EVERYTHING
from games.problems import Problem

LONGEST_KEY = 255


def answer_once(
    call: Call, answer: Callable[[], HttpResponseBase], still_there: StillThere | None = None
) -> HttpResponseBase:
    if not (key := call.request.headers.get("Idempotency-Key")):
        return answer()
    if len(key) > LONGEST_KEY:
        raise Problem("invalid_request", f"An Idempotency-Key is at most {LONGEST_KEY} characters.")
    # The scopes are part of the request, since an answer may hold a token that narrower scopes could not have made.
    scopes = list(call.token.scopes if call.token else EVERYTHING)
    request = f"{call.request.path!r} {key!r} {scopes} ".encode() + _canonical(call.request.body)
    # Callers with no account share no keys: each is tied to its own request.
    owner = f"{call.viewer.pk} {key!r}".encode() if call.viewer else request
    if call.token and call.token.is_of_an_app:
        # Apps are strangers to each other, and may well choose the same keys.
        owner = b"app %d " % call.token.pk + owner
    if call.request.method == "DELETE":
        # A DELETE may reuse the key of the POST that it undoes, or of another DELETE.
        owner = b"DELETE " + owner + request
    # The cipher's library takes 9 MB, which a server that is played only by mail never needs.
    from games.api.framework.encryption import Seal

    # Only the same request opens the answer, so a stored answer gives away no token.
    seal = Seal(request)
    with transaction.atomic():
        # A twin that is still in flight holds this insert until it commits or fails.
        record, first = IdempotencyRecord.objects.get_or_create(
            key=salted_hmac("receipt", owner, algorithm="sha256").hexdigest()
        )
        if not first:
            replayed = _replay(seal.open(record.sealed_answer))
            if still_there and not still_there(call, json.loads(replayed.content)):
                raise Problem("idempotency_key_reused", "What this key made has since been deleted. Use a new key.")
            return replayed
        try:
            response = answer()
        except Problem as problem:
            # A refusal is not kept, but what it counted, such as a wrong guess, must commit.
            record.delete()
            refusal = problem
        else:
            content = getattr(response, "content", b"")
            record.sealed_answer = seal.close(b"%d" % response.status_code + content).decode()
            record.save(update_fields=["sealed_answer"])
            return response
    raise refusal


def _canonical(body: bytes) -> bytes:
    """The same bytes for the same JSON, whatever its spacing, escapes and order of keys."""
    try:
        return msgspec.json.encode(msgspec.json.decode(body.removeprefix(BOM_UTF8) or b"{}"), order="sorted")
    except (ValueError, RecursionError):
        # An operation that takes no body may be sent anything.
        return body


def _replay(stored: bytes) -> HttpResponse:
    headers = {"Idempotent-Replayed": "true", "Cache-Control": "no-store"}
    response = HttpResponse(stored[3:], "application/json", int(stored[:3]), headers=headers)
    if not response.content:
        del response["Content-Type"]
    return response
