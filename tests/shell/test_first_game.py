"""What a newcomer meets: the tutorial before a real game, and settings that follow the company."""

import re

from playwright.sync_api import expect

from korttipoyta.flaps import GAME
from tests.support.play import button, expect_state, live_record

ONWARD = re.compile("^(Näytä|Selvä)$")
REAL = GAME.options.resolve({})["mode"]


def test_a_newcomer_gets_the_tutorial_once_and_a_real_game_follows_it(phone, site_url):
    phone.goto(f"{site_url}flaps/?pelaa")
    expect_state(phone, "playing")
    assert live_record(phone)["options"]["mode"] == "tutorial"

    steps = phone.locator("kp-stage").get_by_role("button", name=ONWARD)
    again = button(phone, "Uusi peli")
    for _ in range(200):
        if again.is_visible():
            break
        steps.evaluate_all("buttons => buttons.at(-1)?.click()")
        phone.wait_for_timeout(250)
    assert not [key for key in phone.evaluate("Object.keys(localStorage)") if "bests" in key]
    again.tap()
    expect_state(phone, "playing")
    assert live_record(phone)["options"]["mode"] == REAL

    phone.goto(f"{site_url}flaps/?pelaa")
    expect_state(phone, "playing")
    assert live_record(phone)["options"]["mode"] == REAL


def test_a_second_person_takes_the_place_of_the_lone_bot(phone, site_url):
    phone.goto(f"{site_url}ryosto/")
    phone.locator("kp-play").get_by_text("Asetukset").tap()
    people = phone.get_by_role("group", name="Ihmisiä tällä laitteella")
    people.get_by_label("2", exact=True).check()
    expect(phone.locator(".play-summary")).to_contain_text("2 ihmistä ·")
    people.get_by_label("1", exact=True).check()
    expect(phone.locator(".play-summary")).to_contain_text("Sinä ja 1 ")
