"""What the host tells the server through the environment. See docs/hosting.md."""

import re
import secrets
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_network
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import dj_database_url
import platformdirs
from environs import Env

from .web.disks import disk_fault

POSTGRES = "django.db.backends.postgresql"
LOOPBACK = ("localhost", "127.0.0.1", "::1")
ESCAPES = "In a password, write / as %2F, ? as %3F, # as %23, [ as %5B and ] as %5D."


@dataclass(frozen=True)
class Mail:
    host: str
    port: int
    user: str
    password: str
    implicit_tls: bool
    starttls: bool
    sender: str


@dataclass(frozen=True)
class Config:
    data_dir: Path
    secret_key: str
    secret_key_file: Path | None
    """None when the key comes from the environment."""
    database: dict[str, Any]
    public_url: str
    trusted_proxies: list[str]
    mail: Mail | None
    backups_mb: int
    webhook_hosts: list[str]
    debug: bool


def read_config() -> Config:
    """Read the environment. Errors exit, since Django buries those raised as settings load."""
    env = Env()
    try:
        data_dir = Path(env.str("RSE_DATA_DIR", "") or platformdirs.user_data_dir("rsecampaign"))
        data_dir = data_dir.expanduser().resolve()
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        given_key, key_file = env.str("RSE_SECRET_KEY", "").strip(), data_dir / "secret-key"
        public_url = _origin(env.str("RSE_PUBLIC_URL", "").strip())
        mail_url, sender = env.str("RSE_MAIL_URL", "").strip(), env.str("RSE_MAIL_FROM", "").strip()
        return Config(
            data_dir=data_dir,
            secret_key=given_key or _stored_key(key_file),
            secret_key_file=None if given_key else key_file,
            database=_database(env.str("DATABASE_URL", "").strip(), data_dir),
            public_url=public_url,
            trusted_proxies=_proxies(env.str("RSE_TRUSTED_PROXIES", "") or "127.0.0.1, ::1"),
            mail=_mail(mail_url, sender, public_url) if mail_url else None,
            backups_mb=_megabytes(env.str("RSE_BACKUPS_MB", "").strip() or "1000"),
            webhook_hosts=_hosts(env.str("RSE_WEBHOOK_HOSTS", "")),
            debug=env.bool("RSE_DEBUG", False),
        )
    except OSError as error:
        advice = disk_fault(error) or "Set RSE_DATA_DIR."
        raise SystemExit(f"The data folder cannot be used: {error}. {advice}") from error
    except ValueError as error:
        raise SystemExit(str(error)) from error


def _origin(url: str) -> str:
    parts = urlsplit(url.lower())
    if url and (
        parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/")
    ):
        raise ValueError("RSE_PUBLIC_URL should look like https://games.example.org, with no path.")
    # Browsers leave the usual port out of the origin that they send.
    usual_port = ":443" if parts.scheme == "https" else ":80"
    return url and f"{parts.scheme}://{parts.netloc.removesuffix(usual_port)}"


def _hosts(typed: str) -> list[str]:
    if "/" in typed:
        raise ValueError("RSE_WEBHOOK_HOSTS should list hosts, such as chat.example.org,127.0.0.1.")
    return typed.lower().replace(",", " ").split()


def _megabytes(typed: str) -> int:
    if not typed.isdecimal():
        raise ValueError("RSE_BACKUPS_MB should be a whole number of megabytes, such as 1000.")
    return int(typed)


def _check_password(setting: str, url: str) -> None:
    """Refuse a URL whose password ends the host part early, so that its @ comes too late."""
    if re.match(r"[^/]*//[^/?#]*(/[^?]*|[^#]*#.*|\?[^=]*)@[^?]*[/:.]", url):
        raise ValueError(f"The password in {setting} has a character that breaks a URL. {ESCAPES}")


def _proxies(listed: str) -> list[str]:
    try:
        return [str(ip_network(one, strict=False)) for one in listed.replace(",", " ").split()]
    except ValueError as error:
        raise ValueError(
            f"RSE_TRUSTED_PROXIES should look like 10.0.0.5, 172.16.0.0/12: {error}."
        ) from error


def _mail(url: str, sender: str, public_url: str) -> Mail:
    if not public_url:
        # Otherwise whoever asked for a reset could choose the site that its link leads to.
        raise ValueError("RSE_MAIL_URL needs RSE_PUBLIC_URL too, for the links in the mail.")
    if sender and ("@" not in sender or not sender.isprintable()):
        raise ValueError("RSE_MAIL_FROM should look like games@example.org.")
    _check_password("RSE_MAIL_URL", url)
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("smtp", "smtps") and parts.hostname:
            implicit_tls = parts.scheme == "smtps"
            return Mail(
                host=parts.hostname,
                port=parts.port or (465 if implicit_tls else 587),
                user=unquote(parts.username or ""),
                password=unquote(parts.password or ""),
                implicit_tls=implicit_tls,
                starttls=not implicit_tls and parts.hostname not in LOOPBACK,
                sender=sender or f"rsecampaign@{urlsplit(public_url).hostname}",
            )
    raise ValueError(
        f"RSE_MAIL_URL should look like smtp://user:password@mail.example.org:587. {ESCAPES}"
    )


def store_key(path: Path, key: str) -> None:
    # Written aside and then moved, so that a crash never leaves half a key.
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as file:
        file.write(key)
    Path(file.name).replace(path)


def _stored_key(path: Path) -> str:
    if not path.exists():
        store_key(path, secrets.token_urlsafe(50))
    return path.read_text().strip()


def _database(url: str, data_dir: Path) -> dict[str, Any]:
    if not url:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": data_dir / "rsecampaign.sqlite3",
            "OPTIONS": {
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON",
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
            },
        }
    _check_password("DATABASE_URL", url)
    with suppress(ValueError):
        database = dict(dj_database_url.parse(url, conn_health_checks=True))
        if database["ENGINE"] == POSTGRES and database["NAME"]:
            # Imported here, since psycopg is slow to load and most commands never need it.
            from .postgres import OPTIONS

            return database | {"OPTIONS": OPTIONS | database.get("OPTIONS", {})}  # type: ignore[operator]
    raise ValueError(
        "DATABASE_URL should look like postgres://user:password@host:5432/name. "
        f"{ESCAPES} Leave it unset for the embedded database."
    )
