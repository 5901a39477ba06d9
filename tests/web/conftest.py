"""The served page, on a phone. One tab serves all of a module's tests."""

import pytest
from browsing import PHONE, forget, watched
from support import served


@pytest.fixture(scope="module")
def address(browser, default):
    with served(default) as address:
        yield address


@pytest.fixture(scope="module")
def phone(browser, address):
    with watched(browser, address, base_url=address, **PHONE) as page:
        yield page


@pytest.fixture
def page(phone):
    return forget(phone)
