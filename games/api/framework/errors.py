"""Every failure as an RFC 9457 problem document."""

import logging
from http import HTTPStatus
from typing import Annotated, Any

import msgspec
from django.core.exceptions import BadRequest, RequestDataTooBig, SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.http import HttpResponse, UnreadablePostError
from django.http.multipartparser import MultiPartParserError
from msgspec import UNSET, Meta, Struct, UnsetType
from rest_framework.exceptions import MethodNotAllowed

from games.problems import Problem
from rules.notation.scripts import Fault

logger = logging.getLogger(__name__)

MEDIA_TYPE = "application/problem+json"


class ProblemView(Struct, frozen=True):
    """Why a request failed (RFC 9457). Branch on `code`, and show `detail`."""

    type: str
    title: str
    status: int
    code: Annotated[str, Meta(description="Stable. Each response of each operation lists its codes.")]
    detail: str
    field: Annotated[str, Meta(description="The field or parameter at fault, as `clock.start`.")] | UnsetType = UNSET
    version: Annotated[int, Meta(description="With a 409: the game's version now.")] | UnsetType = UNSET
    retry_after: Annotated[int, Meta(description="With a 429: the seconds to wait.")] | UnsetType = UNSET
    error: Annotated[Fault, Meta(description="When orders or an analysis are refused.")] | UnsetType = UNSET
    played: Annotated[list[str], Meta(description="With `error`: always empty.")] | UnsetType = UNSET
    readings: Annotated[list[str], Meta(description="With `error`: what the words may mean.")] | UnsetType = UNSET
    not_played: list[str] | UnsetType = UNSET
    position: Annotated[None, Meta(description="Null for an analysis that cannot be used.")] | UnsetType = UNSET


def problem_response(problem: Problem, **headers: str) -> HttpResponse:
    title = HTTPStatus(problem.status).phrase
    document = ProblemView("about:blank", title, problem.status, problem.code, problem.detail, **problem.extra)
    response = HttpResponse(msgspec.json.encode(document), MEDIA_TYPE, problem.status, headers=headers)
    if problem.status == HTTPStatus.UNAUTHORIZED:
        response["WWW-Authenticate"] = "Bearer"
    if "retry_after" in problem.extra:
        response["Retry-After"] = problem.extra["retry_after"]
    return response


def handle_exception(error: Exception, context: dict[str, Any]) -> HttpResponse:
    return problem_response(as_problem(error))


def as_problem(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
        case MethodNotAllowed():
            return Problem("method_not_allowed")
        case RequestDataTooBig():
            return Problem("too_large")
        case SuspiciousOperation() | BadRequest() | UnreadablePostError() | MultiPartParserError():
            return Problem("bad_request")
        case OperationalError() | InterfaceError():
            logger.error("The database is unavailable: %s", error)
            return Problem("unavailable", retry_after=2)
    logger.error("An API request failed", exc_info=error)
    return Problem("server_error")
