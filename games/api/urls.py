from importlib import import_module
from pkgutil import iter_modules

from django.urls import include, path, re_path

from games.api import documentation, operations
from games.api.framework.operation import OPERATIONS
from games.api.framework.views import routes

# The documentation shows these tags first, in the order in which a client needs them.
FIRST_TAGS = ("signing_in", "games", "playing", "events", "webhooks", "history", "boards")

for tag in (*FIRST_TAGS, *(module.name for module in iter_modules(operations.__path__))):
    import_module(f"games.api.operations.{tag}")

urlpatterns = [
    path("v1/", include(routes(OPERATIONS))),
    path("v1/openapi.yaml", documentation.schema_as_yaml, name="schema"),
    path("v1/openapi.json", documentation.schema_as_json, name="schema-json"),
    path("docs", documentation.interactive_docs, name="api-docs"),
    re_path("", documentation.no_such_path),
]
