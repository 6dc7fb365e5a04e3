"""The interpreter that the build cuts from Pyodide is still the same Python."""

import json
import shutil
from pathlib import Path

import pytest

from korttipoyta_site import paths, tools
from korttipoyta_site.runtime import zip_files
from korttipoyta_site.runtime.interpreter import interpreter
from korttipoyta_site.runtime.stdlib import cut_stdlib, with_late_imports
from tests.support.server import gzipped

HERE = Path(__file__).parent
EXERCISES = HERE / "exercises.py"
STOCK = """import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
const python = await loadPyodide();
python.runPython(readFileSync(process.argv[1], "utf8"));
const answers = process.argv.slice(2).map((name) => python.globals.get("handle")(name));
process.stdout.write(`[${answers}]`, () => process.exit());"""
MODULES = ["json", "math", "re", "unicodedata"]


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inside")
    files = {"korttipoyta/__init__.py": b"", "korttipoyta/bridge.py": EXERCISES.read_bytes()}
    (folder / "core.whl").write_bytes(zip_files(files))
    esbuild = tools.node_modules() / ".bin" / "esbuild"
    options = ("--bundle", "--platform=node", f"--outfile={folder / 'inside.cjs'}")
    tools.run(esbuild, HERE / "inside.ts", *options, failure="No script")

    def ask(wasm, exercise):
        command = (tools.node(), "inside.cjs", wasm, "core.whl", exercise)
        return json.loads(tools.run(*command, cwd=folder, failure=exercise))

    return ask


@pytest.fixture
def shipped(site_dir):
    (wasm,) = site_dir.glob("assets/*.wasm")
    return wasm


def made_for(modules):
    pyodide = tools.node_modules() / "pyodide"
    stdlib = zip_files(cut_stdlib(pyodide, modules))
    return interpreter(stdlib, with_late_imports(pyodide, modules))


def test_characters_and_numbers_are_as_in_stock_pyodide(ask, shipped):
    names = ["characters", "numbers"]
    command = (tools.node(), "--input-type=module", "-e", STOCK, EXERCISES, *names)
    stock = tools.run(*command, cwd=tools.node_modules().parent, failure="Stock Pyodide failed")
    assert [ask(shipped, name) for name in names] == json.loads(stock)


def test_no_function_of_a_kept_module_was_cut_away(ask, shipped):
    assert ask(shipped, "every_call") > 8000


def test_what_is_missing_raises_and_the_memory_can_grow(ask, shipped):
    missing = ["ModuleNotFoundError", "ModuleNotFoundError", "AttributeError"]
    assert ask(shipped, "limits") == [*missing, "RecursionError", 100_000_000]


def test_the_parts_are_left_out(shipped):
    assert len(gzipped(shipped.read_bytes())) < 2_100_000


@pytest.mark.long
def test_rules_that_need_a_left_out_module_get_it_and_one_line_says_so(ask, tmp_path, capsys):
    (tmp_path / "whole.wasm").write_bytes(made_for([*MODULES, "random"]))
    assert "_random" in capsys.readouterr().err
    assert ask(tmp_path / "whole.wasm", "dice") == 0.13436424411240122


@pytest.mark.long
def test_the_same_sources_give_the_same_interpreter(tmp_path, monkeypatch):
    monkeypatch.setattr(paths, "CACHE", tmp_path)
    first = made_for(MODULES)
    shutil.rmtree(tmp_path / "interpreter")
    assert made_for(MODULES) == first
