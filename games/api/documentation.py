"""The OpenAPI document, and the interactive page that shows it. Their libraries are loaded only when asked for."""

import gzip
import json
from functools import cache
from hashlib import sha256

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.middleware.gzip import re_accepts_gzip
from django.utils.text import compress_string
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from games.api.framework.errors import problem_response
from games.problems import Problem


@cache
def _gzipped(form: str) -> bytes:
    """It is kept in this form, which is a tenth of the size and what nearly every client asks for."""
    from drf_spectacular.renderers import OpenApiYamlRenderer

    from games.api.openapi.document import Generator

    document = Generator().get_schema(public=True)  # type: ignore[no-untyped-call]
    if form == "json":
        return compress_string(json.dumps(document, separators=(",", ":")).encode())
    return compress_string(OpenApiYamlRenderer().render(document, renderer_context={}))  # type: ignore[no-untyped-call]


@csrf_exempt
@require_safe
def schema(request: HttpRequest, form: str) -> HttpResponse:
    content = _gzipped(form)
    headers = {
        "ETag": f'W/"{sha256(content).hexdigest()[:32]}"',
        "Cache-Control": "no-cache",
        "Vary": "Accept-Encoding",
    }
    if re_accepts_gzip.search(request.headers.get("Accept-Encoding", "")):
        headers["Content-Encoding"] = "gzip"
    else:
        content = gzip.decompress(content)
    return HttpResponse(content, f"application/{form}", headers=headers)


@csrf_exempt
@require_safe
def interactive_docs(request: HttpRequest) -> HttpResponseBase:
    from drf_spectacular.views import SpectacularSwaggerSplitView

    response = SpectacularSwaggerSplitView.as_view(url_name="schema-json")(request)
    # Swagger UI styles its elements inline.
    response["Content-Security-Policy"] = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:"
    return response


@csrf_exempt
def no_such_path(request: HttpRequest) -> HttpResponse:
    hint = "Paths have no trailing slash." if request.path.endswith("/") else "See /api/docs."
    return problem_response(Problem("not_found", f"The API has no such path. {hint}"))
