"""The build's output folder, its cache, its notices and the local server."""

import http.client
import os
import re
import socket

import pytest
from PIL import Image, ImageDraw

from korttipoyta_site import paths
from korttipoyta_site.build import LEDGER, build, publish
from korttipoyta_site.cache import cached
from korttipoyta_site.errors import BuildError
from korttipoyta_site.serve import serve
from tests.support.server import BASE, serving


def tree(root, *names):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(name)
    return root


def listing(root):
    return sorted(path.relative_to(root).as_posix() for path in root.rglob("*"))


def test_a_folder_with_other_things_in_it_is_refused_untouched(tmp_path):
    tree(tmp_path, "index.html", "photos/cat.jpg")
    with pytest.raises(BuildError, match="not empty"):
        build(tmp_path)
    with pytest.raises(BuildError, match="is a file"):
        build(tmp_path / "index.html")
    assert listing(tmp_path) == ["index.html", "photos", "photos/cat.jpg"]


def test_a_rebuild_removes_the_earlier_builds_files_and_only_those(tmp_path):
    out = tmp_path / "out"
    publish(tree(tmp_path / "first", "index.html", "old/index.html", "assets/a.js"), out)
    tree(out, "CNAME", "assets/mine.png")
    tree(tmp_path, "neighbour")
    with (out / LEDGER).open("a") as ledger:
        ledger.write("\n../neighbour")
    publish(tree(tmp_path / "second", "index.html", "assets/b.js"), out)
    kept = [LEDGER, "CNAME", "assets", "assets/b.js", "assets/mine.png", "index.html"]
    assert listing(out) == kept
    assert (tmp_path / "neighbour").exists()


def test_the_cache_keeps_finished_products_only_and_not_for_ever(tmp_path, monkeypatch):
    def interrupted(folder):
        tree(folder, "half")
        raise KeyboardInterrupt

    monkeypatch.setattr(paths, "CACHE", tmp_path)
    with pytest.raises(KeyboardInterrupt):
        cached("kind", "a", interrupted)
    cached("kind", "a", lambda folder: tree(folder, "whole"))
    assert listing(cached("kind", "a", interrupted)) == ["whole"]
    os.utime(tmp_path / "kind/a.done", (0, 0))
    cached("kind", "b", tree)
    assert listing(tmp_path / "kind") == ["b", "b.done", "b.lock"]


def test_assets_lie_flat_under_hashed_names(site_dir):
    names = listing(site_dir / "assets")
    assert [name for name in names if not re.fullmatch(r"[\w-]+-\w{8,12}\.\w+", name)] == []


def test_the_site_carries_the_licences_of_what_it_ships(site_dir):
    notices = (site_dir / "lisenssit.txt").read_text("utf-8-sig")
    version = re.search(r'"pyodide": "(.*)"', (paths.ROOT / "package.json").read_text())[1]
    wanted = ["Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE", version]
    wanted += ["SIL OPEN FONT LICENSE", "\nlit-html\n", "\nminisearch\n", "\nuqr\n"]
    wanted += ["hiwire", "LLVM Exceptions", "\nmimalloc\n", "\nZstandard bindings\n"]
    wanted += ["Martin Donath", "Pictogrammers Free License"]
    assert [text for text in wanted if text not in notices] == []
    assert [text for text in ("\nws\n", "\npostcss\n", "Audioop") if text in notices] == []


def test_there_is_no_sitemap_while_the_address_is_unknown(site_dir):
    assert list(site_dir.glob("sitemap*")) == []


@pytest.mark.parametrize("size", [180, 192, 512])
def test_an_icon_is_two_cards_and_no_stray_piece(site_dir, size):
    icon = Image.open(site_dir / f"icons/icon-{size}.png").convert("RGB")
    assert icon.size == (size, size)
    cards = icon.getchannel("R").point(lambda red: 255 * (red > 80))
    pieces = 0
    while (index := cards.tobytes().find(255)) >= 0:
        ImageDraw.floodfill(cards, (index % size, index // size), 0)
        pieces += 1
    assert pieces == 2


def test_no_lock_file_names_a_registry():
    assert '"resolved"' not in (paths.ROOT / "package-lock.json").read_text("utf-8")
    assert not [file for file in paths.REQUIREMENTS.iterdir() if "://" in file.read_text("utf-8")]


def test_the_server_answers_like_a_static_host_and_stays_inside_the_site(tmp_path):
    tree(tmp_path, "secret", "site/404.html", "site/a/index.html", "site/assets/a.wasm")

    def get(path):
        connection = http.client.HTTPConnection(*server.server_address)
        connection.request("GET", BASE + path)
        answer = connection.getresponse()
        return answer.status, answer.read().decode(), answer.headers

    with serving(tmp_path / "site") as server:
        assert get("a/?pelaa")[:2] == (200, "site/a/index.html")
        assert get("a?pelaa")[2]["Location"] == f"{BASE}a/?pelaa"
        assert get("assets/a.wasm")[2]["Content-Type"] == "application/wasm"
        for path in ("b/", "../secret", "%2e%2e/secret", f"{tmp_path}/secret", "%00", "x" * 999):
            assert get(path)[:2] == (404, "site/404.html")


def test_a_port_in_use_is_named_before_any_building(monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(BuildError, match="in use"):
        serve(taken.getsockname()[1])
