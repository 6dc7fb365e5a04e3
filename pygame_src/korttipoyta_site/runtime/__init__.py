"""Pyodide, the standard library and the rules, packed for the browser."""

import io
import zipfile
from pathlib import Path

from korttipoyta import GAME_IDS
from korttipoyta_site import paths, tools
from korttipoyta_site.cache import digest


def _zip(files: list[Path]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for file in files:
            name = file.relative_to(paths.RULES.parent).as_posix()
            archive.writestr(zipfile.ZipInfo(name), file.read_bytes())
    return buffer.getvalue()


def pack_runtime(assets: Path) -> dict[str, object]:
    def put(stem: str, suffix: str, data: bytes) -> dict[str, object]:
        name = f"{stem}-{digest(data)}{suffix}"
        (assets / name).write_bytes(data)
        return {"name": name, "size": len(data)}

    pyodide = tools.node_modules() / "pyodide"
    sources = sorted(paths.RULES.rglob("*.py"))
    games = {game: [f for f in sources if paths.RULES / game in f.parents] for game in GAME_IDS}
    core = [f for f in sources if not any(f in files for files in games.values())]
    return {
        "wasm": put("pyodide", ".wasm", (pyodide / "pyodide.asm.wasm").read_bytes()),
        "glue": put("pyodide", ".js", (pyodide / "pyodide.asm.mjs").read_bytes()),
        "stdlib": put("stdlib", ".zip", (pyodide / "python_stdlib.zip").read_bytes()),
        "core": put("core", ".whl", _zip(core)),
        "games": {game: put(game, ".whl", _zip(files)) for game, files in games.items()},
    }
