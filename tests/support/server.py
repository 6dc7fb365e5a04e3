"""A static host for tests, which logs its requests and can be made to misbehave."""

import gzip
import threading
from contextlib import contextmanager
from fnmatch import fnmatch
from functools import lru_cache
from http import HTTPStatus

from korttipoyta_site.serve import SiteHandler, SiteServer

BASE = "/pelit/korttipoyta/"


class Handler(SiteHandler):
    def answer(self, status, headers, body):
        path = self.path.removeprefix(self.server.base).partition("?")[0]
        self.server.log.append(path)
        faults = [
            fault for pattern, fault in [*self.server.faults.items()] if fnmatch(path, pattern)
        ]
        (faults[0] if faults else SiteHandler.answer)(self, status, headers, body)


class Server(SiteServer):
    def __init__(self, root, base, handler):
        super().__init__(root, base=base, handler=handler)
        self.log = []
        self.faults = {}
        """A fault from below for each pattern of paths, such as "assets/*.wasm"."""
        self.stopped = threading.Event()

    def stop(self):
        """From now on connections are refused, as if the network were gone."""
        self.stopped.set()
        self.shutdown()
        self.server_close()


@contextmanager
def serving(root, base=BASE, handler=Handler):
    server = Server(root, base, handler)
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    try:
        yield server
    finally:
        server.stop()


@lru_cache(maxsize=256)
def gzipped(body):
    return gzip.compress(body, 6, mtime=0)


def compressed(handler, status, headers, body):
    """No fault: what most hosts do."""
    SiteHandler.answer(handler, status, {**headers, "Content-Encoding": "gzip"}, gzipped(body))


def missing(handler, status, headers, body):
    SiteHandler.answer(handler, HTTPStatus.NOT_FOUND, {}, b"")


def truncated(handler, status, headers, body):
    """Half of the file lies on the host, which serves that in good faith."""
    SiteHandler.answer(handler, status, headers, body[: len(body) // 2])


def garbled(handler, status, headers, body):
    SiteHandler.answer(handler, status, headers, bytes(len(body)))


def one_wrong_bit(handler, status, headers, body):
    at = len(body) - 100
    SiteHandler.answer(handler, status, headers, body[:at] + bytes([body[at] ^ 1]) + body[at + 1 :])


def cut_off(handler, status, headers, body):
    """The connection closes half-way."""
    promised = {**headers, "Content-Length": str(len(body))}
    SiteHandler.answer(handler, status, promised, body[: len(body) // 2])


def stalled(handler, status, headers, body):
    """The connection stays open, but nothing more comes."""
    cut_off(handler, status, {**headers, "Cache-Control": "no-store"}, body)
    handler.server.stopped.wait()


def slow(seconds):
    def answer(handler, status, headers, body):
        handler.server.stopped.wait(seconds)
        SiteHandler.answer(handler, status, headers, body)

    return answer


def wrong_type(handler, status, headers, body):
    SiteHandler.answer(handler, status, {**headers, "Content-Type": "text/plain"}, body)
