import pytest

from tests.support.server import serving


@pytest.fixture
def host(site_dir):
    """A server of the test's own, which it may break or stop."""
    with serving(site_dir) as server:
        yield server


@pytest.fixture
def visit(open_page, host):
    """Opens pages of `host`. Failed requests are what these tests are about, and no problem."""

    def visit(**context_args):
        page = open_page(base_url=host.url, **context_args)
        page.excused.append("Failed to load")
        return page

    return visit
