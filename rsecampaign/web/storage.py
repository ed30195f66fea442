from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticStorage(CompressedManifestStaticFilesStorage):
    """Hashed and compressed, with the hashes written into the scripts' imports too."""

    support_js_module_import_aggregation = True
