"""The built site, a server for it and browser pages, for any test that asks."""

import os
from pathlib import Path

import pytest

from korttipoyta_site.build import build
from korttipoyta_site.cache import locked
from tests.support import browser
from tests.support.server import serving


@pytest.fixture(scope="session")
def site_dir(tmp_path_factory):
    """The site, built once per run and shared by all workers: do not change it."""
    if built := os.environ.get("KORTTIPOYTA_TEST_SITE"):
        return Path(built)
    run = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        run = run.parent
    site = run / "site"
    with locked(run / "site.lock"):
        if not site.exists():
            build(site)
    return site


@pytest.fixture(scope="session")
def site_url(site_dir):
    """The site's address, under a sub-path and ending in a slash."""
    with serving(site_dir) as server:
        yield server.url


@pytest.fixture
def open_page(site_url):
    """Opens a blank page in a fresh browser context, given Playwright's context arguments.

    The test fails on a console error or a request to another origin, unless it adds a word of
    that to `page.excused`. There is no service worker unless it asks for `service_workers="allow"`.
    Nothing is painted outside `browser.painted` and `browser.screenshot`.
    """
    opened = []

    def open_page(**context_args):
        settings = {**browser.LAPTOP, "locale": "fi-FI", "service_workers": "block"}
        context = browser.chromium(browser.UNOPTIMISED).new_context(**settings | context_args)
        context.set_default_timeout(browser.PATIENCE_MS)
        context.add_init_script(browser.DELIBERATE_TAPS)
        context.add_init_script(browser.UNPAINTED)
        context.add_init_script(browser.OFFERED_LESSONS)
        page = context.new_page()
        page.problems = browser.watch(context, context_args.get("base_url", site_url))
        page.excused = []
        opened.append(page)
        return page

    yield open_page
    problems = [
        problem
        for page in opened
        for problem in page.problems
        if not any(word in problem for word in page.excused)
    ]
    for page in opened:
        page.context.close()
    assert not problems, "\n".join(problems)


@pytest.fixture
def page(open_page):
    return open_page()


@pytest.fixture
def phone(open_page):
    return open_page(**browser.PHONE)
