"""Runs inside Pyodide at build time, to find the library files that some modules need."""

import dis
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from types import CodeType

# The interpreter loads the first from C, and inside.py needs the second.
ALWAYS = ["encodings.utf_8", "importlib"]
# Heavy, and imported late only for run-time protocols, deprecated names and warnings.
ONLY_BY_NAME = {"contextlib", "inspect", "warnings"}


def _library_file(name: str) -> str | None:
    """The module's path within the library, unless it is built into the interpreter."""
    spec = getattr(sys.modules[name], "__spec__", None)
    return (spec.origin.partition(".zip/")[2] or None) if spec and spec.origin else None


def _imports(code: CodeType) -> Iterator[str]:
    yield from (step.argval for step in dis.get_instructions(code) if step.opname == "IMPORT_NAME")
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _imports(constant)


def _late_imports(name: str) -> Iterator[str]:
    """What the module's functions import when they are called, as Counter does heapq."""
    if _library_file(name):
        code = sys.modules[name].__spec__.loader.get_code(name)  # type: ignore[union-attr]
        for constant in code.co_consts:
            if isinstance(constant, CodeType):
                yield from filter(None, _imports(constant))


def needs(*modules: str) -> tuple[list[str], list[str]]:
    """The modules to import, late ones included, and the library's files that this takes."""
    # Forget what Pyodide's own start has imported: ours does not.
    for name in [name for name in sys.modules if _library_file(name)]:
        del sys.modules[name]
    for name in [*ALWAYS, *modules]:
        import_module(name)
    imported = set(modules)
    for late in {late for name in modules for late in _late_imports(name)} - ONLY_BY_NAME:
        with suppress(ImportError):
            import_module(late)
            imported.add(late)
    files = {file for name in list(sys.modules) if (file := _library_file(name))}
    return sorted(imported), sorted(files)
