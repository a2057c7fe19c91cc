"""The web application. Django runs as WSGI in a pool of threads, which is twice as fast as its ASGI handler."""

import os
from contextlib import suppress
from typing import Any

from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "quantum_site.settings")

_wsgi: Any = get_wsgi_application()

# These import models, so Django must be set up first.
from games.api.concurrency_limits import THREADS, in_lanes  # noqa: E402
from games.api.request_buffering import whole_requests  # noqa: E402
from games.api.streams.asgi import holding_streams  # noqa: E402

_django: Any = WSGIMiddleware(_wsgi, workers=THREADS)
# Mail providers post whole messages, attachments and all.
application = whole_requests(holding_streams(in_lanes(_django)), {"/mail/": 36 * 1024 * 1024})

# Each stream is an open file, and the usual soft limit is 1,024 or fewer.
with suppress(ImportError, ValueError):
    import resource

    _soft, _hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(_soft, min(_hard, 16_384)), _hard))
