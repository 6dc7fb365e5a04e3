"""The frame around a live game: settings, pause, "Miksi?", the end screen and rematch."""

import pytest
from playwright.sync_api import expect

from korttipoyta import GAME_IDS, Seat, load_game, new_match
from tests.shell.records import NAME, all_but_the_end, finished
from tests.support.browser import assert_accessible
from tests.support.play import button, expect_state, live_record, open_record, seat


def test_the_settings_reach_the_game_and_stay_on_the_device(phone, site_url):
    phone.goto(f"{site_url}lapsy/")
    expect(button(phone, "Pelaa")).to_be_visible()
    phone.locator("kp-play").get_by_text("Asetukset").tap()
    seat(phone, bots=7)
    seat(phone, people=2, bots=6)
    phone.get_by_role("radio", name="Vaikea").check()
    expect(phone.locator(".play-proposal input")).to_be_checked()
    phone.get_by_label("Pelaajan 1 nimi").fill(f"  {NAME} ")
    phone.locator("kp-play").get_by_label("Tasoitus").first.select_option(label="Reilusti")
    phone.locator("kp-play").get_by_text("Kotisäännöt", exact=True).tap()
    phone.locator("kp-play").get_by_label("Voileipä").check()
    assert_accessible(phone)

    phone.reload()
    button(phone, "Pelaa").tap()
    expect_state(phone, "playing")
    record = live_record(phone)
    assert record["seats"][0] == {"name": NAME, "bot": None, "handicap": 400}
    assert [who["bot"] for who in record["seats"]] == [None, None] + ["hard"] * 6
    assert record["options"]["sandwich"] is True and record["options"]["time_limit"] > 0
    expect(phone.locator(".stage-table")).to_contain_text(NAME)


def test_one_tap_on_the_front_page_deals_a_game(phone, site_url):
    phone.goto(site_url)
    phone.locator('a[href*="lapsy/?pelaa"]').first.tap()
    expect_state(phone, "playing")
    assert phone.url == f"{site_url}lapsy/"


def test_a_link_with_an_impossible_rule_is_refused_with_the_cause(page, site_url):
    page.goto(f"{site_url}lapsy/?pelaa&penalty=<i>hirsipuu")
    expect(page.locator("kp-play").get_by_role("alert")).to_contain_text("”<i>hirsipuu”")
    expect_state(page, "idle")


def test_pause_stops_the_game_and_why_opens_the_rule_without_losing_it(page, site_url):
    page.clock.install()
    position = {"stacks": ["J♠ 2♠ 3♠ 4♠", "5♥ 6♥ 7♥ 8♥"]}
    seats = [Seat("Anni"), Seat("Kettu", "expert")]
    open_record(page, site_url, new_match("lapsy", seats, position=position).record)
    button(page, "Käännä").click()
    page.wait_for_function("document.querySelector('kp-stage').sitting.record.actions.length")
    page.evaluate("""() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }""")
    expect_state(page, "paused")
    expect(page.locator(".stage-table")).to_have_css("opacity", "0")
    assert_accessible(page)
    waiting = live_record(page)
    page.clock.fast_forward(60_000)
    assert live_record(page) == waiting

    page.keyboard.press("Escape")
    expect(page.locator(".stage-message")).to_contain_text("viet kasan")
    button(page, "Miksi?").click()
    expect_state(page, "paused")
    rule = page.get_by_role("region", name="Sääntö")
    expect(rule.get_by_role("heading")).to_contain_text("Kuvakortti")
    assert_accessible(page)
    button(page, "Jatka").click()
    expect_state(page, "playing")
    assert live_record(page)["actions"][: len(waiting["actions"])] == waiting["actions"]


SHOW_RULE = """async ([game, rule]) => {
  const text = Object.assign(document.createElement("kp-rule-text"), { game, rule });
  document.body.append(text);
  while (!text.textContent) await new Promise((resolve) => setTimeout(resolve));
  const shown = { body: text.querySelectorAll("p, li, td").length };
  shown.widgets = [...text.querySelectorAll("*")].filter((e) => e.localName.includes("-")).length;
  shown.heading = text.querySelector("h2, h3, h4") !== null;
  text.remove();
  return shown;
}"""


@pytest.mark.parametrize("game", GAME_IDS)
def test_why_shows_every_rule_as_text_without_the_pages_widgets(page, site_url, game):
    page.goto(f"{site_url}{game}/")
    button(page, "Pelaa").dispatch_event("pointerdown")  # Loads the table's code.
    page.wait_for_function("!!customElements.get('kp-rule-text')")
    for rule in load_game(game).rules:
        shown = page.evaluate(SHOW_RULE, [game, rule])
        assert shown["heading"] and shown["body"] and not shown["widgets"], rule


def test_the_end_shows_the_figures_and_a_rematch_deals_afresh(open_page, site_url):
    page = open_page(viewport={"width": 320, "height": 568}, color_scheme="dark")
    record = finished()
    open_record(page, site_url, all_but_the_end(record))
    expect_state(page, "over")
    end = page.get_by_role("region", name="Peli päättyi")
    expect(end.get_by_role("heading")).to_have_text("Sinä voitit!")
    expect(end.get_by_role("row").nth(1)).to_contain_text(NAME)
    assert end.get_by_role("group").evaluate("e => e.scrollWidth <= e.clientWidth")
    assert_accessible(page)
    page.keyboard.press("Space")  # A slap that comes too late.
    expect_state(page, "over")

    button(page, "Katso peli").click()
    replay = page.locator("kp-replay")
    button(replay, "Seuraava").click()
    expect(replay.locator(".steps-caption")).to_contain_text(NAME)
    page.keyboard.press("End")
    expect(replay.locator(".steps-caption")).to_contain_text(f"Voittaja on {NAME}.")
    assert_accessible(page)
    page.keyboard.press("Escape")

    button(page, "Uusi peli").click()
    expect_state(page, "playing")
    again = live_record(page)
    assert (again["actions"], again["options"]) == ([], record.options)
    assert again["seed"] != record.seed

    page.goto(f"{site_url}omat-tiedot/")
    expect(page.locator("kp-my-data li").first).to_contain_text(f"{NAME} Pelejä 1 · Voittoja 1")
    records = page.locator("kp-my-data li", has_text="Pelejä 1")
    count = records.count()
    button(records.first, "Poista").click()
    button(page, "Kyllä, poista").click()
    page.reload()
    expect(page.get_by_role("heading", name="Ennätykset")).to_be_visible()
    expect(records).to_have_count(count - 1)


def test_the_end_and_its_replay_fit_a_phone_either_way_up(phone, site_url):
    open_record(phone, site_url, all_but_the_end(finished()))
    expect_state(phone, "over")
    sheet = phone.locator(".sheet")
    for width, height in [(360, 640), (640, 360)]:
        phone.set_viewport_size({"width": width, "height": height})
        expect(button(sheet, "Tallenna tiedosto")).to_be_in_viewport(ratio=0.99)
        button(sheet, "Katso peli").tap()
        for part in sheet.locator(".steps-table"), button(sheet, "Seuraava"):
            expect(part).to_be_in_viewport(ratio=0.99)
        expect(button(sheet, "Takaisin")).to_be_in_viewport(ratio=0.99)
        button(sheet, "Takaisin").tap()
