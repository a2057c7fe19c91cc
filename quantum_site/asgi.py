"""The web application. Django runs as WSGI in a pool of threads, which is twice as fast as its ASGI handler."""

import os

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "quantum_site.settings")

application = WSGIMiddleware(get_wsgi_application(), workers=8)  # type: ignore[arg-type]
