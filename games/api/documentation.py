"""The OpenAPI document, and the interactive page that shows it."""

from functools import cache

from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe
from drf_spectacular.renderers import OpenApiJsonRenderer, OpenApiYamlRenderer
from drf_spectacular.views import SpectacularSwaggerSplitView

from games.api.contract.document import Generator
from games.api.framework.errors import problem_response
from games.problems import Problem

_swagger = SpectacularSwaggerSplitView.as_view(url_name="schema-json")


@cache
def _rendered(renderer: type[OpenApiJsonRenderer | OpenApiYamlRenderer]) -> bytes:
    rendered: bytes = renderer().render(Generator().get_schema(public=True), renderer_context={})  # type: ignore[no-untyped-call]
    return rendered


@csrf_exempt
@require_safe
def schema_as_yaml(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_rendered(OpenApiYamlRenderer), "application/yaml")


@csrf_exempt
@require_safe
def schema_as_json(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_rendered(OpenApiJsonRenderer), "application/json")


def interactive_docs(request: HttpRequest) -> HttpResponseBase:
    response = _swagger(request)
    # Swagger UI styles its elements inline.
    response["Content-Security-Policy"] = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:"
    return response


@csrf_exempt
def no_such_path(request: HttpRequest) -> HttpResponse:
    hint = "Paths have no trailing slash." if request.path.endswith("/") else "See /api/docs."
    return problem_response(Problem("not_found", f"The API has no such path. {hint}"))
