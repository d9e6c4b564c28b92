import pytest

from tests.browser.faults.scenes import FaultyParty
from tests.browser.faults.still_host import StillHost
from tests.browser.party import PUBLIC_NAME


@pytest.fixture(scope="module")
def still_host():
    with StillHost(PUBLIC_NAME) as host:
        yield host


@pytest.fixture
def throw_party(browser):
    """The test fails if any page threw, or asked another host for anything."""
    parties = []

    def throw(host, **settings):
        parties.append(FaultyParty(browser, host, **settings))
        return parties[-1]

    yield throw
    assert [fault for party in parties for fault in party.close()] == []


@pytest.fixture
def party(still_host, throw_party):
    return throw_party(still_host)
