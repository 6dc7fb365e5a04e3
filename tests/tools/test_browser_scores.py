"""Ryöstö's score sheet in the browser."""

from playwright.sync_api import expect

from tests.support.play import button
from tests.tools.helpers import assert_fit_for_use, put_in_storage, sample, storage_key, tap


def expect_totals(page, *totals):
    expect(page.locator("td.score-total")).to_have_text([str(total) for total in totals])


def test_piles_and_numbers_add_up_over_deals_and_nothing_is_lost(phone, site_url):
    phone.goto(f"{site_url}tuomari/#pisteet")
    answer = phone.locator(".referee-answer")
    phone.get_by_label("Pelaajia").select_option("3")
    phone.get_by_label("Pelaajan 1 nimi").fill("<b>Äijä</b>")
    tap(phone, "A K 10 5")
    expect_totals(phone, 45, 0, 0)
    button(phone, "Seuraava").click()
    phone.get_by_label("Pinon kortit").fill("pata-ässä 7r")
    expect(button(phone, "Pelaaja 2, jako 1: tarkista")).to_be_visible()
    assert_fit_for_use(phone)
    button(phone, "7♣").click()
    expect(phone.get_by_role("img", name="ristiseiska")).to_be_visible()
    button(phone, "Seuraava").click()
    button(phone, "Luku").click()
    score = phone.get_by_label("Tulos")
    for typed, cause in (("47", "47"), ("4o", "kokonaisluku"), ("500", "koko pakassa")):
        score.fill(typed)
        expect(phone.get_by_role("alert")).to_contain_text(cause)
        expect(score).to_have_value(typed)
    score.fill("45")
    expect(answer).to_contain_text("Voiton jakavat <b>Äijä</b> ja Pelaaja 3: 45 pistettä.")

    button(phone, "Seuraava jako").click()
    expect(answer).to_contain_text("Seuraava jakaja on <b>Äijä</b> ja aloittaja Pelaaja 2.")
    score.fill("10")
    expect_totals(phone, 55, 30, 45)
    assert_fit_for_use(phone, "dark")
    phone.locator(".referee-rules summary").click()
    phone.get_by_role("radio", name="15 pistettä").check()
    expect_totals(phone, 45, 20, 45)

    phone.get_by_label("Pelaajia").select_option("2")
    phone.get_by_label("Pelaajia").select_option("3")
    button(phone, "Tyhjennä tulokset").click()
    expect_totals(phone, "–", "–", "–")
    button(phone, "Palauta tulokset").click()
    phone.reload()
    expect_totals(phone, 45, 20, 45)


def test_a_version_1_sheet_opens_and_follows_another_tab(open_page, site_url):
    page = open_page(viewport={"width": 320, "height": 568})
    put_in_storage(page, site_url, "score-sheet", sample("score-sheet"))
    page.goto(f"{site_url}tuomari/#pisteet")
    expect_totals(page, 65, 60, 0)
    expect(button(page, "<b>Äijä</b>, jako 2: tyhjä")).to_have_attribute("aria-pressed", "true")

    other = page.context.new_page()
    put_in_storage(other, site_url, "score-sheet", sample("score-sheet").replace('"20"', '"30"'))
    expect_totals(page, 75, 60, 0)
    page.get_by_label("Pelaajia").select_option("6")
    for deal in (2, 3):
        button(page, f"Pelaaja 6, jako {deal}: tyhjä").click()
        button(page, "Seuraava jako").click()
    expect(button(page, "Aino, jako 4: tyhjä")).to_have_attribute("aria-pressed", "true")
    assert_fit_for_use(page)


def test_a_damaged_or_newer_sheet_is_explained_and_kept(page, site_url):
    newer = sample("score-sheet").replace('"version": 1', '"version": 2')
    for text, notice in ((sample("score-sheet")[:90], "vioittunut"), (newer, "uudemmalla")):
        put_in_storage(page, site_url, "score-sheet", text)
        page.goto(f"{site_url}tuomari/#pisteet")
        expect(page.get_by_role("alert")).to_contain_text(notice)
    tap(page, "A")
    expect_totals(page, 25, 0)
    expect(page.get_by_role("alert")).to_contain_text("eivät tallennu")
    assert page.evaluate("key => localStorage[key]", storage_key(site_url, "score-sheet")) == newer
