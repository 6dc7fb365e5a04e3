"""Builds the site's pages with MkDocs."""

import shutil
import tempfile
from pathlib import Path

from mkdocs.commands.build import build
from mkdocs.config import load_config

from korttipoyta_site.art.sprite import sprite
from korttipoyta_site.paths import MKDOCS_YML

THEME = Path(__file__).parent / "theme"


def build_pages(out: Path, assets: dict[str, str]) -> None:
    """Write every page into `out`, leaving its other files alone.

    `assets` has the site-relative paths of the bundle's "script" and "style".
    """
    with tempfile.TemporaryDirectory() as scratch:
        config = load_config(
            str(MKDOCS_YML),
            site_dir=scratch,
            strict=True,
            theme={"name": None, "custom_dir": str(THEME)},
            extra={"assets": assets, "sprite": sprite()},
        )
        build(config)
        shutil.copytree(scratch, out, dirs_exist_ok=True)
