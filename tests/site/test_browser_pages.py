"""Every page, for every reader: accessible, narrow, without JavaScript, from a file, on paper."""

import re

import pytest
from playwright.sync_api import expect

from korttipoyta_site.finish.dom import parse
from tests.support.browser import PHONE, assert_accessible
from tests.support.games import BROWSED

NARROW = {"viewport": {"width": 320, "height": 568}}
ALWAYS_AUDITED = ("", "lapsy/", "ryosto/saannot/", "flaps/opi/", "tuomari/")
# A 1280 px window at 200% zoom.
ZOOMED = {"width": 640, "height": 400}

STICKING_OUT = """() => {
  const width = document.documentElement.clientWidth;
  if (document.documentElement.scrollWidth > width) return ["the page"];
  const tables = [...document.querySelectorAll("table.plain, table.stacked")];
  return tables.filter((table) => table.scrollWidth > width).map((table) => table.innerText);
}"""
WATCH_SHIFTS = """
  window.shift = 0;
  // What is not painted does not count as shifting.
  document.adoptedStyleSheets = [];
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) window.shift += entry.value;
  }).observe({ type: "layout-shift", buffered: true });
"""


def visit(page, url):
    page.goto(url)
    page.wait_for_function("!document.querySelector(':not(:defined)')")


def is_audited(address):
    """One developer page stands for them all, and so does one picture sheet."""
    is_repeat = address.startswith("dev/") or address.endswith("/kuvasaannot/")
    return not is_repeat or address in ("dev/records/", "flaps/kuvasaannot/")


@pytest.mark.each_game
@pytest.mark.parametrize("audit", [False, pytest.param(True, marks=pytest.mark.long)])
def test_every_page_fits_a_narrow_screen_and_is_accessible_in_the_dark(
    open_page, site_url, browsed, audit
):
    page = open_page(**NARROW, color_scheme="dark")
    for address in browsed:
        page.set_viewport_size(NARROW["viewport"])
        visit(page, site_url + address)
        assert page.evaluate(STICKING_OUT) == [], address
        if is_audited(address) if audit else address in ALWAYS_AUDITED:
            assert_accessible(page)
        page.set_viewport_size(ZOOMED)
        assert page.evaluate(STICKING_OUT) == [], address


@pytest.mark.each_game
@pytest.mark.long
def test_every_page_is_accessible_on_a_laptop_in_the_light(page, site_url, browsed):
    for address in filter(is_audited, browsed):
        visit(page, site_url + address)
        assert_accessible(page)
        expect(page.locator("h1")).to_have_count(1)


def test_every_page_names_its_language_and_has_one_title(site_dir, addresses):
    for address in addresses:
        page = parse((site_dir / address / "index.html").read_text("utf-8"))
        language = "en" if address.startswith("dev/") else "fi"
        assert page.find_all("html")[0].attrs["lang"] == language, address
        assert len(page.find_all("h1")) == 1, address


@pytest.mark.parametrize("screen", [PHONE, {}], ids=["phone", "laptop"])
@pytest.mark.each_game
def test_nothing_moves_while_a_rule_page_loads(open_page, site_url, screen):
    page = open_page(**screen)
    page.add_init_script(WATCH_SHIFTS)
    assert_still(page, site_url, ["", "lapsy/saannot/", *(f"{game}/" for game in BROWSED)])


def test_the_contents_follow_the_reader_without_changing_shape(page, site_url):
    visit(page, f"{site_url}lapsy/saannot/")
    column = page.locator(".contents-column")
    height = column.evaluate("column => column.scrollHeight")
    page.mouse.move(300, 300)
    page.evaluate("document.getElementById('ukk-seiska').scrollIntoView({ behavior: 'instant' })")
    expect(column.locator("[aria-current]")).to_be_in_viewport()
    assert column.evaluate("column => column.scrollHeight") == height


def test_a_slow_phone_does_not_paint_half_a_page(phone, site_url):
    phone.add_init_script(WATCH_SHIFTS)
    phone.context.new_cdp_session(phone).send("Emulation.setCPUThrottlingRate", {"rate": 8})
    assert_still(phone, site_url, [""])


def assert_still(page, site_url, addresses):
    for address in addresses:
        visit(page, site_url + address)
        page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        expect(page.locator("html")).to_have_css("opacity", "1")
        assert page.evaluate("window.shift") < 0.05, address


def test_the_front_page_starts_any_game_in_one_tap_without_scrolling(phone, site_url):
    phone.goto(site_url)
    for name in ("Läpsy", "Ryöstö", "Fläps"):
        expect(phone.get_by_role("link", name=f"Pelaa: {name}")).to_be_in_viewport(ratio=1)
    phone.get_by_role("link", name="Pelaa: Läpsy").tap()
    expect(phone.locator("kp-play")).to_have_attribute("data-state", "playing")


def test_without_javascript_the_rules_can_be_reached_and_read(open_page, site_url):
    page = open_page(**PHONE, java_script_enabled=False)
    page.goto(site_url)
    page.get_by_text("Valikko").click()
    menu = page.get_by_role("navigation", name="Sivusto")
    expect(menu.get_by_role("link", name="Opi Läpsy")).to_be_visible()
    menu.get_by_role("link", name="Läpsy", exact=True).click()
    expect(page.locator("kp-play .widget-note:visible")).to_contain_text("tarvitsee JavaScriptin")
    page.locator("a.term").first.click()
    expect(page).to_have_url(re.compile("sanasto/#"))


def test_from_a_file_the_pages_link_to_each_other_and_say_why_play_is_off(page, site_dir):
    page.goto((site_dir / "index.html").as_uri())
    page.get_by_role("link", name="Säännöt: Läpsy").click()
    expect(page.locator("h1")).to_have_text("Läpsyn säännöt")
    page.get_by_role("navigation", name="Pelin sivut").get_by_role("link", name="Läpsy").click()
    expect(page.locator("kp-play .widget-note:visible")).to_contain_text("suoraan tiedostosta")
    page.excused += ["CORS", "Failed to load"]  # The browser refuses modules and fonts from files.


def test_a_script_that_does_not_load_leaves_a_note(page, site_url):
    page.route("**/assets/main-*.js", lambda route: route.abort())
    page.goto(site_url + "lapsy/")
    expect(page.locator("kp-play .widget-note:visible")).to_contain_text("ei latautunut")
    page.excused.append("Failed to load")


def test_a_rule_page_prints_dark_on_white_without_its_controls(open_page, site_url):
    page = open_page(color_scheme="dark")
    visit(page, site_url + "lapsy/saannot/")
    page.emulate_media(media="print")
    expect(page.locator(":is(button, summary, input, nav, .button):visible")).to_have_count(0)
    for selector in ("h1", ".prose > p", ".card-figure"):
        expect(page.locator(selector).first).to_have_css("color", "rgb(0, 0, 0)")
    expect(page.locator(".card-figure .card").first).to_be_visible()
