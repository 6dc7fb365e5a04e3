"""Whole Fläps games in the browser: by mouse, by touch and by keyboard."""

import json

import pytest
from playwright.sync_api import expect

from korttipoyta.core.record import record_to_json
from tests.flaps.browser_table import Player, card, held, record
from tests.support.browser import assert_accessible
from tests.support.play import expect_state, stop_clock


def tab_to(page, name):
    """Move the focus to the button whose text starts with `name`, with Tab alone."""
    for _ in range(30):
        focused = "document.activeElement.closest('button')?.innerText ?? ''"
        if page.evaluate(focused).strip().startswith(name):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab does not reach {name!r}")


def press(page, name):
    page.get_by_role("button", name=name).first.wait_for()
    tab_to(page, name)
    page.keyboard.press("Enter")


def test_a_person_wins_and_loses_with_the_mouse(page, site_url):
    me = Player(page).sit_down(site_url, record(held(0, 8), damage=[0, 9], timed=False))
    me.drag(me.piece(8), (-120, 180))
    expect(me.table.get_by_role("alertdialog")).to_contain_text("Vain lähin pelaaja")
    assert me.actions()[0][3:5] == pytest.approx([-120, 180], abs=2)
    assert_accessible(page)
    me.hear("Jousiampuja")
    me.drag(me.piece(8), me.thing("seat-1"))
    expect_state(page, "over")
    expect(page.locator(".sheet")).to_contain_text("Sinä voitit!")

    page.get_by_role("button", name="Poistu pöydästä").click()
    hand = held(0, 3, 5, 6, 7, 11)
    me.sit_down(site_url, record([card(9, 150, 150), *hand], timed=False))
    me.press(me.thing("deck"))
    me.slide(me.table.locator(".flaps-hand"))
    expect(me.table.locator(".flaps-carried")).to_contain_text("pudottaa sinut")
    me.let_go()

    def tap_the_deck():
        me.tap(me.thing("deck"))

    def press_the_key():
        page.keyboard.press("n")

    def use_the_list():
        me.button("Teot").click()
        me.button("Pakan päällimmäinen").click()
        me.button("Nosta kortti pakasta häviät!").click()

    for draw in (tap_the_deck, press_the_key, use_the_list):
        expect(me.button("Peru")).to_be_focused()
        expect(me.table.locator(".flaps-notice")).to_contain_text("Ahneus")
        me.button("Peru").click()
        draw()
    expect(me.button("Tee silti")).to_be_visible()
    assert me.actions() == []
    me.button("Tee silti").click()
    expect_state(page, "over")
    expect(page.locator(".sheet")).to_contain_text("Voittaja on Kettu.")
    expect(page.locator(".sheet")).to_contain_text("Putosit pelistä. Ahneus")


def test_a_game_is_won_by_keyboard_alone(page, site_url):
    cards = [card(6, -150, 250), card(11, -150, 120), *held(0, 25)]
    me = Player(page).sit_down(site_url, record(cards, timed=False, warnings=False))
    page.keyboard.press("t")
    press(page, "Epäsuora ase")
    assert_accessible(page)
    press(page, "Aseta tarkasti")
    for key in ["ArrowUp"] * 3 + ["ArrowLeft"] * 2 + ["e", "q", "q"]:
        page.keyboard.press(key)
    assert_accessible(page)
    page.keyboard.press("Enter")
    expect_state(page, "over")
    assert me.actions() == [["place", 0, 25, -60, 190, 345, "up"]]
    expect(page.locator(".sheet")).to_contain_text("Sinä voitit!")


def test_the_focus_stays_in_the_list_while_the_table_changes(page, site_url):
    me = Player(page).sit_down(site_url, record(held(0, 6, 11), mode="sandbox", players=1))
    page.keyboard.press("t")
    press(page, "Tarjotin")
    press(page, "Pane eteesi teksti ylöspäin")
    expect(me.button("Selvä")).to_be_focused()
    page.keyboard.press("Enter")
    done = me.table.get_by_role("button", name="Pane eteesi teksti ylöspäin").first
    expect(done).to_have_attribute("aria-disabled", "true")
    expect(done).to_be_focused()
    page.keyboard.press("n")
    me.until("view.seats[0].held.length === 2")
    expect(done).to_be_focused()
    page.keyboard.press("Escape")
    expect(me.table.locator("kp-flaps-actions")).to_have_count(0)
    expect_state(page, "playing")


def test_an_example_ends_otherwise_through_kokeile_itse(page, site_url):
    page.clock.install()
    page.goto(f"{site_url}flaps/opi/#esimerkki-ase")
    example = page.locator("kp-example").last
    example.get_by_role("button", name="Vaihe 1").click()
    expect(example.locator('[data-number="6"]')).to_contain_text("ampuja")
    example.locator('[data-number="25"] .flaps-body').click()
    expect(example.get_by_role("group", name="Epäsuora ase", exact=True)).to_contain_text("pyssy")
    assert_accessible(page)

    # In the example Aino aims at Eetu and wins. Here she aims at herself.
    stop_clock(page)
    example.get_by_role("button", name="Kokeile itse").click()
    expect_state(page, "playing")
    me = Player(page)
    me.tap(me.piece(11))
    me.button("Aseta tarkasti").click()
    me.tap((170, -150))
    me.tap(me.thing("seat-0"))
    expect(me.table.locator(".flaps-notice")).to_contain_text("pudottaa sinut")
    me.button("Valmis").click()
    me.button("Tee silti").click()
    page.clock.resume()
    me.hear("Tarjotin")
    # Eetu may lay a card of his own before the weapon fires, and the game waits while it is read.
    page.add_locator_handler(me.button("Selvä"), lambda button: button.click())
    expect_state(page, "over")
    expect(page.locator(".sheet")).to_contain_text("Voittaja on Eetu.")


def test_a_replay_on_another_page_shows_the_cards_faces(page, site_url, tmp_path):
    game = record([card(4, -120, 180)], damage=[0, 9])._replace(actions=[("point", 0, 4, 1)])
    saved = tmp_path / "peli.json"
    saved.write_text(json.dumps(record_to_json(game)))
    page.goto(f"{site_url}katso/")
    page.locator("input[type=file]").set_input_files(saved)
    expect(page.locator('[data-number="4"] .flaps-pictogram')).to_be_visible()
    expect(page.get_by_role("img", name="Tonttu, pöydällä, voimassa")).to_be_visible()
