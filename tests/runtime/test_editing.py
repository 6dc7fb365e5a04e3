"""MkDocs' own commands, and the loop of saving a source and seeing it in the open browser."""

import os
import re
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect

from korttipoyta_site import paths
from korttipoyta_site.build import check_target
from tests.support.play import expect_state

REBUILDS_MS = 240_000  # Two saves may start two builds, and one compiles the rules.
BOXES = """
??? note "Avaa minut"
    Piilossa ollut teksti.

=== "Eka"
    Ensimmäinen lehti.

=== "Toka"
    Toinen lehti.
"""
RENAMED_CARDS = """
_old_name = card_name
def card_name(card): return "uusi " + _old_name(card)
"""


@pytest.fixture
def project(tmp_path):
    """A copy of the checkout, without the examples that are slow to compute."""
    ignored = shutil.ignore_patterns(".*", "node_modules", "__pycache__", "tests")
    root = shutil.copytree(paths.ROOT, tmp_path / "project", ignore=ignored)
    shutil.rmtree(root / "site", ignore_errors=True)
    (root / "node_modules").symlink_to(paths.ROOT / "node_modules")
    for file in (root / "docs").glob("*/opi.md"):
        file.write_text(re.sub("::: example.*", "", file.read_text("utf-8")), "utf-8")
    return root


@contextmanager
def running(project, *command):
    env = {**os.environ, "PYTHONPATH": str(project / "pygame_src"), "TMPDIR": str(project.parent)}
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen([sys.executable, "-m", *command], cwd=project, env=env, **streams) as run:
        try:
            yield run
        finally:
            run.terminate()  # Not Ctrl+C, which a background job ignores.


def wait_for_line(process, words):
    said = []
    for line in process.stdout:
        if words in line:
            return line
        said.append(line)
    raise AssertionError("".join(said))


def append(file, text):
    file.write_text(file.read_text("utf-8") + text, "utf-8")


def test_mkdocs_build_makes_the_same_site_as_our_command(site_dir, tmp_path):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", tmp_path]
    env = {**os.environ, "PYTHONPATH": str(paths.ROOT / "pygame_src")}
    done = subprocess.run(command, cwd=paths.ROOT, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    # The worker has the version, which is a hash of every other file.
    assert (tmp_path / "sw.js").read_bytes() == (site_dir / "sw.js").read_bytes()
    check_target(tmp_path)


@pytest.mark.long
def test_the_watching_command_names_a_live_address_and_stops_when_told(project):
    with running(project, "korttipoyta_site", "serve", "--watch", "--port", "0") as server:
        with urlopen(wait_for_line(server, "Korttipöytä: ").split()[-1]) as answer:
            assert b"livereload" in answer.read()
        server.terminate()
        assert server.wait() == 0


@pytest.mark.long
def test_what_is_saved_shows_in_an_open_browser_that_has_an_offline_copy(project, open_page):
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    with running(project, "mkdocs", "serve", "--dev-addr", address) as server:
        wait_for_line(server, "Serving on")
        page = open_page(base_url=f"http://{address}/", service_workers="allow")
        page.goto("lapsy/")
        page.get_by_role("button", name="Tallenna laitteelle").press("Enter")
        expect(page.locator("kp-offline")).to_have_attribute("data-state", "saved")
        styles = page.evaluate("[...document.styleSheets].flatMap((sheet) => sheet.href ?? [])")

        text = (project / "docs/lapsy/index.md").read_text("utf-8")
        append(project / "docs/lapsy/index.md", "\n::: olematon\n")
        wait_for_line(server, "An error happened during the rebuild")
        (project / "docs/lapsy/index.md").write_text(text + BOXES, "utf-8")
        page.get_by_text("Avaa minut").press("Enter")
        expect(page.get_by_text("Piilossa ollut teksti.")).to_be_visible()
        expect(page.get_by_text("Toinen lehti.")).to_be_hidden()
        page.get_by_text("Toka", exact=True).click()
        expect(page.get_by_text("Toinen lehti.")).to_be_visible()

        append(project / "pygame_src/korttipoyta/core/cards.py", RENAMED_CARDS)
        append(project / "pygame_src/web/styles/base.css", "h1 { color: rgb(1 2 3); }")
        expect(page.locator("h1")).to_have_css("color", "rgb(1, 2, 3)", timeout=REBUILDS_MS)
        expect(page.get_by_role("img", name=re.compile("^uusi ")).first).to_be_visible(
            timeout=REBUILDS_MS
        )
        page.goto("lapsy/?pelaa")
        expect_state(page, "playing")
        # A page that has not yet reloaded may ask for a file that the rebuild has replaced.
        for style in styles:
            assert page.evaluate("async (url) => (await fetch(url)).ok", style)
        page.close()
