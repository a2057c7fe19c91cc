"""What a browser needs to install the page as an app, and to show its pushes."""

from functools import cache
from importlib.resources import files

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from resvg_py import svg_to_bytes

ICON_SIZES = (192, 512)

_STATIC = files("games.web") / "static" / "web"
_SPACE = "#0b1020"


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": f"/art/icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in ICON_SIZES
        for purpose in ("any", "maskable")
    ]
    described = {
        "id": "/",
        "name": "Quantum by Mail",
        "short_name": "Quantum",
        "description": "The board game Quantum, played at your own pace.",
        "start_url": "/",
        "scope": "/",
        "display": "standalone",
        "background_color": _SPACE,
        "theme_color": _SPACE,
        "icons": icons,
    }
    return JsonResponse(described, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """It is served from the root, since a worker looks after only the pages below its own address."""
    return HttpResponse((_STATIC / "js" / "service-worker.js").read_bytes(), "text/javascript; charset=utf-8")


@require_safe
@cache_control(public=True, max_age=24 * 3600)
def icon(request: HttpRequest, size: int) -> HttpResponse:
    return HttpResponse(_icon(size), "image/png")


@cache
def _icon(size: int) -> bytes:
    """The site's icon, with a margin that a phone may cut into any shape."""
    mark = (_STATIC / "icon.svg").read_text(encoding="utf-8")
    framed = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" viewBox="0 0 40 40">'
        f'<rect width="40" height="40" fill="{_SPACE}"/><g transform="translate(5 5) scale(.75)">{mark}</g></svg>'
    )
    return bytes(svg_to_bytes(svg_string=framed, skip_system_fonts=True))
