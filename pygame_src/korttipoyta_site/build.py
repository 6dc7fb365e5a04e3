"""The whole site, from the sources to a folder that any static host can serve."""

import shutil
import tempfile
from pathlib import Path

from korttipoyta_site.bundle import bundle_pages, bundle_worker
from korttipoyta_site.errors import BuildError
from korttipoyta_site.runtime import pack_runtime

MARK = ".korttipoyta"


def build(out: Path) -> None:
    """Write the site to `out`, which must be new, empty or an earlier build."""
    from korttipoyta_site.pages import build_pages

    out = out.resolve()
    if out.exists() and not (out / MARK).exists() and any(out.iterdir()):
        raise BuildError(f"{out} holds something other than an earlier build.")
    with tempfile.TemporaryDirectory(prefix="korttipoyta-") as scratch:
        assets, site = Path(scratch, "assets"), Path(scratch, "site")
        assets.mkdir()
        worker = bundle_worker(assets, pack_runtime(assets))
        build_pages(site, bundle_pages(assets, worker))
        shutil.copytree(assets, site / "assets", dirs_exist_ok=True)
        (site / "manifest.webmanifest").write_text('{"name": "Korttipöytä"}', "utf-8")
        (site / MARK).touch()
        shutil.rmtree(out, ignore_errors=True)
        shutil.copytree(site, out)
