"""The real settings, with the bare endpoint served beside the API."""

from quantum_site.settings import *  # noqa: F403
from quantum_site.settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "benchmarks.speed"]
ROOT_URLCONF = "benchmarks.speed.bare"
