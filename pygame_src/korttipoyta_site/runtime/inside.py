"""The `__main__` of the browser's Python. The build runs it, and ships the memory that results.

That Python has no files. Wheels are handed to it as bytes, and the standard modules that were not
imported by then do not exist.
"""

import _io
import gc
import sys
import zipimport
import zlib  # noqa: F401 (zipimport asks for it only when it reads a module.)
from importlib import _bootstrap_external, import_module
from types import SimpleNamespace

A_FILE = SimpleNamespace(st_mode=0o100644)
wheels: dict[str, bytes] = {}


def _stat(path: str) -> SimpleNamespace:
    if path not in wheels:
        raise FileNotFoundError(path)
    return A_FILE


def prepare(*modules: str) -> None:
    for name in modules:
        import_module(name)
    if unicodedata := sys.modules.get("unicodedata"):
        # left-out.mjs clears the characters' names, so asking for one must fail and not lie.
        for attribute in ("name", "lookup", "_ucnhash_CAPI"):
            delattr(unicodedata, attribute)

    reader = SimpleNamespace(open_code=lambda path: _io.BytesIO(wheels[path]))
    vars(zipimport).update(_io=reader)
    vars(_bootstrap_external).update(_path_stat=_stat)
    sys.meta_path[:] = [_bootstrap_external.PathFinder]
    sys.path_hooks[:] = [zipimport.zipimporter]
    sys.path.clear()
    sys.path_importer_cache.clear()
    vars(zipimport)["_zip_directory_cache"].clear()
    vars(sys).update(stdin=None, __stdin__=None)  # Its buffer is large.
    gc.collect()
    gc.freeze()
    gc.disable()  # Imports make no garbage, so the collector rests until a game is in.


def add_wheel(data: bytes) -> str:
    """The core comes first, and each game's wheel then extends its package."""
    path = f"/{len(wheels)}.whl"
    wheels[path] = data
    if sys.path:
        import_module("korttipoyta").__path__.append(f"{path}/korttipoyta")
    else:
        sys.path.append(path)
        import_module("korttipoyta.bridge")
    return ""


def load_game(game_id: bytes) -> str:
    import_module(f"korttipoyta.{game_id.decode()}")
    gc.freeze()
    gc.enable()
    return ""


def answer(request: bytes) -> str:
    reply: str = sys.modules["korttipoyta.bridge"].handle(request.decode())
    return reply
