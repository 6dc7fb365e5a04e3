"""Whatever goes wrong, the visitor is told in Finnish or the game goes on, and the rules stay."""

import pytest
from playwright.sync_api import expect

from tests.runtime.steps import expect_readable_rules, flip, flips, press_play, sit_down
from tests.support.browser import assert_accessible
from tests.support.play import expect_state, stop_clock
from tests.support.server import (
    cut_off,
    garbled,
    missing,
    one_wrong_bit,
    stalled,
    truncated,
    wrong_type,
)

WASM, WORKER = "assets/pyodide-*.wasm", "assets/worker-*.js"
CORE, GAME = "assets/core-*", "assets/lapsy-*.whl"
NO_LOCKS = "delete Object.getPrototypeOf(navigator).locks;"


def expect_failure(page, words):
    expect_state(page, "error")
    expect(page.locator("kp-play").get_by_role("alert")).to_contain_text(words)


def retry(page):
    page.get_by_role("button", name="Yritä uudelleen").click()


@pytest.mark.parametrize(
    ("fault", "files", "words"),
    [
        (missing, [WASM, CORE, GAME], "Osa pelistä puuttuu"),
        (truncated, [WASM, CORE, GAME], "ei latautunut ehjänä"),
        (garbled, [WASM, CORE, GAME], "ei latautunut ehjänä"),
        (one_wrong_bit, [WASM, GAME], "ei latautunut ehjänä"),
        (cut_off, [WORKER, WASM], "Tarkista verkkoyhteys"),
    ],
    ids=["missing", "truncated", "garbled", "one_wrong_bit", "cut_off"],
)
def test_a_bad_runtime_file_is_explained_and_a_retry_recovers(visit, host, fault, files, words):
    page = visit()
    page.goto("lapsy/")
    browser = page.context.new_cdp_session(page)
    for number, pattern in enumerate(files):
        host.faults = {pattern: fault}
        browser.send("Network.clearBrowserCache")
        with page.expect_console_message(lambda message: message.type == "warning"):
            retry(page) if number else press_play(page)
        expect_failure(page, words)
    # The last bad file is still in the browser's cache, marked as good for a year.
    host.faults = {}
    retry(page)
    expect_state(page, "playing")


def test_a_truncated_worker_script_is_not_taken_from_the_cache_again(visit, host):
    page = visit()
    host.faults = {WORKER: truncated}
    page.goto("lapsy/?pelaa")
    expect_failure(page, "ei saatu ladattua")
    assert_accessible(page)
    host.faults = {}
    retry(page)
    expect_state(page, "playing")


def test_a_stalled_download_shows_progress_and_then_gives_up(visit, host):
    page = visit()
    page.clock.install()
    host.faults = {WASM: stalled}
    page.goto("lapsy/?pelaa")
    page.wait_for_function("document.querySelector('kp-play progress')?.value > 0.2")
    assert page.locator("kp-play progress").evaluate("bar => bar.value") < 0.7
    page.clock.fast_forward("10:00")  # A device that slept is not a download that stalled.
    expect_state(page, "loading")
    for _ in range(20):  # The first half may still be arriving.
        page.clock.run_for(21_000)
        if page.locator("kp-play").get_attribute("data-state") == "error":
            break
    expect_failure(page, "lataus pysähtyi")
    page.get_by_role("button", name="Poistu pöydästä").click()
    expect_readable_rules(page)
    host.faults = {}
    press_play(page)
    expect_state(page, "playing")


def test_the_loading_sheet_comes_only_when_the_start_takes_a_while(visit, host):
    page = visit()
    page.clock.install()
    host.faults = {WASM: stalled}
    page.goto("lapsy/")
    expect_state(page, "idle")
    stop_clock(page)
    press_play(page)
    expect_state(page, "loading")
    page.clock.run_for(200)
    expect(page.get_by_text("Ladataan peliä")).to_have_count(0)
    page.clock.run_for(100)
    expect(page.get_by_text("Ladataan peliä")).to_be_visible()


def test_wrong_mime_types_of_the_runtime_do_no_harm(visit, host):
    page = visit()
    host.faults = dict.fromkeys([WASM, CORE, GAME], wrong_type)
    page.goto("lapsy/?pelaa")
    expect_state(page, "playing")


@pytest.mark.parametrize("fault", [wrong_type, truncated], ids=["wrong_type", "truncated"])
def test_scripts_that_cannot_run_leave_a_note_and_the_rules(visit, host, fault):
    page = visit()
    host.faults = {"assets/*.js": fault}
    page.goto("lapsy/")
    expect(page.locator("kp-play .widget-note[data-when=failed]")).to_be_visible()
    expect_readable_rules(page)
    # The browser reports the cut script's syntax error.
    page.excused += ["uncaught", "SyntaxError"]


@pytest.mark.parametrize(
    "death", ["setTimeout(() => close())", "setTimeout(() => { throw new Error('lost') })"]
)
def test_the_game_goes_on_intact_after_its_worker_dies(visit, host, death):
    page = visit()
    sit_down(page, host.url)
    flip(page)
    before = flips(page)
    (worker,) = page.workers
    with worker.expect_event("close"):
        worker.evaluate(death)
    flip(page)
    assert flips(page)[: len(before)] == before
    assert page.workers != [worker]
    page.excused.append("lost")


def test_without_locks_a_dead_worker_is_known_by_its_silence(visit, host):
    def without_locks(handler, status, headers, body):
        host.faults = {}
        handler.answer(status, headers, NO_LOCKS.encode() + body)

    page = visit()
    page.clock.install()
    host.faults = {WORKER: without_locks}
    sit_down(page, host.url)
    (worker,) = page.workers
    with worker.expect_event("close"):
        worker.evaluate("setTimeout(() => close())")
    page.evaluate("void document.querySelector('kp-stage').sitting.loop.move(null, ['wake'])")
    with page.expect_worker():
        page.clock.run_for(21_000)
    flip(page)


def test_without_webassembly_nothing_is_downloaded_and_the_cause_is_named(visit, host):
    page = visit()
    page.add_init_script("delete window.WebAssembly")
    page.goto("lapsy/?pelaa")
    expect_failure(page, "WebAssembly puuttuu")
    assert not [path for path in host.log if "pyodide" in path]
    page.get_by_role("button", name="Poistu pöydästä").click()
    expect_readable_rules(page)


@pytest.mark.parametrize("parses", [True, False], ids=["scripts_run", "scripts_do_not_parse"])
def test_a_browser_that_is_too_old_is_told_so_and_not_to_try_again(visit, host, parses):
    page = visit()
    page.goto("lapsy/")
    expect(page.get_by_text("liian vanha")).to_be_hidden()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.add_init_script("delete window.CompressionStream")  # As in Safari 16.3.
    host.faults = {} if parses else {"assets/*.js": garbled}
    page.goto("lapsy/?pelaa")
    if parses:
        expect_failure(page, "liian vanha")
        expect(page.get_by_role("button", name="Yritä uudelleen")).to_have_count(0)
        page.get_by_role("button", name="Poistu pöydästä").click()
    else:
        expect(page.locator("kp-play .widget-note:visible")).to_contain_text("vanhassa selaimessa")
        page.excused += ["uncaught", "SyntaxError"]
    expect(page.get_by_text("vähintään iOS 16.4")).to_be_visible()
    assert not [path for path in host.log if "pyodide" in path]
    expect_readable_rules(page)


def test_without_javascript_a_note_says_so_and_the_rules_can_be_read(visit):
    page = visit(java_script_enabled=False)
    page.goto("lapsy/")
    expect(page.locator("kp-play .widget-note:visible")).to_contain_text("JavaScript")
    expect_readable_rules(page)


def test_opened_as_a_file_the_pages_are_styled_linked_and_explain_themselves(page, site_dir):
    page.goto((site_dir / "index.html").as_uri())
    page.locator("footer").get_by_role("link", name="Läpsy", exact=True).click()
    expect(page.locator("kp-play .widget-note:visible")).to_have_attribute("data-when", "file")
    expect_readable_rules(page)
    assert page.evaluate("getComputedStyle(document.body).getPropertyValue('--felt')")
    page.close()
    # The browser refuses module scripts and fonts from files, and says so.
    page.excused += ["CORS", "Failed to load"]
