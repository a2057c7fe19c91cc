from importlib import import_module
from pkgutil import iter_modules

from django.urls import include, path, re_path

from games.api import documentation, operations
from games.api.contract.document import TAGS
from games.api.framework.operation import OPERATIONS
from games.api.framework.views import routes

for module in iter_modules(operations.__path__):
    import_module(f"games.api.operations.{module.name}")

_by_tag = sorted(OPERATIONS, key=lambda operation: list(TAGS).index(operation.tag))

urlpatterns = [
    path("v1/", include(routes(_by_tag))),
    path("v1/openapi.yaml", documentation.schema_as_yaml, name="schema"),
    path("v1/openapi.json", documentation.schema_as_json, name="schema-json"),
    path("docs", documentation.interactive_docs, name="api-docs"),
    re_path("", documentation.no_such_path),
]
