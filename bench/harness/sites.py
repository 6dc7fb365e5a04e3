"""Our site and its baseline, on a host that compresses as real ones do."""

import atexit
import shutil
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from http import HTTPStatus
from pathlib import Path

from korttipoyta_site import tools
from korttipoyta_site.build import build
from korttipoyta_site.runtime import rule_sources, zip_files
from korttipoyta_site.serve import SiteHandler
from tests.support.server import Server, gzipped, serving

STOCK_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
PHONE_BYTES_PER_SECOND = 10_000_000 / 8
PHONE_ROUND_TRIP = 0.04


def _folder() -> Path:
    folder = tempfile.mkdtemp(prefix="korttipoyta-bench-")
    atexit.register(shutil.rmtree, folder)
    return Path(folder)


@cache
def our_site() -> Path:
    folder = _folder()
    build(folder)
    return folder


@cache
def stock_site() -> Path:
    """Pyodide as published, loading the same rules from their sources. It draws nothing."""
    folder = _folder()
    assets = folder / "assets"
    assets.mkdir()
    for name in STOCK_FILES:
        shutil.copy(tools.node_modules() / "pyodide" / name, assets)
    shutil.copy(Path(__file__).with_name("stock-worker.js"), assets / "worker-stock.js")
    shutil.copy(Path(__file__).with_name("stock.html"), folder / "index.html")
    (assets / "rules.zip").write_bytes(zip_files(rule_sources()))
    return folder


class _Link:
    """One slow line, shared by all of a server's connections."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.free_at = 0.0

    def carry(self, size: int) -> None:
        with self.lock:
            # The allowance makes up for sleeps that overran.
            start = max(self.free_at, time.perf_counter() - 0.01)
            self.free_at = arrival = start + size / PHONE_BYTES_PER_SECOND
        time.sleep(max(0.0, arrival - time.perf_counter()))


@contextmanager
def hosted(site: Path, *, slow: bool = False, sent: list[int] | None = None) -> Iterator[Server]:
    """Serve gzipped, over a phone's line if `slow`, adding each body's size to `sent`."""
    link = _Link()

    class Handler(SiteHandler):
        def answer(self, status: HTTPStatus, headers: dict[str, str], body: bytes) -> None:
            body = gzipped(body)
            if sent is not None:
                sent.append(len(body))
            headers = {**headers, "Content-Encoding": "gzip", "Content-Length": str(len(body))}
            if not slow:
                return super().answer(status, headers, body)
            time.sleep(PHONE_ROUND_TRIP)
            super().answer(status, headers, b"")
            for start in range(0, len(body), 16_384):
                piece = body[start : start + 16_384]
                link.carry(len(piece))
                self.wfile.write(piece)
            return None

    for file in site.rglob("*"):
        if file.is_file():
            gzipped(file.read_bytes())  # It is remembered, so no measurement waits for it.
    with serving(site, handler=Handler) as server:
        yield server
