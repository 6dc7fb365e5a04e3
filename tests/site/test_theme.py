"""A page gets what it shows of Material and of the site's styles, and little else."""

import re

from playwright.sync_api import expect

from korttipoyta_site.finish.dom import parse
from korttipoyta_site.media_types import TYPES

LOADED_CSS = """() => [...document.styleSheets]
  .flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)).join("")"""
WATCH_KEYS = """window.taken = [];
addEventListener("keydown", (key) => setTimeout(() => key.defaultPrevented && taken.push(key.key)));
"""


def linked_css(file):
    links = parse(file.read_text("utf-8")).find_all("link")
    sheets = [link.attrs["href"] for link in links if link.attrs["rel"] == "stylesheet"]
    return "".join((file.parent / sheet).read_text("utf-8") for sheet in sheets)


def styled_classes(css):
    return set(re.findall(r"\.([a-z][\w-]+)", re.sub(r"\{[^{}]*\}", "{}", css)))


def test_the_site_has_only_the_parts_of_material_that_it_shows(site_dir):
    (sheet,) = site_dir.glob("assets/main-*.css")
    classes = styled_classes(sheet.read_text("utf-8"))
    assert {"md-header", "md-tabs", "md-sidebar--primary", "md-nav", "md-typeset"} <= classes
    assert classes.isdisjoint({"md-search", "md-source", "md-annotation", "highlight"})
    files = [file for file in site_dir.rglob("[!.]*") if file.is_file()]
    assert {file.suffix for file in files} <= {*TYPES, ".whl"}
    assert [file for file in files if re.search(r"lunr|bundle|favicon|\.min\.", file.name)] == []


def test_a_page_links_the_styles_of_all_that_it_shows_without_scripts(site_dir, addresses):
    sheets = site_dir.glob("assets/*.css")
    styled = styled_classes("".join(sheet.read_text("utf-8") for sheet in sheets))
    for address in addresses:
        file = site_dir / address / "index.html"
        nodes = parse(file.read_text("utf-8")).walk()
        shown = {name for node in nodes for name in node.attrs.get("class", "").split()}
        assert (shown & styled) - styled_classes(linked_css(file)) == set(), address


def test_a_game_page_has_no_other_games_styles_and_leaves_the_keys_alone(page, site_url):
    page.add_init_script(WATCH_KEYS)
    page.goto(f"{site_url}lapsy/")
    page.wait_for_function("!document.querySelector(':not(:defined)')")
    page.get_by_role("link", name="Pelaa heti").focus()
    for key in "sf/np,.":  # Material's own script would search, or turn the page.
        page.keyboard.press(key)
    expect(page.get_by_role("link", name="Pelaa heti")).to_be_focused()
    assert (page.url, page.evaluate("taken")) == (f"{site_url}lapsy/", [])
    css = page.evaluate(LOADED_CSS)
    assert "kp-play" in css
    assert re.findall(r"\.(?:flaps|ryosto|referee)-[\w-]+", css) == []


def test_a_lazily_loaded_table_is_not_drawn_before_its_styles(page, site_url, site_dir):
    html = (site_dir / "lapsy/opi/index.html").read_text("utf-8")
    held, linked = [], html.count('rel="stylesheet"')
    page.route(
        lambda url: url.endswith(".css") and url.rpartition("/")[2] not in html,
        lambda route: held.append(route),
    )
    page.goto(f"{site_url}lapsy/opi/", wait_until="domcontentloaded")
    example = page.locator("kp-example:defined").first
    example.scroll_into_view_if_needed()
    page.wait_for_function(f"document.querySelectorAll('[rel=stylesheet]').length > {linked}")
    page.wait_for_timeout(1000)
    cards = example.locator("use")
    assert cards.count() == 0
    for route in held:
        route.continue_()
    expect(cards.first).to_be_attached()
