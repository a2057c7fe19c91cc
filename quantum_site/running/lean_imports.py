"""Keeping libraries that the server does not use out of its memory."""

import sys
from importlib import import_module

# REST framework loads these if it can, for its test client, its browsable API and its model serializers. We use none of
# those, and the three would bring 13 MB into a server on SQLite.
_UNUSED_EXTRAS = ("requests", "pygments", "django.contrib.postgres")


def import_rest_framework_without_extras() -> None:
    """Only that one import misses them. Any other code can import them as usual."""
    hidden = [name for name in _UNUSED_EXTRAS if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        import_module("rest_framework.compat")
    finally:
        for name in hidden:
            del sys.modules[name]
