from typing import Any

from whitenoise.storage import CompressedManifestStaticFilesStorage


class StaticFiles(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashed and gzipped. Brotli, where it happens to be installed, would slow every start."""

    support_js_module_import_aggregation = True  # the table's modules import hashed names too

    def create_compressor(self, **options: Any) -> Any:
        return super().create_compressor(**options, use_brotli=False)
