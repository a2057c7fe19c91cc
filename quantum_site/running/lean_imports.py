"""Keeping libraries that the server does not use out of its memory."""

import sys
from importlib import import_module

# REST framework loads these if they are installed, for its test client and its browsable API. They take 6 MB.
_UNUSED_EXTRAS = ("requests", "pygments")


def import_rest_framework_without_extras() -> None:
    """Only that one import misses them. Any other code can import them as usual."""
    hidden = [name for name in _UNUSED_EXTRAS if name not in sys.modules]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        import_module("rest_framework.compat")
    finally:
        for name in hidden:
            del sys.modules[name]
