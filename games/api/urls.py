from importlib import import_module

from django.urls import include, path, re_path

from games.api import documentation
from games.api.framework.operation import OPERATIONS
from games.api.framework.views import routes

# In the order in which the documentation shows them.
TAGS = (
    "signing_in",
    "games",
    "playing",
    "history",
    "boards",
    "table_talk",
    "clocks",
    "account",
    "players",
    "reference",
)

for tag in TAGS:
    import_module(f"games.api.operations.{tag}")

urlpatterns = [
    path("v1/", include(routes(OPERATIONS))),
    path("v1/openapi.yaml", documentation.schema_as_yaml, name="schema"),
    path("v1/openapi.json", documentation.schema_as_json, name="schema-json"),
    path("docs", documentation.interactive_docs, name="api-docs"),
    re_path("", documentation.no_such_path),
]
