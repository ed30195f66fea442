import gc
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

from csp.constants import NONE, SELF

from .config import read_config
from .memory import share_one_heap

# Starting up makes objects by the hundred thousand, and the default collects at every 700.
gc.set_threshold(20_000)
share_one_heap()

_config = read_config()
_package = Path(__file__).resolve().parent
# A wheel carries templates and static files inside the package; a checkout has them beside it.
_assets = _package if (_package / "templates").is_dir() else _package.parent

DEBUG = _config.debug
DATA_DIR = _config.data_dir
BACKUPS_MB = _config.backups_mb
WEBHOOK_HOSTS = _config.webhook_hosts
SECRET_KEY = _config.secret_key
SECRET_KEY_FILE = _config.secret_key_file
DATABASES = {"default": _config.database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
ROOT_URLCONF = "rsecampaign.urls"
TIME_ZONE = "UTC"
USE_I18N = False

INSTALLED_APPS = [
    "rsecampaign.server",
    "rsecampaign.adventures",
    "rsecampaign.plans",
    "rsecampaign.api",
    "rsecampaign.discord",
    "rsecampaign.homebrew",
    "rsecampaign.improvising",
    "ships.lead_or_gold",
    "ships.rocketship",
    "ships",
    "rsecampaign.money",
    "sheets.lead_or_gold",
    "sheets.rocketship",
    "sheets",
    "rsecampaign.showing",
    "rsecampaign.scheduling",
    "rsecampaign.story",
    "rsecampaign.campaigns",
    "rsecampaign.accounts",
    "rsecampaign.web",
    "django_htmx",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]

# Functions that take a campaign and give its prompts: what the table is waiting for.
FIGHT_SOURCES = ["ships.games.prompts", "sheets.games.fight_prompts"]
PROMPT_SOURCES = [*FIGHT_SOURCES, "sheets.games.prompts", "sheets.calls.prompts"]
PROMPT_SOURCES += ["rsecampaign.scheduling.prompts.prompts"]
# What most renders ask about a campaign, which comes with its row.
RENDER_ANNOTATIONS = [
    "rsecampaign.improvising.counters.HAS_COUNTERS",
    "rsecampaign.plans.display.LAST_NOT_A_MOVE",
    "sheets.calls.HAS_OPEN_CALL",
    "sheets.lead_or_gold.roster.HAS_FIGHT",
    "sheets.lead_or_gold.roster.HAS_OPEN_CONTEST",
    "sheets.rocketship.fights.lineup.HAS_FIGHT",
    "ships.lead_or_gold.fleet.HAS_BATTLE",
    "ships.rocketship.prompts.HAS_DOGFIGHT",
    "ships.rocketship.prompts.HAS_VOYAGE",
]
ON_LEAVING_PLAY = ["sheets.games.leave_play", "ships.games.leave_play"]
# Functions that take a `Chronicle` and a `Wanted`, and give more `Source`s for the search.
PASSAGE_SOURCES = ["rsecampaign.plans.texts.passages"]
# By model name, functions that find more of the texts that keep versions.
TEXT_FINDERS = {name: f"rsecampaign.plans.texts.of_{name}" for name in ("scene", "outline", "desk")}
# The export specs of apps that stand above `rsecampaign.transfer`.
EXPORT_SPECS = ["rsecampaign.adventures.exports.TABLES"]
ON_NEW_DAY = ["rsecampaign.improvising.conditions.day_comes", "rsecampaign.money.debts.day_comes"]
# The routes that a second process answers, so that taps need not wait for them.
SLOW_ROUTES = [
    *("import-campaign", "import-one", "upload-pack", "add-adventure"),
    *("export-campaign", "download-account"),
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "rsecampaign.web.middleware.StaticFiles",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "rsecampaign.web.middleware.Slashes",
    "django_htmx.middleware.HtmxMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "rsecampaign.accounts.middleware.SignInRequired",
    "django.contrib.messages.middleware.MessageMiddleware",
    "rsecampaign.web.errors.ErrorMiddleware",
    "rsecampaign.web.middleware.ResponseMiddleware",
]

_cached_loader = (
    "django.template.loaders.cached.Loader",
    ["rsecampaign.web.loaders.CompactLoader", "django.template.loaders.app_directories.Loader"],
)
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_assets / "templates"],
        "OPTIONS": {
            "loaders": [("template_partials.loader.Loader", [_cached_loader])],
            "builtins": [
                "django.templatetags.static",
                "template_partials.templatetags.partials",
                "rsecampaign.web.templatetags.components",
                "rsecampaign.portraits.tags",
            ],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]

# The homebrew form for a large ship has more inputs than Django's usual 1,000.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 5000

STATIC_URL = "/static/"
STATICFILES_DIRS = [_assets / "static"]
STATIC_ROOT = _config.data_dir / "static"
STORAGES = {"staticfiles": {"BACKEND": "rsecampaign.web.storage.StaticStorage"}}
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
LOGIN_URL = LOGOUT_REDIRECT_URL = "sign-in"
LOGIN_REDIRECT_URL = "home"
# A guest has nothing but this cookie, so it lasts, and is renewed as they play.
SESSION_COOKIE_AGE = int(timedelta(days=365).total_seconds())
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
PASSWORD_RESET_TIMEOUT = int(timedelta(hours=2).total_seconds())

EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
if _mail := _config.mail:
    EMAIL_BACKEND = "rsecampaign.accounts.smtp.EmailBackend"
    EMAIL_HOST, EMAIL_PORT = _mail.host, _mail.port
    EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _mail.user, _mail.password
    EMAIL_USE_SSL, EMAIL_USE_TLS = _mail.implicit_tls, _mail.starttls
    # Less than a page waits for its answer.
    EMAIL_TIMEOUT = 10
    DEFAULT_FROM_EMAIL = _mail.sender

PUBLIC_URL = _config.public_url
_https = PUBLIC_URL.startswith("https:")
# With no public address, phones reach the server by whatever address the Wi-Fi gave it.
ALLOWED_HOSTS = [str(urlsplit(PUBLIC_URL).hostname), "127.0.0.1"] if PUBLIC_URL else ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
TRUSTED_PROXIES = _config.trusted_proxies
CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = SECURE_SSL_REDIRECT = _https
SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
SECURE_REDIRECT_EXEMPT = ["^healthz$"]
# Believed from any proxy, since a client that forges it only spares itself the redirect.
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if _https else None
SECURE_HSTS_SECONDS = int(timedelta(days=180).total_seconds()) if _https else 0
# These two would force https on the host's other sites under the same name: not ours to decide.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _https else None
CSRF_FAILURE_VIEW = "rsecampaign.web.errors.csrf_failure"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"tokens": {"()": "rsecampaign.web.logs.HideTokens"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "filters": ["tokens"]}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        # A refusal is part of play, and the address of a missing page may hold a secret link.
        "django": {"handlers": [], "level": "ERROR"},
        # Below this level it logs each address, and a webhook's is a secret.
        "httpx": {"level": "WARNING"},
    },
}
