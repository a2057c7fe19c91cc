from importlib import import_module
from pkgutil import iter_modules

from django.urls import path, re_path, resolve

from games.api import documentation, operations
from games.api.framework.operation import OPERATIONS
from games.api.framework.views import routes

for module in iter_modules(operations.__path__):
    import_module(f"games.api.operations.{module.name}")


urlpatterns = [
    *routes(OPERATIONS),
    # Libraries that join paths to a base address end it with a slash.
    path("v1/", lambda request: resolve("/api/v1").func(request)),
    path("v1/openapi.yaml", documentation.schema, {"form": "yaml"}, name="schema"),
    path("v1/openapi.json", documentation.schema, {"form": "json"}, name="schema-json"),
    path("docs", documentation.interactive_docs, name="api-docs"),
    re_path("", documentation.no_such_path),
]
