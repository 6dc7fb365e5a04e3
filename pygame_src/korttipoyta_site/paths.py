"""Where the site's sources are, in a checkout and in an installed wheel alike."""

import os
import sys
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent
RULES = PACKAGE.parent / "korttipoyta"

# A wheel carries the rest of the checkout, in the same layout, inside this package.
INSTALLED = (PACKAGE / "project").is_dir()
ROOT = PACKAGE / "project" if INSTALLED else PACKAGE.parent.parent

DOCS = ROOT / "docs"
MKDOCS_YML = ROOT / "mkdocs.yml"
WEB = ROOT / "pygame_src" / "web"
REQUIREMENTS = ROOT / "requirements"


def _cache() -> Path:
    if chosen := os.environ.get("KORTTIPOYTA_CACHE"):
        return Path(chosen).resolve()
    if sys.platform == "win32":
        base = Path(os.environ.get("LOCALAPPDATA") or Path.home())
    else:
        base = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return base / "korttipoyta"


# Tools and build products, each named by the hash of its inputs. It is safe to delete.
CACHE = _cache()
