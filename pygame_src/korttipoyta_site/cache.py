"""Slow products are made once, in a folder named by the hash of their inputs."""

import hashlib
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from korttipoyta_site import paths

KEPT_SECONDS = 30 * 24 * 3600


def digest(*parts: bytes | str) -> str:
    """A short hash that changes whenever any part does."""
    whole = hashlib.sha256()
    for part in parts:
        whole.update(hashlib.sha256(part.encode() if isinstance(part, str) else part).digest())
    return whole.hexdigest()[:12]


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other processes out. The system frees the lock if this one dies."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w") as file:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def cached(kind: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder for `key`, which `make` fills unless an earlier call has finished doing so."""
    folder = paths.CACHE / kind / key
    done = folder.with_name(f"{key}.done")
    with locked(folder.with_name(f"{key}.lock")):
        if not (done.exists() and folder.is_dir()):
            done.unlink(missing_ok=True)
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            make(folder)
        done.touch()
    _forget_unused(folder.parent)
    return folder


def _forget_unused(kind: Path) -> None:
    for done in kind.glob("*.done"):
        with suppress(FileNotFoundError):  # Another build got there first.
            if time.time() - done.stat().st_mtime > KEPT_SECONDS:
                done.unlink()
                shutil.rmtree(done.with_suffix(""))
                done.with_suffix(".lock").unlink()
