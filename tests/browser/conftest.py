import pytest
from playwright.sync_api import sync_playwright

from tests.browser import chromium


@pytest.fixture(scope="session")
def browser():
    """One headless Chromium a worker. Give each device a context of its own, and close it."""
    with sync_playwright() as playwright:
        try:
            launched = chromium.launch(playwright)
        except chromium.NoChromium as missing:
            pytest.skip(str(missing))
        yield launched
        launched.close()
