"""Opening the live game in a browser test."""

import time

from playwright.sync_api import expect

from korttipoyta.core.record import record_to_json
from tests.support.browser import PATIENCE_MS

OPEN = """async (record) => {
  await customElements.whenDefined("kp-play");
  document.querySelector("kp-play").open({ record });
}"""


def expect_state(page, state):
    expect(page.locator("kp-play")).to_have_attribute("data-state", state)


def stop_clock(page):
    """Stop an installed clock, so that no bot moves however slow the machine is."""
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 60)


def open_record(page, site_url, record):
    """Play on from a Record. If the game's page is open already, its worker is used again."""
    address = f"{site_url}{record.game}/"
    if page.url.partition("#")[0] != address:
        page.goto(address)
    page.evaluate(OPEN, record_to_json(record))
    expect_state(page, "playing")


def live_record(page):
    """The live game's record as JSON."""
    return page.evaluate("document.querySelector('kp-stage').sitting.record")


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def seat(page, people=1, bots=1):
    """Tap faces under "Kuka pelaa?" until this many sit at the table. People can only be added."""
    expect(button(page, "Pelaa")).to_be_visible()
    for group, wanted in ("Ihmiset", people), ("Botit", bots):
        faces = page.locator("kp-play").get_by_role("group", name=group, exact=True)
        sitting = faces.get_by_role("button", pressed=True)
        while (count := sitting.count()) != wanted:
            faces.get_by_role("button", pressed=count > wanted).first.click()
            expect(sitting).to_have_count(count + (1 if count < wanted else -1))


MOVES = """() => {
  const { seats, actions } = document.querySelector("kp-stage").sitting.record;
  return actions.filter(([verb, seat]) => verb !== "tick" && seats[seat]?.bot === null).length;
}"""
PRESS_ON = """() => {
  const find = (own) => document.querySelector(`kp-stage .kt-button${own}`);
  const plain = (move) => find(`[data-move=${move}][data-look=plain]`);
  (find("[data-look=primary]") ?? plain("trail") ?? plain("hint"))?.click();
}"""
OWN_KEYS = {"lapsy": "k", "flaps": "n", "stressi": "a"}


def make_a_move(page):
    """Play a card as the person, in any game that has just been dealt."""
    expect_state(page, "playing")
    before = page.evaluate(MOVES)
    key = OWN_KEYS.get(live_record(page)["game"])
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while page.evaluate(MOVES) == before:
        assert time.monotonic() < deadline, "No move was taken."
        page.keyboard.press(key) if key else page.evaluate(PRESS_ON)
        page.wait_for_timeout(200)
