"""Finding things: the search, the contents, the glossary, the comparison and the 404 page."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible, screenshot
from tests.support.server import serving

INDEX = "**/hakemisto.json"


def test_a_search_from_the_header_leads_to_the_section_and_back(page, site_url):
    page.goto(site_url + "sanasto/")
    page.get_by_role("searchbox").fill("voileivat")
    page.keyboard.press("Enter")
    first = page.locator(".search-results li").first
    expect(first.locator("p mark").first).to_have_text("Voileivässä")
    assert_accessible(page)
    page.get_by_role("searchbox").fill("<b>tontut</b>")
    expect(first).to_contain_text("Tonttu")
    first.get_by_role("link").click()
    expect(page.locator("#kortti-4")).to_be_in_viewport()
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("<b>tontut</b>")


def test_the_index_is_fetched_on_use_and_again_after_a_failure(open_page, site_url):
    page = open_page(**PHONE, color_scheme="dark")
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(site_url)
    page.locator("header").get_by_role("link", name="Haku").tap()
    field, status = page.get_by_role("searchbox"), page.locator("kp-search [role=status]")
    expect(field).to_be_focused()
    assert not [url for url in requests if "hakemisto" in url]
    page.route(INDEX, lambda route: route.fulfill(body='{"pages": ['), times=1)
    field.fill("ässät")
    expect(status).to_contain_text("Haku ei latautunut")
    page.get_by_role("button", name="Hae").tap()
    expect(status).to_contain_text("tulosta")
    assert_accessible(page)
    field.fill("pistetaulukko")
    expect(
        page.get_by_role("listitem").filter(has_text="Aihe: pistetaulukko").first
    ).to_be_visible()
    field.fill("xyzzy")
    expect(status).to_contain_text("Mitään ei löytynyt")


def test_the_contents_take_a_phone_to_a_section_whose_link_can_be_copied(open_page, site_url):
    page = open_page(**PHONE, permissions=["clipboard-read", "clipboard-write"])
    page.goto(site_url + "lapsy/saannot/")
    bar, heading = page.locator(".contents-bar"), page.locator("#korttisakko")
    bar.locator("summary").tap()
    bar.get_by_role("link", name="Korttisakko").tap()
    expect(bar.locator("nav")).to_be_hidden()
    expect(bar.locator(".contents-here")).to_have_text("Korttisakko")
    assert bar.bounding_box()["height"] <= heading.bounding_box()["y"] < 130
    heading.get_by_role("link").tap()
    expect(page.locator(".md-dialog")).to_have_text("Linkki kopioitu")
    expect(page.locator(".md-dialog")).to_have_css("opacity", "1")
    assert (
        page.evaluate("navigator.clipboard.readText()") == site_url + "lapsy/saannot/#korttisakko"
    )


def test_the_keyboard_skips_to_the_content_and_works_the_menu(page, site_url):
    page.goto(site_url + "tietoa/")
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Siirry sisältöön")).to_be_in_viewport()
    page.keyboard.press("Enter")
    expect(page.locator("main")).to_be_focused()
    menu = page.get_by_role("navigation", name="Sivusto")
    opener = page.get_by_role("button", name="Valikko")
    expect(menu).to_be_hidden()
    opener.press("Enter")
    expect(opener).to_have_attribute("aria-expanded", "true")
    page.keyboard.press("Tab")
    expect(menu.get_by_role("link").first).to_be_focused()
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(menu).to_be_hidden()
    expect(opener).to_be_focused()
    page.keyboard.press("Space")
    menu.get_by_role("link").last.press("Tab")
    expect(menu).to_be_hidden()
    opener.click()
    menu.get_by_role("link", name="Sanasto").click()
    opener.click()
    expect(menu.locator("[aria-current=page]")).to_have_text("Sanasto")
    page.mouse.click(20, 400)
    expect(menu).to_be_hidden()


def test_a_term_explains_itself_in_place_by_touch_and_by_key(phone, site_url):
    phone.goto(site_url + "ryosto/saannot/")
    note = phone.locator(".term-note")
    for term in phone.locator("a.term").all()[:5]:
        term.tap()
        expect(note).to_contain_text(term.get_attribute("data-meaning"))
        expect(note).to_be_in_viewport(ratio=1)
        term.tap()
        expect(note).to_have_count(0)
    term.press("Space")
    expect(term).to_have_attribute("aria-expanded", "true")
    assert_accessible(phone)
    phone.keyboard.press("Escape")
    expect(note).to_have_count(0)
    for key in ("Enter", "Tab", "Enter"):
        phone.keyboard.press(key)
    expect(phone.locator("dt:target")).to_be_in_viewport()


def test_the_comparison_tells_which_games_suit_and_why_the_rest_do_not(phone, site_url):
    phone.goto(site_url + "mika-peli/")
    phone.wait_for_selector("kp-compare:defined")
    status = phone.locator("kp-compare [role=status]")
    phone.get_by_label("Nuorimman ikä").select_option("7")
    expect(status).to_have_text(
        "Teille sopivat Läpsy, Ryöstö, Seiska, Sika, Stressi, Sota ja Pekka."
    )
    phone.get_by_label("Pelaajia").select_option("8")
    expect(status).to_have_text("Teille sopivat Läpsy, Sika ja Pekka.")
    expect(phone.locator('[data-name="Ryöstö"]')).to_contain_text("Pelaajia voi olla 2–6.")
    play = phone.get_by_role("link", name="Pelaa: Läpsy")
    expect(play).to_have_attribute("href", site_url + "lapsy/?pelaa&pelaajia=8")
    phone.get_by_label("Aikaa on").select_option("5")
    expect(status).to_contain_text("Mikään peli ei täytä kaikkia toiveita")
    too_long = "Aika ei riitä. 8 pelaajan peli kestää noin 10"
    expect(phone.locator('[data-name="Läpsy"]')).to_contain_text(too_long)
    phone.get_by_label("Aikaa on").select_option("10")
    phone.get_by_label("Pelin laji").select_option("reaktiopeli")
    expect(status).to_have_text("Teille sopii Läpsy.")
    assert_accessible(phone)
    phone.get_by_label("Pelin laji").select_option(index=3)
    expect(status).to_contain_text("Mikään peli ei täytä kaikkia toiveita")


@pytest.mark.parametrize("base", ["/", "/pelit/korttipoyta/"])
def test_the_404_page_finds_its_way_home_from_any_depth(open_page, site_dir, base):
    with serving(site_dir, base) as server:
        page = open_page(**PHONE, base_url=server.url)
        assert page.goto(server.url + "vanha/osoite/voileip%C3%A4.html").status == 404
        expect(page.locator("html")).to_have_attribute("data-root", base)
        expect(page.locator("h1")).to_have_text("Sivua ei löytynyt")
        expect(page.get_by_role("link", name="Ryöstö")).to_have_attribute("href", base + "ryosto/")
        assert_accessible(page)
        page.get_by_role("button", name="Hae").tap()
        expect(page.locator(".search-results").get_by_text("Voileipä").first).to_be_visible()
        page.excused.append("404")


def test_the_traditional_indices_replace_the_letters(page, site_url):
    page.goto(site_url + "lapsy/saannot/")
    queen = page.locator('.card-figure [aria-label^="herttarouva"]').first
    four = page.locator('.card-figure [aria-label="ruutunelonen"]').first
    before = screenshot(queen), screenshot(four)
    page.evaluate("document.documentElement.dataset.indices = 'numbers'")
    assert (screenshot(queen) == before[0], screenshot(four) == before[1]) == (False, True)
