"""The programs that a build runs."""

import os
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

from korttipoyta_site import paths
from korttipoyta_site.errors import BuildError


def run(
    *command: str | Path,
    failure: str,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    stdin: str = "",
) -> str:
    """The command's output. If it fails, a BuildError of `failure` and what it said."""
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            env={**os.environ, **(env or {})},
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        raise BuildError(f"{failure}: {error}") from error
    if done.returncode:
        said = " ".join((done.stderr or done.stdout).split())
        raise BuildError(f"{failure}: {said[-600:] or f'exit status {done.returncode}'}")
    return done.stdout


def node() -> str:
    found = shutil.which("node")
    if not found:
        raise BuildError("Node.js is needed to build the site: install version 18 or later.")
    return found


def node_modules() -> Path:
    return paths.ROOT / "node_modules"
