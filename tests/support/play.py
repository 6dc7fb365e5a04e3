"""Opening the live game in a browser test."""

from playwright.sync_api import expect

from korttipoyta.core.record import record_to_json

OPEN = """async (record) => {
  await customElements.whenDefined("kp-play");
  document.querySelector("kp-play").open({ record });
}"""


def expect_state(page, state):
    expect(page.locator("kp-play")).to_have_attribute("data-state", state)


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
