import pytest

from tests.host.harness import Host


@pytest.fixture
def open_host(tmp_path):
    hosts = []

    def open_one(*arguments, **options):
        hosts.append(Host(tmp_path / str(len(hosts)), *arguments, **options))
        return hosts[-1]

    yield open_one
    for host in hosts:
        host.close()


@pytest.fixture
def host(open_host):
    return open_host()


@pytest.fixture
def match(host):
    """HysteriCoach in play, with a coach and two players a side."""
    host.kick_off(players=2)
    return host
