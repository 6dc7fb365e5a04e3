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
    pages = []

    def visit(**context_args):
        pages.append(open_page(base_url=host.url, **context_args))
        return pages[-1]

    yield visit
    for page in pages:
        # Leaving first, so that no failed request comes after the sifting.
        for tab in page.context.pages:
            tab.close()
        page.problems[:] = [text for text in page.problems if "Failed to load" not in text]
