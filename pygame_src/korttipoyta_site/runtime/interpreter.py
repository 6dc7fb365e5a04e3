"""The browser's interpreter: Pyodide's WebAssembly, already started and cut to what it needs."""

import json
from pathlib import Path

from korttipoyta_site import paths, tools
from korttipoyta_site.cache import cached, digest
from korttipoyta_site.runtime.compiler import VERSION

HERE = Path(__file__).parent
SCRIPTS = ("interpreter.mjs", "left-out.mjs", "snapshot.mjs")


def interpreter(stdlib: bytes, modules: list[str]) -> bytes:
    """A module in whose memory Python has imported `modules` from the archive `stdlib`."""
    code = f"{(HERE / 'inside.py').read_text('utf-8')}\nprepare(*{modules!r})"

    def make(folder: Path) -> None:
        tools.say("Starting and cutting Pyodide (once)…")
        (folder / "stdlib.zip").write_bytes(stdlib)
        order = json.dumps(
            {"packages": str(tools.node_modules()), "version": VERSION, "code": code}
        )
        command = (tools.node(), HERE / SCRIPTS[0])
        warning = tools.run(*command, cwd=folder, stdin=order, failure="Cutting Pyodide failed")
        (folder / "warning.txt").write_text(warning, "utf-8")

    makers = [paths.ROOT / "package-lock.json", *(HERE / name for name in SCRIPTS)]
    folder = cached("interpreter", digest(stdlib, code, *map(Path.read_bytes, makers)), make)
    if warning := (folder / "warning.txt").read_text("utf-8"):
        tools.say(f"The games will take longer to download, with all of Pyodide: {warning}.")
    return (folder / "python.wasm").read_bytes()
