"""Settings, all from the environment. docs/hosting.md describes each variable."""

from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from quantum_site.environment import data_folder, is_loopback, secret_key
from quantum_site.mail_settings import *  # noqa: F403

env = environ.Env()

DATA_DIR = data_folder(env.str("QUANTUM_DATA_DIR", ""))
SECRET_KEY = env.str("QUANTUM_SECRET_KEY", "") or secret_key(DATA_DIR)
DEBUG = False

# The address

QUANTUM_URL: str = (env.str("QUANTUM_URL", "") or "http://127.0.0.1:8000").rstrip("/")
_url = urlsplit(QUANTUM_URL)
if _url.scheme not in ("http", "https") or not _url.hostname or _url.path:
    raise ImproperlyConfigured(f"QUANTUM_URL must look like https://quantum.example.org, not {QUANTUM_URL}")
QUANTUM_IS_PUBLIC = not is_loopback(_url.hostname)
QUANTUM_SIGNUP: str = env.str("QUANTUM_SIGNUP", "") or ("invite" if QUANTUM_IS_PUBLIC else "open")
if QUANTUM_SIGNUP not in ("open", "invite"):
    raise ImproperlyConfigured(f"QUANTUM_SIGNUP must be open or invite, not {QUANTUM_SIGNUP}")
QUANTUM_PROXIES: int = env.int("QUANTUM_PROXIES", int(_url.scheme == "https"))
QUANTUM_RATE_FACTOR: float = env.float("QUANTUM_RATE_FACTOR", 1)

ALLOWED_HOSTS = [_url.hostname, "localhost", "127.0.0.1", "[::1]"]
CSRF_TRUSTED_ORIGINS = [QUANTUM_URL]
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _url.scheme == "https"
SESSION_COOKIE_AGE = 90 * 24 * 3600
APPEND_SLASH = False

# Any site's script may call the API with a token. Cookies are never accepted across origins.
CORS_ALLOW_ALL_ORIGINS = True
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_HEADERS = ["authorization", "content-type", "idempotency-key", "if-none-match", "last-event-id"]
CORS_EXPOSE_HEADERS = ["etag", "retry-after", "idempotent-replayed"]

# Storage

DATABASES = {"default": env.db_url_config(env.str("DATABASE_URL", "") or "sqlite://:memory:")}
_database = DATABASES["default"]
if not env.str("DATABASE_URL", ""):
    _database["NAME"] = DATA_DIR / "quantum.sqlite3"
if _database["ENGINE"].endswith("sqlite3"):
    _database["CONN_MAX_AGE"] = None
    _database["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
else:
    _database["CONN_HEALTH_CHECKS"] = True
    _database.setdefault("OPTIONS", {})["pool"] = {"min_size": 1, "max_size": 20, "timeout": 10}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
REDIS_URL: str = env.str("REDIS_URL", "")
# Request rates are counted in each process, so that moves are still served while Redis is down.
CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 50_000}}}

# Django

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "corsheaders",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "games",
    "games.api",
    "games.mail",
    "games.web",
    "quantum_site",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "django.middleware.http.ConditionalGetMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "quantum_site.middleware.content_security_policy",
]
ROOT_URLCONF = "quantum_site.urls"
AUTH_USER_MODEL = "games.Account"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
            ]
        },
    }
]
# Static files are served from the installed packages, so there is no collectstatic step.
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
USE_I18N = False
TIME_ZONE = "UTC"
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}

REST_FRAMEWORK = {
    "DEFAULT_SCHEMA_CLASS": "games.api.framework.schema.OperationSchema",
    "EXCEPTION_HANDLER": "games.api.framework.errors.handle_exception",
    "NUM_PROXIES": QUANTUM_PROXIES,
    "URL_FORMAT_OVERRIDE": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Quantum by Mail",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SORT_OPERATIONS": False,
    "POSTPROCESSING_HOOKS": ["games.api.framework.schema.finish_schema"],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None, "defaultModelsExpandDepth": 0},
}
