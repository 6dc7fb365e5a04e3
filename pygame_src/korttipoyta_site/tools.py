"""The programs that a build runs. Pinned ones that are missing are fetched into the cache."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path

from korttipoyta_site import paths
from korttipoyta_site.cache import cached, digest
from korttipoyta_site.errors import BuildError


def say(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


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
    """The checkout's npm packages if they are the pinned ones, else a copy in the cache."""
    local = paths.ROOT / "node_modules"
    pins = json.loads((paths.ROOT / "package.json").read_bytes())["dependencies"]
    if all(npm_version(local / name) == version for name, version in pins.items()):
        return local

    def install(folder: Path) -> None:
        npm = shutil.which("npm")
        if not npm:
            raise BuildError("npm is needed to build the site: install Node.js 18 or later.")
        say("Fetching Pyodide and the other npm packages (once)…")
        for name in ("package.json", "package-lock.json"):
            shutil.copyfile(paths.ROOT / name, folder / name)
        options = ("--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund")
        run(npm, "ci", *options, cwd=folder, failure="Fetching the npm packages failed")

    key = digest((paths.ROOT / "package-lock.json").read_bytes())
    return cached("npm", key, install) / "node_modules"


def npm_version(package: Path) -> str | None:
    manifest = package / "package.json"
    return json.loads(manifest.read_bytes())["version"] if manifest.exists() else None


def environment(python: str, requirements: Path, title: str) -> Path:
    """The interpreter of a virtual environment that has the pinned `requirements`."""
    inside = "Scripts/python.exe" if sys.platform == "win32" else "bin/python"

    def install(folder: Path) -> None:
        say(f"Fetching {title} (once)…")
        failure = "Making a virtual environment failed (on Debian, install python3-venv)"
        run(python, "-I", "-m", "venv", folder, failure=failure)
        pip = (folder / inside, "-I", "-m", "pip", "install", "--disable-pip-version-check")
        run(*pip, "--quiet", "-r", requirements, failure=f"Fetching {title} failed")

    key = digest(str(Path(python).resolve()), requirements.read_bytes())
    return cached(requirements.stem, key, install) / inside


def _has(pin: str) -> bool:
    name, _, version = pin.partition("==")
    try:
        return metadata.version(name) == version
    except metadata.PackageNotFoundError:
        return False


def provide_mkdocs() -> None:
    """Make the pinned MkDocs importable, without changing the environment that we run in."""
    requirements = paths.REQUIREMENTS / "site.txt"
    if all(_has(line) for line in requirements.read_text("utf-8").splitlines() if "==" in line):
        return
    python = environment(sys.executable, requirements, "MkDocs")
    ask = "import sysconfig; print(sysconfig.get_path('purelib'))"
    packages = run(python, "-I", "-X", "utf8", "-c", ask, failure="MkDocs does not start")
    sys.path.insert(0, packages.strip())
