"""What goes into the browser's Python, and what the build does when it has no compiler."""

import re
import shutil
import zipfile

import pytest
from playwright.sync_api import expect

from korttipoyta import GAME_IDS
from korttipoyta_site import paths, runtime, tools
from korttipoyta_site.bundle import bundle_worker
from korttipoyta_site.errors import BuildError
from korttipoyta_site.runtime import compiler
from korttipoyta_site.runtime.stdlib import cut_stdlib, imported_modules
from tests.support.browser import PHONE
from tests.support.games import MAIN
from tests.support.play import button, expect_state
from tests.support.pyodide import run_bridge
from tests.support.server import gzipped

REFEREE = {"op": "referee", "game": "lapsy", "text": "7♠ a\u0308ssa\u0308 herttaseiska"}


def test_imports_are_found_inside_functions_too():
    source = b"import json, korttipoyta.core\ndef f():\n    from html.parser import HTMLParser"
    assert imported_modules({"a.py": source}) == ["html.parser", "json"]


def test_a_third_party_import_in_the_rules_fails_the_build():
    with pytest.raises(BuildError, match=r"a\.py imports yaml"):
        imported_modules({"a.py": b"import yaml"})


def test_the_library_keeps_what_a_module_needs_now_or_later_and_no_more():
    kept = cut_stdlib(tools.node_modules() / "pyodide", ["collections"])
    assert {"collections/__init__.py", "keyword.py", "heapq.py"} <= set(kept)
    assert not [name for name in kept if name.startswith(("asyncio", "json", "pyodide"))]


def test_each_game_is_in_its_own_wheel(site_dir):
    for part in ("core", *GAME_IDS):
        (wheel,) = site_dir.glob(f"assets/{part}-*.whl")
        folders = {name.split("/")[1] for name in zipfile.ZipFile(wheel).namelist()}
        assert folders & set(GAME_IDS) == {part} - {"core"}


def test_only_the_chosen_game_is_fetched(visit, host):
    page = visit()
    page.goto("lapsy/?pelaa")
    expect_state(page, "playing")
    wheels = [path.split("/")[1].split("-")[0] for path in host.log if path.endswith(".whl")]
    assert sorted(wheels) == ["core", "lapsy"]


def test_compiling_gives_the_same_bytecode_every_time(tmp_path):
    archive = runtime.zip_files({"a.py": b'"""Words."""\nx = {"a", "b", "c"}'})
    results = []
    for folder in (tmp_path / "first", tmp_path / "second"):
        folder.mkdir()
        (folder / "a.zip").write_bytes(archive)
        try:
            compiler.compile_archives(folder)
        except compiler.NoCompiler as cause:
            pytest.skip(str(cause))
        results.append((folder / "a.zip").read_bytes())
    assert results[0] == results[1]
    assert b"Words" not in zipfile.ZipFile(tmp_path / "first/a.zip").read("a.pyc")


@pytest.mark.long
def test_without_python_314_the_sources_run_and_one_line_says_so(
    site_dir, tmp_path, monkeypatch, capsys
):
    shutil.copytree(paths.CACHE / "stdlib", tmp_path / "cache/stdlib", dirs_exist_ok=True)
    monkeypatch.setattr(paths, "CACHE", tmp_path / "cache")
    monkeypatch.setattr(compiler, "FINDERS", [lambda: None, lambda: shutil.which("false")])
    assets = tmp_path / "site/assets"
    assets.mkdir(parents=True)
    shutil.copy(site_dir / "manifest.webmanifest", assets.parent)
    bundle_worker(assets, runtime.pack_runtime(assets))
    (line,) = [line for line in capsys.readouterr().err.splitlines() if "(once)" not in line]
    assert "more slowly" in line
    assert "korttipoyta/bridge.py" in zipfile.ZipFile(*assets.glob("core-*")).namelist()
    (answer,) = run_bridge(assets.parent, [REFEREE])
    assert answer["result"]["cards"] == ["7♠", "A?", "7♥"]


def test_a_bug_in_python_reaches_the_page_with_its_traceback(site_dir):
    with pytest.raises(Exception, match=r"(?s)crashed: .*bridge\.py.*KeyError: 'record'"):
        run_bridge(site_dir, [{"op": "start"}])


@pytest.mark.parametrize("game", MAIN)
def test_a_games_first_page_weighs_at_most_100_kb(visit, host, site_dir, game):
    page = visit()
    page.goto(f"{game}/")
    page.wait_for_load_state("networkidle")
    files = [site_dir / re.sub("/$", "/index.html", path) for path in set(host.log)]
    assert len(files) > 10
    assert sum(len(gzipped(file.read_bytes())) for file in files) <= 100_000


def test_the_page_is_as_it_was_after_the_table(visit):
    page = visit(**PHONE)
    page.goto("lapsy/")
    start = button(page, "Pelaa")
    start.focus()
    measure = "[Math.round(scrollY), document.documentElement.scrollHeight]"
    page.evaluate("scrollTo({ top: 300, behavior: 'instant' })")
    before = page.evaluate(measure)
    page.keyboard.press("Enter")
    expect_state(page, "playing")
    assert page.evaluate(measure)[0] == before[0]
    page.go_back()
    expect_state(page, "idle")
    expect(start).to_be_focused()
    assert page.evaluate(measure) == before
