"""Settings, from the environment and from what `quantum setup` saved. docs/hosting.md describes each variable."""

from pathlib import Path

from quantum_site import environment, settings_file
from quantum_site.api_settings import *  # noqa: F403
from quantum_site.database_settings import database

DATA_DIR = environment.data_folder()
settings_file.load(DATA_DIR)
_given_key = environment.secret("QUANTUM_SECRET_KEY")
SECRET_KEY = _given_key or environment.stored_key(DATA_DIR)
SECRET_KEY_FILE = None if _given_key else DATA_DIR / environment.KEY_FILE
DEBUG = False

# The address

_url = environment.public_url()
_host, _https = str(_url.hostname), _url.scheme == "https"
QUANTUM_URL: str = _url.geturl()
_is_loopback, _has_real_mail = environment.is_loopback(_host), bool(environment.text("EMAIL_URL"))
# Players are elsewhere, and cannot open the pages.
QUANTUM_MAIL_ONLY = _is_loopback and _has_real_mail
_is_sealed = _is_loopback and not _has_real_mail
QUANTUM_SIGNUP = environment.choice("QUANTUM_SIGNUP", "open" if _is_sealed else "invite", "open", "invite")
QUANTUM_PROXIES = environment.number("QUANTUM_PROXIES", int(_https), 0, 10)
QUANTUM_RATE_FACTOR = environment.number("QUANTUM_RATE_FACTOR", 1.0, 0.0001, 1_000_000)
# The seconds of work that a player may have in a minute or so, before their work gives way to others'.
QUANTUM_PROCESSOR_ALLOWANCE = 3 * QUANTUM_RATE_FACTOR
QUANTUM_METRICS_TOKEN = environment.secret("QUANTUM_METRICS_TOKEN")

ALLOWED_HOSTS = [f"[{_host}]" if ":" in _host else _host, "localhost", "127.0.0.1", "[::1]"]
CSRF_TRUSTED_ORIGINS = [QUANTUM_URL]
SESSION_COOKIE_AGE = 90 * 24 * 3600
APPEND_SLASH = False

# The server never speaks TLS itself, so an https address means a proxy in front.
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = _https
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if _https else None
SECURE_SSL_HOST = _url.netloc
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if _https else 0
# HSTS for subdomains, and preloading, would bind the host's other sites, which are not ours to decide for.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

# Mail comes after the address, from which its defaults follow.
from quantum_site.mail_settings import *  # type: ignore[misc]  # noqa: E402, F403

# Storage

DATABASES = {"default": database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
QUANTUM_BACKUP_DIR = DATA_DIR / Path(environment.text("QUANTUM_BACKUP_DIR") or "backups").expanduser()
QUANTUM_BACKUPS_KEPT = environment.number("QUANTUM_BACKUPS_KEPT", 7, 0, 10_000)
REDIS_URL = environment.redis_url()
# Request rates are counted in each process, so that moves are still served while Redis is down.
CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 50_000}}}

# Django

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "corsheaders",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "games",
    "games.admin.apps.PagesConfig",
    "games.admin.apps.HostAdminConfig",
    "games.api",
    "games.mail",
    "games.web",
    "games.webhooks",
    "quantum_site",
]
MIDDLEWARE = [
    "games.monitoring.probes.answer_probes",
    "games.monitoring.probes.time_requests",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "games.api.middleware.problem_documents",
    "games.api.compression.Compression",
    "django.middleware.http.ConditionalGetMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "games.web.middleware.content_security_policy",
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
                "django.contrib.messages.context_processors.messages",
                "games.monitoring.banner.mail_faults",
            ]
        },
    }
]
# Static files are served from the installed packages, so there is no collectstatic step.
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
USE_I18N = False
TIME_ZONE = "UTC"
_log_level = environment.choice("QUANTUM_LOG_LEVEL", "warning", "info", "warning", "error")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {"class": "quantum_site.logs.Formatter", "format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": _log_level.upper()},
    "loggers": {
        "django": {"handlers": [], "level": "ERROR"},
        # Below a warning, these tell of every sweep, or repeat whole mails with their codes and reply addresses.
        **{name: {"level": "WARNING"} for name in ("celery", "kombu", "mail.log", "psycopg", "uvicorn")},
    },
}
