"""Tuomari in the browser, through the rules in Pyodide."""

import re

from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.play import button
from tests.tools.helpers import assert_fit_for_use, open_tab, press, put_in_storage, sample, tap

PASTE = """(input, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""

CUT_OFF = """() => [...document.querySelectorAll("kp-referee :is(a, button, input, select, p)")]
  .filter((each) => each.checkVisibility() && !each.closest("tbody td"))
  .filter((each) => each.getBoundingClientRect().right > innerWidth
    || (each.matches("a, button") && each.scrollWidth > each.clientWidth + 1))
  .map((each) => each.textContent.trim() || each.ariaLabel)"""


def headline(page):
    return page.locator(".referee-headline:not([data-stale])")


def verdict(page, text):
    return page.locator(".referee-verdicts[aria-busy=false] li").filter(has_text=text)


def test_a_lapsy_pile_is_judged_as_it_is_tapped_and_typed(phone, site_url):
    requests = []
    phone.context.on("request", lambda request: requests.append(request.url))
    phone.goto(f"{site_url}tuomari/")
    field = phone.get_by_label("Kasan kortit")
    expect(field).to_be_visible()
    assert_accessible(phone)
    assert not [url for url in requests if ".wasm" in url]

    keys_at = phone.locator(".referee-keys").bounding_box()
    tap(phone, "7 5 7")
    expect(headline(phone)).to_have_text("Ei saa läpsäistä")
    assert phone.locator(".referee-keys").bounding_box() == keys_at
    phone.locator(".referee-rules summary").click()
    phone.get_by_role("checkbox", name="Voileipä").check()
    expect(headline(phone)).to_have_text("Saa läpsäistä!")
    expect(phone.locator(".referee-card[data-marked]")).to_have_text(["7", "7"])
    assert_fit_for_use(phone)

    phone.get_by_role("radio", name="3", exact=True).check()
    tap(phone, "Q 2")
    expect(headline(phone)).to_have_text("Ei läpsyä, vielä 1 yritys")
    tap(phone, "4")
    expect(verdict(phone, "Kasan vie kortin Q kääntäjä (pelaaja 1)")).to_be_visible()
    button(phone, "Poista viimeinen kortti").click()
    expect(field).to_have_value("7 5 7 Q 2")

    field.fill("Q 3 8 8")
    expect(headline(phone)).to_have_text("Kasa kuuluu haastajalle")
    expect(verdict(phone, "Kasa kuuluu kortin Q kääntäjälle")).to_be_visible()
    button(phone, "Tyhjennä").click()
    open_tab(phone, "Fläps")
    open_tab(phone, "Läpsy")
    press(phone, "Palauta")
    expect(field).to_have_value("Q 3 8 8")

    field.fill("7 jokeri")
    expect(phone.get_by_role("alert")).to_contain_text("”jokeri”")
    expect(field).to_have_value("7 jokeri")
    field.fill("7♠ pataseiska")
    expect(phone.get_by_role("alert")).to_contain_text("7♠")
    field.fill("")
    field.evaluate(PASTE, "1\n1\r\n")
    expect(field).to_have_value("1, 1")

    field.fill("5 hertta 5")
    expect(headline(phone)).to_have_text("Mitä tarkoitit?")
    assert_fit_for_use(phone, "dark")
    button(phone, "5, 5♥").click()
    expect(phone.get_by_role("img", name="herttaviitonen")).to_be_visible()

    verdict(phone, "ovat pari").get_by_role("link", name="Miksi?").click()
    expect(phone.locator(":target")).to_have_id("pari")
    phone.go_back()
    phone.reload()
    expect(field).to_have_value("5, 5♥")
    expect(phone.locator(".referee-rules summary")).to_contain_text("Voileipä")


def test_a_ryosto_hand_is_judged_against_the_table(open_page, site_url):
    page = open_page(viewport={"width": 320, "height": 568})
    page.goto(f"{site_url}tuomari/?own_top=true#ryosto")
    tap(page, "9 3 8")
    expect(headline(page)).to_have_text("Ei saalista")
    page.get_by_role("button", name="Muiden pinot").click()
    tap(page, "9 4")
    link = verdict(page, "ryöstät kortin 9").get_by_role("link")
    expect(link).to_have_attribute("href", re.compile("/ryosto/saannot/#ryostaminen$"))
    page.get_by_role("button", name="Avopakka").click()
    tap(page, "5 3")
    expect(verdict(page, "avopakasta kortin 3")).to_be_visible()
    page.get_by_role("button", name="Oma pino").click()
    page.get_by_role("textbox", name="Oman pinon").fill("8r")
    button(page, "8♦").click()
    expect(verdict(page, "oman päällimmäisesi")).to_be_visible()
    assert_fit_for_use(page)

    press(page, "Uusi tilanne")
    press(page, "Palauta edellinen tilanne")
    expect(verdict(page, "oman päällimmäisesi")).to_be_visible()
    press(page, "Uusi tilanne")
    page.get_by_label("Käsikortit").fill("käsi 9 3, avopakka 3")
    expect(verdict(page, "avopakasta kortin 3")).to_be_visible()
    page.get_by_role("button", name="Avopakka").click()
    expect(page.get_by_role("textbox", name="Avopakan")).to_have_value("3")
    press(page, "Uusi tilanne")
    page.get_by_label("Käsikortit").press_sequentially("K 2 / kunkku")
    expect(verdict(page, "ryöstät kortin K")).to_be_visible()
    page.locator(".referee-rules summary").click()
    page.get_by_role("radio", name="Pienten Ryöstö").check()
    expect(page.get_by_role("alert")).to_contain_text("”K”")
    expect(button(page, "0")).to_be_visible()


def test_flaps_cards_and_their_marks_decide_what_is_in_force(phone, site_url):
    phone.goto(f"{site_url}tuomari/#flaps")
    for name in ("13 Rusina", "18 Pystyasento"):
        phone.get_by_role("button", name=name).click()
    standing = phone.get_by_role("group", name="Pystyasento")
    button(standing, "Pystyssä").click()
    expect(headline(phone)).to_have_text("Voimassa: 1, 2, 18")
    button(standing, "Rusina").click()
    expect(headline(phone)).to_have_text("Voimassa: 1, 2, 13")
    expect(standing).to_contain_text("Ei voimassa")
    expect(standing.get_by_role("link").first).to_have_attribute(
        "href", re.compile("/flaps/saannot/#.")
    )
    assert_fit_for_use(phone, "dark")

    field = phone.get_by_label("Kortit ja niiden merkinnät")
    field.fill("13, 9:RAISIN; 20")
    expect(headline(phone)).to_have_text("Voimassa: 1, 2, 13, 20")
    phone.get_by_role("group", name="Ahneus").get_by_label("Paikka").select_option(
        "Kortin Jalusta päällä"
    )
    expect(headline(phone)).to_have_text("Voimassa: 1, 2, 9, 13, 20")
    phone.get_by_role("button", name="20 Jalusta").click()
    expect(field).to_have_value("13 9:rusina")
    field.fill("13 99")
    expect(phone.get_by_role("alert")).to_contain_text("99")
    expect(field).to_have_value("13 99")


def test_the_keys_work_while_python_is_missing_and_a_retry_recovers(phone, site_url):
    held = []
    phone.context.route("**/*.wasm", lambda route: held.append(route))
    phone.goto(f"{site_url}tuomari/#lapsy")
    tap(phone, "9 9")
    expect(phone.locator(".referee-card")).to_have_count(2)
    expect(phone.get_by_role("progressbar")).to_be_visible()
    assert_accessible(phone)

    phone.context.route("**/*.wasm", lambda route: route.fulfill(status=404))
    for route in held:
        route.fulfill(status=404)
    expect(button(phone, "Yritä uudelleen")).to_be_visible()
    assert_accessible(phone)
    phone.context.unroute_all(behavior="ignoreErrors")
    phone.problems.clear()  # Not excused: from here on, nothing may fail to load.
    button(phone, "Yritä uudelleen").click()
    expect(headline(phone)).to_have_text("Saa läpsäistä!")


def test_version_1_notes_still_open_and_a_bad_link_changes_nothing(phone, site_url):
    put_in_storage(phone, site_url, "referee", sample("referee"))
    phone.goto(f"{site_url}tuomari/?sandwich=ehka")
    expect(phone.get_by_role("alert")).to_contain_text("”ehka”")
    expect(headline(phone)).to_have_text("Saa läpsäistä!")
    open_tab(phone, "Ryöstö")
    expect(verdict(phone, "ryöstät kortin 9")).to_be_visible()
    open_tab(phone, "Fläps")
    expect(headline(phone)).to_have_text("Voimassa: 1, 2, 13")
    assert phone.url == f"{site_url}tuomari/#flaps"


def test_every_tab_fits_a_phone_with_double_size_text_and_shows_its_choices(open_page, site_url):
    page = open_page(viewport={"width": 360, "height": 640}, forced_colors="active")
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    for name in ("referee", "score-sheet"):
        put_in_storage(page, site_url, name, sample(name))
    page.goto(f"{site_url}tuomari/")
    for tab in ("Läpsy", "Ryöstö", "Ryöstön pisteet", "Fläps"):
        open_tab(page, tab)
        expect(page.get_by_role("link", name="Miksi?").first).to_be_visible()
        assert page.evaluate(CUT_OFF) == [], tab
    expect(page.locator("html")).to_have_css("font-size", "32px")
    chosen, other = (page.get_by_role("button", name=name) for name in ("13 Rusina", "4 Tonttu"))
    expect(chosen).to_have_css("outline-style", "solid")
    expect(other).to_have_css("outline-style", "none")


def test_the_rules_of_scoring_link_to_the_score_sheet(page, site_url):
    page.goto(f"{site_url}ryosto/saannot/")
    link = page.locator("p", has_text="laskettavaksi").get_by_role("link", name="tuomarin")
    expect(link).to_have_attribute("href", re.compile("tuomari/#pisteet$"))
