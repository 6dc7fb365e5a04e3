"""The lessons on a phone: every level by touch, by keyboard and from pictures alone."""

import pytest
from playwright.sync_api import expect

from korttipoyta import load_game
from korttipoyta.core.lesson_run import course_of
from tests.lessons.learners import NO_WORDS, Child, Toucher, Typist, stop_clock
from tests.shell.storage import PREFIX, stored
from tests.support.browser import PHONE, assert_accessible
from tests.support.games import BROWSED
from tests.support.play import button, expect_state
from tests.support.server import serving, stalled

COURSES = {game: course for game in BROWSED if (course := course_of(load_game(game)))}
STILL_PHONE = {**PHONE, "reduced_motion": "reduce"}
# The examples behind a lesson would be laid out again at each step.
NO_EXAMPLES = "kp-example { display: none }"


def open_map(page, address):
    page.goto(address)
    page.wait_for_selector(".lesson-map .stars")


def ids(levels):
    return [level.id for level in levels]


@pytest.mark.each_game
@pytest.mark.parametrize(
    "learners",
    [[Toucher], pytest.param([Typist, Child], marks=pytest.mark.long)],
    ids=["touch", "keys-pictures"],
)
def test_offline_every_level_is_passed(open_page, site_dir, learners):
    with serving(site_dir) as host:
        page = open_page(base_url=host.url, service_workers="allow", **STILL_PHONE)
        page.goto("")
        page.locator('kp-offline[data-state="unsaved"] button').press("Enter")
        page.wait_for_selector('kp-offline[data-state="saved"]')
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    stop_clock(page)
    for game, course in COURSES.items():
        open_map(page, f"{game}/opi/")
        page.add_style_tag(content=NO_EXAMPLES)
        for learner in learners:
            start = page.locator("#aloita")
            if learner is Child:
                page.get_by_role("switch", name="En osaa vielä lukea").tap()
                page.add_style_tag(content=NO_WORDS)
            start.press("Enter") if learner is Typist else start.tap()
            assert learner(page).play_levels(len(course.levels)) == ids(course.levels), learner
            page.keyboard.press("Escape")
            expect(page).to_have_url(f"{host.url}{game}/opi/")
        page.get_by_role("switch").uncheck()
    page.excused.append("Failed to load")


@pytest.fixture
def waiting(open_page, site_dir):
    """A phone whose Python never arrives."""
    with serving(site_dir) as host:
        host.faults["assets/*.wasm"] = stalled
        page = open_page(base_url=host.url, **STILL_PHONE)
        page.add_init_script("window.pythonNeverComes = true")
        stop_clock(page)
        yield page
        page.close()


@pytest.mark.parametrize("game", COURSES)
@pytest.mark.each_game
def test_the_first_levels_respond_while_python_is_still_loading(waiting, game):
    course = COURSES[game]
    open_map(waiting, f"{game}/opi/#aloita")
    waiting.add_style_tag(content=NO_EXAMPLES)
    learner = Toucher(waiting)
    assert learner.play_levels(course.instant) == ids(course.levels[: course.instant])
    learner.go_on(learner.look())
    waiting.evaluate("windUntil('progress')")
    expect(waiting.locator("dialog.lesson").get_by_role("progressbar")).to_be_visible()


def test_a_slip_hints_stars_and_a_reload(waiting):
    page = waiting
    stage = page.locator("dialog.lesson")
    open_map(page, "lapsy/opi/")
    page.get_by_role("link", name="Odota paria").tap()
    button(stage, "Käännä").wait_for()
    page.reload()
    expect(stage).to_have_attribute("data-level", "odota")
    button(stage, "Käännä").wait_for()

    shown = []
    for _ in range(3):
        page.keyboard.press("h") if shown else stage.get_by_role("button", name="Vihje").tap()
        hand = page.evaluate("wind(200).then(see)")["hand"]
        rings = stage.locator(".pointing-ring").count()
        shown.append((stage.locator(".lesson-aside p").inner_text().strip(), rings, bool(hand)))
    assert [(rings, hand) for _, rings, hand in shown] == [(1, False), (1, False), (0, True)]
    assert len({text for text, _, _ in shown}) == 3
    page.evaluate("wind(5000)")
    expect(stage.locator(".kt-row .kt-laid")).to_have_count(0)

    button(stage, "Käännä").tap()
    page.evaluate("wind(500)")
    button(stage, "Läpsy!").tap()
    assert Child(page).look()["sheet"] == "failed"
    expect(stage.locator(".lesson-task")).to_contain_text("ei ollut paria")
    expect(stage.locator(".kt-change").first).to_be_visible()
    button(stage, "Miksi?").tap()
    expect(stage.get_by_role("heading", name="Turha läpsy")).to_be_visible()
    button(stage, "Takaisin").tap()
    button(stage, "Yritä uudelleen").tap()
    assert Toucher(page).play_level()["sheet"] == "passed"
    expect(stage.get_by_role("img", name="Tähtiä 1/3")).to_be_visible()
    page.evaluate("restartClock()")
    assert_accessible(page)

    page.go_back()
    expect(page.locator("#taso-odota").get_by_role("img", name="Tähtiä 1/3")).to_be_visible()
    assert list(stored(page)) == [f"{PREFIX}lessons:lapsy"]
    page.goto("omat-tiedot/")
    row = page.get_by_role("listitem").filter(has_text="Tasoja 1 · Tähtiä 1")
    button(row, "Poista").tap()
    row.get_by_role("button", name="Kyllä").tap()
    expect(row).to_have_count(0)
    assert stored(page) == {}


def test_a_new_visitor_is_offered_the_lessons_once(waiting):
    page = waiting
    page.add_init_script("restartClock()")
    page.add_init_script("window.isNew = true")
    page.goto("ryosto/?pelaa")
    page.get_by_role("link", name="Opeta minua").wait_for()
    assert_accessible(page)
    page.get_by_role("link", name="Opeta minua").tap()
    expect(page.locator("dialog.lesson")).to_contain_text(COURSES["ryosto"].levels[0].tasks[0].text)
    page.goto("ryosto/?pelaa")
    expect_state(page, "loading")

    page.goto("flaps/")
    button(page, "Pelaa").tap()
    button(page, "Osaan jo").tap()
    expect_state(page, "loading")
