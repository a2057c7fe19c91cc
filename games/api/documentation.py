"""The OpenAPI document, and the interactive page that shows it. Their libraries are loaded only when asked for."""

from functools import cache

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from games.api.framework.errors import problem_response
from games.problems import Problem


@cache
def _rendered(form: str) -> bytes:
    from drf_spectacular.renderers import OpenApiJsonRenderer, OpenApiYamlRenderer

    from games.api.openapi.document import Generator

    renderer = OpenApiYamlRenderer() if form == "yaml" else OpenApiJsonRenderer()
    rendered: bytes = renderer.render(Generator().get_schema(public=True), renderer_context={})  # type: ignore[no-untyped-call]
    return rendered


@csrf_exempt
@require_safe
def schema(request: HttpRequest, form: str) -> HttpResponse:
    return HttpResponse(_rendered(form), f"application/{form}")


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
