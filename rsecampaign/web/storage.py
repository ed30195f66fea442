from pathlib import PurePath
from typing import Any

from django.contrib.staticfiles.storage import staticfiles_storage
from django.core.files.base import ContentFile, File
from rcssmin import cssmin  # type: ignore[import-untyped]
from rjsmin import jsmin  # type: ignore[import-untyped]
from whitenoise.storage import CompressedManifestStaticFilesStorage

# By folder, which leaves out the libraries that arrive minified.
_MINIFIERS = {"css/*.css": cssmin, "js/*.js": jsmin}


class StaticStorage(CompressedManifestStaticFilesStorage):
    """Minified, hashed and compressed, with the hashes written into imports and the manifest."""

    support_js_module_import_aggregation = True
    patterns = (
        *CompressedManifestStaticFilesStorage.patterns,
        ("*.webmanifest", ((r'(?P<matched>"src": "(?P<url>[^"]+)")', '"src": "%(url)s"'),)),
        ("*.js", ((r'(?P<matched>onDemand\("(?P<url>[^"]+)"\))', 'onDemand("%(url)s")'),)),
    )

    def _save(self, name: str, content: "File[Any]") -> str:
        for pattern, minify in _MINIFIERS.items():
            if PurePath(name).match(pattern):
                content = ContentFile(minify(b"".join(content.chunks())))
        return str(super()._save(name, content))  # type: ignore[misc]


def static_version() -> str:
    """A hash of all the static files, which changes with any of them. Blank if none is hashed."""
    return getattr(staticfiles_storage, "manifest_hash", "")
