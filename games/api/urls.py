from importlib import import_module
from pkgutil import iter_modules

from django.urls import include, path, re_path

from games.api import documentation, operations
from games.api.framework.operation import OPERATIONS
from games.api.framework.views import routes

for module in iter_modules(operations.__path__):
    import_module(f"games.api.operations.{module.name}")


urlpatterns = [
    path("v1/", include(routes(OPERATIONS))),
    path("v1/openapi.yaml", documentation.schema, {"form": "yaml"}, name="schema"),
    path("v1/openapi.json", documentation.schema, {"form": "json"}, name="schema-json"),
    path("docs", documentation.interactive_docs, name="api-docs"),
    re_path("", documentation.no_such_path),
]
