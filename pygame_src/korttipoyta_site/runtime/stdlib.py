"""The part of Pyodide's standard library that the rules can reach."""

import ast
import json
import sys
import zipfile
from collections.abc import Mapping
from pathlib import Path

from korttipoyta_site import tools
from korttipoyta_site.cache import cached, digest
from korttipoyta_site.errors import BuildError

HERE = Path(__file__).parent


def imported_modules(sources: Mapping[str, bytes]) -> list[str]:
    """The standard modules that the sources import, at any depth of any function."""
    found: set[str] = set()
    for name, source in sources.items():
        for node in ast.walk(ast.parse(source, name)):
            if isinstance(node, ast.Import):
                modules = [alias.name for alias in node.names]
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                modules = [node.module]
            else:
                continue
            for module in modules:
                package = module.partition(".")[0]
                if package in sys.stdlib_module_names:
                    found.add(module)
                elif package != "korttipoyta":
                    raise BuildError(f"{name} imports {module}, which a browser does not have.")
    return sorted(found)


def _probed(pyodide: Path, modules: list[str]) -> list[list[str]]:
    library = pyodide / "python_stdlib.zip"
    probe = HERE / "probe.py"

    def ask(folder: Path) -> None:
        command = (tools.node(), HERE / "probe.mjs", pyodide, probe)
        answer = tools.run(*command, *modules, failure="Finding the standard modules in use failed")
        (folder / "files.json").write_text(answer, "utf-8")

    key = digest(library.read_bytes(), probe.read_bytes(), *modules)
    answer: list[list[str]] = json.loads((cached("stdlib", key, ask) / "files.json").read_bytes())
    return answer


def with_late_imports(pyodide: Path, modules: list[str]) -> list[str]:
    """`modules`, and those that their functions import when they are called."""
    return _probed(pyodide, modules)[0]


def cut_stdlib(pyodide: Path, modules: list[str]) -> dict[str, bytes]:
    """The source files that `modules` need, as Pyodide itself finds by importing them."""
    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as archive:
        return {name: archive.read(name) for name in _probed(pyodide, modules)[1]}
