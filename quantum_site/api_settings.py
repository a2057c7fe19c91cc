"""The settings for the REST API and its webhooks."""

from ipaddress import ip_network

import environ
from django.core.exceptions import ImproperlyConfigured

_env = environ.Env()

# Private ranges that webhooks may call all the same, such as `127.0.0.1,192.168.1.0/24`.
try:
    QUANTUM_WEBHOOK_NETWORKS = [
        ip_network(each.strip(), strict=False) for each in _env.list("QUANTUM_WEBHOOK_NETWORKS", default=[])
    ]
except ValueError as error:
    raise ImproperlyConfigured(f"QUANTUM_WEBHOOK_NETWORKS must list addresses or ranges: {error}") from None

# Any site's script may call the API with a token. Cookies are never accepted across origins.
CORS_ALLOW_ALL_ORIGINS = True
CORS_URLS_REGEX = r"^/(api/|\.well-known/|oauth/(?!authorize))"
CORS_ALLOW_HEADERS = ["authorization", "content-type", "idempotency-key", "if-none-match", "last-event-id"]
CORS_EXPOSE_HEADERS = ["etag", "location", "retry-after", "idempotent-replayed"]

REST_FRAMEWORK = {
    "DEFAULT_SCHEMA_CLASS": "games.api.openapi.operations.OperationSchema",
    "EXCEPTION_HANDLER": "games.api.framework.errors.handle_exception",
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Quantum by Mail",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SORT_OPERATIONS": False,
    "DEFAULT_GENERATOR_CLASS": "games.api.openapi.document.Generator",
    "POSTPROCESSING_HOOKS": [],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None, "defaultModelsExpandDepth": 0},
}
