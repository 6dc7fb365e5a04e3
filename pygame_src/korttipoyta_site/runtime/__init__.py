"""Pyodide, the standard library and the rules, packed for the browser."""

import hashlib
import io
import zipfile
from collections.abc import Mapping
from pathlib import Path

from korttipoyta import GAME_IDS
from korttipoyta_site import paths, tools
from korttipoyta_site.cache import cached, digest
from korttipoyta_site.runtime.compiler import SETTINGS, VERSION, NoCompiler, compile_archives
from korttipoyta_site.runtime.interpreter import interpreter
from korttipoyta_site.runtime.stdlib import cut_stdlib, imported_modules, with_late_imports

Files = Mapping[str, bytes]


def zip_files(files: Files) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _wheel(part: str, files: Files) -> bytes:
    info = f"{part}-0.dist-info"
    described = {
        **files,
        f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {part}\nVersion: 0\n".encode(),
        f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    record = "".join(f"{name},,\n" for name in [*described, f"{info}/RECORD"])
    return zip_files({**described, f"{info}/RECORD": record.encode()})


def rule_sources() -> dict[str, bytes]:
    """What a browser runs. It has one game's folder at most, so it is told which games exist."""
    sources = {
        file.relative_to(paths.RULES.parent).as_posix(): file.read_bytes()
        for file in sorted(paths.RULES.rglob("*.py"))
        if file.relative_to(paths.RULES).parts[1:2] != ("site",)
    }
    return sources | {"korttipoyta/found.py": f"GAME_IDS = {GAME_IDS!r}\n".encode()}


def _wheels(sources: Files) -> dict[str, bytes]:
    """One for each game and one for the rest of the rules, by file name."""
    parts: dict[str, dict[str, bytes]] = {part: {} for part in ("core", *GAME_IDS)}
    for name, source in sources.items():
        parts.get(name.split("/")[1], parts["core"])[name] = source
    return {f"{part}-0-py3-none-any.whl": _wheel(part, files) for part, files in parts.items()}


def _compiled(archives: Files) -> Files:
    def make(folder: Path) -> None:
        for name, data in archives.items():
            (folder / name).write_bytes(data)
        compile_archives(folder)

    try:
        folder = cached("bytecode", digest(VERSION, str(SETTINGS), *archives.values()), make)
    except NoCompiler as cause:
        tools.say(f"The games will start more slowly, from uncompiled sources: {cause}.")
        return archives
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def pack_runtime(assets: Path) -> dict[str, object]:
    """Write the files into `assets`, and describe them as web/runtime/protocol.ts expects."""

    def put(stem: str, suffix: str, data: bytes) -> dict[str, object]:
        name = f"{stem}-{digest(data)}{suffix}"
        (assets / name).write_bytes(data)
        return {"name": name, "size": len(data), "sha256": hashlib.sha256(data).hexdigest()}

    pyodide, sources = tools.node_modules() / "pyodide", rule_sources()
    modules = imported_modules(sources)
    archives = {"stdlib-0.zip": zip_files(cut_stdlib(pyodide, modules)), **_wheels(sources)}
    packed = {name.partition("-")[0]: data for name, data in _compiled(archives).items()}
    wasm = interpreter(packed["stdlib"], with_late_imports(pyodide, modules))
    return {
        "wasm": put("pyodide", ".wasm", wasm),
        "core": put("core", ".whl", packed["core"]),
        "games": {game: put(game, ".whl", packed[game]) for game in GAME_IDS},
    }
