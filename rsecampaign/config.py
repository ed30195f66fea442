"""What the host tells the server through the environment. See docs/hosting.md."""

import secrets
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
import platformdirs
from environs import Env

POSTGRES = "django.db.backends.postgresql"


@dataclass(frozen=True)
class Config:
    data_dir: Path
    secret_key: str
    database: dict[str, Any]
    public_url: str
    debug: bool


def read_config() -> Config:
    """Exits with a plain message, since Django would bury one raised while settings load."""
    env = Env()
    try:
        data_dir = Path(env.str("RSE_DATA_DIR", "") or platformdirs.user_data_dir("rsecampaign"))
        data_dir = data_dir.expanduser().resolve()
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        return Config(
            data_dir=data_dir,
            secret_key=env.str("RSE_SECRET_KEY", "") or _stored_key(data_dir / "secret-key"),
            database=_database(env.str("DATABASE_URL", "").strip(), data_dir),
            public_url=_origin(env.str("RSE_PUBLIC_URL", "").strip()),
            debug=env.bool("RSE_DEBUG", False),
        )
    except OSError as error:
        raise SystemExit(f"The data folder cannot be used: {error}. Set RSE_DATA_DIR.") from error
    except ValueError as error:
        raise SystemExit(str(error)) from error


def _origin(url: str) -> str:
    parts = urlsplit(url.lower())
    if url and (
        parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/")
    ):
        raise ValueError("RSE_PUBLIC_URL should look like https://games.example.org, with no path.")
    return url and f"{parts.scheme}://{parts.netloc}"


def _stored_key(path: Path) -> str:
    if not path.exists():
        # Written aside and then moved, so that a crash never leaves half a key.
        with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as file:
            file.write(secrets.token_urlsafe(50))
        Path(file.name).replace(path)
    return path.read_text().strip()


def _database(url: str, data_dir: Path) -> dict[str, Any]:
    if not url:
        return {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": data_dir / "rsecampaign.sqlite3",
            "OPTIONS": {
                "init_command": "PRAGMA journal_mode=WAL",
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
            },
        }
    with suppress(ValueError):
        database = dict(dj_database_url.parse(url))
        if database["ENGINE"] == POSTGRES and database["NAME"]:
            options = {"connect_timeout": 5, "pool": {"min_size": 2, "max_size": 10, "timeout": 10}}
            return database | {"OPTIONS": options | database.get("OPTIONS", {})}  # type: ignore[operator]
    raise ValueError(
        "DATABASE_URL should look like postgres://user:password@host:5432/name. "
        "Leave it unset for the embedded database."
    )
