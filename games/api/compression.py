"""Compressing answers, but for those that hold a secret.

A compressed answer is shorter when two of its parts agree. Whoever writes one part, such as their own name, and can
see the length on the wire could so find out another part, a letter at a time.
"""

import re

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.middleware.gzip import GZipMiddleware

# Only these are ever compressed, so a new group of operations is safe until someone has looked at its answers.
_TAGS = {"games", "playing", "events", "history", "boards", "players", "reference", "analysis", "competitions"}
# What is private in their answers: addresses, codes, and players' own words.
_SECRET = re.compile(rb'@|"(?:join_code|replay_link|note|text|reason|message)":"')
# A shorter answer fits one packet anyway.
_SHORTEST = 1000


class Compression(GZipMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        if _is_listed(request) and isinstance(response, HttpResponse) and _is_safe_and_worth_it(response):
            return super().process_response(request, response)
        return response


def _is_listed(request: HttpRequest) -> bool:
    view = request.resolver_match and request.resolver_match.func
    operations = getattr(getattr(view, "cls", None), "operations", {})
    operation = operations.get("GET" if request.method == "HEAD" else request.method)
    return operation is not None and operation.tag in _TAGS


def _is_safe_and_worth_it(response: HttpResponse) -> bool:
    content = response.content
    return len(content) >= _SHORTEST and not content.startswith(b"\x89PNG") and not _SECRET.search(content)
