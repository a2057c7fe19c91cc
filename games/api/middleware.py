from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from games.api.framework.errors import MEDIA_TYPE, problem_response
from games.problems import Problem

View = Callable[[HttpRequest], HttpResponse]


def problem_documents(get_response: View) -> View:
    """Give the API's form to a failure that comes before any operation, such as a wrong `Host`."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if not request.path.startswith("/api/"):
            return get_response(request)
        # The API has no preconditions but `If-None-Match`, and Django would answer these with an empty 412.
        request.META.pop("HTTP_IF_MATCH", None)
        request.META.pop("HTTP_IF_UNMODIFIED_SINCE", None)
        response = get_response(request)
        if response.status_code < 400 or response.get("Content-Type") == MEDIA_TYPE:
            return response
        if response.status_code >= 500:
            return problem_response(Problem("server_error"))
        if response.status_code == 405:
            return problem_response(Problem("method_not_allowed"), Allow=response["Allow"])
        return problem_response(Problem("bad_request", "The request cannot be read, or its `Host` is not this server."))

    return middleware
