"""A static host for tests."""

import threading
from contextlib import contextmanager

from korttipoyta_site.serve import SiteServer

BASE = "/pelit/korttipoyta/"


@contextmanager
def serving(root, base=BASE):
    with SiteServer(root, base=base) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
